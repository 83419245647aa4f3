"""The tree as passages of words, which keep all that a reader can tell apart and nothing else."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from headword.model import tree
from headword.model.east_asian import UNSPACED_LETTERS
from headword.model.formula import Filled, Formula, join_parts
from headword.model.page import Page
from headword.model.picture import Picture
from headword.model.printed import Passage, ResultName, Word

_Marks = tuple[tuple[str, str], ...]

_LETTER = rf"[^\W{UNSPACED_LETTERS}]"
# The ranges hold the marks that combine with letters, which \w leaves out.
_WORD = re.compile(
    rf"[ \t\n]+|(?:{_LETTER}|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0981-\u0dff]"
    rf"|(?<=\d)[.,](?=\d)|(?<={_LETTER})['’](?={_LETTER}))+|.",
    re.DOTALL,
)
_UNSEEN_IN_MATHML = re.compile(r' id="[^"]*"')
_UNSEEN_IN_LATEX = re.compile(r"\\anchor\{[^{}]*\}|^\\[(\[]|\\[)\]]$")
_SPACE = Word(" ")


def figure_name(picture: Picture) -> str:
    """As in "mean/waits", or the path of the author's own picture."""
    return picture.web.removeprefix("figures/").rpartition(".")[0] if picture.demo else picture.web


def verbatim(kind: str, text: str) -> Iterator[Passage]:
    for line in filter(None, map(str.rstrip, text.split("\n"))):
        yield Passage(kind, tuple(map(Word, _WORD.findall(line))))


def plain_line(kind: str, text: str) -> Iterator[Passage]:
    return line(kind, (tree.Text(text),))


def file_line(path: str, digest: str) -> Passage:
    return Passage("file", (Word(path, (("content", digest[:7]),)),))


def line(kind: str, *parts: tree.Inlines, between: str = " ") -> Iterator[Passage]:
    """Nothing, if it has no words."""
    words: list[Word] = []
    for number, part in enumerate(parts):
        for word in _words(((tree.Text(between),) if number else ()) + part, ()):
            if word != _SPACE or (words and words[-1] != _SPACE):
                words.append(word)
    if words := words[:-1] if words[-1:] == [_SPACE] else words:
        yield Passage(kind, tuple(words))


def _words(nodes: tree.Inlines, marks: _Marks) -> Iterator[Word]:
    text = ""  # a comment may have split a word in two
    for node in (*nodes, None):
        if isinstance(node, tree.Text):
            text += node.text
            continue
        yield from (_word(word, marks) for word in _WORD.findall(text))
        text = ""
        if node:
            yield from _special(node, (*marks, *_marks_of(node)))


@lru_cache(maxsize=1 << 14)
def _word(text: str, marks: _Marks) -> Word:
    """Equal words are one object, which is stored once."""
    return Word(text, marks) if text.strip(" \t\n") else _SPACE


def _special(node: tree.Inline, marks: _Marks) -> Iterable[Word]:
    match node:
        case tree.Value():
            return [Word(node.text, marks, ((node.demo, node.name),), "value")]
        case tree.Math():
            return [_formula(node, marks)]
        case tree.Wrapper():
            return _words(node.children, marks)  # type: ignore[attr-defined]
        case tree.LineBreak():
            return [Word("↵"), _SPACE]
        case tree.NoteMark():
            return [Word(f"[{node.number}]", marks)]
        case tree.BlockMarker():
            return [Word(f"[B-{node.block}]", marks)]
    return _words((tree.Text(node.plain()),), marks)


def _marks_of(node: tree.Inline) -> _Marks:
    match node:
        case tree.Emphasis():
            return (("italic", ""),)
        case tree.Strong():
            return (("bold", ""),)
        case tree.Code():
            return (("code", ""),)
        case tree.Styled():
            return ((node.style, ""),)
        case tree.Link():
            return (("address", node.url),)
        case tree.TermLink() | tree.CrossLink():
            return (("link", node.key),)
        case tree.BlockMarker():
            return (("demo", node.demo),)
    return ()


def _formula(node: tree.Math, marks: _Marks) -> Word:
    def without_number(filled: Filled) -> str:
        return "?" if isinstance(node.slots[filled.slot], tree.Value) else filled.markup

    formula = node.formula
    return Word(
        formula.text,
        (*marks, *(mark for slot in node.slots for mark in _marks_of(slot))),
        tuple((slot.demo, slot.name) for slot in node.slots if isinstance(slot, tree.Value)),
        _UNSEEN_IN_MATHML.sub("", join_parts(formula.mathml, without_number)),
        _UNSEEN_IN_MATHML.sub("", join_parts(formula.mathml)),
        " ".join(_UNSEEN_IN_LATEX.sub("", join_parts(formula.latex).strip()).split()),
    )


def _said(*parts: str | Formula | tree.Inlines) -> tree.Inlines:
    nodes: list[tree.Inline] = []
    for part in parts:
        if isinstance(part, tuple):
            nodes += part
        else:
            nodes.append(tree.Text(part) if isinstance(part, str) else tree.Math(part))
    return tuple(nodes)


def blocks(nodes: tree.Blocks, kind: str = "text") -> Iterator[Passage]:
    """`kind` is that of their paragraphs."""
    for node in nodes:
        match node:
            case tree.Paragraph():
                yield from line(kind, node.children)
            case tree.Heading():
                yield from line("sub" * (node.level - 2) + "heading", node.children)
            case tree.Quote():
                yield from blocks(node.children, "quotation")
            case tree.ItemList():
                name = "list" if node.start is None else "numbered list"
                yield from plain_line(name, f"from {node.start}" * (node.start not in (None, 1)))
                for item in node.items:
                    yield from blocks(item, f"sub{name}" if kind.endswith("list") else name)
            case tree.Box():
                yield from line("heading", _said(node.head, " (folded)" * node.folded), node.title)
                yield from blocks(node.children, node.name)
            case tree.Pseudocode():
                for step, indent in zip(node.steps, node.indents, strict=True):
                    yield from blocks(step, "sub" * indent + "step")
            case tree.CodeBlock():
                yield from verbatim("code", node.text)
            case tree.Rule():
                yield from plain_line("rule", "———")
            case tree.Table():
                yield from line(
                    "caption", _said(node.number and f"Table {node.number}:"), node.caption
                )
                yield from line("table head", *node.head, between=" | ")
                for row in node.rows:
                    yield from line("table row", *row, between=" | ")
            case tree.Figure():
                yield from _figure(node)
            case tree.Calculator():
                yield from _calculator(node)
            case _:
                for text in node.lines():
                    yield from plain_line(kind, text)


def _figure(node: tree.Figure) -> Iterator[Passage]:
    for panel in node.panels:
        shown = Word("picture", (("showing", figure_name(panel.picture)),))
        width = [Word(f" at {panel.width:.0%} of the width")] if panel.width else []
        yield Passage("figure", (shown, *width))
        yield from line("caption", _said(panel.letter and f"({panel.letter})"), panel.caption)
        if panel.alt not in (tree.line_of(node.caption), tree.line_of(panel.caption)):
            yield from plain_line("alt text", panel.alt)
    yield from line("caption", _said(node.number and f"Figure {node.number}:"), node.caption)


def _calculator(node: tree.Calculator) -> Iterator[Passage]:
    yield from line("calculator", node.inlines(node.example.title))
    for worked in node.example.inputs:
        given = worked.input
        limits = {"from": given.minimum, "to": given.maximum, "in steps of": given.step}
        allowed = "".join(f" {name} {n:.12g}" for name, n in limits.items() if n is not None)
        label, unit = node.inlines(given.label), node.inlines(given.unit)
        whole = ", whole" * given.whole
        sources = (given.source,) if given.source else ()
        yield _with_number(_said(label, ":"), worked.text, sources, _said(unit, allowed, whole))
    for result in node.example.outputs:
        title, suffix = node.inlines(result.title), node.inlines(result.suffix)
        before = _said(title, ": ", result.formula, " =")
        yield _with_number(before, result.text, result.sources, suffix)


def _with_number(
    before: tree.Inlines, number: str, sources: tuple[ResultName, ...], after: tree.Inlines
) -> Passage:
    """A calculator's number counts as printing the values from which it follows."""
    head, tail = ([w for part in line("", side) for w in part.words] for side in (before, after))
    word = Word(number, (), sources, "value" if sources else "")
    gap = [_SPACE] if tail and tail[0].text != "," else []
    return Passage("calculator", (*head, _SPACE, word, *gap, *tail))


def of_page(page: Page) -> Iterator[Passage]:
    term, card = page.term, page.card
    yield from line("term", term.name)
    yield from line("abbreviation", term.abbreviation.name if term.abbreviation else ())
    yield from line("synonyms", *(alias.name for alias in term.synonyms), between=", ")
    yield from line("summary", page.summary)
    yield from plain_line("category", card.category)
    yield from line("see also", *(other.link for other in page.see_also), between=", ")
    yield from plain_line("authors", ", ".join(map(str, page.authors)))
    yield from plain_line("updated", str(card.updated or ""))
    yield from blocks(page.body)
    for note in page.notes:
        yield from blocks(note, "footnote")
    for reference in page.references:
        yield from line("reference", reference.text)
