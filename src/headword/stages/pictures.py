"""Makes web and print forms of the author's images and TikZ pictures."""

import posixpath
import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import job, step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import WHERE_USED, Problem, did_you_mean, problem
from headword.model.picture import Picture
from headword.runners.images import lettering, prepare_image
from headword.runners.tikz import draw_tikz, fault_of_tex, undrawn
from headword.stages import fonts, load, sources, theme
from headword.stages.privacy import is_private
from headword.store.cache import Bundle
from headword.store.files import is_inside
from headword.store.observations import is_digest
from headword.writers.glyphs import beyond_typst
from headword.writers.notation import notation_sty


class Drawn(NamedTuple):
    picture: Picture
    files: Bundle


def is_program(target: str) -> bool:
    return target.lower().endswith(".tikz")


def locate(view: View, target: str) -> str:
    if re.match(r"(?i)(https?|ftp|data):|//", target):
        hint = "save it in entries/images: the site loads nothing from another host"
        raise problem(WHERE_USED, "an image cannot come from an address", hint)
    path = posixpath.normpath(posixpath.join(paths.ENTRIES, target))
    if "\0" in path or re.match("[A-Za-z]:", target) or not is_inside(view.root, path):
        hint = "copy it to entries/images and write images/<name>"
        raise problem(WHERE_USED, f"the image '{target}' is outside the dictionary", hint)
    if not is_digest(view.ask(f"file {path}")):
        known = (f"images/{name}" for name in view.tree(f"{paths.ENTRIES}/images"))
        hint = did_you_mean(target, known, "write images/<file> or demo:<figure>")
        raise problem(WHERE_USED, f"there is no file {path}", hint)
    if (spelled := _as_on_disk(view, path)) != path:
        hint = f"write {posixpath.relpath(spelled, paths.ENTRIES)}: most servers mind the case"
        raise problem(WHERE_USED, f"there is no file {path}", hint)
    if is_private(view, path):
        raise problem(WHERE_USED, f"the image '{target}' is private_data, so it is not published")
    return path


@step("spelling", shared=True)
def _as_on_disk(view: View, path: str) -> str:
    """A disk that ignores case finds a file by a name that fails on any other."""
    spelled, *parts = path.split("/")
    for part in parts:
        names = [name.rstrip("/") for name in view.names(spelled)]
        alike = (name for name in names if name.lower() == part.lower())
        spelled = f"{spelled}/{part if part in names else next(alike, part)}"
    return spelled


@step("needs-tex")
def _needs_tex(view: View) -> str:
    """A step, so that no other phrase has a picture drawn again."""
    return theme.words(view).value("undrawn.no_tex")


@job("picture", activity="drawing pictures", tracked=True, shared=True)
def picture(view: View, target: str) -> Callable[[], Drawn]:
    """A problem of the file as a whole has no place yet: each figure that shows it reports it."""
    path = locate(view, target)
    view.fact("the version of typst"), view.fact("the version of pillow")

    def kept(picture: Picture, files: dict[str, bytes]) -> Drawn:
        return Drawn(picture, view.keep(files))

    if target.lower().endswith(".svg"):
        return _lettered(view, target, sources.read(view, path))
    if not is_program(target):
        data = sources.read(view, path)
        return lambda: kept(*prepare_image(target, data, WHERE_USED))
    reason = _needs_tex(view)
    if not view.fact("pdflatex"):
        return lambda: kept(undrawn(reason), {})
    source, preamble = sources.code(view, path), sources.code(view, paths.TIKZ_PREAMBLE)
    macros = notation_sty(load.macros(view).value, "", theme.words(view).value, unchecked=True)
    matter, formats = (target, source, preamble, macros, WHERE_USED), view.scratch("formats")

    def draw() -> Drawn:
        try:
            return kept(*draw_tikz(view.root, *matter, formats=formats, supervisor=view))
        except Problem:
            if view.cancelled or not (fault := fault_of_tex(source, preamble, view)):
                raise
            return kept(undrawn(reason, fault), {})

    return draw


def _lettered(view: View, target: str, svg: bytes) -> Callable[[], Drawn]:
    """All languages share the picture, so the fonts of all serve its text."""
    languages = [view.in_variant(tag) for tag in ("", *load.translations(view))]
    files = [*dict.fromkeys(file for language in languages for file in fonts.font_files(language))]
    covered = dict(pair for language in languages for pair in fonts.covered(language).items())

    def draw() -> Drawn:
        found, made = prepare_image(target, svg, WHERE_USED, files, covered)
        named = "".join(covered.values())
        lacks = "".join(sorted(c for c in beyond_typst(lettering(svg)) if c not in named))
        return Drawn(replace(found, lacks=lacks), view.keep(made))

    return draw


@step("translated-picture", tracked=True)
def _translated(view: View, target: str) -> Drawn:
    """A result of its own, so that its files are published with the translation."""
    found, files = picture(view, target)
    missing = found.missing and _needs_tex(view)
    return Drawn(replace(found, missing=missing), files)


def drawn(view: View, target: str) -> Drawn:
    return (_translated if view.variant else picture)(view, target)
