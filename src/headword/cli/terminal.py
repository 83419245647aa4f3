"""Diagnostics, progress and summaries as text."""

import os
import sys
import time
from collections.abc import Iterable
from functools import cache

from headword.model.diagnostics import Diagnostic
from headword.pipeline.request import Progress, Report
from headword.store.files import Files

_EXCERPT_WIDTH = 120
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


def describe(diagnostics: Iterable[Diagnostic], root: str) -> str:
    @cache
    def lines(path: str) -> list[bytes]:
        file = os.path.join(root, path)
        if not os.path.isfile(file) or not Files(root).is_inside(path):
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
            start = max(0, min(span.column - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH))
            parts.append(f"{span.line:>5} | {line[start : start + _EXCERPT_WIDTH]}")
            parts.append(f"      | {' ' * min(span.column - 1 - start, _EXCERPT_WIDTH)}^")
        parts += [f"      hint: {found.hint}"] if found.hint else []
    return "".join(f"{_printable(line)}\n" for part in parts for line in part.split("\n"))


def tally(diagnostics: list[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    numbers = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return " and ".join(count(*pair) for pair in numbers if pair[0])


def summary(report: Report, seconds: float) -> str:
    done = [
        f"{verb} {count(report.work[k], noun)}"
        for k, (verb, noun) in _WORK.items()
        if k in report.work
    ]
    done.append(f"{count(report.changed, 'file')} changed" if report.changed else "nothing changed")
    warnings = f"; {tally(report.diagnostics)}" if report.diagnostics else ""
    return (
        f"Built {count(len(report.keys), 'entry')} in {seconds:.2f} s: {', '.join(done)}{warnings}."
    )


class Terminal(Progress):
    """Writes to standard output, which leaves standard error to the problems."""

    def __init__(self, explain: bool) -> None:
        self._explain, self._live = explain, sys.stdout.isatty()
        self._last = time.monotonic()
        self._shown = False

    def explain(self, step: str, reason: str) -> None:
        if self._explain:
            self.note(f"{step}: {reason}")

    def advance(self, activity: str, done: int, total: int) -> None:
        now = time.monotonic()
        if done == 0:
            self._last = now
        line = f"{activity[0].upper()}{activity[1:]}: {done}/{total}"
        if done == total:
            self._clear()
        elif self._live:
            print(f"\r{line}\x1b[K", end="", flush=True)
            self._shown = True
        elif now - self._last > _LOG_SECONDS:
            self._last = now
            print(line, flush=True)

    def note(self, message: str) -> None:
        self._clear()
        print(_printable(message), flush=True)

    def _clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", flush=True)
            self._shown = False
