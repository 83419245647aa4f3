"""Parses the sources, each by itself. Nothing of the author's is run.

A translation is a variant of the view, named by its language tag.
"""

import re
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import Stored, View
from headword.model import limits, paths
from headword.model.config import Config
from headword.model.demos import Script
from headword.model.diagnostics import Checked, Diagnostic, Problem, Span
from headword.model.editions import inside
from headword.model.entry import Entry, FrontMatter, Needs, Outline
from headword.model.formula import Macros
from headword.readers.entry import read_entry, read_prose
from headword.readers.macros import read_macros
from headword.readers.markdown.smart import Quotes, quotes_of, smarten
from headword.readers.script import read_script
from headword.resolve.outline import outline_of
from headword.stages import catalogue, notebooks, sources
from headword.stages.entry_folder import list_entries
from headword.stages.settings import settings as settings

_DEMO = re.compile(rf"([A-Za-z0-9][A-Za-z0-9_-]{{0,{limits.DEMO_NAME_CHARACTERS - 1}}})\.py")


class Parsed(NamedTuple):
    """The entry is stored apart, so that memory holds one at a time."""

    outline: Outline
    entry: Stored[Entry]


@step("config")
def config(view: View) -> Config:
    """With what the command line overrides."""
    written, folder = settings(view).config, view.variant and f"/{view.variant}"
    base_url = view.fact("--base-url") or written.base_url
    colab = view.fact("--colab") or written.colab
    if name := view.fact("the edition"):
        # Notebooks and sources move on, so an archive does not lead to them.
        base_url, colab = base_url and f"{base_url}/{inside(name)}", ""
        written = replace(written, archive=name, edition=written.edition or name)
    if quotes := smart(view):
        title, description = (smarten(t, quotes) for t in (written.title, written.description))
        written = replace(written, title=title, description=description)
    return replace(
        written,
        base_url=base_url and base_url + folder,
        colab=colab and colab + folder,
    )


@step("smart", label="the setting smart")
def smart(view: View) -> Quotes | None:
    return quotes_of(catalogue.words(view).value) if settings(view).config.smart else None


@step("language", label="the language")
def language(view: View) -> str:
    return config(view).language


@step("translations", label="the list of languages", shared=True)
def translations(view: View) -> tuple[str, ...]:
    return settings(view).config.translations


@step("macros", shared=True)
def macros(view: View) -> Checked[Macros]:
    return Checked(*read_macros(sources.prose(view, paths.MACROS), paths.MACROS))


@step("entries", label="the list of entries")
def entry_files(view: View) -> Checked[tuple[str, ...]]:
    """Their keys, drafts included."""
    found, diagnostics = _folder(view)
    return Checked(found.get(view.variant, ()), diagnostics)


@step("entry-folder", label="the list of entries", shared=True)
def _folder(view: View) -> Checked[dict[str, tuple[str, ...]]]:
    return list_entries(view, translations(view))


@step("read", activity="reading entries", forks=True)
def parsed(view: View, key: str) -> Parsed:
    tag = view.variant
    original = parsed(view.in_variant(""), key).outline.front if tag else None
    try:
        data = sources.read(view, paths.entry_source(key, tag), limits.TEXT_MEGABYTES)
        entry = read_entry(key, data, smart(view), tag, original)
    except Problem as error:
        entry = replace(read_entry(key, b"", None, tag, original), diagnostics=error.diagnostics)
    return Parsed(outline_of(entry, language(view)), view.store(entry))


@step("naming", barrier=True)
def naming(view: View, key: str) -> FrontMatter:
    """The part of the front matter that says what an entry is called."""
    front = parsed(view, key).outline.front
    others = ("plural", "abbreviation", "synonyms", "sort", "former_keys", "sense", "draft")
    return FrontMatter(front.term, **{name: getattr(front, name) for name in others})


@step("needs", barrier=True)
def needs(view: View, key: str) -> Needs:
    return parsed(view, key).outline.needs


@step("drafts")
def drafts(view: View) -> tuple[str, ...]:
    return tuple(
        key for key, front in view.each(naming, entry_files(view).value).items() if front.draft
    )


@step("hidden")
def hidden(view: View) -> tuple[str, ...]:
    """The drafts, unless the command shows them."""
    return () if not drafts(view) or view.fact("showing drafts") else drafts(view)


@step("keys", label="the list of entries")
def keys(view: View) -> Checked[tuple[str, ...]]:
    (found, diagnostics), left_out = entry_files(view), set(hidden(view))
    return Checked(tuple(key for key in found if key not in left_out), diagnostics)


@step("has-entry")
def has_entry(view: View, key: str) -> bool:
    return key in keys(view).value


def home(view: View, key: str) -> View:
    """The view in which to read an entry: the original's, if it is not translated."""
    return view if not view.variant or has_entry(view, key) else view.in_variant("")


@step("preface")
def preface(view: View) -> Entry:
    path = paths.preface_source(view.variant)
    return read_prose(sources.prose(view, path), Span(path), smart=smart(view))


@step("scripts", label="the list of demos", shared=True)
def demo_files(view: View) -> Checked[tuple[str, ...]]:
    """Their names, with those that only drafts use."""
    found, diagnostics = [], []
    for file in view.names(paths.DEMOS):
        if name := _DEMO.fullmatch(file):
            found.append(name[1])
        elif file.endswith(".py") and not file.startswith("_"):
            message = "a demo's name is letters, digits, hyphens and underscores"
            hint = "rename it; a name that starts with '_' marks a helper"
            diagnostics.append(Diagnostic(Span(f"{paths.DEMOS}/{file}"), message, hint))
    stems = (f.removesuffix(".ipynb") for f in view.names(paths.DEMOS) if f.endswith(".ipynb"))
    if written := {stem for stem in stems if _DEMO.fullmatch(f"{stem}.py")}:
        diagnostics += notebooks.passed_over(view, sorted(written.intersection(found)))
        found = sorted([*found, *_in_use(view, written.difference(found))], key="{}.py".format)
    return Checked(tuple(found), diagnostics)


def _in_use(view: View, names: set[str]) -> set[str]:
    """Any other notebook is the author's own business."""
    used = set(entry_files(view).value)
    if not names <= used:
        outlines = [entry.outline for entry in view.each(parsed, entry_files(view).value).values()]
        used.update(d for o in (*outlines, outline_of(preface(view))) for d in o.needs.demos)
    return names & used


@step("demo-source", shared=True)
def demo_source(view: View, name: str) -> str:
    return (paths.notebook_source if notebooks.is_notebook(view, name) else paths.demo_source)(name)


@step("demos", label="the list of demos")
def demo_names(view: View) -> Checked[tuple[str, ...]]:
    """A translation has only those that it uses."""
    found, diagnostics = demo_files(view)
    drafted = (name for key in hidden(view) for name in needs(view, key).demos)
    if private := set(found if view.variant else drafted):
        public = (outline_of(preface(view)).needs, *view.each(needs, keys(view).value).values())
        private.difference_update(*(need.demos for need in public))
    return Checked(tuple(name for name in found if name not in private), diagnostics)


@step("has-demo", shared=True)
def has_demo(view: View, name: str) -> bool:
    return name in demo_files(view).value


@step("script", forks=True, shared=True)
def script(view: View, name: str) -> Script:
    if notebooks.is_notebook(view, name):
        return notebooks.notebook(view, name).script
    return read_script(name, sources.code(view, paths.demo_source(name)))
