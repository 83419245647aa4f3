"""Whether the sources say the same after a rename as before it."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from headword.editing.documents import Document, documents
from headword.engine.view import View
from headword.model import paths, syntax
from headword.model.diagnostics import Diagnostic, Span
from headword.model.entry import Meaning, Needs
from headword.model.walk import plain, walk
from headword.stages import index, load, sources
from headword.stages.values_lock import read_lock
from headword.stages.whole import all_languages

_BY_HAND = "write it more plainly, and try again"


class Renaming(NamedTuple):
    """The demo's names are empty if it stays."""

    old: str
    new: str
    old_demo: str
    new_demo: str

    def key(self, key: str) -> str:
        return self.new if key == self.old else key

    def link(self, name: str) -> str:
        stem = name.partition("#")[0].strip()
        return self.key(stem) + name[len(stem) :]

    def demo(self, name: str) -> str:
        return self.new_demo if name and name == self.old_demo else name


class Survey(NamedTuple):
    """`meanings` go by language and name. Only the documents that change have `errors`."""

    needs: Mapping[Document, Needs]
    steps: Mapping[str, tuple[str, ...]]
    meanings: Mapping[tuple[str, str], Meaning]
    demos: Collection[str]
    errors: Mapping[Document, list[Diagnostic]]
    former_keys: Mapping[str, str]
    locked: Collection[tuple[str, str]]


def survey(view: View, changed: Collection[str], renaming: Renaming) -> Survey:
    needs = {document: document.outline(view).needs for document in documents(view)}
    steps = {own.variant: load.config(own).start for own in all_languages(view)}
    names = {(tag, name) for (tag, _), need in needs.items() for name in need.links}
    names.update((tag, name) for tag, path in steps.items() for name in path)
    errors = {
        document: [fault for fault in document.faults(view) if fault.severity == "error"]
        for document in needs
        if document.path in changed
    }
    lock = sources.code(view, paths.VALUES_LOCK) if renaming.old_demo else ""
    return Survey(
        needs,
        steps,
        {(tag, name): index.meaning(view.in_variant(tag), name) for tag, name in names},
        load.demo_files(view).value,
        errors,
        index.former_keys(view),
        read_lock(lock).keys() if lock else (),
    )


def differences(view: View, before: Survey, after: Survey, renaming: Renaming) -> list[Diagnostic]:
    """`view` has the sources as they were."""
    found = [*_unwritten(before, after, renaming)]
    return found or [*_captured(view, before, after, renaming)]


def _unwritten(before: Survey, after: Survey, renaming: Renaming) -> Iterator[Diagnostic]:
    old, new, *_ = renaming
    if after.former_keys.get(old) != new or new in after.former_keys:
        message = f"cannot add '{old}' to the entry's former_keys"
        yield Diagnostic(Span(paths.entry_source(old)), message, "write one 'key: value' a line")
        return
    message = f"cannot rewrite a reference to '{old}' in this file"
    for document, was in before.needs.items():
        later = document._replace(key=renaming.key(document.key))
        now = after.needs[later]
        demos = {renaming.demo(name) for name in was.demos if name in before.demos}
        if (
            {*map(renaming.link, was.links)} != {*now.links}
            or {*map(renaming.key, was.entries)} != {*now.entries}
            or demos != {name for name in now.demos if name in after.demos}
        ):
            yield Diagnostic(Span(document.path), message, _BY_HAND)
        elif len(errors := after.errors.get(later, [])) > len(before.errors.get(document, [])):
            known = {fault.message for fault in before.errors[document]}
            fault = next((fault for fault in errors if fault.message not in known), errors[0])
            place = fault.span if fault.span.path == document.path else Span(document.path)
            yield Diagnostic(place, f"after the rename: {fault.message}", fault.hint)
    if any(tuple(map(renaming.key, was)) != after.steps[t] for t, was in before.steps.items()):
        yield Diagnostic(Span(paths.CONFIG), message, _BY_HAND)
    if {(renaming.demo(demo), name) for demo, name in before.locked} != {*after.locked}:
        yield Diagnostic(Span(paths.VALUES_LOCK), message, "run 'headword verify --update' first")


def _captured(
    view: View, before: Survey, after: Survey, renaming: Renaming
) -> Iterator[Diagnostic]:
    """A key goes before every other name, and a link by key prints the term."""
    for (tag, name), was in sorted(before.meanings.items()):
        now, language = after.meanings.get((tag, renaming.link(name))), view.in_variant(tag)
        if not was.key or not now:
            continue
        is_misled = now.key != renaming.key(was.key)
        if not is_misled:
            if was.address or not now.address or was.section:
                continue
            term = index.term(language, was.key).value
            if plain(term.bare or term.name) == name:
                continue
        for span, prints_name in _uses(language, before, name):
            if is_misled:
                message = f"'{name}' would no longer lead to the entry '{was.key}'"
                yield Diagnostic(span, message, f"name that entry by its key, {was.key}")
            elif prints_name:
                message = f"[[{name}]] would be a link by key, and print the term instead"
                yield Diagnostic(span, message, f"write [[{name}|{name}]] or [[{was.key}]]")


def _uses(view: View, before: Survey, name: str) -> Iterator[tuple[Span, bool]]:
    if name in before.steps[view.variant]:
        yield load.settings(view).places[name], False
    for document, needs in before.needs.items():
        if document.tag == view.variant and name in needs.links:
            entry = document.entry(view)
            yield from ((one.span, False) for one in entry.front.see_also if one.text == name)
            for node in walk((entry.front.summary, entry.body, entry.notes)):
                if isinstance(node, syntax.TermRef) and node.name == name:
                    yield node.span, not node.own_text
