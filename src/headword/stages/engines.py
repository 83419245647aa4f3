"""Which engine makes a PDF, and what stands in its way."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Checked, Diagnostic, Span, warning
from headword.model.languages import is_english
from headword.model.writing import tex_patterns
from headword.runners.pdflatex import pattern_list, patterns_in
from headword.runners.tex_probe import PAGES, probe
from headword.stages import fonts, load, theme
from headword.stages.unprintable import in_latex, in_pictures, in_typst
from headword.stages.whole import Scope
from headword.store.environment import builtin_templates
from headword.writers.glyphs import beyond_pdflatex


@step("tex-hyphenates", label="TeX's hyphenation patterns")
def tex_hyphenates(view: View) -> bool:
    if is_english(language := load.language(view)):
        return True
    wanted = tex_patterns(language)
    if not (wanted and view.fact("pdflatex") and (path := pattern_list())):
        return False
    return wanted[0] in patterns_in(view.read(path, limits.FILE_MEGABYTES << 20))


@step("tex-fault", shared=True, label="the installation of TeX")
def _tex_fault(view: View) -> str:
    """What keeps a pdflatex that is installed from setting our templates."""
    if not view.fact("pdflatex"):
        return ""
    verdict = probe(PAGES)
    for question in verdict.observed:
        view.ask(question)
    return verdict.fault


def _setting(view: View) -> str:
    # The option is no part of the configuration, or a change of engine would write every page anew.
    return view.fact("--engine") or load.config(view).pdf_engine


def engine_for(view: View, text: str, keys: Scope, setting: str = "") -> Checked[str]:
    """For a document of these entries, or the book, with the characters that it cannot set."""
    setting = setting or _setting(view)
    if setting == "latex" or (setting == "auto" and _suits_tex(view, text)):
        engine, found = "latex", _lacking(view) or in_latex(view, text, keys) or _unhyphenated(view)
    else:
        absent = [fault._replace(severity="error") for fault in fonts.fonts(view).diagnostics]
        engine, found = "typst", absent or in_typst(view, text, keys)
    return Checked(engine, [*found, *in_pictures(view, keys)])


@step("engine-remarks")
def engine_remarks(view: View, engine: str) -> list[Diagnostic]:
    """Alike for every PDF that this engine has made, so that a build reports them once."""
    if engine == "latex":
        return _unhyphenated(view)
    if _setting(view) != "auto" or not _prefers_tex(view):
        return []
    return [
        warning(
            span, f"{message}, so Typst makes the PDFs", "install that, or set pdf_engine: typst"
        )
        for span, message, *_ in _lacking(view)
    ]


@step("own-latex", shared=True, label="a template")
def _own_latex(view: View) -> list[str]:
    """A mere copy of our template is not the author's own, as in headword's own repository."""
    own = (name for name, is_own in theme.theme_files(view).items() if is_own)
    return [
        name.removeprefix("latex/")
        for name in own
        if name.startswith("latex/")
        and view.ask(f"file {paths.TEMPLATES}/{name}")
        != view.ask(f"file {builtin_templates()}/{name}")
    ]


def _lacking(view: View) -> list[Diagnostic]:
    """A preamble of the author's may need other packages than ours, so it is left to TeX."""
    if {"preamble.tex", "entry.tex", "book.tex"} & {*_own_latex(view)} or not (
        fault := _tex_fault(view)
    ):
        return []
    place = load.settings(view).places.get("pdf_engine:", Span(paths.CONFIG))
    return [Diagnostic(place, fault, "install what TeX lacks, or build with --engine typst")]


def _prefers_tex(view: View) -> bool:
    """Templates of the author's own for LaTeX count for more than hyphens."""
    return tex_hyphenates(view) or bool(_own_latex(view))


def _suits_tex(view: View, text: str) -> bool:
    if not view.fact("pdflatex") or beyond_pdflatex(text):
        return False
    return _prefers_tex(view) and not _lacking(view)


def _unhyphenated(view: View) -> list[Diagnostic]:
    if tex_hyphenates(view) or not view.fact("pdflatex"):
        return []
    language = load.language(view)
    message = f"LaTeX has no patterns for the language '{language}', so no word is hyphenated"
    wanted = tex_patterns(language)
    hint = f"install TeX's patterns '{wanted[0]}', or " if wanted else ""
    place = load.settings(view).places.get("language:", Span(paths.CONFIG))
    return [warning(place, message, f"{hint}use --engine typst")]
