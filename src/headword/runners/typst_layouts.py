"""The Typst worker for an entry or the book, which lays it out until its figures have settled.

With main.pdf comes main.json, the notes on what did not fit (see templates/typst/fitting.typ).
Typst reuses all of a layout that a change of inputs.json does not touch.
"""

import json
import sys

import typst

from headword.runners import typst_worker
from headword.runners.typst_links import STAND_IN, connect, labels_in

_MOST_LAYOUTS = 4
_PLACES = (
    "json(bytes({})).map(name => locate(label(name)).position())"
    ".map(place => (place.page, place.x.pt(), place.y.pt()))"
)


def _export(name: str, output: str, fonts: typst.Fonts) -> None:
    if name != "main":
        typst_worker.export(name, output, fonts)
    elif output == "main.pdf":
        notes, staying = _settle(fonts)
        pdf = _connected(_compiler(fonts, staying))
        # Typst's own links are slower, but they name a label that is missing.
        pdf = pdf or _pdf(_compiler(fonts, staying, stand_in=""))
        for path, content in (("main.json", notes.encode()), (output, pdf)):
            with open(path, "wb") as file:
                file.write(content)


def _compiler(fonts: typst.Fonts, staying: list[int], stand_in: str = STAND_IN) -> typst.Compiler:
    with open("inputs.json", "w", encoding="utf-8") as file:
        json.dump({"staying": str(staying), "stand-in": stand_in}, file)
    return typst.Compiler("main.typ", font_paths=fonts, ignore_system_fonts=True)


def _settle(fonts: typst.Fonts) -> tuple[str, list[int]]:
    """The notes, and the lines of the figures and tables that need not float.

    Typst has no "here if it fits". All floats at first, and what then lands on the page where it
    was written is told to stay in place. That takes the same room, so few pages change.
    """
    staying: list[int] = []
    for _ in range(_MOST_LAYOUTS):
        compiler = _compiler(fonts, staying)
        try:
            notes = compiler.query("<headword-fit>", field="value")
        except RuntimeError:
            compiler.compile()
            raise  # unless compiling has told where the mistake is
        pages: dict[int, set[int]] = {}
        for line, page in (note for note in json.loads(notes) if isinstance(note, list)):
            pages.setdefault(line, set()).add(page)
        before, staying = staying, sorted(line for line in pages if len(pages[line]) == 1)
        if staying == before:
            return notes, staying
    # In doubt a figure stays: a gap is better than a figure above its entry's heading.
    return notes, sorted({*before, *staying})


def _pdf(compiler: typst.Compiler) -> bytes:
    pdf = compiler.compile(format="pdf", timestamp=0)
    assert isinstance(pdf, bytes)
    return pdf


def _connected(compiler: typst.Compiler) -> bytes | None:
    pdf = _pdf(compiler)
    labels = labels_in(pdf)
    try:
        places = compiler.eval(_PLACES.format(json.dumps(json.dumps(labels)))) if labels else "[]"
    except RuntimeError:
        return None
    return connect(pdf, dict(zip(labels, json.loads(places), strict=True)))


if __name__ == "__main__":
    typst_worker.main(sys.argv[1:], _export)
