"""Where a server can fetch the headword that is running."""

import json
import os
import re
from importlib.metadata import PackageNotFoundError, distribution
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from headword.model.diagnostics import UsageError
from headword.runners.git import git

# git's short form of an SSH address, as in git@example.org:owner/name
_SHORT = re.compile(r"^([^/:]+):(?!//)/?")


class Origin(NamedTuple):
    """`is_behind` if the clone has work that the commit lacks."""

    address: str
    commit: str
    is_behind: bool = False

    @property
    def requirement(self) -> str:
        return f"headword @ git+{self.address}@{self.commit}"


def own_origin(package: str) -> Origin | None:
    """`package` is the folder of the running code."""
    parent = os.path.dirname(package)
    if os.path.basename(parent) == "src":
        return _of_clone(os.path.dirname(parent))
    try:  # an installer records what it was given
        record = json.loads(distribution("headword").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    url, commit = record.get("url", ""), record.get("vcs_info", {}).get("commit_id")
    if url.startswith("file:"):
        return _of_clone(url2pathname(urlsplit(url).path), commit or "HEAD")
    return Origin(address, commit) if commit and (address := web_address(url)) else None


def web_address(remote: str) -> str:
    """With no user, password or query. Empty for a folder, or for a host's local nickname."""
    parts = urlsplit(_SHORT.sub(r"ssh://\1/", remote))
    if "." not in (parts.hostname or "") or parts.scheme == "file":
        return ""
    if parts.scheme in ("http", "https"):
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
    return f"https://{parts.hostname}{parts.path.rstrip('/')}"


def _of_clone(folder: str, revision: str = "HEAD") -> Origin | None:
    """The nearest commit that a remote has, since one that was never pushed cannot be fetched."""

    def commits(*limits: str) -> list[str]:
        return git(folder, "rev-list", "--first-parent", revision, *limits).split()

    found = []
    try:
        if git(folder, "rev-parse", "--show-prefix").strip():  # it lies in another's repository
            return None
        is_edited = bool(git(folder, "status", "--porcelain", "--", "src", "templates"))
        history = commits()
        for remote in git(folder, "remote").split():
            address = web_address(git(folder, "remote", "get-url", remote).strip())
            ahead = len(commits("--not", f"--remotes={remote}"))
            if address and ahead < len(history):
                origin = Origin(address, history[ahead], is_edited or ahead > 0)
                found.append((ahead, remote != "origin", origin))
    except (UsageError, ValueError):  # git is missing, it is no clone, or an address is malformed
        return None
    return min(found)[-1] if found else None
