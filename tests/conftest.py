import os
import shutil

import pytest
from hypothesis import settings
from platform_support import WINDOWS, make_windows_plain

from support import BIBLIOGRAPHY, Project

pytest_plugins = ["warm_support"]

LONG_FILES = {
    f"test_{name}.py"
    for name in (
        *("browser", "corpus", "firefox", "install", "limits", "nothing_lost", "print_fit"),
        *("random_edits", "released", "reproducible", "search", "shipped_dictionary"),
    )
}

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=WINDOWS)
def plain_windows():
    with pytest.MonkeyPatch.context() as patch:
        make_windows_plain(patch)
        yield


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "dictionary").write("entries/references.bib", BIBLIOGRAPHY)


def pytest_collection_modifyitems(items):
    """A core takes a file at a time, so a long one at the end would leave the other idle."""
    items.sort(key=lambda item: item.path.name not in LONG_FILES)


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
