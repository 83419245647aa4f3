"""A dictionary as it was at a revision, with the files that git has no record of."""

import os
import posixpath
import re
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from headword.model import editions, paths
from headword.runners.copies import is_left_out
from headword.runners.git import Revision
from headword.store import disk

# A source that a revision lacks was written since, even if git has not been told of it.
_SOURCE = re.compile(
    rf"preface[^/]*\.md|{paths.ENTRIES}/[^/]+\.(md|bib|tex)|{paths.TIKZ_PREAMBLE}"
    rf"|{paths.DEMOS}/([^/_][^/]*\.(py|ipynb)|labels\.[^/]+\.yaml)|{paths.TEMPLATES}/.+"
)
# A larger file is linked, to spare the time and the room.
_COPIED_BYTES = 1 << 26


def check_out(revision: Revision, into: Path, listed: Collection[str]) -> set[str]:
    """Gives the dictionary's files that had to be taken as they are now.

    `listed` are its folders whose names a demo reads.
    """
    top, prefix, files = Path(revision.top), revision.prefix, revision.files()
    own = {file.removeprefix(prefix) for file in files if file.startswith(prefix)}
    if paths.CONFIG not in own:
        return set()
    around = {file for file in revision.changed() if not file.startswith(prefix)} if prefix else ()
    wanted = (prefix + file for file in _needed(own))
    revision.check_out([*wanted, *files.intersection(around)], str(into))
    if prefix:
        _link_the_rest(top, into, {*around, prefix[:-1]})

    # A further file among those that a demo collects, such as data/2026.csv, is a change.
    collected = {_family(file) for file in own if posixpath.dirname(file) in listed}
    untracked, tracked, taken = revision.untracked(), revision.tracked(), set()
    for file in _present(top / prefix):
        if file in own or prefix + file in tracked or _SOURCE.fullmatch(file):
            continue
        if prefix + file not in untracked or _family(file) not in collected:
            taken.add(file)
            _copy(top / prefix / file, into / prefix / file, into)
    return taken


def _needed(files: Collection[str]) -> Iterator[str]:
    """An archived edition is large, and its record and checksums tell all about it."""
    for file in files:
        top, name, within = [*file.split("/", 2), "", ""][:3]
        is_archived = top == editions.FOLDER and editions.inside(name, editions.SUMS) in files
        if within in (editions.RECORD, editions.SUMS) if is_archived else top != paths.BUILD:
            yield file


def _family(file: str) -> tuple[str, str]:
    return posixpath.dirname(file), posixpath.splitext(file)[1]


def _link_the_rest(top: Path, into: Path, apart: set[str]) -> None:
    """A demo may read the repository beyond the dictionary. What has not changed is linked."""
    folders = {parent for path in apart for parent in PurePosixPath(path).parents}
    real = {*folders, *map(PurePosixPath, apart), PurePosixPath(".git")}
    for folder in sorted(f for f in folders if (top / f).is_dir()):
        if not _is_plain_folder(into / folder, into):
            continue
        for path in (folder / name for name in os.listdir(top / folder)):
            ends = str(top / path), str(into / path)
            if path not in real and not os.path.lexists(into / path) and not disk.link(*ends):
                disk.copy(*ends)


def _is_plain_folder(folder: Path, within: Path) -> bool:
    """Makes it, unless the revision has a file or a link in its way."""
    way = [part for part in (folder, *folder.parents) if within in part.parents]
    if any(part.is_symlink() or part.is_file() for part in way):
        return False
    folder.mkdir(parents=True, exist_ok=True)
    return True


def _present(root: Path) -> Iterator[str]:
    for folder, folders, files in os.walk(root):
        if Path(folder) == root / editions.FOLDER:
            folders[:] = [n for n in folders if not Path(folder, n, editions.SUMS).exists()]
        folders[:] = [name for name in folders if not is_left_out(root, Path(folder, name))]
        links = [name for name in folders if Path(folder, name).is_symlink()]
        for name in (name for name in (*files, *links) if name != ".git"):
            yield Path(folder, name).relative_to(root).as_posix()


def _copy(source: Path, target: Path, within: Path) -> None:
    if os.path.lexists(target) or not _is_plain_folder(target.parent, within):
        return
    if source.is_symlink():
        target.symlink_to(source.readlink())
    elif not source.is_file() or not os.access(source, os.R_OK):
        return
    elif source.stat().st_size > _COPIED_BYTES and source.stat().st_dev == within.stat().st_dev:
        target.hardlink_to(source)
    else:
        shutil.copy2(source, target)
