"""English title case, as MLA and Chicago ask for it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from headword.model import tree

# Articles, coordinating conjunctions, prepositions and the particles of names
_SMALL = re.compile(
    "an?|the|and|but|n?or|about|across|after|against|along|among|around|as|at|before|behind|below"
    "|between|beyond|by|during|for|from|in|into|of|on|onto|over|per|through|to|towards?|under|upon"
    "|versus|via|vs|with|within|without|de|der|van|von"
)
_WORD = re.compile(r"[\w\ufffc]+(?:[-'’.][\w\ufffc]+)*")
_KEPT = "\ufffc"


@lru_cache(maxsize=8)
def title_case(name: tree.Inlines) -> str:
    """Formulas and code keep their case, and so do words such as "k-means" and "mRNA"."""
    pieces = list(_pieces(name))
    text = "".join(piece for piece, _ in pieces)
    masked = "".join(_KEPT * len(piece) if kept else piece for piece, kept in pieces)
    letters = list(text)
    for word in _WORD.finditer(masked):
        if re.match(r"[^\d-]-|\ufffc", word[0]):
            continue
        for part in re.finditer("[^-]+", word[0]):
            start, end = word.start() + part.start(), word.start() + part.end()
            opens = re.search(r"(?:^|[:?!—])[^\w\ufffc]*$", masked[:start])
            closes = not _WORD.search(masked, end)
            if _SMALL.fullmatch(part[0]):
                capital = bool(opens or (closes and part[0] != "a"))
            else:
                capital = bool(re.fullmatch(r"[a-zà-ſ](?:[^\W\d_]|['’])+", part[0]))
            if capital and part[0].islower():
                letters[start] = text[start].title()
    return " ".join("".join(letters).split())


def _pieces(name: tree.Inlines) -> Iterator[tuple[str, bool]]:
    for node in name:
        if isinstance(node, tree.Emphasis | tree.Strong):
            yield from _pieces(node.children)
        else:
            yield node.plain(), not isinstance(node, tree.Text)
