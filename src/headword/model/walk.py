"""Traversal of the tree."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from headword.model import tree
from headword.model.calculator import WorkedExample
from headword.model.formula import Formula

_LEAVES = (Formula, WorkedExample)


def walk(root: object) -> Iterator[object]:
    """Every node at or below `root`, which may be a tuple, in reading order."""
    stack = [root]
    while stack:
        item = stack.pop()
        if type(item) is tuple:
            stack.extend(reversed(item))
        elif type(item) is tree.Text:
            yield item
        elif isinstance(item, Struct) and not isinstance(item, _LEAVES):
            yield item
            stack.extend(reversed(astuple(item)))


def plain(inlines: tree.Inlines) -> str:
    """Resolved inlines as one line of plain text."""
    return " ".join(_plain(inlines).split())


def plain_blocks(blocks: tree.Blocks) -> str:
    """Resolved blocks as plain text, a line for each paragraph, heading, caption or row."""
    lines = []
    for block in blocks:
        match block:
            case tree.Paragraph() | tree.Heading():
                lines.append(plain(block.children))
            case tree.Quote():
                lines.append(plain_blocks(block.children))
            case tree.ItemList():
                lines += map(plain_blocks, block.items)
            case tree.CodeBlock():
                lines.append(block.text)
            case tree.Table():
                lines.append(plain(block.caption))
                lines += (" | ".join(map(plain, row)) for row in (block.head, *block.rows))
            case tree.Figure():
                lines += (*(plain(panel.caption) for panel in block.panels), plain(block.caption))
            case tree.Calculator():
                lines.append(block.example.title)
    return "\n".join(filter(None, lines))


def _plain(inlines: tree.Inlines) -> str:
    parts = []
    for node in inlines:
        if isinstance(node, tree.Text | tree.Code | tree.Value):
            parts.append(node.text)
        elif isinstance(node, tree.Math):
            parts.append(f" {node.formula.text} " if node.formula.display else node.formula.text)
        elif isinstance(node, tree.LineBreak):
            parts.append(" ")
        else:
            parts.append(_plain(getattr(node, "children", ())))
    return "".join(parts)
