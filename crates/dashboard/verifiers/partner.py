import hmac
import re
import time
from collections.abc import Mapping


def verify(raw_body: bytes, headers: Mapping[str, str], secret: str) -> bool:
    parts = headers.get("zarela-signature", "").split(",")
    sent_at = next((part[2:] for part in parts if part.startswith("t=")), "")
    if not re.fullmatch("[0-9]{1,12}", sent_at) or abs(time.time() - int(sent_at)) > 300:
        return False

    mac = hmac.digest(secret.encode(), f"{sent_at}.".encode() + raw_body, "sha256")
    expected = f"v1={mac.hex()}".encode()
    return any(hmac.compare_digest(part.encode(), expected) for part in parts)
