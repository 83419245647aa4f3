"""Places in a file, as the readers count them and as an editor does."""

import re
import unicodedata
from bisect import bisect_right
from typing import NamedTuple

from headword.model.diagnostics import Span

_BOM = "\ufeff"
# The codec and the bytes in a unit, for each way of counting that the protocol has.
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Stretch(NamedTuple):
    """By offsets in the file's `Text`."""

    path: str
    start: int
    end: int


class Text:
    """As it is typed: the readers compose accents and drop a byte-order mark, and this does not.

    An editor that opens a file hides that mark, so it counts only in text that the editor `sent`.
    """

    def __init__(self, text: str, sent: bool = True, encoding: str = "utf-16") -> None:
        self.text, (self._codec, self._width) = text, _UNITS[encoding]
        breaks = [*re.finditer(r"\r\n?|\n", text)]
        self._starts = [int(not sent and text.startswith(_BOM)), *(b.end() for b in breaks)]
        self._ends = [*(b.start() for b in breaks), len(text)]

    def _encoded(self, start: int, end: int) -> bytes:
        return self.text[start:end].encode(self._codec, "replace")

    def line(self, offset: int) -> tuple[int, int]:
        """The start and the end of the line that has this offset."""
        number = self.position(offset)[0]
        return self._starts[number], self._ends[number]

    def position(self, offset: int) -> tuple[int, int]:
        line = max(bisect_right(self._starts, offset) - 1, 0)
        return line, len(self._encoded(self._starts[line], offset)) // self._width

    def offset(self, line: int, units: int) -> int:
        if line >= len(self._starts):
            return len(self.text)
        before = self._encoded(self._starts[line], self._ends[line])[: units * self._width]
        return self._starts[line] + len(before.decode(self._codec, "ignore"))

    def at(self, span: Span) -> int:
        if span.line > len(self._starts):
            return len(self.text)
        start, end = self._starts[span.line - 1], self._ends[span.line - 1]
        start += start == 0 and self.text.startswith(_BOM)
        if unicodedata.is_normalized("NFC", line := self.text[start:end]):
            return min(start + span.column - 1, end)

        def composed(length: int) -> int:
            return len(unicodedata.normalize("NFC", line[:length]))

        return start + bisect_right(range(len(line) + 1), span.column - 1, key=composed) - 1
