"""<br>, <sub>, <sup>, H~2~O, x^2^, [text]{.smallcaps}, ^[a note] and Pandoc's no-break space."""

import re

from markdown_it.rules_inline import StateInline

from headword.model import tree
from headword.model.east_asian import CJK_LETTERS
from headword.model.entry import Note
from headword.model.syntax import NoteRef
from headword.readers.markdown.context import context_of, emit

_BREAK = re.compile(r"(?i)</?br\s*/?>\s*")
_TAG = re.compile(r"(?i)<(/?)(su[bp])\s*>")
_LONGEST = 2000  # so that a run of tags that are not closed is read in linear time
_LOWERED = re.compile(
    r"(?<=[^\W\d_]|[)\]*$^])~((?:\\ |[^\s~/$`<>]){1,40}+)~(?!~)|(?<=\d)~\w{1,3}~(?![\w~])"
)
# In x^2+y^2 and (a^b)^c the second sign opens another power.
_RAISED = re.compile(
    r"(?<!\^)\^(?![_.-]+\^)((?:\\ |[^\s^\[\]$`<>]){1,40}+)\^"
    rf"(?![^\W{CJK_LETTERS}]|[({{^]|-\d)"
    r"|(?<![\d^])\^([-−]?\d+[-+−]?|[-+−])\^(?=[^\W\d_])"
)
_SMALL_CAPS = re.compile(r"\{\s*\.smallcaps\s*\}")
# Neither a pattern such as ^[a-z] nor an index such as a^[l].
_WORDING = re.compile(r"\S\s+\S|[^\W\d_]{4}|@\w")


def _styled(state: StateInline, silent: bool, style: tree.Style, start: int, end: int) -> None:
    if not silent and (children := context_of(state).read_part(start, end)):
        emit(state, tree.Styled(style, children))


def html_tag(state: StateInline, silent: bool) -> bool:
    text = state.src
    if text[state.pos] != "<":
        return False
    if found := _BREAK.match(text, state.pos, state.posMax):
        if not silent:
            state.pending = state.pending.rstrip()
            emit(state, tree.LineBreak())
        state.pos = found.end()
        return True
    if not (opening := _TAG.match(text, state.pos, state.posMax)) or opening[1]:
        return False
    name, depth = opening[2].lower(), 1
    for tag in _TAG.finditer(text, opening.end(), min(state.posMax, state.pos + _LONGEST)):
        if tag[2].lower() == name and not (depth := depth + (-1 if tag[1] else 1)):
            style: tree.Style = "subscript" if name == "sub" else "superscript"
            _styled(state, silent, style, opening.end(), tag.start())
            state.pos = tag.end()
            return True
    return False


def script(state: StateInline, silent: bool) -> bool:
    if (sign := state.src[state.pos]) not in "~^":
        return False
    pattern = _LOWERED if sign == "~" else _RAISED
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    style: tree.Style = "subscript" if sign == "~" else "superscript"
    _styled(state, silent, style, state.pos + 1, found.end() - 1)
    state.pos = found.end()
    return True


def small_caps(state: StateInline, silent: bool) -> bool:
    # Looking ahead, a match would read as a link within a link's text.
    if silent or state.src[state.pos] != "[":
        return False
    if not context_of(state).search(_SMALL_CAPS.pattern, state, state.pos):
        return False
    end = state.md.helpers.parseLinkLabel(state, state.pos)
    if end < 0 or not (found := _SMALL_CAPS.match(state.src, end + 1, state.posMax)):
        return False
    _styled(state, silent, "small-caps", state.pos + 1, end)
    state.pos = found.end()
    return True


def inline_note(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("^[", state.pos):
        return False
    end = state.md.helpers.parseLinkLabel(state, state.pos + 1)
    if end < 0 or state.src.startswith("(", end + 1):
        return False
    if not _WORDING.search(state.src, state.pos + 2, end):
        return False
    if not silent:
        context = context_of(state)
        span, children = context.locate(state.pos), context.read_part(state.pos + 2, end)
        label = f"note {len(context.notes)}"  # no label of an author's holds a space
        context.notes.append(Note(span, label, (tree.Paragraph(span, children),)))
        emit(state, NoteRef(span, label))
    state.pos = end + 1
    return True


def no_break_space(state: StateInline, silent: bool) -> bool:
    """Only after a word, since "A \\ B" and "C:\\ drive" mean the backslash."""
    before = state.src[state.pos - 1] if state.pos else ""
    if not state.src.startswith("\\ ", state.pos) or not (before.isalnum() or before == "."):
        return False
    if not silent:
        state.pending += "\xa0"
    state.pos += 2
    return True
