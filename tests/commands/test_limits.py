"""Past a limit, input is refused by name. Under caps on memory and CPU time, nothing blows up."""

import pytest
from platform_support import capped

from headword.model.limits import ENTRY_CHARACTERS
from support import entry

ROOM = ENTRY_CHARACTERS - 100
LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)
)


def check_under_caps(project):
    process = project.start("check", "--no-run", **capped(AS=2**30, CPU=60))
    out, err = process.communicate()
    assert out.splitlines()[-1].startswith("Checked"), err[-2000:]
    return err


def test_each_limit_is_named(project):
    cases = {
        "size": (entry("a", "word " * ENTRY_CHARACTERS), "limit of 200,000 characters"),
        "quotes": (entry("a", ">" * 5000 + " deep"), "limit of 16 levels"),
        "lists": (entry("a", "- " * 5000 + "deep"), "limit of 16 levels"),
        "emphasis": (entry("a", "*a **b " * 2000 + "b** a* " * 2000), "limit of 16 levels"),
        "yaml-depth": (entry("[" * 20_000), "limit of 10 levels"),
        "aliases": (f"---\n{LAUGHS}---\n", "limit of 100"),
        "loop": (entry("a", "$\\loop$"), "limit"),
        "doubling": (entry("a", "$" + "\\twice{" * 40 + "x" + "}" * 40 + "$"), "limit"),
        "braces": (entry("a", "$" + "{" * 5000 + "}" * 5000 + "$"), "more than 30 levels"),
    }
    project.write("entries/macros.tex", "\\def\\loop{\\loop}\n\\def\\twice#1{#1#1}")
    for key, (text, _) in cases.items():
        project.write(f"entries/{key}.md", text)
    lines = check_under_caps(project).splitlines()
    for key, (_, limit) in cases.items():
        assert any(line.startswith(f"entries/{key}.md:") and limit in line for line in lines), key


@pytest.mark.parametrize(
    "run",
    [
        "$",
        "$1 ",
        "[[",
        "[@",
        "[@a; ",
        "{",
        "\\(",
        "\\[\n- ",
        "![",
        "\\val{",
        "$\\text{",
        "\\\\",
        "|",
        "[[x]] ",
    ],
)
def test_a_long_run_is_read_to_its_end(project, run):
    project.entry("a", "Start. \\[" + run * (ROOM // 3 // len(run)) + "\n\n[[the-end]]")
    assert "no entry is called 'the-end'" in check_under_caps(project)


def test_an_entry_many_times_the_usual_size_builds(project):
    paragraph = "Some words with $x_1 + y^2$, a [[b]] and a citation [@doe20].\n\n"
    project.entry("a", paragraph * (ROOM // len(paragraph))).entry("b").build()
    assert len(project.page("a").links("term")) == ROOM // len(paragraph)
