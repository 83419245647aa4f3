"""LaTeX's labels, which are global, as the local labels of entries."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from headword.importer.keys import short_slug, unique
from headword.importer.latex.terms import Term
from headword.importer.latex.tokens import Token
from headword.importer.report import Report
from headword.model.diagnostics import Span
from headword.model.kinds import BOXES

REFERENCES = frozenset(
    rf"\{name}" for name in ("ref", "eqref", "autoref", "cref", "Cref", "vref", "subref", "pageref")
) | {r"\nameref"}
_KIND_WORDS = {"fig", "figure", "eq", "eqn", "equ", "equation", "tab", "tbl", "table", "sec"}
_BOX_WORDS = {
    kind.prefix[:-1]: {kind.prefix[:-1], name, name[:2], name[:4]} for name, kind in BOXES.items()
}


@dataclass(frozen=True)
class Label:
    text: str
    span: Span


@dataclass(frozen=True)
class Target:
    """`kind` is fig, eq, tbl, sec, thm or the like. Anything else has at most a `number`."""

    term: Term
    kind: str
    name: str
    number: str
    span: Span


class Labels:
    """Filled in a first pass over the entries, so that the second can refer forwards."""

    def __init__(self, labels: Iterable[str]) -> None:
        self._targets: dict[str, dict[tuple[str, Span], Target]] = {}
        self._taken: dict[str, set[str]] = {}
        # An ending that most labels share kept them apart from another document's.
        endings = Counter(short_slug(label).rpartition("-")[2] for label in labels)
        self._ending = {word for word, n in endings.items() if n > max(4, endings.total() / 2)}

    def define(
        self, labels: list[Label], term: Term, kind: str, number: str, report: Report
    ) -> str:
        """The one name under which all of `labels` go from now on; empty if there are none."""
        name = ""
        for label in labels:
            targets = self._targets.setdefault(label.text, {})
            if known := targets.get((term.key, label.span)):
                name = known.name
            else:
                name = name or (kind and self._name(label.text, term, kind))
                targets[term.key, label.span] = Target(term, kind, name, number, label.span)
            if (first := next(iter(targets.values())).span) != label.span:
                hint = f"it is also at {first.path}:{first.line}; an entry's own label wins"
                report.warn(label.span, f"the label '{label.text}' is defined twice", hint)
        return name

    def _name(self, label: str, term: Term, kind: str) -> str:
        words = short_slug(label).split("-")
        names_kind = words[0] in _BOX_WORDS.get(kind, _KIND_WORDS)
        words = words[names_kind : len(words) - (words[-1] in self._ending)]
        name = f"{kind}-{'-'.join(words) or term.key}"
        return unique(name, self._taken.setdefault(term.key, set()))

    def unused(self, name: str, term: Term) -> str:
        """For what needs a label to get its number."""
        return unique(name, set(self._taken.get(term.key, ())))

    def find(self, label: str, at: Token, term: Term, report: Report) -> Target | None:
        targets = list(self._targets.get(label, {}).values())
        if not targets:
            hint = report.suggest(label, self._targets, "the reference is kept as text")
            report.warn(at.span, f"no entry has the label '{label}'", hint)
            return None
        return next((target for target in targets if target.term is term), targets[-1])
