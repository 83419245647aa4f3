"""The entry files of bib2gls, by themselves and as part of a LaTeX project."""

import pytest
from import_support import names, parts, reports, run

from headword.model.diagnostics import Problem

ENTRIES = r"""% Encoding: UTF-8
@preamble{"\providecommand{\R}{\mathbb{R}}"}
@string{fine = {finely}}
@entry{rolled oat, parent = {flour}, description = {Flat.}}
@Entry{flour,
  Name = {flour},
  description = "Ground " # fine # {, in $\R$.

    See \glspl{grain}, \gls{ww} and \gls{dual.ww}, or \nosuch.},
  seealso = {rolled oat}}
@dualabbreviationentry{ww, short = {WW}, long = {whole wheat}, description = {Brown.}}
@index{grain}
@symbol{pi, name = {\ensuremath{\pi}}, description = {A ratio.}}
@entry{broken, name = {x} description = {y}}
@book{doe, title = {T}}
"""


def test_a_file_by_itself(tmp_path):
    imported = run(tmp_path, {"terms.bib": ENTRIES})
    assert names(imported) == ["flour", "grain", "pi", "rolled-oat", "ww"]
    assert parts(imported, "flour") == (
        {"term": "flour", "see_also": ["rolled-oat"]},
        "Ground finely, in $\\R$.\n\nSee [[grains]], [[WW]] and [[whole wheat]], or `\\nosuch`.",
    )
    assert parts(imported, "ww")[0] == {"term": "whole wheat", "abbreviation": "WW"}
    assert parts(imported, "rolled-oat")[0]["term"] == "flour"
    assert parts(imported, "pi")[0]["term"] == r"$\pi$"
    assert imported.files["entries/macros.tex"] == b"\\newcommand{\\R}{\\mathbb{R}}\n"
    assert reports(imported) == [
        (9, "cannot convert the command \\nosuch"),
        (14, "a comma is missing after the field 'name', so it is left out"),
        (15, "@book is no type of glossary entry; 1 left out"),
    ]


def test_the_options_with_which_a_project_loads_it(tmp_path):
    main = r"""\newglossary*{tools}{Tools}\glsxtrnewgls{t.}{\tool}
    \GlsXtrLoadResources[src={a,b}, type=tools, label-prefix={t.},
      entry-type-aliases={tool=entry}, field-aliases={use=description}, ignore-fields={price}]
    \GlsXtrLoadResources[src=a]"""
    files = {
        "a.bib": r"@tool{peel, name = {peel}, use = {For the \tool{oven}.}, price = 3}",
        "b.bib": r"@entry{oven, name = {oven}, description = {Needs a \gls{peel}.}}",
    }
    imported = run(tmp_path, {"main.tex": main, **files})
    assert parts(imported, "peel") == ({"term": "peel", "category": "Tools"}, "For the [[oven]].")
    assert (names(imported), imported.diagnostics) == (["oven", "peel"], [])


def test_a_bibliography_is_no_glossary(tmp_path):
    with pytest.raises(Problem, match="found no glossary entries"):
        run(tmp_path, {"refs.bib": "@book{doe, title = {T}}"})
