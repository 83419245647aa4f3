"""What print has to know about the way a language is written."""

from functools import cache

from msgspec import Struct

from headword.model.direction import direction
from headword.model.east_asian import FULL_WIDTH_PUNCTUATION, UNSPACED_LETTERS
from headword.model.languages import is_english, lineage, primary

# For a regular expression: Thai, Lao, Tibetan, Burmese and Khmer have no spaces either.
UNSPACED = rf"{UNSPACED_LETTERS}{FULL_WIDTH_PUNCTUATION}\u0e00-\u109f\u1780-\u17ff"

# What TeX's language.dat calls a language's patterns, and the fewest letters before and after a
# hyphen. Only languages whose letters pdflatex has are listed.
_PATTERNS = """
af:afrikaans:1:2 ca:catalan:2:2 cs:czech:2:3 cy:welsh:2:3 da:danish:2:2 de:ngerman:2:2
de-1901:german:2:2 eo:esperanto:2:2 es:spanish:2:2 et:estonian:2:3 eu:basque:2:2 fi:finnish:2:2
fr:french:2:3 ga:irish:2:3 gl:galician:2:2 hr:croatian:2:2 hu:hungarian:2:2 id:indonesian:2:2
is:icelandic:2:2 it:italian:2:2 la:latin:2:2 nb:bokmal:2:2 nl:dutch:2:2 nn:nynorsk:2:2
no:bokmal:2:2 pl:polish:2:2 pt:portuguese:2:3 ro:romanian:2:2 sk:slovak:2:3 sl:slovenian:2:2
sv:swedish:2:2 tr:turkish:2:2
"""


def tex_patterns(tag: str) -> tuple[str, ...]:
    """Their name and the two numbers, or nothing. Every TeX starts with those for English."""
    known = {row[0]: tuple(row[1:]) for row in (item.split(":") for item in _PATTERNS.split())}
    return next((known[wider] for wider in reversed(lineage(tag)) if wider in known), ())


def _region(tag: str) -> str:
    """The "AT" of "de-AT". Traditional Chinese counts as Taiwan's, for its punctuation."""
    subtags = tag.upper().split("-")[1:]
    named = (subtag for subtag in subtags if len(subtag) == 2 and subtag.isalpha())
    return next(named, "TW" if "HANT" in subtags else "")


@cache
def specimen(tag: str) -> str:
    """The letters of the language's name for itself, if CLDR knows it and it is not English."""
    if is_english(tag):
        return ""
    import babel  # English is spared it

    scripts = (f"{primary(tag)}_{subtag.title()}" for subtag in tag.split("-")[1:2])
    known = next(filter(babel.localedata.exists, (*scripts, primary(tag))), None)
    name = known and babel.Locale.parse(known).get_language_name()
    return "".join(filter(str.isalpha, name or ""))


class Writing(Struct, frozen=True):
    """A `tall` script fills more of the line than Latin does, and has no italics.

    In a `square` one, dashes and the like are as wide as the characters around them.
    """

    direction: str
    region: str
    tall: bool
    square: bool


@cache
def writing_of(tag: str) -> Writing:
    # From Arabic to Burmese, then Khmer, then the scripts of East Asia.
    ranges = ((0x600, 0x10A0), (0x1780, 0x1800), (0x2E80, 0xD800))
    tall = any(low <= ord(letter) < high for letter in specimen(tag) for low, high in ranges)
    return Writing(direction(tag), _region(tag), tall, primary(tag) in ("ja", "zh", "yue"))
