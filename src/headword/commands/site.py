"""Builds everything."""

from argparse import ArgumentParser, Namespace

from headword.commands.building import add_options, build_once, prints
from headword.commands.moved_values import unapproved
from headword.driver.build import build, prepare
from headword.driver.driver import Driver
from headword.driver.plan import targets
from headword.driver.request import Report
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import distinct, has_errors
from headword.model.editions import FOLDER, SUMS
from headword.outputs.goals import SITE


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, may_skip_pdfs=True)
    parser.add_argument(
        "--locked", action="store_true", help="publish only if every value agrees with values.lock"
    )


def _editions(driver: Driver) -> set[str]:
    found = (path.rpartition("/") for path in driver.publisher.files if path.endswith(SUMS))
    return {folder for folder, _, _ in found if folder.startswith(f"{FOLDER}/")}


def run(arguments: Namespace) -> int:
    def work(driver: Driver, view: View) -> Report:
        if arguments.locked:
            found = prepare(driver, view, ())[1]
            if not has_errors(found) and (refusals := unapproved(view)):
                return Report(distinct([*found, *refusals]))
        published = _editions(driver)
        report = build(driver, view, SITE)
        for folder in sorted(published - _editions(driver)):
            driver.progress.note(f"{folder} is gone, so it has left the site. Was it cited?")
        if not has_errors(report.diagnostics):
            # PDFs that were skipped stay in the cache for the next build that wants them.
            driver.graph.prune(keep=targets(view, tuple(o for o in SITE if o.pdf), None))
        places = [("Site", paths.FRONT_PAGE), *[("Book", paths.BOOK)] * prints(driver, view)]
        return report._replace(places=places)

    return build_once(arguments, work)
