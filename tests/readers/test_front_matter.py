"""Front matter and dictionary.yaml, as authors type and save them."""

import unicodedata

import pytest

from headword.model.config import Person
from headword.readers.config import read_config
from headword.readers.entry import read_entry
from support import entry


def front(lines):
    return read_entry("a", f"---\n{lines}\n---\nText.\n".encode())


@pytest.mark.parametrize(
    "text", ["on", "null", "404", "no", "1.10", "~", "0x1F", "2026-01-01", "1e3"]
)
def test_a_scalar_is_the_text_as_typed(text):
    read = front(f"term: {text}")
    assert (read.front.term.text, read.diagnostics) == (text, ())


def test_configuration_keeps_text_as_typed():
    config, _, found = read_config("title: yes\nlanguage: no\nedition: 1.10\nisbn: 0123456789\n")
    assert (config.title, config.language, config.edition) == ("yes", "no", "1.10")
    assert (config.isbn, found) == ("0123456789", [])


def test_configuration_is_normalised():
    config, _, _ = read_config(
        "title: T\ndoi: https://doi.org/10.1234/x\nbase_url: https://example.org/a b/\n"
        'language: DE_AT\nauthors: ["Doe, Jane", Anna van Dijk, {organization: A and B}]\n'
    )
    assert (config.doi, config.base_url) == ("10.1234/x", "https://example.org/a%20b")
    assert config.language == "de-AT"
    assert config.authors == (
        Person("Doe", "Jane"),
        Person("Dijk", "Anna", "van"),
        Person("A and B", organization=True),
    )


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ('term: a\nsummary: "Angle $\\theta$"', 3, "single quotes"),
        ('term: a\nsummary: "Width $\\sigma$"', 3, "single quotes"),
        ('term: a\nsummary: "Slope $\\nabla$"', 3, "single quotes"),
        ('term: a\nsummary: "Mean $\\xi$"', 3, "single quotes"),
        ("term: a\nsummary: Loss: a cost", 3, "single quotes"),
        ("term: a\nsummary: 'It's a cost'", 3, "apostrophe"),
        ("term: a\nsummary: [[loss]]", 3, "reads it as a list"),
        ("term: a\nsummary: *Very* costly", 3, "single quotes"),
        ("term: a\nsummary: @doe20 says so", 3, "single quotes"),
        ("term: !important", 2, "tag"),
        ("term: &c. and so on", 2, "single quotes"),
        ("term: a\nterm: b", 3, "given twice"),
        ("term: a\nupdated: 2026-02-30", 3, "not a date"),
        ("term: a\nupdated: 1 March 2026", 3, "2026-03-01"),
        ("term: a\nupdated: 01/02/2026", 3, "2026-03-01"),
        ("Term: a", 2, "did you mean 'term'"),
        ("term: a\nsee-also: [b]", 3, "did you mean 'see_also'"),
        ("term:a", 2, "space after the colon"),
        ("term: a\nsummary:\xa0b", 3, "no-break space"),
        ("term:\xa0a\nsummary: b", 2, "no-break space"),
        ("term: a\nauthors:\n  - family:\xa0b\n    given: c", 4, "no-break space"),
        ("term: a\nsynonyms:\n\t- b", 4, "tabs"),
        ("term: a\nsynonyms: [b, c", 3, "close every"),
        ("term: a\nsynonyms: b, c", 3, "one name or several"),
        ("term: a\nformer_keys: [Old Key]", 3, "not a key"),
        pytest.param(f"term: a\nformer_keys: [{'k' * 251}]", 3, "limit of 250", id="long key"),
        ("term: '\\val{n}'", 2, "a name may hold only"),
        ("summary: s", 2, "no term"),
        ("", 2, "no term"),
    ],
)
def test_a_mistake_is_located_and_its_cause_named(lines, line, cause):
    (found,) = front(lines).diagnostics
    assert (found.severity, found.span.line) == ("error", line)
    assert cause in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [("summary: Rule #2 of boosting", "cuts the value"), ("authors: [Doe, Jane]", "every comma")],
)
def test_yaml_that_probably_means_something_else_is_warned_of(lines, cause):
    (found,) = front(f"term: a\n{lines}").diagnostics
    assert (found.severity, found.span.line) == ("warning", 3)
    assert cause in found.message


def test_a_comment_earns_no_warning():
    assert front("term: a  # the usual name\n# also: sort").diagnostics == ()


def test_a_lone_value_is_a_list_of_one():
    assert [name.text for name in front("term: a\nsee_also: loss").front.see_also] == ["loss"]


@pytest.mark.parametrize(
    ("text", "cause"), [("Text.", "no front matter"), ("---\nterm: a\nText.", "not closed")]
)
def test_missing_fences_are_named(text, cause):
    assert cause in read_entry("a", text.encode()).diagnostics[0].message


def test_a_mistake_in_a_folded_summary_has_its_own_line_and_column(project):
    project.write("entries/a.md", "---\nterm: a\nsummary: >\n  One\n  two [[nosuch]].\n---\n")
    assert project.problems()[0].startswith("entries/a.md:5:7: error: no entry is called")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("title: T\nautors: [A]", ":2:1: error: unknown key 'autors' (did you mean 'authors'?)"),
        ("edition: 2", ":1:1: error: no title"),
        ("title: T\nformat: 2\nnew: 1", ":2:9: error: this version of headword reads format 1"),
        ("title: T\nbase_url: example.org", ":2:11: error: 'example.org' is not an address"),
        ("title: T\npdf_engine: xetex", ":2:13: error: 'xetex' is not a valid pdf_engine"),
        ("title: T\nyear: 26", ":2:7: error: '26' is not a valid year"),
        (
            "title: T\nstart: [los]",
            ":2:9: error: no entry has the key 'los' (did you mean 'loss'?)",
        ),
    ],
)
def test_mistakes_in_the_configuration(project, text, expected):
    (found,) = project.entry("loss").write("dictionary.yaml", text).problems()
    assert found.startswith(f"dictionary.yaml{expected}")


def full(project):
    project.write("dictionary.yaml", "title: Écarts\nauthors: ['Müller, Zoë']\n")
    project.write("entries/macros.tex", "\\newcommand{\\R}{\\mathbb{R}} % reals\n")
    project.demo("a", '# %% one\n# Prose.\ndemo.value("n", 3)')
    return project.entry("a", "Café $\\R$\n\\val{n} [@doe20].\n\n```\ncode\n```", term="écart")


@pytest.mark.parametrize(
    "resave",
    [
        lambda path, text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda path, text: text.replace("\n", "\r"),
        lambda path, text: unicodedata.normalize("NFD", text),
        lambda path, text: "\n\n" + text.replace("---", "--- ") if path.endswith(".md") else text,
    ],
    ids=["BOM and CRLF", "CR", "decomposed accents", "blank lines on top"],
)
def test_another_way_of_saving_gives_the_same_site(project, tmp_path, resave):
    full(project).build()
    other = project.copy(tmp_path / "other")
    for path, data in project.sources().items():
        other.write(path, resave(path, data.decode()))
    other.build()
    assert other.snapshot() == project.snapshot()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "path",
    [
        "dictionary.yaml",
        "entries/a.md",
        "entries/macros.tex",
        "entries/references.bib",
        "pythondemos/a.py",
    ],
)
def test_another_encoding_is_refused_by_name(project, path, encoding):
    text = (full(project).root / path).read_text() + "é"
    found = project.write(path, text.encode(encoding)).problems("--no-run")
    assert any(p.startswith(f"{path}:") and "save the file as UTF-8" in p for p in found)


def test_a_pasted_control_character_is_located(project):
    (found,) = project.entry("a", "e\x0cect").problems()
    assert found.startswith("entries/a.md:4:2: error: invisible control character U+000C")


def test_backups_and_lock_files_are_ignored(project):
    for name in ("a.md~", ".a.md.swp", "#a.md#", "~$a.md", "a.md.bak", "._a.md", "README.md"):
        project.write(f"entries/{name}", b"\xff")
    (project.root / "entries/.#a.md").symlink_to("someone@host.123")
    assert project.entry("a").problems() == []


@pytest.mark.parametrize(
    "name", ["Loss Curve.md", "loss_curve.md", "loss-curve.MD", "loss-curve.md.txt"]
)
def test_a_misnamed_entry_is_not_passed_over(project, name):
    (found,) = project.write(f"entries/{name}", entry("x")).problems()
    assert found.endswith("(rename it to loss-curve.md)")
