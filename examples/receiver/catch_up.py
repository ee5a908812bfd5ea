"""After downtime. Retries end in about 21 minutes, so what was missed for longer has to be asked for."""

import json
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import ledger

ENVIRONMENTS = ("testecf", "certecf", "ecf")
MOST_IDS = 500


@dataclass(frozen=True)
class PartnerApi:
    url: str
    key: str

    def call(self, path: str, fields: dict[str, Any] | None = None) -> Any:
        """A POST if there are fields, or else a GET."""
        body = None if fields is None else json.dumps(fields).encode()
        headers = {"X-PARTNER-KEY": self.key, "Content-Type": "application/json"}
        with urlopen(Request(f"{self.url.rstrip('/')}/partner/v1{path}", body, headers), timeout=30) as answer:
            return json.loads(answer.read() or "null")


def query_states(api: PartnerApi, database: str) -> None:
    """Safe while events arrive: whichever of the two brings the higher version wins."""
    with ledger.transaction(database) as books:
        accounts = books.accounts()
    for account in accounts:
        production = api.call(f"/fiscal-accounts/{account}/production")
        if production["state"] is not None:
            resource = {"kind": "production", "id": account, "state": production["state"]}
            with ledger.transaction(database) as books:
                books.advance(account, "ecf", resource, production["stateVersion"])
        for environment in ENVIRONMENTS:
            _query_documents(api, database, account, environment)


def _query_documents(api: PartnerApi, database: str, account: str, environment: str) -> None:
    with ledger.transaction(database) as books:
        ids = books.documents(account, environment)
    for start in range(0, len(ids), MOST_IDS):
        asked = {"environment": environment, "ids": ids[start : start + MOST_IDS]}
        items = api.call(f"/fiscal-accounts/{account}/documents/status/batch", asked)["items"]
        with ledger.transaction(database) as books:
            for item in items:
                version = item.pop("stateVersion")
                books.advance(account, environment, item, version)


def replay_failures(api: PartnerApi, endpoint: str) -> None:
    """The other kinds of resource have no status query, so their events have to come again."""
    query = {"status": "failed", "endpointId": endpoint}
    while True:
        page = api.call(f"/webhook-deliveries?{urlencode(query)}")
        for delivery in page["items"]:
            try:
                api.call(f"/webhook-deliveries/{delivery['id']}/replay", {})
            except HTTPError as error:
                # Someone else replayed it meanwhile, or paused the endpoint.
                if error.code != HTTPStatus.CONFLICT:
                    raise
        if page["nextCursor"] is None:
            return
        query["cursor"] = page["nextCursor"]
