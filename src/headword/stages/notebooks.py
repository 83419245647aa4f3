"""Which notebooks are demos, and where their mistakes are."""

import re
from collections.abc import Iterable
from contextlib import suppress

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Diagnostic, Problem, Span, warning
from headword.readers.notebook import Notebook, read_notebook
from headword.readers.script import JUPYTEXT_HEADER
from headword.stages import sources
from headword.store.observations import ABSENT

_SCRIPT = re.compile(rf"{paths.DEMOS}/([^_/][^/]*)\.py")
_JUPYTEXT_SETTINGS = ("jupytext.toml", ".jupytext.toml", "jupytext.yml", ".jupytext")


def is_notebook(view: View, name: str) -> bool:
    """Where there is also a script, that is the demo."""
    return (
        view.ask(f"file {paths.demo_source(name)}") == ABSENT
        and view.ask(f"file {paths.notebook_source(name)}") != ABSENT
    )


@step("notebook", shared=True)
def notebook(view: View, name: str) -> Notebook:
    """It changes with the stored outputs, which move its lines. Its script does not."""
    path = paths.notebook_source(name)
    return read_notebook(name, sources.code(view, path, limits.FILE_MEGABYTES))


def placed(view: View, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Linking blames a result on a line of its demo's script. A notebook has a cell for that."""

    def place(found: Diagnostic) -> Diagnostic:
        script = _SCRIPT.fullmatch(found.span.path)
        if not script or not is_notebook(view, script[1]):
            return found
        span = found.span._replace(path=paths.notebook_source(script[1]))
        return notebook(view, script[1]).place(found._replace(span=span))

    return list(map(place, diagnostics))


def passed_over(view: View, names: Iterable[str]) -> list[Diagnostic]:
    """Warnings for notebooks that are written as demos, but have a script of their name."""
    hint = "remove or rename one of them, or pair them with Jupytext"
    return [
        warning(
            Span(paths.notebook_source(name)), f"{name}.py is the demo, so this is not run", hint
        )
        for name in names
        if _is_rival(view, name)
    ]


@step("rival")
def _is_rival(view: View, name: str) -> bool:
    with suppress(Problem):
        data = sources.read(view, paths.notebook_source(name))
        settings = (f"{d}{file}" for d in ("", f"{paths.DEMOS}/") for file in _JUPYTEXT_SETTINGS)
        return bool(re.search(rb"(from|import) headword\b", data)) and not (
            b'"jupytext"' in data
            or b"__file__ = _set_up(" in data  # the one that we publish
            or JUPYTEXT_HEADER.match(sources.code(view, paths.demo_source(name)))
            or any(view.ask(f"file {path}") != ABSENT for path in settings)
            or b"[tool.jupytext" in sources.read(view, "pyproject.toml")
        )
    return False
