"""For `check`: the labels that a translation lacks, and those that no demo has."""

import re
from collections.abc import Mapping

from headword.engine.view import View
from headword.model import paths
from headword.model.demos import DemoResult
from headword.model.diagnostics import (
    Diagnostic,
    Problem,
    Span,
    as_warnings,
    did_you_mean,
    has_errors,
    warning,
)
from headword.model.labels import FILE_NAME, GAP, Translator, Wording, plain_key, source
from headword.readers.labels import as_line
from headword.stages import demos, labels, load
from headword.stages.label_faults import Strings, in_figures
from headword.stages.whole import all_languages


def label_warnings(view: View) -> list[Diagnostic]:
    """Of every language. Only a run tells which words a demo has."""
    found = _unread_files(view)
    for language in all_languages(view) if view.fact("trusted") else ():
        known, faults = labels.file(language)
        if has_errors(faults) or not (language.variant or known.texts):
            continue
        tally, is_complete = _Tally(language), True
        for name in load.demo_names(language).value:
            try:
                computed = demos.demo(language, name)
            except Problem:  # it has been reported
                is_complete = False
                continue
            found += tally.missing(name, computed.result, computed.words)
            found += in_figures(language, name, demos.flaws(language, name))
        found += tally.unused() if is_complete else ()
    return found


class _Tally:
    """Goes through the demos of one language. Each missing label is listed once."""

    def __init__(self, view: View) -> None:
        self._view, self._path = view, source(load.language(view))
        self._texts, self._places = labels.file(view).value
        self._in_figures = Translator(Wording(self._texts))
        self._in_tables = Translator(Wording(self._texts), in_table=True)
        self._used: set[str] = set()
        self._listed: set[str] = set()

    def missing(self, demo: str, result: DemoResult, words: Mapping[str, str]) -> list[Diagnostic]:
        """`words` are those of its figures."""
        texts = [(self._in_figures, text, owner) for text, owner in words.items()]
        texts += (
            (self._in_tables, text, name)
            for name in result.values
            for text in dict.fromkeys(labels.texts_in(result, name))
        )
        strings, new = Strings(self._view, demo), list[tuple[str, str, str]]()
        for translator, whole, owner in texts:
            self._used.update(translator.keys_for(whole))
            for text in translator.untranslated(whole):
                # What the script spells out has no computed number, and reads better in full.
                is_fixed = plain_key(text) in strings.places and not re.search(r"\d\.\d", text)
                key = text if is_fixed else translator.with_gaps(text)
                if plain_key(key) not in self._listed:
                    self._listed.add(plain_key(key))
                    new.append((key, text, owner))
        if not new or not self._view.variant:
            return []
        count = "a label" if len(new) == 1 else f"{len(new)} labels"
        message = f"{self._path} lacks {count} of the demo '{demo}'"
        hint = "add these lines there, and translate each after its colon"
        hint += f"; {GAP} stands for a number" * any(GAP in key for key, _, _ in new)
        lines = "".join(f"\n{as_line(key)}" for key, _, _ in new)
        return as_warnings([strings.report(*new[0][1:], message, hint + lines)])

    def unused(self) -> list[Diagnostic]:
        """Once all demos are through."""
        wanted = self._listed - self._places.keys()
        return [
            warning(span, f"no demo of this language has the words '{key}'", hint)
            for key, span in self._places.items()
            if key in self._texts and key not in self._used
            for hint in [did_you_mean(key, wanted, "remove the label")]
        ]


def _unread_files(view: View) -> list[Diagnostic]:
    read = [source(load.language(view.in_variant(tag))) for tag in ("", *load.translations(view))]
    advice = f"name its language under 'translations' in {paths.CONFIG}"
    return [
        warning(Span(path), "this file is not read", did_you_mean(path, twins, advice))
        for name in view.names(paths.DEMOS)
        if (found := FILE_NAME.fullmatch(name)) and (path := f"{paths.DEMOS}/{name}") not in read
        for twins in [[other for other in read if f".{found[1][:2].lower()}" in other[:-5]]]
        if load.translations(view)
    ]
