"""The logo, and the settings that a dictionary's own templates would ignore."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.config import Config
from headword.model.diagnostics import WHERE_USED, Checked, Diagnostic, Problem, Span, warning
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
# The templates that link to related entries, and what leads them to one that is not translated.
_LINKED_BY = {
    "html/entry.html": ("page.see_also", "entry_link"),
    "html/map.html": ("leads_to", "entry_link"),
    "latex/chapter.tex": ("page.see_also", ".link"),
    "typst/chapter.typ": ("page.see_also", ".link"),
}
_COPY_IT = "copy the lines that use it from the built-in template, or delete your copy"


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
            found.append(warning(places[f"{setting}:"], message, _COPY_IT))
    return found + _dead_ends(view)


def _dead_ends(view: View) -> list[Diagnostic]:
    """In a translation that lacks some entries."""
    if not view.variant or load.keys(view).value == load.keys(view.in_variant("")).value:
        return []
    found = []
    for name, (related, link) in _LINKED_BY.items():
        text = theme.theme_text(view, name) if theme.theme_files(view)[name] else ""
        if related in text and link not in text:
            span = Span(f"{paths.TEMPLATES}/{name}").after(text.partition(related)[0])
            message = f"without '{link}', a link to an entry that is not translated leads nowhere"
            found.append(warning(span, message, _COPY_IT))
    return found


def _ignores(view: View, name: str, setting: str) -> bool:
    if not theme.theme_files(view)[name]:
        return False
    text = theme.theme_text(view, name)
    if setting == "readiness" and "page.score" not in text:
        return False
    return not any(f"{owner}.{setting}" in text for owner in ("config", "look", "site", "book"))
