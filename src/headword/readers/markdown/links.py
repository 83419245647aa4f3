"""Ordinary links and footnote marks, with their places."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from markdown_it.rules_inline import StateInline

from headword.model.diagnostics import Diagnostic, Span
from headword.model.entry import KEY_PATTERN
from headword.model.syntax import LabelRef, NoteRef, TermRef
from headword.model.tree import Inline, Inlines, Link
from headword.readers.markdown.context import emit, span_at

Rule = Callable[[StateInline, bool], bool]

_NOTE = re.compile(r"\[\^([^\s\[\]]++)\]")
_ENTRY_FILE = re.compile(rf"(?:(?:\./)?({KEY_PATTERN})\.(?:md|html))?(?:#(.+))?")
_ALLOWED = re.compile(r"(?i)(?:https?|ftp)://.|mailto:.|\.{0,2}/")


def note_mark(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "[" or not (
        found := _NOTE.match(state.src, state.pos, state.posMax)
    ):
        return False
    if not silent:
        emit(state, NoteRef(span_at(state, state.pos), found[1]))
    state.pos = found.end()
    return True


def located(rule: Rule) -> Rule:
    """One of markdown-it's link rules, made to note where the link starts."""

    def locating(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if state.src[start] not in "[<" or not rule(state, silent):
            return False
        for token in state.tokens[count : count + 2]:
            if token.type == "link_open":
                token.meta.setdefault("span", span_at(state, start))
        return True

    return locating


def link(url: str, children: Inlines, span: Span, diagnostics: list[Diagnostic]) -> Inline:
    if url and (found := _ENTRY_FILE.fullmatch(url)):
        if found[2]:
            return LabelRef(span, found[1] or "", unquote(found[2]), children=children)
        return TermRef(span, found[1], children, own_text=bool(children))
    if not _ALLOWED.match(url):
        hint = "an address starts with https://, http://, ftp://, mailto: or ./"
        diagnostics.append(Diagnostic(span, f"cannot link to '{unquote(url)}'", hint))
    return Link(url, children)
