"""What `export` writes: some entries as one file, which is no part of the site."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.view import View
from headword.model import tree
from headword.model.anthology import Anthology, Item
from headword.model.diagnostics import Checked, Diagnostic, Problem, distinct, has_errors
from headword.model.walk import walk
from headword.outputs.figures import locate_figures, open_figures
from headword.resolve.inlines import InlineResolver
from headword.resolve.lookup import Lookup
from headword.resolve.plurals import regular_plural
from headword.resolve.quotable import quotables
from headword.stages import demos, index, link, load, look, theme
from headword.writers.exporting import anki, epub, glossaries, spreadsheet


def _glossaries(view: View, anthology: Anthology) -> Checked[bytes]:
    uses: dict[str, list[tree.Value]] = defaultdict(list)
    printed = [
        (node.demo != page.demo, node)
        for page in anthology.pages
        for node in walk((page.summary, page.body, page.notes))
        if isinstance(node, tree.Value)
    ]
    # A value's own entry has the first say in its format.
    for _, node in sorted(printed, key=lambda pair: pair[0]):
        uses[node.demo].append(node)
    names = {name for key in anthology.items for name in load.needs(view, key).demos}
    values = [
        value
        for name in sorted(names)
        if load.has_demo(view, name)
        for value in quotables(name, demos.result(view, name), uses[name])
    ]
    items = {}
    for key, item in anthology.items.items():
        term, language = item.page.term, anthology.config.language
        plural = item.plural or regular_plural(term.bare or term.name, language)
        items[key] = replace(item, plural=plural)
    return glossaries.write(replace(anthology, items=items), values, theme.templates(view))


def _epub(view: View, anthology: Anthology) -> Checked[bytes]:
    is_whole = len(anthology.items) == len(index.order(view))
    preface = link.preface(view) if is_whole else None
    parts = epub.Parts(
        preface.sound() if preface else None,
        look.logo(view).value,
        lambda paths: open_figures(view, locate_figures(view, anthology.items, paths)),
        lambda name: theme.theme_file(view, name),
    )
    data = epub.write(anthology, parts, theme.templates(view))
    return Checked(data, preface.diagnostics if preface else [])


def _anki(view: View, anthology: Anthology) -> Checked[bytes]:
    return anki.write(anthology, theme.templates(view))


def _csv(view: View, anthology: Anthology) -> Checked[bytes]:
    return spreadsheet.write(anthology, theme.words(view).value)


class Format(NamedTuple):
    write: Callable[[View, Anthology], Checked[bytes]]
    summary: str
    endings: tuple[str, ...]


FORMATS = {
    "glossaries": Format(_glossaries, "terms and values for a paper or slides in LaTeX", (".tex",)),
    "epub": Format(_epub, "an e-book", (".epub",)),
    "anki": Format(_anki, "flash cards", (".txt", ".tsv", ".csv")),
    "csv": Format(_csv, "a spreadsheet", (".csv",)),
}


def export(form: Format, view: View, keys: Sequence[str]) -> Checked[bytes]:
    items = {}
    found: list[Diagnostic] = []
    for key in keys:
        page, diagnostics = link.page(view, key)
        front = load.parsed(view, key).outline.front
        names = InlineResolver(lookup := Lookup(index.bare(view), key, ""))
        items[key] = Item(page, front, names.inlines(front.plural.children) if front.plural else ())
        found += (*diagnostics, *lookup.diagnostics)
    if has_errors(found):
        raise Problem(*distinct(found))
    main = load.config(view.in_variant(""))
    identity = f"{main.citation_prefix or main.title}/{view.variant}"
    data, more = form.write(view, Anthology(load.config(view), items, identity))
    return Checked(data, [*found, *more])
