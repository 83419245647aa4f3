"""Adds to a dictionary's files, and leaves every byte that they had."""

import codecs
import re

import yaml

from headword.importer.articles import Front
from headword.model import paths
from headword.model.diagnostics import UsageError
from headword.readers.config import read_config

_KEY = "translations"


def with_text(data: bytes, text: str) -> bytes:
    end = b"\r\n" if b"\r\n" in data else b"\n"
    gap = end * (2 - data.endswith(b"\n")) if data.strip() else b""
    return data + gap + text.encode().replace(b"\n", end)


def with_translation(data: bytes, tag: str, settings: Front) -> bytes:
    """dictionary.yaml with one more language, in the style in which it lists the others."""
    text = data.decode("utf-8-sig")
    flow = yaml.safe_dump(
        {tag: settings}, allow_unicode=True, default_flow_style=True, width=10_000, sort_keys=False
    )
    item = flow.strip()[1:-1]
    end = "\r\n" if "\r\n" in text else "\n"
    root = yaml.compose(text, yaml.SafeLoader)
    assert isinstance(root, yaml.MappingNode)  # it was read as the dictionary's settings
    for at, added in reversed(_insertions(text, root, item)):
        text = text[:at] + added.replace("\n", end) + text[at:]
    config, _, diagnostics = read_config(text.replace("\r\n", "\n"))
    if tag not in config.translations or any(d.severity == "error" for d in diagnostics):
        advice = f"list '{item}' under '{_KEY}' yourself, and import again"
        raise UsageError(f"cannot add '{tag}' to {paths.CONFIG} as it is written; {advice}")
    return codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8) + text.encode()


def _insertions(text: str, root: yaml.MappingNode, item: str) -> list[tuple[int, str]]:
    node = next((value for key, value in root.value if key.value == _KEY), None)
    if node is None and root.flow_style:
        return [_in_brackets(root, f"{_KEY}: {{{item}}}")]
    if node is None:
        return [_below(text, root, f"{_KEY}:", f"  {item}")]
    if isinstance(node, yaml.ScalarNode) and node.value:
        return [(node.start_mark.index, "["), (node.end_mark.index, f", {item}]")]
    if isinstance(node, yaml.ScalarNode):
        return [(_line_end(text, node), f"\n{' ' * root.start_mark.column}  {item}")]
    if node.flow_style:
        return [_in_brackets(node, item)]
    return [_below(text, node, "- " * isinstance(node, yaml.SequenceNode) + item)]


def _last(node: yaml.CollectionNode) -> yaml.Node:
    last: yaml.Node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return last


def _in_brackets(node: yaml.CollectionNode, item: str) -> tuple[int, str]:
    if node.value:
        return _last(node).end_mark.index, f", {item}"
    return node.end_mark.index - 1, item


def _below(text: str, node: yaml.CollectionNode, *lines: str) -> tuple[int, str]:
    first = node.value[0][0] if isinstance(node, yaml.MappingNode) else node.value[0]
    line = text[first.start_mark.index - first.start_mark.column :]
    indent = " " * (len(line) - len(line.lstrip(" ")))
    return _line_end(text, node), "".join(f"\n{indent}{line}" for line in lines)


def _line_end(text: str, node: yaml.Node) -> int:
    """Of the node's last line. A block's own end lies past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = _last(node)
    end = len(text[: node.end_mark.index].rstrip())
    return end + len(re.split(r"[\r\n]", text[end:], maxsplit=1)[0])
