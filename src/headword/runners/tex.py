"""Runs pdflatex."""

import os
import re
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from headword.model.diagnostics import Problem, Span, problem
from headword.model.manuscript import Manuscript
from headword.runners.workshop import origin, run, time_limit, workshop

JOB = "headword-job"

# Set from outside the document, so that no template can lose them.
_SETTINGS = (
    r"\pdfinfoomitdate=1 \pdftrailerid{}\pdfsuppressptexinfo=-1 \pdfminorversion=7 "
    r"\pdfsuppresswarningpagegroup=1 \tracinglostchars=3 \def\DoNotLoadEpstopdf{}"
)
# These tell TeX where it is installed. TEXINPUTS, the locale and the like stay out.
_INHERITED = (
    *("PATH", "HOME", "TEXMFHOME", "TEXMFVAR", "TEXMFCONFIG"),
    *("SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PROGRAMDATA", "TEMP"),
)
_PINNED = {
    "SOURCE_DATE_EPOCH": "0",
    "FORCE_SOURCE_DATE": "1",
    "TZ": "UTC",
    "LC_ALL": "C",
    "MKTEXTFM": "0",
    "MKTEXPK": "0",
    "openout_any": "p",
    "max_print_line": "10000",
    "buf_size": "5000000",
}
_ERROR = re.compile(r"^(?:(?P<file>[^\n:]*(?::[^\n:]*)?):(?P<line>\d+): |! ?)(?P<text>.+)", re.M)
_MISSING = re.compile(r"File `(.+\.(?:sty|cls|def|fd))' not found|Font \S+=(\S+) .*not loadable")

Locate = Callable[[str, int], Span | None]


def pdflatex(
    folder: Path,
    locate: Locate,
    fallback: Span,
    *,
    seconds: int,
    way_round: str = "",
    options: tuple[str, ...] = (),
    cwd: Path | None = None,
    search: tuple[str, ...] = (),
) -> str:
    """One pass over JOB.tex in `folder`; returns the log.

    `locate` gives the author's line for a line of a file that TeX names, if there is one.
    """
    if not (program := shutil.which("pdflatex")):
        raise problem(fallback, "pdflatex is not installed", f"install TeX{way_round}")
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | _PINNED
    environment["TEXINPUTS"] = os.pathsep.join((".", *search, ""))
    command = [
        *(program, "-no-shell-escape", "-interaction=batchmode", "-halt-on-error"),
        *("-file-line-error", f"-jobname={JOB}", f"-output-directory={folder}", *options),
        rf"{_SETTINGS}\input{{{JOB}.tex}}",
    ]
    result = run("TeX", command, cwd or folder, environment, seconds, fallback)
    record = folder / f"{JOB}.log"
    log = (record.read_bytes() if record.exists() else result.stderr).decode(errors="replace")
    log = log.replace(f"{folder.as_posix()}/", "")
    if result.returncode:
        raise _failure(log, locate, fallback, way_round)
    return log


def _failure(log: str, locate: Locate, fallback: Span, way_round: str) -> Problem:
    errors = list(_ERROR.finditer(log))
    if not errors:
        return problem(fallback, "TeX stopped without a message", log.strip()[-200:])
    places = (locate(error["file"], int(error["line"])) for error in errors if error["file"])
    span = next(filter(None, places), fallback)
    text = errors[0]["text"].removeprefix("LaTeX Error: ").strip().rstrip(".")
    if missing := _MISSING.search(text):
        name = missing[1] or missing[2]
        return problem(span, f"TeX lacks '{name}'", f"install the package that has it{way_round}")
    if letter := re.search(r"(?:Unicode character|There is no) (\S+)", text):
        hint = f"write it as a TeX command{way_round}"
        return problem(span, f"TeX has no glyph for '{letter[1]}'", hint)
    # TeX shows what it had read when it stopped, so the culprit is at the end of that line.
    seen = re.search(r"^(?:l\.\d+|<[a-z ]+>|\\\S+ .*->) ?(.*)", log[errors[0].end() :], re.M)
    near = seen[1].strip().replace("\ufffd", "")[-60:] if seen else ""
    return problem(span, f"TeX reports: {text}", f"it had read as far as: {near}" if near else "")


def typeset(
    manuscript: Manuscript, files: Mapping[str, bytes], fallback: Span, *, passes: int = 1
) -> bytes:
    def locate(file: str, line: int) -> Span | None:
        return origin(manuscript, line, fallback) if file.endswith(f"{JOB}.tex") else None

    with workshop({**files, f"{JOB}.tex": manuscript.text.encode()}) as folder:
        for left in reversed(range(passes)):
            pdflatex(
                folder,
                locate,
                fallback,
                seconds=time_limit(manuscript),
                way_round=", or build with --engine typst",
                options=("-draftmode",) if left else (),
            )
        if not (pdf := folder / f"{JOB}.pdf").exists():
            raise problem(fallback, "TeX made no pages", "check the templates in templates/latex")
        return pdf.read_bytes()
