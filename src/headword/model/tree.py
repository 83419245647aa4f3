"""The document tree, as writers see it.

Readers build it with the nodes of `model.syntax` mixed in, and `resolve` replaces those.
"""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from headword.model.calculator import LABEL_MARKUP, WorkedExample
from headword.model.diagnostics import Span
from headword.model.formula import Formula
from headword.model.kinds import BOXES, FIGURE, HEADING, TABLE, Kind
from headword.model.picture import Picture
from headword.model.raised import lowered, raised


class Inline(Struct, frozen=True):
    """A node within a line of text."""

    def plain(self) -> str:
        raise NotImplementedError(f"{type(self).__name__} has no plain text")


class Block(Struct, frozen=True):
    """A node that takes lines of its own. The nodes in its fields are found and resolved for it.

    One with a `kind` can be referred to, and has the fields `anchor` and, if numbered, `number`.
    """

    kind: ClassVar[Kind | None] = None

    span: Span

    def lines(self) -> Iterable[str]:
        """Its plain text, for search."""
        raise NotImplementedError(f"{type(self).__name__} has no plain text")

    def is_referable(self) -> bool:
        return self.kind is not None


Inlines = tuple[Inline, ...]
Blocks = tuple[Block, ...]


def line_of(inlines: Inlines) -> str:
    return " ".join("".join([node.plain() for node in inlines]).split())


def lines_of(blocks: Blocks) -> Iterable[str]:
    return (line for block in blocks for line in block.lines())


class Text(Inline, frozen=True):
    """Literal text. A newline in it is a soft wrap and reads as a space."""

    text: str

    def plain(self) -> str:
        return self.text


class Code(Inline, frozen=True):
    text: str

    def plain(self) -> str:
        return self.text


class LineBreak(Inline, frozen=True):
    def plain(self) -> str:
        return " "


class Wrapper(Inline, frozen=True):
    """Reads as its `children` do."""

    def plain(self) -> str:
        children: Inlines = self.children  # type: ignore[attr-defined]
        return "".join([node.plain() for node in children])


class Emphasis(Wrapper, frozen=True):
    children: Inlines


class Strong(Wrapper, frozen=True):
    children: Inlines


Style = Literal["subscript", "superscript", "struck", "small-caps"]


class Styled(Wrapper, frozen=True):
    style: Style
    children: Inlines

    def plain(self) -> str:
        text = super().plain()
        if self.style == "subscript":
            return lowered(text)
        return raised(text) if self.style == "superscript" else text


class Link(Wrapper, frozen=True):
    url: str
    children: Inlines


class TermLink(Wrapper, frozen=True):
    """With a `language`, it leads out of a translation to the original."""

    key: str
    children: Inlines
    language: str = ""


class CrossLink(Wrapper, frozen=True):
    """To a figure, table, equation or heading of the entry `key`, which may be this one."""

    key: str
    anchor: str
    children: Inlines
    language: str = ""


class ReferenceLink(Wrapper, frozen=True):
    """The part of a citation that leads to the bibliography record `key`."""

    key: str
    children: Inlines


class Value(Inline, frozen=True):
    """A formatted result, with the demo and the block that computed it, and its name there."""

    text: str
    demo: str
    block: str
    name: str = ""
    file: str = ""  # the demo's script or notebook
    index: tuple[str, ...] = ()  # of its cell, as typed
    spec: str = ""

    def plain(self) -> str:
        return self.text


class BlockMarker(Inline, frozen=True):
    """Shown as "B-<block>"; leads to that block of the demo."""

    demo: str
    block: str
    file: str = ""

    def plain(self) -> str:
        return ""


class NoteMark(Inline, frozen=True):
    """Refers to `Page.notes[number - 1]`. `repeat` marks every mention after the first."""

    number: int
    repeat: bool = False

    def plain(self) -> str:
        return ""


class Math(Inline, frozen=True):
    """A formula, inline or displayed. `slots` holds the node that filled each of its slots."""

    formula: Formula
    slots: tuple[Value | TermLink | CrossLink | Text, ...] = ()

    def plain(self) -> str:
        return f" {self.formula.text} " if self.formula.display else self.formula.text


class Paragraph(Block, frozen=True):
    children: Inlines

    def lines(self) -> Iterable[str]:
        return [line_of(self.children)]


class Heading(Block, frozen=True):
    """Level 2 is the highest: level 1 is the term."""

    kind = HEADING

    level: int
    anchor: str
    children: Inlines

    def lines(self) -> Iterable[str]:
        return [line_of(self.children)]


class Quote(Block, frozen=True):
    children: Blocks

    def lines(self) -> Iterable[str]:
        return lines_of(self.children)


class ItemList(Block, frozen=True):
    """`start` is the first number, or None for bullets."""

    items: tuple[Blocks, ...]
    start: int | None = None
    tight: bool = True

    def lines(self) -> Iterable[str]:
        return (line for item in self.items for line in lines_of(item))


class Box(Block, frozen=True):
    """A definition, a proof, a callout or the like. Only one with a label has a number.

    `name` is that of its kind, and `called` the author's own word for it. Resolving fills in
    `head`, as in "Theorem 1", unless the title of a proof says as much.
    """

    name: str
    title: Inlines
    children: Blocks
    called: str = ""
    folded: bool = False
    anchor: str = ""
    number: str = ""
    head: str = ""

    @property
    def kind(self) -> Kind:  # type: ignore[override]
        return BOXES[self.name]

    def lines(self) -> Iterable[str]:
        return [line_of(self.title), *lines_of(self.children)]

    def is_referable(self) -> bool:
        return bool(self.anchor)


class Pseudocode(Block, frozen=True):
    """An algorithm's lines, numbered through from `start`, and how deep each is indented."""

    steps: tuple[Blocks, ...]
    indents: tuple[int, ...]
    start: int = 1

    def lines(self) -> Iterable[str]:
        return (line for step in self.steps for line in lines_of(step))


class CodeBlock(Block, frozen=True):
    """`origin` leads to the block of a demo that holds this code, or printed this text."""

    text: str
    language: str = ""
    origin: Inlines = ()

    def lines(self) -> Iterable[str]:
        return [self.text]


class Rule(Block, frozen=True):
    def lines(self) -> Iterable[str]:
        return ()


class Table(Block, frozen=True):
    """Only a table with a caption has a number and an anchor."""

    kind = TABLE

    alignments: tuple[Literal["left", "center", "right"], ...]
    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    caption: Inlines = ()
    anchor: str = ""
    number: str = ""

    def lines(self) -> Iterable[str]:
        rows = (" | ".join(map(line_of, row)) for row in (self.head, *self.rows))
        return [line_of(self.caption), *rows]

    def is_referable(self) -> bool:
        return bool(self.caption or self.anchor)


class Panel(Struct, frozen=True):
    """One picture of a figure. Among several, each has a letter and may have its own caption.

    `width` is the share of the text width that the author asked for.
    """

    picture: Picture
    alt: str
    letter: str = ""
    caption: Inlines = ()
    anchor: str = ""
    width: float | None = None


class Varying(Wrapper, frozen=True):
    """A part of a caption that follows `Figure.controls[group]`. `children` are the start's.

    `frames` is a list, so that a walk meets only the start.
    """

    group: int
    frames: list[Inlines]
    children: Inlines


class Setting(Wrapper, frozen=True):
    """Ends a caption, and says which frame is shown where there are no sliders to say it."""

    children: Inlines


class Slider(Struct, frozen=True):
    label: Inlines
    texts: tuple[str, ...]
    start: int


class Reel(Struct, frozen=True):
    """The paths of a sweep's start and of its frames, and each frame's alt text if they differ."""

    picture: str
    frames: str
    alts: tuple[str, ...]


class Controls(Struct, frozen=True):
    """`letters` names its panels, if the figure has other controls too."""

    sliders: tuple[Slider, ...]
    reels: tuple[Reel, ...]
    letters: str


class Figure(Block, frozen=True):
    """A figure with neither caption nor label has no number and no anchor."""

    kind = FIGURE

    panels: tuple[Panel, ...]
    caption: Inlines
    anchor: str
    number: str
    controls: tuple[Controls, ...] = ()

    def lines(self) -> Iterable[str]:
        return [*(line_of(panel.caption) for panel in self.panels), line_of(self.caption)]


class Calculator(Block, frozen=True):
    example: WorkedExample
    markup: tuple[tuple[str, Inlines], ...] = ()

    def inlines(self, text: str) -> Inlines:
        """The example's title, or one of its labels or units, with its formulas."""
        markup, parts = dict(self.markup), filter(None, LABEL_MARKUP.split(text))
        return tuple(node for part in parts for node in markup.get(part, (Text(part),)))

    def lines(self) -> Iterable[str]:
        return [line_of(self.inlines(self.example.title))]
