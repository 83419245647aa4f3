"""A demo's zip file, unpacked where there is no headword."""

import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import matplotlib
from demo_support import FULL_DEMO, FULL_FILES
from template_support import TEMPLATES

from headword.model.demos import DemoResult
from headword.model.luggage import Luggage
from headword.readers.script import read_script
from headword.writers.demo_zip import demo_zip
from headword.writers.packing import pack
from support import Html, published_texts


def python(folder, *arguments):
    """With the libraries, but without the .pth file through which headword is installed."""
    libraries = {"PYTHONPATH": str(Path(matplotlib.__file__).parent.parent), "MPLBACKEND": "agg"}
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | libraries, capture_output=True, text=True
    )


def unpack(project, name, folder):
    with zipfile.ZipFile(project.site / f"demos/{name}.zip") as bundle:
        bundle.extractall(folder)
        return {name for name in bundle.namelist() if not name.startswith("headword/")}


def test_it_runs_with_its_helpers_and_data(project, tmp_path):
    for path, text in (FULL_FILES | {"x.py": FULL_DEMO, "data/unread.txt": "unread"}).items():
        project.write(f"pythondemos/{path}", text)
    project.entry("x").build()
    (folder := tmp_path / "empty").mkdir()
    assert "No module named 'headword" in python(folder, "-c", "import headword.demo").stderr
    assert unpack(project, "x", folder) == {"README.txt", "x.py", *FULL_FILES}
    run = python(folder, "x.py")
    assert run.returncode == 0, run.stderr
    assert run.stdout.splitlines()[1:] == [
        "total = 20",
        "checked: the total is positive",
        "saved x-figures/points.png",
    ]
    assert (folder / "x-figures/points.png").read_bytes().startswith(b"\x89PNG")
    page = Html(project.read("demos/x.html"))
    offered = {a.attributes["href"] for a in page.find("a") if "download" in a.attributes}
    assert offered == {"x.zip", "x.py", "x.ipynb"}
    assert page.texts("pre")[-1] == "FACTOR = 2"


def test_a_private_file_is_asked_for_and_a_name_of_pythons_own_does_no_harm(project, tmp_path):
    project.write("dictionary.yaml", "title: T\nprivate_data: [who.txt]")
    project.write("pythondemos/who.txt", "Jane Patient").entry("token")
    project.demo("token", "demo.value('n', len(open('pythondemos/who.txt').read()))").build()
    assert not any("Jane Patient" in text for text in published_texts(project).values())
    folder = tmp_path / "empty"
    assert unpack(project, "token", folder) == {"README.txt", "run.py", "pythondemos/token.py"}
    for said in ((folder / "README.txt").read_text(), python(folder, "run.py").stderr):
        assert "pythondemos/who.txt (private)" in said
    (folder / "pythondemos/who.txt").write_text("Jo")
    assert python(tmp_path, "empty/run.py").stdout == "n = 2   (published: 12)\n"


def test_no_file_of_the_demo_is_displaced_by_ours_or_by_its_name():
    packed = pack(Luggage({"README.txt": b"theirs", "\udcff.csv": b"1"}), "x.py")
    result = DemoResult({}, (), {}, {}, {})
    data = demo_zip(read_script("x", "x = 1"), result, packed, "", TEMPLATES)
    bundle = zipfile.ZipFile(io.BytesIO(data))
    assert bundle.read("pythondemos/README.txt") == b"theirs"
    assert bundle.read("pythondemos/?.csv") == b"1"
