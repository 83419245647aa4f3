"""A figure as SVG and PDF, with the same bytes on every run."""

import io
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.pyplot  # always, so that no demo finds it loaded only thanks to another
import matplotlib.style
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.image import AxesImage, FigureImage

from headword.demo import UsageError
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span

_WHILE_SAVING: dict[Any, Any] = {
    "svg.hashsalt": "headword",
    "svg.image_inline": True,
    # Or savefig would give a figure without a layout engine a new one.
    "figure.constrained_layout.use": False,
    "figure.autolayout": False,
}
_SIZE = re.compile(rb'<svg [^>]*?width="([\d.]+)pt" height="([\d.]+)pt"')
_NO_GLYPH = re.compile(r"Glyph (\d+) .*missing from|does not have a glyph for .*\[U\+(\w+)\]")


@dataclass(frozen=True)
class Drawn:
    svg: bytes
    pdf: bytes
    width: float
    height: float
    line_art: bool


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


def draw(fig: Figure) -> Drawn:
    svg, pdf = io.BytesIO(), io.BytesIO()
    engine = fig.get_layout_engine()
    with _complaints() as complaints, matplotlib.rc_context(_WHILE_SAVING):
        try:
            _lay_out(fig)
            # Without an engine, savefig keeps that layout and draws once instead of twice.
            fig._layout_engine = None  # type: ignore[attr-defined]
            fig.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
            fig.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        finally:
            fig._layout_engine = engine  # type: ignore[attr-defined]
    if missing := next(filter(None, map(_NO_GLYPH.search, complaints)), None):
        code = int(missing[1]) if missing[1] else int(missing[2], 16)
        raise UsageError(
            f"no font of the figure has the character {chr(code)!r} (U+{code:04X})",
            "leave it out, or add a font that has it to font.family in the plot style",
        )
    size = _SIZE.search(svg.getvalue())
    assert size, "matplotlib gives every SVG a size"
    # An image's shades carry meaning that the dark page must not invert.
    images = (child for owner in (fig, *fig.axes) for child in owner.get_children())
    line_art = not any(isinstance(image, AxesImage | FigureImage) for image in images)
    return Drawn(svg.getvalue(), pdf.getvalue(), float(size[1]), float(size[2]), line_art)


def _lay_out(fig: Figure) -> None:
    """With the text metrics of vector output, which are the same for SVG and PDF."""
    canvas, dpi = fig.canvas, fig.dpi
    if fig.axes and (engine := fig.get_layout_engine()):
        try:
            FigureCanvasSVG(fig)
            fig.dpi = 72
            with suppress(ValueError):  # as in savefig, which then reports the cause
                engine.execute(fig)
        finally:
            fig.set_canvas(canvas)
            fig.dpi = dpi


def warm_up() -> None:
    """Load the backends, fonts and math grammar, which every demo would otherwise do anew."""
    fig, axes = matplotlib.pyplot.subplots()
    axes.plot([0, 1], label=r"warm $\mathbf{u}_p$")
    axes.scatter([0], [1])
    axes.legend()
    axes.set(xlabel=r"warm $\mathbf{u}_p = 0$", ylabel="warm")
    draw(fig)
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
