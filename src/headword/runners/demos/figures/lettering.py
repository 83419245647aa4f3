"""Has matplotlib draw a figure in one language's words and fonts. The figure keeps its own."""

import functools
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.font_manager import FontManager
from matplotlib.mathtext import MathTextParser
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from headword.model.fonts import families
from headword.model.labels import Translator, Wording
from headword.runners.demos.figures import shaping
from headword.runners.demos.figures.measuring import replaced

_LEEWAY = 2  # points; the box of a text is larger than its ink


class Lettering:
    """`asked` has every text that was looked up, with what became of it.

    `drawn` has those of the last figure, and `boxes` their places if it `measures`.
    """

    def __init__(self, wording: Wording, root: str = "", measures: bool = False) -> None:
        self.translator, self.measures = Translator(wording), measures
        self._faces, self._root = wording.fonts, root
        self._written = functools.cache(self.translator)
        self.asked: dict[str, str] = {}
        self.drawn: dict[Text, str] = {}
        self.boxes: dict[Text, Bbox] = {}

    def changes_nothing_in(self, other: "Lettering") -> bool:
        """Whether the figure that the other has just drawn would look the same."""
        ours, theirs = self.translator.wording, other.translator.wording
        is_set_alike = (ours.fonts, ours.right_to_left) == (theirs.fonts, theirs.right_to_left)
        return all(
            self._written(own) == other.asked[own] and (is_set_alike or other.asked[own].isascii())
            for own in other.drawn.values()
        )

    @contextmanager
    def applied(self, fig: Figure) -> Iterator[None]:
        self.drawn, self.boxes = {}, {}
        own_text, draw = Text.get_text, Text.draw
        calendars = _date_axes(fig)

        def get_text(text: Text) -> str:
            ticks = (tick for axis in calendars for tick in (*axis.majorTicks, *axis.minorTicks))
            is_date = any(text in (tick.label1, tick.label2) for tick in ticks)
            if own := own_text(text):
                self.asked[own] = self._written(own, not is_date)
            return self.asked.get(own, own)

        @functools.wraps(draw)
        def draw_and_note(text: Text, renderer: Any) -> None:
            draw(text, renderer)
            if text.get_visible() and own_text(text).strip():
                self.drawn[text] = own_text(text)
                if self.measures and not text.get_rotation() % 90:
                    self.boxes[text] = Text.get_window_extent(text, renderer).padded(-_LEEWAY / 2)

        with (
            replaced(Text, "get_text", get_text),
            replaced(Text, "draw", draw_and_note),
            self._fonts(),
        ):
            yield

    @contextmanager
    def _fonts(self) -> Iterator[None]:
        manager: Any = FontManager
        artist: Any = Text
        find, split = manager._find_fonts_by_props, artist._preprocess_math
        parse, is_leftward = MathTextParser.parse, self.translator.wording.right_to_left

        def find_more(manager: FontManager, prop: Any, *more: Any, **options: Any) -> list[str]:
            return [*find(manager, prop, *more, **options), *self._files(prop)]

        def mark_for_shaping(text: Text, line: str) -> tuple[str, object]:
            clean, is_math = split(text, line)
            prop = text.get_fontproperties()
            if is_math or line.isascii() or "$" in line:
                return clean, is_math
            return clean, shaping.is_needed(line, prop, False, self._files(prop))

        def parse_or_shape(parser: Any, line: str, dpi: float, prop: Any, **options: Any) -> Any:
            if parser._output_type == "vector" and not line.isascii():
                files, formula = self._files(prop), functools.partial(parse, parser)
                if shaping.is_needed(line, prop, self._is_foreign, files):
                    return shaping.set_line(line, dpi, prop, files, is_leftward, formula)
            return parse(parser, line, dpi, prop, **options)

        with ExitStack() as stack:
            if self._faces:
                stack.enter_context(replaced(FontManager, "_find_fonts_by_props", find_more))
            stack.enter_context(replaced(Text, "_preprocess_math", mark_for_shaping))
            stack.enter_context(replaced(MathTextParser, "parse", parse_or_shape))
            yield

    @property
    def _is_foreign(self) -> bool:
        return self.translator.wording != Wording()

    def _files(self, prop: Any) -> list[str]:
        """Of each named family, the face that is nearest in slant and weight."""
        prop = font_manager.FontProperties._from_any(prop)  # type: ignore[attr-defined]
        weight = font_manager.weight_dict.get(prop.get_weight(), prop.get_weight())
        is_italic = prop.get_style() != "normal"
        faces = sorted(self._faces, key=lambda f: (f.italic != is_italic, abs(f.weight - weight)))
        nearest = (next(f for f in faces if f.family == name) for name in families(self._faces))
        return [_file(os.path.join(self._root, face.path), face.index) for face in nearest]


def _file(path: str, index: int) -> str:
    """Before matplotlib 3.11, only the first face of a collection can be had."""
    return font_manager.FontPath(path, index) if hasattr(font_manager, "FontPath") else path


def _date_axes(fig: Figure) -> list[Any]:
    axes = (axis for ax in fig.axes for axis in (ax.xaxis, ax.yaxis))
    return [axis for axis in axes if "Date" in type(axis.get_major_formatter()).__name__]
