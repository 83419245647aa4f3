"""A demo as a Jupyter notebook that needs neither its neighbours nor headword."""

import base64
import json
import re

from headword.model.demos import DemoResult, Script
from headword.writers.markdown import code_span
from headword.writers.packing import PACKED_LIMIT_MB, Packed, legible, reads_from_root
from headword.writers.sweep_stand_in import sweep_stand_in
from headword.writers.table_stand_in import table_stand_in
from headword.writers.templates import Templates

# In bytes. Data seldom shrinks more than fourfold, so a larger file is not worth reading.
LARGEST_FILE = 4 * PACKED_LIMIT_MB << 20
_STYLE_FILE = ".plot.mplstyle"
_CODE_MATH_OR_TAG = re.compile(
    r"(`[^`]*`+|\$[^$\n]*\$|<https?://[^\s<>]*>|\\<)|<(?=[A-Za-z/!?])",
)


def notebook(
    script: Script, result: DemoResult, packed: Packed, style: str, templates: Templates
) -> bytes:
    intro = _intro(script, result, packed, templates)
    setup = _setup(script, result, packed, style, templates) + table_stand_in(result, templates)
    setup += sweep_stand_in(result, templates)
    if script.is_notebook:
        from_folder = bool(packed.files or packed.private or packed.too_large)
        from_folder &= not reads_from_root(script, packed)
        setup += "\n" + templates.render("notebook/cells.py.jinja", has_files=from_folder)
    folded = {"cellView": "form", "jupyter": {"source_hidden": True}}  # Colab's word, and Jupyter's
    cells = [_cell("markdown", intro), _cell("code", setup) | {"metadata": folded}]
    for block in script.blocks:
        heading = (
            "" if re.fullmatch(r"block-\d+", block.name) and block.prose else f"## {block.name}"
        )
        heading = "" if script.is_notebook else heading  # it has its own
        if heading or block.prose:
            cells.append(_cell("markdown", f"{heading}\n\n{_without_html(block.prose)}"))
        if block.code:
            cells.append(_cell("code", block.code))
    document = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, ensure_ascii=False, indent=1, sort_keys=True).encode() + b"\n"


def _intro(script: Script, result: DemoResult, packed: Packed, templates: Templates) -> str:
    versions = templates.words.listed(map(" ".join, result.versions.items()))
    intro = templates.render(
        "notebook/intro.md",
        name=script.name,
        description=_without_html(script.description),
        versions=versions.replace("python ", "Python ", 1),
        too_large=[code_span(legible(path)) for path in packed.too_large],
    )
    # A template of its own, so that a dictionary's intro.md cannot lose it.
    missing = templates.render(
        "notebook/missing.md",
        private=[code_span(legible(path)) for path in packed.private],
        opaque=packed.opaque,
    )
    return f"{intro.rstrip()}\n\n{missing}"


def _setup(
    script: Script, result: DemoResult, packed: Packed, style: str, templates: Templates
) -> str:
    words = templates.words
    missing = {
        path: words("notebook.missing", path=path, reason=reason)
        for path, reason in packed.reasons(words).items()
    }
    return templates.render(
        "notebook/setup.py.jinja",
        script_file=repr(f"{script.name}.py"),
        style_file=repr(_STYLE_FILE),
        from_root=reads_from_root(script, packed),
        texts={
            repr(path): [repr(line) for line in text.splitlines(keepends=True) or [""]]
            for path, text in (packed.texts | {_STYLE_FILE: style}).items()
        },
        packed={repr(path): base64.b64encode(data).decode() for path, data in packed.data.items()},
        missing=repr(missing),
        # An override that knows only this name still asks for every missing file.
        too_large=repr([*missing]),
        published=repr({name: given.value for name, given in result.values.items()}),
        cell_words=repr(words.section("notebook.cell")),
    )


def _without_html(markdown: str) -> str:
    return _CODE_MATH_OR_TAG.sub(lambda found: found[1] or "&lt;", markdown)


def _cell(kind: str, source: str) -> dict[str, object]:
    cell: dict[str, object] = {
        "cell_type": kind,
        "metadata": {},
        "source": source.strip().splitlines(keepends=True),
    }
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
