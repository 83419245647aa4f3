"""How a language writes numbers. The digits are always the Western ones."""

import re
from functools import cache

from msgspec import Struct

_MARKS = re.compile(r"(?<=[0-9]),(?=[0-9])|\.(?=[0-9])|(?<=[0-9⁰¹²³⁴⁵⁶⁷⁸⁹])%")


class NumberSymbols(Struct, frozen=True):
    """`percent` is the sign with the space, if any, that comes before it."""

    decimal: str = "."
    group: str = ","
    percent: str = "%"

    def write(self, number: str) -> str:
        """A number as Python formats it, such as 1,234.5%, in these symbols."""
        if self == ENGLISH:
            return number
        marks = {".": self.decimal, ",": self.group, "%": self.percent}
        return _MARKS.sub(lambda found: marks[found[0]], number)

    @property
    def list_mark(self) -> str:
        """What parts the numbers of a list."""
        return ";" if self.decimal == "," else ","


ENGLISH = NumberSymbols()


@cache
def number_symbols(language: str) -> NumberSymbols:
    """From the Unicode CLDR. A region that it lacks is dropped; an unknown language is English."""
    if language.partition("-")[0] in ("en", ""):
        return ENGLISH
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return number_symbols(language.rpartition("-")[0])
    symbols = locale.number_symbols["latn"]
    is_spaced = re.search(r"\s%", locale.percent_formats[None].pattern)
    # Every font has the no-break space, and few have the narrow one.
    group = "\xa0" if symbols["group"].isspace() else symbols["group"].replace("'", "’")
    return NumberSymbols(symbols["decimal"], group, "\xa0%" if is_spaced else "%")
