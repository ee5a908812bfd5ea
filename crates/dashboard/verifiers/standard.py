import base64
import hmac
import re
import time
from collections.abc import Mapping


def verify(raw_body: bytes, headers: Mapping[str, str], secret: str) -> bool:
    sent_at = headers.get("webhook-timestamp", "")
    if not re.fullmatch("[0-9]{1,12}", sent_at) or abs(time.time() - int(sent_at)) > 300:
        return False

    key = base64.b64decode(secret.removeprefix("whsec_") + "==")
    signed = f"{headers.get('webhook-id')}.{sent_at}.".encode() + raw_body
    expected = b"v1," + base64.b64encode(hmac.digest(key, signed, "sha256"))
    given = headers.get("webhook-signature", "").split()
    return any(hmac.compare_digest(part.encode(), expected) for part in given)
