"""Rules for fonts, breaks, links, notes, code, lists and other plain structure."""

import re
import textwrap
from itertools import count
from urllib.parse import quote

from headword.importer.latex import symbols
from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.terms import capitalized
from headword.importer.latex.tokens import Stream, Token, made, name_of, source, split
from headword.importer.markdown import (
    GLUE,
    Block,
    Lines,
    Nested,
    Piece,
    fenced,
    one_line,
    plain,
)

_FONTS = {
    "emphasis": (("emph", "textit", "textsl"), ("em", "it", "itshape", "sl", "slshape")),
    "strong": (("textbf",), ("bf", "bfseries")),
    "code": (("texttt", "path"), ("tt", "ttfamily")),
}
_SECTIONS = {"chapter": 2, "section": 2, "subsection": 2, "subsubsection": 3, "paragraph": 3}
_VERBATIM = re.compile(
    r"\\begin\{(.*?)\}(?:\[((?s:.*?))\])?(?:\{(\w+)\})?((?s:.*?))(?:\\end\{\1\})?\Z"
)
_SCRIPTS = {
    r"\textsuperscript": ("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "^"),
    r"\textsubscript": ("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋", "_"),
}


def _font(style: str, takes_argument: bool) -> Rule:
    def rule(prose: Prose, at: Token, stream: Stream) -> None:
        toggles = at.text in (r"\emph", r"\em")
        styles = prose.styles ^ {style} if toggles else prose.styles | {style}
        if takes_argument:
            with prose.styled(styles):
                prose.read(stream.argument())
        else:
            prose.styles = styles

    return rule


def _upright(prose: Prose, at: Token, stream: Stream) -> None:
    prose.styles = frozenset()


def _line_break(prose: Prose, at: Token, stream: Stream) -> None:
    """A description cannot hold \\par, so authors end their paragraphs with a line break."""
    stream.take("*")
    if stream.peek() == "[":
        stream.optional()
    if re.search(r"[.!?。][)\"”’]*\s*\Z", prose.tail()) and "code" not in prose.styles:
        prose.end_paragraph()
    else:
        prose.add(Piece(" ", "\\\n", "break"))


def _space(prose: Prose, at: Token, stream: Stream) -> None:
    given = stream.arguments({r"\hspace": "sm", r"\linebreak": "o"}.get(at.text, ""))
    if at.text == r"\xspace":
        prose.write("" if stream.peek()[:1] in tuple(",.'/?;:!~-)}") else " ")
    elif not prose.tail().endswith("-") and not name_of(given[-1]).startswith("-"):
        prose.write(" ")


def _paragraph(prose: Prose, at: Token, stream: Stream) -> None:
    prose.end_paragraph()


def _stray_end(prose: Prose, at: Token, stream: Stream) -> None:
    latex = rf"\end{{{stream.name()}}}"
    prose.warn(at, rf"{latex} has no \begin", "it is kept as code")
    prose.keep(latex)


def _quoted(prose: Prose, at: Token, stream: Stream) -> None:
    opening, closing = symbols.QUOTES.get(prose.rules.language, ("“", "”"))
    prose.write(opening)
    prose.read(stream.arguments("sm")[1])
    prose.write(closing)


def _double_quote(prose: Prose, at: Token, stream: Stream) -> None:
    """In German, babel makes it the start of a shorthand."""
    if prose.rules.language == "de" and stream.peek()[:1] in symbols.GERMAN_SHORTHANDS:
        letters = source(stream.argument())
        prose.write(symbols.GERMAN_SHORTHANDS[letters[0]] + letters[1:])
    else:
        prose.write('"')


def _inverted(prose: Prose, at: Token, stream: Stream) -> None:
    inverted = stream.peek() == "`" and stream.take("`")
    prose.write({"?": "¿", "!": "¡"}[at.text] if inverted else at.text)


def _script(prose: Prose, at: Token, stream: Stream) -> None:
    digits, small, sign = _SCRIPTS[at.text]
    argument = stream.argument()
    if set(text := name_of(argument)) <= set(digits):
        prose.write(text.translate(str.maketrans(digits, small)))
    else:
        stream.push(made(rf"\({{}}{sign}{{\text{{{text}}}}}\)", at))


def _upper(prose: Prose, at: Token, stream: Stream) -> None:
    prose.read(capitalized(stream.argument(), "all"))


def _first_of_two(prose: Prose, at: Token, stream: Stream) -> None:
    prose.read(stream.arguments("mm")[0])


def _footnote(prose: Prose, at: Token, stream: Stream) -> None:
    notes = prose.entry.notes
    notes.append([])
    number = len(notes)
    with prose.styled(frozenset()):
        notes[number - 1] = prose.nested(stream.arguments("om")[1])
    prose.take_back(r"\s+")
    prose.add(Piece("", f"[^{number}]", "citation"))


def _address(prose: Prose, at: Token, stream: Stream) -> None:
    command, _, address = at.text.partition("{")
    address = re.sub(r"\\(?=[#%&_~$])", "", address[:-1] if address else stream.name())
    target = quote(address, safe="%/:?#@!$&'*+,;=~")
    is_web = bool(re.match(r"(?i)https?://|mailto:", address))
    if command == r"\href":
        words = prose.inline(stream.argument(), links=False)
        if is_web and prose.links:
            shown = one_line(words).replace(" ", GLUE)
            if shown.startswith("["):  # two brackets would open a term link
                shown = "&#91;" + shown[1:].replace("]", "&#93;", 1)
            prose.add(Piece(plain(words), f"[{shown}]({target})", "other"))
            return
        prose.add(*words, Piece(" "))
    if is_web and prose.links and command != r"\nolinkurl":
        prose.add(Piece(address, f"<{target}>", "other"))
    else:
        prose.keep(address)


def _verbatim(prose: Prose, at: Token, stream: Stream) -> None:
    if at.text.startswith((r"\url", r"\href", r"\nolinkurl")):
        _address(prose, at, stream)
    elif not (block := _VERBATIM.match(at.text)):
        prose.keep(re.sub(r"\\(?:verb\*?|lstinline(?:\[.*?\])?)", "", at.text, count=1)[1:-1])
    elif block[1] != "comment":
        option = re.search(r"language=\{?(\w+)", block[2] or "")
        language = option[1] if option else block[3] or ""
        prose.add_block(fenced(textwrap.dedent(block[4]).strip("\n").rstrip(), language.lower()))


def _heading(prose: Prose, at: Token, stream: Stream) -> None:
    start = len(prose.loose)
    title = one_line(prose.inline(stream.arguments("som")[2]))
    if stream.comes(r"\label"):
        stream.skip_spaces()
        prose.read([next(iter(stream)), *made(f"{{{stream.name()}}}", at)])
    name = prose.entry.label(prose.loose[start:], "sec")
    del prose.loose[start:]
    marks = "#" * _SECTIONS[at.text[1:]]
    prose.add_block(Lines(f"{marks} {title}" + (f" {{#{name}}}" if name else "")))


def _list(prose: Prose, at: Token, body: Stream) -> None:
    given = name_of(body.optional())
    first, *items = split(body.rest(), r"\item")
    prose.read(first)
    start = re.search(r"start=(\d{1,6})", given)
    numbers = count(int(start[1]) if start else 1)
    converted: list[tuple[str, list[Block]]] = []
    for item in map(Stream, items):
        child = prose.child()
        if (label := item.optional()) is not None:
            with child.styled(child.styles | ({"strong"} if "desc" in at.text else set())):
                child.read(label)
            child.write(" ")
        child.read(item.rest())
        number = str(next(numbers)) if "enum" in at.text else ""
        prose.entry.label(child.loose, number=number)
        converted.append((f"{number}. " if number else "- ", child.finish()))
    prose.add_block(Nested(converted))


def _quotation(prose: Prose, at: Token, body: Stream) -> None:
    prose.add_block(Nested([("> ", prose.nested(body.rest()))]))


def _set_apart(prose: Prose, at: Token, body: Stream) -> None:
    body.arguments("m" if at.text in ("multicols", "spacing", "adjustbox") else "")
    prose.end_paragraph()
    prose.read(body.rest())
    prose.end_paragraph()


def _transparent(prose: Prose, at: Token, body: Stream) -> None:
    body.arguments("m" if at.text.startswith("otherlanguage") else "")
    prose.read(body.rest())


COMMANDS: dict[str, Rule] = {
    **{
        rf"\{name}": _font(style, takes_argument=names is kinds[0])
        for style, kinds in _FONTS.items()
        for names in kinds
        for name in names
    },
    **dict.fromkeys((r"\rm", r"\normalfont", r"\upshape", r"\mdseries"), _upright),
    **dict.fromkeys((r"\\", r"\newline"), _line_break),
    **dict.fromkeys((r"\hspace", r"\linebreak", r"\xspace"), _space),
    **dict.fromkeys((r"\par", r"\glspar"), _paragraph),
    **dict.fromkeys((r"\url", r"\href"), _address),
    **dict.fromkeys((r"\footnote", r"\footnotetext"), _footnote),
    **dict.fromkeys((r"\MakeUppercase", r"\uppercase"), _upper),
    **dict.fromkeys(_SCRIPTS, _script),
    **dict.fromkeys("?!", _inverted),
    **{rf"\{name}": _heading for name in _SECTIONS},
    r"\end": _stray_end,
    r"\enquote": _quoted,
    r"\texorpdfstring": _first_of_two,
    '"': _double_quote,
    "verbatim": _verbatim,
}
ENVIRONMENTS: dict[str, Rule] = {
    **dict.fromkeys(("itemize", "enumerate", "description"), _list),
    **dict.fromkeys(("compactitem", "compactenum", "compactdesc"), _list),
    **dict.fromkeys(("quote", "quotation", "verse", "displayquote"), _quotation),
    **dict.fromkeys(("center", "flushleft", "flushright", "multicols", "spacing"), _set_apart),
    **dict.fromkeys(("adjustbox", "sloppypar", "samepage"), _set_apart),
    **dict.fromkeys(("subequations", "otherlanguage", "small", "footnotesize"), _transparent),
}
