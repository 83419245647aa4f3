"""Starts dictionaries and entries. Nothing here overwrites a file."""

import json
import os
import re
from collections.abc import Mapping
from datetime import UTC, date, datetime
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span
from headword.model.entry import KEY_PATTERN
from headword.model.spelling import slug
from headword.pipeline.request import UsageError
from headword.readers.source import decode
from headword.store.environment import builtin_templates
from headword.store.files import Files
from headword.writers.templates import Templates


def create_all(root: str, files: Mapping[str, bytes]) -> None:
    """Writes all of the files or, if any of them exists, none."""
    if taken := [path for path in files if os.path.lexists(os.path.join(root, path))]:
        message = "this file exists already, so nothing was written"
        raise Problem(*(Diagnostic(Span(p), message, "choose another name") for p in taken[:5]))
    created: list[Path] = []
    try:
        for path, data in files.items():
            target = Path(root, path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                created.append(target)
                file.write(data)
    except BaseException:
        for target in created:
            target.unlink()
        raise


def start_dictionary(root: str) -> list[str]:
    """Gives the files of the user's that were kept in place of the starter's."""
    starter = Files(os.path.join(builtin_templates(), "starter"))
    files = {re.sub("^dot-", ".", name): starter.read(name) for name in starter.tree(".")}
    files["requirements.txt"] += _own_requirement().encode()
    kept = [p for p in files if p != paths.CONFIG and os.path.lexists(os.path.join(root, p))]
    create_all(root, {path: data for path, data in files.items() if path not in kept})
    return kept


def _own_requirement() -> str:
    """The commit that this installation came from, if a server can fetch it too."""
    try:
        origin = json.loads(distribution("headword").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return ""
    if "vcs_info" in origin and origin["url"].startswith("https://"):
        return f"headword @ git+{origin['url']}@{origin['vcs_info']['commit_id']}\n"
    return ""


def new_entry(root: str, key: str) -> list[str]:
    if not re.fullmatch(KEY_PATTERN, key):
        suggestion = f"; try '{slug(key)}'" if slug(key) else ""
        raise UsageError(f"a key is lower-case letters, digits and hyphens{suggestion}")
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    today = datetime.fromtimestamp(int(epoch), UTC).date() if epoch else date.today()
    names = {paths.entry_source(key): "new/entry.md", paths.demo_source(key): "new/demo.py.jinja"}
    sources = {}
    for name in names.values():
        own = Path(root, paths.TEMPLATES, name)
        source = own if own.is_file() else Path(builtin_templates(), name)
        sources[name] = decode(source.read_bytes(), f"{paths.TEMPLATES}/{name}")
    context = {"key": key, "term": key.replace("-", " "), "today": today.isoformat()}
    templates = Templates(sources)
    create_all(root, {p: templates.render(name, **context).encode() for p, name in names.items()})
    return list(names)
