"""Which engine makes a PDF, and what stands in its way."""

import unicodedata

from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Checked, Diagnostic, Span
from headword.stages import catalogue, index, load, sources
from headword.writers.glyphs import beyond_pdflatex, beyond_typst


def engine_for(view: View, text: str, key: str | None, setting: str = "") -> Checked[str]:
    """For the document of an entry, or of the book, and with the characters that it cannot set."""
    setting = setting or load.config(view).pdf_engine
    may_use_tex = setting == "auto" and view.fact("pdflatex") and not beyond_pdflatex(text)
    engine = "latex" if setting == "latex" or may_use_tex else "typst"
    beyond = beyond_pdflatex(text) if engine == "latex" else beyond_typst(text)
    return Checked(engine, _unprintable(view, beyond, engine, key) if beyond else [])


def _unprintable(
    view: View, characters: set[str], engine: str, key: str | None
) -> list[Diagnostic]:
    """Each character is placed in the first of the files that has it."""
    keys = [key, *index.links(view, key)] if key else index.order(view)
    files = [*([] if key else [paths.PREFACE]), *map(paths.entry_source, keys)]
    files += (load.demo_source(view, name) for k in keys for name in load.needs(view, k).demos)
    files += (paths.CONFIG, paths.MACROS, paths.BIBLIOGRAPHY, *catalogue.own_files(view))
    texts = {path: sources.code(view, path) for path in files}
    diagnostics = []
    for character in sorted(characters)[:20]:
        path = next((path for path in files if character in texts[path]), files[0])
        span = Span(path).after(texts[path][: max(texts[path].find(character), 0)])
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        if engine == "latex" and not beyond_typst(character):
            message, hint = f"pdflatex cannot set '{character}' ({name})", "use --engine typst"
        else:
            message = f"no font of the PDF has '{character}' ({name})"
            hint = "replace it, or build the website alone with --no-pdf"
        diagnostics.append(Diagnostic(span, message, hint))
    return diagnostics
