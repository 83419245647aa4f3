"""Answers the requests of the Language Server Protocol, on standard input and output."""

import sys

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from headword.editing.rename import plan_rename
from headword.lsp import navigation
from headword.lsp.completion import TRIGGERS, Sort, complete
from headword.lsp.connection import Place, Server, range_in
from headword.lsp.cursor import Cursor
from headword.lsp.hover import hover
from headword.lsp.session import Session
from headword.model.diagnostics import Problem, UsageError, distinct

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


def _refusal(message: str) -> JsonRpcException:
    return JsonRpcException(message, types.LSPErrorCodes.RequestFailed.value)


def _opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.typed(params.text_document.uri, params.text_document.text)


def _changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    ls.typed(uri, ls.workspace.get_text_document(uri).source)


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.typed(params.text_document.uri, None)


def _completion(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    def answer(session: Session, cursor: Cursor) -> types.CompletionList | None:
        if not (found := complete(cursor)):
            return None
        place = range_in(session.text(cursor.path), found.start, found.end)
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


def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    def answer(session: Session, cursor: Cursor) -> types.Hover | None:
        if not (found := cursor.mention()) or not (text := hover(cursor, found)):
            return None
        content = types.MarkupContent(types.MarkupKind.PlainText, text)
        return types.Hover(content, range_in(session.text(cursor.path), found.start, found.end))

    return ls.at(params, answer)


def _definition(ls: Server, params: types.DefinitionParams) -> list[types.Location] | None:
    def answer(session: Session, cursor: Cursor) -> list[types.Location]:
        found = (mention := cursor.mention()) and navigation.definition(cursor, mention.symbol)
        return ls.locations(session, [found] if found else [])

    return ls.at(params, answer)


def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    def answer(session: Session, cursor: Cursor) -> list[types.Location]:
        if not (mention := cursor.mention()):
            return []
        own = params.context.include_declaration and navigation.definition(cursor, mention.symbol)
        found = navigation.references(cursor, mention.symbol)
        return ls.locations(session, [*([own] if own else []), *found])

    return ls.at(params, answer)


def _entry_to_rename(ls: Server, params: Place) -> tuple[Session, str, types.Range]:
    def answer(session: Session, cursor: Cursor) -> tuple[Session, str, types.Range] | None:
        if not (found := cursor.mention()) or found.symbol.kind != "entry":
            return None
        return (
            session,
            found.symbol.name,
            range_in(session.text(cursor.path), found.start, found.end),
        )

    if not (chosen := ls.at(params, answer)):
        raise _refusal("only an entry can be renamed: start from its term, or a link to it")
    return chosen


def _prepare_rename(
    ls: Server, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder:
    _, key, place = _entry_to_rename(ls, params)
    return types.PrepareRenamePlaceholder(place, key)


def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit:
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
    server = Server()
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
