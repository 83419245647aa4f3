"""Builds the book, and renews whatever else shows its results; or writes a PDF off the site."""

import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from headword.commands.building import add_options, build_once, in_language
from headword.commands.selection import add_selection, write_selection
from headword.driver.build import build
from headword.driver.driver import Driver
from headword.driver.request import Report
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Checked, Span, UsageError, problem
from headword.outputs.goals import BOOK
from headword.outputs.handout import handout
from headword.readers.markdown.smart import smarten
from headword.stages import load


def _line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def add_arguments(parser: ArgumentParser) -> None:
    add_selection(parser, needs_output=False)
    parser.add_argument("--title", type=_line, default="", metavar="TEXT", help="of a handout")
    add_options(parser)


def _require_pdfs(view: View) -> None:
    if not load.config(view).pdf:
        place = load.settings(view).places.get("pdf:", Span(paths.CONFIG))
        raise problem(place, "there is no book with 'pdf: false'", "remove this line")


def run(arguments: Namespace) -> int:
    is_handout, output, title = arguments.keys or arguments.tag, arguments.output, arguments.title
    if is_handout and output is None:
        raise UsageError("a handout is no part of the site; name its file, as in --output week.pdf")
    if title and not is_handout:
        raise UsageError("--title is for a handout; name its entries, or give --tag")
    if output is not None and not output.lower().endswith(".pdf"):
        raise UsageError(f"the output is a PDF, so its name must end in .pdf, unlike '{output}'")

    def write(view: View, keys: Sequence[str]) -> Checked[bytes]:
        _require_pdfs(view)
        quotes = load.smart(view)
        return handout(
            view, keys if is_handout else None, smarten(title, quotes) if quotes else title
        )

    def publish(driver: Driver, view: View) -> Report:
        _require_pdfs(view := in_language(view, arguments.language))
        return build(driver, view, BOOK)._replace(
            places=[("Book", paths.below(view.variant, paths.BOOK))]
        )

    return write_selection(arguments, write) if output else build_once(arguments, publish)
