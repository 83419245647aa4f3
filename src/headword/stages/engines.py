"""Which engine makes a PDF, and what stands in its way."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Checked, Diagnostic, Span, warning
from headword.model.languages import is_english
from headword.model.writing import tex_patterns
from headword.runners.pdflatex import pattern_list, patterns_in
from headword.stages import fonts, load, theme
from headword.stages.unprintable import in_latex, in_pictures, in_typst
from headword.stages.whole import Scope
from headword.writers.glyphs import beyond_pdflatex


@step("tex-hyphenates", label="TeX's hyphenation patterns")
def tex_hyphenates(view: View) -> bool:
    if is_english(language := load.language(view)):
        return True
    wanted = tex_patterns(language)
    if not (wanted and view.fact("pdflatex") and (path := pattern_list())):
        return False
    return wanted[0] in patterns_in(view.read(path, limits.FILE_MEGABYTES << 20))


def engine_for(view: View, text: str, keys: Scope, setting: str = "") -> Checked[str]:
    """For a document of these entries, or the book, with the characters that it cannot set."""
    # The option is no part of the configuration, or a change of engine would write every page anew.
    setting = setting or view.fact("--engine") or load.config(view).pdf_engine
    if setting == "latex" or (setting == "auto" and _suits_tex(view, text)):
        engine, found = "latex", in_latex(view, text, keys) or _unhyphenated(view)
    else:
        absent = [fault._replace(severity="error") for fault in fonts.fonts(view).diagnostics]
        engine, found = "typst", absent or in_typst(view, text, keys)
    return Checked(engine, [*found, *in_pictures(view, keys)])


def _suits_tex(view: View, text: str) -> bool:
    """Templates of the author's own for LaTeX count for more than hyphens."""
    if not view.fact("pdflatex") or beyond_pdflatex(text):
        return False
    own = (name for name, is_own in theme.theme_files(view).items() if is_own)
    return tex_hyphenates(view) or any(name.startswith("latex/") for name in own)


def _unhyphenated(view: View) -> list[Diagnostic]:
    if tex_hyphenates(view) or not view.fact("pdflatex"):
        return []
    language = load.language(view)
    message = f"LaTeX has no patterns for the language '{language}', so no word is hyphenated"
    wanted = tex_patterns(language)
    hint = f"install TeX's patterns '{wanted[0]}', or " if wanted else ""
    place = load.settings(view).places.get("language:", Span(paths.CONFIG))
    return [warning(place, message, f"{hint}use --engine typst")]
