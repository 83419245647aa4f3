"""What builds in the tests' own process share, since it is slow to start and changes no result.

A command that is given a process of its own, by `Project.start` or `verify`, still starts cold.
"""

from types import SimpleNamespace

import pytest

from headword.runners.demos import machine
from headword.store.cache import Cache

COLD_MACHINE, COLD_SCRATCH = machine.Machine, Cache.scratch


@pytest.fixture(scope="session", autouse=True)
def warm_demos():
    """One demo server, as under `serve`."""
    shared = COLD_MACHINE()
    kept_open = SimpleNamespace(prepare=shared.prepare, run=shared.run, close=lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(machine, "Machine", lambda: kept_open)
        yield
    shared.close()


@pytest.fixture(scope="session", autouse=True)
def warm_formats(tmp_path_factory):
    """One folder of TeX formats, as if all entries were in one dictionary."""
    formats = str(tmp_path_factory.mktemp("formats"))

    def scratch(cache, name):
        own = COLD_SCRATCH(cache, name)
        return formats if own and name == "formats" else own

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Cache, "scratch", scratch)
        yield


@pytest.fixture
def cold(monkeypatch):
    """For a test of what is otherwise shared."""
    monkeypatch.setattr(machine, "Machine", COLD_MACHINE)
    monkeypatch.setattr(Cache, "scratch", COLD_SCRATCH)
