"""All the frames of a sweep as one script, in which what they share is written once."""

import json
import re

from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from headword.demo import UsageError
from headword.runners.demos.figures import saving
from headword.runners.demos.figures.lettering import Lettering
from headword.runners.demos.figures.pinning import Pinned

MOST_MEGABYTES = 30

_SVG_TAG = re.compile(r"<svg\b[^>]*>")
_PAGE = re.compile(r'width="[^"]*" height="[^"]*" viewBox="[^"]*"')
# Nothing refers to a group's numbered name, and it would make equal pieces differ.
_IDLE = re.compile(r'<!--.*?-->|(?<=<g) id="[^"]*"', re.DOTALL)
_COORDINATES = re.compile(r' [dxy]="[^"]*"')
_LONG_NUMBER = re.compile(r"-?\d+\.\d{3,}(?![\de])")
_AROUND_COMMANDS = re.compile(r" ?([MLQCz]) ?")


class Reel:
    """A frame is a list of pieces of SVG, given as runs: first, count, first, count and so on."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self.line_art, self.loses_strays = True, False
        self._layout = Pinned()
        self._pieces: dict[str, int] = {}
        self._frames: list[list[int]] = []
        self._pages: list[tuple[float, float, float, float]] = []
        self._tag = self._paper = ""
        self._length = 0

    def add(self, fig: Figure) -> None:
        svg, page, loses_strays = saving.draw_frame(fig, self._lettering, self._layout.lay_out)
        self._pages.append(page)
        self.loses_strays |= loses_strays
        self.line_art &= saving.is_line_art(fig)
        self._tag = _SVG_TAG.findall(svg)[0]
        self._paper = to_hex(fig.get_facecolor(), keep_alpha=True)
        runs: list[int] = []
        for piece in re.split("(?=<)", _compact(svg.partition(self._tag)[2]))[1:]:
            self._length += 0 if piece in self._pieces else len(piece)
            number = self._pieces.setdefault(piece, len(self._pieces))
            if runs and runs[-2] + runs[-1] == number:
                runs[-1] += 1
            else:
                runs += (number, 1)
        self._frames.append(runs)
        if self._length > MOST_MEGABYTES << 20:
            raise UsageError(
                f"the frames of the sweep exceed the limit of {MOST_MEGABYTES} MB",
                "use fewer values, fewer points or a smaller image",
            )

    def page(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of the page that holds every frame, in points."""
        lefts, tops, rights, bottoms = zip(*self._pages, strict=True)
        left, top = min(lefts), min(tops)
        return left, top, round(max(rights) - left, 6), round(max(bottoms) - top, 6)

    def svg(self, frame: int) -> bytes:
        pieces, runs = [*self._pieces], self._frames[frame]
        parts = ("".join(pieces[a : a + n]) for a, n in zip(runs[::2], runs[1::2], strict=True))
        return f"{self._opening()}{''.join(parts)}\n".encode()

    def script(self) -> bytes:
        """A script, because a page that is opened from disk may not fetch data."""
        reel = {"opening": self._opening(), "pieces": [*self._pieces], "frames": self._frames}
        data = json.dumps(reel, separators=(",", ":"))
        return f"document.currentScript.reel = {data};\n".encode()

    def _opening(self) -> str:
        left, top, width, height = (f"{length:g}" for length in self.page())
        page = f'width="{width}pt" height="{height}pt" viewBox="{left} {top} {width} {height}"'
        # The page may have grown beyond the figure's own background.
        return _PAGE.sub(f'{page} style="background: {self._paper}"', self._tag)


def _compact(svg: str) -> str:
    """Coordinates are in points, of which no screen shows less than a hundredth."""

    def shortened(attribute: re.Match[str]) -> str:
        text = _LONG_NUMBER.sub(lambda found: repr(round(float(found[0]), 2) + 0), attribute[0])
        return _AROUND_COMMANDS.sub(r"\1", text)

    flat = re.sub(r"\s*\n\s*", " ", _IDLE.sub("", svg))
    return _COORDINATES.sub(shortened, re.sub("> +<", "><", flat)).rstrip()
