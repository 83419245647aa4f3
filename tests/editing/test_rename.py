import json
import os

import pytest

from support import broken_links, entry

DEMO = "demo.value('size', 3)\n# %% fit\nprint(1)\n"
# '§' stands wherever the key is meant.
REFERENCES = r"""﻿---
term: médián 𝑥
summary: 'Unlike the [[§]] of \val{§/size}.'
see_also: ["§", Mean]  # the mean
---
[[§]], [[ § |the mean]], [[§]]s, [[?§]], [[§#Spread]], [mean](./§.md), [a](§.html#sec-spread),
[by name][def], @§/sec-spread, [@§/thm-one], \ref{§/sec-spread}, \block{§/fit}.
The mean/median ratio: [[Mean]], [[means]], [[mean value]], `[[mean]] \val{mean/size}`,
<https://example.org/mean/mean.md> <!-- [[mean]] --> \\val{mean/size}

> Quoted [[
> §]] $x = \val[d]{§/size} \text{ of [[§]]} + mean/2$

| a \| b | [[§\|mean]] |
|---|---|
| mean/x | \val{§/size} |

![mean \val{§/size}](demo:§/dots){alt="mean/\val{§/size}"}

\code{§/fit}

```calculator
inputs:
  mean: {value: '\val{§/size}', label: mean/x}
outputs:
  half: mean/2
```

```
[[mean]]
```

[def]: §.md
""".replace("\n", "\r\n")
OTHERS = {
    "entries/median.md": REFERENCES,
    "entries/median.de.md": entry("Median", "[[§]] und [[Mittelwert]]"),
    "entries/rough.md": entry("rough", r"\val{size} [[§]]", draft="true", demo="'§.py'"),
    "preface.md": r"[[§]] is the mean of \val{§/size}.",
    "preface.de.md": "[[§]]",
    "dictionary.yaml": "title: mean\nstart:\n  mean: [median, '§']  # mean\n  More: §\n"
    "translations:\n  de: {title: mean, start: [§]}\n",
    "values.lock": 'format = 1\n\n[demo.§]\nmean = 3\n\n[demo.mean-2]\nx = "[demo.mean]"\n',
    "pythondemos/_shared.py": "import os, § as m\nfrom § import x\nfrom numpy import mean\n"
    "print('mean', 'the mean.py', open('§.py'))  # import mean\n",
}


def filled(text, key):
    return text.replace("§", key)


@pytest.fixture
def dictionary(project):
    body = "## Spread {#sec-spread}\n\n::: {#thm-one}\nSo.\n:::"
    project.entry("mean", body, synonyms="[mean value]")
    project.write("entries/mean.de.md", entry("Mittelwert", body))
    project.demo("mean", f"{DEMO}demo.figure('dots', None)")
    for path, text in OTHERS.items():
        project.write(path, filled(text, "mean"))
    return project


def rename(project, old="mean", new="average"):
    outcome = project.run("rename", old, new)
    assert outcome.status == 0, outcome.err
    return {path: data.decode() for path, data in project.sources().items()}


def refused(project, old="mean", new="average"):
    before, outcome = project.sources(), project.run("rename", old, new)
    assert outcome.status and project.sources() == before
    return outcome.err


def test_every_reference_is_rewritten_and_nothing_else(dictionary):
    expected = {path: data.decode() for path, data in dictionary.sources().items()}
    expected |= {path: filled(text, "average") for path, text in OTHERS.items()}
    for path in ("entries/§.md", "entries/§.de.md", "pythondemos/§.py"):
        expected[filled(path, "average")] = expected.pop(filled(path, "mean"))
    own = expected["entries/average.md"]
    expected["entries/average.md"] = own.replace("]\n---", "]\nformer_keys: [mean]\n---")
    assert rename(dictionary) == expected
    assert not (dictionary.root / "build").exists()
    assert not [found for found in dictionary.problems("--no-run") if ": error: " in found]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("former_keys: [a, 'b'] # c\n", "former_keys: [a, 'b', 'mean'] # c\n"),
        (
            "former_keys:\r\n  - a # [\r\nsort: a\r\n",
            "former_keys:\r\n  - a # [\r\n  - mean\r\nsort: a\r\n",
        ),
        ("former_keys: a\n", "former_keys: [a, mean]\n"),
        ("former_keys: [] # none\n", "former_keys: [mean] # none\n"),
        ("former_keys:\n", "former_keys: [mean]\n"),
        ("former_keys: [average, a]\n", "former_keys: [mean, a]\n"),
        ("summary: |\r\n  Text.\r\n", "summary: |\r\n  Text.\r\nformer_keys: [mean]\r\n"),
        ("<!--\nformer_keys: [a]\n-->\n", "<!--\nformer_keys: [a]\n-->\nformer_keys: [mean]\n"),
    ],
)
def test_the_former_key_is_added_in_the_authors_style(project, before, after):
    project.write("entries/mean.md", f"\ufeff---\nterm: x\n{before}---\nText.")
    assert rename(project)["entries/average.md"] == f"\ufeff---\nterm: x\n{after}---\nText."


@pytest.mark.parametrize("key", ["demo", "val", "term", "md", "calculator", "matrix", "de"])
def test_a_key_may_be_a_word_of_the_syntax(project, key):
    project.write("dictionary.yaml", f"title: T\nstart: [{key}]\ntranslations: [de]\n")
    project.entry(key).demo(key, f"{DEMO}demo.figure('f', None)")
    body = "[a](§.md) $\\begin{matrix}\\val{§/size}\\end{matrix}$\n\n![](demo:§/f)\n\n"
    text = entry(
        "b", body + "```calculator\ninputs: {n: '\\val{§/size}'}\noutputs: {m: n}\n```", demo="§"
    )
    after = rename(project.write("entries/b.md", filled(text, key)), key, "other")
    assert after["entries/b.md"] == filled(text, "other")
    assert after["dictionary.yaml"] == "title: T\nstart: [other]\ntranslations: [de]\n"


def test_confirmed_translations_stay_so_and_others_stay_behind(project):
    project.write("dictionary.yaml", "title: T\ntranslations: [de]\n").entry("mean")
    for stem in ("entries/a", "entries/b", "entries/c", "preface"):
        for tag in ("", ".de"):
            project.write(
                f"{stem}{tag}.md", "[[mean]]" if stem == "preface" else entry(stem, "[[mean]]")
            )
    project.build("confirm", "a", "b", "preface")
    project.edit("entries/b.md", "[[", "Now [[")
    rename(project)
    found = json.loads(project.run("check", "--no-run", "--json").out)["translations"]
    assert {t["path"]: (t["confirmed"], t["behind"]) for t in found} == {
        "entries/a.de.md": (True, False),
        "entries/b.de.md": (True, True),
        "entries/c.de.md": (False, False),
        "preface.de.md": (True, False),
    }


def notebook(*lines):
    cells = [{"cell_type": "code", "source": [*lines], "metadata": {}, "outputs": []}]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}, indent=1)


def test_notebooks_move_and_their_imports_follow(project):
    project.entry("mean").demo("mean", "").write("pythondemos/mean.ipynb", notebook("x = 1"))
    project.entry("b").write("pythondemos/b.ipynb", notebook("import mean\n", "mean.x"))
    after = rename(project)
    assert after["pythondemos/b.ipynb"] == notebook("import average as mean\n", "mean.x")
    assert after["pythondemos/average.ipynb"] == notebook("x = 1")
    assert "could not import the demo as 'a-b'" in refused(project, "average", "a-b")


def test_a_demo_never_hides_a_module_and_one_with_its_own_name_stays(project):
    project.entry("mean", r"\val{size}").demo("mean", DEMO).entry("b", r"\val{mean/size}", demo="c")
    after = rename(project.demo("c", "import random"), "mean", "random")
    assert "demo: random-demo\n" in after["entries/random.md"]
    assert r"\val{random-demo/size}" in after["entries/b.md"]
    assert "pythondemos/chance.py" in rename(project, "random", "chance")
    assert rename(project, "b", "d")["pythondemos/c.py"].endswith("import random\n")


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("entries/average.md", entry("x"), "already leads to entries/average.md"),
        ("entries/b.md", entry("x", former_keys="average"), "already leads to entries/b.md"),
        ("pythondemos/average.ipynb", "{}", "would become the demo of 'average'"),
        ("entries/mean.fr.md", entry("x"), "'fr' is not among the translations"),
        ("entries/b.md", "---\nterm: [\n---\n[[mean]]", "invalid YAML"),
        ("entries/b.md", b"---\nterm: \xe9\n---\n[[mean]]", "not UTF-8"),
        ("entries/b.md", entry("average", "[[average]]"), "b.md:4:1: error: 'average' would no"),
        ("entries/mean.md", entry("x", "[[average]]", synonyms="average"), "[[average|average]]"),
        ("entries/b.md", entry("x", "[[me<!-- -->an]]"), "cannot rewrite a reference"),
        ("entries/mean.md", "---\n{term: x}\n---\n", "cannot add 'mean'"),
        ("values.lock", "format = 1\n[demo.mean]\n[demo.average]\n", "values.lock:3"),
        ("pythondemos/b.py", "import mean\n(", "syntax error"),
    ],
)
def test_nothing_changes_unless_all_can_be_done(project, path, text, message):
    project.entry("mean").demo("mean", DEMO).entry("a", "[[mean]]").write(path, text)
    assert message in refused(project)


def test_wrong_keys_are_told_and_faults_elsewhere_do_not_matter(project):
    project.entry("mean", "[[nothing]]").write("entries/b.md", "no front matter, no mean")
    assert "did you mean 'mean'?" in refused(project, "maen")
    assert "try 'the-mean'" in refused(project, new="The Mean")
    assert "entries/average.md" in rename(project, "entries/mean.md")


def test_a_failed_write_is_undone(project, monkeypatch):
    project.entry("mean").demo("mean", DEMO).entry("a", "[[mean]]")
    (project.root / "entries/a.md").chmod(0o664)
    mode = (project.root / "entries/a.md").stat().st_mode
    real = os.rename
    for failing in range(6):
        calls = iter(range(100))

        def fail_once(source, target, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(28, "No space left on device", target)
            real(source, target)

        monkeypatch.setattr(os, "rename", fail_once)
        assert "No space left" in refused(project)
    monkeypatch.undo()
    rename(project)
    assert (project.root / "entries/a.md").stat().st_mode == mode


def test_the_old_addresses_of_the_entry_and_its_demo_still_work(project):
    project.write(
        "dictionary.yaml", "title: T\nbase_url: https://example.org\ntranslations: [de]\n"
    )
    project.entry("mean", r"\val{size}").demo("mean", DEMO)
    project.write("entries/mean.de.md", entry("Mittel", r"\val{size}"))
    rename(project)
    project.build()
    files = ["terms/§.html", "terms/§.bib", *(f"demos/§.{s}" for s in ("py", "ipynb", "zip"))]
    assert {filled(f"{tag}{file}", "mean") for file in files for tag in ("", "de/")} <= {
        *project.snapshot()
    }
    page = project.read("de/demos/mean.html")
    assert 'url=average.html"' in page and '"https://example.org/de/demos/average.html"' in page
    assert json.loads(project.read("demos/mean.json")) == {"size": 3}
    assert broken_links(project.site, "https://example.org") == []
