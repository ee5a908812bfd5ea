"""Verifies the webhooks that Recado sends."""

from ._claim import Headers, Reason, Refusal
from ._verifier import Profile, Verified, Verifier

__all__ = ["Headers", "Profile", "Reason", "Refusal", "Verified", "Verifier"]
