"""How a work reads in a citation and in the list of references."""

import re

from headword.model.bibliography import People, Work, web_address
from headword.model.marks import END, ITALIC, marked, nodes_of, stand_in, unmarked
from headword.model.tree import Inline, Inlines, Link, Text
from headword.model.words import Words
from headword.writers.citations.editions import cited_edition
from headword.writers.citations.phrasing import (
    initials_first,
    initials_last,
    is_ended,
    join,
    series,
    surname,
)

MAX_LISTED_NAMES = 10

# A record's type, or its field `type`, with the key of the phrase for it.
_GENRES = {
    "mathesis": "mastersthesis",
    **{
        k: k
        for k in (
            "phdthesis",
            "mastersthesis",
            "thesis",
            "techreport",
            "report",
            "resreport",
            "patent",
        )
    },
}
_ADDRESS = re.compile(r"(https?://[^\s<>“”\ufdd0-\ufdef]*[^\s<>“”.,;:)\ufdd0-\ufdef])")


def label(work: Work, words: Words) -> str:
    """Who a citation names: "Doe", "Doe and Roe" or "Doe et al."."""
    people = next((p for p in (work.short_authors, work.authors) if p.names), work.editors)
    names = [surname(person) for person in people.names]
    if not names:
        name = (work.text["organization"] or unmarked(work.text["title"], work.formulas)).split()
        return " ".join(name) if len(name) <= 6 else " ".join(name[:4]).rstrip(",:;") + "…"
    if people.others or len(names) > 2:
        return words("names.et_al", first=names[0])
    return series(names, words)


def byline(work: Work, words: Words) -> str:
    """What stands before the year; empty if that is the title."""
    if work.authors.names:
        return _names(work.authors, words, inverted=True)
    if work.editors.names:
        return f"{_names(work.editors, words, inverted=True)} ({_role(work.editors, words)})"
    return work.text["organization"]


def reference_text(work: Work, year: str, words: Words) -> Inlines:
    text = work.text
    title = join(": ", text["title"], text["subtitle"])
    book = join(": ", text["booktitle"], text["booksubtitle"])
    whole = join(": ", text["maintitle"], text["mainsubtitle"])
    if whole and not book and work.kind.startswith("in"):
        book, whole = whole, ""
    in_journal = bool(text["journal"]) and not (book and work.kind != "article")
    in_book = bool(book) and not in_journal and book != title
    details = _details(work, whole, words)

    heading = title if in_journal or in_book else marked(ITALIC, title)
    heading = join(" ", heading, text["titleaddon"] and f"[{text['titleaddon']}]")
    translators = _credit(work.translators, "translators", words, inline=True)
    editors = work.editors if work.authors.names else People()
    if in_journal:
        heading, source = heading + _in_parentheses(translators), _journal(work, words)
    elif in_book:
        makers = _credit(editors, "editors", words)
        if work.book_authors.names and work.book_authors != work.authors:
            makers = join(", ", _names(work.book_authors, words, inverted=False), makers)
        key = "reference.in_edited_book" if makers else "reference.in_book"
        source = words(key, editors=makers, book=marked(ITALIC, book))
        source += _in_parentheses(join("; ", translators, details))
    else:
        edited = _credit(editors, "editors", words, inline=True)
        heading, source = heading + _in_parentheses(join("; ", edited, translators, details)), ""

    who = byline(work, words)
    sentences = [f"{who} ({year})", heading, source] if who else [f"{heading} ({year})", source]
    said = [who, text["journal"]]
    arxiv = f"arXiv:{work.arxiv}" if work.arxiv and not (in_journal or in_book) else ""
    origin = "" if in_journal else _origin(work, words)
    held = list(work.formulas)
    for remark in (origin, text["howpublished"], text["note"], text["addendum"], arxiv):
        if remark and remark not in said and not (remark is arxiv and work.arxiv in " ".join(said)):
            sentences.append(with_links(remark, held))
            said.append(remark)
    if work.url and all(node.url != work.url for node in held if isinstance(node, Link)):
        sentences.append(stand_in(len(held)))
        held.append(Link(work.url, (Text(work.url),)))
    *others, last = filter(None, sentences)
    # An address at the very end is often copied, so no full stop follows it.
    if not any(isinstance(node, Link) for node in nodes_of(last, held)[-1:]):
        last = _ended(last, held)
    return nodes_of(" ".join((*(_ended(other, held) for other in others), last)), held)


def with_links(text: str, held: list[Inline]) -> str:
    """Adds a link to `held` for each address, and leaves its stand-in."""

    def link(address: re.Match[str]) -> str:
        if not (url := web_address(address[0])):
            return address[0]
        held.append(Link(url, (Text(address[0]),)))
        return stand_in(len(held) - 1)

    return _ADDRESS.sub(link, text)


def _journal(work: Work, words: Words) -> str:
    volume, number = work.text["volume"], work.text["number"]
    if volume:
        issue = f"{volume}({number})" if number else volume
    else:
        issue = number and words("reference.issue", number=number)
    name = join(": ", work.text["journal"], work.text["journalsubtitle"])
    return join(", ", marked(ITALIC, name), issue, _pages(work))


def _details(work: Work, whole: str, words: Words) -> str:
    """`whole` is the title of a work in several volumes."""
    text, pages = work.text, _pages(work)
    chapter, several = text["chapter"], re.search("[–,+]", pages)
    return join(
        ", ",
        cited_edition(text["edition"], words),
        text["version"] and words("reference.version", number=text["version"]),
        join(" ", text["series"], "" if genre(work, words) else text["number"]),
        marked(ITALIC, whole),
        text["volume"]
        and words("reference.volume", number=join(".", text["volume"], text["part"])),
        words("reference.chapter", number=chapter) if chapter[:1].isdigit() else chapter,
        pages and words("reference.pages" if several else "reference.page", pages=pages),
    )


def _origin(work: Work, words: Words) -> str:
    text = work.text
    kind = genre(work, words) and join(" ", genre(work, words), text["number"])
    makers = dict.fromkeys([text["institution"], text["publisher"] or text["organization"]])
    return join(", ", kind, *makers)


def genre(work: Work, words: Words) -> str:
    if work.kind not in _GENRES:
        return ""
    kind = work.text["type"] or work.kind
    return words(f"reference.genres.{_GENRES[kind]}") if kind in _GENRES else kind


def _pages(work: Work) -> str:
    return re.sub(r" ?[-–—]+ ?", "–", re.sub(r"^pp?\. ?", "", work.text["pages"]))


def _credit(people: People, role: str, words: Words, *, inline: bool = False) -> str:
    if not people.names:
        return ""
    names, role = _names(people, words, inverted=False), _role(people, words, role)
    return f"{names}, {role}" if inline else f"{names} ({role})"


def _role(people: People, words: Words, role: str = "editors") -> str:
    return words(f"reference.{role}", count=len(people.names) + people.others)


def _names(people: People, words: Words, *, inverted: bool) -> str:
    names = [*map(initials_last if inverted else initials_first, people.names[:MAX_LISTED_NAMES])]
    if people.others or len(people.names) > MAX_LISTED_NAMES:
        key = "names.series_et_al" if len(names) > 1 else "names.et_al"
        return words(key, first=words.listed(names))
    return series(names, words)


def _in_parentheses(text: str) -> str:
    return text and f" ({text})"


def _ended(sentence: str, held: list[Inline]) -> str:
    sentence = re.sub(f"(?<![,;: ])[,;: ]++({END}*)$", r"\1", sentence)
    return sentence if is_ended(unmarked(sentence, held)) else f"{sentence}."
