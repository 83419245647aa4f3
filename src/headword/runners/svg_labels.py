"""Labels of an SVG that only browsers draw rightly: HTML, as Mermaid's, and other scripts."""

import re
import textwrap
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

_SVG = "{http://www.w3.org/2000/svg}"
_LINES = {"div", "p", "br"}
_TEXT_ONLY = {*_LINES, "foreignObject", "body", "span", "b", "strong", "i", "em", "a", "font"}
_FONT_SIZE, _LEADING, _LETTER_WIDTH = 16.0, 1.5, 0.45


def with_plain_labels(svg: bytes) -> tuple[bytes, bool]:
    """The SVG with text in place of its simple HTML labels, and whether any others are lost."""
    if b"foreignObject" not in svg:
        return svg, False
    root, lost = ElementTree.fromstring(svg), False
    sheets = " ".join(sheet.text or "" for sheet in root.iter(f"{_SVG}style"))
    size = _font_size(sheets, _FONT_SIZE)
    for parent in list(root.iter()):
        # A switch brings its own substitute.
        if _name(parent) == "switch" and any(_name(c) != "foreignObject" for c in parent):
            continue
        for index, child in enumerate(parent):
            if _name(child) == "foreignObject":
                if (label := _label(child, size)) is None:
                    lost = True
                else:
                    parent[index] = label
    return ElementTree.tostring(root), lost


def with_families(svg: bytes, families: Mapping[str, str]) -> bytes:
    """Each text in another script names a family that has it, or Typst might take a poor one."""
    root, is_changed = ElementTree.fromstring(svg), False
    for text in root.iter(f"{_SVG}text"):
        letters = re.findall(r"[\u0530-\u1cff\u2e80-\ud7ff]", "".join(text.itertext()))
        fitting = [name for name, covered in families.items() if letters and letters[0] in covered]
        if fitting and not any(name.encode() in svg for name in fitting):
            for part in text.iter():
                # A later declaration wins.
                style = part.get("style", "").strip("; ")
                part.set("style", f'{style};font-family:"{fitting[0]}"'.lstrip(";"))
            is_changed = True
    return ElementTree.tostring(root) if is_changed else svg


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _font_size(style: str, otherwise: float) -> float:
    found = re.search(r"font-size:\s*([1-9]\d*(?:\.\d+)?)px", style)
    return float(found[1]) if found else otherwise


def _text(element: Element) -> str:
    edge = "\0" * (_name(element) in _LINES)
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return f"{edge}{element.text or ''}{inner}{edge}"


def _label(foreign: Element, size: float) -> Element | None:
    """Centred lines of text, or None for what is more than that."""
    if any(_name(element) not in _TEXT_ONLY for element in foreign.iter()):
        return None
    group = Element(f"{_SVG}g", transform=foreign.get("transform", ""))
    lines = [" ".join(line.split()) for line in _text(foreign).split("\0") if line.strip()]
    if not lines:
        return group
    try:
        x, y, width, height = (
            float(foreign.get(name, "0").removesuffix("px"))
            for name in ("x", "y", "width", "height")
        )
    except ValueError:
        return None
    if not (0 < width < 1e6 and 0 < height < 1e6):
        return None
    styles = ";".join(element.get("style", "") for element in reversed([*foreign.iter()]))
    size = _font_size(styles, size)
    if round(height / size / _LEADING) > len(lines):
        letters = max(int(width / size / _LETTER_WIDTH), 1)
        lines = [
            part for line in lines for part in textwrap.wrap(line, letters, break_long_words=False)
        ]
    if any("edgeLabel" in element.get("class", "") for element in foreign.iter()):
        box = {"x": str(x), "y": str(y), "width": str(width), "height": str(height)}
        SubElement(group, f"{_SVG}rect", box, style="fill:#e8e8e8;stroke:none;opacity:1")
    colour = re.search(r"(?<![-\w])color:\s*([^;!]+)", styles)
    style = f"font-size:{size}px;text-anchor:middle;stroke:none"
    style += f";fill:{colour[1]}" if colour else ""
    leading = min(height / len(lines), size * _LEADING)
    for number, line in enumerate(lines):
        baseline = y + height / 2 + (number - (len(lines) - 1) / 2) * leading + 0.3 * size
        place = {"x": f"{x + width / 2:.2f}", "y": f"{baseline:.2f}"}
        SubElement(group, f"{_SVG}text", place, style=style).text = line
    return group
