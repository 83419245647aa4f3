"""The changes as one page that needs no other file."""

import base64
import re
from collections.abc import Callable
from functools import partial

import jinja2
from markupsafe import Markup, escape

from headword.model.printed import VERBATIM, Changes, Excerpt, Image, Run, Word
from headword.writers.review.outline import NOTHING, grouped, is_changed, sections

_MEDIA = {"svg": "svg+xml", "jpg": "jpeg"}
_TAGS = {"removed": "del", "added": "ins"}
_STYLES = {"bold": "b", "italic": "i", "code": "code", "subscript": "sub", "superscript": "sup"}
_STYLES |= {"struck": "s", "link": "u", "address": "u"}
_FONT_FACE = re.compile(r"@font-face \{[^}]*url\(([^)]*)\)[^}]*\}")
# Parts of a font's file name, and what in a page calls for that font.
_FONTS = {
    "math": "<math",
    "script": r'class="[^"]*\bscr\b',
    "code": "<code",
    "latin-ext": "[\u0100-\u024f]",
    "greek": "[\u0370-\u03ff]",
    "cyrillic": "[\u0400-\u04ff]",
}

Read = Callable[[str], bytes]


def as_html(changes: Changes, title: str, since: str, read: Read) -> str:
    """`read` gives the built-in templates. A dictionary's own are among what is under review."""
    jinja = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    jinja.globals.update(marked=_marked, address=_image_address, grouped=grouped)
    jinja.globals.update(is_changed=is_changed, verbatim=VERBATIM, nothing=NOTHING)
    page = jinja.from_string(read("review/diff.html").decode()).render(
        changes=changes, sections=[*sections(changes)], title=title, since=since
    )
    faces = _FONT_FACE.finditer(read("static/fonts.css").decode())
    sheets = ("static/base.css", *["static/math.css"] * ("<math" in page), "review/diff.css")
    style = [*map(partial(_font, page, read), faces), *(read(name).decode() for name in sheets)]
    return page.replace("<style>", "<style>\n" + "\n".join(filter(None, style)), 1) + "\n"


def _font(page: str, read: Read, face: re.Match[str]) -> str:
    if any(part in face[1] and not re.search(need, page) for part, need in _FONTS.items()):
        return ""
    return face[0].replace(face[1], _address("font/woff2", read(f"static/{face[1]}")))


def _address(media: str, data: bytes) -> str:
    return f"data:{media};base64,{base64.b64encode(data).decode()}"


def _image_address(image: Image) -> str:
    return _address(f"image/{_MEDIA.get(image.suffix, image.suffix)}", image.data)


def _word(word: Word) -> str:
    markup = word.mathml or str(escape(word.text))
    for tag in (_STYLES[kind] for kind, _ in word.marks if kind in _STYLES and not word.mathml):
        markup = f"<{tag}>{markup}</{tag}>"
    return f'<span class="number">{markup}</span>' if word.values else markup


def _run(run: Run, is_marked: bool) -> str:
    markup = "".join(map(_word, run.words))
    markup += f" <small>{escape(run.remark)}</small>" if run.remark else ""
    tag = is_marked and _TAGS.get(run.fate)
    return f"<{tag}>{markup}</{tag}>" if tag else markup


def _marked(excerpt: Excerpt, is_marked: bool = True) -> Markup:
    return Markup("".join(_run(run, is_marked) for run in excerpt.runs))
