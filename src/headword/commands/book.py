"""Builds the book, and renews whatever else shows its results."""

from argparse import ArgumentParser, Namespace

from headword.commands.building import add_language, add_options, build_once, in_language
from headword.driver.build import build
from headword.driver.driver import Driver
from headword.driver.request import Report
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Span, problem
from headword.outputs.goals import BOOK
from headword.stages import load


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser)
    add_language(parser)


def run(arguments: Namespace) -> int:
    def work(driver: Driver, view: View) -> Report:
        view = in_language(view, arguments.language)
        if not load.config(view).pdf:
            place = load.settings(view).places.get("pdf:", Span(paths.CONFIG))
            raise problem(place, "there is no book with 'pdf: false'", "remove this line")
        return build(driver, view, BOOK)._replace(
            places=[("Book", paths.below(view.variant, paths.BOOK))]
        )

    return build_once(arguments, work)
