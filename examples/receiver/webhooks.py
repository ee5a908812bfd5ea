"""The HTTP side: verify, commit, and only then answer."""

import json
import logging
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import ledger
from recado_verify import Refusal, Verifier

MOST_BYTES = 2 * 1024 * 1024

log = logging.getLogger(__name__)


def server(port: int, verifier: Verifier, database: str) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_POST(self) -> None:
            # An exception closes the connection with no answer, and Recado tries again.
            status, note = self.receive()
            log.info("%d %s", status, note)
            self.send_response_only(status)
            self.send_header("Content-Length", str(len(note.encode())))
            self.end_headers()
            self.wfile.write(note.encode())

        def receive(self) -> tuple[HTTPStatus, str]:
            length = self.headers.get("Content-Length", "")
            if not length.isdecimal() or int(length) > MOST_BYTES:
                return HTTPStatus.BAD_REQUEST, "the body must have a length, of at most 2 MiB"
            body = self.rfile.read(int(length))
            try:
                verified = verifier.verify(self.headers, body)
            except Refusal as refusal:
                return HTTPStatus.UNAUTHORIZED, str(refusal)
            event = json.loads(body)
            # The signature covers the payload's id and not the header's.
            if event.get("id") != verified.id:
                return HTTPStatus.BAD_REQUEST, "the event id in the header is not the payload's"
            with ledger.transaction(database) as books:
                outcome = books.apply(event)
            # A 4xx fails the delivery where someone will see it. It can be replayed once the tenant is linked.
            status = HTTPStatus.UNPROCESSABLE_ENTITY if outcome == "unknown tenant" else HTTPStatus.OK
            return status, f"{verified.id} {outcome}"

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)
