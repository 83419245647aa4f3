"""A LaTeX `glossaries` project, converted into the files of a dictionary."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path

from headword.importer.articles import Article, Converted
from headword.importer.latex import citations, floats, links, maths, tables, text, theorems
from headword.importer.latex.configuration import configuration, language_of
from headword.importer.latex.front import field_comments, front_matter, read_names, take_see_also
from headword.importer.latex.glossary import Entry, Glossary, Output
from headword.importer.latex.labels import Labels
from headword.importer.latex.notation import Notation
from headword.importer.latex.preparation import prepare
from headword.importer.latex.project import Project
from headword.importer.latex.prose import Prose, Rules
from headword.importer.latex.references import References
from headword.importer.latex.terms import USES, Term, make_terms
from headword.importer.latex.tokens import Stream, Token, name_of, source
from headword.importer.markdown import WIDTH, Piece, fenced, hang, one_line, plain, render
from headword.importer.original import Original
from headword.importer.report import Report
from headword.model import paths
from headword.model.diagnostics import Span, problem

Names = dict[str, list[Piece]]


def convert(
    main: Path, original: Original | None, report: Report, within: Path | None
) -> Converted:
    project = Project(main, report, within)
    if not project.records:
        hint = r"name the file that has, or includes, the \newglossaryentry or \newacronym commands"
        if main.suffix.lower() == ".bib":
            hint = "a bib2gls file has records such as @entry and @abbreviation"
        raise problem(Span(project.main), "found no glossary entries", hint)
    output = Output(report, original.images() if original else {})
    clashing = Notation(project, original).clashing(output.present) if original else ()
    terms, by_key = make_terms(prepare(project, clashing), original, report)
    if not terms:
        return Converted({}, [])

    cited = {key for at, rest in _uses(terms, citations.CITATIONS) for key in _cited(at, rest)}
    references, notation = References(project, cited, original), Notation(project, original)
    labels = Labels(rest.name() for _, rest in _uses(terms, (r"\label",)))
    glossary = Glossary(
        project, by_key, labels, notation.fault, references.fault, original, notation.own_settings()
    )
    rules = _rules(project, original.language.partition("-")[0] if original else "en")

    def writer(term: Term, output: Output = output) -> Prose:
        return Prose(Entry(term, glossary, output), rules)

    names = _names(terms, glossary, writer)
    for term in terms:
        # A trial run finds the labels, so that the real one can refer forwards.
        if any(token.text == r"\label" for token in term.forms.get("description", ())):
            _entry(writer(term, Output(Report(suggestions=0))), names[term.key])
    articles = []
    for term in terms:
        # An entry that is not written must leave no picture, and earn no warning.
        is_kept = original and term.key in original.translated
        prose = writer(term, Output(Report(suggestions=0)) if is_kept else output)
        articles.append(_entry(prose, names[term.key]))
    settings = configuration(writer(terms[0]))
    shared = notation.files(writer(terms[0]).entry) | {paths.BIBLIOGRAPHY: references.text}
    files = {f"{paths.ENTRIES}/images/{name}": data for name, data in output.images.items()}
    return Converted(settings, articles, files, shared)


def _rules(project: Project, language: str) -> Rules:
    commands = (
        text.COMMANDS | links.COMMANDS | citations.COMMANDS | maths.COMMANDS | floats.COMMANDS
    )
    commands |= theorems.COMMANDS
    environments = dict.fromkeys(project.theorems, theorems.theorem) | theorems.ENVIRONMENTS
    environments |= text.ENVIRONMENTS
    environments |= maths.ENVIRONMENTS | floats.ENVIRONMENTS | tables.ENVIRONMENTS
    return Rules(commands, environments, language_of(project, language))


def _uses(terms: list[Term], commands: Container[str]) -> Iterator[tuple[Token, Stream]]:
    """Each use of one of `commands`, with a stream at its arguments."""
    for term in terms:
        for tokens in term.record.fields.values():
            stream = Stream(tokens)
            yield from ((token, stream) for token in stream if token.text in commands)


def _cited(at: Token, stream: Stream) -> list[str]:
    return [key.lower() for _, key, _ in citations.read_works(at, stream)]


def _names(
    terms: list[Term], glossary: Glossary, writer: Callable[[Term], Prose]
) -> dict[str, Names]:
    """Every term's names, which also go into the glossary for links to choose from."""
    plurals = {command for command, use in USES.items() if use.form == "plural"}
    in_plural = {name_of(rest.arguments("som")[2]) for _, rest in _uses(terms, plurals)}
    names = {}
    for term in terms:
        record = term.record
        has_plural = record.key in in_plural or bool(record.fields.get("plural"))
        try:
            names[term.key] = found = read_names(writer(term), has_plural)
        except RecursionError:
            glossary.project.report.warn(record.at.span, f"the name of '{record.key}' uses itself")
            names[term.key] = found = {"term": [Piece(record.key)]}
        glossary.titles[term.key] = one_line(found["term"])
        for pieces in found.values():
            glossary.named.setdefault(links.loosely(plain(pieces)), set()).add(term.key)
    return names


def _entry(prose: Prose, names: Names) -> Article:
    entry, term = prose.entry, prose.entry.term
    description = term.forms.get("description", ())
    try:
        if symbol := term.forms.get("symbol"):
            prose.add(Piece("("), *prose.inline(symbol), Piece(") "))
        prose.read(description)
        blocks = prose.finish()
        entry.label(prose.loose)
        front = front_matter(prose, names, take_see_also(blocks))
        body = render(blocks)
        for number, note in enumerate(entry.notes, 1):
            body += "\n\n" + hang(f"[^{number}]: ", render(note, WIDTH - 6), "    ")
    except RecursionError:
        hint = "does a field use its own entry? The description is kept as code"
        prose.warn(term.record.at, f"'{term.record.key}' is nested too deeply", hint)
        front = {"term": one_line(names["term"])}
        body = fenced(source(description, comments=True), "latex").text
    return Article(term.key, front, body, {**term.comments, **field_comments(prose)})
