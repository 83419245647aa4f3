"""Builds some entries, and renews whatever else shows their results."""

from argparse import ArgumentParser, Namespace

from headword.commands.building import add_options, build_once, prints
from headword.driver.build import build
from headword.driver.driver import Driver
from headword.driver.request import Report
from headword.engine.view import View
from headword.model import paths
from headword.outputs.goals import ENTRY
from headword.stages.index import keys_named
from headword.stages.whole import all_languages, keys_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("keys", nargs="+", metavar="KEY")
    add_options(parser, may_skip_pdfs=True)


def run(arguments: Namespace) -> int:
    def work(driver: Driver, view: View) -> Report:
        report = build(driver, view, ENTRY, arguments.keys)
        keys = keys_named(view, arguments.keys)

        def is_outdated(tag: str) -> bool:
            book = paths.below(tag, paths.BOOK_SOURCE)
            texts = (paths.below(tag, paths.term_file(key, "tex")) for key in keys)
            is_reworded = any(text in report.changed for text in texts)
            return is_reworded and driver.publisher.has(book) and book not in report.changed

        if any(is_outdated(language.variant) for language in all_languages(view)):
            driver.progress.note(
                "The book and the lists keep the earlier text; 'site' renews them."
            )
        places = [
            (label, paths.below(language.variant, paths.term_file(key, form)))
            for language in all_languages(view)
            for key in keys_in(language, keys)
            for label, form in [("Page", "html"), *[("PDF", "pdf")] * prints(driver, language)]
        ]
        return report._replace(places=places)

    return build_once(arguments, work)
