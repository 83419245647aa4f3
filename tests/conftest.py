import os
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import settings

from headword.runners.demos import machine
from support import BIBLIOGRAPHY, Project

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "dictionary").write("entries/references.bib", BIBLIOGRAPHY)


@pytest.fixture(scope="module")
def warm_demos():
    """Builds in this process share one demo server, as under `serve`. Each start takes a second."""
    shared = machine.Machine()
    kept_open = SimpleNamespace(prepare=shared.prepare, run=shared.run, close=lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(machine, "Machine", lambda: kept_open)
        yield
    shared.close()


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for program in marker.args:
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program, so a skip there means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI") and "corpus" not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
