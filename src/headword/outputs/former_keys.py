"""Keeps the addresses and the citation key that an entry and its demo had before a rename."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.module_names import is_module
from headword.outputs.demo_page import DEMO_PAGE
from headword.outputs.entry_page import CITATIONS, rendered
from headword.outputs.entry_pdf import ENTRY_PDF
from headword.outputs.output import Made, Output, Product, site
from headword.stages import demos, index, load
from headword.stages.whole import Scope
from headword.writers.citations.export import export
from headword.writers.html.listings import redirect_pages


@step("former")
def _files(view: View, former: str) -> Product:
    key, frame = index.meaning(view, former).address, site(view)
    current, cited = (
        view.open(rendered(view, key).files),
        replace(index.citable(view, key), key=former),
    )
    files: dict[str, str | bytes] = {**redirect_pages(frame, {former: index.term(view, key).value})}
    for suffix in ("md", "tex", "zip"):
        files[paths.term_file(former, suffix)] = current[paths.term_file(key, suffix)]
    for suffix, form in CITATIONS.items():
        files[paths.term_file(former, suffix)] = export(form, [cited], frame.templates)
    return Made(view.keep(files))


@step("former-demo")
def _demo(view: View, former: str) -> Product:
    name, key = _former_demos(view)[former]
    current = {
        **view.open(DEMO_PAGE.make(view, name).files),
        **view.open(demos.computed(view, name).files),
    }
    page, term = paths.demo_file(former), replace(index.term(view, key).value, key=name)
    files: dict[str, str | bytes] = {page: site(view).render("redirect", page, term=term)}
    for suffix in ("py", "ipynb", "zip", "json"):
        files[paths.demo_file(former, suffix)] = current[paths.demo_file(name, suffix)]
    return Made(view.keep(files))


@step("former-demos")
def _former_demos(view: View) -> Mapping[str, tuple[str, str]]:
    """A demo that is named after its entry was renamed with it. Each with that entry's key."""
    found = {}
    for old, key in index.former_keys(view).items():
        name = load.parsed(view, key).outline.demo
        if name in (key, f"{key}-demo") and load.has_demo(view, name):
            for former in (old, f"{old}-demo") if is_module(old) else (old,):
                if not load.has_demo(view, former):
                    found[former] = name, key
    return found


def _demo_subjects(view: View, scope: Scope) -> Mapping[str, str]:
    moved = _former_demos(view).items()
    return {old: paths.demo_file(old) for old, (_, key) in moved if scope is None or key in scope}


@step("former-pdf")
def _pdf(view: View, former: str) -> Product:
    (pdf,) = view.open(ENTRY_PDF.make(view, index.meaning(view, former).address).files).values()
    return Made(view.keep({paths.term_file(former, "pdf"): pdf}))


def _subjects(suffix: str, view: View, scope: Scope) -> Mapping[str, str]:
    moved = index.former_keys(view).items()
    return {
        old: paths.term_file(old, suffix) for old, key in moved if scope is None or key in scope
    }


FORMER_FILES = Output(_files, partial(_subjects, "html"))
FORMER_DEMO = Output(_demo, _demo_subjects)
FORMER_PDF = Output(_pdf, partial(_subjects, "pdf"), pdf=True)
