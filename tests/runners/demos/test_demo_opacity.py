import os
import sqlite3
from contextlib import closing

import pytest
from demo_support import FULL_DEMO, FULL_FILES, Demos
from platform_support import WINDOWS, case, needs_posix

from headword.runners.demos import natives

START = "import os, sys; from pathlib import Path; data = Path(__file__).parent / 'data'\n"
MATRIX = "%%MatrixMarket matrix array real general\n1 1\n{}\n"
MMREAD = "import scipy; print(scipy.io.mmread(data / 'm.mtx'))"


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    """Its server has loaded, for another demo, code that opens files by itself."""
    with Demos(tmp_path_factory.mktemp("opaque")) as demos:
        demos.write(FULL_FILES | {"data/m.mtx": MATRIX.format(1)})
        if not WINDOWS:
            (demos.folder / "data/circle").symlink_to("..")
        other = "import sklearn.datasets, scipy.io._fast_matrix_market._fmm_core"
        demos.runner.prepare([demos.script(other, "other").path])
        yield demos


@pytest.mark.parametrize(
    "code",
    [
        MMREAD,
        "import subprocess; subprocess.run([sys.executable, '-S', '-c', ''])",
        "os.system('cat pythondemos/data/m.mtx')",
        "import joblib; joblib.Parallel(2)([joblib.delayed(Path.read_text)(data / 'm.mtx')])",
        case(needs_posix, "import ctypes; ctypes.CDLL(None).fopen(bytes(data / 'm.mtx'), b'r')"),
        "import ctypes; ctypes.pythonapi.PyRun_SimpleFileExFlags",
        "import sqlite3; sqlite3.connect(':memory:')",
        case(needs_posix, "os.open('m.mtx', os.O_RDONLY, dir_fd=os.open(data, os.O_RDONLY))"),
        f"import {os.name}; {os.name}.stat(data / 'm.mtx')",
        "from PIL import ImageFont",
        "import typst",
        "try: import _interpreters as others\n"
        "except ImportError: import _xxsubinterpreters as others\n"
        "others.create()",
    ],
)
def test_what_may_read_unseen_counts_everything_as_read(demos, code):
    demos.write({"data/m.mtx": MATRIX.format(1)})
    run = demos.run(START + code)
    assert (run.opaque, run.opened, demos.changed()) == (True, (), [])
    demos.write({"x.py": "# its own script", "data/m.mtx": MATRIX.format(2)})
    assert demos.changed() == ["file pythondemos/data/m.mtx"]
    (demos.folder / "data/new").touch()
    assert "folder pythondemos/data" in demos.changed()
    (demos.folder / "data/new").unlink()


@pytest.mark.parametrize(
    "look",
    [
        "list(data.glob('*/new.txt'))",
        "list(data.glob('**/new.txt'))",
        "glob.glob('*/new.txt', root_dir=data)",
        "list(data.walk() if hasattr(data, 'walk') else os.walk(data))",
        "getattr(new := data / 'deep/new.txt', 'info', new).is_file()",
        "(data / 'deep/new.txt').is_symlink()",
    ],
)
def test_no_way_to_search_misses_a_new_file_in_an_old_folder(demos, look):
    demos.write({"data/deep/old.txt": ""})
    assert not demos.run(f"{START}import glob; {look}").opaque
    demos.write({"data/deep/new.txt": ""})
    changed = demos.changed()
    (demos.folder / "data/deep/new.txt").unlink()
    assert changed


def test_no_module_or_class_has_kept_a_way_around_the_tracing(demos):
    """As glob did in Python 3.13. Whatever a later one keeps, in whatever form, shows here."""
    text = """
import gc, shutil, sys, tempfile
gc.unfreeze()
wrapped = [getattr(os, name) for name in ("stat", "lstat", "access", "scandir", "listdir")]
ours = [vars(sys.modules[os.name]), *map(vars, wrapped)]
ours += [cell for stand_in in wrapped for cell in stand_in.__closure__]
ours += [found for name, found in vars(os).items() if name.startswith("supports_")]
for stand_in in wrapped:
    for holder in gc.get_referrers(stand_in.__wrapped__):
        if not any(holder is own for own in ours):
            print(stand_in.__name__, repr(holder)[:200])
"""
    assert demos.printed(START + text) == ""


def test_preloading_for_another_demo_changes_nothing(demos, tmp_path):
    plain = """
import glob, importlib.metadata, shutil, tempfile, numpy as np, scipy.io, PIL.Image
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
KMeans(2, random_state=0).fit(load_iris().data)
np.loadtxt(*data.glob("*.csv"), delimiter=",")
with tempfile.TemporaryDirectory() as folder:
    PIL.Image.new("L", (1, 1)).save(f"{folder}/a.png"); PIL.Image.open(f"{folder}/a.png").load()
tempfile.TemporaryFile().close()
"""
    with Demos(tmp_path) as fresh:
        fresh.write(FULL_FILES | {"data/m.mtx": MATRIX.format(1)})
        for place in (demos, fresh):
            assert place.run(START + MMREAD).opaque
            run = place.run(FULL_DEMO + START + plain)
            assert (run.opaque, run.opened) == (False, ("_shared.py", "data/points.csv"))
            place.write({"data/m.mtx": MATRIX.format(3), "another.py": ""})
            assert place.changed() == []
        assert list(demos.last.observed) == list(fresh.last.observed)


def test_what_a_known_library_loaded_counts_once_it_is_imported():
    loaded = natives.Natives()
    assert not loaded.loading_opens_files("pyarrow.lib", at_start_up=True)
    assert not loaded.importing_opens_files(["pyarrow"], importer="pandas.core.arrays")
    assert loaded.importing_opens_files(["pyarrow.parquet"], importer="pandas.io.parquet")
    assert loaded.importing_opens_files(["pyarrow"], importer="__main__")
    assert loaded.loading_opens_files("h5py.h5f", at_start_up=False)


@needs_posix
def test_answers_are_those_from_before_the_unseen_read(demos):
    demos.write({"data/moving": "1"})
    demos.run("import os; os.system('cat pythondemos/data/moving; echo > pythondemos/data/moving')")
    assert demos.changed() == ["file pythondemos/data/moving"]


@pytest.mark.parametrize("inside", [True, False])
def test_a_commit_to_the_log_of_a_database_is_seen(demos, inside):
    file = (demos.folder if inside else demos.root) / "my data.db"
    text = f"import sqlite3; db = sqlite3.connect({file.as_uri()!r} + '?mode=ro', uri=True)\n"
    text += "print(*db.execute('select count(*) from t').fetchone())"
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        writer.executescript("pragma journal_mode=wal; create table t (x)")
    assert demos.run(text).opened == ("my data.db",) * inside
    assert demos.changed() == []
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        writer.execute("insert into t values (1)")
        assert demos.changed()
        assert (demos.printed(text), demos.changed()) == ("1\n", [])
        writer.execute("insert into t values (2)")
        assert demos.changed() == [f"file {'pythondemos/' * inside}my data.db-wal"]
