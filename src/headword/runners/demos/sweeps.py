"""Runs a sweep in a build, and keeps its pictures and its results."""

from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakSet

from matplotlib.figure import Figure

from headword import demo_sweeps
from headword.model.cells import Data
from headword.model.picture import Picture
from headword.model.sweeps import Parameter, Sweep
from headword.runners.demos.figures import saving
from headword.runners.demos.figures.reel import Reel
from headword.runners.demos.redrawing import Languages


class Recorded(NamedTuple):
    sweep: Sweep
    start: Picture
    results: Data
    files: dict[str, bytes]


def record(
    sweep: demo_sweeps.Sweep,
    demo: str,
    block: str,
    clean: Callable[[str], str],
    taken: WeakSet[Figure],
    languages: Languages,
) -> Recorded:
    """`clean` makes a demo's text fit to publish. Each frame's figure joins `taken`."""
    stem, reel = f"figures/{demo}/{sweep.name}", Reel(languages.main)
    others = {other: Reel(other.lettering) for other in languages.translations.values()}
    at_start: dict[str, Any] = {}
    by_setting: dict[str, Any] = {}
    files: dict[str, bytes] = {}

    def take(frame: demo_sweeps.Frame) -> None:
        reel.add(frame.fig)
        languages.note_words(sweep.name)
        taken.add(frame.fig)
        if frame.is_start:
            files[f"{stem}.pdf"] = saving.draw(frame.fig, languages.main).pdf
            at_start.update(frame.results)
        for other in (other for other in others if not other.has_failed(sweep.name)):
            with other.trying(frame.fig, sweep.name):
                others[other].add(frame.fig)
                if frame.is_start:
                    other.files[f"{stem}.pdf"] = saving.draw(frame.fig, other.lettering).pdf
                    other.note_collisions(sweep.name, languages.main)
        place = by_setting
        for key in frame.keys:
            place = place.setdefault(key, {})
        place |= frame.results

    sweep.run(take)
    parameters = tuple(
        Parameter(slider.name, clean(slider.label), tuple(map(clean, slider.keys)), slider.start)
        for slider in sweep.sliders
    )
    made = Sweep(parameters, f"{stem}.js")

    def files_of(reel: Reel) -> dict[str, bytes]:
        first = reel.svg(made.settings().index(made.start))
        return {f"{stem}.svg": first, made.frames: reel.script()}

    files |= files_of(reel)
    for other, theirs in others.items():
        if not other.has_failed(sweep.name):
            other.files |= files_of(theirs)
            other.sizes[f"{stem}.svg"] = *theirs.page()[2:], theirs.loses_strays
    start = Picture(
        f"{stem}.svg",
        f"{stem}.pdf",
        *reel.page()[2:],
        reel.line_art,
        demo,
        block,
        loses_strays=reel.loses_strays,
    )
    return Recorded(made, start, at_start | by_setting, files)
