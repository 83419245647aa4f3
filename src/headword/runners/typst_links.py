"""Points a Typst PDF's inner links at their places, after the layout.

Typst writes the target's page into each link to a label, and so sets every paragraph that has one
three times. The templates link to a stand-in address instead (see templates/typst/inputs.typ).
Each is overwritten with a destination of the same length, so that no object moves in the file.
"""

import re
from collections.abc import Mapping

STAND_IN = "headword-label:"

# A page from 1, and points from its top left corner.
Place = tuple[int, float, float]

# What Typst's own links leave above their target.
_HEADROOM = 10.0
_LINK = re.compile(
    rb"/A<</Type/Action/S/URI/URI\(" + STAND_IN.encode() + rb"(?P<label>[^()\\]*)\)>>"
    rb"(?P<kept>[/\w ]*)/Contents\([^()]*\)"
)
_PAGE_ORDER = re.compile(rb" obj\n<</Type/Pages/Count \d+/Kids\[([\d R]*)\]")
_PAGE = re.compile(rb" 0 obj\n<</Type/Page/.*?/MediaBox\[0 0 [\d.]+ ([\d.]+)\]")


def labels_in(pdf: bytes) -> list[str]:
    return sorted({link["label"].decode() for link in _LINK.finditer(pdf)})


def connect(pdf: bytes, places: Mapping[str, Place]) -> bytes | None:
    """None unless every stand-in could be replaced."""
    order = _PAGE_ORDER.search(pdf)
    pages = order[1].split()[::3] if order else []
    heights = {
        pdf[pdf.rfind(b"\n", 0, page.start()) + 1 : page.start()]: float(page[1])
        for page in _PAGE.finditer(pdf)
    }
    if not pages or set(pages) != set(heights):
        return None

    def destination(page: int, x: float, y: float) -> bytes:
        height = heights[pages[page - 1]] - max(y - _HEADROOM, 0)
        return b"/Dest[%b 0 R/XYZ %.2f %.2f 0]" % (pages[page - 1], x, height)

    destinations = {label.encode(): destination(*place) for label, place in places.items()}
    connected = _LINK.sub(
        lambda link: (destinations[link["label"]] + link["kept"]).ljust(len(link[0])), pdf
    )
    return connected if len(connected) == len(pdf) and STAND_IN.encode() not in connected else None
