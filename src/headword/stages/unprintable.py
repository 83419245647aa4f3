"""Where the characters that a PDF cannot show come from: at most one message for each file."""

import unicodedata
from collections.abc import Iterator

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span, warning
from headword.model.writing import specimen
from headword.runners.images import lettering
from headword.stages import catalogue, fonts, index, load, pictures, sources
from headword.stages.whole import Scope
from headword.writers.glyphs import beyond_pdflatex, beyond_typst, makeshift_in_typst


def in_latex(view: View, text: str, scope: Scope) -> list[Diagnostic]:
    if not (beyond := beyond_pdflatex(text)):
        return []
    return [
        Diagnostic(span, f"pdflatex cannot set {what}", _way_to_typst(view, letters))
        for span, what, letters in _culprits(view, beyond, beyond_pdflatex(_specimen(view)), scope)
    ]


def _way_to_typst(view: View, letters: set[str]) -> str:
    text = "".join(letters)
    if missing := fonts.lacking(view, beyond_typst(text) | makeshift_in_typst(text)):
        return f"use --engine typst with a font that has it; {fonts.font_hint(view, missing)}"
    return "use --engine typst"


def in_typst(view: View, text: str, scope: Scope) -> list[Diagnostic]:
    if missing := _missing(view, text):
        own = _missing(view, _specimen(view))
        return [
            Diagnostic(span, f"no font of the PDF has {what}", _way_to_print(view, letters))
            for span, what, letters in _culprits(view, missing, own, scope)
        ]
    if not (poor := fonts.lacking(view, makeshift_in_typst(text))):
        return []
    own = fonts.lacking(view, makeshift_in_typst(_specimen(view)))
    return [
        warning(span, f"the PDF has only a makeshift font for {what}", fonts.font_hint(view, found))
        for span, what, found in _culprits(view, poor, own, scope)
    ]


def _missing(view: View, text: str) -> set[str]:
    return fonts.lacking(view, beyond_typst(text))


def _specimen(view: View) -> str:
    return specimen(load.language(view))


def _way_to_print(view: View, letters: set[str]) -> str:
    if any(unicodedata.category(letter) == "Cc" for letter in letters):
        return "remove it"
    return f"{fonts.font_hint(view, letters)}; or do without PDFs, by --no-pdf or 'pdf: false'"


def _named(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({name})"


def _culprits(
    view: View, characters: set[str], own: set[str], scope: Scope
) -> Iterator[tuple[Span, str, set[str]]]:
    """Each place, with words for what is there, and letters that a font must have.

    If the language's `own` letters are among the lacking, all documents share one message.
    """
    if own:
        place = load.settings(view).places.get("language:", Span(paths.CONFIG))
        yield place, f"the script of the language '{load.language(view)}'", own
        return
    files, unplaced = _files(view, scope), set(characters)
    for path in files:
        text = unicodedata.normalize("NFC", sources.code(view, path))
        if here := characters.intersection(text):
            start = min(map(text.find, here))
            yield Span(path).after(text[:start]), _named(text[start]), {text[start]}
            unplaced -= here
            if scope and not unplaced:
                return
    if unplaced:
        yield Span(files[0] if scope else paths.CONFIG), _named(min(unplaced)), {min(unplaced)}


def _files(view: View, scope: Scope) -> list[str]:
    linked = (other for key in scope or () for other in index.links(view, key))
    keys = [*scope, *linked] if scope else index.order(view)
    homes = {k: load.home(view, k) for k in keys}
    files = [] if scope else [paths.preface_source(view.variant)]
    files += (paths.entry_source(k, home.variant) for k, home in homes.items())
    demos = (name for k, home in homes.items() for name in load.needs(home, k).demos)
    files += (load.demo_source(view, name) for name in demos)
    files += (paths.CONFIG, paths.MACROS, paths.BIBLIOGRAPHY, *catalogue.own_files(view))
    return [*dict.fromkeys(files)]


@step("unlettered", shared=True)
def _unlettered(view: View, target: str) -> tuple[str, str]:
    """Of an SVG's text: a letter that no font has, and a vowel sign that Typst would misplace."""
    try:
        lacks = pictures.picture(view, target).picture.lacks
    except Problem:  # the figure that shows it has said so
        return "", ""
    text = lettering(sources.read(view, pictures.locate(view, target)))
    return lacks[:1], next((sign for sign in text if unicodedata.category(sign) == "Mc"), "")


def in_pictures(view: View, scope: Scope) -> list[Diagnostic]:
    """Both engines include the same PDF of an SVG."""
    needs = view.each(load.needs, scope or index.order(view)).values()
    targets = sorted({target for need in needs for target in need.images})
    found = []
    for target in (target for target in targets if target.lower().endswith(".svg")):
        letter, sign = _unlettered(view, target)
        if not (letter or sign) or _missing(view, _specimen(view)):  # that message says it all
            continue
        path = pictures.locate(view, target)
        text = sources.read(view, path).decode(errors="replace")
        span = Span(path).after(text[: max(text.find(letter or sign), 0)])
        if letter:
            message = f"no font of the PDF has {_named(letter)}"
            found.append(Diagnostic(span, message, _way_to_print(view, {letter})))
        else:
            message = "in the PDFs, the vowel signs of this text will overlap their neighbours"
            found.append(warning(span, message, "convert the text to paths, or export it as PDF"))
    return found
