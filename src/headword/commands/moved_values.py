"""Names each value or cell that differs from values.lock, and the entries that use it."""

from collections import defaultdict
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path

from headword.editing.desk import Desk
from headword.editing.documents import documents
from headword.engine.view import View
from headword.model import cells, limits, paths, sweeps, syntax
from headword.model.diagnostics import Diagnostic, Span
from headword.model.walk import walk
from headword.resolve.outline import demo_figure, own_demo
from headword.stages import demos, load, sources
from headword.stages.values_lock import (
    Results,
    Values,
    agree,
    line_of,
    lockable,
    read_lock,
    result_of,
    spell,
)
from headword.store.observations import ABSENT
from headword.terminal import count

NO_LOCK = Diagnostic(
    Span(paths.VALUES_LOCK),
    "there is no lock, so a value that moves would go unnoticed",
    "run 'headword verify --update'",
)
_CELLS_NAMED = 10

# By demo and value or cell, the places that quote or show it.
Uses = dict[tuple[str, str], dict[str, None]]


def unapproved(view: View) -> list[Diagnostic]:
    """The lock is read through the view, so that a build does not pass over a change in it."""
    results = {
        name: {label: given.value for label, given in computed.result.values.items()}
        for name, computed in view.each(demos.demo, load.demo_names(view).value).items()
    }
    if view.ask(f"file {paths.VALUES_LOCK}") == ABSENT:
        return [NO_LOCK] if lockable(results) else []
    text = sources.code(view, paths.VALUES_LOCK, limits.FILE_MEGABYTES)
    return moved_values(Path(view.root), text, read_lock(text), results)


def moved_values(root: Path, text: str, locked: Values, results: Results) -> list[Diagnostic]:
    current = lockable(results)
    moved = [
        key
        for key in sorted(current | locked, key=result_of)
        if key not in locked or key not in current or not agree(locked[key], current[key])
    ]
    uses = _uses(root, results) if moved else {}
    diagnostics = []
    for (demo, name), group in groupby(moved, result_of):
        hint = (
            f"{source_of(root, demo)} computes it; if it is right, run 'headword verify --update'"
        )
        # The cells that most places use come first, so that one quoted in a sentence is named.
        keys = sorted(group, key=lambda key: -len(uses.get(key, ())))
        for key in keys[:_CELLS_NAMED]:
            old, new = _spelled(locked, key, "(not locked)"), _spelled(current, key, "(gone)")
            message = f"{key[1]}: {old} → {new}, {_used(uses, [key])}"
            diagnostics.append(Diagnostic(line_of(text, *key), message, hint))
        if others := keys[_CELLS_NAMED:]:
            message = f"{name}: {count(len(others), 'more cell')} changed, {_used(uses, others)}"
            diagnostics.append(Diagnostic(line_of(text, *others[0]), message, hint))
    return diagnostics


def source_of(root: Path, demo: str) -> str:
    script, notebook = paths.demo_source(demo), paths.notebook_source(demo)
    return notebook if (root / notebook).exists() and not (root / script).exists() else script


def _spelled(values: Values, key: tuple[str, str], absent: str) -> str:
    if key not in values:
        return absent
    return spell(values[key]) if values[key] == values[key] else "(missing)"


def _used(uses: Uses, keys: list[tuple[str, str]]) -> str:
    # A cell that is gone was shown wherever its whole result is.
    places = {place: None for key in keys for place in uses.get(key, uses.get(result_of(key), ()))}
    return f"used at {', '.join(places)}" if places else "used in no entry"


def _uses(root: Path, results: Results) -> Uses:
    uses: Uses = defaultdict(dict)

    def note(demo: str, name: str, typed: cells.Address, span: Span) -> None:
        if name in results.get(demo, ()):
            address, part = cells.select(name, results[demo][name], typed)
            for used in {address, *dict(cells.flatten(part, address))}:
                uses[demo, cells.cell_name(name, used)][f"{span.path}:{span.line}"] = None

    with closing(Desk(str(root))) as desk:
        entries = desk.run(lambda view: [document.entry(view) for document in documents(view)])
    for entry in entries:
        for node in walk((entry.front.summary, entry.body, entry.notes)):
            # An entry that was not published may hold a wrong address.
            with suppress(cells.AddressError):
                if isinstance(node, syntax.ValueRef):
                    demo, index = node.demo or own_demo(entry), node.index
                    if sweeps.is_swept(data := results.get(demo, {}).get(node.name)):
                        index = sweeps.address_in(node.name, data, index)
                    note(demo, node.name, index, node.span)
                elif isinstance(node, syntax.ImageRef) and (shown := demo_figure(node.target)):
                    demo, name = shown[0] or own_demo(entry), shown[1]
                    # A figure may share its name with a single value, which it does not show.
                    if cells.children(results.get(demo, {}).get(name)):
                        note(demo, name, (), node.span)
    return uses
