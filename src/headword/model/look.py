"""The author's own look: paper, and the shades of an accent colour."""

from colorsys import hls_to_rgb, rgb_to_hls

from msgspec import Struct

_POINTS = 72 / 25.4
# The darkest background of the light scheme and the lightest of the dark one, as in base.css.
_LIGHT_GROUND, _DARK_GROUND = "#f5f2ea", "#282c32"
_READABLE = 4.5  # the contrast that WCAG asks of text


class Paper(Struct, frozen=True):
    """Its size and margins are in millimetres, and the area of its text in points."""

    name: str
    width: float
    height: float
    side: float
    top: float
    bottom: float

    @property
    def text_width(self) -> float:
        return (self.width - 2 * self.side) * _POINTS // 1

    @property
    def text_height(self) -> float:
        return (self.height - self.top - self.bottom) * _POINTS // 1


A4 = Paper("a4", 210, 297, 34, 30, 34)
PAPERS = {
    paper.name: paper
    for paper in (A4, Paper("letter", 215.9, 279.4, 37, 26, 30), Paper("a5", 148, 210, 17, 20, 23))
}


class Look(Struct, frozen=True):
    """What every template may ask for. `accent` is empty, or a shade that reads well on white.

    `fonts` are the families that the dictionary names, as Typst knows them.
    """

    paper: Paper = A4
    accent: str = ""
    fonts: tuple[str, ...] = ()


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _shade(colour: str, ground: str, least: float, step: float, most_saturation: float) -> str:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    while contrast(colour, ground) < least:
        lightness = min(max(lightness + step, 0), 1)
        channels = hls_to_rgb(hue, lightness, min(saturation, most_saturation))
        colour = "#" + bytes(round(255 * channel) for channel in channels).hex()
    return colour


def on_light(colour: str) -> str:
    """The colour itself, or the nearest darker shade that can be read as text."""
    return _shade(colour, _LIGHT_GROUND, _READABLE, -0.005, 1)


def on_dark(colour: str) -> str:
    """Lightened at its full saturation, a deep colour would glare."""
    return _shade(colour, _DARK_GROUND, 1.5 * _READABLE, 0.005, 0.55)
