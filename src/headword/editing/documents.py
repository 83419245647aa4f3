"""The files that can refer to an entry: entries and prefaces, in every language."""

from typing import NamedTuple

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem
from headword.model.entry import Entry, Outline
from headword.resolve.outline import outline_of
from headword.stages import link, load, sources, standing
from headword.stages.whole import all_languages


class Document(NamedTuple):
    """A preface has an empty `key`, and an original an empty `tag`."""

    tag: str
    key: str

    @property
    def path(self) -> str:
        return (
            paths.entry_source(self.key, self.tag) if self.key else paths.preface_source(self.tag)
        )

    def outline(self, view: View) -> Outline:
        own = view.in_variant(self.tag)
        return load.parsed(own, self.key).outline if self.key else outline_of(load.preface(own))

    def entry(self, view: View) -> Entry:
        own = view.in_variant(self.tag)
        return view.load(load.parsed(own, self.key).entry) if self.key else load.preface(own)

    def faults(self, view: View) -> list[Diagnostic]:
        try:
            return _faults(view.in_variant(self.tag), self.key)
        except Problem as error:
            return list(error.diagnostics)


@step("faults")
def _faults(view: View, key: str) -> list[Diagnostic]:
    found = (link.page(view, key) if key else link.preface(view)).diagnostics
    if not view.variant:
        return found
    return found + (standing.of_entry(view, key) if key else standing.of_preface(view)).behind


def documents(view: View) -> list[Document]:
    return [
        Document(language.variant, key)
        for language in all_languages(view)
        for key in ("", *load.keys(language).value)
    ]


def as_typed(view: View, path: str) -> str:
    """With its byte-order mark and line ends. Raises Problem unless it is text."""
    data = sources.read(view, path)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return sources.code(view, path)  # which says where
