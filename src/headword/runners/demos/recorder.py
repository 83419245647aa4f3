"""Keeps what a demo hands over, and finds the author's line for what goes wrong."""

import os
import sys
import threading
import traceback
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import FrameType
from weakref import WeakSet

from matplotlib.figure import Figure
from msgspec.structs import replace

from headword import demo, demo_sweeps
from headword.demo_data import Rows
from headword.model.cells import Data, Scalar
from headword.model.demos import Check, DemoValue
from headword.model.diagnostics import Diagnostic, Span, did_you_mean
from headword.model.picture import Picture
from headword.model.sweeps import Sweep
from headword.runners.demos import sweeps
from headword.runners.demos.job import Job, Workspace, publishable
from headword.runners.demos.redrawing import Languages
from headword.runners.demos.tracing import Tracer

_MESSAGE_LENGTH = 600


class ReadsInput(EOFError):
    """The demo asked for standard input."""


class Recorder(demo.Receiver):
    def __init__(self, job: Job, workspace: Workspace, tracer: Tracer) -> None:
        self._job, self._workspace, self._tracer = job, workspace, tracer
        self._pid = os.getpid()
        self.block = ""
        self.languages = Languages(job)
        self.values: dict[str, DemoValue] = {}
        self.checks: list[Check] = []
        self.figures: dict[str, Picture] = {}
        self.sweeps: dict[str, Sweep] = {}
        self.handed_over: WeakSet[Figure] = WeakSet()
        self.files: dict[str, bytes] = {}
        self.mistakes: list[Diagnostic] = []

    def is_interactive(self) -> bool:
        return False

    def value(self, name: str, value: Data) -> None:
        lines = [span.line for span in self._callers() if span.path == self._job.script.path]
        index = bisect_right(self._job.script.code_lines, lines[0] if lines else 0) - 1
        self.values[name] = DemoValue(self._cleaned(value), self.block, max(index, 0))

    def table(self, name: str, rows: Rows, corner: str) -> None:
        self.value(name, rows)
        self.values[name] = replace(self.values[name], is_table=True, corner=self._clean(corner))

    def check(self, claim: str, holds: bool) -> None:
        callers = self._callers()
        if holds:
            self.checks.append(Check(self._clean(claim), self.block))
        else:
            hint = "the results no longer bear this out: mend the demo, or the claim and its entry"
            self.mistakes.append(self._at(callers, f"the check is false: {claim}", hint))

    def figure(self, name: str, fig: Figure) -> None:
        self._callers()
        self.handed_over.add(fig)
        script = self._job.script.name
        web, print_ = f"figures/{script}/{name}.svg", f"figures/{script}/{name}.pdf"
        drawn = self.languages.draw(fig, name, web, print_)
        self.files |= {web: drawn.svg, print_: drawn.pdf}
        self.figures[name] = Picture(
            web,
            print_,
            drawn.width,
            drawn.height,
            drawn.line_art,
            script,
            self.block,
            self._job.script.path,
            loses_strays=drawn.loses_strays,
        )

    def sweep(self, sweep: demo_sweeps.Sweep) -> None:
        self._callers()
        made = sweeps.record(
            sweep, self._job.script.name, self.block, self._clean, self.handed_over, self.languages
        )
        self.sweeps[sweep.name] = made.sweep
        self.figures[sweep.name] = replace(made.start, source=self._job.script.path)
        self.files |= made.files
        self.value(sweep.name, made.results)

    def depends_on(self, path: Path) -> None:
        self._tracer.declare(str(path))

    def thread_failed(self, failure: threading.ExceptHookArgs) -> None:
        """Python would only print it, and the results would be published half done."""
        if isinstance(failure.exc_value, Exception):
            self.mistakes.append(self.explain(failure.exc_value))

    def explain(self, error: BaseException) -> Diagnostic:
        found, setting = self._explain(error), vars(error).get("sweep_setting")
        return found._replace(message=f"{found.message} (at {setting})") if setting else found

    def _explain(self, error: BaseException) -> Diagnostic:
        spans = self._spans(reversed(list(traceback.walk_tb(error.__traceback__))))
        name, hint = self._job.script.name, ""
        if isinstance(error, demo.UsageError):
            return self._at(spans, str(error), error.hint)
        if isinstance(error, SystemExit):
            hint = "let the script run to its end; use demo.check to fail it"
            return self._at(spans, f"the demo '{name}' calls sys.exit({error.code!r})", hint)
        if isinstance(error, ReadsInput):
            hint = "no one types during a build: put the input in the script or a data file"
            return self._at(spans, f"the demo '{name}' reads standard input", hint)
        if isinstance(error, SyntaxError) and (path := self._job.source(error.filename or "")):
            span = Span(path, error.lineno or 1, error.offset or 1)
            return self._at([span], f"syntax error: {error.msg}", "")
        if isinstance(error, FileNotFoundError):
            hint = 'a demo finds its data through Path(__file__).parent / "data"'
        elif isinstance(error, ModuleNotFoundError):
            helpers = [path.stem for path in Path(self._job.folder).glob("_*.py")]
            hint = did_you_mean(error.name or "", helpers, "install it beside headword")
        try:
            said = f": {error}".rstrip(": ")
        except Exception:
            said = ""
        return self._at(spans, f"the demo '{name}' raises {type(error).__name__}{said}", hint)

    def _callers(self) -> list[Span]:
        if os.getpid() != self._pid:
            hint = "return it to the demo's own process and hand it over there"
            raise demo.UsageError("a result is handed over in a worker process", hint)
        return self._spans(traceback.walk_stack(sys._getframe()))

    def _spans(self, frames: Iterable[tuple[FrameType, int]]) -> list[Span]:
        places = ((self._job.source(frame.f_code.co_filename), line) for frame, line in frames)
        return [Span(path, line or 1) for path, line in places if path]

    def _at(self, spans: list[Span], message: str, hint: str) -> Diagnostic:
        """`spans` has the innermost first. In a helper, the hint says how the demo got there."""
        script = Span(self._job.script.path)
        if spans and spans[0].path != script.path and spans[-1].path == script.path:
            hint = f"reached from {script.path}:{spans[-1].line}" + (f"; {hint}" if hint else "")
        message = " ".join(self._clean(message).split())
        if len(message) > _MESSAGE_LENGTH:
            message = message[:_MESSAGE_LENGTH] + "…"
        return Diagnostic(spans[0] if spans else script, message, hint)

    def _cleaned(self, data: Data) -> Data:
        if isinstance(data, Scalar | None):
            return self._clean(data) if isinstance(data, str) else data
        if isinstance(data, Mapping):
            return {self._clean(label): self._cleaned(part) for label, part in data.items()}
        return [self._cleaned(part) for part in data]

    def _clean(self, text: str) -> str:
        return publishable(text.encode(errors="replace").decode(), self._job, self._workspace)
