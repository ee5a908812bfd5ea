"""What a request's headers claim, before any of it is checked."""

import base64
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

# Up to eleven secrets sign at once, an Ed25519 one twice. The limit bounds the work that a stranger can cause.
MOST_SIGNATURES = 32
SECONDS = re.compile(r"[0-9]{1,15}")

Reason = Literal["missing_header", "malformed_header", "no_matching_signature", "too_old", "too_new"]


class Headers(Protocol):
    """A dict with names in any case, or the headers of a web framework's request."""

    def items(self) -> Iterable[tuple[str, str]]: ...


class Refusal(Exception):
    """Why a request is refused. It holds nothing of the secret or the body, so it is safe to log."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True)
class Claim:
    id: str
    timestamp: int
    prefix: bytes
    """What is signed before the body."""
    macs: list[bytes]
    ed25519: list[bytes]


def standard_claim(headers: dict[str, str]) -> Claim:
    family = "svix" if "webhook-signature" not in headers and "svix-signature" in headers else "webhook"
    listed, id_, time = (_header(headers, f"{family}-{part}") for part in ("signature", "id", "timestamp"))
    if not SECONDS.fullmatch(time):
        raise _malformed(f"{family}-timestamp")
    entries = [entry for entry in listed.split(" ") if "," in entry]
    if not 1 <= len(entries) <= MOST_SIGNATURES:
        raise _malformed(f"{family}-signature")
    macs, ed25519 = ([from_base64(text) for text in _values(entries, version)] for version in ("v1,", "v1a,"))
    return Claim(id_, int(time), f"{id_}.{time}.".encode(), macs, ed25519)


def partner_claim(headers: dict[str, str], brand: str) -> Claim:
    # A list and not a dict, which would keep only one `v1` and so fail in a rotation.
    entries = [entry.strip() for entry in _header(headers, f"{brand}-signature").split(",")]
    id_ = _header(headers, f"{brand}-event-id")
    times, signatures = _values(entries, "t="), _values(entries, "v1=")
    if len(times) != 1 or not SECONDS.fullmatch(times[0]) or not 1 <= len(signatures) <= MOST_SIGNATURES:
        raise _malformed(f"{brand}-signature")
    macs = [bytes.fromhex(text) for text in signatures if re.fullmatch(r"[0-9a-fA-F]{64}", text)]
    return Claim(id_, int(times[0]), f"{times[0]}.".encode(), macs, [])


def from_base64(text: str) -> bytes:
    """Padding is optional. What is not base64 gives no bytes."""
    bare = text.rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        return b""


def _values(entries: list[str], label: str) -> list[str]:
    return [entry.removeprefix(label) for entry in entries if entry.startswith(label)]


def _header(headers: dict[str, str], name: str) -> str:
    value = headers.get(name)
    if not value:
        raise Refusal("missing_header", f"the {name} header is missing")
    if not value.isascii():
        raise _malformed(name)
    return value


def _malformed(name: str) -> Refusal:
    return Refusal("malformed_header", f"the {name} header is malformed")
