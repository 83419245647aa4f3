"""TikZ pictures as files of their own, with the images and data that they read."""

import posixpath
import re

from headword.importer.keys import short_slug
from headword.importer.latex.citations import CITATIONS, read_works
from headword.importer.latex.glossary import Entry
from headword.importer.latex.labels import REFERENCES
from headword.importer.latex.links import find_target, read_mention
from headword.importer.latex.terms import USES
from headword.importer.latex.tokens import (
    Stream,
    Token,
    Tokens,
    levels,
    made,
    name_of,
    source,
    tokenize,
)
from headword.model.diagnostics import Problem

IMAGE_SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg", ".svg", ".PDF", ".PNG", ".JPG", ".JPEG")
_READS_IMAGE = (r"\includegraphics", r"\pgfimage", "graphics")
_READS_DATA = (r"\pgfplotstableread", "table", "file")

_DEFINED = re.compile(r"^\\(?:definecolor|colorlet|tikzstyle)\{(.+?)\}|([^{},=]+)/\.style")


def copy_file(entry: Entry, tokens: Tokens, at: Token, is_image: bool) -> str:
    """The name in entries/images of a file that the source names. Raises Problem."""
    project, output = entry.glossary.project, entry.output
    suffixes = ("", *IMAGE_SUFFIXES) if is_image else ("",)
    folders = project.graphics_folders if is_image else [""]
    given = project.file_name(tokens)
    try:
        path = project.folder.find(given, at.span, suffixes, folders)
    except Problem:
        # A translation often points to its original's folder, whose files were imported.
        for stem, suffix in (_name_parts(given + suffix) for suffix in suffixes):
            if stem + suffix in output.present:
                return stem + suffix
        raise
    if path not in output.copies:
        content = project.folder.read(path, at.span)
        stem, suffix = _name_parts(path)
        output.copies[path] = output.add_image(stem or entry.term.key, suffix, content)
    return output.copies[path]


def _name_parts(path: str) -> tuple[str, str]:
    stem, suffix = posixpath.splitext(posixpath.basename(path))
    return short_slug(stem), suffix.lower()


def standalone(entry: Entry, tokens: Tokens) -> str:
    """LaTeX that needs neither the glossary nor the project's folders. Raises Problem."""
    stream = Stream(tokens)
    result: list[Token] = []
    for at in stream:
        if at.text in USES and at.text not in entry.definitions.all and at.depth < 20:
            wording = read_mention(entry, at, stream).wording
            stream.push([token._replace(depth=at.depth + 1) for token in wording])
        elif at.text in REFERENCES and stream.comes("{"):
            result += made(_number(entry, at, stream.name()), at)
        elif at.text in CITATIONS:
            keys = ", ".join(key for _, key, _ in read_works(at, stream))
            hint = "the picture shows its key; cite it in the caption"
            entry.report.warn(at.span, f"a picture cannot cite '{keys}'", hint)
            result += made(rf"{{[\texttt{{\detokenize{{{keys}}}}}]}}", at)
        elif at.text in (r"\index", r"\glsadd") and stream.peek() == "{":
            stream.argument()
        else:
            result.append(at)
            if at.text in _READS_IMAGE or at.text in _READS_DATA:
                result += _file_argument(entry, at, stream)
    entry.output.in_pictures.update(token.text for token in result)
    return source(result, comments=True)


def _number(entry: Entry, at: Token, label: str) -> str:
    target = find_target(entry, label, at)
    if not target:
        return "??"
    hint = "mend it in the .tikz file if the numbering changes"
    entry.report.warn(at.span, f"the number of '{label}' is now fixed text in a picture", hint)
    number = f"({target.number})" if at.text == r"\eqref" else target.number
    is_own = target.term is entry.term
    return number if is_own else f"{number} [{source(target.term.forms['text'])}]"


def _file_argument(entry: Entry, at: Token, stream: Stream) -> list[Token]:
    """The options and the file's new name; or what was read, if no file is named here."""
    read = stream.before(lambda token: token.kind not in ("space", "comment"))
    if stream.peek() == "[":
        read += [*stream.until("]"), *made("]" * stream.closed, at)]
        read += stream.before(lambda token: token.kind not in ("space", "comment"))
    if stream.peek() == "{":
        argument = stream.argument()
        name = entry.glossary.project.file_name(argument)
        is_image = at.text in _READS_IMAGE
        if is_image or re.fullmatch(r"[^\\\n]+\.[a-zA-Z]\w*", name):
            argument = made(copy_file(entry, argument, at, is_image), at)
        stream.push([*made("{", at), *argument, *made("}", at)])
    return read


def save_picture(entry: Entry, tokens: Tokens) -> str:
    """Write a .tikz file, headed by what the entry has defined so far. Raises Problem."""
    own = entry.definitions.own
    needed = entry.definitions.needed_by(token.text for token in tokens)
    defined = [
        token for name in own if name in needed for token in tokenize(own[name].latex + "\n")
    ]
    for setting in [*_needed_settings(entry, tokens), *entry.settings]:
        defined += [*setting, *tokenize("\n")]
    text = indented(standalone(entry, [*defined, *tokens]))
    original = entry.glossary.original
    stem = f"{entry.term.key}-{original.language.lower()}" if original else entry.term.key
    return entry.output.add_image(stem, ".tikz", text.encode())


def _needed_settings(entry: Entry, tokens: Tokens) -> list[Tokens]:
    """Of the glossary's own settings, all but those that define only names which go unused."""
    used = [*tokens, *(token for setting in entry.settings for token in setting)]
    macros = entry.definitions.needed_by(token.text for token in used)
    text = " ".join(map(source, [used, *(entry.definitions.all[name].body for name in macros)]))
    needed = []
    for setting in reversed(entry.glossary.settings):
        names = ["".join(found).strip() for found in _DEFINED.findall(source(setting))]
        if not names or any(name in text or name.startswith("every") for name in names):
            needed.append(setting)
            text += source(setting)
    return needed[::-1]


def indented(latex: str) -> str:
    """Two spaces for each open group or environment, and two for a line that continues another."""
    lines = []
    level = 0
    for line in latex.split("\n"):
        line = re.sub(r"(?<!\\)\s+$", "", line).lstrip()
        tokens = tokenize(line)
        closes = line.startswith((r"\end", "}"))
        continues = not line.startswith(("\\", "%", "}", "]"))
        lines.append("  " * min(12, level - closes + continues) + line if line else "")
        level += [0, *(depth for depth, _ in levels(tokens))][-1]
    return "\n".join(lines).strip() + "\n"


def share_of_width(length: Tokens | None) -> float | None:
    """A LaTeX length as a share of the line, which is taken to be 15 cm."""
    units = {"cm": 1 / 15, "mm": 1 / 150, "in": 2.54 / 15, "pt": 1 / 427, "em": 10 / 427}
    pattern = r"(\d+\.?\d*|\.\d+)? ?(\\(?:text|line|column)width|cm|mm|in|pt|em)"
    if match := re.fullmatch(pattern, name_of(length)):
        return min(1.0, float(match[1] or 1) * units.get(match[2], 1)) or None
    return None
