"""The syntax of a BibTeX file. A broken record ends where the next one starts a line."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from headword.model.diagnostics import Diagnostic, Span

MAX_STRING_LENGTH = 10_000

_MONTHS = "January February March April May June July August September October November December"
_START = re.compile(
    r"%[^\n]*|(?<![\w@])@[ \t]*([A-Za-z]+)\s*([{(])|^[ \t]*@([A-Za-z]++)(?!\s*[{(])", re.M
)
_LINE_START = re.compile(r"^[ \t]*@[ \t]*[A-Za-z]+\s*[{(]", re.M)
_GAP = re.compile(r"(?:\s+|%[^\n]*)*+")
_NAME = re.compile(r"""[^\x00-\x1f\s"#%'(),={}@]+""")
_KEY = re.compile(r"[^\s,{}]*")
_KEY_IN_PARENTHESES = re.compile(r"[^\s,{})]*")
_IN_QUOTES = re.compile(r'\\"|["{}]')
_FIELD = re.compile(r"[\s,]*+[\w-]++\s*=")
_BALANCE = "every '{' needs its '}'"


@dataclass
class Value:
    """The pieces that '#' joins. `flaws` has the place and message for each unusable @string."""

    offset: int
    pieces: list[str] = field(default_factory=list)
    flaws: list[tuple[int, str]] = field(default_factory=list)

    def __str__(self) -> str:
        return " ".join("".join(self.pieces).split())


@dataclass
class Record:
    """`kind` and the fields' names are in lower case. After a syntax `error` fields are missing."""

    kind: str
    offset: int
    key: str = ""
    fields: dict[str, Value] = field(default_factory=dict)
    repeated: list[tuple[str, Value]] = field(default_factory=list)
    error: Diagnostic | None = None


class _Broken(Exception):
    """Carries an offset, a message and a hint."""


class BibFile:
    """Holds `records` in the order of the file, with a @string or @preamble only if broken."""

    def __init__(self, text: str, path: str) -> None:
        self.records: list[Record] = []
        self.preambles: list[Value] = []
        self.strings = {
            name.lower(): Value(0, [month])
            for month in _MONTHS.split()
            for name in (month, month[:3])
        } | {"sept": Value(0, ["September"])}
        self._text, self._path = text, path
        self._lines = [0, *(match.end() for match in re.finditer("\n", text))]
        self._closers = _match_braces(text)
        self._at = self._end = self._value_end = 0
        ends = [*(match.start() for match in _LINE_START.finditer(text)), len(text)]
        while start := _START.search(text, self._at):
            self._at = start.end()
            self._end = ends[bisect_right(ends, self._at - 1)]
            if kind := (start[1] or start[3] or "").lower():
                self._read(Record(kind, text.index("@", start.start())), start[2])

    def span(self, offset: int) -> Span:
        line = bisect_right(self._lines, offset)
        return Span(self._path, line, offset - self._lines[line - 1] + 1)

    def _read(self, record: Record, opener: str | None) -> None:
        if record.kind == "comment":
            self._at = self._closers.get(self._at - 1, self._at)
            return
        try:
            self._read_body(record, opener)
        except _Broken as broken:
            offset, message, hint = broken.args
            record.error = Diagnostic(self.span(offset), message, hint)
        if record.key or record.error:
            self.records.append(record)

    def _read_body(self, record: Record, opener: str | None) -> None:
        closer = ")" if opener == "(" else "}"
        if record.kind == "preamble":
            self.preambles.append(self._value())
            self._take(closer)
        elif record.kind == "string":
            self._fields(record, closer)
            for name, value in record.fields.items():
                if sum(map(len, value.pieces)) > MAX_STRING_LENGTH:
                    too_long = f"the @string '{name}' has over {MAX_STRING_LENGTH:,} characters"
                    value.pieces, value.flaws = [], [(value.offset, too_long)]
                self.strings[name] = Value(value.offset, ["".join(value.pieces)], value.flaws[:1])
        else:
            after_type = self._at
            key = self._word(_KEY_IN_PARENTHESES if opener == "(" else _KEY)
            after_key = self._at
            if not key or "=" in key or self._take("="):
                raise _Broken(record.offset, "the record has no key", "start it as @book{key,")
            record.key = key
            if not opener:
                raise _Broken(after_type, "a '{' is missing after the type", "write @book{key,")
            if not self._take(",") and not self._text.startswith(closer, self._at):
                hint = "a key has no spaces and ends with a comma"
                raise _Broken(after_key, f"a comma is missing after the key '{key}'", hint)
            self._fields(record, closer)
            if _FIELD.match(self._text, self._at, self._end):
                message = "this brace closes the record before its last field"
                raise _Broken(self._at - 1, message, _BALANCE)

    def _fields(self, record: Record, closer: str) -> None:
        while not self._take(closer):
            if self._take(","):
                continue
            if self._at >= self._end:
                raise self._unclosed(record)
            offset = self._at
            name = self._word(_NAME).lower()
            if not name or not self._take("="):
                message = f"'=' is missing after '{name}'" if name else "a field's name is missing"
                raise _Broken(offset, message, "write each field as name = {value},")
            value = self._value()
            if record.fields.setdefault(name, value) is not value:
                record.repeated.append((name, value))
            if self._at >= self._end:
                raise self._unclosed(record)
            if self._text[self._at] not in (",", closer):
                hint = "put the whole value in one pair of braces, with a comma after it"
                raise _Broken(self._value_end, f"a comma is missing after the field '{name}'", hint)

    def _unclosed(self, record: Record) -> _Broken:
        # A value that lacks its brace takes the record's, and so the fields after it.
        for name, value in list(record.fields.items())[-1:]:
            if re.search(r",\s*+\w++\s*=|[,}]\s*+$", "".join(value.pieces[-1:])):
                return _Broken(value.offset, f"a brace in '{name}' is never closed", _BALANCE)
        return _Broken(record.offset, "the record is never closed", _BALANCE)

    def _value(self) -> Value:
        self._skip()
        value = Value(self._at)
        while True:
            self._skip()
            offset = self._at
            if self._text.startswith(("{", '"'), offset, self._end):
                self._at = self._closing(offset) + 1
                value.pieces.append(self._text[offset + 1 : self._at - 1])
            elif not (name := self._word(_NAME)):
                raise _Broken(offset, "a value is missing", "write each field as name = {value},")
            elif name[0].isdigit():
                value.pieces.append(name)
            elif string := self.strings.get(name.lower()):
                value.pieces += string.pieces
                value.flaws += string.flaws
            else:
                value.flaws.append((offset, f"no @string above defines '{name}'"))
            self._value_end = self._at
            if not self._take("#"):
                return value

    def _closing(self, opening: int) -> int:
        if self._text[opening] == "{":
            if (closing := self._closers.get(opening, self._end)) < self._end:
                return closing
            self._at = opening + 1
            raise _Broken(opening, "this brace is never closed", _BALANCE)
        at = opening + 1
        while (mark := _IN_QUOTES.search(self._text, at, self._end)) and mark[0] != "}":
            if mark[0] == '"':
                return mark.start()
            at = self._closing(mark.start()) + 1 if mark[0] == "{" else mark.end()
        self._at = at
        raise _Broken(opening, "this quotation mark is never closed", "end the value with '\"'")

    def _skip(self) -> None:
        if gap := _GAP.match(self._text, self._at, self._end):
            self._at = gap.end()

    def _take(self, mark: str) -> bool:
        self._skip()
        found = self._text.startswith(mark, self._at, self._end)
        self._at += found
        return found

    def _word(self, pattern: re.Pattern[str]) -> str:
        self._skip()
        match = pattern.match(self._text, self._at, self._end)
        word = match[0] if match else ""
        self._at += len(word)
        return word


def _match_braces(text: str) -> dict[int, int]:
    """Where each brace closes. As in BibTeX, a backslash does not hide one."""
    closers, opened = {}, []
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            closers[opened.pop()] = brace.start()
    return closers
