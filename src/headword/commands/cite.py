"""Prints citations. It runs no demo and writes nothing."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from headword.commands.building import add_language, base_url, in_language, request_of
from headword.commands.citation_file import signed
from headword.driver.driver import Driver
from headword.engine.progress import Progress
from headword.engine.view import View
from headword.model.diagnostics import UsageError
from headword.stages import citable, index, theme
from headword.writers.citations.cff import cff
from headword.writers.citations.export import FORMATS, export


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a date such as 2026-03-01") from None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("keys", nargs="*", metavar="KEY")
    parser.add_argument("--format", choices=[*FORMATS, "cff"], default="bibtex")
    parser.add_argument("--accessed", type=_day, metavar="DATE", help="the day of retrieval")
    parser.add_argument("--base-url", type=base_url, default="", metavar="URL")
    add_language(parser)


def run(arguments: Namespace) -> int:
    def cite(view: View) -> str:
        view = in_language(view, arguments.language)
        works = citable.works(view, index.keys_named(view, arguments.keys))
        if arguments.format == "cff":
            return signed(cff(works[0], theme.words(view).value))
        return export(arguments.format, works, theme.templates(view), arguments.accessed)

    if arguments.format == "cff" and arguments.keys:
        raise UsageError("--format cff describes the whole dictionary, so it takes no key")
    with Driver(request_of(arguments), Progress(), writes=False) as driver:
        sys.stdout.write(driver.run(cite))
    return 0
