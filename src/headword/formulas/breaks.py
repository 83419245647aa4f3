"""Where a long formula may break. A browser breaks none, but it wraps a run of <mrow>s."""

import re
from collections.abc import Iterator, Sequence

from headword.formulas import vocabulary as known

# With more characters than this, a formula may not fit the line of a phone.
_LONG = 20
# With fewer, the commas are more likely those of f(x, y) than of a list.
_LIST_COMMAS = 4
# A line of a display that ended with "= 1" would seem to be complete.
_SHORTEST = 4
_RELATIONS = frozenset((*"=≤≥≈≠≡≔∼≃≅∝⊆⊂⇒⇔⟹⟺", "&lt;", "&gt;"))
_SIGNS = frozenset("+−±×⋅·∪∩∧∨")
_INLINE = _RELATIONS | _SIGNS | set("∈→↦")
_OPENING, _CLOSING = frozenset("([{⟨"), frozenset(")]}⟩")
_ANY_TAG = re.compile(r"<[^>]*>")
_TAG = re.compile(r"<mo\b([^>]*)>([^<]*)</mo>|<(/?)[^>]*?(/?)>")
_WIDE_SPACE = re.compile(r'<mspace width="[1-9]')
_GROUPS = {"{": 1, "\\begin": 1, "\\left": 1, "}": -1, "\\end": -1, "\\right": -1}


def is_long(markup: str, more: int = 0) -> bool:
    """`more` counts the characters that are yet to be filled in."""
    # Most formulas end here: without words, the tags take nine characters for each symbol.
    if len(markup) < 8 * _LONG and not more and "<mtext" not in markup:
        return False
    return len(_ANY_TAG.sub("", markup)) + markup.count("<mo>") + more > _LONG


def with_list_breaks(tokens: Sequence[str]) -> Sequence[str]:
    """Lets a list break at its commas. TeX breaks nothing within \\left and \\right."""
    if tokens.count(",") < _LIST_COMMAS:
        return tokens
    is_low = known.TALL.isdisjoint(tokens) and "\\middle" not in tokens
    result, depth, commas = list(_unfenced(tokens) if is_low else tokens), 0, []
    for at, token in enumerate(result):
        depth += _GROUPS.get(token, 0)
        if token == "," and not depth and not {"^", "_"} & set(result[max(at - 1, 0) : at + 2]):
            commas.append(at)
    if len(commas) < _LIST_COMMAS:
        return tokens
    for at in reversed(commas):
        result.insert(at + 1, "\\allowbreak")
    return result


def _unfenced(tokens: Sequence[str]) -> Iterator[str]:
    fence = False
    for token in tokens:
        if token in ("\\left", "\\right") or (fence and token == " "):
            fence = True
        elif fence:
            fence = False
            yield from () if token == "." else (known.ANGLES.get(token, token),)
        else:
            yield token


def inline_stretches(markup: str, marks: str) -> str:
    """As in TeX, a line ends with its operator. `marks` part the items of a list."""
    operators = [(tag, sign) for tag, sign, _ in _outer_signs(markup)]
    is_list = sum(sign in marks for _, sign in operators) >= _LIST_COMMAS
    ends = [tag.end() for tag, sign in operators if sign in _INLINE or (is_list and sign in marks)]
    return _rows(_cut(markup, ends, 1))


def display_stretches(markup: str, marks: str) -> str:
    """A line starts with a relation; what is still long breaks at its signs and commas too."""
    places = [
        tag.end() if sign == " " else tag.start()
        for tag, sign, brackets in _outer_signs(markup)
        if sign == " " or (sign in _RELATIONS and brackets <= 0)
    ]
    stretches = []
    for stretch in _cut(markup, places, _SHORTEST):
        signs = list(_outer_signs(stretch)) if is_long(stretch) else []
        is_list = sum(sign in marks for _, sign, _ in signs) >= _LIST_COMMAS
        places = [
            tag.end() if sign in marks else tag.start()
            for tag, sign, brackets in signs
            if (sign in _SIGNS and brackets <= 0) or (is_list and sign in marks)
        ]
        stretches += _cut(stretch, places, _SHORTEST)
    # At the start of a row, a browser would take + for the sign of a number.
    return _rows([re.sub("^<mo>", '<mo form="infix">', stretch) for stretch in stretches])


def _outer_signs(markup: str) -> Iterator[tuple[re.Match[str], str, int]]:
    """Each spaced operator or wide space outside all elements, and the brackets open there."""
    depth = brackets = 0
    for tag in _TAG.finditer(markup):
        attributes, sign, closes, empty = tag.groups()
        if sign is None:
            depth += -1 if closes else not empty
            if not depth and _WIDE_SPACE.match(tag[0]):
                yield tag, " ", brackets
        elif "minsize" in attributes or 'stretchy="false"' in attributes:
            # At any depth, for a closing bracket may be the base of a power.
            brackets += (sign in _OPENING) - (sign in _CLOSING)
        if sign and not depth and 'space="0"' not in attributes:
            yield tag, sign, brackets


def _cut(markup: str, places: Sequence[int], shortest: int) -> list[str]:
    stretches, start = [], 0
    for place in places:
        if len(_ANY_TAG.sub("", markup[start:place])) >= shortest and place < len(markup):
            stretches.append(markup[start:place])
            start = place
    return [*stretches, markup[start:]]


def _rows(stretches: Sequence[str]) -> str:
    # A row of text and one operator counts as that operator, and so loses its spacing.
    return "".join(f"<mrow>{s}{'<mi></mi>' * ('<mtext' in s)}</mrow>" for s in stretches)
