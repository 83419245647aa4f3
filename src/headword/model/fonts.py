"""The fonts that a dictionary names."""

from collections.abc import Iterable

from msgspec import Struct

FONT_SUFFIXES = (".otf", ".ttf", ".ttc", ".otc")


class Face(Struct, frozen=True):
    """`path` is from the dictionary's root, or absolute. `index` is its place in a collection."""

    family: str
    path: str
    index: int
    weight: int
    italic: bool
    digest: str = ""


def is_font_file(name: str) -> bool:
    """Any other name is that of an installed family."""
    return name.lower().endswith(FONT_SUFFIXES)


def families(faces: Iterable[Face]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(face.family for face in faces))
