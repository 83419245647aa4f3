"""Times whole commands, and prints the tables of docs/performance.md."""

import argparse
import itertools
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from synthetic import EDITED_WORD, entry_file, write_headword, write_sphinx

from headword.pipeline.builder import open_cache
from headword.pipeline.request import Request

BIN = Path(sys.executable).parent
REPOSITORY = Path(__file__).parent.parent
SITE = [f"{BIN}/headword", "site", "--no-pdf"]
SPHINX = [f"{BIN}/sphinx-build", "-q", "-j", "auto", "-d", "build/doctrees", "-b"]
SPHINX_HTML = [*SPHINX, "html", ".", "build/html"]
SPHINX_LATEX = [*SPHINX, "latex", ".", "build/latex"]
LATEXMK = ["latexmk", "-pdf", "-cd", "-interaction=nonstopmode", "build/latex/entry.tex"]

Command = Sequence[str]
_edits = itertools.count()


def unchanged(root: Path) -> None:
    pass


def cold(root: Path) -> None:
    shutil.rmtree(root / "build", ignore_errors=True)


def edit(root: Path) -> str:
    """Changes one word in the middle of an entry, and gives the new one."""
    file, word = entry_file(root, 0), f"edit{next(_edits)}x"
    file.write_text(re.sub(rf"(?i){EDITED_WORD}|edit\d+x", word, file.read_text()))
    return word


def pictures_only(root: Path) -> None:
    """Leaves nothing of earlier builds but the pictures in the cache."""
    shutil.rmtree(root / "build/site")
    shutil.rmtree(root / "build/cache/jinja", ignore_errors=True)
    cache = open_cache(Request(str(root), "site"))
    cache.retain(lambda step: step.startswith("picture "))
    cache.save()


def seconds(root: Path, prepare: Callable[[Path], object], *commands: Command) -> float:
    prepare(root)
    started = time.perf_counter()
    for command in commands:
        done = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return time.perf_counter() - started


def medians(runs: int, *trials: Callable[[], float]) -> list[float]:
    """The trials take turns, so that a busy moment of the machine hits all of them."""
    rounds = [[trial() for trial in trials] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def megabytes(root: Path, command: Command) -> float:
    """The peak over a cold build and all its processes, with shared pages counted once."""
    cold(root)
    peak, process = 0, psutil.Popen(command, cwd=root, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = (process, *process.children(recursive=True))
            usage = [member.memory_full_info() for member in family]
            peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in usage))
        time.sleep(0.05)
    return peak / 1e6


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*heads: str) -> None:
    print()
    row(*heads)
    row(*["---"] * len(heads))


def peers(folder: Path, runs: int) -> None:
    def compare(
        work: str,
        name: str,
        prepare: Callable[[Path], object],
        ours: Command = SITE,
        theirs: Sequence[Command] = (SPHINX_HTML,),
    ) -> None:
        trials = (
            partial(seconds, folder / f"sphinx-{name}", prepare, *theirs),
            partial(seconds, folder / f"headword-{name}", prepare, ours),
        )
        medians(1, *trials)  # fills the system's file cache, and Python's and TeX's own
        sphinx, headword = medians(runs, *trials)
        row(work, f"{sphinx:#.3g} s", f"{headword:#.3g} s", f"{sphinx / headword:.1f}×")

    for name, entries in (("prose", 100), ("demos", 20)):
        write_headword(folder / f"headword-{name}", entries, demos=name == "demos")
        write_sphinx(folder / f"sphinx-{name}", entries, demos=name == "demos")
    table("Work", "Sphinx", "headword", "Faster by")
    compare("100 entries, cold", "prose", cold)
    compare("Nothing changed", "prose", unchanged)
    compare("One entry's prose edited", "prose", edit)
    compare("20 entries with demos, cold", "demos", cold)
    work, entry = "One entry's page and PDF after a prose edit", [SITE[0], "entry", "term-0"]
    if shutil.which("latexmk"):
        compare(work, "prose", edit, entry, (SPHINX_HTML, SPHINX_LATEX, LATEXMK))
    else:
        row(work, "needs latexmk and Sphinx's TeX packages", "", "")


def scale(folder: Path, runs: int) -> None:
    table("Entries", "Cold", "Peak memory", "One edit", "Nothing changed")
    for entries in (500, 5000):
        write_headword(root := folder / f"scale-{entries}", entries)
        peak = megabytes(root, SITE)
        trials = (partial(seconds, root, prepare, SITE) for prepare in (cold, edit, unchanged))
        first, *later = (f"{median:.2f} s" for median in medians(runs, *trials))
        row(f"{entries:,}", first, f"{peak:.0f} MB", *later)


def preview(folder: Path, runs: int) -> None:
    from playwright.sync_api import sync_playwright

    write_headword(root := folder / "preview", 500)
    command = [SITE[0], "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = server.stdout or ()
            address = next(line.split()[1] for line in lines if line.startswith("Serving"))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page()
                page.add_init_script("addEventListener('DOMContentLoaded', () => at = Date.now())")
                page.goto(f"{address}terms/term-0.html")
                times = []
                for _ in range(5 * runs):
                    time.sleep(1)
                    saved, word = time.time() * 1000, edit(root)
                    time.sleep(1)  # asking sooner would take a core from the work that is timed
                    page.get_by_text(word).wait_for()
                    times.append(page.evaluate("at") - saved)
        finally:
            server.terminate()
    table("Work", "Median", "Slowest")
    work = "From saving an edit to its page in Chromium, at 500 entries"
    row(work, f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms")


def shipped(folder: Path, runs: int) -> None:
    root = folder / "shipped"
    for name in ("entries", "pythondemos"):
        shutil.copytree(REPOSITORY / name, root / name)
    for name in ("dictionary.yaml", "preface.md"):
        shutil.copy(REPOSITORY / name, root)
    table("Engine", "The shipped dictionary with all PDFs, cold")
    for engine in ("latex", "typst") if shutil.which("pdflatex") else ("typst",):
        command = [SITE[0], "site", "--engine", engine]
        row(engine, f"{medians(runs, partial(seconds, root, cold, command))[0]:.1f} s")


def imported(folder: Path, runs: int, glossary: Path) -> None:
    root = folder / "imported"
    table("Work on the imported glossary", "Time")
    command = [SITE[0], "import", str(glossary.resolve()), "--into", str(root)]
    row("Import, once", f"{seconds(folder, unchanged, command):.1f} s")
    row("Web pages and pictures, cold, once", f"{seconds(root, cold, SITE):.1f} s")
    longest = max(root.glob("entries/*.md"), key=lambda file: file.stat().st_size)

    def append(root: Path) -> None:
        longest.write_bytes(longest.read_bytes() + b"\nOne more sentence.\n")

    book = [SITE[0], "book", "--engine"]
    for work, prepare, command in (
        ("Web pages, with only the pictures cached", pictures_only, SITE),
        ("The longest entry's prose edited", append, SITE),
        ("The book by LaTeX, with only the pictures cached", pictures_only, [*book, "latex"]),
        ("The book by Typst, with only the pictures cached", pictures_only, [*book, "typst"]),
    ):
        row(work, f"{medians(runs, partial(seconds, root, prepare, command))[0]:.2f} s")


def main() -> None:
    parts = {part.__name__: part for part in (peers, scale, preview, shipped)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    parser.add_argument("--glossary", type=Path, metavar="MAIN.tex", help="also time this import")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="headword-bench-") as folder:
        for name in arguments.only:
            parts[name](Path(folder), arguments.runs)
        if arguments.glossary:
            imported(Path(folder), arguments.runs, arguments.glossary)


if __name__ == "__main__":
    main()
