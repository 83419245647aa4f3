"""Drafts are seen by `serve` and `check`, and by nothing else."""

import json

import pytest

from support import Served, broken_links, published_texts


@pytest.fixture
def drafted(project):
    project.write("dictionary.yaml", "title: T\nstart: [rough, a]\nbase_url: https://e.org")
    body = "Hush \\val{n} \\val{shared/n} [@roe18], see [[a]].\n\n## Part {#sec-part}"
    project.entry("rough", body, "sketch", draft="true", synonyms="[hushed]", former_keys="[old]")
    project.demo("rough", "demo.value('n', 'hush')").demo("shared", "demo.value('n', 7)")
    links = "[[rough]]es, [[rough|words]], [[sketch#Part]], @rough/sec-part and $\\text{[[rough]]}$"
    return project.entry("a", f"{links}: \\val{{shared/n}}.", see_also="[rough]")


def test_no_published_file_has_a_draft_or_the_demo_that_only_it_uses(drafted):
    assert drafted.build("site", "--engine=typst").err == ""
    assert drafted.page("a").body == "sketches, words, sketch, sketch and sketch: 7."
    texts = published_texts(drafted)
    assert "demos/shared.html" in texts
    secrets = ("hush", "rough.", "terms/old", "roe, r")
    assert [p for p, text in texts.items() if any(s in (p + text).lower() for s in secrets)] == []
    assert broken_links(drafted.site, "https://e.org") == []


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("entries/rough.md", "Hush", "[[nosuch]] $\\nosuch$ ![A](images/no.png)"),
        ("entries/rough.md", "synonyms: [hushed]", "synonyms: [a\nnosuch: 1"),
        ("pythondemos/rough.py", "demo.value", "1 / 0; demo.value"),
        ("pythondemos/rough.py", "demo.value", "def ("),
    ],
)
def test_a_fault_in_a_draft_is_checked_but_blocks_no_site(drafted, path, old, new):
    drafted.entry("a", "[[rough]]").edit(path, old, new)
    assert drafted.build().err == ""
    assert any(found.startswith(path) and "error" in found for found in drafted.problems())


def test_a_draft_takes_no_name_from_a_published_entry(drafted):
    drafted.entry("b", "[[sketch]]", "other", synonyms="[sketch]").entry("a").build()
    assert drafted.page("b").links("term") == [("sketch", "../terms/b.html")]


def test_check_names_it_and_entry_refuses_it(drafted):
    assert json.loads(drafted.run("check", "--json").out)["drafts"] == ["rough"]
    for command in ("entry", "cite"):
        outcome = drafted.run(command, "rough")
        assert (outcome.status, "is a draft" in outcome.err) == (2, True)


def test_serve_shows_it_and_keeps_it_out_of_the_site(drafted):
    drafted.build()
    before = drafted.snapshot()
    with Served(drafted) as served:
        assert "Draft, not published" in served.get("/terms/rough.html")[1]
        assert "rough.html" in served.get("/terms/a.html")[1]
        assert served.get("/demos/rough.html")[0] == 200
        assert drafted.snapshot() == before
        drafted.edit("entries/rough.md", "draft: true", "draft: no")
        served.until((drafted.site / "terms/rough.html").exists)
        served.until(lambda: "Draft, not" not in served.get("/terms/rough.html")[1])
