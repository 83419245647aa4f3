"""Which file each entry of a glossary gets."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from headword.importer.original import IMPORTED_KEY, Original
from headword.importer.report import Report
from headword.model.diagnostics import Span
from headword.model.spelling import slug
from headword.store.disk import device_in

_LONGEST_NAME = 80


class Claim(NamedTuple):
    """An entry as its source knows it. `given` is its key there, if the format has keys."""

    span: Span
    given: str
    name: str


class Key(NamedTuple):
    """`name` is empty if the entry is left out. `comments` are for its front matter."""

    name: str
    comments: dict[str, str]


def unique(name: str, taken: set[str]) -> str:
    """`name`, or the first of name-2, name-3, … that is free. It is taken from then on."""
    candidates = (f"{name}-{number}" if number > 1 else name for number in count(1))
    free = next(candidate for candidate in candidates if candidate not in taken)
    taken.add(free)
    return free


def short_slug(text: str) -> str:
    return slug(text)[:_LONGEST_NAME].strip("-")


def choose_keys(claims: Sequence[Claim], original: Original | None, report: Report) -> list[Key]:
    return _partners(claims, original, report) if original else _new_keys(claims, report)


def _new_keys(claims: Sequence[Claim], report: Report) -> list[Key]:
    # A key that is valid as it stands is never given to another entry.
    taken = {claim.given for claim in claims if short_slug(claim.given) == claim.given}
    first: dict[str, Span] = {}
    keys = []
    for number, (span, given, name) in enumerate(claims, 1):
        key = short_slug(given) or short_slug(name) or f"entry-{number}"
        key += "-term" * bool(device_in(key))
        if given in first or key != given:
            key = unique(key, taken)
        comments = {}
        if place := first.get(given):
            hint = f"links lead to the one at {place.path}:{place.line}; this one is {key}.md"
            report.warn(span, f"the key '{given}' is defined twice", hint)
        elif given:
            first[given] = span
            # Where the file's name does not tell the key, a translation finds its partner by this.
            comments = {IMPORTED_KEY: given} if key != short_slug(given) else {}
        keys.append(Key(key, comments))
    return keys


def partner(given: str, original: Original) -> str:
    """The entry that has, or once had, this key. Empty if there is none."""
    addresses = original.names.addresses
    return (
        original.imported.get(given) or addresses.get(given) or addresses.get(short_slug(given), "")
    )


def _partners(claims: Sequence[Claim], original: Original, report: Report) -> list[Key]:
    first: dict[str, Span] = {}
    keys = []
    for span, given, name in claims:
        key = partner(given, original)
        if not key:
            advice = "give it its original's key, or write that entry, and import again"
            hint = report.suggest(given, original.fronts, advice)
            message = f"'{given or name}' has no partner in the dictionary, so it is left out"
            report.warn(span, message, hint)
        elif place := first.get(key):
            hint = f"the one at {place.path}:{place.line} is taken, and this one left out"
            report.warn(span, f"the entry '{key}' is translated twice", hint)
        keys.append(Key("" if key in first else key, {}))
        first.setdefault(key, span)
    return keys
