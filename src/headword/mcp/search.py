"""Ranks entries by the words of a query. It needs no build, and reads no comment."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from headword.engine.step import step
from headword.engine.view import View
from headword.model import tree
from headword.model.east_asian import CJK_LETTERS
from headword.model.spelling import fold
from headword.model.walk import walk
from headword.stages import index, load
from headword.writers.stems import snowball

# How many mentions in the text a word counts for.
_IN_NAME, _IN_SUMMARY = 20, 4
# Mentions beyond this many add less and less.
_ENOUGH = 6


class _Words(NamedTuple):
    names: tuple[str, ...]
    counts: Mapping[str, int]


def _stems(text: str, language: str) -> Iterator[str]:
    """Scripts without spaces give each letter, and each pair."""
    stem = snowball(language) or str
    for unspaced, word in re.findall(rf"([{CJK_LETTERS}]+)|([^\W_{CJK_LETTERS}]+)", fold(text)):
        yield from (*unspaced, *map(str.__add__, unspaced, unspaced[1:]))
        yield from [stem(word) or word] if word else ()


def _typed(root: object) -> str:
    nodes = (node for node in walk(root) if isinstance(node, tree.Text | tree.Code))
    return " ".join(node.text for node in nodes)


@step("search-words")
def _words(view: View, key: str) -> _Words:
    """A translation is also found by its original's names."""
    outline, stored = load.parsed(view, key)
    entry, language, names = view.load(stored), load.language(view), [key]
    for term in (index.term(each, key).value for each in (view, view.in_variant(""))):
        names += (name.text for name in (term, term.abbreviation, *term.synonyms) if name)
    counts = Counter(_stems(_typed((entry.body, entry.notes)), language))
    for text, weight in ((" ".join(names), _IN_NAME), (_typed(outline.opening), _IN_SUMMARY)):
        counts.update(dict.fromkeys(_stems(text, language), weight))
    return _Words(tuple(" ".join(_stems(name, language)) for name in names), counts)


def _scores(view: View, keys: list[str], query: str) -> dict[str, float]:
    """Rare words count for more. A word that no entry has is taken for a slip of the nearest."""
    entries, wanted = view.each(_words, keys), []
    for stem in _stems(query, load.language(view)):
        if len(stem) > 3 and not any(stem in words.counts for words in entries.values()):
            known = sorted({known for words in entries.values() for known in words.counts})
            stem = next(iter(get_close_matches(stem, known, 1, 0.8)), stem)
        wanted.append(stem)
    scores, total, phrase = Counter[str](), len(index.order(view.in_variant(""))), " ".join(wanted)
    for stem in dict.fromkeys(wanted):
        counts = {key: n for key, words in entries.items() if (n := words.counts.get(stem))}
        for key, count in counts.items():
            rarity = math.log(1 + total / len(counts))
            scores[key] += round(1000 * rarity * count / (count + _ENOUGH))
    for key in scores:
        if phrase in entries[key].names:
            scores[key] *= 10
        elif any(f" {name} " in f" {phrase} " for name in entries[key].names):
            scores[key] += scores[key] // 2
    return dict(scores)


def ranked(view: View, query: str) -> list[str]:
    """Entries that a translation lacks are searched in the original."""
    own, original = list(index.order(view)), view.in_variant("")
    others = [key for key in index.order(original) if load.home(view, key) is not view]
    if not query.strip():
        return own + others
    scores = _scores(view, own, query) | _scores(original, others, query)
    return sorted(scores, key=lambda key: (-scores[key], key))
