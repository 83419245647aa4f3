"""Builds twice from nothing, and compares the results with each other and with values.lock."""

import filecmp
import json
import re
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from headword.commands.building import add_options, request_of
from headword.commands.moved_values import NO_LOCK, moved_values, source_of
from headword.driver.request import Request
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Span, as_warnings
from headword.readers.notebook import read_notebook
from headword.readers.source import decode
from headword.runners.copies import build_site, copy_sources
from headword.stages.values_lock import (
    Results,
    Values,
    lockable,
    read_lock,
    result_of,
    write_lock,
)
from headword.store.atomic import write_atomically
from headword.store.files import Files
from headword.terminal import count, report_problems, tally

# The two builds differ in folder, time zone, locale, hash seed and number of jobs.
_CONDITIONS = {
    "first": {"TZ": "UTC", "LC_ALL": "C", "PYTHONHASHSEED": "1"},
    "second build/é": {"TZ": "<+14>-14", "LC_ALL": "C.UTF-8", "PYTHONHASHSEED": "2"},
}
_SEED_IT = "seed every random generator, and read no clock, path or environment variable"


class Verdict(NamedTuple):
    diagnostics: list[Diagnostic]
    build_errors: str = ""
    files: int = 0
    values: int = 0
    has_lock: bool = False


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, may_skip_pdfs=True)
    parser.add_argument("--update", action="store_true", help="write values.lock")


def run(arguments: Namespace) -> int:
    verdict = _verify(request_of(arguments), arguments.update)
    sys.stderr.write(verdict.build_errors)
    if report_problems(verdict.diagnostics, arguments.root) or verdict.build_errors:
        print(f"Not verified: {tally(verdict.diagnostics) or 'the build fails'}.", file=sys.stderr)
        return 1
    files, values = count(verdict.files, "file"), count(verdict.values, "value")
    lock = "written to" if arguments.update else "as in" if verdict.has_lock else "and no"
    print(f"Verified: two builds gave the same {files}; {values} {lock} {paths.VALUES_LOCK}.")
    return 0


def _verify(request: Request, update: bool) -> Verdict:
    root = Path(request.root)
    lock = root / paths.VALUES_LOCK
    text = decode(lock.read_bytes(), paths.VALUES_LOCK) if lock.exists() and not update else None
    locked = None if text is None else read_lock(text)
    with tempfile.TemporaryDirectory(prefix="headword-verify-") as scratch:
        copies = [Path(scratch, name) for name in _CONDITIONS]
        for copy in copies:
            copy_sources(root, copy)
        print("Building twice from nothing, under different conditions", flush=True)
        options = [_options(request, jobs) for jobs in (1, max(request.jobs, 3))]
        with ThreadPoolExecutor() as pool:
            failures = list(pool.map(build_site, copies, options, _CONDITIONS.values()))
        if any(failures):
            return Verdict([], failures[0] or failures[1])
        first, second = (copy / paths.SITE for copy in copies)
        files = {*Files(str(first)).tree("."), *Files(str(second)).tree(".")}
        _, different, missing = filecmp.cmpfiles(first, second, sorted(files), shallow=False)
        results = _results(root, first)
        values = lockable(results)
        diagnostics = _causes(root, different + missing, values, lockable(_results(root, second)))
    if update and not diagnostics:
        write_atomically(str(lock), write_lock(values).encode())
    elif text is not None and locked is not None and not diagnostics:
        diagnostics = moved_values(root, text, locked, results)
    elif not diagnostics and values:
        diagnostics = as_warnings([NO_LOCK])
    return Verdict(diagnostics, "", len(files), len(values), lock.exists())


def _options(request: Request, jobs: int) -> list[str]:
    given = {name: getattr(request, name) for name in ("engine", "base_url", "colab", "scheduler")}
    options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items() if value]
    return [*options, f"--jobs={jobs}", *(() if request.pdf else ("--no-pdf",))]


def _results(root: Path, site: Path) -> Results:
    """The site also has a copy under each former name of a demo."""
    return {
        file.stem: json.loads(file.read_bytes())
        for file in site.glob(paths.demo_file("*", "json"))
        if (root / source_of(root, file.stem)).exists()
    }


def _in_demo(root: Path, demo: str, name: str, message: str) -> Diagnostic:
    """At the place in a demo that mentions a name, or else its start."""
    path = source_of(root, demo)
    text = decode((root / path).read_bytes(), path)
    cells = read_notebook(demo, text) if path.endswith(".ipynb") else None
    text = cells.script.text if cells else text
    call = re.search(rf"""(?:value|table|figure|sweep)\(\s*["']{re.escape(name)}["']""", text)
    found = Diagnostic(Span(path).after(text[: call.start() if call else 0]), message, _SEED_IT)
    return cells.place(found) if cells else found


def _causes(root: Path, differing: list[str], first: Values, second: Values) -> list[Diagnostic]:
    """Names the values, figures and output that differ. Pages only follow from those."""
    causes: dict[tuple[str, str], str] = {}
    for demo, name in sorted(first | second, key=result_of):
        one, other = first.get((demo, name)), second.get((demo, name))
        if one is not other and one != other:  # a missing cell is the one nan
            message = f"the value '{name}' is not deterministic: {one!r}, then {other!r}"
            causes.setdefault(result_of((demo, name)), message)
    for path in differing:
        if found := re.fullmatch(r"figures/([^/]+)/([^/]+)\.\w+", path):
            causes.setdefault((found[1], found[2]), f"the figure '{found[2]}' is not deterministic")
    for path in differing:
        found = re.fullmatch(r"demos/([^/]+)\.html", path)
        if found and all(demo != found[1] for demo, _ in causes):
            causes[found[1], ""] = "what it prints or checks is not deterministic"
    if causes:
        return [
            _in_demo(root, demo, name, f"demo '{demo}': {message}")
            for (demo, name), message in causes.items()
        ]
    hint = "look for a template or a TikZ picture that uses the date or random numbers"
    return [
        Diagnostic(Span(f"{paths.SITE}/{p}"), "it differs between two builds", hint)
        for p in differing
    ]
