"""An entry's file: front matter, then Markdown."""

import re

from msgspec.structs import replace

from headword.model import limits, paths, syntax, tree
from headword.model.diagnostics import Diagnostic, Problem, Span, has_errors, problem
from headword.model.entry import KEY_PATTERN, Entry, FrontMatter, Name, Note
from headword.model.walk import walk
from headword.readers.fields import Fields
from headword.readers.markdown.comments import remove_comments
from headword.readers.markdown.document import read_blocks, read_inlines
from headword.readers.markdown.smart import Quotes, smarten
from headword.readers.source import (
    FRONT_MATTER_END,
    FRONT_MATTER_START,
    Lines,
    Locate,
    decode_prose,
)
from headword.readers.translations import inherit
from headword.readers.yaml_tree import Scalar, read_yaml

KEYS = FrontMatter.__struct_fields__
_DRAFT = re.compile(rb"(?im)^draft:\s*['\"]?(?:true|yes|on)\b")
_IN_A_NAME = (tree.Text, tree.Code, tree.Emphasis, tree.Strong, tree.Styled, syntax.MathSource)


def read_entry(
    key: str,
    data: bytes,
    smart: Quotes | None = None,
    translation: str = "",
    original: FrontMatter | None = None,
) -> Entry:
    """Never raises: what cannot be read is reported, and the key stands in for a lost term.

    A `translation` has that language tag, and inherits from the `original`.
    """
    path = paths.entry_source(key, translation)
    diagnostics: list[Diagnostic] = []
    front = original or FrontMatter(Name(Span(path), key, (tree.Text(key),)))
    text = ""
    body: tree.Blocks = ()
    notes: tuple[Note, ...] = ()
    try:
        source = _decode(data, path)
        in_source = Lines(source).locator(path)
        kept = remove_comments(source, in_source, front_matter=True)
        text, locate, was_cut = kept.blanked(), kept.locator(in_source), bool(kept.cuts)
        try:
            start, end, body_start = _split(kept.text, locate)
        except Problem as error:
            # A comment that is not closed takes the front matter's end with it.
            raise Problem(*(kept.diagnostics or error.diagnostics)) from None
        diagnostics += kept.diagnostics
        body, notes = read_blocks(
            kept.text[body_start:],
            lambda at: locate(body_start + at),
            diagnostics,
            was_cut=was_cut,
            smart=smart,
        )
        fields = _fields(kept.text[start:end], lambda at: locate(start + at), diagnostics, original)
        front = _front_matter(fields, front, was_cut, smart)
        front = inherit(front, fields, original) if original else front
    except Problem as error:
        diagnostics += error.diagnostics
        is_draft = front.draft or bool(_DRAFT.search(data))
        front = replace(front, draft=is_draft)  # its faults must block no site
    return Entry(key, path, text, front, body, notes, tuple(diagnostics))


def read_prose(
    text: str, start: Span, entry_syntax: bool = True, smart: Quotes | None = None
) -> Entry:
    """Markdown without front matter, such as the preface or a comment, as an entry with no key."""
    locate = Lines(text).locator(start.path)

    def shifted(offset: int) -> Span:
        span = locate(offset)
        return Span(span.path, span.line + start.line - 1, span.column)

    kept = remove_comments(text, shifted)
    diagnostics = list(kept.diagnostics)
    body, notes = read_blocks(
        kept.text,
        kept.locator(shifted),
        diagnostics,
        entry_syntax,
        was_cut=bool(kept.cuts),
        smart=smart,
    )
    front = FrontMatter(Name(start, ""))
    return Entry("", start.path, kept.blanked(), front, body, notes, tuple(diagnostics))


def _decode(data: bytes, path: str) -> str:
    text = decode_prose(data, path)
    if len(text) > limits.ENTRY_CHARACTERS:
        message = f"the entry is over the limit of {limits.ENTRY_CHARACTERS:,} characters"
        raise problem(Span(path), message, "split it into several entries")
    return text


def _split(text: str, locate: Locate) -> tuple[int, int, int]:
    if not (opening := FRONT_MATTER_START.match(text)):
        hint = "start the file with three lines: '---', 'term: …' and '---'"
        raise problem(locate(0), "the entry has no front matter", hint)
    if not (closing := FRONT_MATTER_END.search(text, opening.end())):
        hint = "end it with a line of three hyphens: ---"
        raise problem(locate(opening.end() - 1), "the front matter is not closed", hint)
    return opening.end(), closing.start(), closing.end()


def _fields(
    text: str, locate: Locate, diagnostics: list[Diagnostic], original: FrontMatter | None
) -> Fields:
    reported, keys = len(diagnostics), (*KEYS, "confirmed") if original else KEYS
    fields = Fields(read_yaml(text, locate, diagnostics), keys, diagnostics)
    if "term" not in fields.nodes and not original and not has_errors(diagnostics[reported:]):
        diagnostics.append(Diagnostic(fields.span, "the entry has no term", "add 'term: …'"))
    return fields


def _front_matter(
    fields: Fields, fallback: FrontMatter, was_cut: bool, smart: Quotes | None
) -> FrontMatter:
    diagnostics = fields.diagnostics

    def name(key: str) -> Name | None:
        scalar = fields.scalar(key)
        return _marked_up_name(scalar, diagnostics, smart) if scalar else None

    def wording(key: str) -> str:
        return smarten(fields.text(key), smart) if smart else fields.text(key)

    summary, demo = fields.scalar("summary"), fields.scalar("demo")
    return FrontMatter(
        term=name("term") or fallback.term,
        summary=read_inlines(summary.text, summary.locate, diagnostics, was_cut, smart)
        if summary
        else (),
        updated=fields.date("updated"),
        plural=name("plural"),
        abbreviation=name("abbreviation"),
        synonyms=tuple(_marked_up_name(s, diagnostics, smart) for s in fields.scalars("synonyms")),
        see_also=tuple(Name(s.span, s.text) for s in fields.scalars("see_also")),
        category=wording("category"),
        sort=fields.text("sort"),
        authors=fields.people("authors"),
        demo=Name(demo.span, demo.text.removesuffix(".py").removesuffix(".ipynb"))
        if demo
        else None,
        former_keys=_former_keys(fields),
        sense=wording("sense"),
        draft=fields.flag("draft"),
        tags=tuple(" ".join(tag.text.split()) for tag in fields.scalars("tags")),
    )


def _marked_up_name(scalar: Scalar, diagnostics: list[Diagnostic], smart: Quotes | None) -> Name:
    read = read_inlines(scalar.text, scalar.locate, diagnostics, smart=smart)
    children = tuple(map(_in_one_line, read))
    if any(
        not isinstance(node, _IN_A_NAME) or getattr(node, "display", False)
        for node in walk(children)
    ):
        message = "a name may hold only text, emphasis, code and inline math"
        hint = "put a backslash before an '@' or '[' that is meant as text"
        diagnostics.append(Diagnostic(scalar.span, message, hint))
        children = (tree.Text(scalar.text),)
    return Name(scalar.span, " ".join(scalar.text.split()), children)


def _in_one_line(node: tree.Inline) -> tree.Inline:
    """A name is itself shown as a link, so an address in it stays text."""
    match node:
        case tree.Link(url, (tree.Text(text),)) if url in (text, f"https://{text}"):
            return tree.Text(text)
        case tree.LineBreak():
            return tree.Text(" ")
    return node


def _former_keys(fields: Fields) -> tuple[Name, ...]:
    keys = []
    for scalar in fields.scalars("former_keys"):
        if len(scalar.text) > limits.KEY_CHARACTERS:
            message = f"the key is over the limit of {limits.KEY_CHARACTERS} characters"
            fields.report(scalar, message, "no file can have so long a name")
        elif re.fullmatch(KEY_PATTERN, scalar.text):
            keys.append(Name(scalar.span, scalar.text))
        else:
            hint = "a key is lower-case letters, digits and hyphens"
            fields.report(scalar, f"'{scalar.text}' is not a key", hint)
    return tuple(keys)
