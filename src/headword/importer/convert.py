"""A glossary in any format, as the files of a new dictionary or of a translation."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from headword.importer import languages
from headword.importer.additions import with_text, with_translation
from headword.importer.articles import Article, Converted, Front, as_yaml
from headword.importer.glosario import convert as glosario
from headword.importer.latex import convert as latex
from headword.importer.original import Original
from headword.importer.report import Report
from headword.importer.spreadsheet import convert as spreadsheet
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span, problem
from headword.readers.config import FORMAT
from headword.readers.confirmation import confirmed

# Any other file is taken for LaTeX, which includes the .bib files of bib2gls.
_FORMATS: dict[str, Callable[[Path, Original | None, Report], Converted]] = {
    ".csv": spreadsheet.convert,
    ".tsv": spreadsheet.convert,
    ".yml": glosario.convert,
    ".yaml": glosario.convert,
}
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class Imported:
    """`files` are new, and `extended` are files of the dictionary with something added. Both go
    by their path in it, whereas `diagnostics` point into the glossary."""

    files: dict[str, bytes]
    extended: dict[str, bytes]
    entries: int
    diagnostics: list[Diagnostic]
    notes: list[str]


def import_glossary(
    main: Path, original: Original | None = None, within: Path | None = None
) -> Imported:
    """Raises Problem if there is nothing to import. Writes no file."""
    report, suffix = Report(), main.suffix.lower()
    if suffix in _WORKBOOKS:
        raise problem(Span(main.name), "a workbook cannot be read", "save the sheet as CSV UTF-8")
    try:
        convert = _FORMATS.get(suffix) or partial(latex.convert, within=within)
        converted = convert(main.resolve(), original, report)
    except Problem as error:
        raise Problem(*sorted(report.diagnostics), *error.diagnostics) from None
    if original:
        return _translation(converted, original, main.name, report)
    return _dictionary(converted, main.stem, report)


def _dictionary(converted: Converted, name: str, report: Report) -> Imported:
    settings: Front = {"format": FORMAT, "title": "", **converted.settings}
    settings["title"] = settings["title"] or name
    originals = {a.key: a for a in converted.articles if not a.language}
    texts = {paths.entry_source(key): article.source() for key, article in originals.items()}
    main = settings["language"]
    by_language = {main: [settings["title"]]}
    for article in converted.articles:
        by_language.setdefault(article.language or main, []).append(article.published())
        if article.language:
            first = originals[article.key]
            text = _translated(article, first.source(), filter(first.front.get, first.front))
            texts[paths.entry_source(article.key, article.language)] = text
    own = languages.settings_for(by_language, report)
    settings |= own.pop(main) | {"translations": own}
    if sizes := Counter(a.language for a in converted.articles if a.language):
        listed = ", ".join(f"{tag} {number}" for tag, number in sizes.most_common())
        report.notes.insert(0, f"Translations: {listed}.")
    texts |= converted.shared | {paths.CONFIG: as_yaml(settings)}
    return _imported(texts, converted.files, {}, len(originals), report)


def _translation(converted: Converted, original: Original, name: str, report: Report) -> Imported:
    tag, config = original.language, original.data(paths.CONFIG)
    if not converted.articles:
        nothing = Diagnostic(Span(name), "no entry has a partner in the dictionary")
        raise Problem(*sorted(report.diagnostics), nothing)
    texts = {}
    for article in converted.articles:
        if article.key not in original.translated:
            front = original.fronts[article.key]
            given = (name for name in front.__struct_fields__ if getattr(front, name))
            text = _translated(article, original.sources[article.key], given)
            texts[paths.entry_source(article.key, tag)] = text
    keys = {article.key for article in converted.articles}
    if kept := keys & original.translated:
        report.notes.append(f"Translated already, and kept as they are: {_some(kept)}.")
    if rest := original.fronts.keys() - keys - original.translated:
        report.notes.append(f"Not in the translation: {_some(rest)}.")
    if not texts:
        return _imported({}, {}, {}, 0, report)
    extended = {
        path: with_text(original.data(path), text)
        for path, text in converted.shared.items()
        if text
    }
    if tag not in original.config.translations:
        own: Front = {k: v for k in ("title", "description") if (v := converted.settings.get(k))}
        published = (article.published() for article in converted.articles)
        wording = {tag: [*published, *own.values()]}
        own |= languages.settings_for(wording, report, original.root)[tag]
        extended[paths.CONFIG] = with_translation(config, tag, own)
    return _imported(texts, converted.files, extended, len(texts), report)


def _translated(article: Article, original: str, given: Iterable[str]) -> str:
    """`given` are the keys that the original's front matter has a value for."""
    # Inherited, these would stand in the original's language beside the translated text.
    unwanted = sorted({"summary", "synonyms"}.intersection(given))
    empty = tuple(key for key in unwanted if not article.front.get(key))
    return confirmed(replace(article, empty=empty).source(), original)


def _some(keys: set[str]) -> str:
    first = sorted(keys)[:5]
    return ", ".join(first) + f" and {len(keys) - len(first):,} more" * (len(keys) > len(first))


def _imported(
    texts: dict[str, str],
    files: dict[str, bytes],
    extended: dict[str, bytes],
    entries: int,
    report: Report,
) -> Imported:
    files = files | {path: text.encode() for path, text in texts.items() if text}
    diagnostics = sorted(report.diagnostics)
    return Imported(dict(sorted(files.items())), extended, entries, diagnostics, report.notes)
