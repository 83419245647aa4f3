"""One dictionary, with the files that the editor has open."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from headword.editing.desk import Desk
from headword.editing.documents import Document, documents
from headword.engine.view import View
from headword.lsp.text import Text
from headword.model import limits, paths
from headword.model.diagnostics import Diagnostic, Problem, distinct, has_errors
from headword.model.module_names import hidden_modules
from headword.preview.watcher import Watcher
from headword.readers.config import read_config
from headword.readers.source import decode_prose
from headword.stages import link, load, sources
from headword.stages.label_tally import label_warnings
from headword.stages.whole import all_languages, compute, load_sources


class Session:
    """`heard` is called in another thread, with the paths that changed on the disk."""

    def __init__(self, root: str, encoding: str, heard: Callable[[set[str]], None]) -> None:
        self.root, self.desk, self._encoding = root, Desk(root), encoding
        self.buffers: dict[str, str] = {}
        # All entries depend on the settings, so while these are faulty the last sound ones hold.
        self.unsound_settings: list[Diagnostic] = []
        self._watcher, self._watched = Watcher(root, heard), 0
        self._were_on_disk: set[str] = set()
        self._faults: dict[Document | None, list[Diagnostic]] = {}

    def type(self, path: str, text: str | None) -> None:
        """None closes the file."""
        self.buffers.pop(path, None)
        if text is None:
            self._were_on_disk.discard(path)
        else:
            self.buffers = {path: text, **self.buffers}
        self._put()

    def look_at_disk(self) -> bool:
        """Whether anything has changed there."""
        graph, before = self.desk.graph, self.desk.graph.files.unsaved
        self._put()
        self._watched = len(graph.answers)
        changed = graph.refresh(self._watcher.sweep(graph.answers))
        return bool(changed) or before != graph.files.unsaved

    def _put(self) -> None:
        """A file that was removed or renamed on the disk no longer counts, though it stays open."""
        there = {path for path in self.buffers if os.path.lexists(os.path.join(self.root, path))}
        self._were_on_disk |= there
        texts: dict[str, bytes | None] = {
            path: text.encode(errors="surrogatepass")
            for path, text in self.buffers.items()
            if path in there or path not in self._were_on_disk
        }
        held, settings = self.desk.graph.files.unsaved, texts.get(paths.CONFIG)
        if settings != held.get(paths.CONFIG) and settings is not None:
            self.unsound_settings = _mistakes_in_settings(settings)
        else:
            self.unsound_settings = []
        if self.unsound_settings:
            del texts[paths.CONFIG]
            texts |= {path: held[path] for path in held.keys() & {paths.CONFIG}}
        self.desk.put(texts)

    def text(self, path: str) -> Text:
        """Empty if the file cannot be read."""
        if path in self.buffers:
            return Text(self.buffers[path], True, self._encoding)
        data = b""
        with suppress(Problem):
            data = sources.read(View(self.desk.graph), path, limits.TEXT_MEGABYTES)
        return Text(data.decode(errors="replace"), False, self._encoding)

    def check(self) -> Iterator[bool]:
        """Does what `check --no-run --no-pdf` does, a little at a time and the open files first.

        It yields True where there is something new to show.
        """
        try:
            known = {document.path: document for document in self.desk.run(documents)}
        except Problem as error:
            self._faults, known = {None: list(error.diagnostics)}, {}
        else:
            kept = {None, *known.values()}
            self._faults = {unit: found for unit, found in self._faults.items() if unit in kept}
            for document in [known.pop(path) for path in self.buffers if path in known]:
                self._faults[document] = self.desk.run(document.faults)
                yield True
            self._faults[None] = self.desk.run(_common_faults)
        yield True
        if self._watched != len(self.desk.graph.answers) and self.look_at_disk():
            yield from self.check()
            return
        for document in known.values():
            self._faults[document] = self.desk.run(document.faults)
            yield False
        yield True
        if self._watched != len(self.desk.graph.answers) and self.look_at_disk():
            yield from self.check()
        self.desk.tidy()

    def diagnostics(self) -> dict[str, list[Diagnostic]]:
        found = [fault for faults in self._faults.values() for fault in faults]
        if self.unsound_settings:
            found = [fault for fault in found if fault.span.path != paths.CONFIG]
        by_path: dict[str, list[Diagnostic]] = {}
        for fault in distinct(found + self.unsound_settings):
            by_path.setdefault(fault.span.path or paths.CONFIG, []).append(fault)
        return by_path

    def close(self) -> None:
        self._watcher.close()
        self.desk.close()


def _mistakes_in_settings(data: bytes) -> list[Diagnostic]:
    try:
        found = read_config(decode_prose(data, paths.CONFIG)).diagnostics
    except Problem as error:
        return list(error.diagnostics)
    return found if has_errors(found) else []


def _common_faults(view: View) -> list[Diagnostic]:
    """Those that belong to no entry."""
    found = hidden_modules(view.names(paths.DEMOS))
    try:
        for language in all_languages(view):
            found += load_sources(language) + link.reading_paths(language).diagnostics
            if load.demo_files(language).value:
                found += compute(language, None, lambda: None)
        return found + label_warnings(view)
    except Problem as error:
        return [*found, *error.diagnostics]
