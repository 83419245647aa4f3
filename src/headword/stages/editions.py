"""The archived editions in the dictionary's folder."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

import msgspec

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span, problem, warning
from headword.model.editions import FOLDER, FORMAT, RECORD, SUMS, Edition, Record, inside
from headword.stages import sources
from headword.store.files import Files
from headword.store.observations import ABSENT, digest

# As sha256sum writes it. No part of a path is empty or starts with a dot, so it stays inside.
_SUM = re.compile(r"([0-9a-f]{64}) [ *]((?:[^./\\\0][^/\\\0]*/)*[^./\\\0][^/\\\0]*)")
_FILES_NAMED = 5


class Archive(NamedTuple):
    record: Record
    sums: Mapping[str, str]


class _Versioned(msgspec.Struct):
    format: int


def checksums(files: Mapping[str, bytes]) -> bytes:
    return "".join(f"{sha256(files[p]).hexdigest()}  {p}\n" for p in sorted(files)).encode()


def _damage(name: str, span: Span, message: str) -> Diagnostic:
    hint = f"citations rely on it as it was; restore it, as with 'git restore {inside(name)}'"
    return Diagnostic(span, f"the edition '{name}' is damaged: {message}", hint)


@step("edition-names", shared=True)
def names(view: View) -> tuple[str, ...]:
    """A folder with no sign of an archive is the author's own."""
    folders = (name[:-1] for name in view.names(FOLDER) if name.endswith("/"))
    signs = {RECORD, SUMS, "terms.json"}
    return tuple(name for name in folders if signs & {*view.names(inside(name))})


def _own_file(view: View, name: str, file: str) -> bytes:
    if not (data := sources.read(view, inside(name, file))):
        raise Problem(_damage(name, Span(inside(name, file)), "this file is missing or empty"))
    return data


@step("edition-record", shared=True)
def archive(view: View, name: str) -> Archive:
    sums, lines = {}, _own_file(view, name, SUMS).decode(errors="replace").splitlines()
    for number, line in enumerate(lines, 1):
        if not (found := _SUM.fullmatch(line)):
            span = Span(inside(name, SUMS), number)
            raise Problem(_damage(name, span, "this is not a checksum and a file's path"))
        sums[found[2]] = found[1]
    data, span = _own_file(view, name, RECORD), Span(inside(name, RECORD))
    if sha256(data).hexdigest() != sums.get(RECORD):
        raise Problem(_damage(name, span, _alteration(data, sums.get(RECORD, ""))))
    try:
        if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
            raise problem(span, "a later version of headword archived this edition", "upgrade")
        record = msgspec.json.decode(data, type=Record)
    except msgspec.DecodeError as error:
        raise Problem(_damage(name, span, str(error))) from None
    if (was := record.edition.name) != name:
        message = f"this edition was archived as '{was}', and its citations give that address"
        raise problem(span, message, f"move it back to {inside(was)}")
    if unlisted := sorted(record.terms.keys() - sums.keys()):
        raise Problem(_damage(name, Span(inside(name, SUMS)), f"{unlisted[0]} has lost its line"))
    return Archive(record, sums)


@step("archives", shared=True)
def archives(view: View) -> tuple[Archive, ...]:
    """The newest comes first. A damaged one is reported when it is to be published."""
    found = (a for a in view.attempt(archive, names(view)).values() if not isinstance(a, Problem))
    return tuple(sorted(found, key=lambda a: (-a.record.edition.number, a.record.edition.name)))


@step("editions", label="the list of editions", shared=True)
def listed(view: View) -> tuple[Edition, ...]:
    """An archive does not speak of others."""
    return () if view.fact("the edition") else tuple(a.record.edition for a in archives(view))


def as_digest(checksum: str) -> str:
    return checksum[: len(digest(b""))]


@step("archived-files", shared=True)
def _holders(view: View) -> Mapping[str, list[str]]:
    holders = defaultdict(list)
    for record, sums in archives(view):
        for file in dict.fromkeys(map(as_digest, sums.values())):
            holders[file].append(record.edition.name)
    return dict(holders)


@step("editions-having", shared=True)
def having(view: View, content: str) -> list[str]:
    """The names of the editions that have a file with this digest."""
    return _holders(view).get(content, [])


def pages_of(view: View, keys: Sequence[str]) -> Iterator[tuple[Edition, str]]:
    """Each edition that has an entry under one of these keys, with the first such key."""
    for edition in listed(view):
        terms = archive(view, edition.name).record.terms  # without the pages that only redirect
        pages = ((key, paths.below(view.variant, paths.term_file(key))) for key in keys)
        if key := next((key for key, page in pages if page in terms), ""):
            yield edition, key


def _alteration(data: bytes, expected: str) -> str:
    unix = data.replace(b"\r\n", b"\n")
    if expected in (sha256(form).hexdigest() for form in (unix, unix.replace(b"\n", b"\r\n"))):
        return "this file's line ends were converted"
    return "this file was changed"


def _checked(view: View, path: str, expected: str) -> bytes | str:
    """The content, or what is wrong with it.

    The checksum fixes what can be published, so only the file's time is watched. Otherwise each
    build that has nothing to do would read every edition.
    """
    if view.ask(f"time {path}") == ABSENT or not os.path.isfile(os.path.join(view.root, path)):
        return "this file is missing"
    try:
        data = Files(view.root).read(path)
    except OSError as error:
        return f"cannot read this file: {error.strerror}"
    return data if sha256(data).hexdigest() == expected else _alteration(data, expected)


def intact(view: View, name: str, path: str) -> bytes:
    """Empty if the file is damaged, which `contents` reports."""
    found = _checked(view, inside(name, path), archive(view, name).sums.get(path, ""))
    return found if isinstance(found, bytes) else b""


def contents(view: View, name: str) -> tuple[dict[str, bytes], list[Diagnostic]]:
    """The files as they were archived, and a warning for each that was added later."""
    sums, files, faults = archive(view, name).sums, {}, []
    for path, expected in sums.items():
        if isinstance(found := _checked(view, inside(name, path), expected), bytes):
            files[path] = found
        else:
            faults.append(_damage(name, Span(inside(name, path)), found))
    if len(faults) > _FILES_NAMED + 1:
        rest = f"{len(faults) - _FILES_NAMED:,} more of these files are changed or missing"
        faults[_FILES_NAMED:] = [_damage(name, Span(inside(name, SUMS)), rest)]
    if faults:
        raise Problem(*faults)
    files[SUMS] = _own_file(view, name, SUMS)
    message = f"this file is no part of the edition '{name}', and is not published"
    added = (path for path in view.tree(inside(name)) if path not in files)
    return files, [warning(Span(inside(name, path)), message, "move it away") for path in added]
