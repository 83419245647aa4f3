"""Keeps compiled regular expressions between runs, as Python keeps bytecode.

Compiling ours and the libraries' takes a fifth of a rebuild, and `re` has no public way to save
one. So this records the arguments of its last step, in the versions where that step is known.
"""

import contextlib
import marshal
import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from headword.store.atomic import read_sealed, write_sealed

_VERSION = f"format 3 for {sys.version}"
_IS_KNOWN = sys.implementation.name == "cpython" and sys.version_info < (3, 15)
# Some patterns come from an author's text, so the file would grow for ever.
_MOST_BYTES = 1 << 20


def _is_shuffled(pattern: str, other: str) -> bool:
    """Libraries make some from a set, whose order differs in every run."""
    return len(pattern) == len(other) and pattern != other and sorted(pattern) == sorted(other)


@contextlib.contextmanager
def remembered_patterns(path: str) -> Iterator[None]:
    """The file is written only if its folder exists by the end."""
    if not _IS_KNOWN:
        yield
        return
    compiler = vars(re)["_compiler"]
    translate, assemble = compiler.compile, compiler._sre.compile
    version, known = marshal.loads(data := read_sealed(path) or marshal.dumps(("", {})))
    if version != _VERSION or len(data) > _MOST_BYTES:
        known = {}
    earlier = [pattern for pattern, _ in known]
    assembled: dict[Any, tuple[Any, ...]] = {}

    def record(pattern: Any, flags: int, code: list[int], *groups: Any) -> Any:
        assembled[pattern] = (int(flags), [*map(int, code)], *groups)
        return assemble(pattern, flags, code, *groups)

    def recall(pattern: Any, flags: int = 0) -> Any:
        if (pattern, flags) in known:
            return assemble(pattern, *marshal.loads(known[pattern, flags]))
        compiled = translate(pattern, flags)
        # Another thread may have compiled this pattern with other flags meanwhile.
        is_recorded = type(pattern) is str and assembled[pattern][0] == compiled.flags
        if is_recorded and not any(_is_shuffled(pattern, other) for other in earlier):
            known[pattern, int(flags)] = marshal.dumps(assembled[pattern])
        return compiled

    compiler.compile, compiler._sre.compile = recall, record
    try:
        yield
    finally:
        compiler.compile, compiler._sre.compile = translate, assemble
    if len(known) > len(earlier) and os.path.isdir(os.path.dirname(path)):
        with contextlib.suppress(OSError):
            write_sealed(path, marshal.dumps((_VERSION, known)), str(os.getpid()))
