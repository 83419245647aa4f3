"""The entry point. Exit status: 0 done, 1 the dictionary has errors, 2 wrong usage."""

import gc
import io
import os
import re
import sys
from typing import NoReturn

from headword.cli import commands
from headword.cli.arguments import parser
from headword.pipeline.request import UsageError

_INTERRUPTED = 130


def run() -> NoReturn:
    """The program. It skips the collection at exit, which would take a tenth of a rebuild."""
    status = main()
    gc.freeze()
    sys.exit(status)


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    # A build makes many small objects and almost no cycles, so it collects rarely.
    gc.set_threshold(200_000, 20, 20)
    grammar = parser()
    arguments = grammar.parse_args(argv)
    if arguments.version:
        from importlib.metadata import version

        print(f"headword {version('headword')}")
        return 0
    if not arguments.command:
        grammar.error("name a command")
    try:
        if not re.fullmatch("([0-9]{1,11})?", epoch := os.environ.get("SOURCE_DATE_EPOCH", "")):
            raise UsageError(f"SOURCE_DATE_EPOCH must be a whole number of seconds, not '{epoch}'")
        return commands.dispatch(arguments)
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
    except KeyboardInterrupt:
        print("\nheadword: interrupted", file=sys.stderr)
        return _INTERRUPTED
