"""`init` names the headword that a server can fetch, and nothing advises the bare name."""

import json
import re
import subprocess
import tomllib
from types import SimpleNamespace

import pytest

from headword.commands import init
from headword.model.shell import EXTRAS
from headword.runners import origin
from support import REPOSITORY, headword

pytestmark = pytest.mark.needs("git")
ADDRESS = "https://example.org/jane/headword.git"


def git(folder, *words):
    who = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    return subprocess.check_output(["git", "-C", folder, *who, *words], text=True).strip()


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    (folder / "src/headword").mkdir(parents=True)
    git(folder, "init", "--quiet")
    git(folder, "commit", "--allow-empty", "--message", "Start")
    git(folder, "remote", "add", "origin", "https://jane:secret@example.org/jane/headword.git")
    git(folder, "update-ref", "refs/remotes/origin/main", "HEAD")
    return folder


@pytest.fixture
def start(tmp_path, monkeypatch):
    """What `init` prints, and the requirements that it writes."""

    def run(package=tmp_path / "site-packages/headword", **record):
        installed = SimpleNamespace(read_text=lambda name: json.dumps(record))
        monkeypatch.setattr(origin, "distribution", lambda name: installed)
        monkeypatch.setattr(init, "PACKAGE", str(package))
        said = headword("init", tmp_path / "mine").out
        text = (tmp_path / "mine/requirements.txt").read_text()
        assert "secret" not in said + text
        return said, [line for line in text.splitlines() if not line.startswith("#")]

    return run


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("https://secret@example.org/jane/headword.git/", ADDRESS),
        ("https://jane:se@cret@example.org/jane/headword.git?token=secret#secret", ADDRESS),
        ("git@example.org:jane/headword.git", ADDRESS),
        ("ssh://git@example.org:2222/jane/headword.git", ADDRESS),
        ("https://example.org:8443/headword", "https://example.org:8443/headword"),
        ("work:jane/headword.git", ""),
        ("../headword.git", ""),
        ("C:\\code\\headword.git", ""),
        ("file:///srv/headword.git", ""),
    ],
)
def test_a_remote_as_a_server_would_fetch_it(remote, address):
    assert origin.web_address(remote) == address


def test_from_a_git_address(start):
    said, lines = start(url="ssh://git@example.org/jane/headword.git", vcs_info={"commit_id": "c0"})
    assert (lines, said.count("\n")) == ([f"headword @ git+{ADDRESS}@c0"], 1)


@pytest.mark.parametrize("is_editable", [True, False])
def test_from_a_clone(start, clone, is_editable):
    said, lines = start(clone / "src/headword") if is_editable else start(url=clone.as_uri())
    assert lines == [f"headword @ git+{ADDRESS}@{git(clone, 'rev-parse', 'HEAD')}"]
    assert said.count("\n") == 1


def test_a_commit_that_was_never_pushed_is_passed_over(start, clone):
    git(clone, "commit", "--allow-empty", "--message", "Mine")
    said, lines = start(url=clone.as_uri())
    assert lines == [f"headword @ git+{ADDRESS}@{git(clone, 'rev-parse', 'HEAD^')}"]
    assert "unpushed" in said


@pytest.mark.parametrize("source", ["no remote", "within another repository", "gone", "wheel"])
def test_otherwise_the_line_to_fill_in_is_printed(start, clone, source):
    if source == "no remote":
        git(clone, "remote", "remove", "origin")
    below = {"within another repository": "src", "gone": "gone", "wheel": "headword.whl"}
    said, lines = start(url=(clone / below.get(source, "")).as_uri())
    assert (lines, "  headword @ git+https://HOST/OWNER/headword@COMMIT\n" in said) == ([], True)


def test_requirements_of_the_authors_are_kept(start, clone, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/requirements.txt").write_text("pandas\n")
    said, lines = start(url=clone.as_uri())
    assert (lines, f"  headword @ git+{ADDRESS}@" in said) == (["pandas"], True)


def test_advice_names_an_extras_library_and_never_our_bare_name():
    files = git(REPOSITORY, "ls-files", "README.md", "docs/*.md", "src", "templates/starter")
    text = "".join((REPOSITORY / file).read_text("utf-8") for file in files.splitlines())
    bare = r"""headword\[|(?:pipx?|tool) install [-\w ]*['"]?headword\b(?! ?@)"""
    assert re.findall(bare, text) == []
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    for extra, library in EXTRAS.items():
        assert project["optional-dependencies"][extra] == [library]
        assert library.partition(">")[0] not in " ".join(project["dependencies"])
