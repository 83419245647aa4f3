"""What every format says about a work, as text on one line."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from urllib.parse import quote

from msgspec.structs import replace

from headword.model.bibliography import Citable
from headword.model.config import Person
from headword.model.spelling import slug

_MONTHS = "January February March April May June July August September October November December"
_MONTHS_MLA = "Jan. Feb. Mar. Apr. May June July Aug. Sept. Oct. Nov. Dec."
_MONTHS_IEEE = "Jan. Feb. Mar. Apr. May Jun. Jul. Aug. Sep. Oct. Nov. Dec."
# An author's text must not pass for a placeholder.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ue000\ue001]")
_ORDINAL = re.compile(
    r"(?i)\d+(?:st|nd|rd|th)?|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|revised"
)

Day = dict[str, str]


@lru_cache(maxsize=8)
def spell_day(day: date) -> Day:
    """The parts of a date by their placeholders' names, in English whatever the locale."""
    return {
        "YYYY": f"{day.year:04}",
        "MM": f"{day.month:02}",
        "DD": f"{day.day:02}",
        "M": str(day.month),
        "D": str(day.day),
        "Month": _MONTHS.split()[day.month - 1],
        "MonthMLA": _MONTHS_MLA.split()[day.month - 1],
        "MonthIEEE": _MONTHS_IEEE.split()[day.month - 1],
    }


PLACEHOLDERS: Day = {name: f"\ue000{name}\ue001" for name in spell_day(date.min)}


@dataclass(frozen=True, eq=False)
class Facts:
    """`dictionary` is empty where the work is the dictionary, and `day` lies within `year`."""

    key: str
    title: str
    title_latex: str
    dictionary: str
    authors: tuple[Person, ...]
    editors: tuple[Person, ...]
    edition: str
    year: str
    day: date | None
    publisher: str
    doi: str
    isbn: str
    license: str
    language: str
    url: str

    def edition_with(self, word: str) -> str:
        """The edition with `word` for "edition". One that is worded otherwise stays as typed."""
        return _edition_with(self.edition, word)

    @cached_property
    def link(self) -> str:
        """The DOI is the dictionary's, so an entry's own address comes before it."""
        doi = self.doi and "https://doi.org/" + quote(self.doi, safe="/:;()")
        return (self.url or doi) if self.dictionary else (doi or self.url)


@lru_cache(maxsize=8)
def gather(work: Citable) -> Facts:
    config = work.config
    year = config.year or (work.updated and work.updated.year)
    prefix = re.sub(r"[^A-Za-z0-9_:.-]+", "-", config.citation_prefix)
    return Facts(
        key=join("_", prefix, work.key) or slug(config.title) or "dictionary",
        title=_line(work.title),
        title_latex=_line(work.title_latex),
        dictionary=_line(config.title) if work.key else "",
        authors=tuple(map(_person, work.authors)),
        editors=tuple(map(_person, config.editors)),
        edition=_line(config.edition),
        year=str(year or ""),
        day=work.updated if work.updated and work.updated.year == year else None,
        publisher=_line(config.publisher),
        doi=_line(config.doi),
        isbn=_line(config.isbn),
        license=_line(config.license),
        language=_line(config.language),
        url=quote(_line(work.url), safe="/:?#[]@!$&'()*+,;=%"),
    )


def join(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))


def surname(person: Person) -> str:
    return f"{person.particle} {person.family}" if person.particle else person.family


@lru_cache(maxsize=256)
def initials(given: str) -> str:
    """Shortens "Jean-Paul Q" to "J.-P. Q.", and "JQ" to "J. Q."."""
    if given.isalpha() and given.isupper() and len(given) <= 3:
        given = " ".join(given)
    words = re.findall(r"(-?)([^\W\d_])[^\s.-]*", given)
    return "".join(f"{hyphen or ' '}{letter}." for hyphen, letter in words).lstrip(" -")


@lru_cache(maxsize=8)
def _edition_with(edition: str, word: str) -> str:
    stem, named = re.subn(r"(?i) (?:edition|edn?\.?)$", "", edition)
    if named or _ORDINAL.fullmatch(stem):
        return f"{_ordinal(stem)} {word}".strip()
    return f"{word} {stem}".strip() if re.fullmatch(r"[\d.]+", stem) else stem


def _ordinal(edition: str) -> str:
    """Turns "2" into "2nd", and leaves a year or a word as it is."""
    if not re.fullmatch("[0-9]{1,2}", edition):
        return edition
    endings = {} if edition[:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}
    return edition + endings.get(edition[-1], "th")


@lru_cache(maxsize=64)
def _line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


@lru_cache(maxsize=256)
def _person(person: Person) -> Person:
    parts = ("family", "given", "particle", "suffix")
    family, given, particle, suffix = (_line(getattr(person, part)) for part in parts)
    return replace(person, family=family, given=given, particle=particle, suffix=suffix)
