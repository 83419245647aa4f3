"""The dictionary that a translation is added to."""

import re
from pathlib import Path

from headword.model import paths
from headword.model.diagnostics import Checked, UsageError
from headword.model.entry import KEY_PATTERN, FrontMatter
from headword.readers.config import read_config
from headword.readers.entry import read_entry
from headword.readers.macros import read_macros
from headword.readers.source import decode
from headword.resolve.names import index_names

IMPORTED_KEY = "imported key"
_IMPORTED = re.compile(rf"^# {IMPORTED_KEY}: (.+)", re.MULTILINE)


class Original:
    """`language` is the translation's. `imported` leads from a key in the glossary that the
    dictionary came from to its entry, and `translated` are the entries that need nothing more."""

    def __init__(self, root: Path, language: str) -> None:
        self.root = root
        config, _, diagnostics = read_config(self.text(paths.CONFIG))
        self.config = Checked(config, diagnostics).sound()
        if language.lower() == config.language.lower():
            hint = f"if the entries are in another, correct 'language' in {paths.CONFIG}"
            raise UsageError(f"'{language}' is the dictionary's main language; {hint}")
        # File names must have the tag as the dictionary spells it.
        listed = (tag for tag in config.translations if tag.lower() == language.lower())
        self.language = next(listed, language)
        self.fronts: dict[str, FrontMatter] = {}
        self.sources: dict[str, str] = {}
        self.imported: dict[str, str] = {}
        self.translated: set[str] = set()
        for file in sorted((root / paths.ENTRIES).glob("*.md")):
            key, _, tag = file.stem.partition(".")
            if tag == self.language:
                self.translated.add(key)
            elif re.fullmatch(KEY_PATTERN, file.stem):
                entry = read_entry(key, file.read_bytes())
                self.fronts[key], self.sources[key] = entry.front, self.text(entry.path)
                self.imported |= dict.fromkeys(_IMPORTED.findall(entry.text), key)
        self.names = index_names(self.fronts)
        # Read here, so that a fault in them is reported as the dictionary's.
        self.bibliography = self.text(paths.BIBLIOGRAPHY)
        self.preamble = self.text(paths.TIKZ_PREAMBLE)
        self.macros = read_macros(self.text(paths.MACROS), paths.MACROS)[0]

    def data(self, path: str) -> bytes:
        """Empty if there is no such file."""
        file = self.root / path
        return file.read_bytes() if file.exists() else b""

    def text(self, path: str) -> str:
        return decode(self.data(path), path)

    def images(self) -> dict[str, bytes]:
        files = sorted((self.root / paths.ENTRIES / "images").glob("*"))
        return {file.name: file.read_bytes() for file in files if file.is_file()}
