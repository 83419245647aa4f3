"""Lets an assistant read the dictionary."""

from argparse import ArgumentParser, Namespace
from importlib import import_module

from headword.commands.building import base_url
from headword.commands.extras import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--base-url", type=base_url, default="", metavar="URL", help="the site's address")


def run(arguments: Namespace) -> int:
    require_extra("mcp", "mcp")
    import_module("headword.mcp.server").serve(arguments.root, arguments.base_url)
    return 0
