"""What an imported language needs in order to build, and what its author should know."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from headword.importer.articles import Front
from headword.importer.report import Report
from headword.model import paths
from headword.model.languages import lineage
from headword.model.writing import specimen
from headword.store.environment import builtin_templates
from headword.writers.glyphs import beyond_typst, makeshift_in_typst


def settings_for(
    texts: Mapping[str, Iterable[str]], report: Report, root: Path | None = None
) -> dict[str, Front]:
    """By language. Installed fonts are not asked, so that the result builds on every machine."""
    lacking = {tag: _lacking(tag, "".join(texts[tag])) for tag in sorted(texts)}
    if unprintable := [f"{tag} ({_example(found)})" for tag, found in lacking.items() if found]:
        report.notes.append(
            f"No PDFs for {', '.join(unprintable)}: our fonts cannot set such text. To print a "
            f"language, replace its 'pdf: false' in {paths.CONFIG} by 'fonts: [FAMILY or FILE]'."
        )
    folders = [Path(builtin_templates()), *([root / paths.TEMPLATES] if root else [])]
    known = {f.stem.lower() for folder in folders for f in (folder / paths.LOCALES).glob("*.yaml")}
    if wordless := [tag for tag in lacking if known.isdisjoint(lineage(tag))]:
        report.notes.append(
            f"Menus and labels are in English for {', '.join(wordless)}. To translate them, "
            f"write {paths.TEMPLATES}/{paths.LOCALES}/{wordless[0]}.yaml."
        )
    return {tag: {"pdf": False} if found else {} for tag, found in lacking.items()}


def _lacking(tag: str, text: str) -> set[str]:
    """A makeshift font will do for a quoted word, but not for the language's own script."""
    return beyond_typst(text + specimen(tag)) | makeshift_in_typst(specimen(tag))


def _example(characters: set[str]) -> str:
    character = min(characters, key=lambda c: (not c.isalpha(), c))
    return character if character.isprintable() else f"U+{ord(character):04X}"
