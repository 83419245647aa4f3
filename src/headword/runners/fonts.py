"""What is in a font file, and which are installed. Families go by the names that Typst gives."""

import os
from typing import IO

from headword.model.fonts import Face
from headword.runners.workshop import workshop


def font_folders() -> list[str]:
    """Where Linux and macOS put a font that is being installed."""
    folders = "/usr/share/fonts /usr/local/share/fonts ~/.local/share/fonts ~/.fonts"
    return [*map(os.path.expanduser, f"{folders} /Library/Fonts ~/Library/Fonts".split())]


def installed_faces() -> list[Face]:
    return _faces(system=True, folders=[])


def faces_in(data: bytes) -> list[Face]:
    """None if it is no font. Their paths mean nothing."""
    with workshop({"font.otf": data}) as folder:
        return _faces(system=False, folders=[str(folder)])


def _faces(system: bool, folders: list[str]) -> list[Face]:
    """The most regular first, and in an order that does not depend on the disk."""
    import typst

    def rank(font: typst.FontInfo) -> tuple[bool, float, int, str, int]:
        irregular = font.style != "normal", abs(font.stretch - 1), abs(font.weight - 400)
        return *irregular, font.path or "", font.index

    fonts = sorted(typst.Fonts(system, False, folders).fonts(), key=rank)
    return [Face(f.family, f.path or "", f.index, f.weight, f.style != "normal") for f in fonts]


def characters_in(file: str | IO[bytes], index: int) -> set[str]:
    """A font that is too damaged to tell has none."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(file, fontNumber=index, lazy=True) as font:
            # Any names will do, and the real ones of a CJK font are slow to read.
            font.setGlyphOrder([*map(str, range(font["maxp"].numGlyphs))])
            return set(map(chr, font.getBestCmap() or ()))
    except Exception:  # fontTools raises whatever its parsing runs into
        return set()
