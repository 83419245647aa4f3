"""Typesets a document with TeX, and turns TeX's errors into located ones."""

import re
import shutil
import time
from collections.abc import Callable, Mapping

from headword.model.diagnostics import Problem, Span, problem
from headword.model.manuscript import Manuscript, Printed
from headword.runners.launcher import Launcher, overrun
from headword.runners.pdflatex import JOB, Document, Pdflatex, Run
from headword.runners.supervisor import Supervisor
from headword.runners.tex_formats import typeset_with_formats
from headword.runners.tex_misfits import PROBE, misfits_in
from headword.runners.tex_reads import observations
from headword.runners.workshop import origin, time_limit

# An indented line is likely to stand in a condition or a definition, where no head can end.
_LOADING = re.compile(
    r"^\\(?:documentclass|usepackage|RequirePackage|usetikzlibrary)"
    r"\s*(?:\[[^\]]*\]\s*)?\{[^}]*\}.*\n",
    re.M,
)
_ERROR = re.compile(r"^(?:(?P<file>[^\n:]*(?::[^\n:]*)?):(?P<line>\d+): |! ?)(?P<text>.+)", re.M)
_MISSING = re.compile(r"File `(.+\.(?:sty|cls|def|fd))' not found|Font \S+=(\S+) .*not loadable")

Locate = Callable[[str, int], Span | None]


def typeset(
    manuscript: Manuscript,
    files: Mapping[str, bytes],
    fallback: Span,
    *,
    passes: int = 1,
    formats: str | None,
    supervisor: Supervisor,
) -> Printed:
    """`formats` is a folder for this module alone, in which it keeps what makes it faster."""

    def locate(file: str, line: int) -> Span | None:
        return origin(manuscript, line, fallback) if file.endswith(f"{JOB}.tex") else None

    text = manuscript.text
    preamble = text.partition("\n\\begin{document}")[0] + "\n"
    cut = max((line.end() for line in _LOADING.finditer(preamble)), default=0)
    run = run_tex(
        Document(text[:cut], PROBE + text[cut:], {}, files, time_limit(manuscript), passes),
        locate,
        fallback,
        formats=formats,
        supervisor=supervisor,
        launcher=Launcher(fallback, supervisor),
        way_round=", or build with --engine typst",
    )
    if not run.product:
        raise problem(fallback, "TeX made no pages", "check the templates in templates/latex")
    return Printed(run.product, misfits_in(run.log))


def run_tex(
    document: Document,
    locate: Locate,
    fallback: Span,
    *,
    formats: str | None,
    supervisor: Supervisor,
    launcher: Launcher,
    root: str = "",
    way_round: str = "",
) -> Run:
    """`locate` gives the author's line for a line of a file that TeX names, if there is one."""
    if not (program := shutil.which("pdflatex")):
        raise problem(fallback, "pdflatex is not installed", f"install TeX{way_round}")
    started = time.time()
    run = typeset_with_formats(Pdflatex(program, launcher), document, formats)
    supervisor.saw(observations(run.reads, root, document.places, started))
    if run.overran:
        raise overrun("TeX", document.seconds, fallback)
    if run.failed:
        raise failure(run.log, locate, fallback, way_round)
    return run


def failure(log: str, locate: Locate, fallback: Span, way_round: str) -> Problem:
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
