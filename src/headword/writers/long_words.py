"""Text without a space that is too long to be left in one piece in print."""

import re

from headword.model.writing import UNSPACED

# A script without spaces has rules of its own for where a line may end, and Typst knows them.
LONG_RUN = re.compile(rf"(?<![^\s{UNSPACED}])[^\s{UNSPACED}]{{25,}}")
LONG_WORD = re.compile(r"[^\W\d_]{16,}")

# Few builds need these, so they are compiled on first use.
_WORDING = r"\W{0,3}[^\W\d_]+(?:[-–—'’][^\W\d_]+)*\W{0,4}"
_UNSPEAKABLE = r"(?i)[b-df-hj-np-tv-xz]{8}|[aeiouy]{6}"


def is_wording(run: str) -> bool:
    """Whether it may be hyphenated. In an address or a number, a hyphen would mislead."""
    return bool(re.fullmatch(_WORDING, run))


def has_syllables(word: str) -> bool:
    return not re.search(_UNSPEAKABLE, word)
