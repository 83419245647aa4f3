"""Writes new sources. It overwrites no file."""

import os
from collections.abc import Mapping
from pathlib import Path

from headword.model.diagnostics import Diagnostic, Problem, Span
from headword.store.disk import require_changeable


def create_all(root: str, files: Mapping[str, bytes]) -> None:
    """Writes all of the files or, if any of them exists, none."""
    if taken := [path for path in files if os.path.lexists(os.path.join(root, path))]:
        message = "this file exists already, so nothing was written"
        raise Problem(*(Diagnostic(Span(p), message, "choose another name") for p in taken[:5]))
    require_changeable(root, files)
    created: list[Path] = []
    try:
        for path, data in files.items():
            target = Path(root, path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                created.append(target)
                file.write(data)
    except BaseException:
        for target in created:
            target.unlink()
        raise
