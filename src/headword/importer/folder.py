"""The files of the glossary. Nothing outside of the main file's folder is read."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from headword.model.diagnostics import Span, problem
from headword.readers.source import CONTROL_CHARACTER
from headword.store.files import Files, is_inside
from headword.store.observations import kind_of


class Folder:
    """`written` holds the files that the project's `filecontents` environments would write."""

    def __init__(self, root: Path) -> None:
        self.files = Files(str(root))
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
                if "\0" in path or not is_inside(self.files.root, path):
                    outside = outside or path != "."
                elif kind_of(self.files.ask(f"path {path}")) == "file":
                    return Path(self.files.root, path).relative_to(self.files.root).as_posix()
        if outside:
            hint = "copy it into that folder and name it there"
            raise problem(span, f"'{name}' is outside of the main file's folder", hint)
        raise problem(
            span, f"the file '{name}' is missing", "paths start at the main file's folder"
        )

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
