"""The Language Server Protocol, on standard input and output."""

import asyncio
import gc
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from posixpath import basename
from typing import TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from headword.driver.request import find_root
from headword.editing.changes import Changes
from headword.editing.rename import plan_rename
from headword.lsp import navigation
from headword.lsp.completion import TRIGGERS, Sort, complete
from headword.lsp.cursor import Cursor, cursor_at
from headword.lsp.hover import hover
from headword.lsp.session import Session
from headword.lsp.text import Stretch, Text
from headword.model.diagnostics import Diagnostic, Problem, UsageError, distinct
from headword.store.files import is_scratch

T = TypeVar("T")
_Place = (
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
_KINDS: dict[Sort, types.CompletionItemKind] = {
    "term": types.CompletionItemKind.Class,
    "record": types.CompletionItemKind.Reference,
    "value": types.CompletionItemKind.Value,
    "figure": types.CompletionItemKind.File,
    "label": types.CompletionItemKind.Reference,
    "macro": types.CompletionItemKind.Function,
    "block": types.CompletionItemKind.Module,
    "key": types.CompletionItemKind.Keyword,
    "owner": types.CompletionItemKind.Folder,
}


def _range(text: Text, start: int, end: int) -> types.Range:
    return types.Range(types.Position(*text.position(start)), types.Position(*text.position(end)))


def _refusal(message: str) -> JsonRpcException:
    return JsonRpcException(message, types.LSPErrorCodes.RequestFailed.value)


class _Server(LanguageServer):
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

    def at(self, params: _Place, answer: Callable[[Session, Cursor], T]) -> T | None:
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
        return [types.Location(files[p][0], _range(files[p][1], *ends)) for p, *ends in found]

    def workspace_edit(self, session: Session, changes: Changes) -> types.WorkspaceEdit:
        steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile]
        steps = []
        for path, edits in changes.edits.items():
            uri, text = self.uri(session, path), session.text(path)
            document = types.OptionalVersionedTextDocumentIdentifier(uri, self._version(uri))
            parts = [types.TextEdit(_range(text, start, end), new) for start, end, new in edits]
            steps.append(types.TextDocumentEdit(document, parts))
        for path, later in changes.moves.items():
            steps.append(types.RenameFile(self.uri(session, path), self.uri(session, later)))
        return types.WorkspaceEdit(document_changes=steps)


def _diagnostic(fault: Diagnostic, text: Text) -> types.Diagnostic:
    start = text.at(fault.span)
    marked = _MARKED.match(text.text, start, text.line(start)[1])
    is_error = fault.severity == "error"
    return types.Diagnostic(
        _range(text, start, marked.end() if marked else start),
        f"{fault.message}\n{fault.hint}".rstrip(),
        types.DiagnosticSeverity.Error if is_error else types.DiagnosticSeverity.Warning,
        source="headword",
    )


def _opened(ls: _Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.typed(params.text_document.uri, params.text_document.text)


def _changed(ls: _Server, params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    ls.typed(uri, ls.workspace.get_text_document(uri).source)


def _closed(ls: _Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.typed(params.text_document.uri, None)


def _completion(ls: _Server, params: types.CompletionParams) -> types.CompletionList | None:
    def answer(session: Session, cursor: Cursor) -> types.CompletionList | None:
        if not (found := complete(cursor)):
            return None
        place = _range(session.text(cursor.path), found.start, found.end)
        items = [
            types.CompletionItem(
                text,
                kind=_KINDS[sort],
                detail=detail or None,
                sort_text=f"{number:03}",
                text_edit=types.TextEdit(place, text + found.closer * (sort != "owner")),
            )
            for number, (text, sort, detail) in enumerate(found.offers)
        ]
        return types.CompletionList(True, items)

    return ls.at(params, answer)


def _hover(ls: _Server, params: types.HoverParams) -> types.Hover | None:
    def answer(session: Session, cursor: Cursor) -> types.Hover | None:
        if not (found := cursor.mention()) or not (text := hover(cursor, found)):
            return None
        content = types.MarkupContent(types.MarkupKind.PlainText, text)
        return types.Hover(content, _range(session.text(cursor.path), found.start, found.end))

    return ls.at(params, answer)


def _definition(ls: _Server, params: types.DefinitionParams) -> list[types.Location] | None:
    def answer(session: Session, cursor: Cursor) -> list[types.Location]:
        found = (mention := cursor.mention()) and navigation.definition(cursor, mention.symbol)
        return ls.locations(session, [found] if found else [])

    return ls.at(params, answer)


def _references(ls: _Server, params: types.ReferenceParams) -> list[types.Location] | None:
    def answer(session: Session, cursor: Cursor) -> list[types.Location]:
        if not (mention := cursor.mention()):
            return []
        own = params.context.include_declaration and navigation.definition(cursor, mention.symbol)
        found = navigation.references(cursor, mention.symbol)
        return ls.locations(session, [*([own] if own else []), *found])

    return ls.at(params, answer)


def _entry_to_rename(ls: _Server, params: _Place) -> tuple[Session, str, types.Range]:
    def answer(session: Session, cursor: Cursor) -> tuple[Session, str, types.Range] | None:
        if not (found := cursor.mention()) or found.symbol.kind != "entry":
            return None
        return session, found.symbol.name, _range(session.text(cursor.path), found.start, found.end)

    if not (chosen := ls.at(params, answer)):
        raise _refusal("only an entry can be renamed: start from its term, or a link to it")
    return chosen


def _prepare_rename(
    ls: _Server, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder:
    _, key, place = _entry_to_rename(ls, params)
    return types.PrepareRenamePlaceholder(place, key)


def _rename(ls: _Server, params: types.RenameParams) -> types.WorkspaceEdit:
    edits = ls.client_capabilities.workspace and ls.client_capabilities.workspace.workspace_edit
    if not edits or types.ResourceOperationKind.Rename not in (edits.resource_operations or ()):
        raise _refusal("this editor does not let a server move files; use 'headword rename'")
    session, key, _ = _entry_to_rename(ls, params)
    try:
        session.look_at_disk()
        if session.unsound_settings:
            raise Problem(*session.unsound_settings)
        return ls.workspace_edit(session, plan_rename(session.desk, key, params.new_name))
    except UsageError as error:
        raise _refusal(str(error)) from None
    except Problem as error:
        lines = (
            f"{span.path}:{span.line}:{span.column}: {message}{hint and '; '}{hint}"
            for span, message, hint, _ in distinct(error.diagnostics)
        )
        raise _refusal("\n".join(lines)) from None
    finally:
        ls.check_soon(session)


def serve() -> None:
    """Runs until the editor ends it."""
    sys.setswitchinterval(0.001)  # the thread that reads requests should not wait long
    server = _Server()
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    triggers = types.CompletionOptions(trigger_characters=[*TRIGGERS])
    server.feature(types.TEXT_DOCUMENT_COMPLETION, triggers)(_completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare_rename)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    try:
        server.start_io()
    finally:
        for session in server.sessions.values():
            session.close()
