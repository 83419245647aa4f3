"""Left-to-right text on a right-to-left page."""

from html import escape

from headword.model.direction import runs_left_to_right
from headword.writers.bidi import stretches

LEFT_TO_RIGHT = ' dir="ltr"'


def isolated(text: str) -> str:
    """As HTML in which −3.5, 20%, a date and C++ each keep their order."""
    parts = ((escape(part, quote=False), turned) for part, turned in stretches(text))
    return "".join(
        f"<span{LEFT_TO_RIGHT}>{part}</span>" if turned else part for part, turned in parts
    )


def embedded(phrase: str, filled: str) -> str:
    """An English phrase that stands in for a missing one keeps its gaps and stops in place.

    It may end up in an attribute, so characters do this and no element.
    """
    is_at_risk = not all(letter.isalpha() or letter.isspace() for letter in phrase)
    return f"\u2066{filled}\u2069" if is_at_risk and runs_left_to_right(phrase) else filled
