"""Serves one folder on loopback, and adds to each page a script that waits for news."""

import json
import mimetypes
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

_NEWS, _SCRIPT = "/__preview/news", "/__preview/script.js"
_WAIT_SECONDS = 25
_EDITION = "edition="
_STATIC = re.compile(rb' (?:href|src)="(?:\.\./)?(static/[\w-]+\.\w+)(?=")')
_NO_PAGE = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>No such page</title>'
    b'<body><p>There is no such page. <a href="/">Start here</a>.</p></body></html>'
)
_TEXT = (".tex", ".bib", ".ris", ".md", ".py", ".sty", ".txt")


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int, folder: str, script: bytes) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.script = Path(folder), script
        self.changed = threading.Condition()
        # `site` changes with the published files, and `state` with the errors too.
        self.news = {"state": secrets.token_hex(4), "site": secrets.token_hex(4), "errors": ""}

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()

    def tell(self, errors: str, reload: bool) -> None:
        with self.changed:
            state = secrets.token_hex(4)
            self.news = {
                "state": state,
                "site": state if reload else self.news["site"],
                "errors": errors,
            }
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another host name means that some other site has pointed its name at this machine.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        address = urlsplit(self.path)
        if address.path == _NEWS:
            known = parse_qs(address.query).get("state", [""])[0]
            with self.server.changed:
                self.server.changed.wait_for(
                    lambda: self.server.news["state"] != known, _WAIT_SECONDS
                )
            self._send(json.dumps(self.server.news).encode(), "application/json")
        elif address.path == _SCRIPT:
            self._send(self.server.script, "text/javascript")
        else:
            self._file(unquote(address.path), lasting=address.query.startswith(_EDITION))

    def _with_editions(self, page: bytes) -> bytes:
        """Names the state of each style sheet and script, so that a reload fetches none again."""

        def edition(link: re.Match[bytes]) -> bytes:
            with suppress(OSError):
                changed = (self.server.folder / link[1].decode()).stat().st_ctime_ns
                return link[0] + f"?{_EDITION}{changed}".encode()
            return link[0]

        return _STATIC.sub(edition, page)

    def _file(self, path: str, lasting: bool) -> None:
        tag = f'<script src="{_SCRIPT}" data-site="{self.server.news["site"]}"></script>'.encode()
        folder, status = self.server.folder.resolve(), HTTPStatus.OK
        try:
            file = (
                folder / (f"{path}index.html" if path.endswith("/") else path).lstrip("/")
            ).resolve()
            file.relative_to(folder)
            data, suffix = file.read_bytes(), file.suffix
        except (OSError, ValueError, RuntimeError):
            data, suffix, status = _NO_PAGE, ".html", HTTPStatus.NOT_FOUND
        if suffix == ".html":
            data = self._with_editions(data).replace(b"</body>", tag + b"</body>")
        kind = "text/plain" if suffix in _TEXT else mimetypes.guess_type(f"file{suffix}")[0]
        self._send(data, kind or "application/octet-stream", status, lasting or suffix == ".woff2")

    def _send(
        self, data: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, lasting: bool = False
    ) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header(
                "Content-Type", kind + ("; charset=utf-8" if kind.startswith("text/") else "")
            )
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "max-age=3600" if lasting else "no-cache")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass
