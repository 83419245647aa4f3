"""What a build is asked for, what it tells while it runs, and what it reports."""

from typing import NamedTuple

from headword.model.diagnostics import Diagnostic


class Request(NamedTuple):
    """`goal` is entry, site, book or check. Without `trusted`, nothing of the author's is run."""

    root: str
    goal: str
    keys: tuple[str, ...] = ()
    pdf: bool = True
    engine: str = ""
    base_url: str = ""
    colab: str = ""
    jobs: int = 0
    scheduler: str = ""
    trusted: bool = True


class Readiness(NamedTuple):
    key: str
    score: int
    missing: tuple[str, ...]


class Report(NamedTuple):
    """`work` counts the steps that ran, by kind. `changed` counts files written or removed."""

    diagnostics: list[Diagnostic]
    keys: list[str]
    work: dict[str, int]
    changed: int = 0
    readiness: tuple[Readiness, ...] = ()


class UsageError(Exception):
    """The command line asks for something that this dictionary or machine does not have."""


class Progress:
    """Hears of the work as it happens, and says nothing. The command line overrides it."""

    def explain(self, step: str, reason: str) -> None:
        pass

    def advance(self, activity: str, done: int, total: int) -> None:
        pass

    def note(self, message: str) -> None:
        pass
