"""Reads a dictionary as it is and as it was, and runs no step twice for the two."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from headword.driver.driver import Driver
from headword.engine.records import Lender
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem
from headword.outputs.editions import EDITION
from headword.runners.checkout import check_out
from headword.runners.git import Revision
from headword.stages import editions
from headword.stages.showing import Shown, shown
from headword.store.observations import is_digest

_FOLDER = f"{paths.CACHE}/revision"


class States(NamedTuple):
    """`unrecorded` are files that the old state read as they are now, since git lacks them."""

    old: Shown
    new: Shown
    had_dictionary: bool
    unrecorded: list[str]


def _damage_to_editions(view: View) -> Iterator[Diagnostic]:
    for copy in view.attempt(EDITION.make, editions.names(view)).values():
        yield from copy.diagnostics if isinstance(copy, Problem) else ()


@contextmanager
def both_states(driver: Driver, view: View, revision: Revision) -> Iterator[States]:
    """Raises Problem for a mistake in the present state. The old one's files last for the block."""
    folder = Path(driver.request.root, _FOLDER).resolve()
    tree, graph = folder / "tree", driver.graph
    request = driver.request._replace(root=str(tree / revision.prefix))
    with Driver(request, driver.progress, cache_folder=str(folder)) as former:
        # The last build may have been of the old state, and the next lines overwrite its steps.
        former.graph.lenders = [Lender(n, graph.cache) for n in (graph.nodes, dict(graph.nodes))]
        graph.lenders = [Lender(former.graph.nodes, former.graph.cache)]
        shutil.rmtree(tree, ignore_errors=True)
        try:
            new = shown(view)
            if errors := (*new.errors, *_damage_to_editions(view)):
                raise Problem(*errors)
            driver.require_agreement()
            listed = [q.removeprefix("folder ") for q in graph.answers if q.startswith("folder ")]
            taken, old_view = check_out(revision, tree, listed), former.graph.begin()
            had_dictionary = is_digest(old_view.ask(f"file {paths.CONFIG}"))
            try:
                old = shown(old_view) if had_dictionary else Shown(old_view)
            except Problem as error:
                old = Shown(old_view, errors=error.diagnostics)
            read = sorted(file for file in taken if f"file {file}" in former.graph.answers)
            yield States(old, new, had_dictionary, read)
        finally:
            former.save()
            shutil.rmtree(tree, ignore_errors=True)
