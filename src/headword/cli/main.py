"""The entry point. Exit status: 0 done, 1 the dictionary has errors, 2 wrong usage.

It imports next to nothing, so that Ctrl-C is handled from the start.
"""

import atexit
import gc
import io
import os
import sys

_INTERRUPTED = 130


def run() -> None:
    """The program. It does not free its objects at exit, which would take a tenth of a rebuild."""
    sys.unraisablehook = _unraisable
    status = None

    @atexit.register  # first, so that it runs after the libraries' handlers
    def leave() -> None:
        try:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
        except (OSError, ValueError):  # a broken or closed stream is Python's to report
            return
        if status is not None:
            os._exit(status)

    sys.exit(status := main())


def _unraisable(failure: "sys.UnraisableHookArgs") -> None:
    """Python prints and forgets a Ctrl-C that comes within a finalizer, as imports have many."""
    if failure.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(failure)
    elif "headword.driver.driver" not in sys.modules:  # nothing is under way yet
        os._exit(_INTERRUPTED)


def _is_interrupt(error: BaseException | None) -> bool:
    """Within an import it may come wrapped in another exception."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def main(argv: list[str] | None = None) -> int:
    try:
        return _main(argv)
    except BaseException as error:
        if not _is_interrupt(error):
            raise
        print("\nheadword: interrupted", file=sys.stderr)
        return _INTERRUPTED


def _main(argv: list[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    # A build makes many small objects and almost no cycles, so it collects rarely.
    gc.set_threshold(200_000, 20, 20)
    from headword.cli.dispatch import dispatch
    from headword.model.diagnostics import UsageError

    try:
        status = dispatch(argv)
        if sys.stdout and not sys.stdout.closed:
            sys.stdout.flush()  # so that a reader who has left is met here
        return status
    except UsageError as error:
        print(f"headword: error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        where = f": {error.filename2 or error.filename}" if error.filename else ""
        print(f"headword: error: {error.strerror or error}{where}", file=sys.stderr)
        return 1
