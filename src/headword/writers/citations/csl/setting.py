"""References and citations in a CSL style, with the finish that citeproc-py does not give them."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from headword.model import marks
from headword.model.alphabets import Alphabet, alphabet
from headword.model.bibliography import Bibliography, Reference, Work
from headword.model.citation_style import CitationStyle, Cite
from headword.model.marks import NUMBER, OTHERS, TIE
from headword.model.tree import Inlines, Link, Text
from headword.model.words import Words
from headword.writers.citations.csl.items import item_of
from headword.writers.citations.csl.processor import Processor, processor
from headword.writers.citations.reference_style import with_links
from headword.writers.citations.references import letters

_MARK = f"[{marks.OPENERS}{marks.END}]"
_LEADING_NUMBER = re.compile(rf"(?:{_MARK}|[\s\[(])*{NUMBER}(?:{_MARK}|[\s\]).:,])*")
_Items = dict[str, dict[str, Any]]


def restyled(
    plain: Bibliography, works: Mapping[str, Work], style: CitationStyle, words: Words
) -> Bibliography:
    csl = processor(style)
    by_default = sorted(works, key=lambda key: plain.references[key].order)
    items = {key: {"id": works[key].key, **item_of(works[key], words)} for key in by_default}
    listed = _ranks(csl, "bibliography", items, alphabet(words.language))
    if not style.numbered:
        _tell_apart(csl, {key: items[key] for key in listed})
    cited = _ranks(csl, "citation", {key: items[key] for key in listed}, alphabet(words.language))
    references = {}
    for key, work in works.items():
        mark, text = _split_number(_rendered(csl, "bibliography", items[key], NUMBER))
        references[key] = replace(
            plain.references[key],
            text=_linked(text, work),
            mark=mark or (words("reference.number", number=NUMBER) if style.numbered else ""),
            order=f"{listed[key]:06}",
            rank=cited[key],
            data=json.dumps(items[key]),
            formulas=work.formulas,
        )
    return replace(plain, references=references)


def cite(style: CitationStyle, reference: Reference, number: int, kind: str, place: str) -> Cite:
    """`kind` says what the locator `place` counts."""
    csl, data = processor(style), json.loads(reference.data)
    whole = _rendered(csl, "citation", data, str(number), (kind, place))
    start = end = whole.find(marks.NAMES)
    depth = 0
    while 0 <= end < len(whole) and (depth or end == start):
        depth += (whole[end] in marks.OPENERS) - (whole[end] == marks.END)
        end += 1
    names, rest = (whole[start:end], whole[:start] + whole[end:]) if start >= 0 else ("", whole)
    rest = re.sub(rf"^({_MARK}*)[,;:\s]+", r"\1", rest)
    # A style without years leaves nothing to put into brackets.
    rest = rest if marks.ANY.sub("", rest) else reference.year
    return Cite(*(marks.nodes_of(text, reference.formulas) for text in (whole, names, rest)))


def _ranks(csl: Processor, part: str, items: _Items, abc: Alphabet) -> dict[str, int]:
    """In their order. A work that lacks a key comes last."""
    keys = {name: csl.sort_keys(part, item) for name, item in items.items()}
    order = list(items)
    for index, (_, descending) in reversed([*enumerate(next(iter(keys.values()), []))]):
        texts = {name: _sortable(found[index][0], abc) for name, found in keys.items()}
        order.sort(key=texts.__getitem__, reverse=descending)
        order.sort(key=[name for name in order if not texts[name]].__contains__)
    return {name: rank for rank, name in enumerate(order)}


def _sortable(text: str, abc: Alphabet) -> str:
    return re.sub(
        r"\d+",
        lambda number: number[0].zfill(12),
        abc.order(marks.ANY.sub("", text.replace(TIE, " "))),
    )


def _tell_apart(csl: Processor, items: _Items) -> None:
    """First by what the style adds to a citation that is ambiguous, then by letters."""
    for group in _alike(csl, items):
        for item in group:
            item["ambiguous"] = "true"
    for group in _alike(csl, items) if csl.adds_year_suffix else ():
        for index, item in enumerate(group):
            item["year-suffix"] = letters(index)


def _alike(csl: Processor, items: _Items) -> list[list[dict[str, Any]]]:
    groups = defaultdict(list)
    for item in items.values():
        groups[_rendered(csl, "citation", item, "")].append(item)
    return [group for group in groups.values() if len(group) > 1]


def _rendered(
    csl: Processor,
    part: str,
    data: Mapping[str, Any],
    number: str,
    locator: tuple[str, str] = ("", ""),
) -> str:
    text = csl.render(part, data, number, locator).replace(TIE, " ")
    if (letter := data.get("year-suffix")) and not csl.places_year_suffix:
        dated = rf"{marks.DATE}[^{marks.END}]*?(?:\d{{4}}|(?={marks.END}))"
        letter = letter if "date-parts" in data.get("issued", ()) else f"-{letter}"
        text = re.sub(dated, rf"\g<0>{letter}", text, count=1)
    others = rf"([,;]?)\s*(?:(?:&|{re.escape(csl.and_)})\s*)?({_MARK}*){OTHERS}"
    text = re.sub(others, lambda found: f"{found[1]}{found[2]} {csl.et_al}", text)
    if csl.quotes_take_punctuation:
        text = re.sub(rf"(”{_MARK}*)([.,])", r"\2\1", text)
    # citeproc-py sees doubled punctuation only where no mark stands between.
    text = re.sub(rf"([.?!]{_MARK}*)(?<!\.\.)\.(?!\.)", r"\1", text)
    text = re.sub(rf"([?!]{_MARK}*),(?=”)", r"\1", text)
    return re.sub(rf"( {_MARK}*) +", r"\1", text).strip()


def _split_number(line: str) -> tuple[str, str]:
    """A list sets the number in a column of its own."""
    start = found[0] if (found := _LEADING_NUMBER.match(line)) else ""
    rest = "".join(re.findall(_MARK, start)) + line[len(start) :].replace(NUMBER, "")
    return re.sub(_MARK, "", start).strip(), rest


def _linked(text: str, work: Work) -> Inlines:
    held = list(work.formulas)
    if target := work.doi or work.url:

        def link(found: re.Match[str]) -> str:
            held.append(Link(work.url, (Text(found[0]),)))
            return marks.stand_in(len(held) - 1)

        text = re.sub(rf"(?:https?://(?:dx\.)?doi\.org/)?{re.escape(target)}", link, text)
    return marks.nodes_of(with_links(text, held), held)
