"""A client's callback receiver, on loopback."""

import base64
import hmac
import json
import time
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from typing import Any

TOLERANCE_SECONDS = 300


def verify(master_key: str, headers: Message, body: bytes) -> bool:
    """Checks the Standard Webhooks headers. Unlike the `Hash` field, they cover the body."""
    sent_at = headers.get("webhook-timestamp", "")
    if not sent_at.isdecimal() or abs(time.time() - int(sent_at)) > TOLERANCE_SECONDS:
        return False
    signed = f"{headers.get('webhook-id')}.{sent_at}.".encode() + body
    ours = b"v1," + base64.b64encode(hmac.digest(master_key.encode(), signed, "sha256"))
    return any(hmac.compare_digest(ours, theirs.encode()) for theirs in headers.get("webhook-signature", "").split())


def receiver(master_key: str, callbacks: Queue[dict[str, Any]]) -> ThreadingHTTPServer:
    """A server that puts each genuine callback on the queue."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            genuine = verify(master_key, self.headers, body)
            self.send_response_only(HTTPStatus.OK if genuine else HTTPStatus.UNAUTHORIZED)
            self.send_header("Content-Length", "0")
            self.end_headers()
            if genuine:
                callbacks.put(json.loads(body))
            else:
                self.log_error("refused a callback with a wrong signature")

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)
