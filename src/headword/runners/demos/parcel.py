"""The demos' folder, packed for a worker that does not share our disk."""

import os
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from headword.model import paths
from headword.model.labels import Wording
from headword.runners.demos.job import Job
from headword.store.observations import digest, everything_in, observe

SHIPPING_LIMIT_MB = 1024
_FONTS = "headword-fonts"


class Parcel:
    """All goes by its path below the root. A plain class, which Dask does not search for tasks."""

    def __init__(self) -> None:
        self.folders: list[str] = []
        self.files: dict[str, bytes] = {}
        self.links: dict[str, str] = {}
        self.times: dict[str, int] = {}
        # Where the copy cannot be like the original, as for a link that leads out of the folder.
        self.answers_at_home: dict[str, str] = {}

    def __call__(self) -> Self:
        return self

    def digest(self) -> str:
        contents = {path: digest(data) for path, data in self.files.items()}
        return digest(repr((self.folders, contents, self.links, self.times)))

    def unpack(self, root: str) -> None:
        for path in self.folders:
            Path(root, path).mkdir()
        for path, data in self.files.items():
            Path(root, path).write_bytes(data)
        for path, target in self.links.items():
            Path(root, path).symlink_to(target)
        for path, time in self.times.items():
            os.utime(Path(root, path), ns=(time, time))


def pack(job: Job) -> Parcel:
    parcel, size, home = Parcel(), 0, os.path.realpath(job.folder)
    for file in map(Path, everything_in(job.folder)):
        path = file.relative_to(job.root).as_posix()
        if any(path.startswith(f"{link}/") for link in parcel.links):
            continue
        if file.is_symlink():
            parcel.answers_at_home[f"path {path}"] = observe(job.root, f"path {path}")
            real, parent = Path(os.path.realpath(file)), Path(os.path.realpath(file.parent))
            if real.is_relative_to(home) and parent.is_relative_to(home):
                parcel.links[path] = os.path.relpath(real, parent)
                continue
        if file.is_dir():
            parcel.folders.append(path)
        elif file.is_file():
            size += file.stat().st_size
            if size > SHIPPING_LIMIT_MB << 20:
                what = f"cannot be sent: {paths.DEMOS}/ is over the limit of {SHIPPING_LIMIT_MB} MB"
                raise job.failure(what, "build without --scheduler")
            parcel.files[path] = file.read_bytes()
        else:  # a FIFO, or an editor's lock, which is a dangling link: still one of the names
            parcel.files[path] = b""
            for question in (f"{kind} {path}" for kind in ("file", "size", "time")):
                parcel.answers_at_home[question] = observe(job.root, question)
            continue
        parcel.times[path] = file.stat().st_mtime_ns
    parcel.folders += [_FONTS] * bool(job.fonts)
    for here, there in zip(job.fonts, as_shipped(job).fonts, strict=True):
        if there.path not in parcel.files:
            parcel.files[there.path] = Path(job.root, here.path).read_bytes()
    return parcel


def as_shipped(job: Job) -> Job:
    """With its fonts where the parcel has them."""

    def moved(wording: Wording) -> Wording:
        fonts = (replace(face, path=f"{_FONTS}/{face.digest}") for face in wording.fonts)
        return replace(wording, fonts=tuple(fonts))

    translations = {tag: moved(wording) for tag, wording in job.translations.items()}
    return replace(job, wording=moved(job.wording), translations=translations)
