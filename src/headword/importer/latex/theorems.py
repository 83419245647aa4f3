"""Rules for theorem environments and proofs, which become boxes."""

import re

from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.tokens import Stream, Token, trimmed
from headword.importer.markdown import Fenced, one_line
from headword.model.kinds import BOXES, Kind

# Document classes define these, so no \newtheorem may be in sight.
_USUAL = [name for name, kind in BOXES.items() if not kind.is_callout and name != "algorithm"]
# How the name or the title of an environment starts, where it is no kind's name.
_STEMS = {
    "definition": "d[eé]f|dfn|notation",
    "lemma": "lem",
    "corollary": "[ck]or",
    "proposition": "prop",
    "conjecture": "conj|vermutung",
    "exercise": "exer|ejer|eser|prob|question|aufgabe|übung",
    "example": "ex[ae]m|ex$|ejem|esem|beispiel|bsp",
    "remark": "rem|rmk|note|obs|bem|anm",
    "solution": "sol|lösung",
    "algorithm": "alg",
}


def _kind(*names: str) -> Kind:
    for name in map(str.lower, names):
        if name in _USUAL:
            return BOXES[name]
        for kind, stems in _STEMS.items():
            if re.match(stems, name):
                return BOXES[kind]
    return BOXES["theorem"]


def _attribute(key: str, text: str) -> str:
    return ' {}="{}"'.format(key, text.replace('"', '\\"')) if text else ""


def theorem(prose: Prose, at: Token, body: Stream) -> None:
    """Numbers start anew in each entry, and each kind counts by itself."""
    entry, project, name = prose.entry, prose.entry.glossary.project, at.text.removesuffix("*")
    declared = project.theorems.get(at.text) or project.theorems.get(name)
    word = prose.plain(declared) if declared else name.capitalize()
    kind = _kind(word, name)
    is_starred = at.text in project.unnumbered_theorems or at.text.endswith("*")
    is_numbered = not is_starred and kind.name != "proof" and (declared or name != "solution")
    child = prose.child()
    child.styles = frozenset()
    title = one_line(child.inline(body.optional() or ()))
    child.read(trimmed(body.rest()))
    if is_numbered:
        prefix = kind.prefix.removesuffix("-")
        label = entry.label(child.loose, prefix, entry.count(word))
        spare = f"{kind.prefix}{entry.count(kind.prefix)}"
        mark = f"#{label or entry.glossary.labels.unused(spare, entry.term)}"
    else:
        entry.label(child.loose)
        mark = f".{kind.name}"
    own_word = "" if word.lower() == kind.name else word
    attributes = _attribute("kind", own_word) + _attribute("name", title)
    prose.add_block(Fenced(f"{{{mark}{attributes}}}", child.finish()))


def _end_mark(prose: Prose, at: Token, stream: Stream) -> None:
    """A proof sets its own."""


COMMANDS: dict[str, Rule] = dict.fromkeys((r"\qed", r"\qedhere"), _end_mark)
ENVIRONMENTS: dict[str, Rule] = dict.fromkeys(_USUAL, theorem)
