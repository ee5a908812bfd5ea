"""Calls to Recado with a bearer token."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.request import Request, urlopen


@dataclass(frozen=True)
class Api:
    """An answer that is not 2xx raises `urllib.error.HTTPError`."""

    url: str
    token: str

    def send(self, method: str, path: str, body: bytes | None = None, content_type: str = "application/json") -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": content_type}
        with urlopen(Request(self.url.rstrip("/") + path, body, headers, method=method), timeout=60) as answer:
            return bytes(answer.read())

    def call(self, method: str, path: str, fields: dict[str, Any]) -> Any:
        """Sends JSON and returns JSON, or None for an empty answer."""
        return json.loads(self.send(method, path, json.dumps(fields).encode()) or "null")
