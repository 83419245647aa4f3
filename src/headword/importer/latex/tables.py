"""Rules for tables."""

import re
from dataclasses import dataclass, replace

from headword.importer.latex.labels import Label
from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.tokens import Stream, Token, Tokens, name_of, split, trimmed
from headword.importer.markdown import GLUE, WIDTH, Lines, Piece, inline, one_line, wrap

_RULES = {
    r"\hline": "", r"\toprule": "o", r"\midrule": "o", r"\bottomrule": "o", r"\cline": "m",
    r"\cmidrule": "opm", r"\addlinespace": "o", r"\rowcolor": "om", r"\noalign": "m",
}  # fmt: skip
_PAGE_PARTS = (r"\endfirsthead", r"\endhead", r"\endfoot", r"\endlastfoot")
_MOST_COLUMNS = 100
_BAR = "\x01"


@dataclass
class Tabular(Lines):
    """A pipe table, which a float may yet give a caption."""


def finish_table(prose: Prose, table: Tabular, caption: list[Piece], labels: list[Label]) -> None:
    if not caption:
        prose.entry.label(labels)
        return
    name = prose.entry.label(labels, "tbl", prose.entry.count("tbl"))
    text = f"x{GLUE}{inline(caption)}" + (f" {{#{name}}}" if name else "")
    table.text += "\n\n:" + wrap(text)[1:]


def _alignments(specification: Tokens) -> list[str]:
    stream, found = Stream(specification), list[str]()
    while (sign := name_of(stream.argument())) and len(found) < _MOST_COLUMNS:
        if sign == "*":
            times, repeated = stream.name(), _alignments(stream.argument())
            found += repeated * (int(times) if re.fullmatch(r"\d{1,2}", times) else 1)
        elif sign.isalpha() or sign in "@!<>":
            stream.optional()
            if stream.comes("{"):
                stream.argument()
            found += [sign.lower()] * sign.isalpha()
    return found


def _cells(prose: Prose, row: Tokens) -> list[list[Piece]]:
    cells: list[list[Piece]] = []
    stream = Stream(row)
    if stream.peek() == "[":
        stream.optional()
    while (first := trimmed(stream.rest())) and first[0].text in _RULES:
        stream = Stream(first[1:])
        stream.arguments(_RULES[first[0].text])
    for cell in map(Stream, split(first, "&") if first else ()):
        columns = 1
        if cell.take(r"\multicolumn"):
            number = name_of(cell.arguments("mm")[0])
            columns = int(number) if re.fullmatch(r"\d{1,2}", number) else 1
            if columns > 1:
                hint = "its text stands in the first of them"
                prose.warn(first[0], f"a cell cannot span {columns} columns", hint)
        cells += [prose.inline(cell.rest()), *([] for _ in range(columns - 1))]
    return cells


def _cell_text(pieces: list[Piece]) -> str:
    """A bar ends a cell unless it is escaped, or stands in a formula or a term link."""
    hidden = (
        piece
        if piece.markup.startswith(("$", "\\(", "[[", "\n"))
        else replace(
            piece, text=piece.text.replace("|", _BAR), markup=piece.markup.replace("|", _BAR)
        )
        for piece in pieces
    )
    return one_line(hidden).replace(_BAR, r"\|")


def _tabular(prose: Prose, at: Token, body: Stream) -> None:
    has_width = at.text in ("tabular*", "tabularx", "tabulary")
    alignments = _alignments(body.arguments("mom" if has_width else "om")[-1])
    prose.end_paragraph()
    own = prose.child(in_float=prose.in_float)
    caption = own.inline(body.arguments("som")[2]) if body.take(r"\caption") else []
    tokens = body.rest()
    # A long table repeats its head and foot on every page.
    parts = [index for index, token in enumerate(tokens) if token.text in _PAGE_PARTS]
    if parts:
        del tokens[parts[0] : parts[-1] + 1]
    rows = [_cells(own, row) for row in split(tokens, r"\\", r"\tabularnewline")]
    prose.deferred += own.deferred
    if not (rows := [row for row in rows if any(row)]):
        prose.loose += own.loose
        return
    # The head is bold by itself.
    rows[0] = [[replace(p, styles=p.styles - {"strong"}) for p in cell] for cell in rows[0]]
    count = max(map(len, rows))
    texts = [[_cell_text(cell) for cell in row] + [""] * (count - len(row)) for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*texts, strict=True)]
    if sum(widths) + 3 * count > WIDTH:
        widths = [3] * count
    marks = {"c": ":{}:", "r": "-{}:"}
    rule = [
        marks.get(alignment, "-{}-").format("-" * (width - 2))
        for alignment, width in zip(alignments + ["l"] * count, widths, strict=False)
    ]
    lines = (
        f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
        for row in (texts[0], rule, *texts[1:])
    )
    prose.blocks.append(table := Tabular("\n".join(lines)))
    if caption:
        finish_table(prose, table, caption, own.loose)
    else:
        prose.loose += own.loose
    prose.end_paragraph()


ENVIRONMENTS: dict[str, Rule] = dict.fromkeys(
    ("tabular", "tabularx", "tabulary", "longtable"), _tabular
)
