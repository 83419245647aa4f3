"""Makes web and print forms of the author's images and TikZ pictures."""

import posixpath
import re
from collections.abc import Iterable
from functools import partial

from headword.model import paths
from headword.model.diagnostics import (
    WHERE_USED,
    Diagnostic,
    Problem,
    did_you_mean,
    problem,
    warning,
)
from headword.model.picture import Picture
from headword.pipeline.sources import Sources
from headword.pipeline.steps import Job, Made
from headword.store.cache import Record
from headword.store.environment import program, versions


def make_pictures(
    targets: Iterable[str], sources: Sources, trusted: bool
) -> tuple[dict[str, Record[Picture]], dict[str, tuple[Diagnostic, ...]]]:
    """The pictures, and what each figure that shows a faulty one should report."""
    jobs: dict[str, Job[Picture]] = {}
    faults: dict[str, tuple[Diagnostic, ...]] = {}
    targets = sorted(targets)
    if not targets:
        return {}, {}
    tex, libraries = program("pdflatex"), versions()
    tools = {f"the version of {name}": libraries.get(name, "") for name in ("typst", "pillow")}
    for target in targets:
        try:
            path = _locate(target, sources)
        except Problem as error:
            faults[target] = error.diagnostics
            continue
        inputs = {path: sources.files.digest(path), **tools}
        if not target.lower().endswith(".tikz"):
            jobs[target] = Job(
                f"picture {target}", inputs, partial(_convert, target, path, sources)
            )
        elif trusted:
            inputs |= {shared: sources.files.digest(shared) for shared in _TIKZ_INPUTS}
            draw = partial(_draw, target, path, sources) if tex else _undrawn
            jobs[target] = Job(f"picture {target}", {**inputs, "TeX": tex}, draw)
    records = {}
    for target, result in sources.steps.run_all("drawing pictures", jobs).items():
        if isinstance(result, Problem):
            faults[target] = result.diagnostics
            continue
        records[target] = result
        if result.product.missing:
            message = f"'{target}' is not drawn. {result.product.missing}"
            faults[target] = (warning(WHERE_USED, message, "install TeX with TikZ and pgfplots"),)
    return records, faults


_TIKZ_INPUTS = (paths.TIKZ_PREAMBLE, paths.MACROS)


def _locate(target: str, sources: Sources) -> str:
    if re.match(r"(?i)(https?|ftp|data):|//", target):
        hint = "save it in entries/images: the site loads nothing from another host"
        raise problem(WHERE_USED, "an image cannot come from an address", hint)
    path = posixpath.normpath(posixpath.join(paths.ENTRIES, target))
    if "\0" in path or re.match("[A-Za-z]:", target) or not sources.files.is_inside(path):
        hint = "copy it to entries/images and write images/<name>"
        raise problem(WHERE_USED, f"the image '{target}' is outside the dictionary", hint)
    if sources.files.ask(f"path {path}") != "file":
        known = (f"images/{name}" for name in sources.files.tree(f"{paths.ENTRIES}/images"))
        hint = did_you_mean(target, known, "write images/<file> or demo:<figure>")
        raise problem(WHERE_USED, f"there is no file {path}", hint)
    return path


def _convert(target: str, path: str, sources: Sources) -> Made[Picture]:
    from headword.runners.images import prepare_image

    return Made(*prepare_image(target, sources.read(path), WHERE_USED))


def _draw(target: str, path: str, sources: Sources) -> Made[Picture]:
    from headword.runners.tikz import draw_tikz
    from headword.writers.notation import notation_sty

    source, preamble = sources.code(path), sources.code(paths.TIKZ_PREAMBLE)
    macros = notation_sty(sources.macros, "", unchecked=True)
    return Made(*draw_tikz(sources.files.root, target, source, preamble, macros, WHERE_USED))


def _undrawn() -> Made[Picture]:
    from headword.runners.tikz import undrawn

    return Made(undrawn("This figure needs TeX."))
