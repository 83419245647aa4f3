"""The web's formulas and their style sheet, in the older dialects that EPUB allows."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from headword.model.formula import Formula, join_parts
from headword.model.raised import raised

_POWER = re.compile(r"<span>([^<]*)<sup>([^<]*)</sup>([^<]*)</span>")
_INHERITED = ("displaystyle", "scriptlevel", "mathsize")
_TOKENS = ("mi", "mn", "mo", "mtext", "mspace")
_CHOICE = re.compile(r":is\(([^()]*)\)")


def mathml3(formula: Formula) -> str:
    markup = _POWER.sub(lambda p: p[1] + raised(p[2]) + p[3], join_parts(formula.mathml))
    root = ElementTree.fromstring(markup)
    for element in [*root.iter()][1:]:
        if element.get("linethickness", "").endswith("rem"):
            element.attrib["linethickness"] = element.attrib["linethickness"].replace("rem", "em")
        own = {"mstyle": _INHERITED, "mtable": ("displaystyle",)}.get(element.tag, ())
        own = ("mathsize",) if element.tag in _TOKENS else own
        if moved := [name for name in _INHERITED if name in element.attrib and name not in own]:
            _move_to_mstyle(element, {name: element.attrib.pop(name) for name in moved})
    root.attrib |= {"xmlns": "http://www.w3.org/1998/Math/MathML", "alttext": formula.text}
    return ElementTree.tostring(root, "unicode")


def _move_to_mstyle(element: ElementTree.Element, attributes: dict[str, str]) -> None:
    """A row becomes one, a cell gets one within it, and all else gets one around it."""
    if element.tag == "mrow":
        element.tag, element.attrib = "mstyle", element.attrib | attributes
        return
    is_cell = element.tag == "mtd"
    inner = ElementTree.Element(
        *(("mstyle", attributes) if is_cell else (element.tag, element.attrib))
    )
    inner.text, element.text = element.text, None
    inner[:], element[:] = list(element), [inner]
    if not is_cell:
        element.tag, element.attrib = "mstyle", attributes


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """What stands before each outermost pair of braces, and what within."""
    depth = start = opening = 0
    for brace in re.finditer("[{}]", sheet):
        opening = brace.start() if depth == 0 else opening
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            yield sheet[start:opening].strip(), sheet[opening + 1 : brace.start()]
            start = brace.end()


def _spelled_out(selector: str) -> list[str]:
    if not (choice := _CHOICE.search(selector)):
        return [selector]
    before, after = selector[: choice.start()], selector[choice.end() :]
    return [s for one in choice[1].split(",") for s in _spelled_out(before + one.strip() + after)]


def plain_css(sheet: str) -> str:
    """Without the rules that need more than CSS 3's selectors, which only refine line breaks."""
    lines = []
    for head, body in _rules(re.sub(r"(?s)/\*.*?\*/", "", sheet)):
        if head.startswith("@"):
            lines.append(f"{head} {{\n{plain_css(body) if '{' in body else body}}}\n")
        elif "{" not in body and not re.search(r":has|:where|:not\([^)]*,", head):
            selectors = re.split(r",\s*(?![^()]*\))", head)
            lines.append(
                f"{', '.join(s for one in selectors for s in _spelled_out(one))} {{{body}}}\n"
            )
    return "".join(lines)
