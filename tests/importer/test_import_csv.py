"""Spreadsheets, as their programs save them and as people fill them in."""

import csv
import io
from datetime import date

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from import_support import names, parts, reports, run

from headword.model.diagnostics import Problem
from headword.model.walk import plain
from headword.readers.entry import read_entry
from support import Project, headword

CLEAN = 'term,definition\nmean,"The sum, divided."\nGröße,"A ""size""; see [[means]]."\n'


def table(folder, *rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return run(folder, {"terms.csv": text.getvalue()})


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'Begriff;Definition\nmean;The sum, divided.\nGröße;"A ""size""; see [[means]]."',
        'sep=;\nTERM ;Meaning;\n;;\nmean;The sum, divided.;;\n\nGröße;"A ""size""; see [[means]]."',
        'Term\tDefinition\nmean\tThe sum, divided.\nGro\u0308ße\tA "size"; see [[means]].\n',
        ',,\n,terms,\n,"Saved on Monday, at noon",\n,,\n'
        + "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("Größe", "term,definition\nGröße").replace(',"', ', "'),
    ],
)
def test_each_way_of_saving_gives_the_same_files(tmp_path, saved):
    imported = run(tmp_path, {"terms.csv": saved})
    assert imported.diagnostics == []
    assert {path: data.decode() for path, data in imported.files.items()} == {
        "dictionary.yaml": "format: 1\ntitle: terms\nlanguage: en\n",
        "entries/grosse.md": '---\nterm: Größe\n---\nA "size"; see [[mean|means]].\n',
        "entries/mean.md": "---\nterm: mean\n---\nThe sum, divided.\n",
    }


def test_a_title_above_the_head_is_the_title(tmp_path):
    imported = run(tmp_path, {"a.csv": "Statistik: A, B;\n;\nBegriff;Erklärung\nx;y\n"})
    assert yaml.safe_load(imported.files["dictionary.yaml"])["title"] == "Statistik: A, B"


@pytest.mark.parametrize(
    ("saved", "line", "message"),
    [
        ("mean;The sum\n", 1, "has the term and which the definition; found 'mean', 'The sum'"),
        ("Title\nTerm,Notes\na,b\n", 2, "which column has the definition; found 'Term', 'Notes'"),
        ("Term (en),Term (de),Definition", 1, "'Term (en)' (column 1) or 'Term (de)' (column 2)"),
        ('term,definition\na,b\nc,"open\nd,e\n', 3, "cannot read this row"),
        ("term,definition\n,\n", 1, "there is no entry below this head"),
        ("term,definition\nGröße,x".encode("cp1252"), 2, "is not UTF-8"),
        (",,\n", 1, "the file has no rows"),
    ],
)
def test_what_is_unclear_stops_the_import(tmp_path, saved, line, message):
    with pytest.raises(Problem) as raised:
        run(tmp_path, {"terms.csv": saved})
    [found] = raised.value.diagnostics
    assert found.span.line == line
    assert message in found.message


def test_columns_become_front_matter_and_the_result_builds(tmp_path):
    head = "Key,Term,Name,Definition,Acronym,Synonyms,See also,Updated,Authors,Draft,Category"
    rows = [
        'sd,standard deviation,Eve,"Root of $\\sigma^2$:\n- one\n- two",SD,"spread, scatter",'
        'mean,25/03/2026,"Doe, Jane",no,Spread',
        ',mean,<!-- x,See [[SD|it]].,,"a, b; c",SD; nothing,01/03/2026,"Al Roe, Bo Poe",,',
        ",mode,,,,,,,,,",
    ]
    imported = run(tmp_path, {"terms.csv": "\n".join([head, *rows])})
    assert parts(imported, "sd") == (
        {
            "term": "standard deviation",
            "updated": date(2026, 3, 25),
            "abbreviation": "SD",
            "synonyms": ["spread", "scatter"],
            "see_also": ["mean"],
            "category": "Spread",
            "authors": ["Doe, Jane"],
        },
        "Root of $\\sigma^2$:\n\n- one\n- two",
    )
    assert parts(imported, "mean") == (
        {
            "term": "mean",
            "updated": date(2026, 3, 1),
            "synonyms": ["a, b", "c"],
            "see_also": ["sd"],
            "authors": ["Al Roe", "Bo Poe"],
        },
        "See [[sd|it]].",
    )
    assert parts(imported, "mode")[0]["draft"] is True
    assert b"# Name: Eve\n" in imported.files["entries/sd.md"]
    assert reports(imported) == [
        (1, "an entry has no place for the column 'Name'"),
        (5, "no entry is called 'nothing'; it is left out"),
        (6, "'mode' has no definition"),
    ]
    assert headword("import", tmp_path / "terms.csv", "--into", tmp_path / "d").status == 0
    built = headword("-C", Project(tmp_path / "d").root, "check", "--no-pdf")
    assert (built.status, built.err) == (0, "")


def test_a_faulty_row_is_reported_and_stops_no_other(tmp_path):
    rows = ["a,one,01/03/2026", ",two,", "b,three, four,5", "a,$\\nosuch x$,", "c,#NAME?,1.3.2026"]
    imported = run(tmp_path, {"t.csv": "\n".join(["term,definition,updated", *rows])})
    assert names(imported) == ["a", "a-2", "c"]
    assert parts(imported, "a-2")[1] == r"\$\\nosuch x\$"
    assert parts(imported, "c")[0]["updated"] == date(2026, 3, 1)
    expected = [
        (2, "cannot take '01/03/2026' as 'updated'"),
        (3, "this row has no term"),
        (4, "this row has more cells than the head"),
        (5, "$\\nosuch x$ is no formula"),
        (5, "'a' is also on line 2"),
        (6, "a cell holds only the error #NAME?"),
    ]
    assert len(imported.diagnostics) == len(expected)
    for (line, message), (wanted, start) in zip(reports(imported), expected, strict=True):
        assert (line, message[: len(start)]) == (wanted, start)


@pytest.mark.parametrize("typed", ["2026-03-01 09:30", "01.03.2026", "1-Mar-2026", "March 1, 2026"])
def test_dates(tmp_path, typed):
    imported = table(tmp_path, ["term", "definition", "updated"], ["a", "b", typed])
    assert parts(imported, "a")[0]["updated"] == date(2026, 3, 1)


MARKS = ["*", "_", "@a", "[", "]", "(", ")", "<b>", "<!--", "\\", "#", "1.", "-", "&amp;", "~", "^"]
MARKS += ["$5", "|", ":", "'", '"', "{", "}", "!", " ", " ", "a", "é", "---", ">", "\\val{x}"]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(MARKS), min_size=1, max_size=10).map("".join))
def test_a_cell_stays_the_text_that_it_was(tmp_path_factory, text):
    text = " ".join(f"{text}x".split())
    imported = table(
        tmp_path_factory.getbasetemp(), ["key", "term", "definition"], ["k", text, text]
    )
    entry = read_entry("k", imported.files["entries/k.md"])
    assert [d for d in entry.diagnostics if d.severity == "error"] == []
    assert plain(entry.front.term.children) == plain(entry.body[0].children) == text
