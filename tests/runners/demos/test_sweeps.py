"""demo.sweep, without a build: its arguments, its frames and its checks."""

import gzip
import json
import re

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.figure import Figure

from headword import demo
from headword.model.labels import Wording
from headword.runners.demos.figures.lettering import Lettering
from headword.runners.demos.figures.reel import Reel


@pytest.fixture(autouse=True)
def fresh_names(monkeypatch):
    monkeypatch.setattr(demo, "_taken", {})


def blank(**setting):
    return Figure()


def test_alone_it_draws_every_setting_and_prints_the_start(capsys):
    seen, before = [], plt.get_fignums()

    def draw(x, kind):
        seen.append((x, kind))
        demo.check(f"{x} is small", x < 1)
        return plt.figure(), {"twice": 2 * x}

    demo.sweep("s", draw, x=np.linspace(0, 2 / 3, 3), kind=("a", "b"), start={"x": 0.333333})
    assert seen == [(x, kind) for x in (0, 1 / 3, 2 / 3) for kind in "ab"]
    assert capsys.readouterr().out.splitlines() == [
        *("checked: 0.0 is small", f"s[x] = {1 / 3}", "s[kind] = a", f"s[twice] = {2 / 3}")
    ]
    assert plt.get_fignums() == before


@pytest.mark.parametrize(
    ("draw", "arguments", "said"),
    [
        (blank, {}, "has 0 parameters"),
        (blank, {"a": [1, 2], "b": [1, 2], "c": [1, 2]}, "has 3 parameters"),
        (blank, {"a": range(21), "b": range(20)}, "has 420 frames; the limit is 400"),
        (blank, {"a": range(10**12)}, "limit of 400"),
        (blank, {"a": 3}, "needs a list of values"),
        (blank, {"a": {1, 2}}, "needs a list of values"),
        (blank, {"a": [1]}, "two values or more"),
        (blank, {"a": [1, 1.0]}, "has a=1 twice"),
        (blank, {"a": [1, np.nan]}, "'a' is nan"),
        (blank, {"a": [1, 2], "start": {"a": 1.8}}, "the nearest is 2"),
        (blank, {"a": [1, 2], "start": 1}, "needs a dict for start"),
        (blank, {"a": [1, 2], "labels": {"b": "B"}}, "no parameter 'b', which labels names"),
        (Figure(), {"a": [1, 2]}, "is given no function"),
        (lambda a: None, {"a": [1, 2]}, "gets (NoneType) from its function"),
        (lambda a: (Figure(), {f"r{a}": 1}), {"a": [1, 2]}, "in only some frames"),
        (lambda a: (Figure(), {"a": 5}), {"a": [1, 2]}, "both a parameter and a result"),
        (lambda a: (Figure(), {"r": np.inf}), {"a": [1, 2]}, "'s[r]' is inf"),
        (lambda a: demo.value("v", a) or Figure(), {"a": [1, 2]}, "return the results instead"),
        (lambda a: demo.sweep("t", blank, b=[1, 2]), {"a": [1, 2]}, "starts inside another"),
    ],
)
def test_a_mistake_is_named(draw, arguments, said):
    with pytest.raises(demo.UsageError) as raised:
        demo.sweep("s", draw, **arguments)
    assert said in f"{raised.value} {raised.value.hint}"


def reel_of(figures):
    reel = Reel(Lettering(Wording()))
    for fig in figures:
        reel.add(fig)
    return reel


@pytest.mark.parametrize("columns", [1, 2])
def test_the_axes_stay_put_when_their_labels_grow(columns):
    def draw(top):
        fig = Figure(layout="constrained")
        for ax in fig.subplots(1, columns, squeeze=False).flat:
            ax.plot([0, top])
        return fig

    reel = reel_of(map(draw, (5, 5000, 5)))
    boxes = [re.findall(rb"<rect [^>]*>", reel.svg(frame)) for frame in range(3)]
    assert len(boxes[0]) == columns
    assert boxes[0] == boxes[1] == boxes[2]
    assert reel.svg(0) == reel.svg(2) != reel.svg(1)
    assert reel.page()[0] < 0  # the page has grown to hold the longer labels


def test_twenty_five_ordinary_frames_are_small():
    points, x = np.random.default_rng(0).normal(size=(2, 300)), np.linspace(-3, 3, 400)

    def draw(rate):
        fig = Figure()
        ax = fig.subplots(subplot_kw={"xticks": [0], "yticks": [0]})  # ticks are slow to make
        ax.scatter(*points)
        ax.plot(x, np.sin(rate * x), x, np.cos(rate * x))
        return fig

    script = reel_of(map(draw, range(1, 26))).script()
    assert len(json.loads(script.partition(b" = ")[2].rstrip(b";\n"))["frames"]) == 25
    assert len(gzip.compress(script)) < 150_000
