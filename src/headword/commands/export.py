"""Writes entries to one file for another program: LaTeX, an e-reader, Anki or a spreadsheet."""

from argparse import ArgumentParser, Namespace
from functools import partial

from headword.commands.building import base_url
from headword.commands.selection import add_selection, write_selection
from headword.outputs.exporting import FORMATS, export


def add_arguments(parser: ArgumentParser) -> None:
    formats = parser.add_subparsers(dest="format", required=True, metavar="FORMAT")
    for name, form in FORMATS.items():
        own = formats.add_parser(name, help=form.summary, description=form.summary)
        add_selection(own)
        add = own.add_argument
        add("--base-url", type=base_url, default="", metavar="URL", help="the site's address")
        add("--explain", action="store_true", help="say why each step ran")


def run(arguments: Namespace) -> int:
    form = FORMATS[arguments.format]
    status = write_selection(arguments, partial(export, form))
    if status == 0 and not arguments.output.lower().endswith(form.endings):
        print(f"Other programs go by the file's name, so let it end in {form.endings[0]}.")
    return status
