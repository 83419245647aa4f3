"""Every page as the words that a reader sees. A page with mistakes gives what it can."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import asdict

from headword.engine.step import step
from headword.engine.view import Stored, View
from headword.model import paths, tree
from headword.model.config import Config, Person
from headword.model.diagnostics import Diagnostic, Problem, Span
from headword.model.page import Page
from headword.model.printed import Passage, ResultName
from headword.model.repository import Repository
from headword.model.walk import walk
from headword.readers.entry import read_prose
from headword.resolve.notation import meaning_of, symbol_of
from headword.stages import demos, index, link, load, theme
from headword.stages.privacy import is_private
from headword.store.observations import digest
from headword.writers.review import passages

# Settings that no page shows, or that show in the pages themselves.
_UNSEEN = ("demo_timeout", "private_data", "smart", "translations", "original")


class Printed(NamedTuple):
    """Two pages read alike if they have one `digest`."""

    title: str
    digest: str
    passages: Stored[tuple[Passage, ...]]
    values: tuple[ResultName, ...]
    figures: tuple[str, ...] = ()
    demo: str = ""
    diagnostics: tuple[Diagnostic, ...] = ()


def _printed(view: View, title: str, found: Iterable[Passage]) -> Printed:
    kept = tuple(found)
    values = {name for passage in kept for word in passage.words for name in word.values}
    return Printed(title, digest(msgpack.encode(kept)), view.store(kept), tuple(sorted(values)))


def _of_page(view: View, title: str, page: Page, diagnostics: list[Diagnostic]) -> Printed:
    panels = (node for node in walk((page.lead, page.body)) if isinstance(node, tree.Panel))
    return _printed(view, title, passages.of_page(page))._replace(
        figures=tuple(sorted({passages.figure_name(panel.picture) for panel in panels})),
        demo=page.demo,
        diagnostics=tuple(found for found in diagnostics if found.severity == "error"),
    )


@step("printed-entry", activity="comparing entries", forks=True)
def entry(view: View, key: str) -> Printed:
    page, diagnostics = link.page(view, key)
    return _of_page(view, page.term.text, page, diagnostics)


@step("printed-preface")
def preface(view: View) -> Printed:
    page, diagnostics = link.preface(view)
    return _of_page(view, "Preface", page, diagnostics + link.reading_paths(view).diagnostics)


@step("printed-notation")
def notation(view: View) -> Printed:
    dictionary, found = index.bare(view), list[Passage]()
    for macro in dictionary.macros.values():
        comment = read_prose(meaning_of(macro), macro.span, entry_syntax=False)
        symbol = symbol_of(macro, comment, (), dictionary)
        found += passages.line("symbol", (tree.Code(symbol.usage),), symbol.example, symbol.meaning)
    return _printed(view, "Notation", found)


@step("printed-settings")
def settings(view: View) -> Printed:
    """A translation has only what it does not share with the main language."""
    usual = asdict(load.config(view.in_variant("")) if view.variant else Config(""))
    found: list[Passage] = []
    for name, value in asdict(load.settings(view).config).items():
        if name in _UNSEEN or value == usual[name]:
            continue
        if name == "reading_paths":
            found += _reading_paths(view)
        else:
            found += passages.plain_line(name.replace("_", " "), _setting(value))
    for name, is_own in theme.theme_files(view).items():
        if is_own and not view.variant:
            path = f"{paths.TEMPLATES}/{name}"
            found.append(passages.file_line(path, view.ask(f"file {path}")))
    return _printed(view, "Settings and templates", found)


def _reading_paths(view: View) -> Iterator[Passage]:
    """By their terms, and without drafts."""
    for name, keys in index.reading_paths(view).items():
        steps = [(tree.TermLink(key, index.term(view, key).value.name),) for key in keys]
        label = (tree.Text(f"{name}: "),) * bool(name)
        yield from passages.line("reading path", (*label, *steps[0]), *steps[1:], between=", ")


def _setting(value: object) -> str:
    match value:
        case Repository():
            return f"{value.url} {value.place}"
        case tuple():
            return "; ".join(map(_setting, value))
        case bool():
            return "yes" if value else "no"
    return str(value) if isinstance(value, str | int | float | Person) else ""


@step("printed-demo", activity="comparing demos", forks=True)
def demo(view: View, name: str) -> Printed:
    """Without its values and figures, which are compared by themselves."""
    found: list[Passage] = []
    with suppress(Problem):  # running the demo has reported it
        found += _labels(view, name) if view.variant else _demo_page(view, name)
    return _printed(view, f"Demo {name}", found)


def _labels(view: View, name: str) -> Iterator[Passage]:
    for given in demos.result(view, name).values.values():
        for text, translation in given.translated.items():
            yield from passages.plain_line("label", f"{text}: {translation}")


def _demo_page(view: View, name: str) -> Iterator[Passage]:
    script, result = load.script(view, name), demos.result(view, name)
    yield from passages.blocks(link.comment(view, script.description, Span(script.path)).value)
    for block in script.blocks:
        yield from passages.plain_line("heading", paths.block_anchor(block.name))
        yield from passages.blocks(link.comment(view, block.prose, block.span).value)
        yield from passages.verbatim("code", block.code)
        yield from passages.verbatim("output", result.output.get(block.name, ""))
        for check in (check for check in result.checks if check.block == block.name):
            yield from passages.plain_line("check", check.claim)
    for path in (f"{paths.DEMOS}/{file}" for file in demos.demo(view, name).opened):
        if not is_private(view, path):
            yield passages.file_line(path, view.ask(f"file {path}"))
