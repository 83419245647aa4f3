"""From an entry to its term, its card and its page. Each comes with what is wrong with it."""

from msgspec.structs import replace

from headword.model import syntax, tree
from headword.model.alphabets import alphabet
from headword.model.demos import DemoResult
from headword.model.diagnostics import WHERE_USED, Diagnostic, Span, as_warnings
from headword.model.entry import Entry, FrontMatter, Name, Outline
from headword.model.numbers import number_symbols
from headword.model.page import Alias, Card, Page, Term
from headword.model.walk import plain, walk
from headword.resolve import readiness
from headword.resolve.blocks import BlockResolver
from headword.resolve.dictionary import Dictionary
from headword.resolve.inlines import InlineResolver
from headword.resolve.links import unlinked
from headword.resolve.lookup import Lookup
from headword.resolve.numbering import Numbering
from headword.resolve.sweeps import with_all_results

_NOT_IN_SUMMARY = (syntax.NoteRef, syntax.BlockRef)
_NOT_IN_NOTE = (syntax.NoteRef, syntax.FigureSource, syntax.CalculatorSource, tree.Heading)
_NOT_IN_PREFACE = (syntax.NoteRef, syntax.FigureSource, syntax.CalculatorSource)


def resolve_term(
    key: str, front: FrontMatter, dictionary: Dictionary
) -> tuple[Term, list[Diagnostic]]:
    resolver = InlineResolver(Lookup(dictionary, key, ""))
    sort_order = alphabet(dictionary.words.language).order

    def alias(name: Name) -> Alias:
        inlines = resolver.inlines(name.children)
        return Alias(inlines, plain(inlines), sort_order(plain(inlines)))

    main = alias(front.term)
    order, sense = sort_order(front.sort) if front.sort else main.order, front.sense
    name = (
        dictionary.words.inlines("entry.sense", term=main.name, sense=sense) if sense else main.name
    )
    term = Term(
        key,
        name,
        plain(name),
        f"{order}  {sort_order(sense)}" if sense else order,
        alias(front.abbreviation) if front.abbreviation else None,
        tuple(map(alias, front.synonyms)),
        main.name if sense else (),
    )
    return term, resolver.lookup.diagnostics


def resolve_card(outline: Outline, dictionary: Dictionary) -> tuple[Card, list[Diagnostic]]:
    lookup = Lookup(dictionary, outline.key, outline.demo)
    _forbid(
        lookup, outline.opening, _NOT_IN_SUMMARY, "a summary cannot hold notes or block markers"
    )
    opening = outline.front.summary or tuple(_fit_for_a_line(n, lookup) for n in outline.opening)
    for node in walk(opening):
        if isinstance(node, syntax.MathSource) and node.display:
            lookup.report(node.span, "a summary cannot hold a display", "write it as $…$")
    summary = unlinked(InlineResolver(lookup).inlines(opening))
    front = outline.front
    card = Card(dictionary.term(outline.key), summary, front.category, front.updated, front.draft)
    return card, lookup.diagnostics


def _fit_for_a_line(node: tree.Inline, lookup: Lookup) -> tree.Inline:
    """A display that cannot be set in a line is left out. Its mistakes are the page's to report."""
    if not (isinstance(node, syntax.MathSource) and node.display):
        return node
    inline, trial = replace(node, display=False), Lookup(lookup.dictionary, lookup.key, lookup.demo)
    InlineResolver(trial).inlines((inline,))
    return tree.Text("…") if trial.diagnostics else inline


def resolve_page(
    entry: Entry, outline: Outline, card: Card, dictionary: Dictionary
) -> tuple[Page, list[Diagnostic]]:
    front = entry.front
    numbering = Numbering(entry, dictionary.macros, dictionary.result)
    resolver = BlockResolver(lookup := Lookup(dictionary, entry.key, outline.demo, numbering))
    _forbid(lookup, entry.notes, _NOT_IN_NOTE, "a note cannot hold notes, figures or headings")
    if front.demo:
        lookup.script_exists(front.demo.span, front.demo.text)
    resolver.citations.foresee(entry)
    summary, body = resolver.inlines(front.summary), resolver.blocks(entry.body)
    notes = resolver.mentioned_notes(entry.notes)
    related = (lookup.term(name.span, name.text) for name in front.see_also)
    see_also = {term.key: term for term in related if term}
    typed = readiness.typed_results(entry, outline, dictionary)
    demo = outline.demo if dictionary.has_demo(outline.demo) else ""
    page = Page(
        entry.path,
        card,
        summary,
        body,
        notes,
        tuple(see_also.values()),
        resolver.citations.references(),
        front.authors,
        demo,
        _lead(body, demo, dictionary),
        readiness.checklist(entry, outline, dictionary, bool(typed)),
        demo_file=demo and dictionary.file(demo),
    )
    return page, [*entry.diagnostics, *numbering.diagnostics, *lookup.diagnostics, *typed]


def resolve_preface(entry: Entry, dictionary: Dictionary) -> tuple[Page, list[Diagnostic]]:
    numbering = Numbering(entry, dictionary.macros)
    resolver = BlockResolver(lookup := Lookup(dictionary, entry.key, "", numbering))
    _forbid(lookup, entry.body, _NOT_IN_PREFACE, "the preface cannot hold notes or figures")
    resolver.citations.foresee(entry)
    body = resolver.blocks(entry.body)
    card = Card(Term("", (), "", ""), ())
    page = Page(entry.path, card, (), body, references=resolver.citations.references())
    return page, [*entry.diagnostics, *numbering.diagnostics, *lookup.diagnostics]


def resolve_comment(comment: Entry, dictionary: Dictionary) -> tuple[tree.Blocks, list[Diagnostic]]:
    """A mistake in a comment is only a warning: a formula that fails is shown as code."""
    lookup = Lookup(dictionary, "", "")
    blocks = BlockResolver(lookup).blocks(comment.body)
    if comment.diagnostics:
        blocks = (tree.Paragraph(Span(comment.path), (tree.Text(comment.text),)),)
    return blocks, as_warnings([*comment.diagnostics, *lookup.diagnostics])


def resolve_sweep(
    demo: str, name: str, result: DemoResult, dictionary: Dictionary
) -> tuple[tree.Blocks, list[Diagnostic]]:
    lookup, alt = Lookup(dictionary, "", demo), dictionary.words("demo.figure_alt", name=name)
    figure = with_all_results(demo, name, result, alt, number_symbols(dictionary.words.language))
    blocks = BlockResolver(lookup).blocks((figure,))
    return blocks, as_warnings(lookup.diagnostics)


def _forbid(lookup: Lookup, root: object, kinds: tuple[type, ...], message: str) -> None:
    for node in walk(root):
        if isinstance(node, kinds):
            lookup.report(getattr(node, "span", WHERE_USED), message)


def _lead(body: tree.Blocks, demo: str, dictionary: Dictionary) -> tree.Panel | None:
    """The first figure of the entry's own demo, with its alt text if the entry shows it."""
    result = dictionary.result(demo) if demo else None
    if not isinstance(result, DemoResult) or not result.figures:
        return None
    shown = (n for n in walk(body) if isinstance(n, tree.Panel) and n.picture.demo == demo)
    return next(shown, tree.Panel(next(iter(result.figures.values())), ""))
