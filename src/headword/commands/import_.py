"""Turns a glossary into a dictionary, or into a translation of one."""

import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from headword.commands.scaffold import create_all
from headword.importer.convert import import_glossary
from headword.importer.original import Original
from headword.model import paths
from headword.model.diagnostics import UsageError
from headword.readers.translations import TAG_PATTERN, normal_tag
from headword.store.atomic import write_atomically
from headword.terminal import count, report_problems, tally


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "main", metavar="FILE", help="LaTeX, bib2gls (.bib), CSV or Glosario (.yml)"
    )
    parser.add_argument("--into", required=True, metavar="DIR")
    parser.add_argument(
        "--language", metavar="TAG", help="add it to the dictionary in DIR, as this translation"
    )
    parser.add_argument(
        "--within", metavar="DIR", help="let a LaTeX project read files anywhere in this folder"
    )


def run(arguments: Namespace) -> int:
    main, root = Path(arguments.folder, arguments.main), Path(arguments.folder, arguments.into)
    if not main.is_file():
        raise UsageError(f"there is no file '{arguments.main}'")
    within = Path(arguments.folder, arguments.within) if arguments.within else None
    if within and not main.resolve().is_relative_to(within.resolve()):
        raise UsageError(f"--within takes a folder that holds '{arguments.main}'")
    arguments.root = str(root)
    original = None if arguments.language is None else _original(root, arguments.language)
    arguments.root = str(main.parent)
    imported = import_glossary(main, original, within)
    arguments.root = str(root)
    # The additions come first: they do no harm by themselves, and a second run does the rest.
    for path, data in imported.extended.items():
        _extend(root / path, data)
    create_all(str(root), imported.files)
    status = report_problems(imported.diagnostics, str(main.parent))
    if imported.extended:
        print(f"Added to {', '.join(imported.extended)}.")
    for note in imported.notes:
        print(note)
    problems = tally(imported.diagnostics) or "no problems"
    entries = count(imported.entries, "translation" if original else "entry")
    print(f"Imported {entries} into {root}: {problems}.")
    return status


def _original(root: Path, tag: str) -> Original:
    if not re.fullmatch(TAG_PATTERN, tag):
        raise UsageError(f"'{tag}' is not a language tag; write it as de or pt-BR")
    if not (root / paths.CONFIG).is_file():
        advice = "import the original first, without --language"
        raise UsageError(f"--language adds a translation, but {root} is no dictionary; {advice}")
    return Original(root, normal_tag(tag))


def _extend(file: Path, data: bytes) -> None:
    """A link stays a link, and the file keeps its permissions."""
    mode = file.stat().st_mode if file.exists() else None
    write_atomically(os.path.realpath(file), data)
    if mode is not None:
        file.chmod(mode)
