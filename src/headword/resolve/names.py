"""Which entry a name in a link means."""

from collections.abc import Iterable

from headword.model.diagnostics import Diagnostic
from headword.model.entry import Outline

_UNIFY = str.maketrans({"’": "'", "‐": "-", "‑": "-", "$": None, "*": None, "`": None})


def _normal(name: str) -> str:
    return " ".join(name.translate(_UNIFY).casefold().split())


class Names:
    """A key goes before a term, a term before other names, and exact case before any other."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        self.keys: set[str] = set()
        self.former: dict[str, str] = {}
        self.diagnostics: list[Diagnostic] = []
        self._meanings: dict[str, list[tuple[int, str, str]]] = {}
        outlines = list(outlines)
        for outline in outlines:
            front = outline.front
            self.keys.add(outline.key)
            for name in (front.term, front.plural, front.abbreviation, *front.synonyms):
                if name:
                    meaning = (name is not front.term, name.text, outline.key)
                    self._meanings.setdefault(_normal(name.text), []).append(meaning)
        for outline in outlines:
            for former in outline.front.former_keys:
                owner = former.text if former.text in self.keys else self.former.get(former.text)
                if owner:
                    message = f"the key '{former.text}' already leads to the entry '{owner}'"
                    self.diagnostics.append(Diagnostic(former.span, message))
                else:
                    self.former[former.text] = outline.key

    def candidates(self, name: str) -> list[str]:
        """The keys that `name` may mean: one, unless it is unknown or ambiguous."""
        if name in self.keys:
            return [name]
        meanings = self._meanings.get(_normal(name))
        if not meanings:
            return [self.former[name]] if name in self.former else []
        ranked = [((rank, text != name), key) for rank, text, key in meanings]
        best = min(ranked)[0]
        return sorted({key for rank, key in ranked if rank == best})

    def key_of(self, name: str) -> str | None:
        keys = self.candidates(name)
        return keys[0] if len(keys) == 1 else None

    def spellings(self) -> list[str]:
        """For hints. A key comes last, so that it stands for a term that is spelled the same."""
        names = {text for meanings in self._meanings.values() for _, text, _ in meanings}
        return [*(name for name in names if name.casefold() not in self.keys), *self.keys]
