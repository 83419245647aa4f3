"""What the commands that build share: their options, and one build from start to end."""

import re
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from headword.driver.driver import Driver
from headword.driver.request import Report, Request
from headword.driver.stamp import write_stamp
from headword.engine.view import View
from headword.model.diagnostics import Problem, distinct, has_errors
from headword.model.options import COLAB_PATTERN, ENGINES, normal_base_url
from headword.stages import load
from headword.stages.whole import in_language as in_language
from headword.terminal import Terminal, conclude


def base_url(text: str) -> str:
    try:
        return text and normal_base_url(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _colab(text: str) -> str:
    if not re.fullmatch(COLAB_PATTERN, text):
        raise ArgumentTypeError("write it as owner/repository/blob/branch")
    return text.rstrip("/")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
            raise ArgumentTypeError(f"'{text}' is not a number from {low} to {high}")
        return int(text)

    return parse


def add_options(parser: ArgumentParser, may_skip_pdfs: bool = False) -> None:
    add = parser.add_argument
    add("--engine", choices=ENGINES, default="", help="what typesets the PDFs")
    add("--base-url", type=base_url, default="", metavar="URL", help="the site's address")
    add("--colab", type=_colab, metavar="REPO", help="as in owner/repository/blob/gh-pages")
    add_running_options(parser)
    if may_skip_pdfs:
        add("--no-pdf", action="store_true", help="typeset nothing")


def add_running_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-j", "--jobs", type=whole_number(1, 1024), default=0, help="default: all cores")
    add("--scheduler", default="", metavar="ADDRESS", help="run demos on a Dask cluster")
    add("--explain", action="store_true", help="say why each step ran")


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--language", default="", metavar="TAG", help="that of a translation")


def request_of(arguments: Namespace) -> Request:
    given = {name: vars(arguments).get(name) for name in Request._fields}
    options = {name: value for name, value in given.items() if value}
    return Request(**options, pdf=not vars(arguments).get("no_pdf"))


def prints(driver: Driver, view: View) -> bool:
    """Whether the command and the dictionary both want PDFs."""
    return driver.request.pdf and load.config(view).pdf


def build_once(arguments: Namespace, work: Callable[[Driver, View], Report]) -> int:
    root = arguments.root
    with Driver(request_of(arguments), Terminal(arguments.explain)) as driver, driver.turn():
        try:
            report = driver.run(lambda view: work(driver, view))
        except Problem as error:
            report = Report(distinct(error.diagnostics))
        finally:
            driver.save()
        if not has_errors(report.diagnostics) and not driver.graph.disputed:
            seen = driver.facts.machine, driver.graph.answers, driver.publisher.signatures()
            write_stamp(root, arguments.words, *seen, report)
    return conclude(report, root, time.monotonic() - arguments.started)
