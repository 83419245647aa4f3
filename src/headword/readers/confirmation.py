"""The mark in a translation that says which wording of its original it was confirmed against.

Authors store these marks, so `wording` must give the same in every release.
"""

import hashlib
import re
import unicodedata

from headword.model.diagnostics import Span
from headword.readers.markdown.comments import remove_comments

_FRONT = re.compile(r"\ufeff?\s*-{3,}[ \t]*(\r\n?|\n)(.*?)(?<=[\r\n])(?:-{3,}|\.\.\.)\s", re.DOTALL)
_KEY = re.compile(r"(?<=[\r\n])(confirmed:)[^\r\n]*")
_COMMENT = re.compile(r"<!-- *confirmed:.*?-->")
_MARK = re.compile(r"confirmed:\W*(\w*)")
# A change to these leaves nothing to translate.
_HOUSEKEEPING = re.compile(
    r"(?m)^(?:(?:updated|draft|tags|former_keys|authors|sort|see_also):.*\n(?:[ \t-].*\n)*|#.*\n)"
)


def wording(original: str) -> str:
    """A digest that comments, line breaks and spacing do not change."""
    text = unicodedata.normalize("NFC", "\n".join(original.removeprefix("\ufeff").splitlines()))
    text = remove_comments(f"{text}\n", lambda offset: Span(""), front_matter=True).text
    if front := _FRONT.match(text):
        text = _HOUSEKEEPING.sub("", front[2]) + text[front.end() :]
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:12]


def _find(translation: str) -> re.Match[str] | None:
    """An entry has it in its front matter, and the preface in a comment."""
    if front := _FRONT.match(f"{translation}\n"):
        return _KEY.search(translation, front.start(2), front.end(2))
    return _COMMENT.search(translation)


def recorded(translation: str, path: str) -> tuple[str, Span]:
    """The mark and its place. It is empty if the translation was never confirmed."""
    if not (found := _find(translation)) or not (mark := _MARK.search(found[0])):
        return "", Span(path)
    return mark[1], Span(path).after(translation[: found.start()])


def confirmed(translation: str, original: str) -> str:
    """With the mark of this original, and every other character as it was."""
    front, mark = _FRONT.match(f"{translation}\n"), f"confirmed: {wording(original)}"
    if found := _find(translation):
        mark = mark if front else f"<!-- {mark} -->"
        return translation[: found.start()] + mark + translation[found.end() :]
    if front:
        return translation[: front.end(2)] + mark + front[1] + translation[front.end(2) :]
    end = "\r\n" if "\r\n" in translation else "\n"
    return f"{translation}{end * (not translation.endswith(end))}{end}<!-- {mark} -->{end}"
