"""Sphinx's inventory, version 2, through which other documents link to the terms."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from headword.model import paths
from headword.model.config import Config
from headword.model.page import Term
from headword.model.walk import plain

_AS_TYPED = str.maketrans("‘’“”", "''\"\"")


def _line(text: str) -> str:
    return " ".join(text.split())


def _names(ranks: Iterable[Iterable[tuple[str, str]]]) -> dict[str, str]:
    """The key of each name. Sphinx ignores case, so in each rank only a name that no earlier
    rank has in any case counts, and only if it means one entry."""
    found: dict[str, str] = {}
    taken: set[str] = set()
    for rank in ranks:
        meant = defaultdict(set)
        for name, key in rank:
            for form in (name, name.translate(_AS_TYPED)):
                meant[_line(form)].add(key)
        fresh = {name: keys for name, keys in meant.items() if name.lower() not in taken}
        found |= {name: min(keys) for name, keys in fresh.items() if name and len(keys) == 1}
        taken.update(name.lower() for name in meant)
    return found


def inventory(config: Config, terms: Sequence[Term], former_keys: Mapping[str, str]) -> bytes:
    """A link by a name prints that name, and one by a key prints the term."""
    titles = {term.key: _line(term.text) for term in terms}
    own = [(term.text, term.key) for term in terms]
    others = [(a.text, t.key) for t in terms for a in (t.abbreviation, *t.synonyms) if a]
    others += ((plain(term.bare), term.key) for term in terms)
    keys = {key: key for key in titles} | {o: k for o, k in former_keys.items() if k in titles}
    names = _names((own, others))
    rows = [
        f"{name} std:term -1 {paths.term_file(key)} {'-' if name in names else titles[key]}\n"
        for name, key in sorted(_names((own, others, keys.items())).items())
    ]
    header = (
        "# Sphinx inventory version 2\n"
        f"# Project: {_line(config.title)}\n"
        f"# Version: {_line(config.edition)}\n"
        "# The remainder of this file is compressed using zlib.\n"
    )
    return header.encode() + zlib.compress("".join(rows).encode(), 9)
