"""A calculator's words as HTML, in the fields where any calculator.html looks for them."""

from collections.abc import Callable

from msgspec.structs import replace

from headword.model.calculator import WorkedExample


def typeset(example: WorkedExample, html: Callable[[str], str]) -> WorkedExample:
    # A number field takes only a point. The browser or calculator.js shows the reader's mark.
    inputs = (
        replace(
            w,
            text=w.number,
            input=replace(w.input, label=html(w.input.label), unit=html(w.input.unit)),
        )
        for w in example.inputs
    )
    outputs = (
        replace(w, title=html(w.title), output=replace(w.output, unit=html(w.output.unit)))
        for w in example.outputs
    )
    return replace(example, title=html(example.title), inputs=tuple(inputs), outputs=tuple(outputs))
