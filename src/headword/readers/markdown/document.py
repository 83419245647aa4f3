"""Markdown text to blocks and notes."""

import re
from typing import Literal

from markdown_it.token import Token
from msgspec.structs import replace

from headword.model import limits, tree
from headword.model.diagnostics import Diagnostic, Problem, Span, warning
from headword.model.entry import Note
from headword.model.syntax import FigureSource, ImageRef
from headword.readers.calculator import read_calculator
from headword.readers.markdown import (
    boxes,
    fences,
    pseudocode,
    tables,
    unread,
)
from headword.readers.markdown.excerpts import are_excerpts, read_excerpts
from headword.readers.markdown.grammar import grammar
from headword.readers.markdown.inlines import (
    InlineReader,
    too_deep,
    trimmed,
)
from headword.readers.markdown.smart import Quotes
from headword.readers.source import Lines, Locate, within

_CLOSING_LABEL = re.compile(r"\{#([^{}\s]+)\}$")
_TABLE_CAPTION = re.compile(r"(?:Table)?:\s+")
_ALIGNMENTS: dict[object, Literal["left", "center", "right"]] = {
    "text-align:center": "center",
    "text-align:right": "right",
}


def read_inlines(
    text: str,
    locate: Locate,
    diagnostics: list[Diagnostic],
    was_cut: bool = False,
    smart: Quotes | None = None,
) -> tree.Inlines:
    return InlineReader(grammar(True), {}, diagnostics, was_cut, smart).read(text, locate)


def read_blocks(
    text: str,
    locate: Locate,
    diagnostics: list[Diagnostic],
    entry_syntax: bool = True,
    *,
    was_cut: bool,
    smart: Quotes | None = None,
) -> tuple[tree.Blocks, tuple[Note, ...]]:
    reader = _BlockReader(entry_syntax, tables.hide_bars(text), locate, diagnostics, was_cut, smart)
    try:
        blocks = reader.blocks(0)
        return blocks, (*reader.notes, *reader.inline_reader.notes)
    except Problem as error:
        diagnostics += error.diagnostics
        return (), ()


class _BlockReader:
    def __init__(
        self,
        entry_syntax: bool,
        text: str,
        locate: Locate,
        diagnostics: list[Diagnostic],
        was_cut: bool,
        smart: Quotes | None,
    ) -> None:
        self.text, self.locate, self.diagnostics = text, locate, diagnostics
        self.lines = Lines(text)
        self.entry_syntax = entry_syntax
        self.notes: list[Note] = []
        parser = grammar(entry_syntax)
        env: dict[str, dict[str, object]] = {"references": {}}
        tokens: list[Token] = []
        parser.block.parse(text, parser, env, tokens)
        self.pending = tokens[::-1]
        self.inline_reader = InlineReader(parser, env["references"], diagnostics, was_cut, smart)

    def extent(self, token: Token) -> tuple[int, int]:
        first, last = token.map or (0, 0)
        return self.lines.start(first), self.lines.start(last)

    def span(self, token: Token) -> Span:
        return self.locate(self.extent(token)[0])

    def inlines(self, content: str, start: int, end: int) -> tree.Inlines:
        locate = within(content, self.text, start, end, self.locate)
        return self.inline_reader.read(tables.show_bars(content), locate)

    def blocks(self, depth: int) -> tree.Blocks:
        """The blocks up to the end of the enclosing one, whose closing token is taken too."""
        blocks = self.run(depth)
        while self.pending and (token := self.pending.pop()).type == fences.CLOSING:
            hint = "remove it, or open a box above it, as in ::: {.remark}"
            self.diagnostics.append(warning(self.span(token), "this ':::' closes nothing", hint))
            blocks += self.run(depth)
        return tuple(blocks)

    def run(self, depth: int, in_algorithm: bool = False) -> list[tree.Block]:
        """The blocks before the next token that closes something."""
        blocks: list[tree.Block] = []
        while self.pending and (token := self.pending[-1]).nesting != -1:
            if token.type == fences.CLOSING:
                break
            self.pending.pop()
            if depth > limits.NESTING:
                raise too_deep(self.span(token))
            is_text = in_algorithm and token.type == "paragraph_open"
            if is_text and pseudocode.LINE_BLOCK.match(self.pending[-1].content):
                blocks.append(self.line_block(token))
            else:
                blocks += self.block(token, depth)
        return blocks

    def line_block(self, token: Token) -> tree.Pseudocode:
        start, end = self.extent(token)

        def read(line: str) -> tree.Blocks:
            nonlocal start
            start = max(start, self.text.find(line, start, end))
            return tuple(_lift_figures(self.locate(start), self.inlines(line, start, end)))

        return pseudocode.line_block(self.span(token), self.content(), read)

    def opened(self, token: Token, given: fences.Attributes) -> boxes.Div:
        extent = self.extent(token)
        return boxes.Div(
            self.span(token), given, lambda text: self.inlines(text, *extent), self.diagnostics
        )

    def div(self, token: Token, depth: int) -> tree.Blocks:
        div = self.opened(token, fences.read_attributes(token.info))
        kind = boxes.kind_of(div.given)
        blocks = self.run(depth + 1, in_algorithm=bool(kind and kind.look == "algorithm"))
        if self.pending and self.pending[-1].type == fences.CLOSING:
            self.pending.pop()
        else:
            hint = "end it with ':::' on a line of its own, indented like this one"
            div.warn("this ':::' is never closed, so it takes in all that follows", hint)
        return div.around(tuple(blocks))

    def quotation(self, token: Token, depth: int) -> tree.Blocks:
        span, is_text = self.span(token), self.pending[-1].type == "paragraph_open"
        mark = boxes.ALERT.match(self.pending[-2].content) if is_text else None
        if not mark or not (given := boxes.alert_attributes(mark, span, self.diagnostics)):
            return (tree.Quote(span, self.blocks(depth + 1)),)
        self.pending[-2].content = mark.string[mark.end() :]
        return self.opened(token, given).around(self.blocks(depth + 1))

    def block(self, token: Token, depth: int) -> list[tree.Block]:
        span = self.span(token)
        if self.entry_syntax:
            content = self.pending[-1].content if token.type == "paragraph_open" else token.info
            self.diagnostics += unread.in_block(
                token, content, self.text, self.extent(token), self.locate
            )
        match token.type:
            case "paragraph_open":
                return self.paragraph(span, self.content(), *self.extent(token))
            case "heading_open":
                children, label = self.labelled(self.content(), token)
                return [tree.Heading(span, max(int(token.tag[1]), 2), label, children)]
            case "blockquote_open":
                return [*self.quotation(token, depth)]
            case "bullet_list_open" | "ordered_list_open":
                return [self.item_list(token, depth)]
            case "fence" | "code_block":
                return self.code(token)
            case "table_open":
                return [self.table(span)]
            case fences.OPENING:
                return [*self.div(token, depth)]
            case "footnote_reference_open":
                self.notes.append(Note(span, token.meta["label"], self.blocks(depth + 1)))
                return []
            case _:
                assert token.type == "hr", token.type
                return [tree.Rule(span)]

    def paragraph(self, span: Span, content: str, start: int, end: int) -> list[tree.Block]:
        if self.entry_syntax and are_excerpts(content):
            return read_excerpts(content, within(content, self.text, start, end, self.locate))
        return _lift_figures(span, self.inlines(content, start, end))

    def content(self) -> str:
        """The text of the paragraph, heading or cell just opened."""
        inline, _closing = self.pending.pop(), self.pending.pop()
        return inline.content

    def labelled(self, content: str, token: Token) -> tuple[tree.Inlines, str]:
        label = _CLOSING_LABEL.search(content)
        text = content[: label.start()].rstrip() if label else content
        return self.inlines(text, *self.extent(token)), label[1] if label else ""

    def item_list(self, token: Token, depth: int) -> tree.ItemList:
        items, tight = [], True
        while self.pending.pop().type == "list_item_open":
            first = self.pending[-1]
            tight = tight and (first.type != "paragraph_open" or first.hidden)
            items.append(self.blocks(depth + 1))
        start = int(token.attrs.get("start", 1)) if token.type == "ordered_list_open" else None
        return tree.ItemList(self.span(token), tuple(items), start, tight)

    def code(self, token: Token) -> list[tree.Block]:
        language = next(iter(token.info.split()), "").strip("{.}").lower()
        text = tables.show_bars(token.content)
        if language != "calculator":
            return [tree.CodeBlock(self.span(token), text.removesuffix("\n"), language)]
        locate = within(token.content, self.text, *self.extent(token), self.locate)
        try:
            return read_calculator(text, self.span(token), locate, self.diagnostics, read_inlines)
        except Problem as error:
            self.diagnostics += error.diagnostics
            return []

    def table(self, span: Span) -> tree.Table:
        rows: list[list[tree.Inlines]] = []
        alignments: list[Literal["left", "center", "right"]] = []
        start = end = 0
        while (token := self.pending.pop()).type != "table_close":
            if token.type == "tr_open":
                start, end = self.extent(token)
                if rows and tables.count_cells(self.text[start:end]) > len(alignments):
                    message = "this row has more cells than the table has columns"
                    hint = "write '\\|' for a bar within a cell"
                    self.diagnostics.append(Diagnostic(self.locate(start), message, hint))
                rows.append([])
            elif token.type in ("th_open", "td_open"):
                if token.type == "th_open":
                    alignments.append(_ALIGNMENTS.get(token.attrs.get("style"), "left"))
                content = self.content()
                rows[-1].append(self.inlines(content, start, end))
                if (found := self.text.find(content, start, end)) >= 0:
                    start = found + len(content)
        table = tree.Table(span, tuple(alignments), tuple(rows[0]), tuple(map(tuple, rows[1:])))
        if not self.pending or self.pending[-1].type != "paragraph_open":
            return table
        if not (marker := _TABLE_CAPTION.match(self.pending[-2].content)):
            return table
        paragraph = self.pending.pop()
        caption, label = self.labelled(self.content()[marker.end() :], paragraph)
        return replace(table, caption=caption, anchor=label)


def _lift_figures(span: Span, nodes: tree.Inlines) -> list[tree.Block]:
    """A paragraph, split around its images."""
    blocks: list[tree.Block] = []
    run: list[tree.Inline] = []
    for node in (*nodes, None):
        if node is not None and not isinstance(node, ImageRef):
            run.append(node)
            continue
        if children := trimmed(run):
            blocks.append(tree.Paragraph(span, children))
        run.clear()
        if node:
            bare = replace(node, caption=(), label="")
            blocks.append(FigureSource(node.span, (bare,), node.caption, node.label))
    return blocks
