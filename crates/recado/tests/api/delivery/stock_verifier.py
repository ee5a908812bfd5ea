"""Exits with 0 only if the stock `standardwebhooks` library accepts a delivery."""

import json
import sys

from standardwebhooks.webhooks import Webhook


def main(secret: str, headers: str, body: str) -> None:
    Webhook(secret).verify(bytes.fromhex(body), json.loads(headers))


if __name__ == "__main__":
    main(*sys.argv[1:])
