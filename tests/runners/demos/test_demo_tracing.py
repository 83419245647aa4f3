import os
import py_compile
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
from demo_support import FULL_DEMO, FULL_FILES, Demos
from platform_support import case, needs_posix

from headword.store.observations import digest, observe

START = "import glob, os; from pathlib import Path; data = Path(__file__).parent / 'data'\n"


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    with Demos(tmp_path_factory.mktemp("traced")) as demos:
        demos.write(FULL_FILES | {"data/deep/a.txt": "a"})
        with closing(sqlite3.connect(demos.folder / "a.db")) as database:
            database.execute("create table t (x)")
        yield demos


def seen(demos, text):
    demos.run(START + text)
    assert demos.changed() == []
    return {question.replace(" pythondemos/", " ") for question in demos.last.observed}


@pytest.mark.parametrize(
    ("code", "questions"),
    [
        ("(data / 'points.csv').read_text()", {"file data/points.csv"}),
        ("open('pythondemos/data/points.csv', 'r+')", {"file data/points.csv"}),
        ("os.open(bytes(data / 'deep/../points.csv'), os.O_RDONLY)", {"file data/points.csv"}),
        ("Path(__file__).resolve().with_name('no').exists()", {"path no"}),
        ("os.path.isdir(data); os.access(data / 'no', os.R_OK)", {"path data", "path data/no"}),
        ("(data / 'points.csv').stat().st_size", {"size data/points.csv"}),
        ("os.path.getsize(data / 'points.csv')", {"size data/points.csv"}),
        ("os.stat(data / 'points.csv')[6]", {"size data/points.csv"}),
        ("max(data.glob('*.csv'), key=os.path.getmtime)", {"time data/points.csv"}),
        ("[entry.stat().st_size for entry in os.scandir(data)]", {"size data/points.csv"}),
        ("[entry.is_dir() for entry in os.scandir(data)]", {"path data/deep"}),
        ("list(data.glob('*/*.txt'))", {"folder data", "folder data/deep"}),
        case(needs_posix, "os.path.exists('pythondemos/../shared.txt')", {"path shared.txt"}),
        ("try: open(data / 'no')\nexcept OSError: pass", {"file data/no"}),
        ("os.listdir(data)", {"folder data"}),
        ("list(data.rglob('*.txt'))", {"folder data", "folder data/deep"}),
        ("glob.glob(f'{data}/*.csv')", {"folder data"}),
        ("import sqlite3; sqlite3.connect(data.parent / 'a.db')", {"file a.db"}),
        ("try: import _optional\nexcept ImportError: pass", {"path _optional.py"}),
        ("from headword import demo; demo.depends_on('data/deep')", {"file data/deep/a.txt"}),
        case(
            needs_posix,
            "import multiprocessing\nwith multiprocessing.get_context('fork').Pool(1) as pool:\n"
            "    pool.map(Path.read_text, [data / 'points.csv'])",
            {"file data/points.csv"},
        ),
    ],
)
def test_each_way_to_look_at_files_is_seen(demos, code, questions):
    found = seen(demos, code)
    assert questions <= found
    assert not any(os.path.isabs(question.partition(" ")[2]) for question in found)


def test_libraries_and_the_demos_own_files_are_no_inputs(demos, tmp_path):
    text = f"""
import importlib.metadata, mimetypes, shutil, tempfile, uuid, xml.dom.minidom, PIL.Image
importlib.metadata.version("numpy")
own = Path({str(tmp_path / "own")!r}); own.write_text("1"); own.read_text()
with tempfile.TemporaryDirectory() as folder:
    shutil.copy2(own, folder); os.listdir(folder); Path(folder, "own").read_text()
"""
    assert seen(demos, text) == set()


def test_a_file_outside_the_root_is_absolute(demos, tmp_path):
    (outside := tmp_path / "outside.txt").write_text("1")
    assert seen(demos, f"open({str(outside)!r})") == {f"file {outside}"}


def test_only_what_a_demo_read_makes_it_stale(demos):
    demos.run(FULL_DEMO)
    demos.write({"another.py": "", "_unused.py": "", "unused/b.txt": ""})
    assert demos.changed() == []
    demos.write({"data/points.csv": "1,2\n3,5\n", "_shared.py": "FACTOR = 3\n"})
    assert demos.changed() == [
        "file pythondemos/_shared.py",
        "file pythondemos/data/points.csv",
    ]
    assert demos.run(FULL_DEMO).result.values["total"].value == 33


def test_helpers_come_from_their_source_and_leave_no_trace(demos):
    demos.write({"_old.py": "N = 1", "_kit/__init__.py": "", "_kit/part.py": "import PIL; N = 5"})
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(demos.folder / "_old.py"), invalidation_mode=unchecked)
    demos.write({"_old.py": "N = 2"})
    demos.script("")
    before = sorted(demos.root.rglob("*"))
    run = demos.run("import _old, _kit.part; print(_old.N, _kit.part.N)")
    assert run.result.output == {"setup": "2 5\n"}
    assert {"file pythondemos/_old.py", "file pythondemos/_kit/part.py"} <= set(demos.last.observed)
    assert list(run.result.versions) == ["python", "pillow"]
    assert sorted(demos.root.rglob("*")) == before


def test_a_file_is_answered_as_it_was_when_read(demos):
    demos.write({"moving.txt": "1"})
    text = "file = data.parent / 'moving.txt'; file.read_text(); file.write_text('2'); open(file)"
    demos.run(START + text)
    assert demos.changed() == ["file pythondemos/moving.txt"]


@pytest.mark.parametrize(
    ("code", "reads_itself"),
    [
        ("import numpy as np; np.ones(1) / 0", False),
        ("open(__file__).read()", True),
        ("import inspect; inspect.getsource(lambda: 1)", True),
        ("import sys; print(sys._getframe().f_lineno)", True),
    ],
)
def test_the_script_is_an_input_only_if_it_is_read(demos, code, reads_itself):
    assert demos.run(code).opened == ()
    assert any(question.endswith("x.py") for question in demos.last.observed) == reads_itself


def test_folders_are_listed_in_order(demos):
    demos.write({f"many/{name}": "" for name in "qwertz"})
    text = "many = data.parent / 'many'; print(*os.listdir(many), *glob.glob('*', root_dir=many))"
    assert demos.printed(START + text).split() == sorted("qwertz") * 2


@pytest.mark.parametrize(
    ("code", "opened"),
    [
        ("[file.read_text() for file in data.glob('*.csv')]", ["data/points.csv"]),
        ("[(f.exists(), f.stat().st_size) for f in data.rglob('*')]", []),
        ("import _shared", ["_shared.py"]),
        case(needs_posix, "try: open(data / 'no/../points.csv')\nexcept OSError: pass", []),
        ("own = data.parent / 'own'; own.write_text('1'); own.read_text(); own.unlink()", []),
        ("import shutil; shutil.copytree(data / 'deep', 'copy')", ["data/deep/a.txt"]),
        case(needs_posix, "os.symlink(data, 'mine'); open('mine/points.csv')", ["data/points.csv"]),
        ("os.chdir(data); open('points.csv')", ["data/points.csv"]),
        ("import sqlite3; sqlite3.connect(data.parent / 'a.db')", ["a.db"]),
        ("from headword import demo; demo.depends_on('data/deep')", ["data/deep/a.txt"]),
        case(needs_posix, "os.system('echo 1 > pythondemos/made'); open(data.parent / 'made')", []),
    ],
)
def test_only_what_was_opened_is_listed(demos, code, opened):
    assert list(demos.run(START + code).opened) == opened


@pytest.mark.parametrize(
    ("code", "opened"),
    [
        ("open(links / 'latest')", ["latest"]),
        ("(links / 'latest').resolve().read_text()", ["latest", "one/in/a"]),
        ("open(links / os.readlink(links / 'latest'))", ["latest", "one/in/a"]),
        ("open((links / 'run').resolve() / 'a')", ["one/in/a", "run/a"]),
        ("os.chdir(links / 'run'); open('a')", ["one/in/a", "run/a"]),
        ("os.symlink(links, 'mine'); open('mine/latest')", ["latest"]),
        ("open(links / 'run/../b')", ["one/b"]),
    ],
)
def test_a_link_that_is_pointed_elsewhere_is_seen(demos, code, opened):
    def point(run):
        for name, target in (("latest", f"{run}/in/a"), ("run", f"{run}/in")):
            (demos.folder / "links" / name).unlink(missing_ok=True)
            (demos.folder / "links" / name).symlink_to(target)

    demos.write({f"links/{run}/{name}": run for run in ("one", "two") for name in ("in/a", "b")})
    point("one")
    run = demos.run(f"{START}links = data.parent / 'links'\n{code}")
    assert (run.opened, demos.changed()) == (tuple(f"links/{name}" for name in opened), [])
    point("two")
    assert demos.changed()


@pytest.mark.parametrize(
    "failure",
    ["1 / 0", "demo.check('c', False)", "os.abort()", "os._exit(3)", "time.sleep(300)"],
)
def test_a_failed_demo_tells_what_it_read(demos, failure):
    text = f"{START}import time; from headword import demo; open(data / 'points.csv')\n{failure}"
    demos.mistakes(text, timeout=1 if "sleep" in failure else 100)
    assert "file pythondemos/data/points.csv" in demos.last.observed


def test_a_big_file_or_a_fifo_is_observed_in_little_memory(tmp_path):
    os.mkfifo(tmp_path / "fifo")
    (tmp_path / "big").write_bytes(bytes(20 << 20))
    tracemalloc.start()
    answers = [observe(str(tmp_path), f"file {name}") for name in ("fifo", "big")]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answers == ["file", digest(bytes(20 << 20))]
    assert peak < 1 << 20
