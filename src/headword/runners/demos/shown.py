"""Figures that a demo shows. Those that it never hands over appear on its page."""

import re
import sys
from collections.abc import Iterable
from typing import Any

from matplotlib import pyplot
from matplotlib._pylab_helpers import Gcf
from matplotlib.figure import Figure

from headword.model.demos import ShownFigure
from headword.model.picture import Picture
from headword.runners.demos.job import Job
from headword.runners.demos.recorder import Recorder

MOST_FIGURES = 30


class Screen:
    """A figure is drawn only at the end, since drawing would move one that is yet handed over."""

    def __init__(self, job: Job, recorder: Recorder, helper_sources: list[bytes]) -> None:
        self._script, self._recorder, self._helpers = job.script, recorder, helper_sources
        self._waiting: dict[Figure, str] = {}
        self._shown: list[ShownFigure] = []

    def install(self) -> None:
        clear = Figure.clear

        def clear_after_drawing(fig: Figure, *arguments: Any, **options: Any) -> None:
            self._draw([fig] if fig in self._waiting else [])
            self._recorder.handed_over.discard(fig)  # what is drawn next is another picture
            clear(fig, *arguments, **options)

        def show_all(*arguments: object, block: bool | None = None, **options: object) -> None:
            variables = [
                *(caller := sys._getframe(1)).f_globals.values(),
                *caller.f_locals.values(),
            ]
            for fig in self._show_open():
                if block is not False and not self._may_be_wanted(fig, variables):
                    pyplot.close(fig)

        pyplot.show = show_all
        Figure.show = lambda fig, warn=True: self.show(fig)  # type: ignore[method-assign, assignment]
        Figure.clear = clear_after_drawing  # type: ignore[method-assign, assignment]

    def show(self, fig: Figure) -> None:
        self._waiting[fig] = self._recorder.block

    def end_cell(self) -> None:
        for fig in self._show_open():
            pyplot.close(fig)

    def finish(self) -> tuple[ShownFigure, ...]:
        self._draw([*self._waiting])
        return tuple(self._shown)

    def _show_open(self) -> list[Figure]:
        managers = sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)
        figures = [manager.canvas.figure for manager in managers]
        for fig in figures:
            self._waiting.setdefault(fig, self._recorder.block)
        return figures

    def _may_be_wanted(self, fig: Figure, variables: list[object]) -> bool:
        """A window would be closed by now, but a demo may go on to hand its figure over."""
        code = b"\n".join([self._script.program.encode(), *self._helpers])
        if not re.search(rb"demo\.figure|headword\.demo|demo as ", code):
            return False
        is_held = any(v is fig or any(v is axes for axes in fig.axes) for v in variables)
        is_sought = re.search(rb"\bgc[fa]\b", code)
        return bool(is_sought) or (is_held and fig not in self._recorder.handed_over)

    def _draw(self, figures: Iterable[Figure]) -> None:
        for fig in figures:
            block = self._waiting.pop(fig)
            is_blank = len(fig.get_children()) < 2
            if not is_blank and fig not in self._recorder.handed_over:
                self._shown.append(self._drawn(fig, block))

    def _drawn(self, fig: Figure, block: str) -> ShownFigure:
        """No entry relies on it, so a failure is no more than a warning."""
        if len(self._shown) >= MOST_FIGURES:
            return ShownFigure(block, None, f"the page takes at most {MOST_FIGURES}")
        # No figure that is handed over has a tilde in its name.
        path = f"figures/{self._script.name}/shown~{len(self._shown) + 1}.svg"
        try:
            drawn = self._recorder.languages.draw(fig, "", path)
        except Exception as error:
            return ShownFigure(block, None, " ".join(str(error).split())[:300])
        self._recorder.files[path] = drawn.svg
        size = drawn.width, drawn.height
        picture = Picture(path, "", *size, drawn.line_art, loses_strays=drawn.loses_strays)
        return ShownFigure(block, picture)
