"""The loop that reads running text. What each command means comes from a table of rules."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from headword.importer.latex import symbols
from headword.importer.latex.definitions import DEFINERS
from headword.importer.latex.glossary import Entry
from headword.importer.latex.labels import Label
from headword.importer.latex.tokens import Stream, Token, Tokens, braced, name_of, source
from headword.importer.markdown import GLUE, Block, Paragraph, Piece, code, plain, tidy

Rule = Callable[["Prose", Token, Stream], None]


@dataclass(frozen=True)
class Rules:
    """Commands go by their token's text. An environment's rule gets a \\begin whose text is the
    environment's name, and the body as its stream."""

    commands: Mapping[str, Rule]
    environments: Mapping[str, Rule]
    language: str


@dataclass
class Prose:
    """Builds blocks. Without `links`, a term is only its wording, as in a name or a link's text.

    `loose` collects the labels that stand in the text itself, for whatever encloses it.
    With `in_float`, pictures and captions stay parts that the float has yet to arrange.
    """

    entry: Entry
    rules: Rules
    styles: frozenset[str] = frozenset()
    links: bool = True
    in_float: bool = False
    blocks: list[Block] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    loose: list[Label] = field(default_factory=list)
    deferred: list[Block] = field(default_factory=list)

    def child(self, links: bool = True, in_float: bool = False) -> "Prose":
        return Prose(self.entry, self.rules, self.styles, self.links and links, in_float)

    def nested(self, tokens: Tokens) -> list[Block]:
        child = self.child()
        child.read(tokens)
        self.loose += child.loose
        return child.finish()

    def inline(self, tokens: Tokens, links: bool = True) -> list[Piece]:
        """For a place that holds one line. A block in it comes after the current paragraph."""
        if all(token.kind in ("word", "space") for token in tokens):
            return [Piece(words)] if (words := name_of(tokens)) else []
        child = self.child(links, self.in_float)
        child.styles = frozenset()
        child.read(tokens)
        self.loose += child.loose
        pieces: list[Piece] = []
        for block in child.finish():
            if isinstance(block, Paragraph):
                pieces += [Piece(" "), *block.pieces]
            else:
                self.deferred.append(block)
        return tidy(pieces)

    def plain(self, tokens: Tokens) -> str:
        return plain(self.inline(tokens, links=False))

    def finish(self) -> list[Block]:
        self.end_paragraph()
        return self.blocks

    def end_paragraph(self) -> None:
        if pieces := tidy(self.pieces):
            self.blocks.append(Paragraph(pieces))
        self.blocks += self.deferred
        self.pieces, self.deferred = [], []

    def add_block(self, block: Block) -> None:
        self.end_paragraph()
        self.blocks.append(block)

    def add(self, *pieces: Piece) -> None:
        styles = self.styles
        self.pieces += [replace(p, styles=p.styles | styles) for p in pieces] if styles else pieces

    def write(self, text: str) -> None:
        self.pieces.append(Piece(text, styles=self.styles))

    def tail(self) -> str:
        """The last few words of the paragraph so far."""
        return "".join(piece.text for piece in self.pieces[-12:])

    def take_back(self, pattern: str) -> str:
        """Remove the literal text at the paragraph's end that `pattern` matches, and return it."""
        start = len(self.pieces)
        while start > max(0, len(self.pieces) - 30) and not self.pieces[start - 1].markup:
            start -= 1
        match = re.search(rf"(?:{pattern})\Z", "".join(p.text for p in self.pieces[start:]))
        excess = len(match[0]) if match else 0
        while excess:
            last = self.pieces.pop()
            if len(last.text) > excess:
                self.pieces.append(replace(last, text=last.text[:-excess]))
            excess = max(0, excess - len(last.text))
        return match[0] if match else ""

    def warn(self, at: Token, message: str, hint: str = "") -> None:
        self.entry.report.warn(at.span, message, hint)

    def keep(self, latex: str) -> None:
        """Show source that could not be converted."""
        self.add(Piece(latex, code(latex).replace(" ", GLUE), "other"))

    @contextmanager
    def styled(self, styles: frozenset[str]) -> Iterator[None]:
        outer, self.styles = self.styles, styles
        yield
        self.styles = outer

    def read(self, tokens: Tokens) -> None:
        """Read a group: a change of font ends with it."""
        stream = Stream(tokens)
        outer = [self.styles]
        for token in stream:
            if token.kind == "word":
                self.write(token.text)
            elif token.kind == "space":
                self.write(" ")
            elif token.kind == "par":
                self.end_paragraph()
            elif token.text == "{":
                outer.append(self.styles)
            elif token.text == "}":
                self.styles = outer.pop() if len(outer) > 1 else outer[0]
            elif token.kind in ("command", "builtin"):
                self._command(token, stream)
            elif rule := self.rules.commands.get(token.text) or self.rules.commands.get(token.kind):
                rule(self, token, stream)
            elif token.kind != "comment":
                self.write(symbols.LIGATURES.get(token.text, token.text))
        self.styles = outer[0]

    def _command(self, at: Token, stream: Stream) -> None:
        name, definitions = at.text[1:], self.entry.definitions
        spaced = stream.peek().isspace()
        if name[-1:].isalpha():
            stream.skip_spaces()
        if at.kind == "command" and at.text in definitions.all:
            self.entry.output.in_prose.add(at.text)
            if not definitions.expand(at.text, at, stream):
                self.keep(at.text)
        elif at.text in DEFINERS:
            definitions.define(at, stream)
        elif rule := self.rules.commands.get(at.text):
            rule(self, at, stream)
        elif name == "begin":
            self._environment(at._replace(text=stream.name()), stream)
        elif name in symbols.ACCENTS:
            self.write(symbols.accented(name, self.plain(stream.argument())))
        elif name in symbols.LAYOUT:
            stream.arguments(symbols.LAYOUT[name])
        elif (text := symbols.symbol(name)) is not None:
            self.write(text)
        elif not definitions.branch(at, stream):
            kept = [at]
            while not spaced and stream.peek() in ("{", "["):
                opening = next(iter(stream))
                closing = opening._replace(text="}" if opening.text == "{" else "]")
                kept += [opening, *stream.until(closing.text), closing]
            self.warn(at, f"cannot convert the command {at.text}", "it is kept as code")
            self.keep(source(kept))
            self.write(" " * spaced)

    def _environment(self, at: Token, stream: Stream) -> None:
        body = stream.environment(at.text)
        if not stream.closed:
            self.warn(at, rf"\begin{{{at.text}}} has no \end", "it is taken to end with its group")
        environments = self.rules.environments
        if rule := environments.get(at.text) or environments.get(at.text.removesuffix("*")):
            rule(self, at, Stream(body))
        else:
            hint = "its content is converted as text, between the two marks"
            self.warn(at, f"cannot convert the environment '{at.text}'", hint)
            self.end_paragraph()
            self.keep(rf"\begin{{{at.text}}}")
            self.write(" ")
            self.read(braced(body, at))
            self.write(" ")
            self.keep(rf"\end{{{at.text}}}")
            self.end_paragraph()
