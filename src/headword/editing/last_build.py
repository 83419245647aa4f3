"""The values that were last published.

They come from the site's own files: the cache is a pickle, and the folder may be a stranger's.
"""

import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from headword.engine.view import View
from headword.model import cells, limits, paths
from headword.model.demos import Declared, DemoResult, DemoValue
from headword.model.diagnostics import Problem
from headword.model.sweeps import Parameter, Sweep, is_swept, results_at
from headword.readers.script import read_script
from headword.stages import demos, labels, link, load, sources
from headword.store.files import is_inside


class LastBuild(link.Recorded):
    """Of the demos asked for, `absent` tells of those without values, and `stale` of old ones.

    The newest of the `sites` counts. With drafts, `serve` has one of its own.
    """

    sites: tuple[str, ...] = (paths.SITE, paths.PREVIEW)

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.absent: list[str] = []
        self.stale: list[str] = []

    @property
    def remarks(self) -> list[str]:
        return self.absent + self.stale

    def _result(self, demo: str) -> DemoResult | Declared:
        declared, source = demos.declared(self.view, demo), self.source(demo)
        stem = _published(self.view.root, self.sites, demo)
        try:
            data = json.loads(read_published(self.view.root, f"{stem}.json"))
            result = _as_result(data)
        except (OSError, ValueError, LookupError, RecursionError):
            self.absent.append(f"No build has published the values of {source} yet.")
            return declared
        if changed := next(_changed(self.view, demo, stem), ""):
            self.stale.append(f"{changed} has changed since the last build.")
        if not labels.is_worded(self.view):
            return result
        wording = labels.wording_for(self.view, load.script(self.view, demo))
        words = labels.for_results(result, wording)
        values = {n: replace(given, translated=words[n]) for n, given in result.values.items()}
        return replace(result, values=values)


def _published(root: str, sites: tuple[str, ...], demo: str) -> str:
    """The path of its files without their suffix."""

    def written(stem: str) -> float:
        file = os.path.join(root, f"{stem}.json")
        return os.path.getmtime(file) if os.path.isfile(file) else 0

    stems = (f"{site}/{paths.demo_file(demo, '')[:-1]}" for site in sites)
    return max(stems, key=written)


def _plain_file(root: str, path: str) -> str:
    file = os.path.join(root, path)
    if not os.path.isfile(file) or not is_inside(os.path.join(root, paths.BUILD), file):
        raise FileNotFoundError(file)
    return file


def read_published(root: str, path: str) -> str:
    with open(_plain_file(root, path), encoding="utf-8") as file:
        return file.read(limits.TEXT_MEGABYTES << 20)


def _as_result(data: object) -> DemoResult:
    if not isinstance(data, dict):
        raise ValueError("expected values by their names")
    values = {
        name: DemoValue(value, "", 0, is_table=_is_table(value)) for name, value in data.items()
    }
    sweeps = {name: _as_sweep(v) for name, v in data.items() if is_swept(v)}
    return DemoResult(values, (), {}, {}, {}, sweeps)


def _is_table(data: cells.Data) -> bool:
    rows = cells.children(data).values()
    return not is_swept(data) and any(isinstance(row, Mapping) for row in rows)


def _as_sweep(data: cells.Data) -> Sweep:
    """The start is the frame whose parameters stand at the top. Sliders go by their names."""
    sweep, top = Sweep((*_parameters(data),), ""), results_at(data)
    for setting in sweep.settings():
        if all(results_at(data, setting)[p.name] == top[p.name] for p in sweep.parameters):
            pairs = zip(sweep.parameters, setting, strict=True)
            return Sweep(tuple(replace(p, start=p.keys.index(key)) for p, key in pairs), "")
    raise ValueError("a sweep lacks its start")


def _parameters(data: cells.Data) -> Iterator[Parameter]:
    while frames := {k: v for k, v in cells.children(data).items() if isinstance(v, Mapping)}:
        name = next(iter(frames)).partition("=")[0]
        yield Parameter(name, name, tuple(frames), 0)
        data = next(iter(frames.values()))


def _changed(view: View, demo: str, stem: str) -> Iterator[str]:
    """The demo's zip file has the helpers and the data that it read, unless they are private."""
    script, folder = load.script(view, demo), f"{paths.DEMOS}/"
    try:
        was = read_published(view.root, f"{stem}.py")
        if (
            was != script.text
            and len({read_script(demo, t).program for t in (was, script.text)}) > 1
        ):
            yield script.path
        with zipfile.ZipFile(_plain_file(view.root, f"{stem}.zip")) as archive:
            checksums = {member.filename: member.CRC for member in archive.infolist()}
        if paths.demo_source(demo) not in checksums:
            ours = ("README.txt", "headword/")
            checksums = {folder + n: crc for n, crc in checksums.items() if not n.startswith(ours)}
        for path, checksum in checksums.items():
            is_input = path.startswith(folder) and path != paths.demo_source(demo)
            if is_input and is_inside(view.root, path):
                yield from [path] if checksum != zlib.crc32(sources.read(view, path)) else ()
    except (OSError, ValueError, zipfile.BadZipFile, Problem):
        yield script.path
