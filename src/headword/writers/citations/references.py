"""The works that entries cite, as citations and the list of references show them."""

from collections import defaultdict
from collections.abc import Mapping
from zlib import crc32

from headword.model.alphabets import alphabet
from headword.model.bibliography import Bibliography, CitedWorks, Reference, Work
from headword.model.marks import NUMBER, unmarked
from headword.model.spelling import slug
from headword.model.words import Words
from headword.writers.citations.reference_style import byline, label, reference_text


def format_references(cited: CitedWorks, words: Words, numbered: bool = False) -> Bibliography:
    references = {}
    for key, (year, order) in _years_and_order(cited.works, words).items():
        work = cited.works[key]
        year = work.year or words("reference.no_date") if numbered else year
        references[key] = Reference(
            key=work.key,
            anchor=_anchor(key),
            span=work.span,
            authors=label(work, words),
            year=year,
            text=reference_text(work, year, words),
            order=order,
            mark=words("reference.number", number=NUMBER) if numbered else None,
        )
    return Bibliography(references, cited.flaws, cited.keys, cited.warnings, cited.aliases)


def _years_and_order(works: Mapping[str, Work], words: Words) -> dict[str, tuple[str, str]]:
    """Works that a citation could not tell apart get letters, in the order of the list."""
    alike, sort_order = defaultdict(list), alphabet(words.language).order
    for key, work in works.items():
        title = sort_order(unmarked(work.text["title"], work.formulas))
        # Two spaces sort before any further word, so a sole author precedes her co-authored works.
        order = "  ".join((sort_order(byline(work, words)) or title, work.year, title, key))
        alike[label(work, words), work.year or words("reference.no_date")].append((order, key))
    result = {}
    for (_, year), group in alike.items():
        for index, (order, key) in enumerate(sorted(group)):
            mark = ("" if year[-1:].isdigit() else "-") + letters(index) if len(group) > 1 else ""
            result[key] = year + mark, order
    return result


def letters(index: int) -> str:
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def _anchor(key: str) -> str:
    """Depends on the key alone, and differs for keys such as "doe:20" and "doe_20"."""
    plain = slug(key)
    return key if plain == key else f"{plain}-{crc32(key.encode(errors='replace')):08x}".lstrip("-")
