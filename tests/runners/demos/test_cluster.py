import os
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from demo_support import (
    FULL_DEMO,
    FULL_FILES,
    Demos,
    Watching,
    eventually,
    family_demo,
    is_alive,
    place,
    recorded_family,
)
from distributed import LocalCluster
from platform_support import KILL, QUOTE

from headword.model.diagnostics import Problem
from headword.runners.demos import cluster


@pytest.fixture(scope="module")
def workers(tmp_path_factory):
    with LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path_factory.mktemp("workers")),
    ) as workers:
        yield workers


@pytest.fixture
def remote(workers, tmp_path):
    with Demos(tmp_path / "remote", scheduler=workers.scheduler_address) as demos:
        demos.write(FULL_FILES)
        yield demos


@pytest.fixture(scope="module")
def local_run(tmp_path_factory):
    with Demos(tmp_path_factory.mktemp("local")) as demos:
        demos.write(FULL_FILES)
        return demos.run(FULL_DEMO)


def test_a_cluster_gives_a_local_runs_bytes_from_its_own_copy(remote, local_run):
    assert remote.run(FULL_DEMO) == local_run
    remote.write({"_shared.py": "FACTOR = 3"})
    text = f"import _shared; print(_shared.FACTOR, {str(remote.root)!r} in __file__)"
    assert remote.printed(text) == "3 False\n"


def test_mistakes_come_back_located(remote):
    assert place(*remote.mistakes("import _shared\n1 / 0")) == "x.py:2"
    assert "file pythondemos/_shared.py" in remote.last.observed


def test_the_answers_of_a_worker_hold_at_home(remote):
    remote.write({"../outside.txt": "1"})
    for name, target in (("in", "data/points.csv"), ("out", "../outside.txt"), ("lock", "nowhere")):
        (remote.folder / name).symlink_to(target)
    text = "import os; open(os.path.realpath('pythondemos/in')); os.path.getmtime('pythondemos/in')"
    run = remote.run(f"{text}; os.system('true')")
    assert (run.opened, run.opaque, remote.changed()) == (("data/points.csv", "in"), True, [])


def test_a_file_that_was_not_sent_is_not_taken_for_absent(remote):
    remote.write({"../notes.txt": ""})
    (found,) = remote.mistakes(
        "import os; os.path.exists(os.path.dirname(__file__) + '/../notes.txt')"
    )
    assert "'notes.txt', which is not the same on the cluster" in found.message


def test_a_worker_with_other_versions_is_refused_by_name(remote, monkeypatch):
    ours = cluster.versions()
    monkeypatch.setattr(cluster, "versions", lambda: ours | {"numpy": "1.0"})
    (found,) = remote.mistakes("x = 1")
    assert "the worker '0'" in found.message or "the worker '1'" in found.message
    assert f"numpy {ours['numpy']} there, 1.0 here" in found.message


@pytest.mark.parametrize("alone", [True, False], ids=["cancelled", "closed"])
def test_a_demo_is_stopped_on_its_worker(remote, tmp_path, alone):
    watching = Watching()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(remote.run, family_demo(tmp_path / "ids"), supervisor=watching)
        family = recorded_family(tmp_path / "ids")
        (watching.stop if alone else remote.runner.close)()
        with pytest.raises(Problem, match='was stopped"'):
            running.result()
    eventually(lambda: not any(map(is_alive, family)))


def test_a_killed_worker_changes_nothing(remote, workers, local_run, tmp_path):
    record = tmp_path / "id"
    hang_once = f"""
import os, time
with open({str(record)!r}, "a") as file:
    first = file.tell() == 0
    print(os.getpid(), file=file)
time.sleep(300 * first)
"""
    with ThreadPoolExecutor() as pool:
        running = pool.submit(remote.run, FULL_DEMO + hang_once)
        (demo,) = recorded_family(record)
        ancestors = {process.pid for process in psutil.Process(demo).parents()}
        (worker,) = ancestors & {nanny.pid for nanny in workers.workers.values()}
        os.kill(worker, KILL)
        run = running.result()
    assert len(recorded_family(record)) == 2
    assert (run.result, run.files) == (local_run.result, local_run.files)
    eventually(lambda: not is_alive(demo))


def test_without_the_extra_the_message_names_it(remote, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert f"pip install {QUOTE}distributed" in remote.mistakes("x = 1")[0].hint


def test_a_cluster_without_workers_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    options = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        host="127.0.0.1", n_workers=0, dashboard_address=None, scheduler_kwargs=options
    ) as empty:
        address = empty.scheduler_address
        with Demos(tmp_path, scheduler=address) as demos:
            assert f"the cluster at {address}" in demos.mistakes("x = 1")[0].message
