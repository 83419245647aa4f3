"""Converted text, and how it is written as Markdown: escaped where needed, and wrapped."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

WIDTH = 100
GLUE = "\0"  # a space at which no line may end; source files cannot hold this character
_SPECIAL = re.compile(
    r"(?P<harmless>(?<!\[)\[[^\[\]\\`*$_@<&^{]+\](?![(\[:]))|[\\`*$\[\]]"
    r"|(?<![^\W_])_|_(?![^\W_])|(?<![^\W_])@(?=[\w{])|<(?=[^\s=])|&(?=#?\w+;)|\{(?=#)"
    r"|~(?=.*~)|(?<=~)~|\^(?=\S*\^)"
)
_OPENS_BLOCK = re.compile(r"(?:[-+=:|~]+|#{1,6}|\d{1,9}[.)])(?:$|[ \0])|>|~~~|:::")
_MARKS = {"strong": "**", "emphasis": "*"}


@dataclass(frozen=True)
class Piece:
    """A stretch of a paragraph. `text` is how it reads; it is literal if there is no `markup`.

    `kind` is text, math, display, term, citation, break or other; `key` is a linked entry's.
    """

    text: str
    markup: str = ""
    kind: str = "text"
    styles: frozenset[str] = frozenset()
    key: str = ""


Pieces = Sequence[Piece]


class Block:
    """A part of an entry that takes lines of its own."""


@dataclass
class Paragraph(Block):
    pieces: list[Piece] = field(default_factory=list)


@dataclass
class Lines(Block):
    """Finished Markdown."""

    text: str


@dataclass
class Nested(Block):
    """A list or a quotation: each item with the mark that opens it."""

    items: list[tuple[str, list[Block]]]


@dataclass
class Fenced(Block):
    """A box."""

    attributes: str
    blocks: list[Block]


def escape(text: str) -> str:
    def escaped(match: re.Match[str]) -> str:
        if match["harmless"]:
            return match[0]
        # With a backslash, a closing bracket would end a formula.
        return "&#93;" if match[0] == "]" else "\\" + match[0]

    return _SPECIAL.sub(escaped, text)


def code(text: str) -> str:
    text = " ".join(text.split())
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}" if text else ""


def fenced(text: str, language: str = "") -> Lines:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Lines(f"{fence}{language}\n{text}\n{fence}")


def plain(pieces: Pieces) -> str:
    return " ".join("".join(piece.text for piece in pieces).split())


def tidy(pieces: Iterable[Piece]) -> list[Piece]:
    """With neighbouring text joined, and no space where it would be doubled or invisible."""
    result: list[Piece] = []
    for (literal, styles), run in groupby(pieces, lambda piece: (not piece.markup, piece.styles)):
        if not literal:
            for piece in run:
                if piece.kind in ("break", "display"):
                    _trim_end(result)
                if result or piece.kind != "break":
                    result.append(piece)
            continue
        text = re.sub(r"[ \n]*\xa0[ \n]*", "\xa0", "".join(piece.text for piece in run))
        text = re.sub(r"[ \n]+", " ", text)
        if not result or result[-1].kind in ("break", "display") or result[-1].text[-1:] == " ":
            text = text.lstrip()
        if text:
            result.append(Piece(text, styles=styles))
    _trim_end(result)
    return result


def _trim_end(pieces: list[Piece]) -> None:
    while pieces and (pieces[-1].kind == "break" or not pieces[-1].markup):
        last = pieces.pop()
        if not last.markup and last.text.strip():
            pieces.append(replace(last, text=last.text.rstrip()))
            return


def inline(pieces: Iterable[Piece]) -> str:
    """Markdown in which a space may become a line end, and GLUE may not."""
    return _joined(list(_styled(tidy(pieces), ("strong", "emphasis", "code"))))


def one_line(pieces: Iterable[Piece]) -> str:
    flat = (Piece(" ") if piece.kind == "break" else piece for piece in pieces)
    return re.sub(r"[ \0]*\n\s*|\0", " ", inline(flat)).strip()


def entry_link(key: str, words: Pieces, title: str) -> Piece:
    """A link by key, which holds in every language. `title` is what the bare key would print."""
    shown = one_line(words)
    markup = f"[[{key}]]" if shown in ("", title) else f"[[{key}|{shown}]]"
    return Piece(plain(words) or key, markup.replace(" ", GLUE), "term", key=key)


def _styled(pieces: Pieces, styles: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Pairs of a kind and its Markdown. Marks of emphasis close in on the words."""
    if not styles:
        yield from ((piece.kind, piece.markup or escape(piece.text)) for piece in pieces)
        return
    style = styles[0]

    def has_style(piece: Piece) -> bool:
        unmarked = piece.markup if style == "code" else piece.kind in ("display", "break")
        return style in piece.styles and not unmarked

    for marked, group in groupby(pieces, has_style):
        run = list(group)
        if not marked or not plain(run):
            yield from _styled(run, styles[1:])
            continue
        first, last = (piece.markup or piece.text for piece in (run[0], run[-1]))
        yield "text", first[: len(first) - len(first.lstrip())]
        if style == "code":
            yield "other", code(plain(run)).replace(" ", GLUE)
        else:
            yield "open", _MARKS[style]
            yield from _styled(tidy(run), styles[1:])
            yield "close", _MARKS[style]
        yield "text", last[len(last.rstrip()) :]


def _is_word(character: str) -> bool:
    return bool(character.strip()) and unicodedata.category(character)[0] not in "PS"


def _joined(parts: list[tuple[str, str]]) -> str:
    """Keep neighbours from reading as something that neither of them is."""
    kinds = [kind for kind, text in parts if text] + [""]
    texts = [text for _, text in parts if text] + [""]
    for index, kind in enumerate(kinds):
        before, text, after = texts[index - 1], texts[index], texts[(index + 1) % len(texts)]
        if kind == "math" and (after[:1].isdigit() or after[:1] == "$"):
            texts[index] = rf"\({text[1:-1]}\)"
        elif kind == "text" and text.endswith(("!", "@")) and after[:1] in tuple("[*_"):
            texts[index] = f"{text[:-1]}\\{text[-1]}"
        elif kind == "open" and _is_word(before[-1:]) and not _is_word(after[:1]):
            texts[index - 1] = f"{before[:-1]}&#{ord(before[-1])};"
        elif kind == "close" and _is_word(after[:1]) and not _is_word(before[-1:]):
            texts[index + 1] = f"&#{ord(after[0])};{after[1:]}"
        elif kind == "citation" and text.endswith("]") and after.startswith("("):
            texts[index + 1] = "&#40;" + after[1:]
        elif kind == "citation" and after.startswith(" [") and kinds[index + 1] == "text":
            texts[index + 1] = " \\" + after[1:].replace("]", "&#93;", 1)
    return "".join(texts)


def wrap(text: str, width: int = WIDTH) -> str:
    """Fill lines. A line that starts with GLUE is a row of a formula, and stays as it is."""
    lines: list[str] = []
    for given in text.split("\n"):
        if given.startswith(GLUE):
            lines.append(given[1:])
        elif given := given.strip(" "):
            if _OPENS_BLOCK.match(given):
                given = re.sub(r"^\d*", r"\g<0>\\", given, count=1)
            first, *words = given.split(" ")
            lines.append(first)
            for word in words:
                fits = len(lines[-1]) + 1 + len(word) <= width
                if fits or _OPENS_BLOCK.match(word) or word.startswith("```"):
                    lines[-1] += " " + word
                else:
                    lines.append(word)
    return "\n".join(lines).replace(GLUE, " ")


def hang(mark: str, text: str, indent: str) -> str:
    first, *rest = text.split("\n")
    return "\n".join(line.rstrip() for line in (mark + first, *(indent + line for line in rest)))


def render(blocks: Iterable[Block], width: int = WIDTH, in_list: bool = False) -> str:
    parts: list[str] = []
    for block in blocks:
        match block:
            case Paragraph():
                parts.append(wrap(inline(block.pieces), width))
            case Lines():
                parts.append(block.text)
            case Fenced():
                parts.append(f"::: {block.attributes}\n{render(block.blocks, width)}\n:::")
            case Nested():
                items = [
                    hang(mark, render(item, width - len(mark), mark != "> "), _indent(mark))
                    for mark, item in block.items
                ]
                text = ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)
                # A list may hang directly below the first words of the item that holds it.
                is_tight = in_list and len(parts) == 1 and text.startswith(("- ", "1. "))
                parts.append(f"{parts.pop()}\n{text}" if is_tight else text)
    return "\n\n".join(part for part in parts if part)


def _indent(mark: str) -> str:
    return mark if mark == "> " else " " * len(mark)
