"""Nodes that name something outside themselves. `resolve` turns them into `model.tree` nodes."""

from dataclasses import dataclass

from headword.model.calculator import Input, Output
from headword.model.diagnostics import Span
from headword.model.tree import Block, Inline, Inlines


@dataclass(frozen=True)
class ValueRef(Inline):
    """\\val[spec]{demo/name}; `demo` is empty for the entry's own."""

    span: Span
    demo: str
    name: str
    spec: str = ""


@dataclass(frozen=True)
class BlockRef(Inline):
    span: Span
    demo: str
    name: str


@dataclass(frozen=True)
class TermRef(Inline):
    """`children` is the author's `own_text` for the link, or else the name as it was typed."""

    span: Span
    name: str
    children: Inlines
    own_text: bool = False


@dataclass(frozen=True)
class LabelRef(Inline):
    """@key/label, \\eqref{label} or, with `bare`, \\ref{label}; `key` is empty for this entry."""

    span: Span
    key: str
    label: str
    bare: bool = False
    named: bool = False  # "Eq. (1)" rather than "(1)"
    children: Inlines = ()


@dataclass(frozen=True)
class CitedWork:
    span: Span
    key: str
    prefix: Inlines = ()
    locator: Inlines = ()
    with_author: bool = True


@dataclass(frozen=True)
class Citation(Inline):
    """`narrative` is the form without brackets: Doe (2020)."""

    works: tuple[CitedWork, ...]
    narrative: bool = False


@dataclass(frozen=True)
class NoteRef(Inline):
    span: Span
    label: str


@dataclass(frozen=True)
class MathSlot:
    start: int
    end: int
    node: ValueRef | TermRef | LabelRef


@dataclass(frozen=True)
class MathSource(Inline):
    """TeX without its dollars or brackets; `span` is where `source` starts."""

    span: Span
    source: str
    display: bool = False
    label: str = ""
    slots: tuple[MathSlot, ...] = ()


@dataclass(frozen=True)
class ImageRef(Inline):
    """![caption](target){#label alt="…" width=50%}. The reader lifts it into a FigureSource."""

    span: Span
    target: str
    caption: Inlines
    label: str = ""
    alt: Inlines = ()
    width: float | None = None


@dataclass(frozen=True)
class FigureSource(Block):
    span: Span
    images: tuple[ImageRef, ...]
    caption: Inlines
    label: str = ""


@dataclass(frozen=True)
class CalculatorSource(Block):
    span: Span
    title: str
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    computed: tuple[tuple[str, ValueRef], ...] = ()  # inputs that start from a demo's value
