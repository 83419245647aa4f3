"""Runs the demos."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import Fingerprinted, job, step
from headword.engine.view import View
from headword.model import paths
from headword.model.demos import Declared, DemoResult, Flaw, Script, with_lines, with_sizes
from headword.model.diagnostics import Problem, has_errors
from headword.model.renaming import with_named_blocks, with_numbered_blocks
from headword.readers.declared import read_declared
from headword.readers.notebook import Notebook
from headword.runners.demos.runner import DemoRunner
from headword.stages import label_faults, labels, listings, load, notebooks, sources, theme
from headword.store.cache import Bundle
from headword.store.observations import digest


class _Translation(NamedTuple):
    files: Bundle
    sizes: Mapping[str, tuple[float, float, bool]]
    flaws: tuple[Flaw, ...]


class Computed(NamedTuple):
    """`opened`, `opaque` and `words` are those of the run."""

    result: DemoResult
    files: Bundle
    opened: tuple[str, ...]
    opaque: bool
    words: Mapping[str, str] = {}
    translations: Mapping[str, _Translation] = {}


@step("program", shared=True)
def _program(view: View, name: str) -> Fingerprinted[tuple[Script, str, Notebook | None]]:
    """The script and its file's digest, for a reader that is blind to comments."""
    script = load.script(view, name)
    cells = notebooks.notebook(view, name) if script.is_notebook else None
    to_run, saved = with_numbered_blocks(script) if cells else script, f"file {script.path}"
    return Fingerprinted(digest(script.program), (to_run, view.ask(saved), cells))


@step("conditions", shared=True)
def _conditions(view: View) -> tuple[float, list[str]]:
    """The time limit, and all else that every demo runs under."""
    versions = [view.fact(f"the version of {n}") for n in view.fact("the libraries").split()]
    return load.config(view).demo_timeout, [*versions, view.fact("SOURCE_DATE_EPOCH")]


@job("demo", activity="running demos", tracked=True, shared=True)
def demo(view: View, name: str) -> Callable[[], Computed]:
    script, saved, cells = _program(view, name).value
    style, timeout = theme.plot_style(view), _conditions(view)[0]
    tags = ("", *languages(view, name))
    wordings = {tag: labels.wording_for(view.in_variant(tag), script) for tag in tags}
    runner = view.service(DemoRunner)
    runner.prepare([script.path])

    def run() -> Computed:
        try:
            done = runner.run(
                script, style=style, timeout=timeout, supervisor=view, wordings=wordings
            )
        except Problem as error:
            view.saw({f"file {script.path}": saved})  # its lines move with the comments
            raise Problem(*map(cells.place, error.diagnostics)) if cells else error from None
        values = {label: found.value for label, found in done.result.values.items()}
        data = {paths.demo_file(name, "json"): f"{json.dumps(values, indent=1)}\n"}
        labels.depend_only_on(view, wordings, done.texts)
        translations = {
            tag: _Translation(view.keep({**done.files, **own.files, **data}), own.sizes, own.flaws)
            for tag, own in done.redrawn.items()
        }
        files = view.keep({**done.files, **data})
        return Computed(done.result, files, done.opened, done.opaque, done.words, translations)

    return run


@step("translated-demo", tracked=True)
def _translated(view: View, name: str) -> Computed:
    shared = demo(view, name)
    if not (own := shared.translations.get(view.variant)):  # none of its entries uses the demo
        return shared._replace(translations={})
    if any(flaw.error for flaw in own.flaws):
        faults = label_faults.in_figures(view, name, own.flaws)
        if has_errors(faults):
            raise Problem(*faults)
    found = with_sizes(shared.result, own.sizes)
    return shared._replace(result=found, files=own.files, translations={})


def flaws(view: View, name: str) -> tuple[Flaw, ...]:
    own = demo(view, name).translations.get(view.variant)
    return own.flaws if own else ()


@step("table-words", label="a label")
def _table_words(view: View, name: str) -> dict[str, dict[str, str]]:
    wording = labels.wording_for(view, _program(view, name).value[0])
    return labels.for_results(demo(view, name).result, wording)


def computed(view: View, name: str) -> Computed:
    """In the view's language, whose folder its files are published in."""
    return (_translated if view.variant else demo)(view, name)


@step("demo-languages", shared=True)
def languages(view: View, name: str) -> tuple[str, ...]:
    """The translations that use a demo."""
    tags = load.translations(view)
    return tuple(tag for tag in tags if name in load.demo_names(view.in_variant(tag)).value)


def result(view: View, name: str) -> DemoResult:
    found, script = computed(view, name).result, load.script(view, name)
    if labels.is_worded(view):
        words = _table_words(view, name)
        values = {n: replace(given, translated=words[n]) for n, given in found.values.items()}
        found = replace(found, values=values)
    if script.is_notebook:
        listings.listing(view, name)  # files must agree about the names of its blocks
        found = with_named_blocks(found, script)
    return with_lines(found, script)


@step("declared", shared=True)
def declared(view: View, name: str) -> Declared:
    """For a demo that failed or may not run, so that its entries can be checked all the same."""
    helpers = [n for n in view.tree(paths.DEMOS) if n.startswith("_") and n.endswith(".py")]
    texts = [sources.code(view, f"{paths.DEMOS}/{helper}") for helper in helpers]
    return read_declared([load.script(view, name).text, *texts])


def names(view: View, name: str) -> DemoResult | Declared | None:
    """Enough to tell tables from figures. The demo is run only if its text does not tell."""
    try:
        if not load.has_demo(view, name):
            return None
        found = declared(view, name)
        return demo(view, name).result if found.tables is None and view.fact("trusted") else found
    except Problem:  # the entry that shows its results reports it
        return None
