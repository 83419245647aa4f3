"""Finds where an entry names another term without linking to it."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from headword.model import syntax, tree
from headword.model.diagnostics import Span
from headword.model.east_asian import UNSPACED_LETTERS, has
from headword.model.entry import Entry
from headword.model.walk import walk
from headword.resolve.names import Names

# In Chinese and Japanese a name may start and end at any letter.
_LETTER = rf"[^\W{UNSPACED_LETTERS}]"
_WORD = rf"{_LETTER}+(?:['’/-]{_LETTER}+)*|\w"
_MOST_WORDS = 6
_MOST_UNSPACED_LETTERS = 20
# A link, a command, code and a formula, as they are typed.
_NOT_PROSE = r"\[\[[^\]]*\]\]|\\\w+(?:\[[^\]]*\])?\{[^}]*\}|`[^`\n]+`|\$[^$\s][^$\n]*\$"
_NO_PLACE_FOR_A_LINK = (syntax.TermRef, syntax.LabelRef, syntax.Citation, tree.Link, tree.Heading)


class Mention(NamedTuple):
    span: Span
    text: str
    key: str


def unlinked_mentions(entry: Entry, names: Names, linked: Collection[str]) -> list[Mention]:
    """The first of each term that the entry's text does not link to anywhere."""
    first: dict[str, Mention] = {}
    for start, text in _prose(entry):
        for phrase, key in _mentions(text, names):
            if key != entry.key and key not in linked and key not in first:
                first[key] = Mention(_find(entry, start, phrase), " ".join(phrase.split()), key)
    return list(first.values())


def _prose(entry: Entry) -> Iterator[tuple[Span, str]]:
    span, skipped = Span(entry.path), set[int]()
    for node in walk((entry.body, entry.notes)):
        if isinstance(node, _NO_PLACE_FOR_A_LINK):
            skipped.update(map(id, walk(node)))
        elif isinstance(node, syntax.ImageRef):
            skipped.update(map(id, walk(node.alt)))
        elif isinstance(node, tree.Block):
            span = node.span
        elif isinstance(node, tree.Text) and id(node) not in skipped:
            yield span, node.text


def _mentions(text: str, names: Names) -> Iterator[tuple[str, str]]:
    """The longest name wins: "logistic loss" is no mention of "loss"."""
    words, at = list(re.finditer(_WORD, text)), 0
    most = _MOST_UNSPACED_LETTERS if has(UNSPACED_LETTERS, text) else _MOST_WORDS
    while at < len(words):
        for last in reversed(range(at, min(at + most, len(words)))):
            if key := names.mentioned(phrase := text[words[at].start() : words[last].end()]):
                yield phrase, key
                at = last
                break
        at += 1


def _find(entry: Entry, start: Span, phrase: str) -> Span:
    lines = entry.text.split("\n")
    before = len("\n".join(lines[: start.line - 1]))
    if has(UNSPACED_LETTERS, phrase):
        words = "({})".format(r"\s*".join(map(re.escape, "".join(phrase.split()))))
    else:
        words = r"\s+".join(map(re.escape, phrase.split()))
        words = rf"(?<!{_LETTER}|[#/-])({words})(?!{_LETTER}|-)"
    pattern = re.compile(f"{_NOT_PROSE}|{words}")
    found = next((match for match in pattern.finditer(entry.text, before) if match[1]), None)
    return Span(entry.path).after(entry.text[: found.start()]) if found else start
