"""Draws a TikZ picture with TeX. Like a demo, it is the author's own code and is trusted."""

import os
import posixpath
import re

from headword.model import paths
from headword.model.diagnostics import Span, problem
from headword.model.picture import Picture
from headword.runners import tex, workshop
from headword.runners.images import pdf_to_svg, vector_picture
from headword.runners.launcher import Launcher
from headword.runners.pdflatex import Document
from headword.runners.supervisor import Supervisor
from headword.runners.tex_probe import probe

_PLOTS = re.compile(r"\\begin\s*\{(\w*axis|groupplot)\}|\\(addplot|pgfplots|usepgfplots)")
_OPTIONS = re.compile(r"^[^%\n]*?\\usepackage\s*\[([^\]]*)\]\s*\{(\w+)\}", re.M)
_PRELOADED = ("amsmath", "xcolor", "graphicx")
# Shadings, fadings and patterns write PDF objects as they are declared, and a format cannot keep
# what is written. So the head only lists such objects, and an unused form writes them after it.
_HOLD_OBJECTS = r"""
\makeatletter
\let\hw@immediate\immediate \let\hw@form\pdfxform \let\hw@object\pdfobj
\let\hw@held\@empty \let\hw@last\@empty
\protected\def\hw@hold{\xdef\hw@held{\hw@held\hw@last}\global\let\hw@last\@empty}
\protected\def\pdfxform{\ifx\hw@last\@empty\else\hw@hold\fi\hw@form}
\protected\def\pdfobj{\ifx\hw@last\@empty\else\hw@hold\fi\hw@object}
\def\hw@holdform#1{\gdef\hw@last{\pdfrefxform\the\pdflastxform\relax}\hw@form}
\def\hw@holdobject#1{\gdef\hw@last{\pdfrefobj\the\pdflastobj\relax}\hw@object}
\protected\def\immediate{\hw@hold\futurelet\hw@next\hw@choose}
\def\hw@choose{\csname hw@\ifx\hw@next\pdfxform holdform\else
  \ifx\hw@next\pdfobj holdobject\else immediate\fi\fi\endcsname}
\def\hw@aliases{\@for\hw@name:=immediate,pdfxform,pdfobj\do{%
  \expandafter\let\csname tex_\hw@name:D\expandafter\endcsname\csname\hw@name\endcsname}}
\hw@aliases
\makeatother
"""
_WRITE_OBJECTS = r"""
\makeatletter
\hw@hold \let\immediate\hw@immediate \let\pdfxform\hw@form \let\pdfobj\hw@object
\let\hw@choose\hw@immediate \hw@aliases
\setbox\z@\hbox{\hw@held}\immediate\pdfxform\z@
\makeatother
"""
_PACKAGES = r"""
\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,amsmath,amssymb,bm,tikz}
\usetikzlibrary{arrows.meta,calc,positioning}
"""
# The source is set as one long line that breaks only at \\ and at empty lines. Its rows are then
# repacked at their natural widths and centred, and the page is made as large as the result.
_LAYOUT = r"""
\input{headword-preamble.tex}
\makeatletter
\input{headword-macros.tex}
\newbox\hw@rows
\def\hw@break{\unskip\penalty-\@M}
\def\hw@outermost#1#2{\ifnum\currentgrouplevel=\hw@level\relax
  \expandafter\@firstoftwo\else\expandafter\@secondoftwo\fi{#1}{#2}}
\def\hw@repack{\unskip\unpenalty\unskip\unpenalty\setbox\z@\lastbox
  \ifvoid\z@\else
    \setbox\z@\hbox{\unhbox\z@}%
    \ifdim\dimexpr\ht\z@+\dp\z@>\z@
      \ifdim\wd\z@>\dimen@i \global\dimen@i\wd\z@\fi
      \global\setbox\hw@rows\vbox{\moveleft.5\wd\z@\box\z@
        \ifvoid\hw@rows\else\kern8pt\unvbox\hw@rows\fi}%
    \fi
    \expandafter\hw@repack
  \fi}
\AddToHook{env/tikzpicture/begin}{\let\par\endgraf\let\hfill\hw@hfill\let\\\hw@newline}
\setlength\textwidth{142mm}
\makeatother
"""
_BODY = r"""
\begin{document}
\makeatletter
\tracinglostchars=1
\setbox\tw@\hbox{%
  \edef\hw@level{\the\currentgrouplevel}%
  \let\hw@hfill\hfill \let\hw@newline\\%
  \protected\def\par{\hw@outermost\hw@break\endgraf}%
  \protected\def\\{\hw@outermost{\@ifnextchar[\hw@spaced\hw@break}\hw@newline}%
  \def\hw@spaced[#1]{\hw@break}%
  \protected\def\hfill{\hw@outermost\qquad\hw@hfill}%
  \let\hw@centering\centering \protected\def\centering{\hw@outermost\relax\hw@centering}%
  \renewenvironment{center}{\edef\hw@level{\the\currentgrouplevel}\hw@break}{\hw@break}%
  \hw@break\makeatother\input{headword-picture.tex}\unskip\unskip}
\global\dimen@i\z@
\setbox\tw@\vbox{\hsize16000pt \hbadness\@M \noindent\unhbox\tw@\endgraf\hw@repack}
\ifvoid\hw@rows\else
  \pdfhorigin2pt \pdfvorigin2pt
  \pdfpagewidth\dimexpr\dimen@i+4pt\relax
  \pdfpageheight\dimexpr\ht\hw@rows+\dp\hw@rows+4pt\relax
  \shipout\vbox{\moveright.5\dimen@i\box\hw@rows}
\fi
\end{document}
"""


def undrawn(reason: str, tex_fault: str = "") -> Picture:
    return Picture("", "", 280.0, 70.0, missing=reason, tex_fault=tex_fault)


def fault_of_tex(source: str, preamble: str, supervisor: Supervisor) -> str:
    """What keeps TeX from loading what we load for this picture, if anything does."""
    verdict = probe(_packages(source + preamble) + r"\begin{document}a$a$\end{document}")
    supervisor.saw(verdict.observed if verdict.fault else {})
    return verdict.fault


def draw_tikz(
    root: str,
    path: str,
    source: str,
    preamble: str,
    macros_tex: str,
    span: Span,
    *,
    formats: str | None,
    supervisor: Supervisor,
) -> tuple[Picture, dict[str, bytes]]:
    """The picture, and its files by site path."""
    root = os.path.abspath(root)
    own = f"{paths.ENTRIES}/{path}"
    authored = {"headword-picture.tex": own, "headword-preamble.tex": paths.TIKZ_PREAMBLE}
    texts = {
        "headword-picture.tex": source,
        # \usepackage looks ahead for a date, so a missing package would be blamed on the next line.
        "headword-preamble.tex": re.sub(
            r"\\usepackage.*\}(?= *$)", r"\g<0>{}", preamble, flags=re.M
        ),
        "headword-macros.tex": macros_tex,
    }
    # TeX starts beside the picture, so that every path it is given is relative and plain.
    home = posixpath.dirname(own)
    folders = dict.fromkeys((home, f"{paths.ENTRIES}/images", paths.ENTRIES))
    places = [os.path.join(root, folder) for folder in folders]

    def locate(file: str, line: int) -> Span | None:
        name = posixpath.basename(file)
        if name == "headword-macros.tex":
            return Span(paths.MACROS)
        if name in authored:
            return Span(authored[name], min(line, texts[name].rstrip("\n").count("\n") + 1))
        return Span(posixpath.normpath(f"{home}/{file}"), line) if file.startswith(".") else None

    shared = {name: text.encode() for name, text in texts.items()}
    drawing = {"headword-picture.tex": shared.pop("headword-picture.tex")}
    document = Document(
        _head(source, preamble),
        _WRITE_OBJECTS + _BODY,
        shared,
        drawing,
        workshop.SECONDS,
        places=places if os.path.isdir(places[0]) else (),
    )
    launcher = Launcher(Span(own), supervisor)
    run = tex.run_tex(
        document,
        locate,
        Span(own),
        formats=formats,
        supervisor=supervisor,
        launcher=launcher,
        root=root,
    )
    if lost := re.search(r"Missing character: There is no (.+?) in font (?!nullfont)", run.log):
        raise problem(Span(own), f"TeX has no glyph for {lost[1]}", "write it as a command")
    if not (pdf := run.product):
        raise problem(Span(own), "the picture is empty", "draw it in a tikzpicture environment")
    return vector_picture(path, pdf, pdf_to_svg(path, pdf, span, launcher))


def _head(source: str, preamble: str) -> str:
    options = "".join(
        rf"\PassOptionsToPackage{{{given}}}{{{package}}}"
        for given, package in _OPTIONS.findall(preamble)
        if package in _PRELOADED
    )
    return _HOLD_OBJECTS + options + _packages(source + preamble) + _LAYOUT


def _packages(code: str) -> str:
    plots = r"\usepackage{pgfplots}\pgfplotsset{compat=1.16}"
    return _PACKAGES + (plots if _PLOTS.search(code) else "")
