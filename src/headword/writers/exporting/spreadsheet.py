"""A CSV file with a row for each entry, in the form that `import` reads."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from headword.model import tree
from headword.model.anthology import Anthology, Item
from headword.model.diagnostics import Checked, Span, warning
from headword.model.numbers import number_symbols
from headword.model.page import Page
from headword.model.raised import raised
from headword.model.spreadsheets import LONGEST_CELL, as_text
from headword.model.walk import plain
from headword.model.words import Words
from headword.writers import boxes
from headword.writers.exporting.calculators import worked_lines
from headword.writers.exporting.foreign_latex import with_colour_names
from headword.writers.markdown import between_dollars


class _Cells:
    """Formulas, code and links to other rows are marked up. All else is plain text."""

    def __init__(self, anthology: Anthology, words: Words) -> None:
        self.items, self.words = anthology.items, words

    def line(self, nodes: tree.Inlines) -> str:
        return " ".join("".join(map(self._inline, nodes)).split())

    def _inline(self, node: tree.Inline) -> str:
        match node:
            case tree.Math(formula):
                return with_colour_names(between_dollars(formula))
            case tree.Code(text) if "`" not in text:
                return f"`{text}`"
            case tree.TermLink(key, children) if key in self.items and not node.language:
                text = self.line(children)
                if re.search(r"[][|]", text):
                    return text
                return f"[[{text}]]" if text == key else f"[[{key}|{text}]]"
            case tree.Link(url, children):
                text = self.line(children)
                return text if url.endswith(text) else f"{text} ({url})"
            case tree.NoteMark(number):
                return raised(f"({number})")
            case tree.Styled("struck", children):
                return "".join(f"{letter}\u0336" for letter in plain(children))
            case tree.Styled("subscript" | "superscript"):
                return node.plain()
            case tree.Wrapper():
                return "".join(map(self._inline, node.children))  # type: ignore[attr-defined]
        return node.plain()

    def lines(self, blocks: tree.Blocks) -> list[str]:
        return [line for block in blocks for line in self._block(block) if line]

    def _block(self, node: tree.Block) -> Iterable[str]:
        match node:
            case tree.Paragraph() | tree.Heading():
                return [self.line(node.children)]
            case tree.Quote():
                return self.lines(node.children)
            case tree.Box():
                return self.lines(boxes.run_in(boxes.full_head(node), node))
            case tree.ItemList():
                return self._listed(node.items, node.start)
            case tree.Pseudocode():
                return self._listed(node.steps, node.start)
            case tree.CodeBlock():
                return [f"`{x}`" if x and "`" not in x else x for x in node.text.split("\n")]
            case tree.Table():
                rows = (" | ".join(map(self.line, r)) for r in (node.head, *node.rows) if any(r))
                return [self._caption("table", node), *rows]
            case tree.Figure():
                panels = (f"({p.letter}) {self.line(p.caption)}" for p in node.panels if p.caption)
                return [self._caption("figure", node), *panels]
            case tree.Calculator():
                rows = (self.line(label + equation) for label, equation in worked_lines(node))
                return [*node.lines(), *rows]
        return node.lines()

    def _listed(self, items: tuple[tree.Blocks, ...], start: int | None) -> Iterator[str]:
        for number, item in enumerate(items, start or 0):
            first, *rest = self.lines(item) or [""]
            yield from (f"{'•' if start is None else f'{number}.'} {first}", *rest)

    def _caption(self, kind: str, node: tree.Table | tree.Figure) -> str:
        label = self.words("caption", kind=self.words(f"kinds.{kind}.name"), number=node.number)
        return f"{label if node.number else ''} {self.line(node.caption)}".strip()

    def definition(self, page: Page) -> str:
        notes = (
            f"{self.line((tree.NoteMark(number),))} {' '.join(self.lines(note))}"
            for number, note in enumerate(page.notes, 1)
        )
        works = (f"{work.mark or ''} {self.line(work.text)}".strip() for work in page.references)
        return "\n".join([*self.lines(page.body), *notes, *works])

    def row(self, item: Item) -> dict[str, str]:
        page, term = item.page, item.page.term
        return {
            "key": page.key,
            "term": self.line(term.bare or term.name),
            "sense": item.front.sense,
            "abbreviation": self.line(term.abbreviation.name) if term.abbreviation else "",
            "plural": self.line(item.plural),
            "synonyms": _listing(self.line(alias.name) for alias in term.synonyms),
            "summary": self.line(page.summary),
            "definition": self.definition(page),
            "see_also": _listing(other.key for other in page.see_also if other.key in self.items),
            "category": page.card.category,
            "tags": _listing(item.front.tags),
            "sort": item.front.sort,
            "former_keys": _listing(name.text for name in item.front.former_keys),
            "authors": _listing(map(str, page.authors)),
            "updated": str(page.card.updated or ""),
        }


def _listing(items: Iterable[str]) -> str:
    """Without any semicolon, commas would be taken to part the items."""
    text = "; ".join(items)
    return f"{text};" if "," in text and ";" not in text else text


def write(anthology: Anthology, words: Words) -> Checked[bytes]:
    cells = _Cells(anthology, words)
    rows = {item.page.path: cells.row(item) for item in anthology.items.values()}
    first = next(iter(rows.values()))
    head = [name for name in first if name == "definition" or any(r[name] for r in rows.values())]
    # Excel expects semicolons wherever the comma is the decimal mark.
    mark, text = number_symbols(anthology.config.language).list_mark, io.StringIO()
    table = csv.writer(text, delimiter=mark, quoting=csv.QUOTE_ALL)
    table.writerows([head, *([as_text(row[name]) for name in head] for row in rows.values())])
    message = f"this entry is longer than the {LONGEST_CELL:,} characters of a cell in Excel"
    too_long = (path for path, row in rows.items() if len(row["definition"]) > LONGEST_CELL)
    found = [warning(Span(path), message, "open the file in LibreOffice") for path in too_long]
    return Checked(text.getvalue().encode("utf-8-sig"), found)
