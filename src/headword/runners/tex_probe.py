"""Tries the installed TeX on a small document, since only a run tells all that a package needs."""

import glob
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from headword.model.diagnostics import WHERE_USED
from headword.runners.launcher import Launcher
from headword.runners.pdflatex import Document, Pdflatex, Run, installation, kpsewhich
from headword.runners.tex import failure
from headword.runners.tex_reads import personal_trees
from headword.runners.workshop import SECONDS
from headword.store.observations import observe

# The packages of templates/latex, and a letter from each collection of fonts.
PAGES = r"""\documentclass[11pt]{article}
\usepackage[T1]{fontenc}
\usepackage{iftex,lmodern,geometry,amsmath,amssymb,bm,color,graphicx}
\usepackage{array,longtable,alltt,flafter,multicol}
\usepackage[unicode]{hyperref}
\usepackage{bookmark}
\DeclareMathAlphabet\mathscr{U}{eus}{m}{n}
\AddToHook{begindocument}{\font\large=cmex10 }
\begin{document}
a \texttt{a} \textdegree{} $a\mathbb{A}\mathfrak{A}\mathscr{A}$ {\large A}
\end{document}
"""


class Verdict(NamedTuple):
    """`fault` is empty if TeX can set the document. It holds while `observed` does."""

    fault: str
    observed: Mapping[str, str]


# One command may open several graphs, as `verify` and `diff` do.
_verdicts: dict[str, Verdict] = {}


def probe(document: str) -> Verdict:
    if not (program := shutil.which("pdflatex")):
        return Verdict("pdflatex is not installed", {})
    key = repr((document, program, observe("", f"time {program}"), installation()))
    known = _verdicts.get(key)
    if known and all(observe("", question) == was for question, was in known.observed.items()):
        return known
    run = Pdflatex(program, Launcher(WHERE_USED)).typeset(Document("", document, {}, {}, SECONDS))
    fault = ""
    if run.failed and not run.overran:
        fault = failure(run.log, lambda *_: None, WHERE_USED, "").diagnostics[0].message
    # A folder's time tells of a file that is taken from it.
    watched = {os.path.dirname(path) for path in run.reads.installed | run.reads.opened}
    watched |= {path for path in run.reads.installed if path.endswith(("ls-R", ".map"))}
    watched |= set(_where_it_may_arrive(run) if fault else ())
    questions = [f"time {Path(path).as_posix()}" for path in sorted(filter(os.path.isabs, watched))]
    _verdicts[key] = Verdict(fault, {question: observe("", question) for question in questions})
    return _verdicts[key]


def _where_it_may_arrive(run: Run) -> Iterator[str]:
    """A tree's index, or the folders of one that has none. Asking TeX in each build is too slow."""
    trees = kpsewhich("-expand-braces=$TEXMF").replace("!!", "").split(os.pathsep)
    for tree in {*filter(None, trees), *personal_trees()}:
        yield (index := os.path.join(tree, "ls-R"))
        if os.path.isfile(index):
            yield from _listed(index, run.reads.sought)
            continue
        for top in (os.path.join(tree, "tex"), os.path.join(tree, "fonts")):
            yield top
            for below in ("*/", "*/*/", "*/*/*/"):
                yield from glob.glob(os.path.join(glob.escape(top), below))


def _listed(index: str, names: frozenset[str]) -> Iterator[str]:
    """The folders in which an index that is out of date still has these files."""
    for section in re.split(r"\r?\n\r?\n", os.fsdecode(Path(index).read_bytes())):
        folder, _, files = section.partition(":\n")
        if not names.isdisjoint(files.splitlines()):
            yield os.path.join(os.path.dirname(index), folder.strip())
