"""Plain text, such as a demo's value, made safe to stand in a formula."""

import html
import re

from headword.formulas.characters import spelling
from headword.model.numbers import ENGLISH, NumberSymbols

_NUMBER = re.compile(r"([-+]?(?:[0-9][0-9,]*\.?[0-9]*|\.[0-9]+))(?:[eE]([-+]?)0*([0-9]+))?(%?)")
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "{}$&#%_"},
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "`": "\\textasciigrave{}",
    "\xa0": "~",
    "°": "\\textdegree{}",
}
_MARK = re.compile(r"[^-+.0-9]")
_LIGATURE = re.compile(r"([-<>,'])(?=\1)")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def latex_character(character: str) -> str:
    """One character of text. Letters stay as they are, and symbols become mathematics."""
    if character in _ESCAPES or character.isascii():
        return _ESCAPES.get(character, character)
    is_word = character.isalpha() and character < "\u2100"
    if is_word or character in "–…½¼¾" or (command := spelling(character)) is None:
        return character
    return f"\\ensuremath{{{command}}}"


def latex_text(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", "".join(map(latex_character, _CONTROL.sub(" ", text))))


def mathml_text(text: str) -> str:
    # A browser drops ordinary spaces at the ends of an element.
    return html.escape(_CONTROL.sub(" ", text), quote=False).replace(" ", "\xa0")


def is_signed(text: str) -> bool:
    return text.lstrip().startswith(("-", "−", "+"))


def has_exponent(text: str) -> bool:
    return "e" in text.lower()


def latex_mark(mark: str) -> str:
    """A mark within a number, with no space after it."""
    return "\\," if mark.isspace() else "\\text{’}" if mark == "’" else f"{{{mark}}}"


def number(text: str, symbols: NumberSymbols = ENGLISH) -> tuple[str, str] | None:
    """A number as LaTeX and as the content of an <mn>, or None if `text` is no number."""
    text = text.strip().replace("−", "-")
    if text.lstrip("+-").lower() in ("inf", "∞"):
        sign = text[0] if text[0] in "+-" else ""
        return f"{sign}\\infty", f"{sign}∞".replace("-", "−")
    if not (match := _NUMBER.fullmatch(text)):
        return None
    digits, sign, exponent, percent = match.groups()
    digits, percent = symbols.write(digits), percent and symbols.percent
    latex, markup = _MARK.sub(lambda found: latex_mark(found[0]), digits), digits + percent
    if exponent:
        exponent = sign.strip("+") + exponent
        latex += f"\\times10^{{{exponent}}}"
        # Each child of an <mn> would be a line of its own.
        markup = f"<span>{digits}×10<sup>{exponent}</sup>{percent}</span>"
    return latex + percent.replace("%", "\\%").replace("\xa0", "\\,"), markup.replace("-", "−")
