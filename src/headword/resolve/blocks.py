"""Resolves blocks: gives them their numbers, their pictures and their worked examples."""

from string import ascii_lowercase
from typing import Any

from msgspec.structs import replace

from headword.model import syntax, tree
from headword.model.diagnostics import Problem, warning
from headword.model.east_asian import UNSPACED_LETTERS, has
from headword.model.entry import Note
from headword.model.picture import Picture
from headword.model.walk import plain
from headword.resolve.calculators import require_in_range, starting_value, work_example
from headword.resolve.excerpts import resolve_excerpt
from headword.resolve.inlines import InlineResolver
from headword.resolve.links import unlinked
from headword.resolve.shown import is_table
from headword.resolve.sweeps import SweptFigure
from headword.resolve.tables import shown_table


def _says(title: str, word: str) -> bool:
    return word.lower() in title.lower().split() or (has(UNSPACED_LETTERS, word) and word in title)


class BlockResolver(InlineResolver):
    def blocks(self, nodes: tree.Blocks) -> tree.Blocks:
        return tuple(map(self._block, nodes))

    def mentioned_notes(self, notes: tuple[Note, ...]) -> tuple[tree.Blocks, ...]:
        """Call it last: it resolves the notes that the text before has mentioned."""
        defined: dict[str, Note] = {}
        for note in notes:
            if defined.setdefault(note.label, note) is not note:
                self.lookup.report(note.span, f"the note '{note.label}' is defined twice")
        resolved = []
        for label, mark in list(self.notes.items()):
            if label not in defined:
                message, advice = f"there is no note '{label}'", f"define it as '[^{label}]: …'"
                self.lookup.unknown(mark.span, message, label, defined, advice)
            resolved.append(self.blocks(defined[label].children) if label in defined else ())
        for label, note in defined.items():
            if label not in self.notes:
                message = f"the note '{label}' is never mentioned, so it is left out"
                self.lookup.diagnostics.append(warning(note.span, message, f"add [^{label}]"))
        return tuple(resolved)

    def _place(self, node: object) -> tuple[str, str]:
        """The anchor and the number, both empty for a node that has none."""
        targets = self.numbering.of(node) if self.numbering else []
        return (targets[0].anchor, targets[0].number) if targets else ("", "")

    def _block(self, node: tree.Block) -> tree.Block:
        if isinstance(node, syntax.ExcerptSource):
            return resolve_excerpt(node, self.lookup)
        if isinstance(node, syntax.FigureSource):
            if not is_table(node, self.lookup.demo, self.lookup.dictionary.result):
                return self._figure(node)
            anchor, number = self._place(node)
            return replace(shown_table(node, self), anchor=anchor, number=number)
        if isinstance(node, syntax.CalculatorSource):
            try:
                return self._calculator(node)
            except Problem as error:
                self.lookup.diagnostics += error.diagnostics
                return tree.Rule(node.span)
        # A caption is read first, and so are the notes and works that it mentions.
        names = sorted(node.__struct_fields__, key=lambda name: name != "caption")
        fields = {name: self._within(getattr(node, name)) for name in names}
        if node.kind:
            anchor, number = self._place(node)
            fields |= {"anchor": anchor, **({"number": number} if node.kind.numbered else {})}
        resolved = type(node)(**fields)
        return self._headed(resolved) if isinstance(resolved, tree.Box) else resolved

    def _headed(self, box: tree.Box) -> tree.Box:
        name = box.called or self.words(f"kinds.{box.name}.name")
        if box.number:
            return replace(box, head=self.words("numbered", kind=name, number=box.number))
        # "Proof of Theorem 1" needs no "Proof" before it.
        is_said = box.kind.look == "proof" and _says(plain(box.title), name)
        return box if is_said else replace(box, head=name)

    def _within(self, field: Any) -> Any:
        if type(field) is not tuple or not field:
            return field
        if isinstance(field[0], tree.Inline):
            return self.inlines(field)
        if isinstance(field[0], tree.Block):
            return self.blocks(field)
        return tuple(map(self._within, field))

    def _figure(self, node: syntax.FigureSource) -> tree.Figure:
        absent = Picture("", "", 0, 0, missing=self.words("undrawn.not_made"))
        lettered = len(node.images) > 1 and any(i.caption or i.label for i in node.images)
        swept = SweptFigure(self, node)
        panels = tuple(
            tree.Panel(
                self.lookup.picture(image) or absent,
                plain(self.inlines(image.alt)),
                letter if lettered else "",
                swept.caption(image.caption),
                self._place(image)[0],
                image.width,
            )
            for image, letter in zip(node.images, ascii_lowercase, strict=False)
        )
        figure = tree.Figure(node.span, panels, swept.caption(node.caption), *self._place(node))
        return swept.with_controls(figure)

    def _calculator(self, node: syntax.CalculatorSource) -> tree.Calculator:
        computed, inputs = dict(node.computed), []
        for item in node.inputs:
            reference = computed.get(item.name)
            if reference and (found := self.lookup.value(reference)):
                source = reference.demo or self.lookup.demo, reference.name
                item = replace(item, value=starting_value(reference, found.value), source=source)
            if not reference or found:
                require_in_range(node, item)
            inputs.append(item)
        example = work_example(node, tuple(inputs), self.words)
        markup = tuple((text, unlinked(self.inlines(read))) for text, read in node.markup)
        return tree.Calculator(node.span, example, markup)
