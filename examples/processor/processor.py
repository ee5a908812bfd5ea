"""A document processor that turns each PDF into its text. Run as many at once as you like."""

import io
import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError

from pypdf import PdfReader

from api import Api

LEASE_SECONDS = 60
log = logging.getLogger("processor")


class Unreadable(Exception):
    """The fault is the document's, so trying again would not help."""


def pages(pdf: bytes) -> Iterator[str]:
    try:
        for page in PdfReader(io.BytesIO(pdf)).pages:
            yield page.extract_text()
    except Exception as error:  # A damaged file makes pypdf raise built-in errors as well as its own.
        raise Unreadable(f"The file can't be read as a PDF ({type(error).__name__}).") from error


def extract(pdf: bytes, renew_lease: Callable[[], None]) -> str:
    texts = []
    renewed = time.monotonic()
    for text in pages(pdf):
        texts.append(text)
        if time.monotonic() - renewed > LEASE_SECONDS / 3:
            renew_lease()
            renewed = time.monotonic()
    if not any(text.strip() for text in texts):
        raise Unreadable("The PDF has no text. It may be a scan.")
    return "\n\f".join(texts)


def process(api: Api, claim: dict[str, str]) -> None:
    path = f"/api/v1/app/{claim['appId']}/document/{claim['documentId']}"

    def report(status: str, message: str | None = None) -> None:
        api.call("PUT", path, {"status": status, "statusMessage": message, "leaseId": claim["leaseId"]})
        log.info("%s is %s", claim["documentId"], status)

    try:
        text = extract(api.send("GET", f"{path}/content"), lambda: report("Processing"))
    except Unreadable as error:
        report("Error", str(error))
    else:
        result = text.encode(errors="replace")
        api.send("PUT", f"{path}/result?leaseId={claim['leaseId']}", result, "text/plain; charset=utf-8")
        report("Completed")


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(name)s: %(message)s")
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    token = os.environ.get("RECADO_ADMIN_TOKEN") or sys.exit("Set RECADO_ADMIN_TOKEN.")
    api = Api(os.environ.get("RECADO_URL", "http://127.0.0.1:8071"), token)
    while True:
        try:
            if claim := api.call("POST", "/api/v1/document/claim", {"leaseSeconds": LEASE_SECONDS, "waitSeconds": 20}):
                process(api, claim)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code == HTTPStatus.UNAUTHORIZED:
                sys.exit("Recado refused RECADO_ADMIN_TOKEN.")
            # There is nothing to undo: the document was deleted or taken over, or its lease will lapse.
            log.warning("%s", error)
            time.sleep(1)


if __name__ == "__main__":
    main()
