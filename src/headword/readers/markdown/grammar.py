"""Which of markdown-it's rules and ours apply, and in what order."""

from functools import cache

from markdown_it import MarkdownIt, rules_inline
from mdit_py_plugins.footnote.index import footnote_def

from headword.model import limits
from headword.readers.markdown import (
    citations,
    commands,
    east_asian,
    fences,
    images,
    links,
    math,
    styles,
    term_links,
    unread,
)
from headword.readers.markdown.addresses import bare_address
from headword.readers.markdown.display_lines import paragraph_with_display
from headword.readers.markdown.excerpts import stray_excerpt
from headword.readers.markdown.inlines import (
    TEXT_END,
    stray_comment,
)
from headword.readers.markdown.paragraphs import plain_paragraph


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True  # a bad address is reported later, where markdown-it would make text of it


@cache
def grammar(entry_syntax: bool) -> MarkdownIt:
    """Without `entry_syntax` it reads CommonMark, tables and math, as a demo's prose may hold."""
    # A list takes two of markdown-it's levels, and past maxNesting it drops text in silence.
    parser = _Parser("commonmark", {"html": False, "maxNesting": 2 * limits.NESTING + 4})
    parser.enable(["table", "strikethrough"]).disable(
        ["html_block", "html_inline", "fragments_join"]
    )
    parser.inline.terminator_re = TEXT_END
    parser.inline.ruler.disable("strikethrough")  # east_asian.emphasis stands for both
    blocks, inlines = parser.block.ruler, parser.inline.ruler
    blocks.before("table", "plain_paragraph", plain_paragraph)
    blocks.before("lheading", "paragraph_with_display", paragraph_with_display)
    inlines.before("escape", "formula", math.formula)
    inlines.before("autolink", "stray_comment", stray_comment)
    inlines.before("formula", "html_tag", styles.html_tag)
    inlines.before("formula", "bare_address", bare_address)
    inlines.at("emphasis", east_asian.emphasis)
    inlines.at("link", links.located(rules_inline.link))
    inlines.at("autolink", links.located(rules_inline.autolink))
    if not entry_syntax:
        return parser.disable("image")
    interrupted = ["paragraph", "reference", "blockquote", "list"]
    blocks.before("table", "div", fences.fence, {"alt": interrupted})
    blocks.before("reference", "note", footnote_def, {"alt": ["paragraph", "reference"]})
    for rule in (
        stray_excerpt,
        commands.command,
        fences.shortcode,
        term_links.term_link,
        links.note_mark,
        citations.bracketed,
        citations.narrative,
    ):
        inlines.before("escape", rule.__name__, rule)
    for rule in (
        styles.inline_note,
        styles.script,
        styles.small_caps,
        styles.no_break_space,
        unread.unread_inline,
    ):
        inlines.before("formula", rule.__name__, rule)
    inlines.at("image", images.image)
    return parser
