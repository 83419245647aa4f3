"""Reads a git repository. Nothing here writes to it, to its index or to its working tree."""

import os
import subprocess
from collections.abc import Iterable
from typing import NamedTuple

from headword.model.diagnostics import UsageError

# A split index would put its shared part into the repository.
_OPTIONS = ("--no-optional-locks", "-c", "core.splitIndex=false", "-c", "core.fsmonitor=false")


class GitFailed(UsageError):
    """With what git said."""


def git(folder: str, *words: str, given: bytes = b"", **environment: str) -> str:
    try:
        done = subprocess.run(
            ["git", *_OPTIONS, "-C", folder, *words],
            input=given,
            capture_output=True,
            env={**os.environ, "LC_ALL": "C", **environment},
        )
    except FileNotFoundError:
        raise UsageError("comparing with a revision needs git, which is not installed") from None
    if done.returncode:
        raise GitFailed(f"git {words[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return os.fsdecode(done.stdout)


class Revision(NamedTuple):
    """Paths start at the repository's `top`. `prefix` leads to the dictionary, and ends in "/"."""

    top: str
    prefix: str
    commit: str

    def _paths(self, command: str, *words: str) -> set[str]:
        return set(git(self.top, command, "-z", *words).split("\0")) - {""}

    def files(self) -> set[str]:
        return self._paths("ls-tree", "-r", "--name-only", self.commit)

    def changed(self) -> set[str]:
        """Since then, and perhaps some that were only touched."""
        return self._paths("diff-index", "--name-only", self.commit, "--")

    def tracked(self) -> set[str]:
        """Now."""
        return self._paths("ls-files")

    def untracked(self) -> set[str]:
        """In the dictionary, without the ignored."""
        within = f":(literal){self.prefix or '.'}"
        return self._paths("ls-files", "--others", "--exclude-standard", "--", within)

    def check_out(self, files: Iterable[str], into: str) -> None:
        """As a checkout would write them, with its line ends and filters."""
        index, names = f"{into}.index", b"".join(os.fsencode(file) + b"\0" for file in files)
        os.makedirs(into, exist_ok=True)
        git(self.top, "read-tree", self.commit, GIT_INDEX_FILE=index)
        words = ("checkout-index", "-z", "--stdin", f"--prefix={into}/")
        git(self.top, *words, given=names, GIT_INDEX_FILE=index)
        os.remove(index)


def find_revision(root: str, name: str) -> Revision:
    try:
        asked = ("--show-toplevel", "--show-prefix", "--is-shallow-repository")
        top, prefix, is_shallow = git(root, "rev-parse", *asked).split("\n")[:3]
    except GitFailed as error:
        if "not a git repository" not in str(error):
            raise
        raise UsageError(
            "the dictionary is not in a git repository, so there is no revision to compare it "
            "with; 'git init' and a commit make one"
        ) from None
    try:
        commit = git(top, "rev-parse", "--verify", "-q", "--end-of-options", f"{name}^{{commit}}")
    except GitFailed:
        if name == "HEAD":
            raise UsageError("this branch has no commit yet to compare with") from None
        hint = "name a commit, a branch or a tag, such as HEAD~1 or origin/main"
        if is_shallow == "true" and ".." not in name:
            hint = "this clone is shallow: run 'git fetch --unshallow', or in GitHub Actions give "
            hint += "the checkout 'fetch-depth: 0'"
        raise UsageError(f"git knows no revision '{name}'; {hint}") from None
    return Revision(top, prefix, commit.strip())
