"""What a build is asked for, and what it reports."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from headword.model import paths
from headword.model.diagnostics import Diagnostic, UsageError
from headword.store import environment

_PRESENCE = "the presence of "


class Request(NamedTuple):
    """Without `trusted`, nothing of the author's is run. With `drafts`, they count as entries.

    `edition` is the name under which the site is built to be archived.
    """

    root: str
    pdf: bool = True
    engine: str = ""
    base_url: str = ""
    colab: str = ""
    jobs: int = 0
    scheduler: str = ""
    trusted: bool = True
    drafts: bool = False
    edition: str = ""


class Report(NamedTuple):
    """`work` counts the steps that ran, by kind. `changed` are the files written or removed.

    `places` are the files that were asked for, each with a label.
    """

    diagnostics: list[Diagnostic]
    entries: int = 0
    places: Sequence[tuple[str, str]] = ()
    work: Mapping[str, int] = {}
    changed: Sequence[str] = ()


def find_root(folder: str) -> str:
    root = os.path.abspath(folder)
    while not os.path.isfile(os.path.join(root, paths.CONFIG)):
        if root == (root := os.path.dirname(root)):
            raise UsageError(
                f"no {paths.CONFIG} here or in a folder above; 'headword init DIR' starts one"
            )
    return root


def machine_facts() -> dict[str, str]:
    versions = environment.versions()
    return {
        **{f"the version of {name}": version for name, version in versions.items()},
        "the libraries": " ".join(sorted(versions)),
        "pdflatex": environment.program("pdflatex"),
        "SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", ""),
    }


class Facts:
    """Answers `View.fact`. `pdfs` are those that the site will have after this build."""

    def __init__(self, request: Request) -> None:
        self.machine, self.pdfs = machine_facts(), set[str]()
        self._options = {
            "--engine": request.engine,
            "--base-url": request.base_url,
            "--colab": request.colab,
            "showing drafts": "yes" * request.drafts,
            "the edition": request.edition,
            "trusted": "yes" * request.trusted,
        }

    def __call__(self, name: str) -> str:
        if name.startswith(_PRESENCE):
            return "yes" * (name.removeprefix(_PRESENCE) in self.pdfs)
        return self._options.get(name) or self.machine.get(name, "")
