"""How a work reads in a citation and in the list of references."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from headword.model.config import Person
from headword.model.tree import Emphasis, Inline, Inlines, Link, Text
from headword.readers.bibliography.people import People
from headword.readers.bibliography.work import Work, web_address

MAX_LISTED_NAMES = 10

_GENRES = {
    "phdthesis": "PhD thesis",
    "mastersthesis": "Master’s thesis",
    "mathesis": "Master’s thesis",
    "thesis": "Thesis",
    "techreport": "Technical report",
    "report": "Report",
    "resreport": "Research report",
    "patent": "Patent",
}
_ADDRESS = re.compile(r"(https?://[^\s<>“”]*[^\s<>“”.,;:)])")


def label(work: Work) -> str:
    """Who a citation names: "Doe", "Doe and Roe" or "Doe et al."."""
    people = work.authors if work.authors.names else work.editors
    names = [_surname(person) for person in people.names]
    if not names:
        words = (work.text["organization"] or work.text["title"]).split()
        return " ".join(words) if len(words) <= 6 else " ".join(words[:4]).rstrip(",:;") + "…"
    return f"{names[0]} et al." if people.others or len(names) > 2 else " and ".join(names)


def byline(work: Work) -> str:
    """What stands before the year; empty if that is the title."""
    if work.authors.names:
        return _names(work.authors, inverted=True)
    if work.editors.names:
        return f"{_names(work.editors, inverted=True)} ({_role(work.editors)})"
    return work.text["organization"]


def reference_text(work: Work, year: str) -> Inlines:
    text = work.text
    title = _join(": ", text["title"], text["subtitle"])
    book = _join(": ", text["booktitle"], text["booksubtitle"])
    in_journal = bool(text["journal"]) and not (book and work.kind != "article")
    in_book = bool(book) and not in_journal and book != title
    details = _details(work)

    heading: list[Inline] = []
    if title:
        heading = [Text(title) if in_journal or in_book else Emphasis((Text(title),))]
    if in_journal:
        source = _journal(work)
    elif in_book:
        editors = _editors(work)
        source = [Text(f"In {editors}, " if editors else "In "), Emphasis((Text(book),))]
        source += _in_parentheses(details)
    else:
        source = []
        heading += _in_parentheses(_join("; ", _editors(work, inline=True), details))

    who = byline(work)
    sentences: list[list[Inline]]
    if who:
        sentences = [[Text(f"{who} ({year})")], heading, source]
    else:
        sentences = [[*heading, Text(f" ({year})")], source]
    said = [who, text["journal"]]
    arxiv = f"arXiv:{work.arxiv}" if work.arxiv and not (in_journal or in_book) else ""
    for remark in ("" if in_journal else _origin(work), text["howpublished"], text["note"], arxiv):
        if remark and remark not in said and not (remark is arxiv and work.arxiv in " ".join(said)):
            sentences.append(_linked(remark))
            said.append(remark)
    linked = {node.url for sentence in sentences for node in sentence if isinstance(node, Link)}
    if work.url and work.url not in linked:
        sentences.append([Link(work.url, (Text(work.url),))])
    return _merge(_punctuate([sentence for sentence in sentences if sentence]))


def _journal(work: Work) -> list[Inline]:
    volume, number = work.text["volume"], work.text["number"]
    issue = f"{volume}({number})" if volume and number else volume or (number and f"no. {number}")
    place = _join(", ", issue, _pages(work))
    return [Emphasis((Text(work.text["journal"]),)), *([Text(f", {place}")] if place else [])]


def _details(work: Work) -> str:
    text, pages = work.text, _pages(work)
    chapter = text["chapter"]
    return _join(
        ", ",
        _edition(text["edition"]),
        text["version"] and f"version {text['version']}",
        _join(" ", text["series"], "" if _genre(work) else text["number"]),
        text["volume"] and f"vol. {text['volume']}",
        f"ch. {chapter}" if chapter[:1].isdigit() else chapter,
        pages and f"{'pp.' if re.search('[–,+]', pages) else 'p.'} {pages}",
    )


def _origin(work: Work) -> str:
    text = work.text
    genre = _genre(work) and _join(" ", _genre(work), text["number"])
    makers = dict.fromkeys([text["institution"], text["publisher"] or text["organization"]])
    return _join(", ", genre, *makers)


def _genre(work: Work) -> str:
    if work.kind not in _GENRES:
        return ""
    return _GENRES.get(work.text["type"], work.text["type"]) or _GENRES[work.kind]


def _pages(work: Work) -> str:
    return re.sub(r" ?[-–—]+ ?", "–", re.sub(r"^pp?\. ?", "", work.text["pages"]))


def _edition(edition: str) -> str:
    edition = re.sub(r"(?i) (?:edition|edn?\.?)$", "", edition)
    return edition and f"{_ordinal(edition)} ed."


def _editors(work: Work, *, inline: bool = False) -> str:
    if not (work.authors.names and work.editors.names):
        return ""
    names, role = _names(work.editors, inverted=False), _role(work.editors)
    return f"{names}, {role}" if inline else f"{names} ({role})"


def _role(editors: People) -> str:
    return "Eds." if editors.others or len(editors.names) > 1 else "Ed."


def _names(people: People, *, inverted: bool) -> str:
    names = [_name(person, inverted) for person in people.names[:MAX_LISTED_NAMES]]
    if people.others or len(people.names) > MAX_LISTED_NAMES:
        return ", ".join(names) + (", et al." if len(names) > 1 else " et al.")
    if len(names) > 2:
        return f"{', '.join(names[:-1])}, and {names[-1]}"
    return " and ".join(names)


def _name(person: Person, inverted: bool) -> str:
    if inverted:
        return _join(", ", _surname(person), _initials(person.given), person.suffix)
    return _join(" ", _initials(person.given), _surname(person), person.suffix)


def _surname(person: Person) -> str:
    return f"{person.particle} {person.family}" if person.particle else person.family


def _initials(given: str) -> str:
    """Shortens "Jean-Paul Q" to "J.-P. Q.", and "JQ" to "J. Q."."""
    if given.isalpha() and given.isupper() and len(given) <= 3:
        given = " ".join(given)
    words = re.findall(r"(-?)([^\W\d_])[^\s.-]*", given)
    return "".join(f"{hyphen or ' '}{letter}." for hyphen, letter in words).lstrip(" -")


def _ordinal(edition: str) -> str:
    """Turns "2" into "2nd", and leaves a year or a word as it is."""
    if not re.fullmatch("[0-9]{1,2}", edition):
        return edition
    endings = {} if edition[:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}
    return edition + endings.get(edition[-1], "th")


def _in_parentheses(text: str) -> list[Inline]:
    return [Text(f" ({text})")] if text else []


def _linked(text: str) -> list[Inline]:
    return [
        Link(url, (Text(part),)) if index % 2 and (url := web_address(part)) else Text(part)
        for index, part in enumerate(_ADDRESS.split(text))
        if part
    ]


def _punctuate(sentences: list[list[Inline]]) -> Iterator[Inline]:
    """Ends each sentence once, but for an address at the very end, which is often copied."""
    for index, sentence in enumerate(sentences):
        *start, last = sentence
        if index:
            yield Text(" ")
        yield from start
        if isinstance(last, Link):
            yield last
            yield Text("." if index < len(sentences) - 1 else "")
            continue
        inner = last.children[0] if isinstance(last, Emphasis) else last
        words = inner.text.rstrip(",;: ") if isinstance(inner, Text) else ""
        yield Emphasis((Text(words),)) if isinstance(last, Emphasis) else Text(words)
        yield Text("" if words.rstrip('”’"').endswith((".", "?", "!", "…")) else ".")


def _merge(nodes: Iterable[Inline]) -> Inlines:
    merged: list[Inline] = []
    for is_text, run in groupby(nodes, lambda node: isinstance(node, Text)):
        if not is_text:
            merged += run
        elif text := "".join(node.text for node in run if isinstance(node, Text)):
            merged.append(Text(text))
    return tuple(merged)


def _join(separator: str, *parts: str) -> str:
    return separator.join(part for part in parts if part)
