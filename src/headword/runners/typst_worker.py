"""Compiles Typst files in a process of its own, which a time limit can stop.

The arguments are the outputs: NAME.pdf, NAME.svg or NAME.png is made from NAME.typ, and NAME.json
holds its notes on what did not fit (see templates/typst/fitting.typ). That one must come first.
An error is printed as NAME, its message and its report, with a null byte before each.
The folders in fonts/ hold all fonts but Typst's own.
A process is started for every picture, so this script imports as little as it can.
"""

import os
import sys

import typst

_MOST_LAYOUTS = 4


def _settle(source: str, fonts: typst.Fonts) -> tuple[str, dict[str, str]]:
    """The document's notes, and the inputs with which only what overruns its page floats.

    Typst has no "here if it fits". All floats at first, and what then lands on the page where it
    was written is told to stay in place. That takes the same room, so few pages change.
    """
    import json

    staying: list[int] = []
    for _ in range(_MOST_LAYOUTS):
        inputs = {"staying": str(staying)}
        compiler = typst.Compiler(
            source, font_paths=fonts, ignore_system_fonts=True, sys_inputs=inputs
        )
        notes = compiler.query("<headword-fit>", field="value")
        pages: dict[int, set[int]] = {}
        for line, page in (note for note in json.loads(notes) if isinstance(note, list)):
            pages.setdefault(line, set()).add(page)
        before, staying = staying, sorted(line for line in pages if len(pages[line]) == 1)
        if staying == before:
            return notes, inputs
    # In doubt a figure stays: a gap is better than a figure above its entry's heading.
    return notes, {"staying": str(sorted({*before, *staying}))}


def main(outputs: list[str]) -> None:
    lent = sorted(os.listdir("fonts")) if os.path.isdir("fonts") else []
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[f"fonts/{name}" for name in lent])
    inputs: dict[str, str] = {}
    for output in outputs:
        name, _, suffix = output.rpartition(".")
        try:
            if suffix == "json":
                try:
                    notes, inputs = _settle(f"{name}.typ", fonts)
                except RuntimeError:
                    typst.compile(f"{name}.typ", font_paths=fonts, ignore_system_fonts=True)
                    raise  # unless compiling has told where the mistake is
                with open(output, "w", encoding="utf-8") as file:
                    file.write(notes)
                continue
            typst.compile(
                f"{name}.typ",
                output,
                font_paths=fonts,
                ignore_system_fonts=True,
                sys_inputs=inputs,
                timestamp=0,
                ppi=72,
                # Only an archival standard makes Typst refuse a character that it cannot draw.
                pdf_standards=["a-2b"] if name == "glyphs" else [],
            )
        except typst.TypstError as error:
            fields = ("", name, error.message, error.diagnostic)
            sys.stdout.buffer.write("\0".join(fields).encode())
            return


if __name__ == "__main__":
    main(sys.argv[1:])
