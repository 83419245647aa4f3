"""What people type into a cell: text, lists, dates and ticks."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime

from headword.importer.formulas import FORMULA
from headword.importer.markdown import GLUE, Block, Nested, Paragraph, Piece, code

_MARKUP = re.compile(rf"(?P<code>`[^`\n]+`)|(?P<math>{FORMULA})|(?P<link>\[\[[^\[\]\n]+\]\])")
_ITEM = re.compile(r"(?:[-*•]|(\d{1,3})[.)]) +")
_DATE = re.compile(r"(\d{1,4})([-./]) ?(\d\d?)\2 ?(\d{1,4})\.?(?:[T ]\d\d?:\d\d.*)?")
_YES = re.compile(r"(?i)true|yes|y|x|1|wahr|ja|vrai|oui|verdadero|sí|vero|tosi")
_NO = re.compile(r"(?i)false|no|n|0|falsch|nein|faux|non|falso|epätosi")
_ERROR = re.compile(r"#(?:(?:NAME|NOM|NOMBRE)\?|(?:REF|VALUE|WERT|BEZUG|DIV/0|NUM|ERROR)!|N/A|NV)")

Reader = Callable[[str], Piece]


def pieces(text: str, math: Reader, link: Reader = Piece) -> list[Piece]:
    """Only code, formulas and links are markup. A star or an underscore is itself."""
    found, at = [], 0
    for match in _MARKUP.finditer(text):
        found.append(Piece(text[at : match.start()]))
        if match["code"]:
            found.append(Piece(match[0][1:-1], code(match[0][1:-1]).replace(" ", GLUE), "other"))
        else:
            found.append((math if match["math"] else link)(match[0]))
        at = match.end()
    return [*found, Piece(text[at:])]


def blocks(text: str, math: Reader, link: Reader) -> list[Block]:
    """Each line is a paragraph or an item of a list."""
    found: list[Block] = []
    text = _MARKUP.sub(lambda match: match[0].replace("\n", " "), text.replace("\t", " "))
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    for line in lines:
        # A lone line that opens with "1." or "-" is a sentence that starts with a number or sign.
        if not (item := _ITEM.match(line)) or len(lines) == 1:
            found.append(Paragraph(pieces(line, math, link)))
            continue
        mark = f"{item[1]}. " if item[1] else "- "
        if not found or not isinstance(found[-1], Nested):
            found.append(Nested([]))
        assert isinstance(found[-1], Nested)
        found[-1].items.append((mark, [Paragraph(pieces(line[item.end() :], math, link))]))
    return found


def items(text: str, commas: bool = True) -> list[str]:
    """Commas part the items only where nothing else does, and never in brackets or formulas."""
    kept = rf"{_MARKUP.pattern}|\([^()]*\)"
    for marks in ("[;|\n；]", "[,，、]")[: 1 + commas]:
        parted = re.sub(rf"{kept}|(?P<mark>{marks})", lambda m: GLUE if m["mark"] else m[0], text)
        if GLUE in parted:
            break
    return [" ".join(item.split()) for item in parted.split(GLUE) if item.strip()]


def tick(text: str) -> bool | None:
    return True if _YES.fullmatch(text) else False if _NO.fullmatch(text) else None


def is_error(text: str) -> bool:
    """What a spreadsheet shows for a cell that it took for a formula."""
    return bool(_ERROR.fullmatch(text))


def _readings(text: str) -> dict[str, date]:
    """By their form. With dots, the day comes first."""
    found = {}
    for form in ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"):
        with suppress(ValueError):
            found["named"] = datetime.strptime(re.sub(r"[-,. ]+", " ", text), form).date()
    if match := _DATE.fullmatch(text):
        first, second, third = int(match[1]), int(match[3]), int(match[4])
        orders = {"ymd": (first, second, third)} if len(match[1]) == 4 else {}
        if len(match[4]) == 4:
            orders[f"d{match[2]}m"] = (third, second, first)
            orders |= {} if match[2] == "." else {f"m{match[2]}d": (third, first, second)}
        for order, parts in orders.items():
            with suppress(ValueError):
                found[order] = date(*parts)
    return found


def dates(column: Iterable[str]) -> dict[str, date]:
    """Those that are certain. One 25/03/2026 tells how to read 01/03/2026 in the same column."""
    readings = {text: _readings(text) for text in column}
    shown = {order for found in readings.values() if len(found) == 1 for order in found}
    certain = {}
    for text, found in readings.items():
        days = set(found.values())
        days = days if len(days) == 1 else {day for order, day in found.items() if order in shown}
        if len(days) == 1:
            certain[text] = days.pop()
    return certain
