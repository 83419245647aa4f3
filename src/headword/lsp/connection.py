"""The editor's open files: the dictionary that each belongs to, and its diagnostics."""

import asyncio
import gc
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from posixpath import basename
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from headword.driver.request import find_root
from headword.editing.changes import Changes
from headword.lsp.cursor import Cursor, cursor_at
from headword.lsp.session import Session
from headword.lsp.text import Stretch, Text
from headword.model.diagnostics import Diagnostic, Problem, UsageError
from headword.store.files import is_scratch

T = TypeVar("T")
Place = (
    types.CompletionParams
    | types.HoverParams
    | types.DefinitionParams
    | types.ReferenceParams
    | types.PrepareRenameParams
    | types.RenameParams
)

# A request for completions follows a key at once, and goes before the diagnostics.
_REST_SECONDS = 0.01
_MARKED = re.compile(r"\[\[.*?\]\]|\\\w+(?:\[.*?\])?\{.*?\}|[\\@]?\w(?:\w|[./-](?=\w))*|\S|")


def range_in(text: Text, start: int, end: int) -> types.Range:
    return types.Range(types.Position(*text.position(start)), types.Position(*text.position(end)))


class Server(LanguageServer):
    """It serves each dictionary of which a file is opened."""

    def __init__(self) -> None:
        # Whole texts, since pygls ends lines at more characters than editors do.
        super().__init__("headword", "", text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self.sessions: dict[str, Session] = {}
        self._open: dict[str, tuple[Session, str]] = {}
        self._checks: dict[str, asyncio.Task[None]] = {}
        self._shown: dict[str, dict[str, list[Diagnostic] | None]] = {}

    def find(self, uri: str) -> tuple[Session, str] | None:
        """The dictionary that has this file, and its path there."""
        if uri in self._open:
            return self._open[uri]
        if not uri.startswith("file:") or not (file := to_fs_path(uri)):
            return None
        try:
            root = find_root(os.path.dirname(file))
        except UsageError:
            return None
        if root not in self.sessions:
            heard = partial(self._heard, asyncio.get_running_loop(), root)
            encoding = self.workspace.position_encoding or "utf-16"
            self.sessions[root] = Session(root, getattr(encoding, "value", encoding), heard)
            self._shown[root] = {}
        return self.sessions[root], Path(file).relative_to(root).as_posix()

    def uri(self, session: Session, path: str) -> str:
        """In the editor's own spelling, if it has the file open."""
        known = (uri for uri, place in self._open.items() if place == (session, path))
        return next(known, "") or from_fs_path(os.path.join(session.root, path)) or ""

    def typed(self, uri: str, text: str | None) -> None:
        if not (found := self.find(uri)):
            return
        session, path = self._open[uri] = found
        session.type(path, text)
        if text is None:
            del self._open[uri]
        self._shown[session.root][path] = None  # so that they are sent again, whatever they are
        self.check_soon(session)

    def _heard(self, loop: asyncio.AbstractEventLoop, root: str, paths: set[str]) -> None:
        """In the watcher's thread."""
        with suppress(RuntimeError):  # the server is ending
            loop.call_soon_threadsafe(self._saved, root, paths)

    def _saved(self, root: str, paths: set[str]) -> None:
        session = self.sessions[root]
        if not all(is_scratch(basename(path)) for path in paths) and session.look_at_disk():
            self.check_soon(session)

    def check_soon(self, session: Session) -> None:
        if earlier := self._checks.get(session.root):
            earlier.cancel()
        self._checks[session.root] = asyncio.create_task(self._check(session))

    async def _check(self, session: Session) -> None:
        await asyncio.sleep(_REST_SECONDS)
        for has_news in session.check():
            if has_news:
                self._publish(session)
            await asyncio.sleep(0)
        if not gc.get_freeze_count():
            gc.freeze()  # or a collection would go through the whole graph while someone types

    def _publish(self, session: Session) -> None:
        found, shown = session.diagnostics(), self._shown[session.root]
        for path in sorted(found.keys() | shown.keys()):
            if (faults := found.get(path, [])) != shown.get(path):
                shown[path], text, uri = faults, session.text(path), self.uri(session, path)
                marks = [_diagnostic(fault, text) for fault in faults]
                params = types.PublishDiagnosticsParams(uri, marks, self._version(uri))
                self.text_document_publish_diagnostics(params)

    def _version(self, uri: str) -> int | None:
        return self.workspace.get_text_document(uri).version if uri in self._open else None

    def at(self, params: Place, answer: Callable[[Session, Cursor], T]) -> T | None:
        """None outside a dictionary, and where a mistake elsewhere leaves nothing to tell."""
        if not (found := self.find(params.text_document.uri)):
            return None
        (session, path), position = found, params.position
        offset = session.text(path).offset(position.line, position.character)
        try:
            return session.desk.run(
                lambda view: answer(session, cursor_at(view, path, offset, session.text))
            )
        except Problem:
            return None

    def locations(self, session: Session, found: list[Stretch]) -> list[types.Location]:
        files = {p: (self.uri(session, p), session.text(p)) for p in {one.path for one in found}}
        return [types.Location(files[p][0], range_in(files[p][1], *ends)) for p, *ends in found]

    def workspace_edit(self, session: Session, changes: Changes) -> types.WorkspaceEdit:
        steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile]
        steps = []
        for path, edits in changes.edits.items():
            uri, text = self.uri(session, path), session.text(path)
            document = types.OptionalVersionedTextDocumentIdentifier(uri, self._version(uri))
            parts = [types.TextEdit(range_in(text, start, end), new) for start, end, new in edits]
            steps.append(types.TextDocumentEdit(document, parts))
        for path, later in changes.moves.items():
            steps.append(types.RenameFile(self.uri(session, path), self.uri(session, later)))
        return types.WorkspaceEdit(document_changes=steps)


def _diagnostic(fault: Diagnostic, text: Text) -> types.Diagnostic:
    start = text.at(fault.span)
    marked = _MARKED.match(text.text, start, text.line(start)[1])
    is_error = fault.severity == "error"
    return types.Diagnostic(
        range_in(text, start, marked.end() if marked else start),
        f"{fault.message}\n{fault.hint}".rstrip(),
        types.DiagnosticSeverity.Error if is_error else types.DiagnosticSeverity.Warning,
        source="headword",
    )
