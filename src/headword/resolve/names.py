"""Which entry a name in a link means."""

import re
from collections.abc import Mapping

from msgspec import Struct

from headword.model.diagnostics import Diagnostic, warning
from headword.model.entry import FrontMatter, Meaning, Name
from headword.model.languages import ENGLISH
from headword.resolve.plurals import singulars
from headword.store.disk import device_in

_QUOTES = '"‘’‚“”„«»‹›「」『』'
_UNIFY = str.maketrans(
    f"{_QUOTES}‐‑–—₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", "'" * len(_QUOTES) + "----01234567890123456789", "$*`"
)
_SPELLING = re.compile(
    r"</?su[bp]>|(?<=-)-|(?<=')[\xa0\u202f]|[\xa0\u202f](?=')|([~^])([^\s~^]+)\1"
)


def _normal(name: str) -> str:
    """Without what differs between a name as it is typed and as it is printed."""
    return " ".join(_SPELLING.sub(r"\2", name.translate(_UNIFY).casefold()).split())


class Names(Struct, frozen=True):
    """A key goes before a term, a term before other names, and exact case before any other.

    `addresses` leads from each key, present or former, to the present one.
    """

    addresses: Mapping[str, str]
    uses: Mapping[str, list[tuple[bool, str, str]]]
    diagnostics: tuple[Diagnostic, ...]
    language: str

    def meaning(self, name: str) -> Meaning:
        """A declared name goes before a regular plural, and both before a link to a heading."""
        address = self.addresses.get(name, "")
        keys = (address,) if address == name else self._called(name) or (address,) * bool(address)
        if keys := keys or self._plural(name):
            return Meaning(keys, address)
        # The last "#" is tried first, since a name such as "C#" may end in one.
        stem, sign, section = name.rpartition("#")
        if sign and stem.strip() and (found := self.meaning(stem.strip())).keys:
            return Meaning(found.keys, found.address, f"{found.section}#{section}".strip("# "))
        return Meaning(())

    def _called(self, name: str) -> tuple[str, ...]:
        ranked = [
            ((rank, text != name), key) for rank, text, key in self.uses.get(_normal(name), ())
        ]
        return tuple(sorted({key for rank, key in ranked if rank == min(ranked)[0]}))

    def _plural(self, name: str) -> tuple[str, ...]:
        forms = singulars(name, self.language)
        found = (self._called(one) or self.addresses.get(one, "").split() for one in forms)
        return tuple(sorted({key for keys in found for key in keys}))

    def mentioned(self, phrase: str) -> str | None:
        """The entry that these words in running text name. "MAP" is one, but "map" is a word."""
        for form in (phrase, *singulars(phrase, self.language)):
            uses = self.uses.get(_normal(form), ())
            if keys := {key for _, text, key in uses if text == form or not text.isupper()}:
                return keys.pop() if len(keys) == 1 else None
        return None

    def spellings(self) -> list[str]:
        """For hints. A key stands for a term that is spelled the same."""
        keys = set(self.addresses.values())
        names = {text for uses in self.uses.values() for _, text, _ in uses}
        return [*(name for name in names if name.casefold() not in keys), *keys]


def index_names(fronts: Mapping[str, FrontMatter], language: str = ENGLISH) -> Names:
    addresses, diagnostics = {key: key for key in fronts}, []
    uses: dict[str, list[tuple[bool, str, str]]] = {}
    for key, front in fronts.items():
        for name in filter(None, (front.term, front.plural, front.abbreviation, *front.synonyms)):
            uses.setdefault(_normal(name.text), []).append((name is not front.term, name.text, key))
        if front.sense:
            full = f"{front.term.text} ({front.sense})"
            uses.setdefault(_normal(full), []).append((False, full, key))
        for name in (Name(front.term.span, key), *front.former_keys):
            if device_in(name.text):
                message = f"Windows allows no file called '{name.text}', so it cannot have this key"
                diagnostics.append(warning(name.span, message, f"use '{name.text}-term'"))
        for former in front.former_keys:
            if owner := addresses.get(former.text):
                message = f"the key '{former.text}' already leads to the entry '{owner}'"
                diagnostics.append(Diagnostic(former.span, message))
            addresses.setdefault(former.text, key)
    return Names(addresses, uses, tuple(diagnostics), language)
