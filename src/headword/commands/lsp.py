"""A language server for editors."""

import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module
from importlib.util import find_spec
from shlex import quote

from headword.model.diagnostics import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; editors pass it")


def run(arguments: Namespace) -> int:
    if not find_spec("pygls"):
        install = f"{quote(sys.executable)} -m pip install 'pygls>=3,<4'"
        raise UsageError(f"the language server needs pygls, from the extra 'lsp'; run: {install}")
    import_module("headword.lsp.server").serve()
    return 0
