"""The logo, and the settings that a dictionary's own templates would ignore."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.config import Config
from headword.model.diagnostics import WHERE_USED, Checked, Diagnostic, Problem, warning
from headword.model.picture import Picture
from headword.stages import load, pictures, theme

_DEFAULTS = Config("")
# The built-in templates that carry out each setting.
_CARRIED_OUT_BY = {
    "accent": ("typst/preamble.typ",),
    "paper": ("typst/preamble.typ",),
    "logo": ("html/base.html", "latex/book.tex", "typst/book.typ"),
    "repository": ("html/entry.html",),
    "readiness": ("html/entry.html",),
    "translations": ("html/base.html",),
}


@step("logo", label="the logo")
def logo(view: View) -> Checked[Picture | None]:
    """Its problems have no place yet."""
    if not (target := load.config(view).logo):
        return Checked(None, [])
    try:
        return Checked(pictures.drawn(view, target).picture, [])
    except Problem as error:
        return Checked(None, [*error.diagnostics])


def faults(view: View) -> list[Diagnostic]:
    config, places, _ = load.settings(view)
    found = [
        fault._replace(span=places["logo:"], hint=fault.hint.replace(" or demo:<figure>", ""))
        if fault.span == WHERE_USED
        else fault
        for fault in logo(view).diagnostics
    ]
    for setting, names in _CARRIED_OUT_BY.items():
        if getattr(config, setting) == getattr(_DEFAULTS, setting):
            continue
        for name in (name for name in names if _ignores(view, name, setting)):
            message = f"your {paths.TEMPLATES}/{name} does not use '{setting}'"
            hint = "copy the lines that use it from the built-in template, or delete your copy"
            found.append(warning(places[f"{setting}:"], message, hint))
    return found


def _ignores(view: View, name: str, setting: str) -> bool:
    if not theme.theme_files(view)[name]:
        return False
    text = theme.theme_text(view, name)
    if setting == "readiness" and "page.score" not in text:
        return False
    return not any(f"{owner}.{setting}" in text for owner in ("config", "look", "site", "book"))
