"""Rebuilds on every save, and tells the browser."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from headword.model import paths
from headword.model.diagnostics import Diagnostic, Span
from headword.pipeline.builder import Builder
from headword.pipeline.preview_server import PreviewServer
from headword.pipeline.request import Progress, Report, Request, UsageError
from headword.store.environment import builtin_templates
from headword.store.watch import Watcher

_POLL_SECONDS = 0.015
# Saving the cache would hold up the pages that the browser is about to ask for.
_RELOAD_SECONDS = 0.2


def preview(
    request: Request,
    port: int,
    progress: Progress,
    describe: Callable[[list[Diagnostic]], str],
    announce: Callable[[Report, float], None],
) -> None:
    """Runs until it is interrupted."""
    script = Path(builtin_templates(), "preview.js").read_bytes()
    try:
        server = PreviewServer(port, os.path.join(request.root, paths.SITE), script)
    except OSError as error:
        raise UsageError(f"cannot use port {port}: {error.strerror}; try --port") from None

    def show(started: float, report: Report) -> None:
        errors = [found for found in report.diagnostics if found.severity == "error"]
        server.tell(describe(errors), reload=bool(report.changed))
        announce(report, time.monotonic() - started)
        time.sleep(_RELOAD_SECONDS)

    watcher = Watcher(request.root)
    with (
        server.running(),
        closing(Builder(request, progress)) as builder,
        suppress(KeyboardInterrupt),
    ):
        builder.warm_up()
        first = True
        while True:
            done = partial(show, time.monotonic())
            try:
                builder.build(done)
            except OSError as error:
                done(Report([Diagnostic(Span(paths.BUILD), f"cannot build: {error}")], [], {}))
            if first:
                progress.note(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)")
                first = False
            while not watcher.has_changed(builder.observed):
                time.sleep(_POLL_SECONDS)
