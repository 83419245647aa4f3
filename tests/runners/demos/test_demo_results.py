import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote

import pytest
from demo_support import FULL_DEMO, FULL_FILES, STYLE, Demos, place
from platform_support import case, needs_fork
from pypdf import PdfReader

from headword.model.demos import Check, with_lines
from headword.runners.demos import machine
from headword.runners.demos.job import without_folder

IMPORTS = "import numpy as np, matplotlib.pyplot as plt; from headword import demo\n"


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    with Demos(tmp_path_factory.mktemp("demos") / "My Notes" / "café~2") as demos:
        demos.write(FULL_FILES)
        yield demos


def test_a_demo_hands_over_everything(demos):
    run = demos.run(FULL_DEMO)
    for above in (0, 2):
        script = demos.script("# comment\n" * above + FULL_DEMO.lstrip())
        (total,) = with_lines(run.result, script).values.values()
        assert (total.value, total.block, total.line) == (20.0, "result", 23 + above)
    assert run.result.checks == (Check("the total is positive", "result"),)
    assert run.result.output == {"data": "['points.csv'] False\n"}
    assert list(run.result.versions) == ["python", "matplotlib", "numpy"]
    picture = run.result.figures["points"]
    assert (picture.web, picture.print) == ("figures/x/points.svg", "figures/x/points.pdf")
    assert (picture.demo, picture.block, picture.line_art) == ("x", "result", True)
    (page,) = PdfReader(io.BytesIO(run.files[picture.print])).pages
    assert (picture.width, picture.height) == (388.8, 237.6) == tuple(page.mediabox[2:])
    assert b"STIXGeneral" in run.files[picture.web]


@pytest.mark.parametrize("can_fork", [case(needs_fork, True), False], ids=["forked", "spawned"])
def test_a_run_is_the_same_under_other_conditions(demos, tmp_path, monkeypatch, can_fork):
    text = FULL_DEMO + "import time; print({*'abcdefgh'}, time.tzname, plt.rcParams['axes.grid'])"
    expected = demos.run(text)
    (tmp_path / "matplotlibrc").write_text("axes.grid: True\ntimezone: Asia/Tokyo")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(machine, "CAN_FORK", can_fork)
    conditions = {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONHASHSEED": "7", "PYTHONOPTIMIZE": "2"}
    for name, setting in (conditions | {"SOURCE_DATE_EPOCH": "0"}).items():
        monkeypatch.setenv(name, setting)
    with Demos(tmp_path) as elsewhere:
        elsewhere.write(FULL_FILES)
        elsewhere.runner.prepare([elsewhere.script("import scipy.linalg", "other").path])
        run = elsewhere.run(text)
    assert elsewhere.last.observed == demos.last.observed
    assert run == expected


def test_comments_change_nothing_that_a_run_gives(demos):
    commented = "# A header.\n" + FULL_DEMO.replace(")\ndemo.", ")  # so\n\n# Then:\ndemo.")
    assert demos.script(commented).program == demos.script(FULL_DEMO).program
    assert demos.run(commented) == demos.run(FULL_DEMO)


def test_values_arrive_as_plain_python(demos):
    given = {
        "np.float32(0.85)": 0.85,
        "np.array(np.float16(0.1))": 0.1,
        "np.int8(57)": 57,
        "np.array(3)": 3,
        "np.str_('é')": "é",
        "1e-7": 1e-7,
        "10**30": 10**30,
        "__import__('fractions').Fraction(1, 8)": 0.125,
        "__file__": "pythondemos/x.py",
    }
    text = IMPORTS + "".join(f"demo.value('v{n}', {code})\n" for n, code in enumerate(given))
    values = [repr(found.value) for found in demos.run(text).result.values.values()]
    assert values == list(map(repr, given.values()))


@pytest.mark.parametrize(
    ("root", "separator"),
    [(PureWindowsPath("C:/Users/Zoë K/terms"), "\\"), (PurePosixPath("/home/Zoë K/terms"), "/")],
)
def test_no_spelling_of_the_authors_folder_is_published(root, separator):
    file = root / "pythondemos/data/a.csv"
    printed = f"{file} {[str(file)]} {file.as_posix()} {root} {str(root)!r} {root}-old"
    name = "pythondemos/data/a.csv"
    expected = f"{name} ['{name}'] {name} . '.' {root}-old"
    assert without_folder(printed, str(root), separator) == expected
    assert "Zo" not in without_folder(quote(file.as_posix(), safe="/:"), str(root), separator)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("demo.value('a', np.nan)", "'a' is nan"),
        ("demo.value('a', -np.float32('inf'))", "'a' is -inf"),
        ("demo.value('a', 10**400)", "beyond 1e308"),
        ("demo.value('a', {1})", "not a number or a string"),
        ("demo.value('a', None)", "is None"),
        ("demo.value('a', 1j)", "complex"),
        ("demo.value('a', np.True_)", "truth value"),
        ("demo.value('a/b', 1)", "cannot be the name"),
        ("demo.value(1, 'a')", "cannot be the name"),
        ("demo.value('a', 1); demo.value('a', 1)", "given twice"),
        ("demo.check('c', np.ones(2) == 1)", "an array"),
        ("demo.check('c', 3)", "not True or False"),
        ("demo.check(True, 'c')", "starts with its claim"),
        ("demo.figure('f', plt)", "not a matplotlib figure"),
        ("demo.figure('../f', plt.gcf())", "cannot be the name"),
        ("demo.figure('f', plt.gcf()); demo.figure('F', plt.gcf())", "given twice"),
        ("plt.figtext(0, 0, '漢'); demo.figure('f', plt.gcf())", "U+6F22"),
        ("plt.figtext(0, 0, '$漢$'); demo.figure('f', plt.gcf())", "U+6F22"),
        (r"plt.title('$\\nosuch$'); demo.figure('f', plt.gcf())", "nosuch"),
        ("demo.figure('f', plt.gcf()); raise ValueError('late')", "raises ValueError: late"),
        ("demo.depends_on('data/none')", "does not exist"),
        ("import _shard", "did you mean '_shared'"),
        ("open('data/points.csv')", "Path(__file__).parent"),
        ("open(__file__ + 'c')", "directory: 'pythondemos/x.pyc'"),
    ],
)
def test_mistakes_are_reported_at_their_line(demos, code, words):
    (found,) = demos.mistakes(IMPORTS + code)
    assert place(found) == "x.py:2"
    assert words in f"{found.message} {found.hint}"


def test_every_false_check_is_reported_with_the_exception(demos):
    demos.write({"_fail.py": "def divide():\n    return 1 / 0\n"})
    text = "demo.check('a', False)\ndemo.check('b', np.False_)\nimport _fail\n_fail.divide()"
    found = demos.mistakes(IMPORTS + text)
    assert list(map(place, found)) == ["x.py:2", "x.py:3", "_fail.py:2"]
    assert found[1].message == "the check is false: b"
    assert found[2].hint == "reached from pythondemos/x.py:5"


def test_mistakes_in_helpers_and_the_style(demos):
    demos.write({"_broken.py": "x = 1\ny = = 2\n", "_csv.py": ""})
    assert place(*demos.mistakes("import _broken")) == "_broken.py:2"
    assert "Python's own modules" in demos.mistakes("import _csv")[0].message
    found = demos.mistakes("x = 1", style="font.size: big\n\nfont.colour: red\nlines")
    assert sorted(map(place, found)) == [f"templates/plot.mplstyle:{line}" for line in (1, 3, 4)]


def test_a_figure_is_captured_as_it_is_handed_over(demos):
    text = "plt.title('one'); demo.figure('a', plt.gcf())\n"
    text += "plt.title('two'); plt.imshow([[0, 1]]); demo.figure('b', plt.gcf())"
    run = demos.run(IMPORTS + text, style=STYLE.replace("5.4, 3.3", "2, 1"))
    assert [b"<!-- two -->" in run.files[f"figures/x/{name}.svg"] for name in "ab"] == [False, True]
    assert [(p.width, p.line_art) for p in run.result.figures.values()] == [(144, 1), (144, 0)]


def test_a_figure_is_laid_out_once_and_keeps_its_engine(demos):
    text = """
from matplotlib.layout_engine import ConstrainedLayoutEngine as Engine
execute, Engine.execute = Engine.execute, lambda *a: print("layout") or execute(*a)
fig, ax = plt.subplots(); engine = fig.get_layout_engine(); demo.figure("f", fig)
print(fig.get_layout_engine() is engine, fig.dpi, ax.get_position().x1 > 0.95)"""
    assert demos.printed(IMPORTS + text) == "layout\nTrue 100.0 True\n"


def test_output_is_kept_by_block_whoever_prints_it(demos):
    run = demos.run(r'''
        """Doc."""
        # %% python
        import ctypes, os, subprocess, sys
        print(__name__, __doc__, os.path.dirname(__file__), "é", end="")
        print("not kept", file=sys.stderr)
        # %% c
        "no docstring"
        list(map(ctypes.CDLL("ucrtbase" if os.name == "nt" else None).putchar, b"from C"))
        # %% silent
        # %% program
        print("10%\r100% \x1b[1mdone\x1b[0m", __doc__)
        subprocess.run([sys.executable, "-S", "-c", "print('<b>child')"])
    ''')
    assert run.result.output == {
        "python": "__main__ Doc. pythondemos é",
        "c": "from C",
        "program": "100% done Doc.\n<b>child\n",
    }


def test_demos_do_not_affect_one_another(demos):
    demos.run(IMPORTS + "np.pi = 3; plt.rc('font', size=2); plt.figure(); open('left', 'w')")
    look = "import os; print(np.pi > 3, plt.rcParams['font.size'], plt.get_fignums(), os.listdir())"
    look += "; 'pythondemos'"  # without links, only a folder that the script names is lent
    assert demos.printed(IMPORTS + look) == "True 11.0 [] ['pythondemos']\n"
    assert os.listdir(demos.root) == ["pythondemos"]


def test_unseeded_demos_differ_from_run_to_run(demos):
    text = IMPORTS + "import random; print(random.random(), np.random.rand())"
    assert len({*demos.printed(text).split(), *demos.printed(text).split()}) == 4


def test_a_demo_with_a_librarys_name_does_not_hide_it(demos):
    run = demos.run("import statistics; print(statistics.mean([1, 3]))", "statistics")
    assert run.result.output == {"setup": "2\n"}


def test_the_libraries_are_whole_despite_their_quick_start(demos):
    text = """
        import importlib.util, numpy as np, scipy.stats, sklearn.datasets, fontTools.subset
        np.testing.assert_allclose(scipy.stats.norm.cdf(0), 0.5)
        assert "cdf(x, loc=0, scale=1)" in scipy.stats.norm.__doc__
        assert "T-test" in scipy.stats.ttest_ind.__doc__ and fontTools.subset.Subsetter()
        if importlib.util.find_spec("pandas"):
            assert sklearn.datasets.load_iris(as_frame=True).frame.shape == (150, 5)
    """
    assert not demos.run(text).opaque


def test_threads_share_a_runner(demos):
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda n: demos.run(f"print({n})", f"d{n}"), range(8))
        assert [run.result.output["setup"] for run in runs] == [f"{n}\n" for n in range(8)]


def test_a_demo_runs_alone_in_its_dictionarys_style(tmp_path):
    demos = Demos(tmp_path)
    demos.write({"../dictionary.yaml": "", "../templates/plot.mplstyle": "font.size: 7"})
    demos.script("""
        import matplotlib.pyplot as plt
        plt.rc("lines", linewidth=9)
        from headword import demo
        demo.value("size", plt.rcParams["font.size"])
        demo.check("its own setting stays", plt.rcParams["lines.linewidth"] == 9)
        demo.check("one is two", 1 == 2)
    """)
    command = [sys.executable, "pythondemos/x.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "size = 7.0\nchecked: its own setting stays\n"
    assert done.returncode == 1
    assert "the check is false: one is two" in done.stderr


def test_importing_the_runner_loads_no_library():
    code = "import sys, headword.runners.demos.runner as r; r.DemoRunner('.'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "matplotlib", "distributed"}.isdisjoint(loaded)
