"""What the commands share that write some entries to one file, and leave the site alone."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence

from headword.commands.building import add_language, in_language, request_of
from headword.driver.build import prepare
from headword.driver.driver import Driver
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import (
    Checked,
    Problem,
    UsageError,
    did_you_mean,
    distinct,
    has_errors,
)
from headword.stages import index, load
from headword.store.atomic import write_atomically
from headword.terminal import Terminal, count, report_problems

# Gives the file for these keys, or raises Problem.
Writer = Callable[[View, Sequence[str]], Checked[bytes]]


def add_selection(parser: ArgumentParser, needs_output: bool = True) -> None:
    add = parser.add_argument
    add("keys", nargs="*", metavar="KEY", help="default: all entries")
    add("--tag", action="append", default=[], metavar="T", help="the entries with this tag too")
    add("-o", "--output", required=needs_output, metavar="FILE")
    add_language(parser)


def selected(view: View, names: Sequence[str], tags: Sequence[str]) -> list[str]:
    """The named entries as they were typed, and then those of each tag in order."""
    if not names and not tags:
        return list(index.order(view))
    keys = index.keys_named(view, names)
    tagged = {key: load.parsed(view, key).outline.front.tags for key in index.order(view)}
    for tag in tags:
        found = [key for key, own in tagged.items() if tag.casefold() in map(str.casefold, own)]
        if not found:
            known = sorted({own for each in tagged.values() for own in each})
            advice = f"the tags are {', '.join(known)}" if known else "add 'tags: […]' to some"
            raise UsageError(f"no entry has the tag '{tag}'; {did_you_mean(tag, known, advice)}")
        keys += found
    return list(dict.fromkeys(keys))


def _destination(arguments: Namespace) -> str:
    """An output must not replace a source."""
    path = os.path.abspath(arguments.output)
    if os.path.isdir(path):
        raise UsageError(f"'{arguments.output}' is a folder; name a file")
    inside = os.path.relpath(os.path.realpath(path), os.path.realpath(arguments.root))
    top = inside.split(os.sep)[0]
    own = (paths.CONFIG, paths.VALUES_LOCK, paths.ENTRIES, paths.DEMOS, paths.TEMPLATES)
    if os.path.exists(path) and (top in own or top.startswith("preface.")):
        raise UsageError(f"'{arguments.output}' is one of the dictionary's sources")
    return path


def write_selection(arguments: Namespace, write: Writer) -> int:
    destination = _destination(arguments)

    def work(view: View) -> tuple[int, Checked[bytes]]:
        view = in_language(view, arguments.language)
        view.attempt(load.parsed, load.entry_files(view).value)
        if not (keys := selected(view, arguments.keys, arguments.tag)):
            raise UsageError("there are no entries")
        if has_errors(found := prepare(driver, view, keys)[1]):
            raise Problem(*found)
        data, more = write(view, keys)
        driver.require_agreement()
        return len(keys), Checked(data, distinct(found + more))

    with Driver(request_of(arguments), Terminal(arguments.explain)) as driver, driver.turn():
        try:
            entries, (data, found) = driver.run(work)
        except Problem as error:
            return report_problems(distinct(error.diagnostics), arguments.root)
        finally:
            driver.save()
    if report_problems(found, arguments.root):
        return 1
    write_atomically(destination, data)
    seconds = time.monotonic() - arguments.started
    print(f"Wrote {arguments.output}: {count(entries, 'entry')} in {seconds:.2f} s.")
    return 0
