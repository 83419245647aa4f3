"""A folder of demos for the tests of the runner, the cluster and the notebook."""

import time
from pathlib import Path
from textwrap import dedent

import psutil
import pytest
from warm_support import COLD_MACHINE

from headword.model.diagnostics import Problem
from headword.readers.script import read_script
from headword.runners.demos import machine
from headword.runners.demos.runner import DemoRunner
from headword.store.environment import builtin_templates
from headword.store.observations import observe

STYLE = Path(builtin_templates(), "plot.mplstyle").read_text("utf-8")

FULL_DEMO = r'''
"""Reads, computes & draws."""
from __future__ import annotations

from pathlib import Path

# %% data
# Load the *points*, <b>quietly</b>, where $a<b$.
import matplotlib.pyplot as plt
import numpy as np

import _shared
from headword import demo

def scaled(points: Undefined):
    return points * _shared.FACTOR

data = Path(__file__).parent / "data"
points = scaled(np.loadtxt(data / "points.csv", delimiter=","))
print(sorted(file.name for file in data.glob("*.csv")), (data / "no.csv").exists())
fig, ax = plt.subplots()

# %% result
demo.value("total", points.sum())
demo.check("the total is positive", points.sum() > 0)
plt.scatter(*points.T, label=r"$\ell_1$ at 5 °C")
ax.legend()
demo.figure("points", fig)
plt.show()
'''
FULL_FILES = {"_shared.py": "FACTOR = 2\n", "data/points.csv": "1,2\n3,4\n"}


class Watching:
    """A supervisor that keeps what it is told."""

    def __init__(self):
        self.observed = self.stop = None

    def saw(self, observed):
        self.observed = observed

    def on_cancel(self, stop):
        self.stop = stop


class Demos:
    """It has a server of its own, unless it is `warm` and uses the one that builds share."""

    def __init__(self, root, warm=False, **options):
        self.root = root
        self.folder = root / "pythondemos"
        self.folder.mkdir(parents=True, exist_ok=True)
        with pytest.MonkeyPatch.context() as patch:
            if not warm:
                patch.setattr(machine, "Machine", COLD_MACHINE)
            self.runner = DemoRunner(str(root), **options)

    def write(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else dedent(content).lstrip().encode()
            (self.folder / name).write_bytes(data)

    def script(self, text, name="x"):
        self.write({f"{name}.py": text})
        return read_script(name, dedent(text).lstrip())

    def run(self, text, name="x", style=STYLE, timeout=100, supervisor=None):
        self.last = supervisor = supervisor or Watching()
        script = self.script(text, name)
        return self.runner.run(script, style=style, timeout=timeout, supervisor=supervisor)

    def changed(self, observed=None):
        """The questions, by default of the last run, that now have another answer."""
        asked = self.last.observed if observed is None else observed
        return [q for q, answer in asked.items() if observe(str(self.root), q) != answer]

    def printed(self, text):
        return "".join(self.run(text).result.output.values())

    def mistakes(self, text, **options):
        with pytest.raises(Problem) as raised:
            self.run(text, **options)
        return raised.value.diagnostics

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.runner.close()


def place(diagnostic):
    return f"{diagnostic.span.path.removeprefix('pythondemos/')}:{diagnostic.span.line}"


def eventually(condition):
    for _ in range(3000):
        if answer := condition():
            return answer
        time.sleep(0.02)
    pytest.fail("what the test waited for never happened")


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def family_demo(record):
    """Starts a child and one that leaves its session, records the three ids, and hangs."""
    return f"""
        import os, subprocess, sys, time
        sleep = [sys.executable, "-S", "-c", "import time; time.sleep(300)"]
        family = [subprocess.Popen(sleep, start_new_session=away).pid for away in (False, True)]
        with open({str(record)!r}, "a") as file: print(os.getpid(), *family, file=file)
        time.sleep(300)
    """


def recorded_family(record):
    eventually(lambda: record.exists() and record.read_text().endswith("\n"))
    return [int(pid) for pid in record.read_text().split()]
