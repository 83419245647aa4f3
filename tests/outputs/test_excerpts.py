"""\\code and \\output."""

import pytest

from support import ENGINES, Project

DEMO = """# %% fit
# Prose of the block.
n = 3  # a <b>note</b>
print(f"found {n}% & #more")
# %% quiet
demo.value("lr-0.01", n)
# %% words
# Nothing but prose."""


def test_code_and_output_are_in_the_page_the_copy_and_the_search(project):
    project.demo("a", DEMO).entry("a", "\\code{fit}\n\n- \\output{a/fit}\n\n\\val{lr-0.01}").build()
    page = project.page("a")
    assert page.texts("pre", "code")[:2] == [
        'n = 3 # a <b>note</b> print(f"found {n}% & #more")',
        "found 3% & #more",
    ]
    assert page.links("block-marker") == [("B-fit", "../demos/a.html#B-fit")] * 2
    assert page.links("value") == [("3", "../demos/a.html#B-quiet")]
    assert "```python\nn = 3  # a <b>note</b>\n" in project.read("terms/a.md")
    for path in ("terms/a.md", "search/text-0.js"):
        assert "found 3% & #more" in project.read(path)


@pytest.mark.parametrize("engine", ENGINES)
def test_they_are_printed(project, engine):
    project.demo("a", DEMO).entry("a", "\\code{fit}\n\\output{fit}")
    project.build("entry", "a", "--engine", engine)
    text = project.pdf_text("terms/a.pdf").replace(" ", "")
    assert "#a<b>note</b>" in text
    assert "B-fitprintsfound3%&#more" in text


def test_another_entrys_excerpt_is_renewed_with_the_demos_page(project):
    project.demo("a", DEMO).entry("a").entry("b", "\\code{a/fit}\n\n\\output{a/fit}").build()
    project.edit("pythondemos/a.py", "a <b>note</b>", "a remark")
    assert "ran 1 demo" not in project.build("entry", "a", "--no-pdf").out
    assert "a remark" in project.page("b").body
    project.edit("pythondemos/a.py", "n = 3", "n = 4").build("entry", "a", "--no-pdf")
    assert "found 4%" in project.page("b").body


def test_mistakes_are_located(tmp_path):
    faults = {
        "\\code{fitt}": "has no block 'fitt' (did you mean 'fit'?",
        "\\output{quiet}": "prints nothing",
        "\\code{words}": "has no code",
        "\\code{nowhere/fit}": "there is no demo",
        "See \\code{fit}.": "must stand alone in a paragraph",
        "\\output{fit": "is incomplete",
    }
    project = Project(tmp_path).demo("a", DEMO).entry("a", "\n\n".join([*faults, "`\\code{x}`"]))
    for number, (said, found) in enumerate(zip(faults.values(), project.problems(), strict=True)):
        assert found.startswith(f"entries/a.md:{4 + 2 * number}:")
        assert said in found
