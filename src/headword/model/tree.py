"""The document tree, as writers see it.

Readers build it with the nodes of `model.syntax` mixed in, and `resolve` replaces those.
"""

from dataclasses import dataclass
from typing import Literal

from headword.model.calculator import WorkedExample
from headword.model.diagnostics import Span
from headword.model.formula import Formula
from headword.model.picture import Picture


class Inline:
    """A node within a line of text."""


class Block:
    """A node that takes lines of its own."""


Inlines = tuple[Inline, ...]
Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class Text(Inline):
    """Literal text. A newline in it is a soft wrap and reads as a space."""

    text: str


@dataclass(frozen=True)
class Code(Inline):
    text: str


@dataclass(frozen=True)
class LineBreak(Inline):
    pass


@dataclass(frozen=True)
class Emphasis(Inline):
    children: Inlines


@dataclass(frozen=True)
class Strong(Inline):
    children: Inlines


@dataclass(frozen=True)
class Link(Inline):
    url: str
    children: Inlines


@dataclass(frozen=True)
class TermLink(Inline):
    key: str
    children: Inlines


@dataclass(frozen=True)
class CrossLink(Inline):
    """To a figure, table, equation or heading of the entry `key`, which may be this one."""

    key: str
    anchor: str
    children: Inlines


@dataclass(frozen=True)
class ReferenceLink(Inline):
    """The part of a citation that leads to the bibliography record `key`."""

    key: str
    children: Inlines


@dataclass(frozen=True)
class Value(Inline):
    """A formatted result, with the demo and the block that computed it."""

    text: str
    demo: str
    block: str


@dataclass(frozen=True)
class BlockMarker(Inline):
    """Shown as "B-<block>"; leads to that block of the demo."""

    demo: str
    block: str


@dataclass(frozen=True)
class NoteMark(Inline):
    """Refers to `Page.notes[number - 1]`. `repeat` marks every mention after the first."""

    number: int
    repeat: bool = False


@dataclass(frozen=True)
class Math(Inline):
    """A formula, inline or displayed. `slots` holds the node that filled each of its slots."""

    formula: Formula
    slots: tuple[Value | TermLink | CrossLink | Text, ...] = ()


@dataclass(frozen=True)
class Paragraph(Block):
    span: Span
    children: Inlines


@dataclass(frozen=True)
class Heading(Block):
    """Level 2 is the highest: level 1 is the term."""

    span: Span
    level: int
    anchor: str
    children: Inlines


@dataclass(frozen=True)
class Quote(Block):
    span: Span
    children: Blocks


@dataclass(frozen=True)
class ItemList(Block):
    """`start` is the first number, or None for bullets."""

    span: Span
    items: tuple[Blocks, ...]
    start: int | None = None
    tight: bool = True


@dataclass(frozen=True)
class CodeBlock(Block):
    span: Span
    text: str
    language: str = ""


@dataclass(frozen=True)
class Rule(Block):
    span: Span


@dataclass(frozen=True)
class Table(Block):
    """Only a table with a caption has a number and an anchor."""

    span: Span
    alignments: tuple[Literal["left", "center", "right"], ...]
    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    caption: Inlines = ()
    anchor: str = ""
    number: str = ""


@dataclass(frozen=True)
class Panel:
    """One picture of a figure. Among several, each has a letter and may have its own caption.

    `width` is the share of the text width that the author asked for.
    """

    picture: Picture
    alt: str
    letter: str = ""
    caption: Inlines = ()
    anchor: str = ""
    width: float | None = None


@dataclass(frozen=True)
class Figure(Block):
    """A figure with neither caption nor label has no number and no anchor."""

    span: Span
    panels: tuple[Panel, ...]
    caption: Inlines
    anchor: str
    number: str


@dataclass(frozen=True)
class Calculator(Block):
    span: Span
    example: WorkedExample
