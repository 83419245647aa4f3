"""A stretch of text to inline nodes."""

import re
from collections.abc import Mapping

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from headword.model import limits, tree
from headword.model.diagnostics import Diagnostic, Problem, Span, problem
from headword.model.entry import Note
from headword.readers.markdown import comments
from headword.readers.markdown.context import Context, context_of
from headword.readers.markdown.east_asian import joined_lines
from headword.readers.markdown.links import link
from headword.readers.markdown.smart import Quotes, smarten, smarten_tokens
from headword.readers.source import Locate

# Letters and colons are markup only where they may start an address or an emoji's name.
_ONLY_IF = r"(?<![hH](?!(?i:ttps?)://))(?<!w(?!ww\.))(?<!:(?![a-z+-]))"
_MARKUP = re.compile(rf"[\n!$&*<@\[\\_`~^{{hHw:]{_ONLY_IF}")
# Where a run of text ends: at markup, and at a line end only if it has spaces to be dealt with.
TEXT_END = re.compile(rf"[\n!$&*<@\[\]\\_`~^{{hHw:](?<![^ ]\n(?![ \t])){_ONLY_IF}")


def stray_comment(state: StateInline, silent: bool) -> bool:
    if not silent and state.src.startswith(comments.OPENER, state.pos):
        context_of(state).report(state.pos, *comments.MISPLACED)
    return False


def too_deep(span: Span) -> Problem:
    return problem(span, f"the markup is nested past the limit of {limits.NESTING} levels")


class InlineReader:
    def __init__(
        self,
        parser: MarkdownIt,
        references: Mapping[str, object],
        diagnostics: list[Diagnostic],
        was_cut: bool,
        smart: Quotes | None = None,
    ) -> None:
        self.parser, self.references, self.diagnostics = parser, references, diagnostics
        self.was_cut, self.smart = was_cut, smart
        self.notes: list[Note] = []

    def read(self, text: str, locate: Locate, depth: int = 0) -> tree.Inlines:
        if not _MARKUP.search(text):
            return (tree.Text(smarten(text, self.smart) if self.smart else text),) if text else ()
        if depth > limits.NESTING:
            raise too_deep(locate(0))

        def read_part(start: int, end: int) -> tree.Inlines:
            part = text[start:end].lstrip()
            start = end - len(part)
            return self.read(part.rstrip(), lambda offset: locate(start + offset), depth + 1)

        env = {
            "references": self.references,
            "context": Context(locate, self.diagnostics, read_part, self.was_cut, self.notes),
        }
        tokens = self.parser.inline.parse(text, self.parser, env, [])
        if self.smart:
            smarten_tokens(tokens, self.smart)
        nodes = self._nest(tokens, locate)
        return nodes if text.isascii() else joined_lines(nodes)

    def _nest(self, tokens: list[Token], locate: Locate) -> tree.Inlines:
        nodes: list[tree.Inline] = []
        words: list[str] = []
        stack: list[tuple[Token, list[tree.Inline]]] = []
        for token in tokens:
            if token.type in ("text", "text_special", "softbreak"):
                words.append("\n" if token.type == "softbreak" else token.content)
                continue
            _flush(words, nodes)
            if token.nesting == 1:
                if len(stack) >= limits.NESTING:
                    raise too_deep(locate(0))
                stack.append((token, nodes))
                nodes = []
            elif token.nesting == -1:
                opening, outer = stack.pop()
                outer.append(self._container(opening, tuple(nodes)))
                nodes = outer
            elif token.type == "code_inline":
                nodes.append(tree.Code(token.content))
            else:
                nodes.append(tree.LineBreak() if token.type == "hardbreak" else token.meta["node"])
        _flush(words, nodes)
        return tuple(nodes)

    def _container(self, token: Token, children: tree.Inlines) -> tree.Inline:
        if token.type == "link_open":
            return link(str(token.attrs["href"]), children, token.meta["span"], self.diagnostics)
        if token.type == "s_open":
            return tree.Styled("struck", children)
        return tree.Emphasis(children) if token.type == "em_open" else tree.Strong(children)


def _flush(words: list[str], nodes: list[tree.Inline]) -> None:
    if text := "".join(words):
        nodes.append(tree.Text(text))
    words.clear()


def trimmed(nodes: list[tree.Inline] | tree.Inlines) -> tree.Inlines:
    """Without the white space and line breaks at either end."""
    kept = list(nodes)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while kept and isinstance(node := kept[end], tree.Text | tree.LineBreak):
            if isinstance(node, tree.Text) and node.text.strip():
                kept[end] = tree.Text(strip(node.text))
                break
            kept.pop(end)
    return tuple(kept)
