"""The document tree, as writers see it.

Readers build it with the nodes of `model.syntax` mixed in, and `resolve` replaces those.
"""

from typing import Literal

from msgspec import Struct

from headword.model.calculator import WorkedExample
from headword.model.diagnostics import Span
from headword.model.formula import Formula
from headword.model.picture import Picture


class Inline(Struct, frozen=True):
    """A node within a line of text."""


class Block(Struct, frozen=True):
    """A node that takes lines of its own."""


Inlines = tuple[Inline, ...]
Blocks = tuple[Block, ...]


class Text(Inline, frozen=True):
    """Literal text. A newline in it is a soft wrap and reads as a space."""

    text: str


class Code(Inline, frozen=True):
    text: str


class LineBreak(Inline, frozen=True):
    pass


class Emphasis(Inline, frozen=True):
    children: Inlines


class Strong(Inline, frozen=True):
    children: Inlines


class Link(Inline, frozen=True):
    url: str
    children: Inlines


class TermLink(Inline, frozen=True):
    key: str
    children: Inlines


class CrossLink(Inline, frozen=True):
    """To a figure, table, equation or heading of the entry `key`, which may be this one."""

    key: str
    anchor: str
    children: Inlines


class ReferenceLink(Inline, frozen=True):
    """The part of a citation that leads to the bibliography record `key`."""

    key: str
    children: Inlines


class Value(Inline, frozen=True):
    """A formatted result, with the demo and the block that computed it."""

    text: str
    demo: str
    block: str


class BlockMarker(Inline, frozen=True):
    """Shown as "B-<block>"; leads to that block of the demo."""

    demo: str
    block: str


class NoteMark(Inline, frozen=True):
    """Refers to `Page.notes[number - 1]`. `repeat` marks every mention after the first."""

    number: int
    repeat: bool = False


class Math(Inline, frozen=True):
    """A formula, inline or displayed. `slots` holds the node that filled each of its slots."""

    formula: Formula
    slots: tuple[Value | TermLink | CrossLink | Text, ...] = ()


class Paragraph(Block, frozen=True):
    span: Span
    children: Inlines


class Heading(Block, frozen=True):
    """Level 2 is the highest: level 1 is the term."""

    span: Span
    level: int
    anchor: str
    children: Inlines


class Quote(Block, frozen=True):
    span: Span
    children: Blocks


class ItemList(Block, frozen=True):
    """`start` is the first number, or None for bullets."""

    span: Span
    items: tuple[Blocks, ...]
    start: int | None = None
    tight: bool = True


class CodeBlock(Block, frozen=True):
    span: Span
    text: str
    language: str = ""


class Rule(Block, frozen=True):
    span: Span


class Table(Block, frozen=True):
    """Only a table with a caption has a number and an anchor."""

    span: Span
    alignments: tuple[Literal["left", "center", "right"], ...]
    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    caption: Inlines = ()
    anchor: str = ""
    number: str = ""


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


class Figure(Block, frozen=True):
    """A figure with neither caption nor label has no number and no anchor."""

    span: Span
    panels: tuple[Panel, ...]
    caption: Inlines
    anchor: str
    number: str


class Calculator(Block, frozen=True):
    span: Span
    example: WorkedExample
