"""A tiny ERP that receives partner webhooks."""

import argparse
import json
import logging
import os
import threading
import time
import uuid

import catch_up
import ledger
import webhooks
from recado_verify import Verifier

RETRY_SECONDS = 60

log = logging.getLogger(__name__)


def serve(port: int, database: str) -> None:
    secrets = os.environ.get("WEBHOOK_SECRETS", "").split()
    if not secrets:
        raise SystemExit("Set WEBHOOK_SECRETS to the endpoint's secret, or to two with a space between.")
    server = webhooks.server(port, Verifier("partner", secrets), database)
    log.info("listening on http://127.0.0.1:%d", server.server_port)
    # Only now, so that nothing falls between the queries and the first event.
    if key := os.environ.get("PARTNER_KEY"):
        api = catch_up.PartnerApi(os.environ.get("RECADO_URL", "http://127.0.0.1:8071"), key)
        threading.Thread(target=recover, args=(api, database), daemon=True).start()
    else:
        log.warning("PARTNER_KEY is not set, so what was missed is not asked for")
    server.serve_forever()


def recover(api: catch_up.PartnerApi, database: str) -> None:
    while True:
        try:
            catch_up.query_states(api, database)
            if endpoint := os.environ.get("WEBHOOK_ENDPOINT_ID"):
                catch_up.replay_failures(api, endpoint)
        except OSError as error:
            log.warning("can't catch up (%s); trying again in %d s", error, RETRY_SECONDS)
            time.sleep(RETRY_SECONDS)
        else:
            log.info("caught up")
            return


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", default="erp.db")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="receive webhooks").add_argument("--port", type=int, default=8080)
    commands.add_parser("show", help="print the state of each resource")
    link = commands.add_parser("link", help="say which fiscal account is a tenant's")
    link.add_argument("tenant")
    link.add_argument("account", type=uuid.UUID)
    issue = commands.add_parser("issue", help="note a document that a tenant has issued")
    issue.add_argument("account", type=uuid.UUID)
    issue.add_argument("environment", type=str.lower, choices=catch_up.ENVIRONMENTS)
    issue.add_argument("document")
    return parser.parse_args()


def main(args: argparse.Namespace) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    ledger.create(args.database)
    if args.command == "serve":
        serve(args.port, args.database)
        return
    with ledger.transaction(args.database) as books:
        if args.command == "link":
            books.link(args.tenant, str(args.account))
        elif args.command == "issue":
            books.expect_document(str(args.account), args.environment, args.document)
        else:
            print(json.dumps(books.resources(), indent=2))


if __name__ == "__main__":
    main(arguments())
