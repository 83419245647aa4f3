"""Names, editions and lists, as all citation styles write them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from headword.model.config import Person
from headword.model.words import Words

_STOPS = (".", "?", "!", "…", "。", "？", "！", "؟")
_CLOSERS = '”’"“‘»›«‹」』\xa0\u202f'


def join(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))


def surname(person: Person) -> str:
    return f"{person.particle} {person.family}" if person.particle else person.family


@lru_cache(maxsize=256)
def initials(given: str) -> str:
    """Shortens "Jean-Paul Q" to "J.-P. Q.", and "JQ" to "J. Q.". "YAN" is one name."""
    if re.fullmatch("[B-DF-HJ-NP-TV-XZ]{2,3}", given):
        given = " ".join(given)
    words = re.findall(r"(-?)([^\W\d_])[^\s.-]*", given)
    return "".join(f"{hyphen or ' '}{letter}." for hyphen, letter in words).lstrip(" -")


def _initials_of(person: Person) -> str:
    if not person.initials:
        return initials(person.given)
    return " ".join(f"{part.rstrip('.')}." for part in person.initials.split())


def initials_first(person: Person) -> str:
    return join(" ", _initials_of(person), surname(person), person.suffix)


def initials_last(person: Person) -> str:
    return join(", ", surname(person), _initials_of(person), person.suffix)


def series(names: Sequence[str], words: Words, style: str = "names", *, comma: bool = False) -> str:
    """`style` is the section with the conjunction. `comma` asks for one even between two names."""
    if len(names) < 2:
        return "".join(names)
    form = "series" if comma or len(names) > 2 else "pair"
    return words(f"{style}.{form}", first=words.listed(names[:-1]), last=names[-1])


def is_ended(sentence: str) -> bool:
    """Whether it has its stop, be that inside quotation marks."""
    return sentence.rstrip(_CLOSERS).endswith(_STOPS)
