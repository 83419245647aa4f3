"""What a notebook's cells expect of Jupyter."""

import ast
import linecache
import os
import pprint
import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from headword.runners.demos.job import Job
from headword.runners.demos.shown import Screen
from headword.runners.demos.tracing import Tracer

_DISPLAY = "__display__"
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+(?=>)")


def link_neighbours(job: Job, tree: ast.Module, tracer: Tracer) -> None:
    """In Jupyter a relative path starts at the notebook's folder. Here it does so for reading."""
    texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant))
    starts = (re.match(r"(?:\./)?([\w][\w .-]{0,99})(/|$)", t) for t in texts if isinstance(t, str))
    named, links = {start[1] for start in starts if start}, set()
    for name in sorted({"data", *named}):
        tracer.tested(target := os.path.join(job.folder, name))
        if os.path.exists(target) and not os.path.lexists(name):
            tracer.lend(target, name, is_named=name in named)
            links.add(os.path.abspath(name))

    def spare_the_original(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and details[2] & os.O_TRUNC and not isinstance(details[0], int):
            with tracer.muted():
                if (link := os.path.abspath(os.fsdecode(details[0]))) in links:
                    links.remove(link)
                    tracer.places.aliases.pop(link, None)
                    with suppress(FileNotFoundError):
                        os.unlink(link)

    sys.addaudithook(spare_the_original)


def lend_source(job: Job, tracer: Tracer) -> None:
    """`inspect` and `traceback` must find the code's lines, and not the JSON's."""
    update = linecache.updatecache

    def lines(filename: str, module_globals: Any = None) -> list[str]:
        if filename != job.file:
            return update(filename, module_globals)
        tracer.read(job.file)
        return [f"{line}\n" for line in job.script.text.split("\n")]

    linecache.updatecache = lines


def names_for_cells(screen: Screen, code: str) -> dict[str, object]:
    def display(*things: object, **options: object) -> None:
        for thing in things:
            if isinstance(thing, Figure):
                screen.show(thing)
            elif not _is_drawing(thing):
                print(_ADDRESS.sub("", _as_text(thing)))  # an address differs from run to run

    if re.search(r"(?m)^\s*(from|import) IPython\b", code):
        with suppress(ImportError):  # the cell that imports it will say so
            vars(import_module("IPython.display"))["display"] = display
    return {"display": display, _DISPLAY: lambda last: None if last is None else display(last)}


def display_last(body: list[ast.stmt], text: str) -> None:
    """Makes a cell's last expression show itself, unless a semicolon follows."""
    if body and isinstance(last := body[-1], ast.Expr):
        rest = text.split("\n")[(last.end_lineno or 1) - 1].encode()[last.end_col_offset :]
        if not rest.lstrip().startswith(b";"):
            last.value = ast.Call(ast.Name(_DISPLAY, ast.Load()), [last.value], [])
            ast.fix_missing_locations(last)


def _is_drawing(thing: Any, depth: int = 3) -> bool:
    """What a plotting call returns says nothing that its figure does not."""
    if isinstance(thing, np.ndarray):
        thing = [*thing.flat[:5]]
    elif isinstance(thing, dict):
        thing = [*thing.values()]
    if isinstance(thing, list | tuple):
        return depth > 0 and any(_is_drawing(item, depth - 1) for item in thing[:5])
    return isinstance(thing, Artist) or type(thing).__module__.startswith(("seaborn", "matplotlib"))


def _as_text(thing: object) -> str:
    if isinstance(thing, type):
        return re.sub(r"^builtins\.", "", f"{thing.__module__}.{thing.__qualname__}")
    is_markup = type(thing).__module__.startswith("IPython.")  # such as Markdown("…")
    if is_markup and isinstance(text := getattr(thing, "data", None), str):
        return text
    if type(thing) in (list, tuple, dict, set):
        return pprint.pformat(thing, width=79, sort_dicts=False)
    return repr(thing)
