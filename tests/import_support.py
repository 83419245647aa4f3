"""What the tests of the importer's formats share."""

import yaml

from headword.importer.convert import import_glossary
from headword.importer.original import Original


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def run(folder, files, into=None, language="de"):
    """The first of the files is the main one."""
    write(folder, files)
    return import_glossary(folder / next(iter(files)), into and Original(into, language))


def parts(imported, name):
    """The front matter and the body."""
    _, front, body = imported.files[f"entries/{name}.md"].decode().split("---\n", 2)
    return yaml.safe_load(front), body.strip()


def names(imported):
    return sorted(p[8:-3] for p in imported.files if p.startswith("entries/") and p.endswith(".md"))


def reports(imported):
    return [(found.span.line, found.message) for found in imported.diagnostics]
