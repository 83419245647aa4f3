"""Each command: from its arguments to its output and exit status."""

import json
import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from headword.cli.terminal import Terminal, count, describe, summary, tally
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, has_errors
from headword.pipeline.builder import Builder, clean
from headword.pipeline.request import Progress, Report, Request, UsageError


def dispatch(arguments: Namespace) -> int:
    if not os.path.isdir(arguments.folder):
        raise UsageError(f"there is no folder '{arguments.folder}'")
    if arguments.command in ("init", "import"):
        return _init(arguments) if arguments.command == "init" else _import(arguments)
    request = _request(arguments)
    try:
        return _WITHIN_A_DICTIONARY[arguments.command](arguments, request)
    except Problem as error:
        return _report(list(error.diagnostics), request.root)


def _request(arguments: Namespace) -> Request:
    root = os.path.abspath(arguments.folder)
    while not os.path.isfile(os.path.join(root, paths.CONFIG)):
        if root == (root := os.path.dirname(root)):
            raise UsageError(
                f"no {paths.CONFIG} here or in a folder above; 'headword init DIR' starts one"
            )
    given = vars(arguments)
    return Request(
        root,
        arguments.command if arguments.command in ("entry", "book", "check") else "site",
        tuple(given.get("keys", ())),
        pdf=not given.get("no_pdf") and arguments.command != "serve",
        engine=given.get("engine", ""),
        base_url=given.get("base_url", ""),
        colab=given.get("colab") or "",
        jobs=given.get("jobs", 0),
        scheduler=given.get("scheduler", ""),
        trusted=not given.get("no_run"),
    )


def _report(diagnostics: list[Diagnostic], root: str) -> int:
    sys.stdout.flush()
    sys.stderr.write(describe(diagnostics, root))
    sys.stderr.flush()
    return int(has_errors(diagnostics))


def _shown(root: str, path: str) -> str:
    """Relative to the current folder if it lies below it."""
    return os.path.join(root, os.path.normpath(path)).removeprefix(os.path.join(os.getcwd(), ""))


def _run(request: Request, progress: Progress) -> Report:
    with closing(Builder(request, progress)) as builder:
        return builder.build()


def _conclude(report: Report, request: Request, seconds: float, places: bool = True) -> int:
    if _report(report.diagnostics, request.root):
        print(f"Nothing was published: {tally(report.diagnostics)}.", file=sys.stderr, flush=True)
        return 1
    made = [("Site", "index.html")] if request.goal == "site" else []
    made += [("Book", "dictionary.pdf")] if request.goal != "entry" and request.pdf else []
    for key in report.keys if request.goal == "entry" else ():
        made.append(("Page", paths.term_file(key)))
        made += [("PDF", paths.term_file(key, "pdf"))] if request.pdf else []
    for label, path in made if places else ():
        print(f"{label + ':':<5} {_shown(request.root, f'{paths.SITE}/{path}')}")
    print(summary(report, seconds), flush=True)
    return 0


def _build(arguments: Namespace, request: Request) -> int:
    started = time.monotonic()
    report = _run(request, Terminal(arguments.explain))
    return _conclude(report, request, time.monotonic() - started)


def _check(arguments: Namespace, request: Request) -> int:
    report = _run(request, Progress() if arguments.json else Terminal(arguments.explain))
    found = report.diagnostics
    if arguments.json:
        diagnostics = [
            {**d.span._asdict(), "severity": d.severity, "message": d.message, "hint": d.hint}
            for d in found
        ]
        entries = [
            {"key": r.key, "readiness": r.score, "missing": r.missing} for r in report.readiness
        ]
        print(
            json.dumps(
                {"diagnostics": diagnostics, "entries": entries}, indent=1, ensure_ascii=False
            )
        )
    else:
        width = max((len(row.key) for row in report.readiness), default=0)
        for row in report.readiness:
            missing = f"  missing: {', '.join(row.missing)}" if row.missing else ""
            print(f"{row.key:<{width}} {row.score:>3}/100{missing}")
        _report(found, request.root)
        print(f"Checked {count(len(report.keys), 'entry')}: {tally(found) or 'no problems'}.")
    return int(has_errors(found) or (arguments.strict and bool(found)))


def _cite(arguments: Namespace, request: Request) -> int:
    from headword.pipeline.cite import cite

    sys.stdout.write(cite(request, arguments.format, arguments.accessed))
    return 0


def _verify(arguments: Namespace, request: Request) -> int:
    from headword.pipeline.verify import verify

    verdict = verify(request, arguments.update, Terminal(arguments.explain))
    sys.stderr.write(verdict.build_errors)
    if _report(verdict.diagnostics, request.root) or verdict.build_errors:
        print(f"Not verified: {tally(verdict.diagnostics) or 'the build fails'}.", file=sys.stderr)
        return 1
    values = count(verdict.values, "value")
    lock = "written to" if arguments.update else "as in" if verdict.has_lock else "and no"
    files = count(verdict.files, "file")
    print(f"Verified: two builds gave the same {files}; {values} {lock} {paths.VALUES_LOCK}.")
    return 0


def _serve(arguments: Namespace, request: Request) -> int:
    from headword.pipeline.preview import preview

    def announce(report: Report, seconds: float) -> None:
        _conclude(report, request, seconds, places=False)

    terminal = Terminal(arguments.explain)
    preview(
        request, arguments.port, terminal, lambda found: describe(found, request.root), announce
    )
    return 0


def _new(arguments: Namespace, request: Request) -> int:
    from headword.pipeline.scaffold import new_entry

    for path in new_entry(request.root, arguments.key):
        print(f"Wrote {_shown(request.root, path)}")
    print(f"Build it with: headword entry {arguments.key}")
    return 0


def _clean(arguments: Namespace, request: Request) -> int:
    removed = clean(request.root, Terminal(explain=False))
    print(f"Removed the cache and {count(removed, 'published file')}.")
    return 0


def _init(arguments: Namespace) -> int:
    from shlex import quote

    from headword.pipeline.scaffold import start_dictionary

    root = os.path.normpath(os.path.join(arguments.folder, arguments.into))
    try:
        kept = start_dictionary(root)
    except Problem as error:
        return _report(list(error.diagnostics), root)
    for path in kept:
        print(f"Kept your {path}")
    print(f"Started a dictionary. Build it with: headword -C {quote(root)} site")
    return 0


def _import(arguments: Namespace) -> int:
    from pathlib import Path

    from headword.importer.convert import import_glossary
    from headword.pipeline.scaffold import create_all

    main, root = Path(arguments.folder, arguments.main), Path(arguments.folder, arguments.into)
    if not main.is_file():
        raise UsageError(f"there is no file '{arguments.main}'")
    try:
        imported = import_glossary(main)
    except Problem as error:
        return _report(list(error.diagnostics), str(main.parent))
    try:
        create_all(str(root), imported.files)
    except Problem as error:
        return _report(list(error.diagnostics), str(root))
    status = _report(imported.diagnostics, str(main.parent))
    problems = tally(imported.diagnostics) or "no problems"
    print(f"Imported {count(imported.entries, 'entry')} into {root}: {problems}.")
    return status


_WITHIN_A_DICTIONARY: dict[str, Callable[[Namespace, Request], int]] = {
    "entry": _build,
    "site": _build,
    "book": _build,
    "check": _check,
    "cite": _cite,
    "verify": _verify,
    "serve": _serve,
    "new": _new,
    "clean": _clean,
}
