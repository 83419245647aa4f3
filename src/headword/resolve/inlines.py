"""Replaces the references within a line of text by what they name."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from headword.formulas.convert import convert, siunitx_words
from headword.formulas.decimals import doubts
from headword.model import syntax, tree
from headword.model.diagnostics import Problem, warning
from headword.model.formula import Number, Slot
from headword.model.numbers import number_symbols
from headword.model.walk import plain
from headword.resolve.arrays import as_list, with_matrices
from headword.resolve.citations import Citations
from headword.resolve.links import Links, Unlinked, unlinked
from headword.resolve.lookup import Lookup
from headword.resolve.opening import ends_sentence
from headword.resolve.values import format_value, with_power_of_ten

_UNKNOWN = tree.Text("?")
_QUANTITIES = ("quantities.range", "quantities.pair")
_Filling = tree.Value | tree.TermLink | tree.CrossLink | tree.Text
_FINISHED = (tree.Text, tree.Code, tree.LineBreak)


def _is_lower(node: tree.Inline, link: tree.CrossLink) -> bool:
    """Whether its words are the catalogue's, in lower case as the French "fig. 1" is."""
    is_ours = isinstance(node, syntax.LabelRef) and node.named and not node.children
    first = link.children[0] if is_ours and link.children else None
    return isinstance(first, tree.Text) and first.text[:1].islower()


def _capitalised(link: tree.CrossLink) -> tree.CrossLink:
    first = plain(link.children[:1])
    return replace(link, children=(tree.Text(first[0].title() + first[1:]), *link.children[1:]))


class InlineResolver:
    """Collects the cited works and the notes in the order of their first mention."""

    def __init__(self, lookup: Lookup) -> None:
        self.lookup, self.numbering, self.words = lookup, lookup.numbering, lookup.dictionary.words
        self.symbols = number_symbols(self.words.language)
        self._links = Links(lookup, self._within, lambda other: InlineResolver(other).inlines)
        self.citations = Citations(lookup, self._within)
        self.notes: dict[str, syntax.NoteRef] = {}
        self._note_numbers: dict[str, int] = {}

    @cached_property
    def _siunitx(self) -> str:
        return siunitx_words(*(self.words(key, first="", last="") for key in _QUANTITIES))

    def _within(self, nodes: tree.Inlines) -> tree.Inlines:
        return self.inlines(nodes, opens=False)

    def starts_sentence(self, before: Sequence[tree.Inline], opens: bool = True) -> bool:
        """Whether one starts after these. `opens` is whether one started with them."""
        text = plain(tuple(before))
        return ends_sentence(text, self.words.language) if text.strip() else opens

    def inlines(self, nodes: tree.Inlines, opens: bool = True) -> tree.Inlines:
        """`opens` is whether a sentence starts with them."""
        resolved: list[tree.Inline] = []
        is_start = partial(self.starts_sentence, resolved, opens)
        for node in nodes:
            if type(node) in _FINISHED:
                resolved.append(node)
            elif isinstance(node, syntax.Citation):
                self.citations.append(node, resolved)
            elif isinstance(node, syntax.CitationOrLabel):
                if all(self.lookup.dictionary.reference(key.lower()) for key in node.keys):
                    self.citations.append(node.citation, resolved)
                else:
                    resolved += self.inlines(node.otherwise, is_start())
            elif isinstance(node, syntax.ValueRef):
                resolved += map(self._inline, as_list(node, self.lookup, self.symbols))
            elif isinstance(node, tree.Emphasis | tree.Strong | tree.Styled):
                is_first = not all(type(c) in _FINISHED for c in node.children) and is_start()
                resolved.append(replace(node, children=self.inlines(node.children, is_first)))
            elif isinstance(done := self._inline(node), Unlinked):
                resolved += done.children
            elif isinstance(done, tree.CrossLink) and _is_lower(node, done) and is_start():
                resolved.append(_capitalised(done))
            else:
                resolved.append(done)
        return tuple(resolved)

    def _inline(self, node: tree.Inline) -> tree.Inline:
        match node:
            case tree.Text():
                return node
            case syntax.MathSource():
                return self._math(node)
            case syntax.ValueRef() | syntax.TermRef() | syntax.LabelRef():
                return self._reference(node)
            case tree.Link(url, children):
                return tree.Link(url, unlinked(self._within(children)) or (tree.Text(url),))
            case syntax.BlockRef():
                return self.lookup.marker(node) or _UNKNOWN
            case syntax.NoteRef(_, label):
                repeat = self.notes.setdefault(label, node) is not node
                return tree.NoteMark(self._note_numbers.setdefault(label, len(self.notes)), repeat)
            case syntax.ImageRef(span):
                hint = "move it into a paragraph of its own"
                self.lookup.report(span, "a figure cannot stand here", hint)
                return _UNKNOWN
            case _:
                raise NotImplementedError(f"{type(node).__name__} cannot be resolved")

    def _reference(
        self, node: syntax.ValueRef | syntax.TermRef | syntax.LabelRef, in_math: bool = False
    ) -> _Filling | Unlinked:
        if isinstance(node, syntax.ValueRef):
            return self._value(node, in_math)
        if isinstance(node, syntax.LabelRef):
            return self._links.to_label(node, in_math)
        return self._links.to_term(node, in_math)

    def _value(self, node: syntax.ValueRef, in_math: bool) -> tree.Value | tree.Text:
        if not (found := self.lookup.value(node)):
            return _UNKNOWN
        try:
            text = format_value(found.value, node.spec)
        except ValueError as error:
            message = f"cannot write {found.value!r} in the format '{node.spec}': {error}"
            self.lookup.report(node.span, message, "usual formats are .2f, .1%, .3g and ,")
            return _UNKNOWN
        if not in_math and not isinstance(found.value, str):
            text = self.symbols.write(with_power_of_ten(text))
        demo = node.demo or self.lookup.demo
        file = self.lookup.dictionary.file(demo)
        return tree.Value(text, demo, found.block, node.name, file, node.index, node.spec)

    def _math(self, node: syntax.MathSource) -> tree.Inline:
        targets = self.numbering.of(node) if node.display and self.numbering else []
        for offset, *advice in doubts(node.source) if self.symbols.decimal == "," else ():
            doubt = warning(node.span.after(node.source[:offset]), *advice)
            self.lookup.diagnostics += [] if doubt in self.lookup.diagnostics else [doubt]
        node, slots, written = self._fill(node) if node.slots else (node, (), ())
        try:
            formula = convert(
                node.source,
                node.span,
                self.lookup.dictionary.macros,
                display=node.display,
                slots=slots,
                numbers=[Number(target.number, target.anchor) for target in targets],
                symbols=self.symbols,
                siunitx=self._siunitx,
            )
        except Problem as error:
            self.lookup.diagnostics += error.diagnostics
            return tree.Code(node.source)
        return tree.Math(formula, written)

    def _fill(
        self, node: syntax.MathSource
    ) -> tuple[syntax.MathSource, tuple[Slot, ...], tuple[_Filling, ...]]:
        """With its matrices spelled out, its slots, and what each of them shows."""
        node = with_matrices(node, self.lookup)
        found = [self._reference(slot.node, in_math=True) for slot in node.slots]
        filled = [tree.Text(f.plain()) if isinstance(f, Unlinked) else f for f in found]
        slots = tuple(
            Slot(slot.start, slot.end, plain((fill,)), self._is_number(slot.node, fill))
            for slot, fill in zip(node.slots, filled, strict=True)
        )
        written = (
            replace(fill, text=self.symbols.write(slot.text)) if slot.numeric else fill
            for slot, fill in zip(slots, filled, strict=True)
        )
        return node, slots, tuple(written)

    def _is_number(self, source: tree.Inline, fill: tree.Inline) -> bool:
        if not isinstance(source, syntax.ValueRef) or not isinstance(fill, tree.Value):
            return False
        found = self.lookup.value(source)
        return found is not None and not isinstance(found.value, str)
