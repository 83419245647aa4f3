"""A formula read as plain text, for titles, bookmarks and search."""

import re
import unicodedata
from xml.etree.ElementTree import Element, fromstring

_RAISED = dict(zip("0123456789+−=()inT⊤∘′″‴*∗†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵀᵀ°′″‴**†", strict=True))
_LOWERED = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
# The combining mark for each sign that MathML puts above a letter.
ACCENTS = dict(zip("ˆ^˜~¯‾˙¨ˇ˘´`˚→̲", "̂̂̃̃̄̄̇̈̌̆́̀̊⃗̄", strict=True))
_SPACED = frozenset("=<>≤≥≠≈∼≡∈∉⊂⊆→←↦⇒⇔⟹⟺+−×±")
_STYLED = re.compile("[\U0001d400-\U0001d7ff]")


def plain_text(mathml: str) -> str:
    text = _read(fromstring(mathml))
    # Few fonts have the bold and italic alphabets, and nobody searches in them.
    text = _STYLED.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = " ".join(text.replace("\u2061(", "(").replace("\u2061", " ").split())
    return unicodedata.normalize("NFC", text.replace(": =", " :="))


def _read(node: Element) -> str:
    tag, text = node.tag, node.text or ""
    if tag == "mo":
        if node.get("lspace") == "0" == node.get("rspace") or text == "\u2063":
            return text.strip("\u2063")
        return f" {text} " if text in _SPACED else ", " if text == "," else text
    if tag == "mspace":
        return " " if node.get("width") else ""
    if not len(node):
        return text
    parts = [_read(child) for child in node]
    match tag:
        case "mn" | "mtext":
            powers = zip(parts, node, strict=True)
            return text + "".join(_script(p, "^") + (sup.tail or "") for p, sup in powers)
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
        case "mfrac" if node.get("linethickness"):
            return " choose ".join(parts)
        case "mfrac":
            return "/".join(map(_grouped, parts))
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
    return "".join(parts)


def _grouped(text: str) -> str:
    text = text.strip()
    return text if len(text) == 1 or text.replace(".", "").isalnum() else f"({text})"


def _script(text: str, sign: str) -> str:
    small = _RAISED if sign == "^" else _LOWERED
    if all(letter in small for letter in text):
        return "".join(small[letter] for letter in text)
    return sign + (text if re.fullmatch(r"\([^()]*\)", text) else _grouped(text))
