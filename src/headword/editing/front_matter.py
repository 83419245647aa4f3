"""Additions to an entry's front matter, in the style in which it is typed."""

import re

from headword.editing.changes import Edit
from headword.editing.occurrences import in_entry
from headword.model.entry import FrontMatter
from headword.readers.markdown.comments import remove_comments
from headword.readers.source import FRONT_MATTER_END, FRONT_MATTER_START, Lines

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def with_former_key(
    text: str, front: FrontMatter, old: str, new: str, original: FrontMatter | None = None
) -> list[Edit]:
    """A translation, which has an `original`, changes only if it repeats the list."""
    keys = [name.text for name in front.former_keys]
    if not keys:
        return [] if original else [with_line(text, "former_keys", f"[{old}]")]
    last = new if new in keys else keys[-1]
    if not (places := [at for at in in_entry(last, text, original) if at.role == "former"]):
        return []
    start, end, _ = places[0]
    if last == new:  # it gets a key back
        return [Edit(start, end, old)]
    quote = text[start - 1] if text[start - 1] in "'\"" else ""
    start, end, item = start - len(quote), end + len(quote), f"{quote}{old}{quote}"
    before = re.sub(r"#[^\r\n]*", "", text[text.rfind("former_keys", 0, start) : start])
    if "[" in before:
        return [Edit(end, end, f", {item}")]
    if dash := re.search(r"(\r\n?|\n)[ \t]*-[ \t]+\Z", before):
        line_end = end + len(re.split("[\r\n]", text[end:], maxsplit=1)[0])
        return [Edit(line_end, line_end, dash[0] + item)]
    return [Edit(start, end, f"[{text[start:end]}, {item}]")]


def with_line(text: str, key: str, value: str) -> Edit:
    """For a key that is missing or empty."""
    lines = _LINE.findall(text)
    source = "".join(line.rstrip("\r\n") + "\n" for line in lines).replace("\ufeff", " ")
    source = remove_comments(source, Lines(source).locator(""), front_matter=True).blanked()
    opening = FRONT_MATTER_START.match(source)
    closing = opening and FRONT_MATTER_END.search(source, opening.end())
    assert opening and closing, "the entry has been read"

    def as_typed(offset: int) -> int:
        line = source.count("\n", 0, offset)
        return sum(map(len, lines[:line])) + offset - source.rfind("\n", 0, offset) - 1

    span = opening.end(), closing.start()
    empty = re.compile(rf"""(?m)^ *['"]?{key}['"]? *:(\s*\[\s*\]| *(?:''|""))?""")
    if given := empty.search(source, *span):
        start = given.start(1) if given[1] else given.end()
        return Edit(as_typed(start), as_typed(given.end()), f" {value}")
    indent = re.compile(r"(?m)^ *(?=[^\s#])").search(source, *span)
    at = as_typed(closing.start())
    ending = "\r\n" if text[:at].endswith("\r\n") else text[at - 1]
    return Edit(at, at, f"{indent[0] if indent else ''}{key}: {value}{ending}")
