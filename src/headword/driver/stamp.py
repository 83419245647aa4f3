"""Tells that a command would change nothing, without loading the rest of the program."""

import marshal
import os
from collections.abc import Mapping, Sequence

from headword.driver.request import Report, machine_facts
from headword.engine.progress import Progress
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Span
from headword.store.atomic import read_sealed, signature, write_sealed
from headword.store.environment import builtin_templates, code_digest
from headword.store.files import Files
from headword.store.lock import locked
from headword.store.observations import digest, observe

WAITING = "waiting for another build"
_STAMP = f"{paths.CACHE}/stamp"


def _conditions(root: str, command: Sequence[str], machine: Mapping[str, str]) -> str:
    manifest = observe(root, f"file {paths.MANIFEST}")
    return digest(repr((code_digest(), builtin_templates(), [*command], machine, manifest)))


def write_stamp(
    root: str,
    command: Sequence[str],
    machine: Mapping[str, str],
    answers: Mapping[str, str],
    published: dict[str, str],
    report: Report,
    output: str = "",
) -> None:
    """`published` has the signature of each file of the site; `output` is one off it, as typed."""
    files = {q: answer for q, answer in answers.items() if not q.startswith("fact ")}
    warnings = [(*found.span, found.message, found.hint) for found in report.diagnostics]
    conditions, others = _conditions(root, command, machine), (report.entries, [*report.places])
    stamp = (conditions, files, published, (output, signature(output)), warnings, *others)
    write_sealed(os.path.join(root, _STAMP), marshal.dumps(stamp))


def unchanged(root: str, command: Sequence[str], progress: Progress) -> Report | None:
    """The last build's report, if it had this command, and all it read or wrote is as it was."""
    with locked(root, lambda: progress.note(WAITING)):
        if not (data := read_sealed(os.path.join(root, _STAMP))):
            return None
        # Another version's stamp may be laid out otherwise, but it starts with its conditions.
        conditions, *record = marshal.loads(data)
        if conditions != _conditions(root, command, machine_facts()):
            return None
        (answers, published, (output, written), warnings, *others), files = record, Files(root)
        if signature(output) != written:  # also if the command starts in another folder
            return None
        if any(files.ask(question) != answer for question, answer in answers.items()):
            return None
        if any(signature(f"{root}/{paths.SITE}/{path}") != was for path, was in published.items()):
            return None
    return Report([Diagnostic(Span(*w[:3]), w[3], w[4], "warning") for w in warnings], *others)
