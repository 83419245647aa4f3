"""Several catalogues as one, in which each phrase comes from the last that has it."""

from collections.abc import Iterable

from headword.model.languages import FORMS, form_of, primary
from headword.model.words import ORDINAL

Phrases = dict[str, str]


def is_form(name: str) -> bool:
    return name in FORMS or (name.isascii() and name.isdigit())


def layered(language: str, layers: Iterable[tuple[str, Phrases]]) -> Phrases:
    """Each layer comes with the language that its forms count in. The first has all keys."""
    (counted_in, phrases), *others = layers
    phrases = dict(phrases)
    sources = {key.removesuffix(".other"): counted_in for key in phrases if key.endswith(".other")}
    for tag, layer in others:
        for key, stem in _counted(layer, phrases).items():
            if stem in phrases:
                phrases[f"{stem}.other"] = phrases.pop(stem)
            was = sources.setdefault(stem, tag)
            if key == stem or primary(was) != primary(tag):
                _take_forms(phrases, stem)
            sources[stem] = tag
        phrases |= {f"{key}.other" if key in sources else key: text for key, text in layer.items()}
    for stem, tag in sources.items():
        if primary(tag) != primary(language):
            _pin_forms(phrases, stem, tag)
    return phrases


def _counted(layer: Phrases, beneath: Phrases) -> dict[str, str]:
    """The layer's keys that belong to a phrase with forms, each with the key of that phrase."""
    found = {}
    for key in layer:
        stem = key.rpartition(".")[0]
        if f"{key}.other" in beneath:
            found[key] = key
        elif stem in beneath or f"{stem}.other" in beneath:
            found[key] = stem
    return found


def _take_forms(phrases: Phrases, stem: str) -> Phrases:
    """Removes all but "other", and gives them by name."""
    start = f"{stem}."
    names = [key.removeprefix(start) for key in phrases if key.startswith(start)]
    return {name: phrases.pop(start + name) for name in names if name != "other"}


def _pin_forms(phrases: Phrases, stem: str, language: str) -> None:
    """Ties a borrowed phrase's forms to their numbers, since in Ukrainian "one" is also 21."""
    forms = _take_forms(phrases, stem)
    for number in range(100):
        form = form_of(number, language, ordinal=stem == ORDINAL)
        if (text := forms.get(str(number), forms.get(form))) is not None:
            phrases[f"{stem}.{number}"] = text
