"""Markup in scripts that do not space their words."""

import pytest

from headword.model import syntax, tree
from headword.model.walk import plain, walk
from headword.readers.entry import read_entry
from headword.resolve.opening import first_sentence
from support import entry


def read(body, **front):
    return read_entry("a", entry("a", body, **front).encode())


def of_kind(body, kind):
    return [node for node in walk(read(body).body) if isinstance(node, kind)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("平均は\n大きい", "平均は大きい"),
        ("平均は \n  大きい", "平均は大きい"),
        ("**太い\n文字**\nです", "太い文字です"),
        ("これは\n[[中央値]]\nです", "これは中央値です"),
        ("値は\n$x$\nです", "値はです"),
        ("終わり。\nPythonでは", "終わり。Pythonでは"),
        ("他说\n“你好”", "他说“你好”"),
        ("これは\nPython\nです", "これは\nPython\nです"),
        ("これは\n*Python*", "これは\nPython"),
        ("평균은\n크다", "평균은\n크다"),
        ("“größer”\n“kleiner”", "“größer”\n“kleiner”"),
        ("平均 は", "平均 は"),
    ],
)
def test_a_line_end_is_no_space_in_chinese_and_japanese(typed, printed):
    assert "".join(node.text for node in of_kind(typed, tree.Text)) == printed


@pytest.mark.parametrize("style", ["", ">\n  ", "|\n  "])
def test_nor_is_one_in_the_front_matter(style):
    summary = read("本文", summary=f"{style}数の合計を\n  個数で 割る。").front.summary
    assert plain(summary) == "数の合計を個数で 割る。"


def test_a_mistake_after_a_folded_line_keeps_its_place():
    (fault,) = read("本文", summary="数の合計を\n  個数で$\\alpha").diagnostics
    assert (fault.span.line, fault.span.column) == (4, 6)


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("これは**「平均」**です", ["「平均」"]),
        ("**注意：**長い", ["注意："]),
        ("**平均(mean)**은", ["平均(mean)"]),
        ("は~~「誤り」~~と*「正」*だ", ["「誤り」", "「正」"]),
        ("**一。**二**三。**四", ["一。", "三。"]),
        ("面積はm^2^で", ["2"]),
        ("積は a * b と c * d", []),
        ("变量_名_字", []),
        ('a**"b"**c', []),
    ],
)
def test_emphasis_may_touch_letters(typed, marked):
    assert [plain(node.children) for node in of_kind(typed, tree.Wrapper)] == marked


def test_letters_after_a_link_start_the_next_word():
    links = of_kind("[[平均]]は[[データ]]ー[[均值]]是", syntax.TermRef)
    assert [link.ending for link in links] == ["", "", ""]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org/aを見る", "https://example.org/a"),
        ("见https://example.org获取", "https://example.org"),
        ("https://example.org/wiki/平均。", "https://example.org/wiki/平均"),
        ("https://example.org/a، ثم", "https://example.org/a"),
    ],
)
def test_an_address_ends_where_the_sentence_goes_on(typed, address):
    assert [plain(link.children) for link in of_kind(typed, tree.Link)] == [address]


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("平均である。次の文。", "平均である。"),
        ("「何か？」と問う。次。", "「何か？」と問う。"),
        ("値は１．５である．次．", "値は１．５である．"),
        ("ما المتوسط؟ هو عدد.", "ما المتوسط؟"),
    ],
)
def test_the_first_sentence_ends_at_its_own_stop(typed, sentence):
    assert plain(first_sentence(read(typed).body, "en")) == sentence
