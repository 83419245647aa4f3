"""The word-by-word comparison, and the Markdown that reports it."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from headword.model.printed import Changes, PageChange, Place
from headword.writers.review.collation import collate
from headword.writers.review.markdown import as_markdown
from headword.writers.review.passages import plain_line, verbatim
from support import Html


def edits(old, new, read=plain_line, kind="text"):
    sides = ([passage for text in side for passage in read(kind, text)] for side in (old, new))
    found = (passage.excerpt(lambda piece: piece.differs) for passage in collate(*sides))
    return [excerpt for excerpt in found if excerpt]


def report(*pages):
    reworded = [PageChange(Place(title, "key"), "kept", excerpts) for title, excerpts in pages]
    return as_markdown(Changes([], [], [], reworded, [], [], [], [], []), "HEAD")


def marked(old, new):
    return re.findall(r"\*text:\* (.*)", report(("a", edits(old, new))))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "One. It is 1.5 here. Two.",
            "One. It is 1.6 here. Two.",
            "It is <del>1.5</del> <ins>1.6</ins> here.",
        ),
        (
            "An ox. Same. An ax.",
            "An ox! Same. An ax!",
            "An ox<del>.</del> <ins>!</ins> … An ax<del>.</del> <ins>!</ins>",
        ),
        (
            "前の文。平均は高い。後の文。",
            "前の文。平均は低い。後の文。",
            "平均は<del>高</del> <ins>低</ins>い。",
        ),
        ("by J. Doe today", "by J. Doe now", "by J. Doe <del>today</del> <ins>now</ins>"),
        ("data set", "dataset", "<del>data set</del> <ins>dataset</ins>"),
    ],
)
def test_a_change_is_shown_in_its_sentence(old, new, expected):
    assert marked([old], [new]) == [expected]


def test_a_new_paragraph_does_not_shift_the_others():
    assert marked(["The cat sat down."], ["Quite new.", "The dog sat down."]) == [
        "<ins>Quite new.</ins>",
        "The <del>cat</del> <ins>dog</ins> sat down.",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_no_word_is_lost_or_invented(seed):
    dice, words = random.Random(seed), ["a", "B", "c.", "d", "E", "f,", "g"]
    texts = [" ".join(dice.choices(words, k=dice.randint(1, 14))) for _ in range(8)]
    old, new = (dice.choices(texts, k=dice.randint(0, 6)) for _ in range(2))
    sides = ([passage for text in side for passage in plain_line("", text)] for side in (old, new))
    passages = [[p for pieces in found.sentences for p in pieces] for found in collate(*sides)]
    for side, texts in (("old", old), ("new", new)):
        read = ("".join(w.text for p in pieces for w in getattr(p, side)) for pieces in passages)
        assert [text for text in read if text] == texts
    assert bool(edits(old, new)) == (old != new)


def test_the_authors_text_is_no_markup_and_calls_nobody():
    text = "@ada #12 GH-3 o/r#4 https://x.org www.x.org :cat: <b> *a* _b_ `c` [d](e) ~~f~~ $g$ &lt;"
    code = edits([], ["```", "@ada"], verbatim, "code")
    markdown = report((text, [*edits([], [text]), *code]))
    page = Html(MarkdownIt().enable("strikethrough").render(markdown))
    shown = [*page.texts("strong"), *page.texts("ins")]
    assert [found.replace("\u2060", "") for found in shown] == [text, text]
    assert not re.search(r"@\w|#\d|GH-\d|://|www\.|:cat:", "".join(shown))
    assert page.texts("pre") == ["+ ``` + @ada"]


@pytest.mark.parametrize(
    ("pages", "paragraphs", "words"), [(1200, 1, 5), (10, 45, 30), (1, 1, 9000)]
)
def test_any_report_fits_a_comment(pages, paragraphs, words):
    excerpts = edits([], ["<語> " * words]) * paragraphs
    text = report(*((f"term {n}", excerpts) for n in range(pages)))
    assert len(text) < 65_536
    assert "**term 0**" in text
    assert "Shortened to fit" in text
