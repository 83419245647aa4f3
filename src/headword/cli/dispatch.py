"""Finds the command. Its module is loaded only if there may be something to do."""

import argparse
import os
import re
import sys
import time
from importlib import import_module
from typing import NamedTuple

from headword.driver.request import find_root
from headword.driver.stamp import unchanged
from headword.model import paths
from headword.model.diagnostics import Problem, UsageError
from headword.store.environment import PACKAGE, code_digest, compiled_folder
from headword.store.modules import bundled_modules
from headword.store.patterns import remembered_patterns
from headword.terminal import Terminal, conclude, report_problems


class Command(NamedTuple):
    """One that `publishes` leaves a stamp. One that is `outside` needs no dictionary."""

    module: str
    summary: str
    publishes: bool = False
    outside: bool = False


COMMANDS = {
    "entry": Command("entry", "build entries with their demos: HTML, LaTeX, PDF, citations", True),
    "site": Command("site", "build the whole website, with every PDF and the book", True),
    "book": Command("book", "build the whole dictionary, or a handout, as one PDF", True),
    "export": Command(
        "export", "write entries for LaTeX, an e-reader, Anki or a spreadsheet", True
    ),
    "cite": Command("cite", "print a citation of entries or, with no key, of the dictionary"),
    "check": Command("check", "report every problem and each entry's readiness"),
    "verify": Command("verify", "prove that the build is reproducible and no value moved"),
    "diff": Command("diff", "tell what readers would see changed since a git revision"),
    "archive": Command("archive", "freeze the present edition, so that citations of it last"),
    "serve": Command("serve", "preview on this machine, reloading on save"),
    "init": Command("init", "start a small working dictionary", outside=True),
    "new": Command("new", "start an entry with its demo"),
    "confirm": Command("confirm", "record that translations are up to date with their originals"),
    "rename": Command("rename", "give an entry another key, and rewrite every reference to it"),
    "import": Command(
        "import_", "turn a glossary into a dictionary or a translation", outside=True
    ),
    "lsp": Command("lsp", "serve an editor, on standard input and output", outside=True),
    "mcp": Command("mcp", "let an assistant read the dictionary, on standard input and output"),
    "schema": Command("schema", "print the JSON Schema of dictionary.yaml", outside=True),
    "clean": Command("clean", "remove what the build wrote"),
}


def _parse(argv: list[str] | None) -> argparse.Namespace:
    listed = "".join(f"  {name:<8}{command.summary}\n" for name, command in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="headword",
        description="Build a dictionary whose numbers and figures are recomputed by code.",
        epilog=f"commands:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("-C", dest="folder", metavar="DIR", default=".", help="start in DIR")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="COMMAND", help="see below")
    arguments = parser.parse_args(argv)
    if not arguments.version and not set(arguments.words[:1]) & COMMANDS.keys():
        parser.error(f"name a command: {', '.join(COMMANDS)}")
    return arguments


def dispatch(argv: list[str] | None) -> int:
    started, arguments = time.monotonic(), _parse(argv)
    if arguments.version:
        print(f"headword {import_module('importlib.metadata').version('headword')}")
        return 0
    name, *options = arguments.words
    command = COMMANDS[name]
    if not re.fullmatch("([0-9]{1,11})?", epoch := os.environ.get("SOURCE_DATE_EPOCH", "")):
        raise UsageError(f"SOURCE_DATE_EPOCH must be a whole number of seconds, not '{epoch}'")
    if not os.path.isdir(arguments.folder):
        raise UsageError(f"there is no folder '{arguments.folder}'")
    if command.outside or {"-h", "--help"} & {*options}:
        return _run(arguments, started)
    root = arguments.root = find_root(arguments.folder)
    if not command.publishes:
        return _run(arguments, started)
    if report := unchanged(root, arguments.words, Terminal(False)):
        return conclude(report, root, time.monotonic() - started)
    folder = compiled_folder() or os.path.join(root, paths.CACHE)
    patterns = os.path.join(folder, f"patterns.{sys.implementation.cache_tag}")
    with bundled_modules(PACKAGE, code_digest()), remembered_patterns(patterns):
        return _run(arguments, started)


def _run(arguments: argparse.Namespace, started: float) -> int:
    name, *options = arguments.words
    command = COMMANDS[name]
    module = import_module(f"headword.commands.{command.module}")
    parser = argparse.ArgumentParser(prog=f"headword {name}", description=command.summary)
    module.add_arguments(parser)
    parser.parse_args(options, arguments).started = started
    try:
        status: int = module.run(arguments)
    except Problem as error:
        return report_problems(list(error.diagnostics), arguments.root)
    return status
