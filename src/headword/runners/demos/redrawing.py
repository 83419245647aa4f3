"""Saves a figure in the main language, and once more for each translation."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations

from matplotlib.figure import Figure
from matplotlib.text import Text

from headword.demo import UsageError
from headword.model.demos import Flaw, Redrawn
from headword.model.labels import parts
from headword.runners.demos.figures import relayout, saving
from headword.runners.demos.figures.lettering import Lettering
from headword.runners.demos.job import Job

_PARSER_TALK = re.compile(r"^Parse\w*Exception: |(, found .*?)? +\(at char .*")


class Translation:
    """Its files have the paths of the main language's."""

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self.files: dict[str, bytes] = {}
        self.sizes: dict[str, tuple[float, float, bool]] = {}
        self.flaws: list[Flaw] = []

    def has_failed(self, name: str) -> bool:
        return any(flaw.figure == name and flaw.error for flaw in self.flaws)

    @contextmanager
    def trying(self, fig: Figure, name: str) -> Iterator[None]:
        """A faulty label is no fault of the demo's, and leaves the other languages be."""
        try:
            with relayout.afresh(fig):
                yield
        except (UsageError, ValueError) as error:
            character = error.character if isinstance(error, saving.NoGlyph) else ""
            # matplotlib quotes a faulty formula on a line of its own, and then says why.
            lines = str(error).strip().split("\n")
            culprits = [
                own
                for own, written in self.lettering.asked.items()
                if (character in written if character else _is_quoted(written, lines))
            ]
            said = _PARSER_TALK.sub("", lines[-1]) or type(error).__name__
            self.flaws.append(Flaw(name, tuple(culprits[-1:]), said, character))

    def note_collisions(self, name: str, main: Lettering) -> None:
        """Of texts that keep clear of each other in the main language."""
        ours = self.lettering
        changed = {t for t, own in ours.drawn.items() if ours.asked[own] != main.asked.get(own)}
        for one, other in combinations([text for text in ours.boxes if text in main.boxes], 2):
            is_news = one in changed or other in changed
            if is_news and _collide(ours, one, other) and not _collide(main, one, other):
                self.flaws.append(Flaw(name, (ours.drawn[one], ours.drawn[other])))
                return


class Languages:
    """`words` has the texts that are drawn, each with the name of its first figure."""

    def __init__(self, job: Job) -> None:
        measures = bool(job.translations)
        self.main = Lettering(job.wording, job.root, measures)
        self.translations = {
            tag: Translation(Lettering(wording, job.root, measures))
            for tag, wording in job.translations.items()
        }
        self.words: dict[str, str] = {}
        if job.translations:
            relayout.watch_tight_layouts()

    def draw(self, fig: Figure, name: str, web: str, print_: str = "") -> saving.Drawn:
        """A figure that is only shown has no name and is not printed."""
        drawn = saving.draw(fig, self.main)
        self.note_words(name)
        for translation in self.translations.values():
            if translation.lettering.changes_nothing_in(self.main):
                continue
            with translation.trying(fig, name):
                again = saving.draw(fig, translation.lettering)
                translation.files |= {web: again.svg} | ({print_: again.pdf} if print_ else {})
                translation.sizes[web] = again.width, again.height, again.loses_strays
                translation.note_collisions(name, self.main)
        return drawn

    def note_words(self, name: str) -> None:
        for text in self.main.drawn.values():
            self.words.setdefault(text, name)

    def texts(self) -> tuple[str, ...]:
        """All that a label could have changed."""
        letterings = (self.main, *(t.lettering for t in self.translations.values()))
        return tuple(sorted({text for lettering in letterings for text in lettering.asked}))

    def redrawn(self) -> Mapping[str, Redrawn]:
        return {
            tag: Redrawn(t.files, t.sizes, tuple(t.flaws)) for tag, t in self.translations.items()
        }


def _collide(lettering: Lettering, one: Text, other: Text) -> bool:
    return bool(lettering.boxes[one].fully_overlaps(lettering.boxes[other]))


def _is_quoted(text: str, lines: list[str]) -> bool:
    formulas = (piece[1:-1] for piece, is_formula in parts(text) if is_formula)
    return any(piece in lines for piece in (*text.split("\n"), *formulas))
