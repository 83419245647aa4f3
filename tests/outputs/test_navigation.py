"""The ways from one entry to another, and what they cost a page."""

import re

from support import Html, broken_links


def turns(project, key):
    links = (e.attributes for e in project.page(key).elements if e.tag == "a")
    return {link["rel"]: link["href"] for link in links if "rel" in link}


def test_entries_on_the_path_follow_it_and_others_the_alphabet(project):
    project.write("dictionary.yaml", "title: T\nstart: [d, a, Ay, c]\n")
    project.entry("a", synonyms="[Ay]").entry("b").entry("c").entry("d").build()
    assert [turns(project, key) for key in "dacb"] == [
        {"next": "a.html"},
        {"prev": "d.html", "next": "c.html"},
        {"prev": "a.html"},
        {"prev": "a.html", "next": "c.html"},
    ]
    steps = [re.findall(r"\d of \d", project.read(f"terms/{key}.html")) for key in "dacb"]
    assert steps == [["1 of 3"], ["2 of 3"], ["3 of 3"], []]
    project.edit("dictionary.yaml", "d, a, Ay, c", "b, d").build()
    assert turns(project, "b") == {"next": "d.html"}


def test_each_named_path_has_its_own_steps(project):
    paths = "start:\n  First <steps>: [a, b]\n  Später: [c, b, a]\n  Unwritten: [d]\n"
    project.write("dictionary.yaml", f"title: T\n{paths}").entry("d", draft="true")
    project.entry("a").entry("b").entry("c").build()
    assert project.page("b").texts("p", "step") == ["First <steps> 2 of 2", "Später 2 of 3"]
    assert project.page("b").texts("nav", "on-path")[1] == "Später Previous step c Next step a"
    front = Html(project.read("index.html"))
    assert (front.texts("h3"), front.texts("ol", "path")) == (
        ["First <steps>", "Später"],
        ["a b", "c b a"],
    )
    assert broken_links(project.site) == []


def test_a_mistake_in_a_named_path_is_located(project):
    project.write("dictionary.yaml", "title: T\nstart:\n  One: [a, aa]\n").entry("a")
    assert "dictionary.yaml:3:12: error: no entry has the key 'aa'" in project.run("check").err
    project.write("dictionary.yaml", "title: T\nstart:\n  One:\n")
    assert "dictionary.yaml:3:3: error: 'One' has no entries" in project.run("check").err


def test_a_large_gallery_goes_by_the_categories_of_the_entries(project):
    for key in "abcdefghijklm":
        project.entry(key, category="Odd" if key in "ck" else "Even").demo(key, "pass")
    project.build()
    found = Html(project.read("demos.html")).elements
    heads = [e.text.removeprefix(">>>") for e in found if e.tag in ("h2", "h3")]
    assert (heads[:2], heads[-3:]) == (["Even", "a.py"], ["Odd", "c.py", "k.py"])


def test_other_names_stand_in_their_alphabetical_place(project):
    project.entry(
        "l", term="logistic loss", synonyms="[log loss, cross-entropy]", abbreviation="XE"
    )
    project.entry("mean").build()
    found = Html(project.read("terms.html")).elements
    assert " | ".join(e.text for e in found if e.tag in ("h2", "dt", "dd")) == (
        "C | cross-entropy, | see logistic loss | L | log loss, | see logistic loss | "
        "logistic loss (XE) | Text. | M | mean | Text. | X | XE, | see logistic loss"
    )


def test_a_page_does_not_change_with_the_previews_that_it_loads(project):
    project.demo("b", 'demo.value("n", 1)').entry("a", "It is \\val{b/n}, by @c/eq-c.")
    project.entry("b", "It uses [[a]].").entry("c", "Text.\n\n$$x$$ {#eq-c}").build()
    before = project.snapshot()
    project.edit("entries/b.md", "uses", "needs").edit("entries/c.md", "$$x", "$$y")
    project.edit("pythondemos/b.py", "demo.value", "# A comment.\ndemo.value").build()
    assert project.snapshot()["terms/a.html"] == before["terms/a.html"]
    assert "It needs a." in project.read("terms/b.js")
    assert "<mi>y</mi>" in project.read("terms/c.js")
    assert "b.py, line 3" in project.read("demos/b.js")
