"""Prints whether the stock `standardwebhooks` library accepts a delivery's `v2a`, and `cryptography` its `v1a`."""

import base64
import json
import sys

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from standardwebhooks import WebhookAsymmetric, WebhookVerificationError


def accepts_v2a(endpoint: str, key: str, headers: dict[str, str], body: bytes) -> bool:
    try:
        WebhookAsymmetric(endpoint, [key]).verify(body, headers, json_parse=False)
    except WebhookVerificationError:
        return False
    return True


def accepts_v1a(key: str, headers: dict[str, str], body: bytes) -> bool:
    public = Ed25519PublicKey.from_public_bytes(base64.b64decode(key.removeprefix("whpk_")))
    content = f"{headers['svix-id']}.{headers['svix-timestamp']}.".encode() + body
    for entry in headers["svix-signature"].split():
        if entry.startswith("v1a,"):
            try:
                public.verify(base64.b64decode(entry.removeprefix("v1a,")), content)
            except InvalidSignature:
                continue
            return True
    return False


def main(endpoint: str, key: str, headers: str, body: str) -> None:
    request = json.loads(headers), bytes.fromhex(body)
    print(json.dumps([accepts_v1a(key, *request), accepts_v2a(endpoint, key, *request)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
