"""The mark in a translation that says which wording of its original it was confirmed against.

Authors store these marks, so `wording` must give the same in every release.
"""

import hashlib
import re
import unicodedata

from headword.model.diagnostics import Span
from headword.readers.markdown.comments import remove_comments

_FRONT = re.compile(
    r"\ufeff?\s*(?:<!--(?:(?!-->).)*-->\s*)*"
    r"-{3,}[ \t]*(\r\n?|\n)(.*?)(?<=[\r\n])(?:-{3,}|\.\.\.)\s",
    re.DOTALL,
)
_KEY = r"""["']?confirmed["']?:"""
# Front matter may be indented as a whole, or stand in braces.
_OPENING = re.compile(r"(?<=[\r\n])(?P<indent> *)(?:(?P<brace>\{)|(?!<!--)[^\s#])")
_COMMENT = re.compile(r"<!-- *confirmed:.*?-->")
_MARK = re.compile(rf"{_KEY}\W*(\w*)")
# A change to these leaves nothing to translate.
_HOUSEKEEPING = "updated|draft|tags|former_keys|authors|sort|see_also"


def _without(keys: str, front: str) -> str:
    """Nor the lines of comment."""
    return re.sub(rf"(?m)^(?:(?:{keys}):.*\n(?:[ \t-].*\n)*|#.*\n)", "", front)


def to_translate(original: str) -> str:
    """A draft with all that has a wording. It inherits the rest."""
    if not (front := _FRONT.match(f"{original}\n")):
        return original
    kept = _without(f"{_HOUSEKEEPING}|demo", front[2])
    return f"---\n{kept}draft: true\n---\n{original[front.end() :]}"


def wording(original: str) -> str:
    """A digest that comments, line breaks and spacing do not change."""
    text = unicodedata.normalize("NFC", "\n".join(original.removeprefix("\ufeff").splitlines()))
    text = remove_comments(f"{text}\n", lambda offset: Span(""), front_matter=True).text
    if front := _FRONT.match(text):
        text = _without(_HOUSEKEEPING, front[2]) + text[front.end() :]
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:12]


def _opening(front: re.Match[str]) -> re.Match[str] | None:
    return _OPENING.search(front.string, front.start(2), front.end(2))


def _find(translation: str) -> re.Match[str] | None:
    """An entry has it in its front matter, and the preface in a comment."""
    if not (front := _FRONT.match(f"{translation}\n")):
        return _COMMENT.search(translation)
    if not (opening := _opening(front)):
        return None
    on_a_line = rf"(?<=[\r\n]{opening['indent']}){_KEY}[^\r\n]*"
    pattern = re.compile(rf"(?<=[{{,\s]){_KEY}[^,}}\r\n]*" if opening["brace"] else on_a_line)
    return pattern.search(translation, front.start(2), front.end(2))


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
        opening = _opening(front)
        if opening and opening["brace"]:
            return f"{translation[: opening.end()]}{mark}, {translation[opening.end() :]}"
        line = (opening["indent"] if opening else "") + mark + front[1]
        return translation[: front.end(2)] + line + translation[front.end(2) :]
    end = "\r\n" if "\r\n" in translation else "\n"
    return f"{translation}{end * (not translation.endswith(end))}{end}<!-- {mark} -->{end}"
