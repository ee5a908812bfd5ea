"""Checks a request against the secrets that the receiver holds."""

import hmac
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from ._claim import Claim, Headers, Refusal, from_base64, partner_claim, standard_claim
from ._ed25519 import PublicKey

Profile = Literal["standard", "partner", "document"]


@dataclass(frozen=True)
class Verified:
    id: str
    """The same at each attempt. The `partner` profile does not sign it, so there go by the payload's `id`."""
    timestamp: int
    """When this attempt was signed, in Unix seconds."""


class Verifier:
    """Accepts a request if any of its signatures matches any of the secrets, and it was signed lately."""

    def __init__(
        self, profile: Profile, secrets: str | Iterable[str], *, brand: str = "Zarela", tolerance_seconds: int = 300
    ) -> None:
        """Raises `ValueError` if a secret is missing, empty or unreadable."""
        if profile not in get_args(Profile):
            raise ValueError("profile must be standard, partner or document")
        # A string is iterable too, and each of its characters would make a secret that anyone can guess.
        texts = [(secret or "").strip() for secret in ([secrets] if isinstance(secrets, str) else secrets)]
        if not texts or not all(texts):
            raise ValueError("a secret is needed, and none may be empty")
        self._keys = [_decode(text) if profile == "standard" else text.encode() for text in texts]
        self._brand = brand.lower() if profile == "partner" else None
        self._tolerance = tolerance_seconds

    def verify(self, headers: Headers, raw_body: bytes, now: int | None = None) -> Verified:
        """Raises `Refusal` unless the request is genuine and recent. `now` is in Unix seconds."""
        if not isinstance(raw_body, bytes | bytearray):
            raise TypeError("the body must be the bytes as they came, not text or JSON")
        named = {name.lower(): str(value) for name, value in headers.items()}
        claim = standard_claim(named) if self._brand is None else partner_claim(named, self._brand)
        # The signature comes first, so that a complaint about the time is always about a genuine request.
        if not any(_signed(key, claim, raw_body) for key in self._keys):
            raise Refusal("no_matching_signature", "no signature matches: check the secret, and verify the raw body")
        age = (int(time.time()) if now is None else now) - claim.timestamp
        if abs(age) <= self._tolerance:
            return Verified(claim.id, claim.timestamp)
        if age < 0:
            raise Refusal("too_new", f"it is dated {-age} s ahead: check the clock")
        raise Refusal("too_old", f"it was signed {age} s ago: a replay, or a wrong clock")


def _decode(secret: str) -> bytes | PublicKey:
    if secret.startswith("whpk_"):
        return PublicKey(from_base64(secret.removeprefix("whpk_")))
    if key := from_base64(secret.removeprefix("whsec_")):
        return key
    raise ValueError("a standard secret is `whsec_` and base64, or an Ed25519 public key that begins `whpk_`")


def _signed(key: bytes | PublicKey, claim: Claim, body: bytes) -> bool:
    content = claim.prefix + body
    if isinstance(key, PublicKey):
        return any(key.verifies(content, signature) for signature in claim.ed25519)
    ours = hmac.digest(key, content, "sha256")
    return any(hmac.compare_digest(ours, theirs) for theirs in claim.macs)
