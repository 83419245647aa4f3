"""Serves one folder on loopback, and adds to each page a script that waits for news."""

import json
import mimetypes
import os
import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

from headword.store.disk import change_time
from headword.store.environment import builtin_templates
from headword.store.observations import digest

_NEWS, _SCRIPT = "/__preview/news", "/__preview/script.js"
_WAIT_SECONDS = 25
_EDITION = "edition="
_STATIC = re.compile(rb' (?:href|src)="((?:\.\./)?static/[\w-]+\.\w+)(?=")')
_TRANSLATION = re.compile(r"/[A-Za-z0-9-]+")
_NO_PAGE = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>No such page</title>'
    b'<body><p>There is no such page. <a href="/">Start here</a>.</p></body></html>'
)
_TEXT = (".tex", ".bib", ".ris", ".md", ".py", ".sty", ".txt")
# Python's own table. That of the machine may call a style sheet plain text, as on Windows.
_TYPES = mimetypes.MimeTypes()


class News(NamedTuple):
    """`state` changes whenever a page should look again, and `assets` with what pages load."""

    state: str
    assets: str
    errors: str
    running: list[str]


class PreviewServer(ThreadingHTTPServer):
    """`newer` gives a file that has not reached the folder yet."""

    request_queue_size = 64
    allow_reuse_address = os.name == "posix"  # on Windows it would share a port that is in use

    def __init__(self, port: int, folder: str, newer: Callable[[str], bytes | None]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.newer = Path(folder), newer
        self.changed = threading.Condition()
        self.news = News(secrets.token_hex(4), secrets.token_hex(4), "", [])

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()

    def tell(self, new_assets: bool = False, **fields: Any) -> None:
        with self.changed:
            state = secrets.token_hex(4)
            assets = state if new_assets else self.news.assets
            self.news = self.news._replace(state=state, assets=assets, **fields)
            self.changed.notify_all()

    def file(self, address: str) -> tuple[bytes | None, str]:
        """The content and the suffix."""
        path = (f"{address}index.html" if address.endswith("/") else address).lstrip("/")
        if (data := self.newer(path)) is None:
            with suppress(OSError, ValueError, RuntimeError):
                (file := (self.folder / path).resolve()).relative_to(self.folder.resolve())
                data = file.read_bytes()
        return data, Path(path).suffix


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another host name means that some other site has pointed its name at this machine.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        address = urlsplit(self.path)
        if address.path == _NEWS:
            query = {name: values[0] for name, values in parse_qs(address.query).items()}
            self._news(query.get("state", ""), unquote(query.get("page", "/")))
        elif address.path == _SCRIPT:
            self._send(Path(builtin_templates(), "preview.js").read_bytes(), "text/javascript")
        elif _TRANSLATION.fullmatch(address.path) and self.server.file(f"{address.path}/")[0]:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"{address.path}/")
            self.end_headers()
        else:
            self._file(unquote(address.path), lasting=address.query.startswith(_EDITION))

    def _news(self, known: str, page: str) -> None:
        with self.server.changed:
            self.server.changed.wait_for(lambda: self.server.news.state != known, _WAIT_SECONDS)
        news = self.server.news
        site = news.assets + digest(self.server.file(page)[0] or b"")
        self._send(json.dumps({**news._asdict(), "site": site}).encode(), "application/json")

    def _with_editions(self, address: str, page: bytes) -> bytes:
        """Names the state of each style sheet and script, so that a reload fetches none again."""

        def edition(link: re.Match[bytes]) -> bytes:
            with suppress(OSError):
                file = self.server.folder / urljoin(address, link[1].decode()).lstrip("/")
                changed = change_time(str(file), file.stat())
                return link[0] + f"?{_EDITION}{changed}".encode()
            return link[0]

        return _STATIC.sub(edition, page)

    def _file(self, address: str, lasting: bool) -> None:
        assets, (data, suffix) = self.server.news.assets, self.server.file(address)
        status = HTTPStatus.NOT_FOUND if data is None else HTTPStatus.OK
        if data is None or suffix == ".html":
            # A browser takes a script after the end of any page, whatever tags that page has.
            tag = f'<script src="{_SCRIPT}" data-site="{assets}{digest(data or b"")}"></script>'
            page = _NO_PAGE if data is None else self._with_editions(address, data)
            self._send(page + tag.encode(), "text/html", status)
        else:
            kind = "text/plain" if suffix in _TEXT else _TYPES.guess_type(f"a{suffix}", False)[0]
            self._send(
                data, kind or "application/octet-stream", status, lasting or suffix == ".woff2"
            )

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
