"""[see @a, Sect. 2; @b], @key and references to labels such as @fig-two."""

import re
from unicodedata import bidirectional

from markdown_it.rules_inline import StateInline

from headword.model.diagnostics import warning
from headword.model.east_asian import CJK_LETTERS, has
from headword.model.kinds import BOX_PREFIX_PATTERN, PREFIX_PATTERN
from headword.model.syntax import Citation, CitationOrLabel, CitedWork, LabelRef
from headword.model.tree import Inline, Inlines, Text
from headword.readers.markdown.context import Context, context_of, emit
from headword.readers.markdown.locators import BRACED, cited_work

# Punctuation belongs to a key only where more of the key follows.
_KEY = (
    r"@(?:\{((?:[^{}\s]|\{[^{}\s]*+\})++)\}"
    r"|(\w(?:\w|[:.#$%&+?~/-](?=\w)|[:/](?=/))*+))"
)
_NARRATIVE = re.compile(_KEY)
_SPACED_KEY = re.compile(r"@\{([^{}\n]{1,80}+)\}")
# A bracket, a semicolon or a key means nothing within one of these.
_OPAQUE = (
    r"\\[^\w\s]|`[^`]++`|\$(?!\s)[^$]++(?<!\s)\$(?!\d)"
    r"|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\](?:\([^()\[\]]*+\))?"
)
_BRACKETS = re.compile(rf"\[((?:{_OPAQUE}|[^\[\]])*+)\](?!\()")
_AFTER_KEY = re.compile(rf"[ \t]*\n?[ \t]*(?!\[[\[^]){_BRACKETS.pattern}(?![\[{{])")
_IN_BRACKETS = re.compile(
    rf"{_OPAQUE}|{BRACED}|(?<!\w)(?:\*++[^*\s][^*]*+\*++|_[^_\s][^_]*+_(?!\w))"
    rf"|;|(?<![^\s\[;,(])(-?){_KEY}"
)
_LABEL = re.compile(rf"(?:([a-z0-9-]+)/)?({PREFIX_PATTERN}[^/]+)")
_BOX_LABEL = re.compile(rf"(?:([a-z0-9-]+)/)?({BOX_PREFIX_PATTERN}[^/]+)")


def _label(
    found: re.Match[str], context: Context, form: re.Pattern[str] = _LABEL
) -> LabelRef | None:
    """`found` ends with the two groups of _KEY; a key in braces is always a citation."""
    if label := form.fullmatch(found.groups()[-1] or ""):
        return LabelRef(context.locate(found.start()), label[1] or "", label[2], named=True)
    return None


def narrative(state: StateInline, silent: bool) -> bool:
    text, start = state.src, state.pos
    if text[start] != "@":
        return False
    before = text[start - 1] if start else " "
    # Arabic and Hebrew join "and" and "in" to the next word.
    is_joined = has(CJK_LETTERS, before) or bidirectional(before) in ("R", "AL")
    if (before.isalnum() and not is_joined) or before in "/.+":
        return False  # an e-mail address, a URL or "precision@k"
    context = context_of(state)
    if not (found := _NARRATIVE.match(text, start, state.posMax)):
        if not silent and (spaced := _SPACED_KEY.match(text, start, state.posMax)):
            message = f"'{spaced[0]}' is printed as it stands, because a key has no spaces"
            hint = "rename the record, or write '\\@' if it is no citation"
            context.diagnostics.append(warning(context.locate(start), message, hint))
        return False
    whole, found = _keys_before_cjk(found)
    label = _label(found, context)
    more = None if label else _AFTER_KEY.match(text, whole.end(), state.posMax)
    if not silent:
        emit(state, label or _either(state, whole, found, more, is_joined))
    state.pos = (found if label else more or whole).end()
    return True


def _keys_before_cjk(key: re.Match[str]) -> tuple[re.Match[str], re.Match[str]]:
    """In "@li2012统计" the key is either all of it or "li2012". Elsewhere both are `key`."""
    run = has(CJK_LETTERS, key[2] or "") and re.search(f"(?<=[A-Za-z0-9])[{CJK_LETTERS}]+", key[0])
    if not run:
        return key, key
    short, whole = (_NARRATIVE.match(key.string, key.start(), key.start() + n) for n in run.span())
    return whole or key, short or key


def _either(
    state: StateInline,
    whole: re.Match[str],
    short: re.Match[str],
    more: re.Match[str] | None,
    is_joined: bool,
) -> Inline:
    """The bibliography decides how far a key goes, and whether "召回率@10" is a citation at all."""
    context = context_of(state)
    brackets = (
        _in_brackets(context, *more.span(1)) if more and (is_joined or whole is not short) else ()
    )
    node = _in_text(state, short, more if whole is short else None)
    may_be_text = is_joined and short[2] and not re.search(r"\D\d{4}", short[2])
    if may_be_text and isinstance(node, Citation):
        node = CitationOrLabel((short[2],), node, (Text(short[0]), *brackets * (whole is short)))
    if whole is short:
        return node
    longer = _in_text(state, whole, more)
    citation = longer if isinstance(longer, Citation) else longer.citation
    rest = Text(state.src[short.end() : whole.end()])
    return CitationOrLabel((whole[2],), citation, (node, rest, *brackets))


def _in_text(
    state: StateInline, key: re.Match[str], more: re.Match[str] | None
) -> Citation | CitationOrLabel:
    """`more` holds the brackets after the key: its own locator, further works, or both."""
    text, context = state.src, context_of(state)
    is_bare = state.pending.endswith("-") and bool(
        re.search(r"(?<![\w\\-])-\Z", text[max(key.start() - 2, 0) : key.start()])
    )
    if is_bare:
        state.pending = state.pending[:-1]
    start, end = more.span(1) if more else (key.end(), key.end())
    own_end, others = _works(context, text, start, end, has_lead=True)
    work = CitedWork(context.locate(key.start()), key[1] or key[2], with_author=not is_bare)
    first = cited_work(work, context, text, start, own_end, detached=True)
    citation = Citation((first, *others), narrative=not is_bare)
    if not (box := _label(key, context, _BOX_LABEL)):
        return citation
    gap = Text(text[key.end() : start - 1])
    rest = (gap, *_in_brackets(context, start, end)) if more else ()
    return CitationOrLabel((work.key,), citation, (*(Text("-"),) * is_bare, box, *rest))


def bracketed(state: StateInline, silent: bool) -> bool:
    text = state.src
    if text[state.pos] != "[" or not (brackets := _BRACKETS.match(text, state.pos, state.posMax)):
        return False
    start, end = brackets.span(1)
    if "@" not in brackets[1]:
        return False
    keys = [mark for mark in _IN_BRACKETS.finditer(text, start, end) if mark.lastindex]
    context = context_of(state)
    labels = [label for key in keys if (label := _label(key, context))]
    if not keys or (len(labels) == len(keys) and keys[0].span() != (start, end)):
        return False
    if not silent:
        emit(state, labels[0] if len(labels) == len(keys) else _citation(context, keys, start, end))
    state.pos = brackets.end()
    return True


def _in_brackets(context: Context, start: int, end: int) -> Inlines:
    return (Text("["), *context.read_part(start, end), Text("]"))


def _citation(context: Context, keys: list[re.Match[str]], start: int, end: int) -> Inline:
    citation = Citation(_works(context, keys[0].string, start, end)[1])
    cited = {work.key for work in citation.works}
    boxes = {k[3]: box for k in keys if k[3] in cited and (box := _label(k, context, _BOX_LABEL))}
    if not boxes:
        return citation
    is_alone = keys[0].span() == (start, end)
    otherwise = tuple(boxes.values()) if is_alone else _in_brackets(context, start, end)
    return CitationOrLabel(tuple(boxes), citation, otherwise)


def _works(
    context: Context, text: str, start: int, end: int, has_lead: bool = False
) -> tuple[int, tuple[CitedWork, ...]]:
    """Also where the text ends that belongs to a key before the brackets, if it `has_lead`.

    A work starts after a semicolon, or after a comma alone. Any other key is part of a suffix.
    """
    keys: list[re.Match[str]] = []
    starts: list[int] = []
    semicolon = None
    for mark in _IN_BRACKETS.finditer(text, start, end):
        if mark[0] == ";" and (keys or has_lead):
            semicolon = mark.end()
        elif mark.lastindex and not _label(mark, context):
            if semicolon or not keys:
                starts.append(semicolon or start)
            elif not text[keys[-1].end() : mark.start()].strip(", \n"):
                starts.append(mark.start())
            else:
                continue
            keys.append(mark)
            semicolon = None
    starts.append(end)
    works = []
    for index, key in enumerate(keys):
        prefix = context.read_part(starts[index], key.start())
        work = CitedWork(
            context.locate(key.start()), key[2] or key[3], prefix, with_author=not key[1]
        )
        works.append(cited_work(work, context, text, key.end(), starts[index + 1]))
    return starts[0], tuple(works)
