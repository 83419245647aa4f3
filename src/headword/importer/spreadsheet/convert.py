"""A spreadsheet's rows as entries."""

import re
import unicodedata
from functools import partial
from pathlib import Path

from headword.importer.articles import Article, Converted, Front, literal, person
from headword.importer.folder import Folder
from headword.importer.formulas import formula
from headword.importer.keys import Claim, Key, choose_keys, short_slug
from headword.importer.markdown import Piece, entry_link, one_line, render
from headword.importer.original import Original
from headword.importer.report import Report
from headword.importer.spreadsheet import cells
from headword.importer.spreadsheet.sheet import Row, read_sheet
from headword.model.diagnostics import Span, problem
from headword.model.entry import FrontMatter, Name
from headword.readers.entry import KEYS
from headword.resolve.names import index_names


def convert(main: Path, original: Original | None, report: Report) -> Converted:
    text = Folder(main.parent).text(main.name, Span(main.name), "save it as CSV UTF-8")
    sheet = read_sheet(unicodedata.normalize("NFC", text), main.name, report)
    if original and "key" not in sheet.roles:
        hint = "add a column 'key' with the file name of each original entry, without '.md'"
        raise problem(sheet.head, "no column tells which entry a row translates", hint)
    rows = [row for row in sheet.rows if _is_entry(row, report)]
    if not rows:
        raise problem(sheet.head, "there is no entry below this head")
    claims = [Claim(row.span, row.cells.get("key", ""), _full_name(row)) for row in rows]
    keys = choose_keys(claims, original, report)
    keyed = [(key, row) for key, row in zip(keys, rows, strict=True) if key.name]
    first: dict[str, Span] = {}
    for key, row in keyed:
        if (place := first.setdefault(_full_name(row), row.span)) != row.span:
            hint = f"this one is {key.name}.md; tell them apart in a column 'sense'"
            report.warn(row.span, f"'{_full_name(row)}' is also on line {place.line}", hint)
    if not original and any(not short_slug(claim.given + claim.name) for claim in claims):
        report.notes.append(
            "A term without Latin letters is filed as entry-1.md, entry-2.md and so on. "
            "For better addresses, add a column 'key'."
        )
    if not original:
        report.notes.append("If the entries are not in English, set 'language' in dictionary.yaml.")
    writer = _Writer(keyed, original, report)
    settings = {"title": literal(sheet.title), "language": "en"}
    return Converted(settings, [writer.article(key, row) for key, row in keyed])


def _is_entry(row: Row, report: Report) -> bool:
    for cell in filter(cells.is_error, row.cells.values()):
        hint = "the spreadsheet took a cell for a formula; format it as text and type it again"
        report.warn(row.span, f"a cell holds only the error {cell}", hint)
    if "term" not in row.cells:
        report.lost(row.span, "this row has no term, so it is left out")
    return "term" in row.cells


def _full_name(row: Row) -> str:
    sense = row.cells.get("sense")
    return " ".join((row.cells["term"] + f" ({sense})" * bool(sense)).split())


def _names(row: Row) -> FrontMatter:
    """What a link may call the row, as it is typed."""
    others = [row.cells.get(role, "") for role in ("plural", "abbreviation", "key")]
    others += cells.items(row.cells.get("synonyms", ""))
    return FrontMatter(
        Name(row.span, " ".join(row.cells["term"].split())),
        synonyms=tuple(Name(row.span, name) for name in others if name),
        sense=row.cells.get("sense", ""),
    )


class _Writer:
    def __init__(self, keyed: list[tuple[Key, Row]], original: Original | None, report: Report):
        self.original, self.report = original, report
        self.names = index_names({key.name: _names(row) for key, row in keyed})
        self.titles = {key.name: self._name(row, row.cells["term"]) for key, row in keyed}
        self.dates = cells.dates(row.cells.get("updated", "") for _, row in keyed)
        self.addresses = set(self.titles)

    def article(self, key: Key, row: Row) -> Article:
        front: Front = {}
        comments = key.comments | row.others
        for role in filter(row.cells.__contains__, KEYS):
            try:
                front[role] = self._value(role, row.cells[role], row)
            except ValueError as error:
                message = f"cannot take '{row.cells[role]}' as '{role}': {error}"
                self.report.warn(row.span, message, "it is kept as a comment in the front matter")
                comments[role] = row.cells[role]
        front["see_also"] = [other for other in front.get("see_also", ()) if other != key.name]
        if not (definition := row.cells.get("definition", "")):
            self.report.warn(row.span, f"'{_full_name(row)}' has no definition", "it is a draft")
            front["draft"] = True
        body = cells.blocks(definition, partial(self._math, row), partial(self._link, row))
        return Article(key.name, front, render(body), comments)

    def _value(self, role: str, text: str, row: Row) -> object:
        match role:
            case "term" | "plural" | "abbreviation":
                return self._name(row, text)
            case "synonyms":
                return [self._name(row, name) for name in cells.items(text)]
            case "summary":
                math, link = partial(self._math, row), partial(self._link, row)
                return one_line(cells.pieces(" ".join(text.split()), math, link))
            case "see_also":
                # A term may have a comma in it.
                names = [text] if self.names.meaning(text).keys else cells.items(text)
                keys = (self._find(row, name.strip("[]"), "it is left out") for name in names)
                return list(dict.fromkeys(filter(None, keys)))
            case "authors":
                names = cells.items(re.sub(r" and | & ", ";", text), commas=False)
                # "Jane Doe, John Roe" are two people, and "Doe, Jane" is one.
                listed = cells.items(names[0]) if len(names) == 1 else names
                if all(re.match(r"[^a-z]\S* \S", name) for name in listed):
                    names = listed
                return [person(literal(name)) for name in names]
            case "tags":
                return list(filter(None, map(short_slug, cells.items(text))))
            case "former_keys":
                keys_given = set(map(short_slug, cells.items(text)))
                if self.original or not keys_given.isdisjoint({"", *self.addresses}):
                    raise ValueError("a former key belongs to one entry, in the main language")
                self.addresses |= keys_given
                return sorted(keys_given)
            case "updated":
                if text not in self.dates:
                    raise ValueError("year, month and day are not certain; write it as 2026-03-01")
                return self.dates[text]
            case "draft":
                if (is_draft := cells.tick(text)) is None:
                    raise ValueError("write yes or no")
                return is_draft or ""
        return literal(" ".join(text.split()))

    def _name(self, row: Row, text: str) -> str:
        def math(typed: str) -> Piece:
            return self._math(row, f"${typed.strip('$ ')}$")

        return one_line(cells.pieces(" ".join(text.split()), math))

    def _math(self, row: Row, typed: str) -> Piece:
        return formula(typed, row.span, self.original, self.report)

    def _link(self, row: Row, typed: str) -> Piece:
        name, _, words = (part.strip() for part in typed[2:-2].partition("|"))
        if not (key := self._find(row, name, "the link is kept as text")):
            return Piece(typed)
        if name == key and not words:
            return entry_link(key, [], "")
        shown = cells.pieces(words or name, lambda math: self._math(row, math))
        return entry_link(key, shown, self.titles.get(key, ""))

    def _find(self, row: Row, name: str, otherwise: str) -> str:
        keys = self.names.meaning(name).keys
        if not keys and self.original:
            keys = self.original.names.meaning(name).keys
        if len(keys) == 1:
            return keys[0]
        if keys:
            hint = f"name it by its key: {', '.join(keys)}"
            self.report.warn(row.span, f"'{name}' names several entries; {otherwise}", hint)
        else:
            hint = self.report.suggest(name, self.titles.values(), "")
            self.report.warn(row.span, f"no entry is called '{name}'; {otherwise}", hint)
        return ""
