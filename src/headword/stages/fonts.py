"""The font files behind the setting fonts. No other font of the machine reaches an output."""

import io
import os
import unicodedata
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import (
    WHERE_USED,
    Checked,
    Problem,
    Span,
    as_warnings,
    did_you_mean,
    problem,
)
from headword.model.fonts import Face, is_font_file
from headword.runners.fonts import (
    characters_in,
    faces_in,
    font_folders,
    installed_faces,
)
from headword.stages import load, sources
from headword.store.observations import digest, is_digest

_HOW = f"name one in {paths.CONFIG}, as a file or an installed family: fonts: [%s]"
# How the names of Noto's CJK families end, by language or region.
_REGIONS = {"ja": "JP", "ko": "KR", "zh": "SC", "hant": "TC", "tw": "TC", "hk": "HK"}


@step("font-names", label="the setting fonts")
def _names(view: View) -> tuple[str, ...]:
    return load.config(view).fonts


@step("font-file", label="a font", shared=True)
def _file(view: View, path: str) -> list[Face]:
    if not is_digest(view.ask(f"file {path}")):
        folders = {"fonts", path.rpartition("/")[0]} - {""}
        known = (f"{folder}/{name}" for folder in folders for name in view.tree(folder))
        hint = did_you_mean(path, known, f"its path starts at the folder of {paths.CONFIG}")
        raise problem(WHERE_USED, f"there is no file {path}", hint)
    data = sources.read(view, path)
    view.fact("the version of typst")
    if not (faces := faces_in(data)):
        is_pointer = data.startswith(b"version https://git-lfs")
        hint = "run 'git lfs pull'" if is_pointer else "download it again"
        raise problem(WHERE_USED, f"{path} is not a font that can be read", hint)
    return [replace(face, path=path, digest=digest(data)) for face in faces]


@step("installed-fonts", label="the installed fonts", shared=True)
def _installed(view: View) -> list[Face]:
    view.fact("the version of typst")
    for folder in font_folders():
        view.tree(folder)
    faces = installed_faces()
    for folder in sorted({face.path.rpartition("/")[0] for face in faces}):
        view.names(folder)
    return faces


@step("font-family", label="a font", shared=True)
def _family(view: View, name: str) -> list[Face]:
    installed = _installed(view)
    if not (faces := [face for face in installed if face.family.casefold() == name.casefold()]):
        advice = "install it, or put its file in the dictionary and name that"
        hint = did_you_mean(name, {face.family for face in installed}, advice, cutoff=0.85)
        raise problem(WHERE_USED, f"the font family '{name}' is not installed", hint)
    return [replace(face, digest=view.ask(f"file {face.path}")) for face in faces]


@step("fonts", label="the fonts")
def fonts(view: View) -> Checked[tuple[Face, ...]]:
    """In the order named. A family that is not installed is a warning: pages can do without."""
    faces, diagnostics = [], []
    for name in _names(view):
        try:
            named = (_file if is_font_file(name) else _family)(view, name)
            # A collection may hold a family for each region.
            faces += sorted(named, key=lambda face: _region(view) not in face.family.split())
        except Problem as error:
            place = load.settings(view).places.get(name, Span(paths.CONFIG))
            found = [
                d._replace(span=place) if d.span == WHERE_USED else d for d in error.diagnostics
            ]
            diagnostics += found if is_font_file(name) else as_warnings(found)
    return Checked(tuple(dict.fromkeys(faces)), diagnostics)


def _region(view: View) -> str:
    subtags = load.language(view).lower().split("-")
    return next((_REGIONS[tag] for tag in reversed(subtags) if tag in _REGIONS), "")


def font_files(view: View) -> list[str]:
    """Where another process finds them."""
    return [*dict.fromkeys(os.path.join(view.root, face.path) for face in fonts(view).value)]


def _regular(faces: Iterable[Face]) -> list[Face]:
    """The first of each family."""
    first: dict[str, Face] = {}
    return [face for face in faces if first.setdefault(face.family, face) is face]


@step("font-characters", label="the fonts")
def covered(view: View) -> dict[str, str]:
    """The characters of each named family."""
    found = {}
    for face in _regular(fonts(view).value):
        file = io.BytesIO(view.read(face.path, limits.FILE_MEGABYTES << 20))
        found[face.family] = "".join(sorted(characters_in(file, face.index)))
    return found


def lacking(view: View, characters: Iterable[str]) -> set[str]:
    """Those that no named font has."""
    return {c for c in characters if not any(c in family for family in covered(view).values())}


@step("font-for")
def _family_for(view: View, letters: str) -> str:
    """An installed one that has them: made for their script or this language, and with serifs."""
    script = unicodedata.name(letters[0], "?").split()[0]
    region = _region(view)

    def rank(face: Face) -> tuple[bool, bool, bool, bool, str]:
        words = face.family.upper().split()
        serifs = bool({"SERIF", "NASKH", "MINCHO"}.intersection(words))
        return script not in words, region not in words, "MONO" in words, not serifs, face.family

    faces = sorted(_regular(_installed(view)), key=rank)
    return next((f.family for f in faces if set(letters) <= characters_in(f.path, f.index)), "")


def font_hint(view: View, characters: Collection[str]) -> str:
    """How to name a font for them, beside those that are named already."""
    letters = "".join(sorted(c for c in characters if c.isprintable() and not c.isspace()))
    family = letters and _family_for(view, letters)
    return _HOW % ", ".join((*_names(view), family or "fonts/<name>.otf"))
