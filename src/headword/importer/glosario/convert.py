"""Glosario's terms as entries, and their other languages as translations."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from headword.importer.articles import Article, Converted, Front
from headword.importer.folder import Folder
from headword.importer.formulas import formula
from headword.importer.glosario import commonmark
from headword.importer.glosario.credit import credit
from headword.importer.glosario.slips import mended
from headword.importer.glosario.terms import Reader, Term, Text, Wording
from headword.importer.keys import Claim, Key, choose_keys, partner
from headword.importer.markdown import Piece, Pieces, entry_link, one_line, render
from headword.importer.original import Original
from headword.importer.report import Report
from headword.model.diagnostics import Span, problem
from headword.model.languages import ENGLISH


def convert(main: Path, original: Original | None, report: Report) -> Converted:
    terms = Reader(Folder(main.parent).text(main.name, Span(main.name)), main.name, report).terms()
    sizes = Counter(tag for term in terms for tag in term.wordings)
    if original:
        return _translation(terms, sizes, original, report)
    language = ENGLISH if ENGLISH in sizes else sizes.most_common(1)[0][0]
    keys = choose_keys([_claim(term) for term in terms], None, report)
    writer = _Writer(list(zip(keys, terms, strict=True)), {}, None, report)
    articles = []
    for key, term in writer.keyed:
        if language not in term.wordings:
            message = f"'{term.slug}' has no text in '{language}', the main language"
            report.warn(term.span, message, f"{key.name}.md has only a heading, made from the slug")
        first = writer.article(key.name, term, language)
        front = first.front | {"see_also": writer.see_also(key.name, term)}
        comments = {**key.comments, **first.comments, **term.comments}
        articles.append(replace(first, front=front, comments=comments, language=""))
        articles += [writer.article(key.name, term, t) for t in term.wordings if t != language]
    credited = credit(main, writer.keys, report)
    return Converted(credited.settings | {"language": language}, articles, credited.files)


def _translation(
    terms: list[Term], sizes: Counter[str], original: Original, report: Report
) -> Converted:
    tag = original.language
    if tag not in sizes:
        hint = f"the file has {', '.join(sorted(sizes))}"
        raise problem(Span(terms[0].span.path), f"no term has the language '{tag}'", hint)
    others = {term.slug: partner(term.slug, original) for term in terms}
    terms = [term for term in terms if tag in term.wordings]
    keys = choose_keys([_claim(term) for term in terms], original, report)
    keyed = [(key, term) for key, term in zip(keys, terms, strict=True) if key.name]
    writer = _Writer(keyed, others, original, report)
    return Converted({}, [writer.article(key.name, term, tag) for key, term in keyed])


def _claim(term: Term) -> Claim:
    wording = term.wordings.get(ENGLISH) or next(iter(term.wordings.values()))
    name = wording.fields.get("term")
    return Claim(term.span, term.slug, name.text if name else "")


class _Writer:
    """`keys` go by slug. One is empty if the dictionary has no such entry."""

    def __init__(
        self,
        keyed: list[tuple[Key, Term]],
        others: dict[str, str],
        original: Original | None,
        report: Report,
    ) -> None:
        self.keyed, self.original, self.report = keyed, original, report
        self.keys = others | {term.slug: key.name for key, term in reversed(keyed) if term.slug}
        self.titles = {
            (key.name, tag): _name(wording.fields["term"])
            for key, term in keyed
            for tag, wording in term.wordings.items()
            if "term" in wording.fields
        }

    def article(self, key: str, term: Term, tag: str) -> Article:
        wording = term.wordings.get(tag, Wording(term.span))
        fields = wording.fields
        if tag in term.wordings:
            for name in sorted({"term", "def"} - fields.keys()):
                hint = "its slug serves" if name == "term" else "the entry has only its heading"
                self.report.warn(wording.span, f"'{term.slug}' has no '{name}' in '{tag}'", hint)
        from_slug = one_line([Piece(term.slug.replace("_", " ").strip() or key)])
        front: Front = {"term": self.titles.get((key, tag), from_slug)}
        if "acronym" in fields and _name(fields["acronym"]) != front["term"]:
            front["abbreviation"] = _name(fields["acronym"])
        body = self._body(fields["def"], tag) if "def" in fields else ""
        return Article(key, front, body, wording.comments, tag)

    def _body(self, definition: Text, tag: str) -> str:
        def link(slug: str, words: Pieces) -> Pieces:
            if key := self.keys.get(slug):
                return [entry_link(key, words, self.titles.get((key, tag), ""))]
            return words

        def math(typed: str) -> Piece:
            span = definition.locate(max(0, definition.text.find(typed)))
            return formula(typed, span, self.original, self.report)

        text = mended(definition, self.keys, self.report)
        return render(commonmark.Reader(link, math).read(text))

    def see_also(self, key: str, term: Term) -> list[str]:
        for ref in (ref for ref in term.refs if ref.text not in self.keys):
            hint = self.report.suggest(ref.text, self.keys, "")
            message = f"no term has the slug '{ref.text}'; it is left out of 'see also'"
            self.report.warn(ref.locate(0), message, hint)
        found = (self.keys.get(ref.text, key) for ref in term.refs)
        return [other for other in dict.fromkeys(found) if other != key]


def _name(name: Text) -> str:
    return one_line([Piece(" ".join(name.text.split()))])
