"""An image in the forms that the outputs need."""

from msgspec import Struct


class Picture(Struct, frozen=True):
    """Both paths are relative to the site's root and need no escaping in a URL or in TeX.

    `web` is a file that browsers show, and `print` a PDF, PNG or JPEG file. Both are empty for a
    TikZ picture that could not be drawn; `missing` then tells the reader why, and `tex_fault`
    tells the author what is wrong with a TeX that is there. `loses_html`
    is true of an SVG with HTML in it that `print` lacks, and `loses_strays` of a figure with
    something drawn too far out for the picture to hold. `lacks` are the characters of an SVG
    that `print` had no font for.
    """

    web: str
    print: str
    width: float  # natural size in points
    height: float
    line_art: bool = True  # may be inverted in dark mode
    demo: str = ""
    block: str = ""
    source: str = ""  # the demo's script or notebook
    missing: str = ""
    tex_fault: str = ""
    loses_html: bool = False
    loses_strays: bool = False
    lacks: str = ""
