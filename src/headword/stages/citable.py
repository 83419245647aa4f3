"""What a reader may cite."""

from collections.abc import Sequence

from headword.engine.view import View
from headword.model.bibliography import Citable
from headword.model.diagnostics import Problem, distinct
from headword.stages import index, load


def works(view: View, keys: Sequence[str]) -> list[Citable]:
    """With no keys, the dictionary. Raises Problem if a mistake could make a citation wrong."""
    found = [*load.settings(view).diagnostics]
    for key in keys:
        found += (*load.parsed(view, key).outline.diagnostics, *index.term(view, key).diagnostics)
    if errors := [mistake for mistake in found if mistake.severity == "error"]:
        raise Problem(*distinct(errors))
    return [index.citable(view, key) for key in keys] or [index.citable_work(view)]
