"""A work as CSL-JSON, which is what a style is written against."""

import re
from typing import Any

from headword.model.bibliography import People, Work
from headword.model.marks import END, ITALIC, OTHERS, TIE, unmarked
from headword.model.words import Words
from headword.writers.citations.editions import EDITION_WORD
from headword.writers.citations.phrasing import join
from headword.writers.citations.reference_style import genre

# A name in italics is made one word, so that title case leaves "Escherichia coli" as it is.
_ITALICS = re.compile(f"{ITALIC}[^{END}]*")
_KINDS = {
    "article-journal": "article",
    "book": "book mvbook collection mvcollection proceedings mvproceedings reference manual",
    "chapter": "inbook incollection bookinbook suppbook suppcollection",
    "dataset": "dataset",
    "entry-encyclopedia": "inreference",
    "manuscript": "unpublished",
    "pamphlet": "booklet",
    "paper-conference": "inproceedings conference",
    "patent": "patent",
    "report": "report techreport",
    "software": "software",
    "thesis": "thesis phdthesis mastersthesis",
    "webpage": "online electronic www",
}
_TYPES = {kind: name for name, kinds in _KINDS.items() for kind in kinds.split()}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = re.compile(r"(\d{4})(?:-(0[1-9]|1[0-2])(?:-([0-3]\d))?)?")
_ENGLISH = ("en", "american", "british", "us", "ukenglish", "canadian", "australian")


def item_of(work: Work, words: Words) -> dict[str, Any]:
    text, kind = work.text, _TYPES.get(work.kind, "document")
    journal = join(": ", text["journal"], text["journalsubtitle"])
    book = join(": ", text["booktitle"], text["booksubtitle"])
    title = join(": ", text["title"], text["subtitle"])
    whole = join(": ", text["maintitle"], text["mainsubtitle"])
    container = journal if kind == "article-journal" else book or journal
    if kind == "chapter":
        container = join(": ", whole, container)
        kind = kind if container else "book"
    elif kind == "book":
        title, container = join(": ", whole, title), ""
    number = "issue" if journal else "collection-number" if text["series"] else "number"
    makers = (text[name] for name in ("publisher", "institution", "organization", "howpublished"))
    language = (text["langid"] or words.language).lower()
    fields = {
        "type": kind,
        "author": _names(work.authors),
        "editor": _names(work.editors),
        "translator": _names(work.translators),
        "container-author": _names(work.book_authors) if work.book_authors != work.authors else [],
        "title": join(". ", title, text["titleaddon"]),
        "title-short": text["shorttitle"] or (text["title"] if text["subtitle"] else ""),
        "container-title": container,
        "container-title-short": text["shortjournal"],
        "collection-title": text["series"],
        number: text["number"] or (work.arxiv and not container and f"arXiv:{work.arxiv}"),
        "volume": text["volume"],
        "chapter-number": text["chapter"],
        "page": re.sub(r" ?[-–—]+ ?", "-", re.sub(r"^pp?\. ?", "", text["pages"])),
        "edition": re.sub(r"(?<=\d)(?:st|nd|rd|th|\.)$", "", EDITION_WORD.sub("", text["edition"])),
        "version": text["version"],
        "genre": genre(work, words),
        "publisher": next((name for name in makers if name and name != work.url), ""),
        "publisher-place": text["location"].replace(" and ", "; "),
        "note": join(". ", text["note"], text["addendum"]),
        "issued": _issued(work),
        "accessed": _date(text["urldate"]),
        "original-date": _date(text["origdate"]),
        "DOI": work.doi,
        "URL": "" if work.doi else work.url,
        "ISBN": text["isbn"],
        "ISSN": text["issn"],
        # Only English titles are put in title case.
        "language": "en" if language.startswith(_ENGLISH) else "und",
        "citation-label": _label(work),
    }
    for name in ("title", "title-short", "container-title"):
        fields[name] = _ITALICS.sub(lambda run: run[0].replace(" ", TIE), str(fields[name]))
    return {name: value for name, value in fields.items() if value}


def _names(people: People) -> list[dict[str, str]]:
    names = []
    for person in people.names:
        parts = {
            "family": person.family,
            "given": person.given,
            "non-dropping-particle": person.particle,
            "suffix": person.suffix,
        }
        names.append({part: text for part, text in parts.items() if text})
    return [*names, {"family": OTHERS}] if people.others and names else names


def _date(text: str) -> dict[str, Any]:
    if found := _DAY.match(text):
        return {"date-parts": [[int(part) for part in found.groups() if part]]}
    return {"literal": text} if text else {}


def _issued(work: Work) -> dict[str, Any]:
    if not re.fullmatch(r"\d{4}", work.year):
        return {"literal": work.year} if work.year else {}
    if work.text["date"].startswith(f"{work.year}-"):
        return _date(work.text["date"])
    month = work.text["month"].lower()[:3]
    month = str(_MONTHS.index(month) + 1) if month in _MONTHS else month
    return _date(f"{work.year}-{month:0>2}")


def _label(work: Work) -> str:
    """As in "Doe20" and "DRP20"."""
    names = [person.family for person in work.authors.names or work.editors.names]
    names = names or [unmarked(work.text["title"], work.formulas)]
    return ("".join(name[:1] for name in names[:4]) if names[1:] else names[0][:3]) + work.year[2:4]
