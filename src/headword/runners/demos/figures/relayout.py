"""Lays a figure out for other words, and then puts it back as the demo left it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from typing import Any
from weakref import WeakKeyDictionary

from matplotlib.figure import Figure, SubFigure
from matplotlib.layout_engine import PlaceHolderLayoutEngine, TightLayoutEngine

from headword.runners.demos.figures.measuring import replaced

# The engine of each figure's last tight_layout(), and the margins that it left.
_tight: WeakKeyDictionary[Figure, tuple[TightLayoutEngine, object]] = WeakKeyDictionary()


def watch_tight_layouts() -> None:
    """Unlike a layout engine, fig.tight_layout() acts once and leaves no trace of its options."""
    execute = TightLayoutEngine.execute

    def execute_and_note(engine: TightLayoutEngine, fig: Figure) -> None:
        execute(engine, fig)
        _tight[fig] = engine, _margins(fig)

    TightLayoutEngine.execute = execute_and_note  # type: ignore[method-assign, assignment]


@contextmanager
def afresh(fig: Any) -> Iterator[None]:
    boxes = [part.bbox_relative for part in fig.findobj(SubFigure)] if fig.subfigs else []
    boxes += (box for ax in fig.axes for box in (ax._originalPosition, ax._position, ax.viewLim))
    engine, margins = _tight.get(fig, (None, None))
    is_tight = isinstance(fig.get_layout_engine(), PlaceHolderLayoutEngine)
    with ExitStack() as stack:
        for box in boxes:
            stack.callback(box.set_points, box.get_points().copy())
        # A table shrinks its font until the words fit, and never enlarges it.
        for cell in (c for ax in fig.axes for t in ax.tables for c in t.get_celld().values()):
            stack.callback(cell.set_fontsize, cell.get_fontsize())
        if is_tight and margins == _margins(fig):  # or else the demo has moved things since
            stack.enter_context(replaced(fig, "_layout_engine", engine))
        stack.enter_context(replaced(fig, "subplotpars", copy(fig.subplotpars)))
        if fig in _tight:
            stack.callback(_tight.__setitem__, fig, _tight[fig])
        yield


def _margins(fig: Figure) -> object:
    """Saving rounds them to nine places."""
    return [ax.get_position(original=True).get_points().round(9).tolist() for ax in fig.axes]
