"""The package away from its checkout, and the Makefile's aliases."""

import os
import shutil
import subprocess
import sys

import pytest

from headword.cli.dispatch import COMMANDS
from support import REPOSITORY


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    return run(
        sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-index", "--no-build-isolation"
    )


def copy_of_sources(source):
    for folder in ("src", "templates"):
        shutil.copytree(
            REPOSITORY / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / file, source)
    return source


def installed_files(target):
    """Without what is compiled, and pip's record of where they came from."""
    return {
        file.relative_to(target): file.read_bytes()
        for file in target.rglob("*")
        if file.is_file()
        and file.parent.name != "__pycache__"
        and file.name not in ("RECORD", "direct_url.json")
    }


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    """Installed from a wheel, whose sources are gone."""
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", copy_of_sources(folder / "source"), "--wheel-dir", folder)
    pip("install", *folder.glob("*.whl"), "--target", folder / "installed")
    shutil.rmtree(folder / "source")
    return folder / "installed"


@pytest.mark.needs("git")
def test_an_install_from_git_has_the_files_of_the_wheel(target, tmp_path):
    source = copy_of_sources(tmp_path / "source")
    git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        run(*git, *step)
    pip("install", f"git+{source.as_uri()}", "--target", tmp_path / "installed", "--no-compile")
    assert installed_files(tmp_path / "installed") == installed_files(target)


def test_an_installed_copy_builds_anyones_dictionary(target, tmp_path):
    options = {"env": {**os.environ, "PYTHONPATH": str(target)}, "cwd": tmp_path}
    where = "from headword.store.environment import builtin_templates as t; print(t())"
    assert run(sys.executable, "-c", where, **options).strip() == str(target / "headword/templates")
    command = shutil.which("headword", path=target / "bin")
    run(command, "init", "mine", **options)
    for arguments in (["new", "range"], ["entry", "range"], ["site"], ["check", "--strict"]):
        run(command, "-C", "mine", *arguments, **options)
    assert (tmp_path / "mine/build/site/dictionary.pdf").exists()
    assert (tmp_path / "mine/.github/workflows/pages.yml").exists()
    run(command, "-C", "mine", "clean", **options)
    assert not (tmp_path / "mine/build").exists()


@pytest.mark.needs("make")
@pytest.mark.parametrize(
    ("goals", "commands"),
    [
        ([], ["site"]),
        (["entry", "accuracy", "loss"], ["entry accuracy loss"]),
        (["entry", "test"], ["entry test"]),
        (["entry", "clean", "entry", "docs"], ["entry clean entry docs"]),
        (["cite", "book", "ARGS=--format=ris"], ["cite book --format=ris"]),
        (["clean", "book"], ["clean", "book"]),
        (["book", "check"], ["book", "check"]),
        (["book", "mean", "test", "ARGS=-o a.pdf"], ["book mean test -o a.pdf"]),
        (["diff", "origin/main~1"], ["diff origin/main~1"]),
        *(([name], [name]) for name in COMMANDS),
    ],
)
def test_make_passes_words_on_as_keys(tmp_path, goals, commands):
    for file in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy2(REPOSITORY / file, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for stamp in ("installed", "installed-lsp", "installed-mcp"):
        (tmp_path / ".venv" / stamp).touch()
    (tmp_path / ".venv/bin/headword").symlink_to(shutil.which("echo"))
    assert (
        run("make", *goals, cwd=tmp_path, env={"PATH": os.environ["PATH"]}).splitlines() == commands
    )
