"""Runs the Typst engine that the typst package embeds."""

import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from headword.model.diagnostics import Span, problem
from headword.model.manuscript import OWN_LINE, Manuscript, Misfit, Printed
from headword.runners.launcher import Launcher, overrun
from headword.runners.supervisor import Supervisor
from headword.runners.workshop import origin, time_limit, workshop
from headword.store import disk

_UNUSUAL = re.compile(r"[^\x00-\x7e\xa0-\u0377\u2010-\u2027]")


def typeset(
    manuscript: Manuscript,
    files: Mapping[str, bytes],
    fallback: Span,
    *,
    supervisor: Supervisor,
    fonts: Sequence[str] = (),
) -> Printed:
    lines = enumerate(manuscript.text.split("\n"), 1)
    text = "\n".join(line.replace(OWN_LINE, str(number)) for number, line in lines)
    numbered = Manuscript(text, manuscript.origins)
    launcher = Launcher(fallback, supervisor)
    notes, pdf = render(numbered, files, fallback, ("json", "pdf"), fonts=fonts, launcher=launcher)
    line, misfits = 0, set()
    for note in json.loads(notes):
        if isinstance(note, int):
            line = note
        elif isinstance(note, str):
            misfits.add(Misfit(line, note))
    return Printed(pdf, tuple(sorted(misfits)))


def render(
    manuscript: Manuscript,
    files: Mapping[str, bytes],
    fallback: Span,
    formats: tuple[str, ...],
    *,
    fonts: Sequence[str] = (),
    failure: str = "Typst reports",
    launcher: Launcher | None = None,
) -> list[bytes]:
    """The manuscript in each of `formats`. `fonts` are files to use besides Typst's own."""
    sources = {**files, "main.typ": manuscript.text.encode()}
    outputs = [f"main.{suffix}" for suffix in formats]
    # Typst draws a box for a character that no font has, so those in doubt are tried alone first.
    unusual = list(dict.fromkeys(_UNUSUAL.findall(manuscript.text)))
    trial = "".join(f'#box("\\u{{{ord(letter):x}}}")\n' for letter in unusual)
    if trial:
        sources["glyphs.typ"] = trial.encode()
    script = "typst_layouts.py" if "json" in formats else "typst_worker.py"
    worker = os.path.join(os.path.dirname(__file__), script)
    # Without -P the script's folder comes first, and this module would hide the typst package.
    # -S saves the time that Python takes to set up the other installed packages.
    command = [sys.executable, "-P", "-S", worker, *(["glyphs.pdf"] if trial else []), *outputs]
    environment, seconds = {**os.environ, "PYTHONPATH": _package_folders()}, time_limit(manuscript)
    with workshop(sources) as folder:
        _lend(fonts, folder)
        end = (launcher or Launcher(fallback)).run(command, folder, environment, seconds)
        said = end.output.decode(errors="replace")
        if end.overran:
            raise overrun("Typst", seconds, fallback)
        if end.status:
            reason = said.strip().rpartition("\n")[2]
            raise problem(fallback, f"{failure}: the engine crashed", reason)
        if "\0" not in said:
            return [(folder / output).read_bytes() for output in outputs]
    _, name, text, report = said.split("\0", 3)
    lines = [int(line) for line in re.findall(rf"{name}\.typ:(\d+)", report)]
    if name == "glyphs":
        letter = next((letter for letter in unusual if letter in text), unusual[0])
        line = manuscript.text.count("\n", 0, max(manuscript.text.find(letter), 0)) + 1
        raise problem(
            origin(manuscript, line, fallback),
            f"no font has the character '{letter}' (U+{ord(letter):04X})",
            "name one that has it under fonts in dictionary.yaml, or build with --no-pdf",
        )
    # An error inside one of the preamble's functions is followed by the call that led there.
    start = manuscript.origins[0][0] if manuscript.origins else 0
    line = next((line for line in lines if line >= start), 0)
    raise problem(origin(manuscript, line, fallback), f"{failure}: {text.rstrip('.')}")


def _lend(fonts: Sequence[str], folder: Path) -> None:
    """Typst takes only whole folders, in the disk's order. So each file gets one to itself."""
    for number, font in enumerate(fonts):
        link = folder / "fonts" / f"{number:04}" / "font.otf"
        link.parent.mkdir(parents=True)
        if not disk.link(os.path.abspath(font), str(link)):
            disk.copy(font, str(link))


@cache
def _package_folders() -> str:
    """The folders that hold headword and typst, found without loading either."""
    origins = (spec.origin for spec in map(find_spec, ("headword", "typst")) if spec)
    return os.pathsep.join(os.path.dirname(os.path.dirname(path)) for path in origins if path)
