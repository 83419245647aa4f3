"""Parses the sources, each by itself. Nothing of the author's is run."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import Stored, View
from headword.model import limits, paths
from headword.model.config import Config
from headword.model.demos import Script
from headword.model.diagnostics import Checked, Diagnostic, Problem, Span, warning
from headword.model.entry import KEY_PATTERN, Entry, FrontMatter, Needs, Outline
from headword.model.formula import Macros
from headword.model.spelling import slug
from headword.readers.config import read_config
from headword.readers.entry import read_entry, read_prose
from headword.readers.macros import read_macros
from headword.readers.script import read_script
from headword.resolve.outline import outline_of
from headword.stages import notebooks, sources

_KEY = re.compile(rf"(?=.{{1,{limits.KEY_CHARACTERS}}}\.md$)({KEY_PATTERN})\.md")
_DEMO = re.compile(rf"([A-Za-z0-9][A-Za-z0-9_-]{{0,{limits.DEMO_NAME_CHARACTERS - 1}}})\.py")
_NO_ENTRIES = ("README.md", "LICENSE.md")
_NEARLY_AN_ENTRY = re.compile(r"(?i).*\.(md|markdown|qmd|md\.txt)")


class Settings(NamedTuple):
    """`places` has the value of each "key:", and the items of the file's lists."""

    config: Config
    places: Mapping[str, Span]
    diagnostics: list[Diagnostic]


class Parsed(NamedTuple):
    """The entry is stored apart, so that memory holds one at a time."""

    outline: Outline
    entry: Stored[Entry]


@step("settings")
def settings(view: View) -> Settings:
    return Settings(*read_config(sources.prose(view, paths.CONFIG)))


@step("config")
def config(view: View) -> Config:
    """With what the command line overrides."""
    written = settings(view).config
    return replace(
        written,
        base_url=view.fact("--base-url") or written.base_url,
        colab=view.fact("--colab") or written.colab,
        pdf_engine=view.fact("--engine") or written.pdf_engine,
    )


@step("smart", label="the setting smart")
def smart(view: View) -> bool:
    return settings(view).config.smart


@step("language", label="the language")
def language(view: View) -> str:
    return config(view).language


@step("macros")
def macros(view: View) -> Checked[Macros]:
    return Checked(*read_macros(sources.prose(view, paths.MACROS), paths.MACROS))


@step("entries", label="the list of entries")
def entry_files(view: View) -> Checked[tuple[str, ...]]:
    """Their keys, drafts included."""
    found, diagnostics = [], []
    for name in view.names(paths.ENTRIES):
        if key := _KEY.fullmatch(name):
            found.append(key[1])
            continue
        span = Span(f"{paths.ENTRIES}/{name.rstrip('/')}")
        if _NEARLY_AN_ENTRY.fullmatch(name) and name not in _NO_ENTRIES:
            message = "an entry's file is named <key>.md, in lower-case letters, digits and hyphens"
            key_like = slug(name.partition(".")[0])[: limits.KEY_CHARACTERS].rstrip("-")
            diagnostics.append(
                Diagnostic(span, message, f"rename it to {key_like or 'some-key'}.md")
            )
        elif name != "images/" and any(n.endswith(".md") for n in view.names(span.path)):
            message = "entries in a folder of their own are not read"
            diagnostics.append(warning(span, message, "move them up"))
    return Checked(tuple(found), diagnostics)


@step("read", activity="reading entries", forks=True)
def parsed(view: View, key: str) -> Parsed:
    try:
        data = sources.read(view, paths.entry_source(key), limits.TEXT_MEGABYTES)
        entry = read_entry(key, data, smart(view))
    except Problem as error:
        entry = replace(read_entry(key, b""), diagnostics=error.diagnostics)
    return Parsed(outline_of(entry), view.store(entry))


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


@step("preface")
def preface(view: View) -> Entry:
    return read_prose(sources.prose(view, paths.PREFACE), Span(paths.PREFACE), smart=smart(view))


@step("scripts", label="the list of demos")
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


@step("demo-source")
def demo_source(view: View, name: str) -> str:
    return (paths.notebook_source if notebooks.is_notebook(view, name) else paths.demo_source)(name)


@step("demos", label="the list of demos")
def demo_names(view: View) -> Checked[tuple[str, ...]]:
    found, diagnostics = demo_files(view)
    if private := {name for key in hidden(view) for name in needs(view, key).demos}:
        public = (outline_of(preface(view)).needs, *view.each(needs, keys(view).value).values())
        private.difference_update(*(need.demos for need in public))
    return Checked(tuple(name for name in found if name not in private), diagnostics)


@step("has-demo")
def has_demo(view: View, name: str) -> bool:
    return name in demo_files(view).value


@step("script", forks=True)
def script(view: View, name: str) -> Script:
    if notebooks.is_notebook(view, name):
        return notebooks.notebook(view, name).script
    return read_script(name, sources.code(view, paths.demo_source(name)))
