"""Runs the Typst engine that the typst package embeds."""

import json
import os
import re
import sys
from collections.abc import Mapping

from headword.model.diagnostics import Span, problem
from headword.model.manuscript import Manuscript
from headword.runners.workshop import origin, run, time_limit, workshop

_WORKER = os.path.join(os.path.dirname(__file__), "typst_worker.py")
_UNUSUAL = re.compile(r"[^\x00-\x7e\xa0-\u0377\u2010-\u2027]")


def typeset(manuscript: Manuscript, files: Mapping[str, bytes], fallback: Span) -> bytes:
    return render(manuscript, files, fallback, ("pdf",))[0]


def render(
    manuscript: Manuscript,
    files: Mapping[str, bytes],
    fallback: Span,
    formats: tuple[str, ...],
    *,
    lettering: str = "",
    failure: str = "Typst reports",
) -> list[bytes]:
    """The manuscript in each of `formats`. `lettering` is text that its pictures will draw."""
    sources = {**files, "main.typ": manuscript.text.encode()}
    outputs = [f"main.{suffix}" for suffix in formats]
    # Typst draws a box for a character that no font has, so those in doubt are tried alone first.
    unusual = list(dict.fromkeys(_UNUSUAL.findall(manuscript.text + lettering)))
    trial = "".join(f'#box("\\u{{{ord(letter):x}}}")\n' for letter in unusual)
    if trial:
        sources["glyphs.typ"] = trial.encode()
    # Without -P the script's folder comes first, and this module would hide the typst package.
    command = [sys.executable, "-P", _WORKER, *(["glyphs.pdf"] if trial else []), *outputs]
    with workshop(sources) as folder:
        result = run("Typst", command, folder, None, time_limit(manuscript), fallback)
        if result.returncode:
            reason = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise problem(fallback, f"{failure}: the engine crashed", reason)
        if not result.stdout:
            return [(folder / output).read_bytes() for output in outputs]
    error = json.loads(result.stdout)
    lines = [int(line) for line in re.findall(rf"{error['name']}\.typ:(\d+)", error["report"])]
    if error["name"] == "glyphs":
        letter = next((letter for letter in unusual if letter in error["text"]), unusual[0])
        line = manuscript.text.count("\n", 0, max(manuscript.text.find(letter), 0)) + 1
        raise problem(
            origin(manuscript, line, fallback),
            f"no font has the character '{letter}' (U+{ord(letter):04X})",
            "replace it, or build with --no-pdf",
        )
    # An error inside one of the preamble's functions is followed by the call that led there.
    start = manuscript.origins[0][0] if manuscript.origins else 0
    line = next((line for line in lines if line >= start), 0)
    raise problem(origin(manuscript, line, fallback), f"{failure}: {error['text'].rstrip('.')}")
