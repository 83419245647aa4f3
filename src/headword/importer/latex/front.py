"""An entry's front matter: its names, and the entries that it points to."""

import re
from collections.abc import Mapping

from headword.importer.articles import Front, literal
from headword.importer.latex.links import find_term
from headword.importer.latex.prose import Prose
from headword.importer.latex.records import FIELDS
from headword.importer.latex.tokens import Stream, name_of, names
from headword.importer.markdown import Block, Paragraph, Piece, one_line, plain, tidy
from headword.model.spelling import sort_order

_SEE_ALSO = (
    "see also|siehe auch|voir aussi|voir également|véase también|ver también|vedi anche|"
    "veja também|ver também|zie ook|se även|se också|se også|katso myös|zobacz też|"
    "zobacz także|viz také|lásd még|vezi și|ayrıca bakınız|βλέπε επίσης|δείτε επίσης|"
    "см\\. также|смотрите также|див\\. також|参见|另见|参照"
)
_LINK = "\ufffc"
_CLOSING = re.compile(
    rf"(?:^|(?<=[.!?。] )|(?<=\n))(?:{_SEE_ALSO})\s*[:：]?\s*"
    rf"{_LINK}(?:[\s,;，、]+(?:\w{{1,3}} )?{_LINK})*[\s.,。]*$",
    re.IGNORECASE,
)


def read_names(prose: Prose, has_plural: bool) -> dict[str, list[Piece]]:
    """The term, and its abbreviation, plural and synonyms where it has them."""
    term = prose.entry.term
    forms = {
        field: prose.inline(term.forms[field], links=False)
        for field in ("name", "text", "first", "plural", "short", "long")
        if field in term.forms
    }
    title, short = forms["name"] or [Piece(term.key)], forms.get("short", [])
    if "long" in forms and plain(title) in (plain(short), plain(forms["first"])):
        title = forms["long"] or title
    for whole in (title, forms["first"]) if not short else ():
        # As in name={mean squared error (MSE)}, text={MSE}
        suffix = f" ({plain(forms['text'])})"
        if plain(whole).endswith(suffix) and (before := _without_end(whole, len(suffix))):
            is_spelled_out = whole is title or plain(title) == plain(forms["text"])
            title, short = before if is_spelled_out else title, forms["text"]
            break
    found = {"term": title, "abbreviation": short if plain(short) != plain(title) else []}
    found["plural"] = forms["plural"] if has_plural else []
    for field in ("name", "text", "first", "long"):
        known = [plain(pieces).casefold() for pieces in found.values()]
        known.append(f"{known[0]} ({known[1]})")
        words = plain(forms.get(field, ())).casefold()
        if words and words not in known and not known[0].startswith(f"{words} ("):
            found[field] = forms[field]
    return {role: pieces for role, pieces in found.items() if pieces}


def _without_end(pieces: list[Piece], length: int) -> list[Piece]:
    kept = list(pieces)
    while length > 0 and kept:
        last = kept.pop()
        if len(last.text) > length and not last.markup:
            kept.append(Piece(last.text[:-length], styles=last.styles))
        length -= len(last.text)
    return tidy(kept)


def take_see_also(blocks: list[Block]) -> list[str]:
    """Remove the last "See also: …" that ends a paragraph, and return the keys that it names."""
    for block in reversed(blocks):
        if not isinstance(block, Paragraph):
            continue
        stand_ins = {"term": _LINK, "break": "\n", "display": "\n"}
        texts = [
            stand_ins.get(piece.kind, "?!") if piece.markup else piece.text.replace("\xa0", " ")
            for piece in block.pieces
        ]
        match = _CLOSING.search("".join(texts))
        if not match or (len(blocks) == 1 and not match.start()):
            continue
        keys, excess = [], len(match[0])
        while excess > 0:
            piece, text = block.pieces.pop(), texts.pop()
            keys += [piece.key] if piece.key else []
            if len(text) > excess:
                block.pieces.append(Piece(piece.text[:-excess], styles=piece.styles))
            excess -= len(text)
        return keys[::-1]
    return []


def front_matter(prose: Prose, found: Mapping[str, list[Piece]], closing: list[str]) -> Front:
    entry = prose.entry
    record, titles = entry.term.record, entry.glossary.project.glossaries
    roles = ("term", "abbreviation", "plural")
    front: Front = {role: one_line(found[role]) for role in roles if role in found}
    front["synonyms"] = [one_line(pieces) for role, pieces in found.items() if role not in roles]
    sort = prose.plain(record.fields.get("sort", ()))
    front["sort"] = sort if sort_order(sort) != sort_order(plain(found["term"])) else ""
    glossary = record.glossary or "main"
    glossary = {r"\acronymtype": "acronym", r"\glsdefaulttype": "main"}.get(glossary, glossary)
    if glossary in titles:
        front["category"] = prose.plain(titles[glossary])
    elif glossary not in ("main", "acronym", r"\glsxtrabbrvtype"):
        front["category"] = glossary
    for key in front.keys() & {"sort", "category"}:
        front[key] = literal(front[key])
    keys = []
    for field in ("parent", "alias", "see", "seealso"):
        stream = Stream(record.fields.get(field, ()))
        stream.optional()
        for key in names(stream.rest()):
            term = find_term(entry, key, record.fields[field][0])
            keys += [term.key] if term and term.key else []
    front["see_also"] = [key for key in dict.fromkeys(keys + closing) if key != entry.term.key]
    return front


def field_comments(prose: Prose) -> dict[str, str]:
    """The fields that front matter has no key for."""
    record, comments = prose.entry.term.record, {}
    for field, value in record.fields.items():
        if field not in FIELDS and field != "nonumberlist":
            message = f"an entry has no place for the field '{field}' of '{record.key}'"
            hint = "it is kept as a comment in the front matter"
            prose.warn(value[0] if value else record.at, message, hint)
            comments[field] = name_of(value)
    return comments
