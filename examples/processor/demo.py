"""Takes a PDF and a broken file through a temporary Recado, and fails unless each ends as it should."""

import io
import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.error import HTTPError

from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from api import Api
from receiver import receiver

TEXT = "Invoice 1042: RD$ 1,180.00"
PATIENCE_SECONDS = 30


def sample_pdf() -> bytes:
    writer = PdfWriter()
    page = writer.add_blank_page(612, 792)
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    fonts = DictionaryObject({NameObject("/F1"): font})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    content = ContentStream(None, writer)
    content.set_data(f"BT /F1 18 Tf 72 720 Td ({TEXT}) Tj ET".encode())
    page.replace_contents(content)
    pdf = io.BytesIO()
    writer.write(pdf)
    return pdf.getvalue()


@contextmanager
def running(command: list[str], settings: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    # A setting left in the shell, such as a database's URL, must not lead the demo into a real installation.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("RECADO_")}
    with subprocess.Popen(command, env=inherited | settings) as process:
        try:
            yield process
        finally:
            process.kill()


def start_recado(stack: ExitStack, binary: str) -> Api:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    admin = Api(f"http://{address}", secrets.token_urlsafe(32))
    settings = {
        "RECADO_LISTEN": address,
        "RECADO_DATA": str(Path(stack.enter_context(TemporaryDirectory())) / "data"),
        "RECADO_ADMIN_TOKEN": admin.token,
        "RECADO_ALLOW_DESTINATIONS": "127.0.0.1/32",
    }
    server = stack.enter_context(running([binary, "serve"], settings))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            admin.send("GET", "/api/v1/health")
            return admin
        time.sleep(0.05)
    sys.exit("Recado did not start.")


def submit(client: Api, callbacks: Queue[dict[str, Any]], content: bytes, expected: str) -> str:
    """Uploads a file and waits for its callback. Returns the path of its result."""
    document = json.loads(client.send("POST", "/documents", content, "application/pdf"))["response"]
    print(f"upload: {len(content)} bytes are {document['documentId']}, {document['status']}")
    callback = callbacks.get(timeout=PATIENCE_SECONDS)
    print(f"callback, signature verified: {json.dumps(callback)}")
    if (callback["DocumentId"], callback["Status"]) != (document["documentId"], expected):
        sys.exit(f"Expected {document['documentId']} to be {expected}.")
    return f"/documents/{document['documentId']}/result"


def show(client: Api, callbacks: Queue[dict[str, Any]]) -> None:
    print("\nA PDF")
    text = client.send("GET", submit(client, callbacks, sample_pdf(), "Completed")).decode()
    print(f"download: {text}")
    if text.strip() != TEXT:
        sys.exit(f"Expected the text {TEXT!r}.")

    print("\nA file that is not a PDF")
    result = submit(client, callbacks, b"These are only words.", "Error")
    try:
        client.send("GET", result)
    except HTTPError as refusal:
        if refusal.code != HTTPStatus.CONFLICT:
            raise
        print(f"download: {refusal}")
    else:
        sys.exit("Expected no result.")


def main(binary: str) -> None:
    os.environ["no_proxy"] = "127.0.0.1"
    master_key = secrets.token_urlsafe(32)
    callbacks: Queue[dict[str, Any]] = Queue()
    with ExitStack() as stack:
        admin = start_recado(stack, binary)
        app = admin.call("POST", "/api/v1/app", {"name": "Demo"})["id"]
        scopes = ["documents:read", "documents:write", "webhooks:manage"]
        key = admin.call("POST", f"/api/v1/app/{app}/key", {"name": "Demo", "scopes": scopes})["key"]
        client = Api(f"{admin.url}/documents/v1", key)

        listener = stack.enter_context(receiver(master_key, callbacks))
        Thread(target=listener.serve_forever).start()
        stack.callback(listener.shutdown)
        client.call("PUT", "/webhook", {"url": f"http://127.0.0.1:{listener.server_port}/", "masterKey": master_key})

        processor = [sys.executable, str(Path(__file__).with_name("processor.py"))]
        stack.enter_context(running(processor, {"RECADO_URL": admin.url, "RECADO_ADMIN_TOKEN": admin.token}))
        show(client, callbacks)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except HTTPError as error:
        sys.exit(f"{error.url} answered {error.code}: {error.read().decode(errors='replace')}")
    except Empty:
        sys.exit(f"No verified callback came in {PATIENCE_SECONDS} s.")
