"""The engine, on steps that know nothing of dictionaries."""

import os
import threading

import pytest

from headword.engine.graph import Deferred, Graph
from headword.engine.progress import Progress
from headword.engine.step import job, step
from headword.model.diagnostics import Problem, Span, problem
from headword.store.cache import Cache
from headword.store.files import Changed, Files


@step("toy-text")
def text(view, name):
    if (found := view.read(name, 100).decode()) == "bad":
        raise problem(Span(name), "it is bad")
    return found


@step("toy-length", barrier=True)
def length(view, name):
    return len(text(view, name))


@step("toy-chosen")
def chosen(view):
    return length(view, text(view, "choice"))


@step("toy-process", forks=True)
def process(view, name):
    return text(view, "a") + name, os.getpid()


@job("toy-slow", tracked=True)
def slow(view, name):
    found, stopped = text(view, name), threading.Event()
    view.on_cancel(stopped.set)
    return lambda: stopped.wait(60) if found == "endless" else found.upper()


@step("toy-shown")
def shown(view):
    return slow(view, "a") + text(view, "b")


@step("toy-picked")
def picked(view):
    return slow(view, text(view, "choice"))


@step("toy-relayed")
def relayed(view):
    return picked(view)


@pytest.fixture
def open_graph(tmp_path):
    for name, content in {"choice": "a", "a": "one", "b": "three"}.items():
        (tmp_path / name).write_text(content)
    graphs = []

    def opened():
        if graphs:
            graphs[-1].cache.save(graphs[-1].nodes)
        cache = Cache(str(tmp_path / "cache"), "1", is_shared=True)
        graphs.append(Graph(Files(str(tmp_path)), cache, str, Progress(), jobs=2))
        return graphs[-1]

    yield opened
    for graph in graphs:
        graph.close()


def test_only_what_a_step_read_last_time_can_make_it_run(open_graph, tmp_path):
    assert chosen(open_graph().begin()) == 3
    (tmp_path / "b").write_text("other words")
    assert (chosen((graph := open_graph()).begin()), graph.ran) == (3, {})
    (tmp_path / "choice").write_text("b")
    (tmp_path / "a").unlink()
    assert chosen((graph := open_graph()).begin()) == 11
    assert graph.ran["toy-chosen"] == "choice changed"


def test_an_unchanged_result_ends_the_rebuild(open_graph, tmp_path):
    chosen(open_graph().begin())
    (tmp_path / "a").write_text("two")
    chosen((graph := open_graph()).begin())
    assert set(graph.ran) == {"toy-text a", "toy-length a"}


def test_a_warm_graph_doubts_only_what_a_change_reaches(open_graph, tmp_path):
    chosen((graph := open_graph()).begin())
    (tmp_path / "a").write_text("two")
    assert graph.refresh(["file a", "file choice"]) == ["file a"]
    assert "toy-chosen" in graph.current
    (tmp_path / "a").write_text("four")
    graph.refresh(["file a"])
    assert "toy-chosen" not in graph.current
    assert chosen(graph.begin()) == 4


def test_a_failure_keeps_its_reads_but_is_not_saved(open_graph, tmp_path):
    (tmp_path / "a").write_text("bad")
    with pytest.raises(Problem, match="it is bad"):
        chosen(open_graph().begin())
    with pytest.raises(Problem, match="it is bad"):
        chosen((graph := open_graph()).begin())
    assert "toy-text a" in graph.ran
    (tmp_path / "a").write_text("good")
    graph.refresh(["file a"])
    assert chosen(graph.begin()) == 4


def test_a_file_that_changes_between_two_reads_is_noticed(open_graph, tmp_path):
    (view := open_graph().begin()).ask("file a")
    (tmp_path / "a").write_text("two")
    with pytest.raises(Changed):
        text(view, "a")


def test_what_forks_read_is_recorded(open_graph, tmp_path):
    names = [str(number) for number in range(60)]
    open_graph().begin().each(process, names)
    (tmp_path / "a").write_text("new")
    results = open_graph().begin().each(process, names)
    assert [made for made, _ in results.values()] == [f"new{name}" for name in names]
    assert ((graph := open_graph()).begin().each(process, names), graph.ran) == (results, {})


def test_a_result_knows_the_tracked_steps_behind_it(open_graph):
    assert shown((graph := open_graph()).begin()) == "ONEthree"
    assert graph.tracked_by("toy-shown") == {"toy-slow a"}
    assert graph.tracked_by("toy-text b") == set()


def test_an_equal_result_from_another_tracked_step_names_that_one(open_graph, tmp_path):
    (tmp_path / "b").write_text("one")
    relayed((graph := open_graph()).begin())
    (tmp_path / "choice").write_text("b")
    graph.refresh(["file choice"])
    assert relayed(graph.begin()) == "ONE"
    assert ("toy-relayed" in graph.ran, graph.tracked_by("toy-relayed")) == (False, {"toy-slow b"})
    relayed((graph := open_graph()).begin())
    assert (graph.ran, graph.tracked_by("toy-relayed")) == ({}, {"toy-slow b"})


def test_a_job_whose_reads_are_outdated_is_dropped(open_graph, tmp_path):
    (tmp_path / "a").write_text("endless")
    with (graph := open_graph()).jobs.hurry(), pytest.raises(Deferred):
        shown(graph.begin())
    (tmp_path / "a").write_text("short")
    graph.refresh(["file a"])
    assert shown(graph.begin()) == "SHORTthree"


@step("toy-greeting")
def greeting(view):
    return f"{view.variant or 'main'} {common(view)}"


@step("toy-common", shared=True)
def common(view):
    return view.variant + text(view, "a")


def test_variants_have_their_own_results_and_share_what_is_shared(open_graph):
    view = (graph := open_graph()).begin()
    assert (greeting(view.in_variant("de")), greeting(view)) == ("de one", "main one")
    assert set(graph.ran) == {"toy-greeting@de", "toy-greeting", "toy-common", "toy-text a"}
    assert "toy-greeting@de" in view.reads
