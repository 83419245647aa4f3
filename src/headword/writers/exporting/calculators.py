"""A calculator as the lines of a worked example."""

from collections.abc import Iterator

from headword.model import tree


def worked_lines(node: tree.Calculator) -> Iterator[tuple[tree.Inlines, tree.Inlines]]:
    """Each as its label and its equation."""
    equals = tree.Text(" = ")
    for given in node.example.inputs:
        label = "" if given.input.label == given.symbol else f"{given.input.label}: "
        amount = f"{given.symbol} = {given.text}\xa0{given.input.unit}"
        yield node.inlines(label), node.inlines(amount.rstrip())
    for found in node.example.outputs:
        steps = (tree.Math(found.formula), equals, tree.Math(found.filled), equals)
        result = node.inlines(f"{found.text}\xa0{found.suffix}".rstrip())
        yield node.inlines(f"{found.title}: "), (*steps, *result)
