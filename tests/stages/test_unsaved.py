"""Loading and linking text that is not saved, as an editor would ask for."""

from headword.driver.driver import Driver
from headword.driver.request import Request
from headword.engine.progress import Progress
from headword.stages import link
from support import entry


def test_unsaved_text_is_linked_without_running_a_demo(project, tmp_path):
    project.demo("a", f"open('{tmp_path.as_posix()}/ran', 'w')\ndemo.value('n', 1)").entry(
        "a", "Saved."
    )
    unsaved = {
        "entries/a.md": entry("a", "[[new]] \\val{m}").encode(),
        "entries/b.md": entry("new").encode(),
    }
    request = Request(str(project.root), trusted=False)
    with Driver(request, Progress(), writes=False, unsaved=unsaved) as driver:
        page, (found,) = driver.run(lambda view: link.page(view, "a"))
        assert page.body[0].children[0].key == "b"
        assert (found.span, found.hint) == (("entries/a.md", 4, 9), 'call demo.value("m", …) there')

        driver.graph.files.unsaved["entries/a.md"] = entry("a", "\\val{n}").encode()
        driver.graph.refresh(["file entries/a.md"])
        assert driver.run(lambda view: link.page(view, "a")).diagnostics == []
    assert not (tmp_path / "ran").exists()
    assert not (project.root / "build").exists()
