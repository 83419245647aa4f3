"""Changes to sources, and making all of them or none."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from headword.model.diagnostics import Span, problem
from headword.store.atomic import remove
from headword.store.signals import uninterrupted


class Edit(NamedTuple):
    """Offsets count the characters of the file as it is, with its byte-order mark and line ends."""

    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    parts, done = [], 0
    for start, end, new in sorted(edits):
        parts += [text[done:start], new]
        done = end
    return "".join(parts) + text[done:]


def difference(before: str, after: str) -> Edit:
    def alike(one: str, other: str) -> int:
        return len([*takewhile(bool, map(eq, one, other))])

    start = alike(before, after)
    kept = alike(before[start:][::-1], after[start:][::-1])
    return Edit(start, len(before) - kept, after[start : len(after) - kept])


class Changes(NamedTuple):
    """All go by the present paths. `texts` has each file that is edited or moved, as it is now."""

    texts: Mapping[str, str]
    edits: Mapping[str, Sequence[Edit]]
    moves: Mapping[str, str]

    def outcome(self) -> dict[str, bytes | None]:
        """By the later paths, with None for those that are left."""
        later = {
            self.moves.get(path, path): edited(text, self.edits.get(path, ())).encode()
            for path, text in self.texts.items()
        }
        return {**dict.fromkeys(self.moves), **later}


def write(root: str, changes: Changes) -> None:
    """New texts are written beside the old ones, so all that can need undoing is renames."""
    for path, text in changes.texts.items():
        with open(os.path.join(root, path), "rb") as file:
            if file.read() != text.encode():
                raise problem(Span(path), "the file was saved meanwhile", "try again")
    spare: list[str] = []
    renames: list[tuple[str, str]] = []
    with uninterrupted():
        try:
            for path, edits in changes.edits.items():
                real = os.path.realpath(os.path.join(root, path))
                if not os.access(real, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), real)
                descriptor, new = tempfile.mkstemp(".tmp", ".", os.path.dirname(real))
                spare.append(new)
                with open(descriptor, "wb") as target:
                    target.write(edited(changes.texts[path], edits).encode())
                shutil.copymode(real, new)
                renames += [(real, f"{new}.orig"), (new, real)]
            originals = [backup for _, backup in renames[::2]]
            renames += [
                (os.path.join(root, a), os.path.join(root, b)) for a, b in changes.moves.items()
            ]
            _rename_all(renames)
            spare += originals
        finally:
            for name in spare:
                remove(name)


def _rename_all(renames: Sequence[tuple[str, str]]) -> None:
    for done, (source, target) in enumerate(renames):
        try:
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), target)
            os.rename(source, target)
        except OSError:
            for was, now in reversed(renames[:done]):
                os.rename(now, was)
            raise
