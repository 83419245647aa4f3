"""Commands that a message asks the user to run."""

import os
import re
import shlex
import sys

# The advice names the library, since headword's own name may be another's in an index.
EXTRAS = {
    "csl": "citeproc-py>=0.11,<0.12",
    "dask": "distributed>=2025.1",
    "lsp": "pygls>=3,<4",
    "mcp": "mcp>=2.4,<3",
}


def as_typed(word: str) -> str:
    """Windows' cmd knows no single quotes."""
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'


def how_to_install(extra: str) -> str:
    return f"run: {as_typed(sys.executable)} -m pip install {as_typed(EXTRAS[extra])}"
