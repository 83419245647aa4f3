"""The plot style, and a figure's way from the demo to its files."""

import io
import logging
import re
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import matplotlib
import matplotlib.pyplot
import matplotlib.style
from matplotlib.backends import _backend_pdf_ps
from matplotlib.figure import Figure, SubFigure
from matplotlib.image import AxesImage, FigureImage
from matplotlib.transforms import Bbox

from headword.demo import UsageError
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span
from headword.model.labels import Wording
from headword.runners.demos.figures import crowds, measuring, truetype
from headword.runners.demos.figures.canvas import Canvas
from headword.runners.demos.figures.lettering import Lettering

_WHILE_SAVING: dict[Any, Any] = {
    "svg.hashsalt": "headword",
    "svg.image_inline": True,
    "pdf.fonttype": 42,  # publishers refuse Type 3
    "agg.path.chunksize": 10_000,  # or a very long line cannot be turned into pixels
    # Or savefig would give a figure without a layout engine a new one.
    "figure.constrained_layout.use": False,
    "figure.autolayout": False,
}
_one_at_a_time = threading.Lock()  # saving changes matplotlib for the while
_NO_GLYPH = re.compile(r"Glyph (\d+) .*missing from|does not have a glyph for .*\[U\+(\w+)\]")


class NoGlyph(UsageError):
    def __init__(self, character: str) -> None:
        super().__init__(
            f"no font of the figure has the character {character!r} (U+{ord(character):04X})",
            f"name a font that has it under 'fonts' in {paths.CONFIG}; none reaches into $…$",
        )
        self.character = character


@dataclass(frozen=True)
class Drawn:
    svg: bytes
    pdf: bytes
    width: float
    height: float
    line_art: bool
    loses_strays: bool


def use_style(style: str, scratch_file: str) -> None:
    Path(scratch_file).write_text(style, "utf-8")
    source = f"{paths.TEMPLATES}/plot.mplstyle"
    with _complaints() as complaints:
        matplotlib.style.use(["default", scratch_file])
    mistakes = [
        Diagnostic(Span(source, int(found[2])), f"{found[1].lower()} in the plot style", hint)
        for complaint in complaints
        if (found := re.search(r"(\w+ \w+).* in file .*?, line (\d+)", complaint))
        for hint in ["each line is 'setting: value', with matplotlib's names and values"]
    ]
    if mistakes:
        raise Problem(*mistakes)


def draw(fig: Figure, lettering: Lettering) -> Drawn:
    with _saving(fig, lettering):
        canvas = Canvas(fig)
        lay_out(fig)
        # Without an engine, savefig keeps that layout and draws once instead of twice.
        with measuring.replaced(fig, "_layout_engine", None):
            _save(fig, canvas)
    loses_strays = canvas.extents.has_strays()
    return Drawn(canvas.svg, canvas.pdf, *canvas.size, is_line_art(fig), loses_strays)


def draw_frame(
    fig: Figure, lettering: Lettering, arrange: Callable[[Figure], None]
) -> tuple[str, tuple[float, float, float, float], bool]:
    """The uncropped SVG, its page's left, top, right and bottom, and whether strays are lost."""
    with _saving(fig, lettering), matplotlib.rc_context({"savefig.bbox": None}):
        canvas = Canvas(fig, with_pdf=False)
        with measuring.replaced(fig, "dpi", 72):
            arrange(fig)
        with measuring.replaced(fig, "_layout_engine", None):
            fig.savefig(io.BytesIO(), format="svg")
    width, height = canvas.size
    x0, y0, x1, y1 = canvas.larger_page.extents if canvas.larger_page else (0, 0, width, height)
    page = float(x0), float(height - y1), float(x1), float(height - y0)
    return canvas.svg.decode(), page, canvas.extents.has_strays(canvas.larger_page)


def lay_out(fig: Figure) -> None:
    if fig.axes and (engine := fig.get_layout_engine()):
        # A ValueError comes again in savefig, which reports its cause.
        with measuring.replaced(fig, "dpi", 72), suppress(ValueError):
            engine.execute(fig)
        _round_places(fig)


def _round_places(fig: Any) -> None:
    """The layout's solver goes by memory addresses, so its last digit differs from run to run."""
    for ax in fig.axes:
        ax._set_position(Bbox(ax.get_position(original=True).get_points().round(9) + 0.0))
    for part in fig.findobj(SubFigure) if fig.subfigs else ():
        part.bbox_relative.set_points(part.bbox_relative.get_points().round(9) + 0.0)


@contextmanager
def _saving(fig: Figure, lettering: Lettering) -> Iterator[None]:
    with (
        _one_at_a_time,
        _complaints() as complaints,
        matplotlib.rc_context(_WHILE_SAVING),
        lettering.applied(fig),
        measuring.remembered(),
        _quick_subsets(),
        crowds.as_pixels(fig),
        measuring.replaced(fig, "canvas", fig.canvas),
    ):
        yield
    if missing := next(filter(None, map(_NO_GLYPH.search, complaints)), None):
        raise NoGlyph(chr(int(missing[1]) if missing[1] else int(missing[2], 16)))


def is_line_art(fig: Figure) -> bool:
    """An image's shades carry meaning that the dark page must not invert."""
    images = (child for owner in (fig, *fig.axes) for child in owner.get_children())
    return not any(isinstance(image, AxesImage | FigureImage) for image in images)


def _save(fig: Figure, canvas: Canvas) -> None:
    try:
        fig.savefig(io.BytesIO(), format="svg")
    except truetype.NotTrueType:
        canvas.text_as_outlines = True
        fig.savefig(io.BytesIO(), format="svg")
    if canvas.larger_page and matplotlib.rcParams["savefig.bbox"] == "tight":
        # Its origin has moved. What matplotlib does not count as part of the layout is missing.
        extra = fig.get_default_bbox_extra_artists()
        extra += fig.findobj(lambda artist: artist.get_visible() and not artist.get_in_layout())
        fig.savefig(io.BytesIO(), format="svg", bbox_extra_artists=[a for a in extra if a.figure])
    elif canvas.larger_page:
        inches = Bbox(canvas.larger_page.get_points() / 72)
        fig.savefig(io.BytesIO(), format="svg", bbox_inches=inches)


@contextmanager
def _quick_subsets() -> Iterator[None]:
    backend: Any = _backend_pdf_ps
    theirs = backend.get_glyphs_subset

    def subset(file: str, glyphs: Any) -> Any:
        font = Path(file).read_bytes()
        if not hasattr(backend, "SubsetResults"):  # before matplotlib 3.11 it wants other tables
            truetype.require(font)
            return theirs(file, glyphs)
        data, numbers = truetype.subset(font, glyphs)
        saveable = SimpleNamespace(save=lambda into, **options: into.write(data))
        return nullcontext(backend.SubsetResults(saveable, numbers))

    with measuring.replaced(backend, "get_glyphs_subset", subset):
        yield


def warm_up(formulas: bool) -> None:
    """Load the fonts and the math grammar, which every demo would otherwise do anew."""
    fig, axes = matplotlib.pyplot.subplots()
    axes.plot([0, 1], label=r"warm $\mathbf{u}_p = 0$" if formulas else "warm")
    axes.scatter([0], [1], c=[0])
    axes.legend()
    axes.set(xlabel="warm", ylabel="warm")
    draw(fig, Lettering(Wording()))
    matplotlib.pyplot.close(fig)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """What matplotlib warns of or logs; the list is complete after the block."""
    complaints: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            complaints.append(record.getMessage())

    logger, collector = logging.getLogger("matplotlib"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            yield complaints
        complaints += [str(warning.message) for warning in caught]
    finally:
        logger.removeHandler(collector)
