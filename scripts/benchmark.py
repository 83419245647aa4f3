"""Times whole commands, and prints the tables of docs/performance.md."""

import argparse
import compileall
import io
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from editor import editor_seconds
from synthetic import write_headword, write_sphinx
from timing import (
    Command,
    cold,
    edit,
    medians,
    megabytes,
    preview_seconds,
    row,
    seconds,
    table,
    unchanged,
)

RELEASE = "d78f9c6"
REPOSITORY = Path(__file__).parent.parent
SITE = ["site", "--no-pdf"]
SPHINX = [sys.executable, "-m", "sphinx", "-q", "-j", "auto", "-d", "build/doctrees", "-b"]
SPHINX_HTML = [*SPHINX, "html", ".", "build/html"]
SPHINX_LATEX = [*SPHINX, "latex", ".", "build/latex"]
LATEXMK = ["latexmk", "-pdf", "-cd", "-interaction=nonstopmode", "build/latex/entry.tex"]

Prepare = Callable[[Path], object]


class Bench:
    """Today's code and the release's, each with its own copy of every dictionary."""

    def __init__(self, folder: Path, runs: int) -> None:
        self.folder, self.runs = folder, runs
        command = ["git", "-C", str(REPOSITORY), "archive", "--format=zip", RELEASE]
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(command))).extractall(folder / RELEASE)
        self.programs: dict[str, Command] = {}
        for name, checkout in ((RELEASE, folder / RELEASE), ("today", REPOSITORY)):
            compileall.compile_dir(checkout / "src", quiet=1)
            path = f"PYTHONPATH={checkout.resolve() / 'src'}"
            self.programs[name] = ["env", path, sys.executable, "-m", "headword"]

    def write(self, name: str, write: Callable[[Path], object]) -> dict[Path, Command]:
        roots = {self.folder / f"{name}-{version}": p for version, p in self.programs.items()}
        for root in roots:
            write(root)
        return roots

    def compare(
        self,
        work: str,
        roots: dict[Path, Command],
        prepare: Prepare,
        arguments: Command = SITE,
        sphinx: Callable[[], float] | None = None,
        runs: int = 0,
    ) -> None:
        """Unless `runs` is given, a first round fills the system's, Python's and TeX's caches."""
        trials = [partial(seconds, root, prepare, [*p, *arguments]) for root, p in roots.items()]
        trials_and_peer = [*trials, sphinx] if sphinx else trials
        medians(int(not runs), *trials_and_peer)
        _print(work, *medians(runs or self.runs, *trials_and_peer))


def _print(work: str, released: float, today: float, sphinx: float = 0.0) -> None:
    peer = (f"{sphinx:#.3g} s", f"{sphinx / today:.1f}×") if sphinx else ("", "")
    row(work, f"{today:#.3g} s", f"{released:#.3g} s", f"{released / today:.2f}×", *peer)


def peers(bench: Bench) -> None:
    def compare(
        work: str, name: str, prepare: Prepare, ours: Command = SITE, *theirs: Command
    ) -> None:
        peer = partial(seconds, bench.folder / f"sphinx-{name}", prepare, SPHINX_HTML, *theirs)
        bench.compare(
            work,
            roots[name],
            prepare,
            ours,
            peer if shutil.which("latexmk") or not theirs else None,
        )

    roots = {}
    for name, entries in (("prose", 100), ("demos", 20)):
        roots[name] = bench.write(
            name, partial(write_headword, entries=entries, demos=name == "demos")
        )
        write_sphinx(bench.folder / f"sphinx-{name}", entries, demos=name == "demos")
    compare("100 entries, cold", "prose", cold)
    compare("Nothing changed", "prose", unchanged)
    compare("One entry's prose edited", "prose", edit)
    compare("20 entries with demos, cold", "demos", cold)
    work = "One entry's page and PDF after a prose edit"
    compare(work, "prose", edit, ["entry", "term-0"], SPHINX_LATEX, LATEXMK)


def scale(bench: Bench) -> None:
    for entries in (500, 5000):
        roots = bench.write(f"scale-{entries}", partial(write_headword, entries=entries))
        released, today = (megabytes(root, [*program, *SITE]) for root, program in roots.items())
        row(
            f"{entries:,} entries, peak memory", f"{today:.0f} MB", f"{released:.0f} MB", "", "", ""
        )
        bench.compare(f"{entries:,} entries, cold", roots, cold, runs=1 if entries > 500 else 0)
        bench.compare(f"{entries:,} entries, one edited", roots, edit)
        bench.compare(f"{entries:,} entries, nothing changed", roots, unchanged)
        times = (preview_seconds(root, program, 3 * bench.runs) for root, program in roots.items())
        _print(
            f"{entries:,} entries, `serve`: from saving to the new page",
            *map(statistics.median, times),
        )


def editor(bench: Bench) -> None:
    write_headword(root := bench.folder / "editor", entries=500)
    for name, times in editor_seconds(root, bench.programs["today"], 10 * bench.runs).items():
        slowest = f" (at most {max(times):#.3g} s)" if times[1:] else ""
        median = f"{statistics.median(times):#.3g} s{slowest}"
        row(f"500 entries, `lsp`: {name}", median, "", "", "", "")


def shipped(bench: Bench) -> None:
    """The release's own dictionary, which both versions can build."""

    def copy(root: Path) -> None:
        for name in ("entries", "pythondemos"):
            shutil.copytree(bench.folder / RELEASE / name, root / name)
        for name in ("dictionary.yaml", "preface.md"):
            shutil.copy(bench.folder / RELEASE / name, root)

    def without_pdfs(root: Path) -> None:
        if not (root / ".pages").exists():
            seconds(root, cold, [*roots[root], *SITE])
            shutil.copytree(root / "build", root / ".pages")
        cold(root)
        shutil.copytree(root / ".pages", root / "build")

    roots = bench.write("shipped", copy)
    keys = [file.stem for file in (bench.folder / RELEASE).glob("entries/[a-z]*.md")]
    if has_tex := shutil.which("pdflatex"):
        work = f"The LaTeX PDFs of {len(keys)} entries, with only demos and pages cached"
        bench.compare(
            work, roots, without_pdfs, ["entry", *keys, "--engine=latex"], runs=bench.runs
        )
    for engine in ("latex", "typst") if has_tex else ("typst",):
        work = f"{len(keys)} entries with demos, PDFs by {engine} and the book, cold"
        bench.compare(work, roots, cold, ["site", f"--engine={engine}"], runs=bench.runs)


def imported(bench: Bench, glossary: Path) -> None:
    def convert(root: Path) -> None:
        arguments = ["import", str(glossary.resolve()), "--into", str(root)]
        seconds(bench.folder, unchanged, [*bench.programs["today"], *arguments])

    def append(root: Path) -> None:
        longest = max(root.glob("entries/*.md"), key=lambda file: file.stat().st_size)
        longest.write_bytes(longest.read_bytes() + b"\nOne more sentence.\n")

    roots = bench.write("imported", convert)
    bench.compare("The glossary's pages and TikZ pictures, cold", roots, cold, runs=1)
    bench.compare("Its longest entry edited", roots, append)
    for engine in ("latex", "typst"):
        bench.compare(
            f"Its book by {engine}, after an edit",
            roots,
            append,
            ["book", f"--engine={engine}"],
            runs=1,
        )


def main() -> None:
    parts = {part.__name__: part for part in (peers, scale, editor, shipped)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--glossary", type=Path, metavar="MAIN.tex", help="also time this import")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="headword-bench-") as folder:
        bench = Bench(Path(folder), arguments.runs)
        table("Work", "Today", RELEASE, "Faster by", "Sphinx", "Faster by")
        for name in arguments.only:
            parts[name](bench)
        if arguments.glossary:
            imported(bench, arguments.glossary)


if __name__ == "__main__":
    main()
