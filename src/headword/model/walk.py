"""Traversal of the tree. A node that does not say what it holds makes these fail."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from headword.model import tree
from headword.model.calculator import WorkedExample
from headword.model.diagnostics import Span
from headword.model.formula import Formula
from headword.model.page import Page

T = TypeVar("T")
N = TypeVar("N")

_LEAVES = (Formula, WorkedExample)
# With the most frequent fields, which are quicker to look up than to test.
_NO_NODES = frozenset((*_LEAVES, str, bool, Span))


def walk(root: object) -> list[object]:
    """Every node at or below `root`, which may be a tuple, in reading order."""
    _collect((root,), nodes := list[object]())
    return nodes


def _collect(items: tuple[Any, ...], nodes: list[object]) -> None:
    for item in items:
        if (kind := type(item)) is tree.Text:
            nodes.append(item)
        elif kind is tuple:
            if item:
                _collect(item, nodes)
        elif kind not in _NO_NODES and isinstance(item, Struct):
            nodes.append(item)
            _collect(astuple(item), nodes)


def rewritten(root: T, kind: type[N], change: Callable[[N], N]) -> T:
    """With each node of this kind changed, at any depth."""

    def visit(item: Any) -> Any:
        if type(item) is tuple:
            return tuple(map(visit, item))
        if isinstance(item, Struct) and not isinstance(item, _LEAVES):
            item = type(item)(*map(visit, astuple(item)))
        return change(item) if isinstance(item, kind) else item

    changed: T = visit(root) if any(isinstance(node, kind) for node in walk(root)) else root
    return changed


def macros_in(page: Page) -> tuple[str, ...]:
    nodes = walk((page.term.name, page.summary, page.body, page.notes))
    return tuple(sorted({m for n in nodes if type(n) is tree.Math for m in n.formula.macros}))


def plain(inlines: tree.Inlines) -> str:
    """Resolved inlines as one line of plain text."""
    return tree.line_of(inlines)


def plain_blocks(blocks: tree.Blocks) -> str:
    """Resolved blocks as plain text, a line for each paragraph, heading, caption or row."""
    return "\n".join(line for block in blocks for line in block.lines() if line)
