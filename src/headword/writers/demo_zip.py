"""A demo as a zip file that runs without headword, wherever it is unpacked."""

from headword.model import paths
from headword.model.demos import DemoResult, Script
from headword.model.module_names import is_module
from headword.writers.archive import archive
from headword.writers.packing import Packed, legible, reads_from_root
from headword.writers.sweep_stand_in import sweep_stand_in
from headword.writers.table_stand_in import table_stand_in
from headword.writers.templates import Templates

_README = "README.txt"


def demo_zip(
    script: Script, result: DemoResult, packed: Packed, style: str, templates: Templates
) -> bytes:
    """The script lies at the top if it can run there, and else below a launcher."""
    own = {f"{script.name}.py": script.text.encode(), **packed.files}
    nested = (
        script.is_notebook
        or reads_from_root(script, packed)
        or any(map(_hides_a_module, own))
        or any(path.lower() == _README.lower() or path.startswith("headword/") for path in own)
    )
    folder = f"{paths.DEMOS}/" if nested else ""
    words, start = templates.words, start_file(script)
    missing = {
        folder + path: words("notebook.missing", path=legible(folder + path), reason=reason)
        for path, reason in packed.reasons(words).items()
    }
    figures = f"{script.name}-figures"
    ours = {
        _README: templates.render(
            "zip/README.txt",
            name=script.name,
            start=start,
            figures=figures,
            libraries=sorted({"matplotlib", *result.versions} - {"python"}),
            versions=words.listed(map(" ".join, result.versions.items())),
            missing=missing.values(),
            opaque=packed.opaque,
        ),
        "headword/__init__.py": "",
        "headword/plot.mplstyle": style,
        "headword/demo.py": templates.render(
            "zip/demo.py.jinja",
            figures=repr(figures),
            missing=repr(missing),
            published=repr({name: given.value for name, given in result.values.items()}),
            phrases=repr(words.section("notebook.cell") | words.section("zip.run")),
        )
        + table_stand_in(result, templates)
        + sweep_stand_in(result, templates),
    }
    if nested:
        ours[start] = templates.render(
            "zip/cells.py.jinja" if script.is_notebook else "zip/run.py.jinja",
            script=repr(f"{folder}{script.name}.py"),
            starts=repr([block.span.line for block in script.blocks]),
            from_root=reads_from_root(script, packed),
        )
    # A zip file's names are UTF-8, and a name on disk may be any bytes.
    files = {(folder + path).encode(errors="replace").decode(): data for path, data in own.items()}
    return archive(files | {path: text.encode() for path, text in ours.items()})


def start_file(script: Script) -> str:
    """What the reader runs."""
    file = f"{script.name}.py"
    return "run.py" if _hides_a_module(file) else file


def _hides_a_module(path: str) -> bool:
    """Python looks beside a script first, so a token.py there would break every import."""
    return is_module(path.removesuffix(".py"))
