"""Runs pdflatex: on a whole document, on its head to dump a format, or on the rest with one."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from headword.model.diagnostics import WHERE_USED
from headword.runners.launcher import Launcher
from headword.runners.tex_reads import Reads, reads_of
from headword.runners.workshop import SECONDS, workshop

JOB = "headword-job"

# A format does not keep these two.
_EACH_RUN = r"\pdftrailerid{}\pdfsetrandomseed1 "
# Set from outside the document, so that no template can lose them.
_SETTINGS = _EACH_RUN + (
    r"\pdfinfoomitdate=1 \pdfsuppressptexinfo=-1 \pdfminorversion=7 "
    r"\pdfsuppresswarningpagegroup=1 \tracinglostchars=3 \def\DoNotLoadEpstopdf{}"
)
# Nor does it keep colour stacks or the state of the random numbers, so the head must leave both be.
_DUMP = (
    r"\begingroup\count0=\pdfuniformdeviate999999999 \pdfsetrandomseed1 "
    r"\ifnum\pdfcolorstackinit{}>1 \count0=-1 \fi"
    r"\ifnum\count0=\pdfuniformdeviate999999999 \aftergroup\dump\fi\endgroup"
)
# Graphics would load its MetaPost converter in every run. What needs it fails, and is run plainly.
_RESUME = _EACH_RUN + r"\providecommand\convertMPtoPDF{\errmessage{not loaded}}"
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
    # Large memory pages make TeX start sooner on Linux.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}
# The recorder lists only the files that TeX finds. This prints every search, at a price.
_TRACING = {"KPATHSEA_DEBUG": "32"}
_SEARCH = re.compile(r"kpse_find_file: searching for (.+) of type tex \(")
_NOT_FOUND = re.compile(r"File `(.+?)' not found")


class Document(NamedTuple):
    """`head` is whole lines that other documents may share. It reads `head_files`."""

    head: str
    body: str
    head_files: Mapping[str, bytes]
    body_files: Mapping[str, bytes]
    seconds: int
    passes: int = 1
    # Where TeX starts, and then where else it looks for the author's files.
    places: Sequence[str] = ()


class Run(NamedTuple):
    """`product` is the PDF or the format. It is empty if TeX failed or had nothing to write."""

    product: bytes
    log: str
    reads: Reads
    failed: bool
    overran: bool


class Pdflatex(NamedTuple):
    program: str
    launcher: Launcher

    def typeset(self, document: Document, dumped: str = "") -> Run:
        """`dumped` is the path of a format that holds the document's head."""
        head = "%\n" * document.head.count("\n") if dumped else document.head
        files = {**document.head_files, **document.body_files}
        start = (_RESUME if dumped else _SETTINGS) + rf"\input{{{JOB}.tex}}"
        arguments = [f"-fmt={dumped}", "-no-mktex=fmt", start] if dumped else [start]
        with workshop({**files, f"{JOB}.tex": (head + document.body).encode()}) as folder:
            for _ in range(document.passes - 1):
                draft = self._run(document, folder, ["-draftmode", *arguments], "pdf")
                if draft.failed:
                    return draft
            return self._run(document, folder, arguments, "pdf")

    def dump(self, document: Document) -> Run:
        """There is no product if the head does something that a format would lose."""
        start = rf"{_SETTINGS}\def\headworddump{{{_DUMP}}}\input{{{JOB}.tex}}\headworddump"
        with workshop({**document.head_files, f"{JOB}.tex": document.head.encode()}) as folder:
            run = self._run(document, folder, ["-ini", "&pdflatex", start], "fmt")
            written = set(os.listdir(folder)) - set(document.head_files)
        expected = {f"{JOB}.{suffix}" for suffix in ("tex", "log", "fls", "fmt")}
        read = set(map(os.path.basename, run.reads.opened | run.reads.installed))
        # That one only holds other names for fonts, and TeX opens it with the first font it loads.
        maps_fonts = any(name.endswith(".map") for name in read - {"texfonts.map"})
        return run._replace(product=b"") if written != expected or maps_fonts else run

    def _run(self, document: Document, folder: Path, arguments: list[str], suffix: str) -> Run:
        home, *others = document.places or (str(folder),)
        # Relative paths are plain, whatever the dictionary's folder is called.
        search = (Path(os.path.relpath(place, home)).as_posix() for place in others)
        environment = {
            **installation(),
            **_PINNED,
            "TEXINPUTS": os.pathsep.join((".", *search, "")),
        }
        if traced := bool(document.places) or suffix == "fmt":
            environment |= _TRACING
        command = [
            *(self.program, "-no-shell-escape", "-interaction=batchmode", "-halt-on-error"),
            *("-file-line-error", "-recorder", f"-jobname={JOB}", f"-output-directory={folder}"),
            *("-progname=pdflatex", *arguments),
        ]
        end = self.launcher.run(command, Path(home), environment, document.seconds)
        # The log of an endless loop can be huge.
        written = b"" if end.overran else _content(folder / f"{JOB}.log")
        log = (written or re.sub(rb"kdebug:.*\n", b"", end.output)).decode(errors="replace")
        sought = _SEARCH.findall(os.fsdecode(end.output)) if traced else _NOT_FOUND.findall(log)
        record = os.fsdecode(_content(folder / f"{JOB}.fls"))
        # TeX leaves a PDF behind even without pages, if it has written other objects.
        empty = suffix == "pdf" and "\nNo pages of output." in log
        return Run(
            b"" if end.status or empty else _content(folder / f"{JOB}.{suffix}"),
            log.replace(f"{folder.as_posix()}/", ""),
            reads_of(record, sought, home, str(folder)),
            bool(end.status),
            end.overran,
        )


def installation() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ}


def pattern_list() -> str:
    """The path of the file from which TeX's format took its hyphenation patterns, if it has one."""
    return kpsewhich("language.dat")


def kpsewhich(question: str) -> str:
    if not (program := shutil.which("kpsewhich")):
        return ""
    with workshop({}) as folder:
        end = Launcher(WHERE_USED).run([program, question], folder, installation(), SECONDS)
    return "" if end.status else os.fsdecode(end.output).strip()


def patterns_in(listing: bytes) -> list[str]:
    return re.findall(r"(?m)^=?(\w+)", listing.decode("latin-1"))


def _content(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""
