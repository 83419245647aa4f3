"""Reference-list entries in APA 7, MLA 9, Chicago 17 and IEEE style, as plain text."""

import re
from collections.abc import Sequence

from headword.model.config import Person
from headword.writers.citations.facts import Day, Facts, initials, join, surname


def apa(facts: Facts, accessed: Day | None) -> str:
    authors, editors = _creators(facts)
    role = "Eds." if len(facts.editors) > 1 else "Ed."
    names = [join(", ", surname(p), initials(p.given), p.suffix) for p in authors]
    if len(names) > 20:
        who = f"{', '.join(names[:19])}, . . . {names[-1]}"
    else:
        who = _series(names, "&", comma=any(person.given for person in authors))
    if who and not facts.authors:
        who += f" ({role})"
    edited = _series([_initials_first(person) for person in editors], "&")
    edition = facts.edition_with("ed.")
    if facts.dictionary:
        title = _title(facts)
        source = join(" ", "In", edited and f"{edited} ({role}),", facts.dictionary)
        source += edition and f" ({edition})"
    else:
        details = join("; ", edited and f"{edited}, {role}", edition)
        title, source = facts.title + (details and f" ({details})"), ""
    year = f"({facts.year or 'n.d.'})"
    publisher = "" if facts.publisher == who else facts.publisher
    link = facts.link
    if accessed:
        retrieved = "Retrieved {Month} {D}, {YYYY}".format_map(accessed)
        link = f"{retrieved}, from {link}" if link else f"{retrieved}."
    start = (who, year, title) if who else (title, year)
    return join(" ", _sentences(*start, source, publisher), link)


def mla(facts: Facts, accessed: Day | None) -> str:
    authors, editors = _creators(facts)
    who = f"{_inverted(authors[0])}, et al." if len(authors) > 2 else _first_inverted(authors)
    if who and not facts.authors:
        who += ", editors" if len(authors) > 1 else ", editor"
    edited = f"{editors[0]} et al." if len(editors) > 2 else " and ".join(map(str, editors))
    edited = edited and f"{'edited' if facts.dictionary else 'Edited'} by {edited}"
    edition = facts.edition_with("ed.")
    if not (facts.dictionary or edited):
        edition = _capital(edition)
    return _sentences(
        who,
        _quoted(facts, "."),
        join(", ", facts.dictionary, edited, edition, facts.publisher, facts.year, facts.link),
        "Accessed {D} {MonthMLA} {YYYY}".format_map(accessed) if accessed else "",
    )


def chicago(facts: Facts, accessed: Day | None) -> str:
    authors, editors = _creators(facts)
    who = _first_inverted(authors)
    if len(authors) > 10:
        who = ", ".join([_inverted(authors[0]), *map(str, authors[1:7]), "et al."])
    if who and not facts.authors:
        who += ", eds." if len(authors) > 1 else ", ed."
    edited = _series([str(person) for person in editors], "and")
    edition = facts.edition_with("ed.")
    if facts.dictionary:
        source = [join(", ", f"In {facts.dictionary}", edition, edited and f"edited by {edited}")]
    else:
        source = [_capital(edition), edited and f"Edited by {edited}"]
    return _sentences(
        who,
        _quoted(facts, "."),
        *source,
        join(", ", facts.publisher, facts.year or ("" if accessed else "n.d.")),
        "Accessed {Month} {D}, {YYYY}".format_map(accessed) if accessed else "",
        facts.link,
    )


def ieee(facts: Facts, accessed: Day | None) -> str:
    def names(people: Sequence[Person]) -> str:
        if len(people) > 6:
            return f"{_initials_first(people[0])} et al."
        return _series([_initials_first(person) for person in people], "and")

    authors, editors = _creators(facts)
    role = "Eds." if len(facts.editors) > 1 else "Ed."
    who = join(", ", names(authors), role if authors and not facts.authors else "")
    title = f"{_quoted(facts, ',')} in {facts.dictionary}" if facts.dictionary else facts.title
    start = join(", ", who, title, facts.edition_with("ed."), names(editors), role * bool(editors))
    doi = facts.doi and f"doi: {facts.doi}"
    if facts.publisher:
        source = _sentences(start, join(", ", facts.publisher, facts.year, doi))
    else:
        source = _sentences(join(", ", start, facts.year, doi))
    return join(
        " ",
        source,
        "Accessed: {MonthIEEE} {D}, {YYYY}.".format_map(accessed) if accessed else "",
        facts.url and f"[Online]. Available: {facts.url}",
    )


def _creators(facts: Facts) -> tuple[tuple[Person, ...], tuple[Person, ...]]:
    """Who is named first, and who as editor: a book without authors goes by its editors."""
    if facts.authors or facts.dictionary:
        return facts.authors, facts.editors
    return facts.editors, ()


def _title(facts: Facts) -> str:
    return _capital(facts.title) if facts.title_latex[:1] not in ("$", "\\") else facts.title


def _capital(text: str) -> str:
    """Only an ordinary word takes a capital: "k-means", "mRNA" and "η" keep their case."""
    word = re.match(r"[^\W\d_]{2,}(?!\w)", text)
    return text[0].upper() + text[1:] if word and word[0].islower() else text


def _quoted(facts: Facts, mark: str) -> str:
    if not facts.dictionary:
        return facts.title
    title = _title(facts)
    return f"“{title}{'' if title.endswith(('?', '!', mark)) else mark}”"


def _inverted(person: Person) -> str:
    return join(", ", surname(person), person.given, person.suffix)


def _initials_first(person: Person) -> str:
    return join(" ", initials(person.given), surname(person), person.suffix)


def _first_inverted(people: Sequence[Person]) -> str:
    names = [*map(_inverted, people[:1]), *map(str, people[1:])]
    return _series(names, "and", comma=bool(people and people[0].given))


def _series(names: list[str], conjunction: str, *, comma: bool = False) -> str:
    """`comma` asks for one even between two names."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])}{',' * (comma or len(names) > 2)} {conjunction} {names[-1]}"


def _sentences(*parts: str) -> str:
    return " ".join(
        part if part.removesuffix("”").endswith((".", "?", "!")) else f"{part}."
        for part in parts
        if part
    )
