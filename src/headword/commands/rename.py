"""Gives an entry another key, with its demo, its translations and every reference."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from headword.driver.stamp import WAITING
from headword.editing.changes import write
from headword.editing.desk import Desk
from headword.editing.rename import plan_rename
from headword.model.diagnostics import Problem, distinct
from headword.store.lock import locked
from headword.terminal import report_problems, shown


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the entry's key")
    parser.add_argument("new", metavar="NEW", help="the key that it gets")


def run(arguments: Namespace) -> int:
    root = arguments.root
    with closing(Desk(root)) as desk, locked(root, lambda: print(WAITING, flush=True)):
        try:
            write(root, changes := plan_rename(desk, arguments.old, arguments.new))
        except Problem as error:
            report_problems(distinct(error.diagnostics), root)
            print("Nothing was renamed.")
            return 1
    for path, later in changes.moves.items():
        print(f"Moved {shown(root, path)} to {shown(root, later)}")
    for path in sorted(changes.edits):
        print(f"Edited {shown(root, changes.moves.get(path, path))}")
    return 0
