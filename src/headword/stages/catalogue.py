"""The words in force: those of the language, with English for any that it lacks."""

import re

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Checked, Diagnostic, Span, warning
from headword.model.languages import ENGLISH, is_english, lineage, primary
from headword.model.layers import Phrases, layered
from headword.model.words import Words
from headword.readers.words import read_builtin, read_own
from headword.stages import sources
from headword.stages.settings import settings
from headword.store.environment import builtin_templates

_OWN = f"{paths.TEMPLATES}/{paths.LOCALES}"
_TRADITIONAL_CHINESE = re.compile(r"(?i)zh-(?:hant|tw|hk|mo)\b")


def _catalogues(view: View, folder: str) -> dict[str, str]:
    """Their paths, by tag in lower case."""
    return {
        stem.lower().replace("_", "-"): f"{folder}/{name}"
        for name in sorted(view.names(folder), reverse=True)
        for stem, _, suffix in [name.rpartition(".")]
        if suffix in ("yaml", "yml")
    }


def own_files(view: View) -> list[str]:
    """The dictionary's catalogues that may have given a phrase."""
    own = _catalogues(view, _OWN)
    return [own[tag] for tag in (*lineage(settings(view).config.language), ENGLISH) if tag in own]


@step("words")
def words(view: View) -> Checked[Words]:
    language, diagnostics = settings(view).config.language, list[Diagnostic]()
    builtin = _catalogues(view, f"{builtin_templates()}/{paths.LOCALES}")
    own = _catalogues(view, _OWN)

    def shipped(tag: str) -> Phrases:
        return read_builtin(view.read(builtin[tag], limits.FILE_MEGABYTES << 20).decode())

    def written(tag: str) -> Phrases:
        phrases, found = read_own(sources.prose(view, own[tag]), own[tag], english)
        diagnostics.extend(found)
        return phrases

    english = shipped(ENGLISH)
    tags = [tag for tag in lineage(language) if tag != ENGLISH]
    reworded = [(ENGLISH, written(ENGLISH))] if ENGLISH in own else []
    native = [(tag, shipped(tag)) for tag in tags if tag in builtin]
    added = [(tag, written(tag)) for tag in tags if tag in own]
    if reworded and not added and _translates_in_english_file(view):
        layers = [*native, *reworded]
    else:
        layers = [*reworded, *native, *added]
        if not (native or added or is_english(language)):
            hint = f"{primary(language)}.yaml; it has words in {', '.join(sorted(builtin))}"
            diagnostics.append(_no_catalogue(view, "stay English", hint))
        elif not added and _TRADITIONAL_CHINESE.match(language):
            diagnostics.append(_no_catalogue(view, "are in simplified script", f"{language}.yaml"))
    return Checked(Words(layered(language, [(ENGLISH, english), *layers]), language), diagnostics)


def _translates_in_english_file(view: View) -> bool:
    """Whatever the main language is, its words may be in en.yaml if nothing is in English."""
    return not view.variant and not any(map(is_english, settings(view).config.translations))


def _no_catalogue(view: View, outcome: str, file: str) -> Diagnostic:
    config, places, _ = settings(view)
    return warning(
        places.get("language:", Span(paths.CONFIG)),
        f"headword has no words in '{config.language}', so its own {outcome}",
        f"translate its templates/locales/en.yaml into {_OWN}/{file}",
    )
