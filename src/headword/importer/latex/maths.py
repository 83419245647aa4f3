"""Rules for formulas. They stay LaTeX; only their links, labels and layout change."""

import re

from headword.importer.latex.citations import CITATIONS
from headword.importer.latex.labels import REFERENCES, Label
from headword.importer.latex.links import address, find_target, read_mention, term_link
from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.terms import USES
from headword.importer.latex.tokens import (
    Stream,
    Token,
    Tokens,
    braced,
    made,
    name_of,
    source,
    split,
    trimmed,
)
from headword.importer.markdown import GLUE, WIDTH, Piece, fenced

_ROWS = ("align", "gather", "flalign", "alignat", "eqnarray", "IEEEeqnarray")
_SINGLE = ("equation", "multline", "displaymath")
_TEXT = (r"\text", r"\mbox", r"\hbox", r"\textrm", r"\textit", r"\textbf", r"\textnormal")
_INVISIBLE = {
    r"\index": "om", r"\glsadd": "om", r"\linebreak": "o", r"\allowbreak": "", r"\nobreak": "",
    r"\protect": "", r"\xspace": "", r"\vspace": "sm", r"\displaybreak": "o",
}  # fmt: skip


class _Formula:
    """`tokens` may hold stand-ins for links and labels, and `written` has their final text."""

    def __init__(self, prose: Prose, tokens: Tokens) -> None:
        self.prose = prose
        self.after: list[Token] = []
        self.written: dict[Token, str] = {}
        self.labels: dict[Token, Label] = {}
        self.tokens: list[Token] = []
        in_text = [False]
        stream = Stream(tokens)
        for token in stream:
            if token.text == "{":
                in_text.append(in_text[-1] or self._last() in _TEXT)
            elif token.text == "}" and len(in_text) > 1:
                in_text.pop()
            elif token.text == "$":
                in_text[-1] = not in_text[-1]
            self._read(token, stream, in_text[-1])

    def _last(self) -> str:
        return next((token.text for token in reversed(self.tokens) if token.text.strip()), "")

    def _stand_in(self, at: Token, checked: str, written: str) -> Token:
        token = at._replace(kind="stand-in", text=checked, depth=len(self.tokens))
        self.tokens.append(token)
        self.written[token] = written
        return token

    def _read(self, at: Token, stream: Stream, in_text: bool) -> None:
        entry = self.prose.entry
        around = "{}" if in_text else r"\text{{{}}}"
        if at.text in entry.definitions.own:
            entry.definitions.expand(at.text, at, stream)
        elif at.text in entry.definitions.all:
            self.tokens.append(at)
        elif at.text in USES:
            mention = read_mention(entry, at, stream)
            pieces = self.prose.inline(mention.wording, links=False)
            words = "".join(piece.text for piece in pieces)
            if not in_text and [piece.kind for piece in pieces] == ["math"]:
                stream.push(braced(made(words.strip("$"), at), at))
            elif mention.term and self.prose.links and not re.search(r"[][$\\{}|%#&_^]", words):
                link = term_link(entry, mention.term, [Piece(words)]).markup.replace(GLUE, " ")
                self._stand_in(at, around.format("x"), around.format(link))
            else:
                stream.push(made(around.format(source(mention.wording)), at))
        elif at.text == r"\label":
            label = Label(stream.name(), at.span)
            self.labels[self._stand_in(at, "", "")] = label
        elif at.text in REFERENCES:
            target = find_target(entry, stream.name(), at)
            command = r"\ref" if at.text == r"\ref" else r"\eqref"
            text = around.format(target.number if target else "??")
            is_linked = target and target.name and self.prose.links
            written = f"{command}{{{address(entry, target)}}}" if target and is_linked else text
            self._stand_in(at, text, written)
        elif at.text in CITATIONS or at.text == r"\footnote":
            self.prose.warn(at, f"{at.text} cannot stand in a formula", "it now follows it")
            notes = stream.before(lambda token: token.text == "{")
            self.after += [*made(" ", at), at, *notes, *braced(stream.argument(), at)]
        elif at.text in _INVISIBLE:
            stream.arguments(_INVISIBLE[at.text])
        elif at.text in ("\\\n", "\\\t"):
            self.tokens.append(at._replace(text="\\ "))
        elif at.kind == "comment":
            self.tokens += made("" if in_text else "\n", at)
        else:
            self.tokens.append(at)

    def number(self, rows: list[list[Token]], numbered: bool) -> bool:
        """Count the rows as LaTeX does, and name their labels. True if any row has a number."""
        entry, found = self.prose.entry, False
        for row in rows:
            texts = [token.text for token in row]
            marks = [token for token in row if token in self.labels]
            counts = numbered and trimmed(row) and not {r"\nonumber", r"\notag"} & set(texts)
            number = ""
            if r"\tag" in texts:
                number = name_of(Stream(row[texts.index(r"\tag") + 1 :]).arguments("sm")[1])
            elif counts or marks:
                number = entry.count("eq")
            labels = [self.labels[mark] for mark in marks]
            if name := entry.label(labels, "eq", number):
                self.written[marks[0]] = rf"\label{{{name}}}"
            found = found or bool(number)
        return found

    def is_sound(self, at: Token, around: str, display: bool) -> bool:
        entry = self.prose.entry
        fault = entry.glossary.check_math(around.replace("…", source(self.tokens)), display)
        if fault:
            self.prose.warn(at, f"cannot convert this formula: {fault}", "it is kept as code")
        else:
            entry.output.in_math.update(token.text for token in self.tokens)
        return not fault

    def lines(self) -> list[str]:
        text = source(t._replace(text=self.written.get(t, t.text)) for t in self.tokens)
        text = text.replace("<!--", "<{}!--")  # or it would open a comment
        lines = filter(None, (" ".join(line.split()) for line in text.split("\n")))
        # A control space at the end of a line needs something after it.
        return [re.sub(r"(?<!\\)(?:\\\\)*\\$", r"\g<0> {}", line) for line in lines]


def _inline(prose: Prose, at: Token, tokens: Tokens) -> None:
    formula = _Formula(prose, tokens)
    if not formula.is_sound(at, "…", display=False):
        prose.keep(f"${source(tokens)}$")
        return
    prose.loose += formula.labels.values()
    if text := " ".join(formula.lines()):
        markup = rf"\({text}\)" if "$" in text else f"${text}$"
        # Only a formula that would fill most of a line may be broken, and not before a sign.
        glued = r" (?![\\\w])| (?=\d|\\begin)" if len(markup) > 0.7 * WIDTH else " "
        kind = "other" if "$" in text else "math"
        prose.add(Piece(f"${text}$", re.sub(glued, GLUE, markup), kind))
    prose.read(formula.after)


def _display(prose: Prose, at: Token, tokens: Tokens, name: str) -> None:
    formula = _Formula(prose, tokens)
    begin, end = rf"\begin{{{name}}}", rf"\end{{{name}}}"
    if not formula.is_sound(at, f"{begin}…{end}", display=True):
        prose.add_block(fenced(f"{begin}{source(tokens, comments=True)}{end}", "latex"))
        return
    rows = split(formula.tokens, r"\\") if name.rstrip("*") in _ROWS else [formula.tokens]
    has_number = formula.number(rows, numbered=not name.endswith("*"))
    if name.rstrip("*") == "equation" and not any(t.text == r"\tag" for t in formula.tokens):
        label = "".join(formula.written[mark] for mark in formula.labels)
        if label or not has_number:
            unneeded = [t for t in formula.tokens if t.text in (r"\nonumber", r"\notag")]
            formula.written |= dict.fromkeys((*formula.labels, *unneeded), "")
            begin, end = "$$", "$$" + label.replace(r"\label{", " {#")
    lines = formula.lines() or ["{}"]
    if name.startswith("alignat"):
        columns, brace, lines[0] = lines[0].partition("}")
        begin, lines = begin + columns + brace, [line.strip() for line in lines if line]
    rows_text = [begin, *(f"  {line}" for line in lines), end]
    if begin.startswith("$$") and len(short := begin + " ".join(lines) + end) <= WIDTH:
        rows_text = [short]
    prose.add(Piece(" ", "".join(f"\n{GLUE}{row}" for row in rows_text) + "\n", "display"))
    prose.read(formula.after)


def _delimited(prose: Prose, at: Token, stream: Stream) -> None:
    is_double = at.text == "$" and stream.peek() == "$" and stream.take("$")
    closing = {"$": "$", r"\(": r"\)", r"\[": r"\]"}[at.text]
    tokens = stream.until(closing)
    if not stream.closed:
        prose.warn(at, f"this formula has no closing {closing}", "it is kept as text")
        prose.write(at.text * (1 + is_double))
        stream.push(tokens)
    elif is_double or at.text == r"\[":
        stream.take("$" if is_double else "\0")
        _display(prose, at, tokens, "equation*")
    else:
        _inline(prose, at, tokens)


def _ensured(prose: Prose, at: Token, stream: Stream) -> None:
    _inline(prose, at, stream.argument() if at.text == r"\ensuremath" else stream.rest())


def _environment(prose: Prose, at: Token, body: Stream) -> None:
    name = at.text.replace("displaymath", "equation*")
    if "eqnarray" in name:
        body.arguments("om" if name.startswith("IEEE") else "")
        name, tokens = "align" + "*" * name.endswith("*"), list[Token]()
        for row in split(body.rest(), r"\\"):
            first, *others = split(row, "&")
            tokens += [*made(r"\\" * bool(tokens), at), *first, *made("&" * bool(others), at)]
            tokens += [token for cell in others for token in cell]
        body = Stream(tokens)
    _display(prose, at, body.rest(), name)


COMMANDS: dict[str, Rule] = {
    **dict.fromkeys(("$", r"\(", r"\["), _delimited),
    r"\ensuremath": _ensured,
}
ENVIRONMENTS: dict[str, Rule] = {**dict.fromkeys(_ROWS + _SINGLE, _environment), "math": _ensured}
