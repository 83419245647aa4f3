"""Tells what readers would see changed since a git revision. It publishes nothing."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import redirect_stdout

from headword.commands.building import add_running_options, request_of
from headword.commands.destination import destination
from headword.driver.driver import Driver
from headword.driver.revision import States, both_states
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Problem, distinct
from headword.model.printed import Changes
from headword.runners.git import find_revision
from headword.stages import load
from headword.stages.changes import Comparison, moved_in_the_lock_alone
from headword.store.atomic import write_atomically
from headword.store.environment import builtin_templates
from headword.store.files import Files
from headword.terminal import Terminal, count, report_problems, tally
from headword.writers.review.html import as_html
from headword.writers.review.markdown import as_markdown

_VALUES_NAMED = 10


def _html_file(text: str) -> str:
    if not text.lower().endswith((".html", ".htm")):
        raise ArgumentTypeError(f"'{text}' does not end in .html; for Markdown, write > {text}")
    return text


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("revision", nargs="?", default="HEAD", metavar="REV", help="default: HEAD")
    add("--output", type=_html_file, metavar="FILE.html", help="also write a page with the figures")
    add_running_options(parser)


def _caveats(states: States, since: str, terminal: Terminal) -> list[str]:
    """They may be posted, so what could tell of private data goes only to the terminal."""
    caveats, old = [], states.old
    if not states.had_dictionary:
        caveats.append(f"{since} has no dictionary in this folder, so everything is new.")
    if errors := distinct(old.errors):
        terminal.note(f"{since} does not build:")
        report_problems(errors, old.view.root)
        effect = "What failed there shows as new" if old.pages else "Everything shows as new"
        place = f"{errors[0].span.path}:{errors[0].span.line}"
        caveats.append(f"{since} does not build: {tally(errors)}, first at {place}. {effect}.")
    if files := states.unrecorded:
        terminal.note(f"Not in git, and read as they are now for {since} too: {', '.join(files)}")
        caveats.append(
            f"Both sides read {count(len(files), 'file')} that git does not track. "
            "A change in those is not seen."
        )
    if unseen := moved_in_the_lock_alone(old, states.new):
        named = "; ".join(unseen[:_VALUES_NAMED]) + "; …" * (len(unseen) > _VALUES_NAMED)
        caveats.append(
            f"{paths.VALUES_LOCK} has {count(len(unseen), 'change')} that the sources do not "
            f"explain, as after an upgrade or with other data: {named}"
        )
    return caveats


def run(arguments: Namespace) -> int:
    output = arguments.output and destination(arguments.root, arguments.output)
    name, revision = arguments.revision, find_revision(arguments.root, arguments.revision)
    short = revision.commit[:7]
    since = short if revision.commit.startswith(name[:40]) else f"{name} ({short})"

    def compare(view: View) -> tuple[str, Changes]:
        with both_states(driver, view, revision) as states:
            changes = Comparison(states.old, states.new).changes()
            caveats = _caveats(states, since, terminal)
        return load.config(view).title, changes._replace(caveats=caveats)

    with redirect_stdout(sys.stderr):
        terminal = Terminal(arguments.explain)
        with Driver(request_of(arguments), terminal) as driver, driver.turn():
            try:
                title, changes = driver.run(compare)
            except Problem as error:
                report_problems(found := distinct(error.diagnostics), arguments.root)
                print(f"Nothing was compared: {tally(found)}.")
                return 1
            finally:
                driver.save()
        if output:
            page = as_html(changes, title, since, Files(builtin_templates()).read)
            write_atomically(output, page.encode())
            print(f"Wrote {arguments.output}.")
    sys.stdout.write(as_markdown(changes, since))
    return 0
