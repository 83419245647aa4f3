"""What is known of the dictionary as a whole, with a small step for each thing to look up.

An entry reads only the small steps, so a change elsewhere stops there unless it concerns it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.bibliography import Bibliography, Citable, Reference
from headword.model.diagnostics import Checked, Problem, UsageError, did_you_mean
from headword.model.direction import is_right_to_left
from headword.model.entry import Meaning, Needs, Target
from headword.model.page import Term
from headword.model.tree import Text
from headword.readers.bibliography.read import read_bibliography
from headword.resolve.dictionary import Dictionary, Faults
from headword.resolve.names import Names, index_names
from headword.resolve.numbering import Numbering
from headword.resolve.outline import outline_of
from headword.resolve.page import resolve_term
from headword.stages import citing, demos, load, sources, theme
from headword.writers.citations.csl.setting import restyled
from headword.writers.citations.latin_works import in_english
from headword.writers.citations.references import format_references
from headword.writers.latex.prose import latex_inline


class Place(NamedTuple):
    """In a sequence of keys. `before` and `after` are empty at the ends."""

    number: int
    length: int
    before: str
    after: str
    path: str


class Neighbours(NamedTuple):
    """Keys, in the dictionary's order. `labels` are the entry's own that others refer to."""

    links: tuple[str, ...]
    used_by: tuple[str, ...]
    before: str
    after: str
    on_paths: tuple[Place, ...]
    labels: tuple[str, ...]


def bare(view: View) -> Dictionary:
    """For text that may use the macros, but refers to nothing."""
    return Dictionary(load.macros(view).value, theme.words(view).value)


@step("name-index")
def names(view: View) -> Names:
    return index_names(view.each(load.naming, load.keys(view).value), load.language(view))


@step("meaning")
def meaning(view: View, name: str) -> Meaning:
    """A translation knows the original's names too, after its own but for the keys."""
    own = names(view).meaning(name)
    if not view.variant:
        return own
    original = meaning(view.in_variant(""), name)
    is_key = original.keys and original.address == name.partition("#")[0].strip()
    return original if is_key or not own.keys else own


@step("draft-index")
def _draft_names(view: View) -> Names:
    return index_names(view.each(load.naming, load.hidden(view)), load.language(view))


@step("draft")
def draft(view: View, name: str) -> Term | None:
    if keys := _draft_names(view).meaning(name).keys:
        return resolve_term(keys[0], load.naming(view, keys[0]), bare(view))[0]
    return draft(view.in_variant(""), name) if view.variant else None


@step("former-keys")
def former_keys(view: View) -> Mapping[str, str]:
    return {old: key for old, key in names(view).addresses.items() if old != key}


def keys_named(view: View, typed: Iterable[str]) -> list[str]:
    """For names on the command line."""
    keys = []
    for name in (name.removeprefix(f"{paths.ENTRIES}/").removesuffix(".md") for name in typed):
        if (parts := name.rpartition("."))[2] in load.translations(view):
            name = parts[0] or name
        if not meaning(view, name).keys and draft(view, name):
            raise UsageError(
                f"'{name}' is a draft, so it is not published; 'headword serve' shows it"
            )
        if not (key := meaning(view, name).key):
            hint = did_you_mean(
                name, load.keys(view).value, f"'headword new {name}' would start it"
            )
            raise UsageError(f"no entry has the key '{name}'; {hint}")
        if load.home(view, key) is not view:
            source = paths.entry_source(key, view.variant)
            if key in load.drafts(view):
                raise UsageError(f"{source} is a draft, so it is not published")
            raise UsageError(f"'{key}' has no translation {source}")
        keys.append(key)
    return list(dict.fromkeys(keys))


@step("term")
def term(view: View, key: str) -> Checked[Term]:
    if (home := load.home(view, key)) is not view:
        return Checked(replace(term(home, key).value, language=load.language(home)), [])
    return Checked(*resolve_term(key, load.naming(view, key), bare(view)))


@step("order", label="the list of entries")
def order(view: View) -> tuple[str, ...]:
    terms = view.each(term, load.keys(view).value)
    return tuple(sorted(terms, key=lambda key: (terms[key].value.order, key)))


@step("labels")
def labels(view: View, key: str) -> Mapping[str, Target]:
    if (home := load.home(view, key)) is not view:
        return labels(home, key)
    entry, macros = view.load(load.parsed(view, key).entry), load.macros(view).value
    return Numbering(entry, macros, lambda demo: demos.names(view, demo)).labels


@step("links")
def links(view: View, key: str) -> tuple[str, ...]:
    needs = load.needs(view, key)
    keys = {meaning(view, name).key for name in needs.links}
    keys.update(meaning(view, name).address for name in needs.entries if name)
    return tuple(sorted(other for other in keys if other and other != key))


@step("reading-paths", label="the reading path")
def reading_paths(view: View) -> Mapping[str, tuple[str, ...]]:
    """The keys of each, by its name. Drafts and what is not translated are left out."""
    found = {}
    for path in load.config(view).reading_paths:
        named = (key for name in path.steps if (key := meaning(view, name).key))
        if keys := [key for key in named if load.home(view, key) is view]:
            found[path.name] = tuple(dict.fromkeys(keys))
    return found


def _places(keys: Sequence[str], path: str = "") -> dict[str, Place]:
    near = ("", *keys, "")
    return {k: Place(n, len(keys), near[n - 1], near[n + 1], path) for n, k in enumerate(keys, 1)}


@step("wanted-labels")
def _wanted_labels(view: View) -> Mapping[str, tuple[str, ...]]:
    """An original also serves the translations that lack it."""
    wanted = defaultdict[str, set[str]](set)
    for language in map(view.in_variant, () if view.variant else load.translations(view)):
        for key, found in _wanted_labels(language).items():
            wanted[key].update(() if load.has_entry(language, key) else found)
    for needs in (outline_of(load.preface(view)).needs, *all_needs(view).values()):
        for name, label in needs.labels:
            wanted[meaning(view, name).address].add(label)
        for link in (meaning(view, name) for name in needs.links if "#" in name):
            wanted[link.key or ""].add(link.section)
    return {key: tuple(sorted(found)) for key, found in wanted.items()}


@step("network")
def _network(view: View) -> Mapping[str, Neighbours]:
    keys = order(view)
    linked, used_by = view.each(links, keys), defaultdict(list)
    places, wanted = _places(keys), _wanted_labels(view)
    routes = [_places(steps, name) for name, steps in reading_paths(view).items()]
    for key in keys:
        for other in linked[key]:
            used_by[other].append(key)
    return {
        key: Neighbours(
            tuple(
                sorted(
                    linked[key], key=lambda other: (0, places[other]) if other in places else (1,)
                )
            ),
            tuple(used_by[key]),
            place.before,
            place.after,
            tuple(route[key] for route in routes if key in route),
            wanted.get(key, ()),
        )
        for key, place in places.items()
    }


@step("neighbours")
def neighbours(view: View, key: str) -> Neighbours:
    return _network(view)[key]


def all_needs(view: View) -> Mapping[str, Needs]:
    return view.each(load.needs, order(view))


@step("users")
def demo_users(view: View, name: str) -> tuple[str, ...]:
    return tuple(_demo_users(view).get(name, ()))


@step("all-users")
def _demo_users(view: View) -> Mapping[str, list[str]]:
    users = defaultdict(list)
    for key, needs in all_needs(view).items():
        for name in needs.demos:
            users[name].append(key)
    return dict(users)


@step("cited")
def _cited(view: View) -> list[str]:
    needs = (outline_of(load.preface(view)).needs, *all_needs(view).values())
    return sorted({key for need in needs for key in need.citations})


@step("bibliography")
def bibliography(view: View) -> Bibliography:
    """Labels such as 2020a depend on all that the dictionary cites."""
    text = sources.prose(view, paths.BIBLIOGRAPHY)
    cited = read_bibliography(text, paths.BIBLIOGRAPHY, _cited(view), load.macros(view).value)
    style, words = citing.style(view).sound(), theme.words(view).value
    found = format_references(cited, words, numbered=style.numbered)
    if style.csl:
        return restyled(found, cited.works, style, words)
    if is_right_to_left(words.language):
        return in_english(found, cited.works, words, citing.english(view))
    return found


@step("reference")
def reference(view: View, key: str) -> Reference | Faults:
    try:
        found = bibliography(view)
    except Problem as error:
        return error.diagnostics
    key = found.aliases.get(key, key)
    return found.references.get(key) or found.flaws.get(key, ())


@step("citable")
def citable(view: View, key: str) -> Citable:
    config, front = load.config(view), load.parsed(view, key).outline.front
    name, url = (
        term(view, key).value,
        config.base_url and f"{config.base_url}/{paths.term_file(key)}",
    )
    authors = front.authors or config.authors
    latex = latex_inline(name.name)
    return Citable(config, key, name.text, latex, authors, front.updated, url, name.name)


@step("citable-work")
def citable_work(view: View) -> Citable:
    config = load.config(view)
    dates = [found.updated for found in view.each(citable, order(view)).values() if found.updated]
    title, url = latex_inline((Text(config.title),)), config.base_url and f"{config.base_url}/"
    return Citable(config, "", config.title, title, config.authors, max(dates, default=None), url)
