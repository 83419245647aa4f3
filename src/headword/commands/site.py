"""Builds everything."""

from argparse import ArgumentParser, Namespace

from headword.commands.building import add_options, build_once, prints
from headword.driver.build import build
from headword.driver.driver import Driver
from headword.driver.plan import targets
from headword.driver.request import Report
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import has_errors
from headword.outputs.goals import SITE


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, may_skip_pdfs=True)


def run(arguments: Namespace) -> int:
    def work(driver: Driver, view: View) -> Report:
        report = build(driver, view, SITE)
        if not has_errors(report.diagnostics):
            # PDFs that were skipped stay in the cache for the next build that wants them.
            driver.graph.prune(keep=targets(view, tuple(o for o in SITE if o.pdf), None))
        places = [("Site", paths.FRONT_PAGE), *[("Book", paths.BOOK)] * prints(driver, view)]
        return report._replace(places=places)

    return build_once(arguments, work)
