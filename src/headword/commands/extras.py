"""Libraries that only some commands need."""

from importlib.util import find_spec

from headword.model.diagnostics import UsageError
from headword.model.shell import how_to_install


def require_extra(extra: str, module: str) -> None:
    if not find_spec(module):
        message = f"this needs the package {module}, of the extra '{extra}'"
        raise UsageError(f"{message}; {how_to_install(extra)}")
