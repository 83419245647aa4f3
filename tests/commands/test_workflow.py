"""The publishing workflow's own shell steps, with a bare repository in place of GitHub."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import yaml
from platform_support import LINUX

from support import REPOSITORY, Html, Project, headword

pytestmark = [
    pytest.mark.needs("git", "bash", "tar"),
    pytest.mark.skipif(not LINUX, reason="the workflow runs on Linux"),
]

WORKFLOW = ".github/workflows/pages.yml"
JOBS = yaml.safe_load((REPOSITORY / WORKFLOW).read_text())["jobs"]
ADDRESS = "https://jane.example.org/terms/"
STAND_INS = {
    "pip": 'if grep -q "^headword @" "$3"; then cp "$0.installs" "${0%/*}/headword"; fi',
    "pip.installs": f'exec "{sys.executable}" -m headword "$@"',
    "gh": f'case "$4" in .build_type) echo "$SOURCE";; .html_url) echo {ADDRESS};; esac',
    "sudo": 'echo "sudo $*"',
}
PROGRAMS = ("bash", "cp", "find", "git", "grep", "tar")


def git(folder, *words):
    who = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    return subprocess.check_output(["git", "-C", folder, *who, *words], text=True).strip()


class Run:
    """One run for an event. It stops at the first step that fails, or after the step `until`."""

    def __init__(self, folder, project, event, source="workflow", until=None):
        self.folder, self.project, self.event = folder, project, event
        self.log, self.failed, self.artifacts, self.outputs = "", None, {}, folder / "outputs"
        self.site, self.summary, tools = folder / "site", folder / "summary", folder / "tools"
        tools.mkdir(parents=True)
        for name, script in STAND_INS.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        for name in PROGRAMS:
            (tools / name).symlink_to(shutil.which(name))
        self.environment = {
            **os.environ,
            "PATH": str(tools),
            "SOURCE": source,
            "RUNNER_TEMP": str(folder),
            "GITHUB_OUTPUT": str(self.outputs),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "GITHUB_SERVER_URL": project.root.parent.as_uri(),
            "GITHUB_REPOSITORY": "jane/terms",
            "GITHUB_ACTOR": "jane",
            "GITHUB_SHA": git(project.root, "rev-parse", "HEAD"),
        }
        self.jobs = [name for name, job in JOBS.items() if self.applies(job)]
        for name in self.jobs:
            (workspace := folder / name).mkdir()
            for step in filter(self.applies, JOBS[name]["steps"]):
                (self.shell if "run" in step else self.action)(step, workspace)
                if self.failed or step.get("name", "") == until:
                    return

    def applies(self, part):
        is_review = self.event == "pull_request"
        return {
            None: True,
            "github.event_name == 'pull_request'": is_review,
            "github.event_name != 'pull_request'": not is_review,
        }[part.get("if")]

    def filled(self, text):
        known = {"github.token": "token", "runner.temp": str(self.folder)}
        for line in self.outputs.read_text().splitlines() if self.outputs.exists() else ():
            known[f"steps.pages.outputs.{line.partition('=')[0]}"] = line.partition("=")[2]
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda found: known[found[1]], text)

    def shell(self, step, workspace):
        own = {name: self.filled(value) for name, value in step.get("env", {}).items()}
        options = {"cwd": workspace, "env": self.environment | own, "encoding": "utf-8"}
        done = subprocess.run(["bash", "-e", "-c", step["run"]], capture_output=True, **options)
        self.log += done.stdout + done.stderr
        self.failed = step["name"] if done.returncode else None

    def action(self, step, workspace):
        given = step.get("with", {})
        match step["uses"].removeprefix("actions/").partition("@")[0]:
            case "checkout":
                depth = f"--depth={given.get('fetch-depth', 1)}"
                git(workspace, "clone", "--quiet", depth, self.project.root.as_uri(), ".")
            case "upload-artifact":
                self.artifacts[given["name"]] = Path(self.filled(given["path"]))
            case "upload-pages-artifact":
                self.artifacts["github-pages"] = self.folder / "artifact.tar"
                with tarfile.open(self.artifacts["github-pages"], "w") as archive:
                    archive.add(workspace / given["path"], ".")
            case "download-artifact":
                shutil.copy(self.artifacts[given["name"]], workspace)
            case "deploy-pages":
                self.site.mkdir()
                command = ["tar", "-xf", self.artifacts["github-pages"]]
                subprocess.run(command, cwd=self.site, check=True)
            case other:
                assert other in ("setup-python", "cache")


@pytest.fixture
def author(tmp_path):
    """The starter, with a dictionary that is quick to build."""
    assert headword("init", tmp_path / "mine").status == 0
    for folder in ("entries", "pythondemos"):
        shutil.rmtree(tmp_path / "mine" / folder)
    project = Project(tmp_path / "mine").write("dictionary.yaml", "title: T\npdf: false\n")
    project.write("requirements.txt", "headword @ git+https://example.org/headword@c0\n")
    git(tmp_path, "init", "--quiet", "--bare", "jane/terms")
    git(project.root, "init", "--quiet")
    return project.entry("a")


def commit(project):
    git(project.root, "add", "--all")
    git(project.root, "commit", "--message", "Edit")
    return project


def test_a_push_publishes_the_site_and_the_notebooks_but_no_moved_value(author, tmp_path):
    author.entry("a", r"It is \val{n}.").demo("a", "demo.value('n', 1)")
    run = Run(tmp_path / "first", commit(author), "push")
    assert (run.failed, "sudo" in run.log) == (None, False), run.log
    page = Html((run.site / "terms/a.html").read_text("utf-8"))
    assert page.meta("og:url") == [f"{ADDRESS}terms/a.html"]
    branch, path = re.search(r'/github/jane/terms/blob/(.*?)/(.*?)"', page.source).groups()
    assert git(tmp_path / "jane/terms", "ls-tree", "-r", "--name-only", branch) == path
    notebook = git(tmp_path / "jane/terms", "show", f"{branch}:{path}")
    assert notebook == (run.site / path).read_text("utf-8").strip()

    author.write("values.lock", "format = 1\n[demo.a]\nn = 2\n")
    run = Run(tmp_path / "second", commit(author), "push")
    assert (run.failed, "verify --update" in run.log, run.site.exists()) == ("Build", True, False)


def test_a_pull_request_is_reported_and_checked_with_no_right_to_write(author, tmp_path):
    commit(author).entry("a", "Reworded.\n\n<b>Raw markup earns a warning.</b>")
    run = Run(tmp_path / "run", commit(author), "pull_request")
    assert "Reworded" in run.summary.read_text("utf-8"), run.log
    assert "Reworded" in run.artifacts["changes"].read_text("utf-8")
    assert (run.failed, "error" in run.log) == ("Check", False), run.log
    assert {right for job in run.jobs for right in JOBS[job]["permissions"].values()} == {"read"}


@pytest.mark.parametrize(
    ("file", "text", "source", "failed", "said"),
    [
        ("entries/images/a.tikz", "", "workflow", None, "apt-get install"),
        ("dictionary.yaml", "pdf_engine: 'latex'", "workflow", None, "apt-get install"),
        ("requirements.txt", "", "workflow", "Install", "headword @ git+https://HOST"),
        ("CNAME", "", "legacy", "Find the address", "choose GitHub Actions"),
    ],
)
def test_setting_up(author, tmp_path, file, text, source, failed, said):
    run = Run(tmp_path / "run", commit(author.write(file, text)), "push", source, until="Install")
    assert (run.failed, said in run.log) == (failed, True)
