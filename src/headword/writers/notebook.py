"""A demo as a Jupyter notebook that needs neither its neighbours nor headword."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress

from headword.model import paths
from headword.model.demos import DemoResult, Script
from headword.writers.templates import Templates

PACKED_LIMIT_MB = 15
_STYLE_FILE = ".plot.mplstyle"
_CODE_MATH_OR_TAG = re.compile(
    r"(`[^`]*`+|\$[^$\n]*\$|<https?://[^\s<>]*>|\\<)|<(?=[A-Za-z/!?])",
)


def notebook(
    script: Script, result: DemoResult, files: Mapping[str, bytes], style: str, templates: Templates
) -> bytes:
    """`files` has the helpers and data that the demo read, by path below the demos' folder."""
    script_file = f"{script.name}.py"
    texts, packed, too_large = _sort_out({p: d for p, d in files.items() if p != script_file})
    versions = ", ".join(map(" ".join, result.versions.items()))
    intro = templates.render(
        "notebook/intro.md",
        name=script.name,
        description=_without_html(script.description),
        versions=versions.replace("python ", "Python ", 1),
        too_large=[f"`{path}`" for path in too_large],
    )
    by_relative_path = re.compile(rf"""["'](\./)?{paths.DEMOS}["'/]""")
    setup = templates.render(
        "notebook/setup.py.jinja",
        script_file=repr(script_file),
        style_file=repr(_STYLE_FILE),
        from_root=any(map(by_relative_path.search, (script.text, *texts.values()))),
        texts={
            repr(path): [repr(line) for line in text.splitlines(keepends=True) or [""]]
            for path, text in (texts | {_STYLE_FILE: style}).items()
        },
        packed={repr(path): data for path, data in packed.items()},
        too_large=repr(too_large),
        published=repr({name: given.value for name, given in result.values.items()}),
    )
    folded = {"cellView": "form", "jupyter": {"source_hidden": True}}  # Colab's word, and Jupyter's
    cells = [_cell("markdown", intro), _cell("code", setup) | {"metadata": folded}]
    for block in script.blocks:
        heading = (
            "" if re.fullmatch(r"block-\d+", block.name) and block.prose else f"## {block.name}"
        )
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


def _sort_out(files: Mapping[str, bytes]) -> tuple[dict[str, str], dict[str, str], list[str]]:
    """Helpers stay readable and data is compressed, smallest first, until there is no room."""
    texts, packed, too_large = {}, {}, []
    room = PACKED_LIMIT_MB << 20
    for path, data in sorted(files.items(), key=lambda file: (len(file[1]), file[0])):
        if path.endswith(".py"):
            with suppress(UnicodeError):
                texts[path] = data.decode("utf-8-sig").replace("\r\n", "\n")
                continue
        # Real data seldom shrinks tenfold, and trying takes seconds.
        if len(data) <= 10 * room and len(compressed := zlib.compress(data)) <= room:
            packed[path] = base64.b64encode(compressed).decode()
            room -= len(compressed)
        else:
            too_large.append(path)
    return texts, packed, too_large


def _without_html(markdown: str) -> str:
    return _CODE_MATH_OR_TAG.sub(lambda found: found[1] or "&lt;", markdown)


def _cell(kind: str, source: str) -> dict[str, object]:
    cell: dict[str, object] = {
        "cell_type": kind,
        "metadata": {},
        "source": source.strip().splitlines(keepends=True),
    }
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
