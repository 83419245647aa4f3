"""Typed decimals, and lists of them, in a language whose decimal mark is a comma."""

import re
from collections.abc import Iterator, Sequence

from headword.formulas.cursor import FILLED, PAD, WORD_END, Piece
from headword.formulas.slots import latex_mark
from headword.formulas.symbols import GLUE
from headword.model.formula import Slot
from headword.model.numbers import NumberSymbols

# A row is searched as a string with one character for each piece, and x for any but these.
_SHAPES = {
    ".": ".",
    **dict.fromkeys((",", "\\text{, }"), ","),
    "{,}": "c",
    **dict.fromkeys(("+", "-", "\\pm"), "-"),
    **dict.fromkeys(("(", "[", "\\{", "\\langle"), "("),
    **dict.fromkeys((")", "]", "\\}", "\\rangle"), ")"),
    **dict.fromkeys(
        ("", "\\allowbreak", *(piece[0].strip(PAD + WORD_END) for piece in GLUE.values())), " "
    ),
}
_SLOT = re.compile(rf"[{{(]*{FILLED}(\d+){FILLED}")
_NUMBER = re.compile(r"0+(?:[.c]0+)+|(?<![x).0])\.0+")
# A comma before a decimal, between one and a number, or after one in brackets.
_UNCLEAR_COMMA = re.compile(r",(?=[ -]*d)|d[ x]*,(?=[ -]*0|[^(]*\))")
_DIGITS = re.compile(r"<m[ni]\b[^>]*>[^<.]*\.[^<]*")

_NO_NUMBERS = re.compile(
    r"\\(?:text\w*|mbox|label|tag|(?:eq)?ref|val|num\w*|qty\w*|SI\w*|ang|\w*color\w*)"
    r"\*?(?:\[[^]]*\])?(?:\{[^{}]*\})+"
)
_THOUSAND = re.compile(r"(?<![\d.,}])([1-9]\d{0,2})(?:\.|\{,\})(\d\d0)(?!\d|[.,]\d|\{,\})")
_BARE_COMMA = re.compile(
    r"([(\[,]|\\\{|\\langle|[_^]\{)?[ -]*(?<![\d_^.,}])(\d+),(\d+)(?![\d.]) *"
    r"(?:\\right|\\[Bb]igg?r?)?([])},]|\\\}|\\rangle)?"
)


def localise(
    latex: list[str], web: list[str], slots: Sequence[Slot], symbols: NumberSymbols
) -> None:
    """Rewrites a row's pieces in place. The web's decimal points wait for `with_marks`."""
    shape = [_shape(piece, slots) for piece in latex]
    for number in _NUMBER.finditer("".join(shape)):
        places = [at for at in range(*number.span()) if shape[at] != "0"]
        marks = "".join(shape[at] for at in places)
        # The last mark parts the decimals unless it comes twice, as in 1.000.000 or 1.2.3.
        has_decimals = marks.count(marks[-1]) == 1
        for at in places:
            if has_decimals and at == places[-1]:
                zero = "0" * (at == number.start())
                latex[at], web[at] = zero + latex_mark(symbols.decimal), zero + "."
            else:
                latex[at], web[at] = _group_mark(shape[at], symbols)
        shape[number.start() : number.end()] = ("d" if has_decimals else "0") * len(number[0])
    row = "".join(shape).replace("n", "0")
    unclear = {found.end() - 1 for found in _UNCLEAR_COMMA.finditer(row)}
    for commas in _lists(row):
        if not unclear.isdisjoint(commas):
            for at in commas:
                latex[at], web[at] = f";{PAD}", ";"


def with_marks(mathml: str, symbols: NumberSymbols) -> str:
    """math-core keeps a number in one element only if it has a point."""
    return _DIGITS.sub(lambda found: _marked(found[0], symbols), mathml)


def doubts(source: str) -> Iterator[tuple[int, str, str]]:
    """The offset, a message and a hint for each number that could be read in two ways."""
    text = _NO_NUMBERS.sub(lambda found: "x" * len(found[0]), source)
    for found in _THOUSAND.finditer(text):
        whole, rest = found.groups()
        hint = f"write \\num{{{whole}.{rest}}} for the decimal, or {whole}\\,{rest} for thousands"
        yield found.start(), f"{found[0]} is printed as {whole},{rest}, which is a decimal", hint
    for found in _BARE_COMMA.finditer(text):
        before, first, second, after = found.groups("")
        if not (before and after) and "," not in (before, after):
            hint = f"write {first}{{,}}{second} for a decimal, or put a space after the comma"
            yield found.start(2), f"{first},{second} is printed as a list of two numbers", hint


def _marked(element: str, symbols: NumberSymbols) -> str:
    tag, _, text = element.partition(">")
    return f"{tag}>" + re.sub(r"(?<=\d)\.(?=\d)", symbols.decimal, text)


def _group_mark(typed: str, symbols: NumberSymbols) -> Piece:
    mark = "." if typed == "." else symbols.group
    return (latex_mark(mark),) * 2


def _shape(piece: str, slots: Sequence[Slot]) -> str:
    """0 is a digit. A value is d if it has decimals, and else n."""
    if piece[:1].isdigit():
        return "0"
    if (found := _SLOT.match(piece)) and (slot := slots[int(found[1])]).numeric:
        return "d" if "." in slot.text else "n"
    bare = re.sub(rf"^\\[Bb]igg?[lr]?{WORD_END}?|[_^].*", "", piece.strip(PAD), flags=re.S)
    return _SHAPES.get(bare.strip(WORD_END), "x")


def _lists(row: str) -> Iterator[list[int]]:
    """The commas within each pair of brackets, and the others. One at the end is punctuation."""
    levels: list[list[int]] = [[]]
    for at, sign in enumerate(row.rstrip(", ")):
        if sign == "(":
            levels.append([])
        elif sign == ")" and levels[1:]:
            yield levels.pop()
        elif sign == ",":
            levels[-1].append(at)
    yield from levels
