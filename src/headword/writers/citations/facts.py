"""What every format says about a work, as text on one line."""

import re
from datetime import date
from functools import lru_cache
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from headword.model.bibliography import Citable, doi_address
from headword.model.config import Person
from headword.model.languages import is_english
from headword.model.spelling import slug
from headword.model.tree import Inlines, Text
from headword.model.words import Words
from headword.writers.citations.editions import edition_forms
from headword.writers.citations.phrasing import join
from headword.writers.citations.title_case import title_case

# An author's text must not pass for a placeholder.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ue000\ue001]")

Day = dict[str, str]


def spell_day(day: date, words: Words) -> Day:
    """The parts of a date by their placeholders' names."""
    return {
        "YYYY": f"{day.year:04}",
        "MM": f"{day.month:02}",
        "DD": f"{day.day:02}",
        "M": str(day.month),
        "D": str(day.day),
        "Day": words.day(day),
        "Month": words(f"months.full.{day.month}"),
        "MonthMLA": words(f"months.mla.{day.month}"),
        "MonthIEEE": words(f"months.ieee.{day.month}"),
    }


PLACEHOLDERS: Day = {
    name: f"\ue000{name}\ue001"
    for name in ("YYYY", "MM", "DD", "M", "D", "Month", "MonthMLA", "MonthIEEE")
}
PLACEHOLDERS["Day"] = PLACEHOLDERS["D"]  # a dictionary's own page.js may know no other


class Facts(Struct, frozen=True):
    """`dictionary` is empty where the work is the dictionary, and `day` lies within `year`.

    `edition` is as typed; a "2" there gives "2nd edition", "2nd ed." and "2nd" for the next three.
    The headlines are `title` and `dictionary` in title case, which only English has.
    """

    key: str
    title: str
    title_latex: str
    dictionary: str
    headline: str
    dictionary_headline: str
    authors: tuple[Person, ...]
    editors: tuple[Person, ...]
    edition: str
    long_edition: str
    short_edition: str
    bare_edition: str
    year: str
    day: date | None
    publisher: str
    doi: str
    isbn: str
    license: str
    language: str
    url: str

    @property
    def link(self) -> str:
        """The DOI is the dictionary's, so an entry's own address comes before it."""
        return self.url if self.dictionary and self.url else doi_address(self.doi) or self.url


def gather(work: Citable, words: Words) -> Facts:
    config = work.config
    english = is_english(config.language)
    prefix = re.sub(r"[^A-Za-z0-9_:.-]+", "-", config.citation_prefix)
    key = join("_", prefix, work.key) or slug(config.title) or "dictionary"
    edition = _line(config.edition)
    long, short, bare = edition_forms(edition, words)
    return Facts(
        key=join("_", key, config.original and config.language),
        title=_line(work.title),
        title_latex=_line(work.title_latex),
        dictionary=_line(config.title) if work.key else "",
        headline=_headline(work.name or (Text(work.title),)) if english else "",
        dictionary_headline=_headline((Text(config.title),)) if english and work.key else "",
        authors=tuple(map(_person, work.authors)),
        editors=tuple(map(_person, config.editors)),
        edition=edition,
        long_edition=long,
        short_edition=short,
        bare_edition=bare,
        year=str(work.year or ""),
        day=work.day,
        publisher=_line(config.publisher),
        doi=_line(config.doi),
        isbn=_line(config.isbn),
        license=_line(config.license),
        language=_line(config.language),
        url=quote(_line(work.url), safe="/:?#[]@!$&'()*+,;=%"),
    )


def _headline(name: Inlines) -> str:
    return _line(title_case(name))


@lru_cache(maxsize=64)
def _line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


@lru_cache(maxsize=256)
def _person(person: Person) -> Person:
    parts = ("family", "given", "particle", "suffix")
    family, given, particle, suffix = (_line(getattr(person, part)) for part in parts)
    return replace(person, family=family, given=given, particle=particle, suffix=suffix)
