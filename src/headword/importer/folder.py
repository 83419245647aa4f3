"""The files of the glossary. Nothing is read outside of the folder that the user has named."""

import os
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from headword.model.diagnostics import Span, problem
from headword.readers.source import CONTROL_CHARACTER
from headword.store.files import Files, is_inside
from headword.store.observations import kind_of


class Folder:
    """`written` holds the files that the project's `filecontents` environments would write.

    Paths start at `root`, and may lead to anything `within` a folder around it.
    """

    def __init__(self, root: Path, within: Path | None = None) -> None:
        self.files, self._within = Files(str(root)), within
        self.written: dict[str, bytes] = {}

    def find(
        self, name: str, span: Span, suffixes: Sequence[str] = ("",), folders: Sequence[str] = ("",)
    ) -> str:
        """The path of the first of the candidates that exists."""
        name = name.strip('"')
        outside = False
        for suffix in suffixes:
            for folder in folders:
                path = posixpath.normpath(posixpath.join(folder, name + suffix))
                if path in self.written:
                    return path
                if "\0" in path or not self._may_read(path):
                    outside = outside or path != "."
                elif kind_of(self.files.ask(f"path {path}")) == "file":
                    found = os.path.relpath(Path(self.files.root, path), self.files.root)
                    return Path(found).as_posix()
        if outside:
            hint = "name a folder that holds both with --within, or copy the file"
            folder = "the folder of --within" if self._within else "the main file's folder"
            raise problem(span, f"'{name}' is outside of {folder}", hint)
        raise problem(
            span, f"the file '{name}' is missing", "paths start at the main file's folder"
        )

    def _may_read(self, path: str) -> bool:
        return is_inside(str(self._within or self.files.root), os.path.join(self.files.root, path))

    def read(self, path: str, span: Span) -> bytes:
        try:
            return self.written[path] if path in self.written else self.files.read(path)
        except OSError as error:
            raise problem(span, f"cannot read '{path}'", error.strerror or "") from None

    def text(self, path: str, span: Span, advice: str = "save it as UTF-8") -> str:
        try:
            text = self.read(path, span).decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise problem(Span(path, line), f"'{path}' is not UTF-8", advice) from None
        if "\0" in text:
            raise problem(Span(path), f"'{path}' is not UTF-8", advice)
        # TeX takes a form feed for a space, and Markdown has no use for any control character.
        return CONTROL_CHARACTER.sub(" ", re.sub(r"\r\n?", "\n", text))
