"""The pages that list entries, demos and symbols, and those that only point elsewhere."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from operator import attrgetter
from typing import TypeVar

from headword.model import paths, tree
from headword.model.alphabets import alphabet
from headword.model.bibliography import Citable
from headword.model.demos import DemoResult, Script
from headword.model.page import Card, Page, Symbol, Term
from headword.writers.html.site import Site
from headword.writers.html.structured import defined_term_set
from headword.writers.print_matter import index_of

T = TypeVar("T")

_SEEN_AT_A_GLANCE = 12
_LISTINGS = {
    "index.html": "front.title",
    "terms.html": "terms.title",
    "demos.html": "demos.title",
    "notation.html": "notation.title",
}


def _grouped(site: Site, items: Iterable[T], name: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    def order(item: T) -> tuple[bool, str, str]:
        return not name(item), alphabet(site.config.language).order(name(item)), name(item)

    other = site.templates.words("terms.no_category")
    return [(title or other, [*group]) for title, group in groupby(sorted(items, key=order), name)]


def _categories(site: Site, cards: list[Card]) -> list[tuple[str, list[Card]]]:
    category = attrgetter("category")
    return _grouped(site, cards, category) if any(map(category, cards)) else []


def front_page(
    site: Site,
    preface: Page,
    start: Mapping[str, list[Card]],
    cards: list[Card],
    work: Citable,
    pdf: bool,
) -> dict[str, str]:
    page = site.render(
        "index",
        "index.html",
        references=preface.references,
        preface=preface.body,
        reading_paths=start,
        reading_path=next(iter(start.values()), []),
        cards=cards,
        categories=_categories(site, cards),
        work=work,
        pdf=pdf,
        structured=defined_term_set(site.config),
    )
    return {"index.html": page}


def terms_page(site: Site, cards: list[Card]) -> dict[str, str]:
    initial = alphabet(site.config.language).initial
    letters = _grouped(site, cards, lambda card: initial(card.term.order))
    page = site.render(
        "terms",
        "terms.html",
        letters=letters,
        categories=_categories(site, cards),
        index=index_of(tuple(card.term for card in cards), site.config.language),
        summaries={card.term.key: card.summary for card in cards},
    )
    return {"terms.html": page}


def gallery_page(
    site: Site, demos: list[tuple[Script, tree.Blocks, DemoResult]], categories: Mapping[str, str]
) -> dict[str, str]:
    """A demo's category is that of the entry it serves."""
    groups = _grouped(site, demos, lambda row: categories[row[0].name])
    if len(demos) <= _SEEN_AT_A_GLANCE or len(groups) == 1:
        groups = [("", demos)]
    return {"demos.html": site.render("demos", "demos.html", demos=demos, categories=groups)}


def notation_page(site: Site, symbols: tuple[Symbol, ...]) -> dict[str, str]:
    return {"notation.html": site.render("notation", "notation.html", symbols=symbols)}


def redirect_pages(site: Site, moved: Mapping[str, Term]) -> dict[str, str]:
    pages = {paths.term_file(former): term for former, term in moved.items()}
    return {path: site.render("redirect", path, term=term) for path, term in pages.items()}


def stand_in_pages(site: Site, terms: list[Term], demos: list[str]) -> dict[str, str]:
    notes = {path: (site.templates.words(key), "site") for path, key in _LISTINGS.items()}
    notes |= {paths.demo_file(name): (f"{name}.py", "site") for name in demos}
    notes |= {paths.term_file(term.key): (term.text, f"entry {term.key}") for term in terms}
    return {
        path: site.render("unbuilt", path, title=title, command=command)
        for path, (title, command) in notes.items()
    }
