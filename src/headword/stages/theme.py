"""The templates in force: the built-in ones, overridden file by file by the dictionary's."""

import contextlib
import os
from collections.abc import Mapping
from functools import lru_cache

from headword.engine.step import Fingerprinted, step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Problem
from headword.model.fonts import families
from headword.model.look import PAPERS, Look, on_light
from headword.model.words import Words
from headword.readers.source import decode
from headword.stages import catalogue, fonts, load, sources
from headword.store.bytecode import TemplateCode
from headword.store.environment import builtin_templates
from headword.store.observations import digest
from headword.writers.templates import Templates

words = catalogue.words

_PLOT_STYLE = "plot.mplstyle"
_Theme = tuple[Mapping[str, str], Words, Look, tuple[str, ...]]
_NOT_JINJA = ("static/", "starter/", "locales/", "preview.js", _PLOT_STYLE)
_TEMPLATE_SUFFIXES = (".html", ".tex", ".sty", ".typ", ".bib", ".md", ".jinja", ".xml", ".txt")


@step("theme")
def theme_files(view: View) -> Mapping[str, bool]:
    """Whether each is the dictionary's own."""
    builtin = dict.fromkeys(view.tree(builtin_templates()), False)
    return dict(sorted((builtin | dict.fromkeys(view.tree(paths.TEMPLATES), True)).items()))


def _builtin(view: View, name: str) -> bytes:
    return view.read(f"{builtin_templates()}/{name}", limits.FILE_MEGABYTES << 20)


def theme_file(view: View, name: str) -> bytes:
    is_own = theme_files(view)[name]
    return sources.read(view, f"{paths.TEMPLATES}/{name}") if is_own else _builtin(view, name)


def theme_text(view: View, name: str) -> str:
    return decode(theme_file(view, name), f"{paths.TEMPLATES}/{name}")


@step("plot-style", label="the plot style")
def plot_style(view: View) -> str:
    return theme_text(view, _PLOT_STYLE)


@step("look", label="the paper, the accent or the fonts")
def look(view: View) -> Look:
    config = load.config(view)
    accent = config.accent and on_light(config.accent)
    return Look(PAPERS[config.paper], accent, families(fonts.fonts(view).value))


@step("jinja", label="a template")
def _jinja(view: View) -> Fingerprinted[_Theme]:
    """A template may include any other, so whoever renders one reads them all."""
    texts, is_own = {}, theme_files(view)
    for name in (name for name in is_own if not name.startswith(_NOT_JINJA)):
        try:
            texts[name] = theme_text(view, name)
        except Problem:  # unless it is named as a template, it is an image, a font or the like
            if name.endswith(_TEMPLATE_SUFFIXES) and not os.path.basename(name).startswith("."):
                raise
    found = texts, words(view).value, look(view), tuple(n for n in texts if is_own[n])
    return Fingerprinted(digest(repr(found)), found)


@lru_cache(maxsize=1)
def _environment(jinja: Fingerprinted[_Theme], folder: str) -> Templates:
    texts, phrases, own_look, own = jinja.value
    return Templates(texts, phrases, TemplateCode(folder, own) if folder else None, own_look)


def warm_up(view: View) -> None:
    """Compiles now what every entry will need. A fault is reported when it is used."""
    with contextlib.suppress(Problem):
        templates(view).compile(n for n in theme_files(view) if n.startswith(("html/", "latex/")))


def builtin(view: View, folder: str) -> Templates:
    """Those of one folder without the author's, which are programs."""
    names = (name for name in view.tree(builtin_templates()) if name.startswith(folder))
    return Templates({name: _builtin(view, name).decode() for name in names}, words(view).value)


def templates(view: View) -> Templates:
    return _environment(_jinja(view), view.scratch("jinja") or "")
