"""How the view's language words a demo's figures and tables."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import cells
from headword.model.demos import DemoResult, Script
from headword.model.diagnostics import Checked, Problem
from headword.model.direction import is_right_to_left
from headword.model.labels import Translator, Wording, source
from headword.model.numbers import number_symbols
from headword.readers.labels import Labels, read_labels, writes_own_numbers
from headword.stages import fonts, load, sources

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d+)?")


@step("labels-file")
def file(view: View) -> Checked[Labels]:
    path = source(load.language(view))
    try:
        return Checked(*read_labels(sources.prose(view, path), path))
    except Problem as error:
        return Checked(Labels({}, {}), list(error.diagnostics))


@step("label-texts", label="the labels file")
def _texts(view: View) -> Mapping[str, str]:
    return file(view).value.texts


@step("figure-setting", label="the language or the fonts")
def _setting(view: View) -> Wording:
    language = load.language(view)
    symbols, faces = number_symbols(language), fonts.fonts(view).value
    return Wording({}, symbols, is_right_to_left(language), faces)


@step("is-worded")
def is_worded(view: View) -> bool:
    """Whether any text in a table could differ from the demo's."""
    return bool(_texts(view)) or _setting(view).symbols != Wording().symbols


def wording_for(view: View, script: Script) -> Wording:
    has_comma = _setting(view.in_variant("")).symbols.decimal == ","
    keeps_ambiguous = has_comma and writes_own_numbers(script.text)
    return replace(_setting(view), labels=_texts(view), keeps_ambiguous=keeps_ambiguous)


def _used(labels: Mapping[str, str], texts: Iterable[str]) -> list[list[tuple[str, str]]]:
    translator = Translator(Wording(labels))
    return [[(key, labels[key]) for key in translator.keys_for(text)] for text in texts]


@step("figure-labels", label="a label in its figures")
def _used_for(view: View, texts: str) -> list[list[tuple[str, str]]]:
    return _used(_texts(view), json.loads(texts))


def depend_only_on(view: View, wordings: Mapping[str, Wording], texts: Sequence[str]) -> None:
    """For a demo's job: no other label need run it again."""
    for tag, wording in wordings.items():
        if tag or wording.labels:  # most dictionaries have no labels for their main language
            part = _used_for.name(tag, json.dumps(texts))
            view.narrow(_texts.name(tag), part, _used(wording.labels, texts))


def texts_in(result: DemoResult, name: str) -> Iterator[str]:
    """Of a table its labels and cells, of a sweep its sliders and results, or a string value."""
    given, sweep = result.values[name], result.sweeps.get(name)
    yield from (parameter.label for parameter in (sweep.parameters if sweep else ()))
    yield given.corner
    for address, cell in cells.flatten(given.value):
        yield from address if given.is_table else ()
        if isinstance(cell, str):
            yield cell


def for_results(result: DemoResult, wording: Wording) -> dict[str, dict[str, str]]:
    """For each value, the texts that change.

    Tables set a bare number themselves. A string value may be a version or an address, so only a
    label changes it.
    """
    translator = Translator(wording, in_table=True)

    def changed(name: str) -> Iterator[tuple[str, str]]:
        for text in dict.fromkeys(texts_in(result, name)):
            is_left = isinstance(result.values[name].value, str) or _NUMBER.fullmatch(text)
            has_numbers = not is_left or bool(translator.keys_for(text))
            if (written := translator(text, has_numbers)) != text:
                yield text, " ".join(written.split("\n"))

    return {name: dict(changed(name)) for name in result.values}
