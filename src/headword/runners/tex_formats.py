"""Keeps the heads that documents share as TeX formats, so that their packages are loaded once.

A format only saves time. Whenever there is a doubt about one, the whole document is run instead.
Each head has a folder, with a tally of its plain runs, a manifest and, if it can be had, a format.
"""

import contextlib
import gzip
import json
import os
import shutil
import threading
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from headword.runners.pdflatex import Document, Pdflatex, Run
from headword.runners.tex_reads import UNSETTLED, Reads, candidates, observations, personal_trees
from headword.store.atomic import read_sealed, remove, signature, write_atomically, write_sealed
from headword.store.observations import digest, observe

# Making a format takes as long as two plain runs, so a head has to prove that it recurs.
RUNS_BEFORE_DUMP = 2
MOST_FORMATS = 6
MOST_TALLIES = 24

_TALLY, _MANIFEST, _FORMAT = "tally", "manifest", "head.fmt"
_lock = threading.Lock()
_being_dumped: set[str] = set()


class _Manifest(NamedTuple):
    reads: Reads
    surroundings: str
    # The digest of the format; empty if this head cannot have one.
    seal: str


def typeset_with_formats(tex: Pdflatex, document: Document, formats: str | None) -> Run:
    if formats is None or not document.head:
        return tex.typeset(document)
    folder = os.path.join(os.path.abspath(formats), _key(tex.program, document))
    manifest = _valid_manifest(folder, document.places)
    if manifest and manifest.seal:
        run = tex.typeset(document, os.path.join(folder, _FORMAT))
        if run.product or run.overran:
            return run._replace(reads=run.reads.union(manifest.reads))
    # Mistakes too are reported from a plain run, so that their messages are always the same.
    run = tex.typeset(document)
    # Proving a format takes one more run of the document, which for a book outweighs the gain.
    if run.product and not manifest and document.passes == 1:
        with contextlib.suppress(OSError):
            _count(tex, document, folder, run.product)
    return run


def _key(program: str, document: Document) -> str:
    files = {name: digest(data) for name, data in document.head_files.items()}
    # The way that a format is dumped is part of it.
    code = signature(Pdflatex.dump.__code__.co_filename)
    trees = [os.environ.get(name) for name in ("HOME", "TEXMFHOME", "TEXMFVAR", "TEXMFCONFIG")]
    return digest(repr((document.head, files, program, signature(program), trees, code)))


def _surroundings(reads: Reads, places: Sequence[str]) -> str:
    """Changes if the head would now read anything else."""
    files = [(name, os.path.join(*places[:1], name)) for name in sorted(reads.opened)]
    files += [(name, path) for name in sorted(reads.sought) for path in candidates(name, places)]
    own = [(name, observe("", f"file {path}")) for name, path in files if os.path.isfile(path)]
    installed = [signature(path) for path in sorted(reads.installed)]
    personal = [
        (folder, sorted(names))
        for tree in personal_trees()
        for folder, _, names in os.walk(os.path.join(tree, "tex"))
    ]
    return digest(repr((own, installed, sorted(personal))))


def _valid_manifest(folder: str, places: Sequence[str]) -> _Manifest | None:
    if not (stored := read_sealed(os.path.join(folder, _MANIFEST))):
        return None
    reads, surroundings, seal = json.loads(stored)
    manifest = _Manifest(Reads(*map(frozenset, reads)), surroundings, seal)
    dumped = os.path.join(folder, _FORMAT)
    if seal and seal != _seal(dumped, signature(dumped)):
        return None
    if surroundings != _surroundings(manifest.reads, places):
        return None
    with contextlib.suppress(OSError):
        os.utime(folder)
    return manifest


@lru_cache(maxsize=MOST_FORMATS)
def _seal(path: str, stamp: str) -> str:
    return observe("", f"file {path}")


def _count(tex: Pdflatex, document: Document, folder: str, pdf: bytes) -> None:
    """Notes a plain run that made `pdf`. One thread dumps; the others go on without waiting."""
    with _lock:
        if folder in _being_dumped or _valid_manifest(folder, document.places):
            return
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, _TALLY), "ab") as tally:
            tally.write(b".")
            runs = tally.tell()
        os.utime(folder)
        _prune(os.path.dirname(folder))
        if runs < RUNS_BEFORE_DUMP:
            return
        _being_dumped.add(folder)
    try:
        remove(os.path.join(folder, _TALLY))
        _dump(tex, document, folder, pdf)
        _prune(os.path.dirname(folder))
    finally:
        _being_dumped.remove(folder)


def _dump(tex: Pdflatex, document: Document, folder: str, pdf: bytes) -> None:
    remove(os.path.join(folder, _MANIFEST))
    started, dumped, seal = time.time(), os.path.join(folder, _FORMAT), ""
    run = tex.dump(document)
    surroundings = _surroundings(run.reads, document.places)
    if UNSETTLED in observations(run.reads, "", document.places, started).values():
        return
    # Without the list of its searches, nothing would tell when a format is outdated.
    if run.product and run.reads.sought:
        # TeX would spend a third of every run on unpacking it.
        packed = run.product.startswith(b"\x1f\x8b")
        write_atomically(dumped, gzip.decompress(run.product) if packed else run.product)
        # What a head does to the PDF as a whole, such as \pdfinfo, is lost without a trace.
        if tex.typeset(document, dumped).product == pdf:
            seal = _seal(dumped, signature(dumped))
    if not seal:
        remove(dumped)
    manifest = json.dumps(_Manifest(run.reads, surroundings, seal), default=sorted)
    write_sealed(os.path.join(folder, _MANIFEST), manifest.encode())


def _prune(formats: str) -> None:
    """Keeps the heads that were used last."""
    folders = sorted(os.scandir(formats), key=lambda entry: -entry.stat().st_mtime_ns)
    large = [entry for entry in folders if os.path.exists(os.path.join(entry, _FORMAT))]
    small = [entry for entry in folders if entry not in large]
    for entry in large[MOST_FORMATS:] + small[MOST_TALLIES:]:
        shutil.rmtree(entry, ignore_errors=True)
