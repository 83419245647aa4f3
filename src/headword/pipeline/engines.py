"""Which engine makes a PDF, and what stands in its way."""

import unicodedata
from collections.abc import Iterable

from headword.model import paths
from headword.model.diagnostics import Diagnostic, Span
from headword.pipeline.sources import Sources
from headword.writers.glyphs import beyond_pdflatex, beyond_typst


def choose_engine(setting: str, has_tex: bool, text: str) -> tuple[str, set[str]]:
    """The engine for a document with this text, and the characters that it cannot set."""
    if setting == "latex" or (setting == "auto" and has_tex):
        beyond = beyond_pdflatex(text)
        if setting == "latex" or not beyond:
            return "latex", beyond
    return "typst", beyond_typst(text)


def unprintable(
    characters: set[str], engine: str, sources: Sources, suspects: Iterable[str]
) -> list[Diagnostic]:
    """Each character is placed in the first of the files that has it."""
    if not characters:
        return []
    files = [*suspects, paths.CONFIG, paths.MACROS, paths.BIBLIOGRAPHY]
    texts = {path: sources.code(path) for path in files}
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
