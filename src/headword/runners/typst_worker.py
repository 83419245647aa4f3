"""Compiles Typst files in a process of its own, which a time limit can stop.

The arguments are the outputs: NAME.pdf, NAME.svg or NAME.png is made from NAME.typ.
An error is printed as NAME, its message and its report, with a null byte before each.
The folders in fonts/ hold all fonts but Typst's own.
A process is started for every picture, so this script imports as little as it can.
"""

import os
import sys
from collections.abc import Callable

import typst


def export(name: str, output: str, fonts: typst.Fonts) -> None:
    typst.compile(
        f"{name}.typ",
        output,
        font_paths=fonts,
        ignore_system_fonts=True,
        timestamp=0,
        ppi=72,
        # Only an archival standard makes Typst refuse a character that it cannot draw.
        pdf_standards=["a-2b"] if name == "glyphs" else [],
    )


def main(outputs: list[str], export: Callable[[str, str, typst.Fonts], None] = export) -> None:
    lent = sorted(os.listdir("fonts")) if os.path.isdir("fonts") else []
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[f"fonts/{name}" for name in lent])
    for output in outputs:
        name = output.rpartition(".")[0]
        try:
            export(name, output, fonts)
        except typst.TypstError as error:
            fields = ("", name, error.message, error.diagnostic)
            sys.stdout.buffer.write("\0".join(fields).encode())
            return


if __name__ == "__main__":
    main(sys.argv[1:])
