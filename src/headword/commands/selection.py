"""What the commands share that write some entries to one file, and leave the site alone."""

import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence

from headword.commands.building import add_language, in_language, request_of
from headword.commands.destination import destination
from headword.driver.driver import Driver
from headword.driver.request import Report
from headword.driver.stamp import write_stamp
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import (
    Checked,
    Diagnostic,
    Problem,
    Span,
    UsageError,
    did_you_mean,
    distinct,
    has_errors,
    warning,
)
from headword.stages import index, load
from headword.stages.whole import compute, load_sources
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
        if not found and any(_left_out(view, [], [tag])):
            lacking = f" or has no translation into '{view.variant}'" if view.variant else ""
            raise UsageError(f"every entry with the tag '{tag}' is a draft{lacking}")
        if not found:
            known = sorted({own for each in tagged.values() for own in each})
            advice = f"the tags are {', '.join(known)}" if known else "add 'tags: […]' to some"
            raise UsageError(f"no entry has the tag '{tag}'; {did_you_mean(tag, known, advice)}")
        keys += found
    return list(dict.fromkeys(keys))


def _left_out(view: View, keys: Sequence[str], tags: Sequence[str]) -> Iterator[Diagnostic]:
    """A lecturer should hear that a tagged entry is not among those selected."""
    original, wanted = view.in_variant(""), {tag.casefold() for tag in tags}
    for key in load.entry_files(original).value if tags else ():
        home = view if key in load.entry_files(view).value else original
        front = load.parsed(home, key).outline.front
        if key not in keys and wanted.intersection(map(str.casefold, front.tags)):
            lacking = f"there is no {paths.entry_source(key, view.variant)}"
            reason = "it is a draft" if front.draft else lacking
            place = Span(paths.entry_source(key, home.variant))
            yield warning(place, f"this entry has the tag, but is left out: {reason}")


def write_selection(arguments: Namespace, write: Writer) -> int:
    output = destination(arguments.root, arguments.output)

    def work(view: View) -> tuple[int, Checked[bytes]]:
        view = in_language(view, arguments.language)
        found = load_sources(view.in_variant("")) if view.variant else []
        if has_errors(found := found + load_sources(view)):
            raise Problem(*found)
        if not (keys := selected(view, arguments.keys, arguments.tag)):
            raise UsageError("there are no entries")
        if has_errors(found := found + compute(view, keys, lambda: None, previews=False)):
            raise Problem(*found)
        data, more = write(view, keys)
        driver.require_agreement()
        return len(keys), Checked(
            data, distinct([*found, *more, *_left_out(view, keys, arguments.tag)])
        )

    with Driver(request_of(arguments), Terminal(arguments.explain)) as driver, driver.turn():
        try:
            entries, (data, found) = driver.run(work)
        except Problem as error:
            return report_problems(distinct(error.diagnostics), arguments.root)
        finally:
            driver.save()
        if report_problems(found, arguments.root):
            return 1
        write_atomically(output, data, writer=f".{os.getpid()}")
        if not driver.graph.disputed:
            seen = arguments.words, driver.facts.machine, driver.graph.answers
            report = Report(found, entries, [("File", output)])
            write_stamp(arguments.root, *seen, {}, report, arguments.output)
    seconds = time.monotonic() - arguments.started
    print(f"Wrote {arguments.output}: {count(entries, 'entry')} in {seconds:.2f} s.")
    return 0
