"""What an output is, and what the steps that make one share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from headword.engine.step import Step, step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic
from headword.stages import editions, load, look, theme
from headword.stages.versions import versions
from headword.stages.whole import Scope, keys_in
from headword.store.cache import Bundle
from headword.writers.html.site import Site


class Product(Protocol):
    @property
    def files(self) -> Bundle: ...

    @property
    def warnings(self) -> Sequence[Diagnostic]: ...


class Made(NamedTuple):
    files: Bundle
    warnings: Sequence[Diagnostic] = ()


class Output(NamedTuple):
    """`make` gives the files of one subject. `subjects` gives each subject with its main file.

    A `pdf` is left out with --no-pdf, and `linked_from` is then renewed. A `stand_in` replaces
    no real file. `remarks` gives further warnings about a product. It is no step, so it is asked
    in every build, and can read what should not cause the product to be made again.
    """

    make: Step[[str], Product]
    subjects: Callable[[View, Scope], Mapping[str, str]]
    pdf: bool = False
    linked_from: str = ""
    stand_in: bool = False
    remarks: Callable[[View, str], Sequence[Diagnostic]] = lambda view, subject: ()


def for_entries(suffix: str) -> Callable[[View, Scope], Mapping[str, str]]:
    return lambda view, scope: {key: paths.term_file(key, suffix) for key in keys_in(view, scope)}


def _only(path: str, view: View, scope: Scope) -> Mapping[str, str]:
    return {path: path}


def just(path: str) -> Callable[[View, Scope], Mapping[str, str]]:
    """For an output with one subject, which is its main file."""
    return partial(_only, path)


def sitewide(path: str) -> Callable[[Callable[[View], Mapping[str, str | bytes]]], Output]:
    """Makes an output of a function that gives files about the whole dictionary."""

    def output(write: Callable[[View], Mapping[str, str | bytes]]) -> Output:
        def make(view: View, subject: str) -> Product:
            return Made(view.keep(write(view)))

        kind = write.__name__.replace("_", "-")
        return Output(step(kind, activity="writing lists")(make), just(path))

    return output


@step("counts", label="the number of terms or demos")
def _counts(view: View) -> tuple[int, int]:
    return len(load.keys(view).value), len(load.demo_names(view).value)


def site(view: View) -> Site:
    frame = load.config(view), *_counts(view), theme.templates(view), look.logo(view).value
    return Site(*frame, partial(versions, view), editions.listed(view))


def has_pdf(view: View, path: str) -> bool:
    """Whether the site will have this PDF, so that a page may link to it."""
    published = paths.below(view.variant, path)
    return load.config(view).pdf and bool(view.fact(f"the presence of {published}"))
