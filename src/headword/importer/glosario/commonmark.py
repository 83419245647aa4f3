"""Plain Markdown as converted text, in which nothing is taken for our own syntax."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from headword.importer import markdown
from headword.importer.formulas import FORMULA
from headword.importer.markdown import GLUE, Block, Lines, Nested, Paragraph, Piece, Pieces
from headword.readers.source import CONTROL_CHARACTER

_FORMULA = re.compile(FORMULA)
_STYLES = {"em": "emphasis", "strong": "strong"}
_ADDRESS = re.compile(r"(?i)(?:https?|ftp)://.|mailto:.")


def _formula(state: StateInline, silent: bool) -> bool:
    if not (found := _FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("formula", "", 0).content = found[0]
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    """YAML folds lines, so a "#" or an indent that opens one is seldom meant as markup."""
    parser = MarkdownIt("commonmark", {"html": False})
    parser.disable(["code", "heading", "lheading", "image"])
    parser.inline.ruler.before("escape", "formula", _formula)
    return parser


@dataclass(frozen=True)
class Reader:
    """`link` gets the slug and the words of a link to a term, and `math` a formula as typed."""

    link: Callable[[str, Pieces], Pieces]
    math: Callable[[str], Piece]

    def read(self, text: str) -> list[Block]:
        return self._blocks(SyntaxTreeNode(_parser().parse(text)))

    def _blocks(self, parent: SyntaxTreeNode) -> list[Block]:
        return [self._block(node) for node in parent.children]

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "bullet_list":
                return Nested([("- ", self._blocks(item)) for item in node.children])
            case "ordered_list":
                items = enumerate(node.children, int(node.attrs.get("start", 1)))
                return Nested([(f"{number}. ", self._blocks(item)) for number, item in items])
            case "blockquote":
                return Nested([("> ", self._blocks(node))])
            case "fence":
                return markdown.fenced(node.content.rstrip("\n"), node.info.strip("{} `"))
            case "hr":
                return Lines("***")
        return Paragraph(list(self._pieces(node)))

    def _pieces(self, parent: SyntaxTreeNode) -> Iterator[Piece]:
        for node in parent.children:
            match node.type:
                case "inline":
                    yield from self._pieces(node)
                case "em" | "strong":
                    style = {_STYLES[node.type]}
                    yield from (replace(p, styles=p.styles | style) for p in self._pieces(node))
                case "code_inline":
                    code = markdown.code(node.content).replace(" ", GLUE)
                    yield Piece(node.content, code, "other")
                case "formula":
                    yield self.math(node.content)
                case "link":
                    yield from self._link(str(node.attrs["href"]), list(self._pieces(node)))
                case "softbreak" | "hardbreak":
                    yield Piece(" ")
                case _:
                    yield Piece(CONTROL_CHARACTER.sub(" ", node.content.replace("\t", " ")))

    def _link(self, address: str, words: Pieces) -> Pieces:
        if not _ADDRESS.match(address):
            return self.link(unquote(address).removeprefix("#"), words)
        address = address.replace("(", "%28").replace(")", "%29")
        markup = f"[{markdown.one_line(words or [Piece(address)])}]({address})"
        return [Piece(markdown.plain(words), markup.replace(" ", GLUE), "other")]
