"""Diagnostics, progress and summaries as text."""

import json
import os
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from headword.driver.request import Report
from headword.engine.progress import Progress
from headword.model import paths
from headword.model.diagnostics import Diagnostic, has_errors
from headword.store.files import is_inside

_EXCERPT_WIDTH = 120
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
# A terminal shows progress in place; a log gets a line this often.
_LOG_SECONDS = 2.0
_WORK = {
    "demo": ("ran", "demo"),
    "picture": ("drew", "picture"),
    "page": ("wrote", "page"),
    "pdf": ("typeset", "PDF"),
}


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"


def _printable(text: str) -> str:
    """An author's file must not be able to send escape sequences to the terminal."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def _as_in_its_cell(line: str, column: int) -> tuple[str, int]:
    """The line of a cell that is at this place in a line of JSON, and the column in that."""
    for string in _JSON_STRING.finditer(line):
        if string.start() + 1 < column <= string.end():
            with suppress(ValueError):
                before = json.loads(f'{line[string.start() : column - 1]}"').split("\n")
                return json.loads(string[0]).split("\n")[len(before) - 1], len(before[-1]) + 1
    return line, column


def describe(diagnostics: Iterable[Diagnostic], root: str) -> str:
    @cache
    def lines(path: str) -> list[bytes]:
        file = os.path.join(root, path)
        if not os.path.isfile(file) or not is_inside(root, path):
            return []
        try:
            with open(file, "rb") as source:
                data = source.read(1 << 24)
        except OSError:
            return []
        return [] if b"\0" in data else data.splitlines()

    parts = []
    for found in diagnostics:
        span = found.span
        parts.append(f"{span.path}:{span.line}:{span.column}: {found.severity}: {found.message}")
        if span.line <= len(lines(span.path)):
            line = lines(span.path)[span.line - 1].decode("utf-8-sig", "replace")
            column = span.column
            if span.path.endswith(".ipynb"):
                line, column = _as_in_its_cell(line, column)
            start = max(0, min(column - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH))
            parts.append(f"{span.line:>5} | {line[start : start + _EXCERPT_WIDTH]}")
            parts.append(f"      | {' ' * min(column - 1 - start, _EXCERPT_WIDTH)}^")
        parts += [f"      hint: {found.hint}"] if found.hint else []
    return "".join(f"{_printable(line)}\n" for part in parts for line in part.split("\n"))


def tally(diagnostics: list[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    numbers = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return " and ".join(count(*pair) for pair in numbers if pair[0])


def _summary(report: Report, seconds: float) -> str:
    done = [
        f"{verb} {count(report.work[k], noun)}"
        for k, (verb, noun) in _WORK.items()
        if k in report.work
    ]
    done.append(
        f"{count(len(report.changed), 'file')} changed" if report.changed else "nothing changed"
    )
    warnings = f"; {tally(report.diagnostics)}" if report.diagnostics else ""
    return (
        f"Built {count(report.entries, 'entry')} in {seconds:.2f} s: {', '.join(done)}{warnings}."
    )


def shown(root: str, path: str) -> str:
    """Relative to the current folder if it lies below it."""
    return os.path.join(root, os.path.normpath(path)).removeprefix(os.path.join(os.getcwd(), ""))


def report_problems(diagnostics: list[Diagnostic], root: str) -> int:
    """Gives the exit status."""
    sys.stdout.flush()
    sys.stderr.write(describe(diagnostics, root))
    sys.stderr.flush()
    return int(has_errors(diagnostics))


def conclude(report: Report, root: str, seconds: float) -> int:
    if report_problems(report.diagnostics, root):
        print(f"Nothing was published: {tally(report.diagnostics)}.", file=sys.stderr, flush=True)
        return 1
    for label, path in report.places:
        print(f"{label + ':':<5} {shown(root, os.path.join(paths.SITE, path))}")
    print(_summary(report, seconds), flush=True)
    return 0


class Terminal(Progress):
    """Writes to standard output, which leaves standard error to the problems."""

    def __init__(self, explain: bool) -> None:
        self._explain, self._live = explain, sys.stdout.isatty()
        self._last = time.monotonic()
        self._shown = 0  # the width of the progress line

    def explain(self, step: str, cause: str) -> None:
        if self._explain:
            self.note(f"{step}: {cause}")

    def advance(self, activity: str, done: int, total: int) -> None:
        now = time.monotonic()
        if done == 0:
            self._last = now
        line = f"{activity[0].upper()}{activity[1:]}: {done}/{total}"
        if done == total:
            self._clear()
        elif self._live:
            # Blanks, since an older console of Windows prints the code for erasing as it is.
            print(f"\r{line:<{self._shown}}", end="", flush=True)
            self._shown = max(self._shown, len(line))
        elif now - self._last > _LOG_SECONDS:
            self._last = now
            print(line, flush=True)

    def note(self, message: str) -> None:
        self._clear()
        print(_printable(message), flush=True)

    def _clear(self) -> None:
        if self._shown:
            print(f"\r{'':<{self._shown}}\r", end="", flush=True)
            self._shown = 0
