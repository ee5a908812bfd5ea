"""The ERP's database: its tenants, the events that it has seen, and the state of each resource."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Literal

SCHEMA = """
CREATE TABLE IF NOT EXISTS tenant (
    id TEXT PRIMARY KEY,
    account TEXT NOT NULL UNIQUE
);
CREATE TABLE IF NOT EXISTS event (
    id TEXT PRIMARY KEY,
    type TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS resource (
    account TEXT NOT NULL,
    environment TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    version INTEGER NOT NULL,
    state TEXT,
    detail TEXT NOT NULL,
    PRIMARY KEY (account, environment, kind, id)
);
"""

Outcome = Literal["applied", "duplicate", "stale", "test", "unknown tenant"]


@dataclass(frozen=True)
class Ledger:
    db: sqlite3.Connection

    def link(self, tenant: str, account: str) -> None:
        self.db.execute("INSERT OR REPLACE INTO tenant VALUES (?, ?)", (tenant, account))

    def expect_document(self, account: str, environment: str, document: str) -> None:
        """Notes a document that the ERP has issued, so that it is asked about even if none of its events arrives."""
        self.advance(account, environment, {"kind": "document", "id": document, "state": None}, 0)

    def apply(self, event: dict[str, Any]) -> Outcome:
        """The three rules of the contract, in their order."""
        is_test, account = event["type"] == "webhook.test", event["fiscalAccountId"]
        owner = self.db.execute("SELECT id FROM tenant WHERE account = ?", (account,)).fetchone()
        # A test changes nothing of a tenant's, so it may name any.
        if not is_test and (owner is None or owner["id"] != event["externalTenantId"]):
            return "unknown tenant"
        # The constraint decides, and not an earlier SELECT: two copies of an event can arrive at once.
        insert = "INSERT INTO event VALUES (?, ?) ON CONFLICT DO NOTHING"
        if not self.db.execute(insert, (event["id"], event["type"])).rowcount:
            return "duplicate"
        if is_test:
            return "test"
        newer = self.advance(account, event["environment"], event["resource"], event["stateVersion"])
        return "applied" if newer else "stale"

    def advance(self, account: str, environment: str, resource: dict[str, Any], version: int) -> bool:
        """Stores a resource unless this version or a later one is there. Events and queries both come through here."""
        upsert = """
            INSERT INTO resource VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (account, environment, kind, id)
            DO UPDATE SET version = excluded.version, state = excluded.state, detail = excluded.detail
            WHERE excluded.version > resource.version
        """
        row = (account, environment, resource["kind"], resource["id"], version, resource["state"], json.dumps(resource))
        return self.db.execute(upsert, row).rowcount > 0

    def accounts(self) -> list[str]:
        return [row["account"] for row in self.db.execute("SELECT account FROM tenant")]

    def documents(self, account: str, environment: str) -> list[str]:
        select = "SELECT id FROM resource WHERE account = ? AND environment = ? AND kind = 'document'"
        return [row["id"] for row in self.db.execute(select, (account, environment))]

    def resources(self) -> list[dict[str, Any]]:
        select = "SELECT account, environment, kind, id, version, state FROM resource ORDER BY 1, 2, 3, 4"
        return [dict(row) for row in self.db.execute(select)]


def create(path: str) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(SCHEMA)


@contextmanager
def transaction(path: str) -> Iterator[Ledger]:
    """An event's id and its effect commit together or not at all, so a retry after a crash is no duplicate."""
    with closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN IMMEDIATE")
        yield Ledger(db)
