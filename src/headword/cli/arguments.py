"""The command line's grammar."""

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from headword.model.options import COLAB_PATTERN, ENGINES, normal_base_url

if TYPE_CHECKING:
    from datetime import date

CITATION_FORMATS = ("bibtex", "biblatex", "ris", "csl-json", "apa", "mla", "chicago", "ieee")


def _base_url(text: str) -> str:
    try:
        return text and normal_base_url(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _colab(text: str) -> str:
    if not re.fullmatch(COLAB_PATTERN, text):
        raise argparse.ArgumentTypeError("write it as owner/repository/blob/branch")
    return text.rstrip("/")


def _day(text: str) -> "date":
    from datetime import date

    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a date such as 2026-03-01") from None


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"'{text}' is not a number from {low} to {high}")
        return int(text)

    return parse


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="headword",
        description="Build a dictionary whose numbers and figures are recomputed by code.",
    )
    top.add_argument("-C", dest="folder", metavar="DIR", default=".", help="start in DIR")
    top.add_argument("--version", action="store_true", help="print the version")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, builds: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        if builds:
            add = sub.add_argument
            add("--engine", choices=ENGINES, default="", help="what typesets the PDFs")
            add("--base-url", type=_base_url, default="", metavar="URL", help="the site's address")
            add("--colab", type=_colab, metavar="REPO", help="as in owner/repository/blob/gh-pages")
            add("-j", "--jobs", type=_whole_number(1, 1024), default=0, help="default: all cores")
            add("--scheduler", default="", metavar="ADDRESS", help="run demos on a Dask cluster")
            add("--explain", action="store_true", help="say why each step ran")
        return sub

    entry = command("entry", "build entries with their demos: HTML, LaTeX, PDF, citations", True)
    entry.add_argument("keys", nargs="+", metavar="KEY")
    site = command("site", "build the whole website, with every PDF and the book", True)
    command("book", "build the whole dictionary as one PDF", True)

    cite = command("cite", "print a citation of entries or, with no key, of the dictionary")
    cite.add_argument("keys", nargs="*", metavar="KEY")
    cite.add_argument("--format", choices=CITATION_FORMATS, default="bibtex")
    cite.add_argument("--accessed", type=_day, metavar="DATE", help="the day of retrieval")
    cite.add_argument("--base-url", type=_base_url, default="", metavar="URL")

    check = command("check", "report every problem and each entry's readiness", True)
    check.add_argument("--no-run", action="store_true", help="run no demo, TikZ file or template")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    check.add_argument("--json", action="store_true", help="print the result as JSON")

    verify = command("verify", "prove that the build is reproducible and no value moved", True)
    verify.add_argument("--update", action="store_true", help="write values.lock")
    for sub in (entry, site, verify):
        sub.add_argument("--no-pdf", action="store_true", help="typeset nothing")

    serve = command("serve", "preview on this machine, reloading on save", True)
    serve.add_argument("--port", type=_whole_number(0, 65535), default=8000, help="default: 8000")

    command("init", "start a small working dictionary").add_argument("into", metavar="DIR")
    command("new", "start an entry with its demo").add_argument("key", metavar="KEY")
    convert = command("import", "turn a LaTeX glossaries project into a dictionary")
    convert.add_argument("main", metavar="FILE.tex")
    convert.add_argument("--into", required=True, metavar="DIR")
    command("clean", "remove what the build wrote")
    return top
