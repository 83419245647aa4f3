"""A formula read as plain text, for titles, bookmarks and search."""

import re
import threading
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from headword.formulas.tokens import Mistake

# Each function in a chain such as \log\log x is a level, although no brace shows it.
_MAX_ELEMENT_DEPTH = 100
_RAISED = dict(zip("0123456789+−=()inT⊤∘′″‴*∗†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵀᵀ°′″‴**†", strict=True))
_LOWERED = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
# The combining mark for each sign that MathML puts above a letter.
ACCENTS = {
    "˙˙˙": "\u20db",
    "˙˙˙˙": "\u20dc",
    **dict.fromkeys("ˆ^", "\u0302"),
    **dict.fromkeys("˜~", "\u0303"),
    **dict.fromkeys("¯‾", "\u0304"),
    **dict(zip("˙¨ˇ˘´`˚→", "\u0307\u0308\u030c\u0306\u0301\u0300\u030a\u20d7", strict=True)),
}
_SPACED = frozenset("=<>≤≥≠≈∼≡∈∉⊂⊆→←↦⇒⇔⟹⟺+−×±∣")
_STYLED = re.compile("[\U0001d400-\U0001d7ff]")


class _Reader(threading.local):
    """Starting a parser takes longer than reading a formula, so one takes them as a stream."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        builder = TreeBuilder()
        self._parser = XMLParser(target=builder)
        self._parser.feed("<stream>")
        self._inbox = builder.start("inbox", {})

    def element(self, mathml: str) -> Element:
        try:
            self._parser.feed(mathml)
        except ParseError:
            self._start()
            raise
        found = self._inbox[0]
        self._inbox.clear()
        return found


_READER = _Reader()


def plain_text(mathml: str) -> str:
    text = _read(_READER.element(mathml), 0)
    # Few fonts have the bold and italic alphabets, and nobody searches in them.
    text = _STYLED.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = " ".join(text.replace("\u2061(", "(").replace("\u2061", " ").split())
    return unicodedata.normalize("NFC", text.replace(": =", " :=").replace("\ufe00", ""))


def _read(node: Element, depth: int) -> str:
    tag, text = node.tag, node.text or ""
    if tag == "mo":
        if node.get("lspace") == "0" == node.get("rspace") or text == "\u2063":
            return text.strip("\u2063")
        if text in (",", ";", ":") and node.get("rspace") != "0":
            return text + " "
        return f" {text} " if text in _SPACED else text
    if tag == "mspace":
        return " " if node.get("width") else ""
    if not len(node):
        return text
    if depth > _MAX_ELEMENT_DEPTH:
        raise Mistake(0, f"the formula's structure is more than {_MAX_ELEMENT_DEPTH} levels deep")
    parts = [child.text or "" if child.tag == "mi" else _read(child, depth + 1) for child in node]
    match tag:
        case "mrow" | "math" if node.find("mfrac") is None:
            return "".join(parts)
        case "span":
            return text + _script(parts[0], "^") + (node[0].tail or "")
        case "mover" | "munder" if node.get("accent") or node.get("accentunder"):
            mark = ACCENTS.get(parts[1], parts[1])
            fits = len(parts[0]) == len(mark) == 1 and unicodedata.combining(mark)
            return parts[0] + mark if fits else parts[0]
        case "msub" | "munder":
            return parts[0] + _script(parts[1], "_")
        case "msup" | "mover":
            return parts[0] + _script(parts[1], "^")
        case "msubsup" | "munderover":
            return parts[0] + _script(parts[1], "_") + _script(parts[2], "^")
        case "mfrac" if node.get("linethickness") == "0":
            return " choose ".join(parts)
        case "mfrac":
            return "/".join(map(_grouped, parts))
        case "mmultiscripts":
            return _script(parts[3], "^") + _script(parts[2], "_") + parts[0]
        case "msqrt":
            return "√" + _grouped("".join(parts))
        case "mroot":
            return f"{_script(parts[1], '^')}√{_grouped(parts[0])}"
        case "mtable":
            return "; ".join(part.strip() for part in parts)
        case "mtr":
            return " ".join(parts)
        case "mphantom":
            return ""
    for index, child in enumerate(node[:-1]):
        if child.tag == "mfrac" and node[index + 1].tag not in ("mo", "mspace"):
            parts[index] = f"({parts[index]})"
    return "".join(parts)


def _grouped(text: str) -> str:
    text = text.strip()
    return text if len(text) == 1 or text.replace(".", "").isalnum() else f"({text})"


@lru_cache(maxsize=1024)
def _script(text: str, sign: str) -> str:
    small = _RAISED if sign == "^" else _LOWERED
    if all(letter in small for letter in text):
        return "".join(small[letter] for letter in text)
    return sign + (text if re.fullmatch(r"\([^()]*\)", text) else _grouped(text))
