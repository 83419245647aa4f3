"""Archived editions: what is recorded of one, and where its files are."""

import re
from collections.abc import Mapping

from msgspec import Struct

FOLDER = "editions"
RECORD = "edition.json"
SUMS = "SHA256SUMS"
FORMAT = 1
# With these beside it, git neither converts nor ignores a file of the archive.
GIT_FILES = {
    ".gitattributes": "* -text -filter -ident -working-tree-encoding linguist-generated\n",
    ".gitignore": "!*\n",
}
NAME_RULE = "use up to 40 letters a-z, digits, '.', '-' and '_', with a letter or digit at each end"

_NAME = re.compile(r"(?i)[a-z0-9]([a-z0-9._-]{0,38}[a-z0-9])?", re.ASCII)


class Edition(Struct, frozen=True):
    """`label` is what its citations call it, and `number` its place in the order of archiving."""

    name: str
    number: int
    label: str
    year: int | None
    translations: tuple[str, ...]


class Record(Struct, frozen=True):
    """edition.json, which users keep for good. `terms` has the term of each entry's page."""

    format: int
    edition: Edition
    terms: Mapping[str, str]


class Kept(Struct, frozen=True):
    """A page in an edition, by its `path` from the root of the whole site."""

    edition: Edition
    path: str
    is_same: bool = False


def is_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def inside(name: str, path: str = "") -> str:
    """The same in the dictionary and in its site."""
    return f"{FOLDER}/{name}/{path}".removesuffix("/")
