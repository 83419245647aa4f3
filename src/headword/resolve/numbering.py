"""Numbers and anchors for all in an entry that can be referred to."""

import re
from collections import Counter
from string import ascii_lowercase
from typing import Any

from msgspec.structs import replace

from headword.formulas.equations import equations
from headword.model import syntax, tree
from headword.model.diagnostics import Diagnostic, Span
from headword.model.entry import Entry, Target
from headword.model.formula import Equation, Macros
from headword.model.kinds import EQUATION, FIGURE, TABLE, Kind
from headword.model.spelling import slug, slug_in_any_script
from headword.model.walk import walk
from headword.resolve.outline import own_demo
from headword.resolve.shown import Results, is_table


class Numbering:
    """Each entry counts from 1, on its page, in its PDF and in the book alike."""

    def __init__(self, entry: Entry, macros: Macros, results: Results = lambda demo: None) -> None:
        self.labels: dict[str, Target] = {}
        self.diagnostics: list[Diagnostic] = []
        self._targets: dict[int, list[Target]] = {}
        self._counts: Counter[str] = Counter()
        self._anchors: set[str] = set()
        self._demo = own_demo(entry)
        for node in walk((entry.body, entry.notes)):
            if isinstance(node, syntax.MathSource) and node.display:
                self._display(node, macros)
            elif isinstance(node, syntax.FigureSource):
                self._figure(node, TABLE if is_table(node, own_demo(entry), results) else FIGURE)
            elif isinstance(node, tree.Block) and node.kind and node.is_referable():
                self._block(node, node.kind)

    def of(self, node: object) -> list[Target]:
        """One target for each numbered row of a display; at most one for any other node."""
        return self._targets.get(id(node), [])

    def _next(self, kind: Kind, called: str = "") -> str:
        counter = called.lower() or kind.name
        self._counts[counter] += 1
        return str(self._counts[counter])

    def _block(self, node: Any, kind: Kind) -> None:
        called = node.called if isinstance(node, tree.Box) else ""
        number = self._next(kind, called) if kind.numbered else _typed_text(node)
        title = () if kind.numbered else node.children
        self._add(node, node.span, kind, node.anchor, number, title=title, called=called)

    def _display(self, node: syntax.MathSource, macros: Macros) -> None:
        rows = equations(node.source, macros)
        if node.label:
            first, *others = rows or (Equation(),)
            rows = (replace(first, label=first.label or node.label), *others)
        for row in rows:
            self._add(node, node.span, EQUATION, row.label, row.tag or self._next(EQUATION))
        if node.label and rows[0].label != node.label:
            self._name(node.label, self.of(node)[0], node.span)

    def _figure(self, node: syntax.FigureSource, kind: Kind) -> None:
        if not node.caption and not node.label:
            return
        number = self._next(kind)
        # A picture's name outlasts its number when another figure is put before it.
        name = re.sub(r"^images/|\.\w+$", "", target := node.images[0].target)
        name = target.removeprefix("demo:") if target.startswith("demo:") else name
        self._add(node, node.span, kind, node.label, number, name)
        for image, letter in zip(node.images, ascii_lowercase, strict=False):
            if image.label:
                self._add(image, image.span, FIGURE, image.label, number + letter)

    def _add(
        self,
        node: object,
        span: Span,
        kind: Kind,
        label: str | None,
        number: str,
        name: str = "",
        title: tree.Inlines = (),
        called: str = "",
    ) -> None:
        prefix = kind.prefix
        if label and not re.fullmatch(r"[A-Za-z0-9_.:-]+", label) and kind != EQUATION:
            hint = "use ASCII letters, digits and - _ . :"
            self.diagnostics.append(Diagnostic(span, f"'{label}' is not a valid label", hint))
        stem = re.sub(r"[^A-Za-z0-9_.:-]", "-", label or "") or slug(name or number) or "1"
        anchor = ascii_anchor = self._free(prefix + stem.removeprefix(prefix))
        own = slug_in_any_script(number) if title and not label else ""
        if not own.isascii() and not re.search("[a-z]", stem):
            anchor = self._free(prefix + own)
        target = Target(kind, number, anchor, title, self._demo if title else "", called)
        self._targets.setdefault(id(node), []).append(target)
        if label:
            self._name(label, target, span)
        if not label or label != anchor:
            self.labels.setdefault(anchor, target)
        if anchor != ascii_anchor:  # entries may refer to such a heading as @sec-1
            self.labels.setdefault(ascii_anchor, target)

    def _free(self, first_choice: str) -> str:
        anchor = first_choice
        while anchor in self._anchors:
            self._counts[first_choice] += 1
            anchor = f"{first_choice}-{self._counts[first_choice] + 1}"
        self._anchors.add(anchor)
        return anchor

    def _name(self, label: str, target: Target, span: Span) -> None:
        if label in self.labels:
            message = f"the label '{label}' is used twice in this entry"
            self.diagnostics.append(Diagnostic(span, message, "rename one of them"))
        self.labels.setdefault(label, target)


def _typed_text(node: tree.Block) -> str:
    """The words of a block that is not yet resolved."""
    cited = {
        id(n) for inner in walk(node) if isinstance(inner, syntax.Citation) for n in walk(inner)
    }
    texts = (n for n in walk(node) if isinstance(n, tree.Text | tree.Code) and id(n) not in cited)
    return " ".join("".join(text.text for text in texts).split())
