"""Rules for links to terms and references to labels."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from headword.importer.keys import partner
from headword.importer.latex.glossary import Entry
from headword.importer.latex.labels import REFERENCES, Label, Target
from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.terms import USES, Term, capitalized, stand_in
from headword.importer.latex.tokens import Stream, Token, Tokens, name_of, names, source
from headword.importer.markdown import GLUE, Piece, Pieces, entry_link, one_line, plain
from headword.model import walk
from headword.model.kinds import BOXES

# The words that `@fig-x` and its like bring along.
_WORDS = {"fig": r"Fig\.", "tbl": "Table", "eq": r"Eq\."}
_WORDS |= {kind.prefix[:-1]: name.capitalize() for name, kind in BOXES.items()}


@dataclass(frozen=True)
class Mention:
    """A use of a term. `term` is None if it is no link."""

    term: Term | None
    wording: Tokens


def find_term(entry: Entry, key: str, at: Token) -> Term | None:
    terms, original = entry.glossary.terms, entry.glossary.original
    if key not in terms and original and (found := partner(key, original)):
        title = walk.plain(original.fronts[found].term.children)
        entry.glossary.titles.setdefault(found, one_line([Piece(title)]))
        return stand_in(found, title, at)
    if key not in terms:
        hint = entry.report.suggest(key, terms, "the key is kept as text")
        entry.report.warn(at.span, f"no entry has the key '{key}'", hint)
    return terms.get(key)


def read_mention(entry: Entry, at: Token, stream: Stream) -> Mention:
    use = USES[at.text]
    linked = use.linked and not stream.take("*")
    stream.take("+")
    option, key = stream.optional(), stream.name()
    term = find_term(entry, key, at)
    wording: Tokens = [at._replace(kind="word", text=key)]
    if at.text == r"\glshyperlink":
        wording = option or (term.forms["text"] if term else wording)
    elif not use.form:
        wording = stream.argument()
    elif term:
        if not term.forms.get(use.form):
            entry.report.warn(at.span, f"'{key}' has no field '{use.form}'", "its text is shown")
        wording = term.forms.get(use.form) or term.forms["text"]
    if use.form and use.linked and stream.peek() == "[":
        wording = [*wording, *(stream.optional() or ())]
    return Mention(term if linked and term and term.key else None, capitalized(wording, use.case))


def loosely(name: str) -> str:
    """The form in which names count as the same for a link."""
    return re.sub(r"[\W_]+", " ", name.casefold()).strip()


@lru_cache(maxsize=4096)
def _written(words: tuple[Piece, ...]) -> tuple[str, str]:
    return plain(words), one_line(words)


def term_link(entry: Entry, term: Term, words: Pieces) -> Piece:
    """The shortest link that leads to `term` and shows `words`."""
    glossary, (text, shown) = entry.glossary, _written(tuple(words))
    if glossary.original:
        # A name might also be that of an entry which is not translated.
        return entry_link(term.key, words, glossary.titles.get(term.key, ""))
    if shown == glossary.titles.get(term.key) and not re.fullmatch(r"[\w -]+", shown):
        target = term.key
    elif text in glossary.titles:
        # A key shows its entry's term, which may be other words.
        target = text if text == term.key and glossary.titles[text] == shown else ""
    else:
        is_name = glossary.named.get(loosely(text)) == {term.key} and "|" not in text
        target = text if is_name and shown == text and "\xa0" not in text else ""
    markup = f"[[{target or f'{term.key}|{shown}'}]]" if shown else f"[[{term.key}]]"
    return Piece(text, markup.replace(" ", GLUE), "term", key=term.key)


def _term(prose: Prose, at: Token, stream: Stream) -> None:
    mention = read_mention(prose.entry, at, stream)
    words = prose.inline(mention.wording, links=False)
    if mention.term and prose.links:
        prose.add(term_link(prose.entry, mention.term, words))
    else:
        prose.add(*words)


def _term_list(prose: Prose, at: Token, stream: Stream) -> None:
    for index, key in enumerate(names(stream.argument())):
        prose.write(", " * bool(index))
        term = find_term(prose.entry, key, at)
        words = prose.inline(term.forms["text"], links=False) if term else [Piece(key)]
        prose.add(*([term_link(prose.entry, term, words)] if term and term.key else words))


def _label(prose: Prose, at: Token, stream: Stream) -> None:
    prose.loose.append(Label(stream.name(), at.span))


def find_target(entry: Entry, label: str, at: Token) -> Target | None:
    return entry.glossary.labels.find(label, at, entry.term, entry.report)


def address(entry: Entry, target: Target) -> str:
    return target.name if target.term is entry.term else f"{target.term.key}/{target.name}"


def _reference(prose: Prose, at: Token, stream: Stream) -> None:
    argument = stream.arguments("sm")[1]
    labels = names(argument) if at.text.lower() == r"\cref" else [name_of(argument)]
    for index, label in enumerate(labels):
        prose.write(", " * bool(index))
        target = find_target(prose.entry, label, at)
        if not target:
            prose.keep(f"{at.text}{{{label}}}")
        elif at.text == r"\pageref" or not (target.name or target.number):
            hint = "it became a link to the entry"
            prose.warn(at, f"'{label}' has no number or page to refer to", hint)
            prose.add(Piece(target.term.key, f"[[{target.term.key}]]", "other"))
        elif not target.name or not prose.links:
            prose.write(f"({target.number})" if at.text == r"\eqref" else target.number)
            if target.term is not prose.entry.term and prose.links:
                prose.add(Piece(" ("), Piece("", f"[[{target.term.key}]]", "other"), Piece(")"))
        else:
            prose.add(Piece(target.number, _refer(prose, at, target, stream), "other"))


def _refer(prose: Prose, at: Token, target: Target, stream: Stream) -> str:
    name = address(prose.entry, target)
    stands_free = not re.match(r"[\w/-]|[.:]\w", source(islice(stream.upcoming(), 2)))
    if stands_free and at.text not in (r"\ref", r"\eqref", r"\subref", r"\vref"):
        return f"@{name}"
    command = r"\eqref" if at.text == r"\eqref" else r"\ref"
    is_usual = stands_free and (target.kind == "eq") == (command == r"\eqref")
    if is_usual and target.kind in _WORDS and prose.take_back(rf"\b{_WORDS[target.kind]}\s*"):
        return f"@{name}"
    return f"{command}{{{name}}}"


COMMANDS: dict[str, Rule] = {
    **dict.fromkeys(USES, _term),
    **dict.fromkeys(REFERENCES, _reference),
    r"\glsseelist": _term_list,
    r"\label": _label,
}
