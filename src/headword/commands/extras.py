"""Libraries that only some commands need."""

import sys
from importlib.util import find_spec

from headword.model.diagnostics import UsageError
from headword.terminal import as_typed


def require_extra(extra: str, module: str, versions: str) -> None:
    """The advice names the library, since headword's own name may be another's in an index."""
    if not find_spec(module):
        install = f"{as_typed(sys.executable)} -m pip install {as_typed(module + versions)}"
        raise UsageError(f"this needs the package {module}, of the extra '{extra}'; run: {install}")
