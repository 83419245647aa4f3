"""Starts a dictionary."""

import os
import re
from argparse import ArgumentParser, Namespace

from headword.commands.scaffold import create_all
from headword.model import paths
from headword.model.shell import as_typed
from headword.runners.origin import Origin, own_origin
from headword.store.environment import PACKAGE, builtin_templates, settings_schema
from headword.store.files import Files

_REQUIREMENTS = "requirements.txt"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("into", metavar="DIR")


def run(arguments: Namespace) -> int:
    root = arguments.root = os.path.normpath(os.path.join(arguments.folder, arguments.into))
    starter = Files(os.path.join(builtin_templates(), "starter"))
    files = {re.sub("^dot-", ".", name): starter.read(name) for name in starter.tree(".")}
    if origin := own_origin(PACKAGE):
        files[_REQUIREMENTS] += f"{origin.requirement}\n".encode()
    files[paths.SCHEMA] = settings_schema().encode()
    kept = [p for p in files if p != paths.CONFIG and os.path.lexists(os.path.join(root, p))]
    create_all(root, {path: data for path, data in files.items() if path not in kept})
    for path in kept:
        print(f"Kept your {path}")
    _advise(origin, is_named=_REQUIREMENTS not in kept)
    print(f"Started a dictionary. Build it with: headword -C {as_typed(root)} site")
    return 0


def _advise(origin: Origin | None, is_named: bool) -> None:
    if not origin:
        print(f"To publish on GitHub, fill in this line and add it to {_REQUIREMENTS}:")
        print(f"  {Origin('https://HOST/OWNER/headword', 'COMMIT').requirement}")
    elif not is_named:
        print(f"To publish on GitHub, {_REQUIREMENTS} needs this line:\n  {origin.requirement}")
    if origin and origin.is_behind:
        commit = origin.commit[:7]
        print(f"GitHub will build with headword {commit}, which lacks your unpushed changes to it.")
