"""Records in translations that they say what their originals say now."""

import os
from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from headword.commands.building import add_language, in_language, request_of
from headword.driver.driver import Driver
from headword.editing.changes import Changes, difference, write
from headword.editing.documents import as_typed
from headword.engine.progress import Progress
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, UsageError, has_errors
from headword.model.entry import Entry
from headword.readers.confirmation import confirmed
from headword.stages import index, load, sources, standing
from headword.stages.whole import all_languages
from headword.terminal import report_problems, shown


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="KEY", help="a key, preface, or a file")
    parser.add_argument("--all", action="store_true", help="every translation, or a language's")
    add_language(parser)


class _Pair(NamedTuple):
    language: View
    own: Entry
    original: Entry


def _pairs(language: View) -> dict[str, _Pair]:
    """Each translation with its original, by key. The preface's is empty."""
    views = (language, language.in_variant(""))
    pairs = {"": _Pair(language, *map(load.preface, views))}
    for key in load.entry_files(language).value:
        own, original = (view.load(load.parsed(view, key).entry) for view in views)
        pairs[key] = _Pair(language, own, original)
    return {key: pair for key, pair in pairs.items() if key or pair.own.text.strip()}


def _chosen(view: View, arguments: Namespace) -> list[_Pair]:
    if not (languages := all_languages(view)[1:]):
        raise UsageError(f"{paths.CONFIG} names no translations")
    if arguments.language and (only := in_language(view, arguments.language)).variant:
        languages = [only]
    known = {language.variant: _pairs(language) for language in languages}
    if arguments.all:
        return [pair for pairs in known.values() for pair in pairs.values()]
    chosen = []
    for typed in arguments.names:
        name, _, tag = os.path.basename(typed).removesuffix(".md").partition(".")
        is_preface = name == "preface" and not index.meaning(view, name).key
        key = "" if is_preface else index.keys_named(view, [name])[0]
        tags = [other for other in known if key in known[other] and tag in ("", other)]
        if not tags:
            raise UsageError(f"'{typed}' has no translation to confirm")
        if len(tags) > 1:
            raise UsageError(f"'{typed}' is translated into {', '.join(tags)}; add --language")
        chosen.append(known[tags[0]][key])
    return chosen


def run(arguments: Namespace) -> int:
    if bool(arguments.names) == arguments.all:
        raise UsageError("name the translations that you have compared, or give --all")

    def plan(view: View) -> tuple[Changes, list[Diagnostic]]:
        if has_errors(faults := load.settings(view).diagnostics):
            raise Problem(*faults)
        texts, edits, remaining = {}, {}, list[Diagnostic]()
        for language, own, original in _chosen(view, arguments):
            if has_errors(faults := [*own.diagnostics, *original.diagnostics]):
                raise Problem(*faults)
            texts[own.path] = typed = as_typed(view, own.path)
            if (later := confirmed(typed, sources.prose(view, original.path))) != typed:
                edits[own.path] = [difference(typed, later)]
            remaining += standing.differences(language, own, original)
        return Changes(texts, edits, {}), remaining

    request = request_of(arguments)._replace(drafts=True)
    with Driver(request, Progress(), writes=False) as driver:
        changes, remaining = driver.run(plan)
    write(request.root, changes)
    for path in changes.texts:
        print(f"Confirmed {shown(request.root, path)}")
    return report_problems(remaining, request.root)
