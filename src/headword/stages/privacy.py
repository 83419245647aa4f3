"""Which files `private_data` keeps out of every output."""

import os
from fnmatch import fnmatchcase
from typing import NamedTuple

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, warning
from headword.model.spelling import fold
from headword.stages import load
from headword.store.observations import ABSENT


class Privacy(NamedTuple):
    """`targets` are the files that the patterns name, by where they really are."""

    patterns: tuple[str, ...]
    targets: tuple[str, ...]
    diagnostics: list[Diagnostic]


def _matches(path: str, pattern: str) -> bool:
    """In doubt it says yes: case is ignored, and a folder stands for all that is in it."""
    path, pattern = fold(path), fold(pattern)
    forms = {pattern, pattern.replace("**/", ""), pattern.replace("[", "[[]")}
    return pattern == "." or any(fnmatchcase(f"{path}/", f"{form}/*") for form in forms)


def _target(view: View, path: str) -> str:
    """Follows symbolic links, and asks about each part of the way."""
    parts = path.split("/")
    for end in range(len(parts)):
        view.ask(f"path {'/'.join(parts[: end + 1])}")
    real = os.path.realpath(os.path.join(view.root, path))
    return real.removeprefix(os.path.join(os.path.realpath(view.root), ""))


@step("privacy", shared=True)
def privacy(view: View) -> Privacy:
    config, places, _ = load.settings(view)
    files = view.tree(paths.DEMOS) if config.private_data else []
    targets, diagnostics = list[str](), list[Diagnostic]()
    for pattern in config.private_data:
        matched = [file for file in files if _matches(file, pattern)]
        targets += (_target(view, f"{paths.DEMOS}/{file}") for file in matched)
        if not matched and view.ask(f"path {paths.DEMOS}/{pattern}") == ABSENT:
            message = f"'{pattern}' names no file below {paths.DEMOS}/, so it keeps nothing private"
            diagnostics.append(warning(places[pattern], message, "check its spelling"))
        demos = (os.path.basename(load.demo_source(view, n)) for n in load.demo_files(view).value)
        if scripts := [file for file in demos if file in matched]:
            message = f"'{pattern}' names the demo {scripts[0]}, whose script is published"
            hint = "name only data and helpers, as in data/patients/*"
            diagnostics.append(Diagnostic(places[pattern], message, hint))
    return Privacy(config.private_data, tuple(targets), diagnostics)


def is_private(view: View, path: str) -> bool:
    """`path` starts at the root. A link to a private file is private too."""
    patterns, targets, _ = privacy(view)
    if not patterns:
        return False
    target, folder = _target(view, path), f"{paths.DEMOS}/"
    names = [
        p.removeprefix(folder) for p in (path, target.replace(os.sep, "/")) if p.startswith(folder)
    ]
    return target in targets or any(_matches(n, pattern) for n in names for pattern in patterns)
