"""The file that --output names. It must not replace a source, nor touch the site or an edition."""

import os

from headword.model import editions, paths
from headword.model.diagnostics import UsageError

_SOURCES = (paths.CONFIG, paths.VALUES_LOCK, paths.ENTRIES, paths.DEMOS, paths.TEMPLATES)


def destination(root: str, typed: str) -> str:
    path = os.path.realpath(typed)
    if os.path.isdir(path) or typed.endswith(("/", os.sep)):
        raise UsageError(f"'{typed}' is a folder; name a file")
    if os.path.exists(path) and not os.path.isfile(path):
        raise UsageError(f"'{typed}' is not an ordinary file")
    inside = path.removeprefix(os.path.join(os.path.realpath(root), "")).replace(os.sep, "/")
    top, *below = inside.split("/")
    if inside.startswith((f"{paths.SITE}/", f"{paths.CACHE}/")):
        raise UsageError(f"'{typed}' is in a folder that the build keeps; name another")
    if os.path.exists(path) and (top in _SOURCES or top.startswith("preface.")):
        raise UsageError(f"'{typed}' is one of the dictionary's sources")
    if top == editions.FOLDER and os.path.exists(
        os.path.join(root, top, *below[:1], editions.SUMS)
    ):
        raise UsageError(f"'{typed}' is in an archived edition, which never changes; name another")
    return path
