"""The dictionary in the Citation File Format 1.2.0, which GitHub and Zenodo read."""

import re

import yaml

from headword.model.bibliography import Citable
from headword.model.config import Person
from headword.model.languages import primary
from headword.model.words import Words
from headword.writers.citations.facts import gather

# The schema takes only SPDX's names for licences, and only these forms of a DOI and an ISBN.
_LICENSE = re.compile(r"CC-BY(-NC)?(-SA|-ND)?-(2\.[05]|[34]\.0)|CC0-1\.0|MIT")
_DOI = re.compile(r"10\.\d{4,9}(\.\d+)?/[A-Za-z0-9:/_;\-.()\[\]\\]+")
_ISBN = re.compile(r"[0-9\- ]{10,17}X?")
_LANGUAGE = re.compile(r"[a-z]{2,3}")


def _given(fields: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _valid(form: re.Pattern[str], text: str) -> str:
    return text if form.fullmatch(text) else ""


def _person(person: Person) -> dict[str, object]:
    if person.organization:
        return {"name": person.family}
    parts = ("family-names", "given-names", "name-particle", "name-suffix")
    names = (person.family, person.given, person.particle, person.suffix)
    return _given(dict(zip(parts, names, strict=True)))


def _people(people: tuple[Person, ...]) -> list[dict[str, object]]:
    return [_person(person) for person in dict.fromkeys(people)]


def _quoted(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    """Its readers follow YAML 1.2, where more than PyYAML knows of is a number, such as 1e3."""
    style = "'" if re.match(r"[-+.\d]", text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(str, _quoted)


def cff(work: Citable, words: Words) -> str:
    """At the top a work can only be software or data, so the book is the preferred citation."""
    facts, repository = gather(work, words), work.config.repository
    # The format insists on an author.
    authors = facts.authors or facts.editors
    authors = authors or (Person(facts.publisher or facts.title, organization=True),)
    where: dict[str, object] = {"doi": _valid(_DOI, facts.doi), "url": facts.url}
    license = re.sub(r"\s+", "-", facts.license.upper())
    book = {
        "type": "book",
        "title": facts.title,
        "authors": _people(authors),
        "editors": _people(facts.editors),
        "edition": facts.edition,
        "year": work.year,
        "publisher": facts.publisher and {"name": facts.publisher},
        "isbn": _valid(_ISBN, facts.isbn),
        "languages": [*filter(_LANGUAGE.fullmatch, [primary(facts.language)])],
        **where,
    }
    fields = {
        "cff-version": "1.2.0",
        "message": words("editions.please_cite"),
        "type": "dataset",
        "title": facts.title,
        "abstract": " ".join(work.config.description.split()),
        "authors": _people(authors),
        "version": facts.edition,
        "license": _valid(_LICENSE, "CC0-1.0" if license == "CC0" else license),
        **where,
        "repository-code": repository and repository.url,
        "preferred-citation": _given(book),
    }
    return yaml.dump(_given(fields), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
