"""Forms of a name that do not depend on the locale."""

import re
import unicodedata

# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def fold(text: str) -> str:
    """`text` without case and accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sort_order(text: str) -> str:
    """Word by word, blind to case, accents and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", fold(text))) or text


def slug_in_any_script(text: str) -> str:
    """Lower-case letters with their marks, digits and hyphens."""
    letters = unicodedata.normalize("NFKC", text).lower()
    return "-".join(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


def slug(text: str) -> str:
    """Lower-case ASCII letters, digits and hyphens; empty if `text` has none of the first two."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(text)))
