"""Starts a dictionary."""

import json
import os
import re
from argparse import ArgumentParser, Namespace
from importlib.metadata import PackageNotFoundError, distribution
from shlex import quote

from headword.commands.scaffold import create_all
from headword.model import paths
from headword.store.environment import builtin_templates, settings_schema
from headword.store.files import Files


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("into", metavar="DIR")


def run(arguments: Namespace) -> int:
    root = arguments.root = os.path.normpath(os.path.join(arguments.folder, arguments.into))
    starter = Files(os.path.join(builtin_templates(), "starter"))
    files = {re.sub("^dot-", ".", name): starter.read(name) for name in starter.tree(".")}
    files["requirements.txt"] += _own_requirement().encode()
    files[paths.SCHEMA] = settings_schema().encode()
    kept = [p for p in files if p != paths.CONFIG and os.path.lexists(os.path.join(root, p))]
    create_all(root, {path: data for path, data in files.items() if path not in kept})
    for path in kept:
        print(f"Kept your {path}")
    print(f"Started a dictionary. Build it with: headword -C {quote(root)} site")
    return 0


def _own_requirement() -> str:
    """The commit that this installation came from, if a server can fetch it too."""
    try:
        origin = json.loads(distribution("headword").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return ""
    if "vcs_info" in origin and origin["url"].startswith("https://"):
        return f"headword @ git+{origin['url']}@{origin['vcs_info']['commit_id']}\n"
    return ""
