"""Reference-list entries in APA 7, MLA 9, Chicago 17 and IEEE style, as plain text."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from headword.model.config import Person
from headword.model.words import Words
from headword.writers.citations.facts import Day, Facts
from headword.writers.citations.phrasing import (
    initials_first,
    initials_last,
    is_ended,
    join,
    series,
    surname,
)


def apa(facts: Facts, accessed: Day | None, words: Words) -> str:
    authors, editors = _creators(facts)
    role = words("reference.editors", count=len(facts.editors))
    names = [*map(initials_last, authors)]
    if len(names) > 20:
        who = f"{', '.join(names[:19])}, . . . {names[-1]}"
    else:
        who = series(names, words, "citation.apa", comma=any(person.given for person in authors))
    if who and not facts.authors:
        who += f" ({role})"
    edited = series([*map(initials_first, editors)], words, "citation.apa")
    edition = facts.short_edition
    if facts.dictionary:
        title = _title(facts)
        key = "reference.in_edited_book" if edited else "reference.in_book"
        source = words(key, editors=f"{edited} ({role})", book=facts.dictionary)
        source += edition and f" ({edition})"
    else:
        details = join("; ", edited and f"{edited}, {role}", edition)
        title, source = facts.title + (details and f" ({details})"), ""
    year = f"({facts.year or words('reference.no_date')})"
    publisher = "" if facts.publisher == who else facts.publisher
    link = facts.link
    if accessed:
        key = "citation.apa.retrieved_from" if link else "citation.apa.retrieved"
        link = words(key, date=_dated("citation.apa.date", accessed, "Month", words), link=link)
    start = (who, year, title) if who else (title, year)
    return join(" ", _sentences(*start, source, publisher), link)


def mla(facts: Facts, accessed: Day | None, words: Words) -> str:
    facts = _in_title_case(facts)
    authors, editors = _creators(facts)
    if len(authors) > 2:
        who = words("names.series_et_al", first=_inverted(authors[0]))
    else:
        who = _first_inverted(authors, words)
    if who and not facts.authors:
        who = words("citation.mla.editors", names=who, count=len(authors))
    names = [*map(str, editors)]
    edited = words("names.et_al", first=names[0]) if len(names) > 2 else series(names, words)
    edited = _edited_by(edited, facts, words)
    edition = facts.short_edition
    if not (facts.dictionary or edited):
        edition = _capital(edition)
    return _sentences(
        who,
        _quoted(facts, ".", words),
        join(", ", facts.dictionary, edited, edition, facts.publisher, facts.year, facts.link),
        _dated("citation.mla.accessed", accessed, "MonthMLA", words),
    )


def chicago(facts: Facts, accessed: Day | None, words: Words) -> str:
    facts = _in_title_case(facts)
    authors, editors = _creators(facts)
    who = _first_inverted(authors, words)
    if len(authors) > 10:
        named = [_inverted(authors[0]), *map(str, authors[1:7])]
        who = words("names.series_et_al", first=words.listed(named))
    if who and not facts.authors:
        who = words("citation.chicago.editors", names=who, count=len(authors))
    edited = _edited_by(series([*map(str, editors)], words), facts, words)
    if facts.dictionary:
        book = words("reference.in_book", book=facts.dictionary)
        source = [join(", ", book, facts.short_edition, edited)]
    else:
        source = [_capital(facts.short_edition), edited]
    return _sentences(
        who,
        _quoted(facts, ".", words),
        *source,
        join(", ", facts.publisher, facts.year or ("" if accessed else words("reference.no_date"))),
        _dated("citation.chicago.accessed", accessed, "Month", words),
        facts.link,
    )


def ieee(facts: Facts, accessed: Day | None, words: Words) -> str:
    def names(people: Sequence[Person]) -> str:
        if len(people) > 6:
            return words("names.et_al", first=initials_first(people[0]))
        return series([*map(initials_first, people)], words)

    authors, editors = _creators(facts)
    role = words("reference.editors", count=len(facts.editors))
    who = join(", ", names(authors), role if authors and not facts.authors else "")
    title = _quoted(facts, ",", words)
    if facts.dictionary:
        title = words("citation.ieee.in_book", title=title, book=facts.dictionary)
    start = join(", ", who, title, facts.short_edition, names(editors), role * bool(editors))
    doi = facts.doi and f"doi: {facts.doi}"
    if facts.publisher:
        source = _sentences(start, join(", ", facts.publisher, facts.year, doi))
    else:
        source = _sentences(join(", ", start, facts.year, doi))
    return join(
        " ",
        source,
        _dated("citation.ieee.accessed", accessed, "MonthIEEE", words),
        facts.url and words("citation.ieee.online", link=facts.url),
    )


def _dated(key: str, day: Day | None, month: str, words: Words) -> str:
    return words(key, day=day["Day"], month=day[month], year=day["YYYY"]) if day else ""


def _edited_by(names: str, facts: Facts, words: Words) -> str:
    key = "citation.edited_by" if facts.dictionary else "citation.edited_by_sentence"
    return names and words(key, names=names)


def _creators(facts: Facts) -> tuple[tuple[Person, ...], tuple[Person, ...]]:
    """Who is named first, and who as editor: a book without authors goes by its editors."""
    if facts.authors or facts.dictionary:
        return facts.authors, facts.editors
    return facts.editors, ()


def _in_title_case(facts: Facts) -> Facts:
    if not facts.headline:
        return facts
    return replace(facts, title=facts.headline, dictionary=facts.dictionary_headline)


def _title(facts: Facts) -> str:
    return _capital(facts.title) if facts.title_latex[:1] not in ("$", "\\") else facts.title


def _capital(text: str) -> str:
    """Only an ordinary word takes a capital: "k-means", "mRNA" and "η" keep their case."""
    word = re.match(r"[^\W\d_]{2,}(?!\w)", text)
    return text[0].upper() + text[1:] if word and word[0].islower() else text


def _quoted(facts: Facts, mark: str, words: Words) -> str:
    if not facts.dictionary:
        return facts.title
    title = _title(facts)
    has_mark = title.endswith(("?", "!", "？", "！", "؟", mark))
    return words("citation.quoted", title=title, mark="" if has_mark else mark)


def _inverted(person: Person) -> str:
    return join(", ", surname(person), person.given, person.suffix)


def _first_inverted(people: Sequence[Person], words: Words) -> str:
    names = [*map(_inverted, people[:1]), *map(str, people[1:])]
    return series(names, words, comma=bool(people and people[0].given))


def _sentences(*parts: str) -> str:
    return " ".join(part if is_ended(part) else f"{part}." for part in parts if part)
