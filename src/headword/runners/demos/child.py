"""The process in which a demo runs, as nearly as possible as `python demo.py` would run it."""

import __future__

import ast
import atexit
import gc
import io
import os
import pickle
import random
import sys
import tempfile
import threading
import types
import warnings
from bisect import bisect_right
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import numpy as np
from msgspec.structs import replace

from headword import demo
from headword.model import paths
from headword.model.demos import DemoResult, DemoRun
from headword.model.diagnostics import Problem
from headword.runners.demos import jupyter, libraries, processes
from headword.runners.demos.audit import Auditor
from headword.runners.demos.figures import saving
from headword.runners.demos.job import Job, Workspace
from headword.runners.demos.recorder import ReadsInput, Recorder
from headword.runners.demos.shown import Screen
from headword.runners.demos.tracing import Tracer


class _NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    @staticmethod
    def refuse(*arguments: object, **options: object) -> NoReturn:
        raise ReadsInput

    readinto = refuse

    def fileno(self) -> int:
        return 0


def main(path: str) -> None:
    workspace, pid = Workspace(path), os.getpid()
    job: Job = pickle.loads(Path(workspace.job).read_bytes())
    stack = os.open(workspace.stack, os.O_WRONLY | os.O_CREAT)
    _settle(job, workspace)
    outcome: DemoRun | Problem
    try:
        outcome = _run(job, workspace, stack)
    except Problem as failure:
        outcome = failure
    _flush()
    if os.getpid() == pid:  # a fork of the demo's may come this way too
        Path(workspace.outcome + ".part").write_bytes(pickle.dumps(outcome))
        os.replace(workspace.outcome + ".part", workspace.outcome)
    os._exit(0)


def _settle(job: Job, workspace: Workspace) -> None:
    processes.confine()

    # What a demo saves under a relative name stays out of the author's folders and other demos'.
    os.mkdir(workspace.cwd)
    os.mkdir(workspace.temp)
    os.chdir(workspace.cwd)
    os.environ["TMPDIR"] = tempfile.tempdir = workspace.temp
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"

    sys.argv = [job.file]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoInput()), "utf-8")
    # Flushed by line, so that it stays in order with what C code and other programs print.
    sys.stdout = sys.__stdout__ = io.TextIOWrapper(  # type: ignore[misc]
        io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8", "replace", "\n", True
    )
    # Python would quote the line, and so the demo would have read its own comments.
    warnings.formatwarning = lambda message, kind, *_, **__: f"{kind.__name__}: {message}\n"
    sys.breakpointhook = _NoInput.refuse
    random.seed()
    np.random.seed()
    gc.set_threshold(20_000)  # a figure makes many objects and little garbage
    gc.enable()


def _run(job: Job, workspace: Workspace, stack: int) -> DemoRun:
    saving.use_style(job.style, workspace.style)
    tracer = Tracer(job, workspace)
    demo.receiver = recorder = Recorder(job, workspace, tracer)
    tree = ast.parse(job.script.text, job.file)
    threading.excepthook = recorder.thread_failed
    tracer.lend(job.folder, paths.DEMOS, is_named=paths.DEMOS in job.script.program)
    if job.script.is_notebook:
        jupyter.link_neighbours(job, tree, tracer)
        jupyter.lend_source(job, tracer)
    auditor = Auditor(tracer)
    screen = Screen(job, recorder, auditor.helper_sources)
    screen.install()
    auditor.start()
    libraries.refuse_hidden_helpers(job, tree)
    # Last, so that a demo called "statistics" or "random" cannot stand in for a library.
    sys.path.append(job.folder)
    processes.keep_stack(stack, job.timeout)
    try:
        _execute(job, tree, recorder, screen, workspace.separator)
    except BaseException as error:
        recorder.mistakes.append(recorder.explain(error))
    if any(b"lineno" in code for code in (job.script.program.encode(), *auditor.helper_sources)):
        tracer.read(job.file)  # a comment moves the line numbers that it asks for
    if recorder.mistakes:
        raise Problem(*dict.fromkeys(recorder.mistakes))
    shown = screen.finish()
    with tracer.muted():
        versions = libraries.versions_used([tree, *map(ast.parse, auditor.helper_sources)])
    result = DemoResult(recorder.values, tuple(recorder.checks), recorder.figures, {}, versions)
    result = replace(result, sweeps=recorder.sweeps, shown=shown)
    languages = recorder.languages
    # The guard adds output and the journal.
    return DemoRun(
        result, recorder.files, (), False, languages.words, languages.texts(), languages.redrawn()
    )


def _execute(
    job: Job, tree: ast.Module, recorder: Recorder, screen: Screen, separator: bytes
) -> None:
    script, stdout = job.script, os.dup(1)
    module = sys.modules["__main__"] = types.ModuleType("__main__", ast.get_docstring(tree, False))
    module.__file__ = job.file
    if script.is_notebook:
        vars(module).update(jupyter.names_for_cells(screen, script.program))

    starts = [block.span.line for block in script.blocks]
    bodies: list[list[ast.stmt]] = [[] for _ in starts]
    for statement in tree.body[module.__doc__ is not None and not script.is_notebook :]:
        bodies[max(bisect_right(starts, statement.lineno) - 1, 0)].append(statement)
    flags = 0
    for block, body in zip(script.blocks, bodies, strict=True):
        _flush()
        os.write(stdout, separator)
        recorder.block = block.name
        if script.is_notebook:
            jupyter.display_last(body, script.text)
        # A string that opens a block would replace the script's docstring.
        while body and isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Constant):
            del body[0]
        code = compile(ast.Module(body, []), job.file, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        exec(code, vars(module))
        if script.is_notebook:
            screen.end_cell()
    # What the interpreter does on its way out, short of the slow teardown of every module.
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with suppress(Exception):  # the demo may have closed or replaced it
            stream.flush()  # type: ignore[union-attr]
    processes.flush_c_streams()
