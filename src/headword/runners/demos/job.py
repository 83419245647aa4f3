"""What the processes of a run pass to one another."""

import os
import re
from collections.abc import Mapping
from urllib.parse import quote

from msgspec import Struct

from headword.model import paths
from headword.model.demos import DemoRun, Script
from headword.model.diagnostics import Problem, Span, problem
from headword.model.fonts import Face
from headword.model.labels import Wording

_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")


class Job(Struct, frozen=True):
    """`root` is absolute and free of symbolic links. `wording` is the main language's."""

    root: str
    script: Script
    style: str
    timeout: float
    wording: Wording = Wording()
    translations: Mapping[str, Wording] = {}

    @property
    def fonts(self) -> list[Face]:
        return [face for w in (self.wording, *self.translations.values()) for face in w.fonts]

    @property
    def folder(self) -> str:
        return os.path.join(self.root, paths.DEMOS)

    @property
    def file(self) -> str:
        return os.path.normpath(os.path.join(self.root, self.script.path))

    def failure(self, what: str, hint: str = "", span: Span | None = None) -> Problem:
        return problem(
            span or Span(self.script.path), f"the demo '{self.script.name}' {what}", hint
        )

    def source(self, file: str) -> str | None:
        """The root-relative path of the script or a helper; None for any other file."""
        if file.startswith(self.folder + os.sep):
            return file[len(self.root) :].replace(os.sep, "/").lstrip("/")
        return None


class Outcome(Struct, frozen=True):
    """`observed` has what the demo saw of the file system, however it ended."""

    ending: DemoRun | Problem
    observed: dict[str, str] = {}


class Workspace:
    """A private folder that lasts for one run."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.cwd = os.path.join(path, "cwd")
        self.temp = os.path.join(path, "tmp")
        self.job = os.path.join(path, "job")
        self.style = os.path.join(path, "style")
        self.stack = os.path.join(path, "stack")
        self.journal = os.path.join(path, "journal")
        self.outcome = os.path.join(path, "outcome")
        # Printed before each block. The folder's random name keeps a demo from printing it too.
        self.separator = f"\0{os.path.basename(path)}\0".encode()


def publishable(text: str, job: Job, workspace: Workspace) -> str:
    """Text from a demo, without this machine's folders and a terminal's control codes."""
    for folder in (workspace.cwd, workspace.path, job.root):
        if folder != os.sep:
            text = without_folder(text, folder, os.sep)
    return _TERMINAL_CODES.sub("", text)


def without_folder(text: str, folder: str, separator: str) -> str:
    """Paths become relative, with forward slashes: plain ones, and those in a repr or a URL."""
    slashed = folder.replace(separator, "/")
    spellings = {
        folder: separator,
        repr(folder)[1:-1]: repr(separator)[1:-1],
        slashed: "/",
        quote(os.fsencode(slashed), safe="/:"): "/",
    }
    for spelled, between in spellings.items():
        start, step = re.escape(spelled), re.escape(between)
        parts = re.split(rf"{start}{step}((?:[\w.-]+{step})*)", text)
        parts[1::2] = [folders.replace(between, "/") for folders in parts[1::2]]
        text = re.sub(rf"{start}(?![\w-])", ".", "".join(parts))
    return text
