"""Rules for the package as a whole that `make lint` cannot state."""

import ast
import graphlib
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import grimp

from support import REPOSITORY

PACKAGE = REPOSITORY / "src/headword"
HEAVY = {"matplotlib", "numpy", "PIL", "psutil", "pygments", "pylatex", "typst", "watchfiles"}


def imported_by(project, *arguments):
    command = [sys.executable, "-X", "importtime", "-m", "headword", "-C", project.root, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return set(re.findall(r"\| +([\w.]+)$", done.stderr, re.MULTILINE))


def test_a_build_imports_only_what_it_needs(project):
    imported_by(project.entry("a").demo("a", ""), "site", "--no-pdf")
    unchanged = imported_by(project, "site", "--no-pdf")
    assert "headword.driver.stamp" in unchanged
    assert not unchanged & {*HEAVY, "jinja2", "markdown_it", "msgspec", "yaml", "headword.stages"}
    edited = imported_by(project.entry("a", "Edited."), "site", "--no-pdf")
    assert "jinja2" in edited
    assert not edited & {*HEAVY, "headword.importer", "babel", "snowballstemmer"}


def test_no_import_goes_in_a_circle():
    graph = grimp.build_graph("headword", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_our_own_modules_are_imported_late_only_at_the_boundaries():
    late = {
        file.relative_to(PACKAGE).as_posix()
        for file in PACKAGE.rglob("*.py")
        for function in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("headword")
    }
    assert late == {"cli/main.py", "runners/demos/runner.py", "runners/demos/server.py"}


def test_every_dependency_is_used():
    files = [*PACKAGE.rglob("*.py"), *(REPOSITORY / "pythondemos").glob("*.py")]
    sources = "".join(file.read_text("utf-8") for file in files)
    modules = re.findall(r"^ *(?:from|import) (\w+)", sources, re.MULTILINE)
    providers = packages_distributions()
    used = {name.lower().replace("_", "-") for m in modules for name in providers.get(m, ())}
    declared = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {re.match(r"[\w-]+", requirement)[0] for requirement in declared} <= used
