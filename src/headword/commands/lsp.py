"""A language server for editors."""

from argparse import ArgumentParser, Namespace
from importlib import import_module

from headword.commands.extras import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; editors pass it")


def run(arguments: Namespace) -> int:
    require_extra("lsp", "pygls")
    import_module("headword.lsp.server").serve()
    return 0
