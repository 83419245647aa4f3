"""A dictionary without a Latin word, in a language without one, must get none from headword."""

import json
import re
import zipfile

import pytest
from template_support import SOURCES, WORDS

from headword.model.words import pieces
from support import Html, Project

# Formats and programs, and the parts of paths, anchors and commands, are the same everywhere.
NAMES = """bibtex biblatex ris csl json apa mla chicago ieee markdown python matplotlib numpy make
py sty tex bib txt xml html md llms feed terms dictionary usepackage notation demos pythondemos
figures pip install run start pdf doi setup"""
ENTRY = r"""Текст [[b]] [@a, 3; @b; @c] @d, \val{v}, @fig-a, @tbl-t, @eq-e, @thm-t, @b/def-d,
[[b#Глава]], @alg-a.[^n]

![Рис \val{s[r]}.](demo:s){#fig-a}

![Таблица.](demo:t){#tbl-t}

$$x = \val{v}$$ {#eq-e}

## Раздел

::: {#thm-t name="Имя"}
Текст.
:::

::: {.proof}
Текст.
:::

::: {.solution}
Текст.
:::

::: {#alg-a}
1. Шаг
:::

> [!WARNING]
> Текст.

\code{k}

\output{k}

```calculator
title: Счёт
inputs:
  x: {value: 0, label: Вход}
outputs:
  y: {formula: 1 / x, label: Выход}
```

[^n]: Сноска.
"""
DEMO = """import matplotlib.pyplot as plt
# %% [k]
print("вывод")
demo.value("v", 2)
demo.check("верно", True)
demo.table("t", {"столбец": [1, 2]})
demo.sweep("s", lambda p: (plt.figure(figsize=(1, 1)), {"r": p}), p=[1, 2], labels={"p": "п"})
"""
WORKS = """@book{a, author={Ай, Б and Вэ, Г and Дэ, Е}, title={Книга}, edition={2}, volume={1}}
@incollection{b, author={Жэ, З and Ий, К}, editor={Эл, М}, translator={Эн, О}, title={Часть},
  booktitle={Том}, pages={1--2}, chapter={3}, year={2020}}
@phdthesis{c, author={Пэ, Р and others}, title={Труд}, school={Школа}, year={2020}}
@article{d, author={Эс, Т}, title={Статья}, journal={Журнал}, number={4}, year={2020}}
"""


def latin(text):
    return set(re.findall("[a-z]{2,}", text.lower())) - set(NAMES.split())


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("foreign"))
    project.write(
        "dictionary.yaml",
        "title: Словарь\nlanguage: qaa\nedition: 2\nyear: 2026\nauthors: [Ай Б, Вэ Г, Дэ Е]\n"
        "editors: [Эл М, Эн О]\nisbn: 1\nstart: [a, b]\npdf_engine: typst\n",
    )
    foreign = {
        key: " ".join(["жж", *(f"{{{gap}}}" for _, gap in pieces(phrase) if gap)])
        for key, phrase in WORDS.phrases.items()
    }
    project.write("templates/locales/qaa.yaml", json.dumps(foreign, ensure_ascii=False))
    project.write("preface.md", "Слово.").write("entries/references.bib", WORKS)
    project.write("entries/macros.tex", r"\newcommand{\w}{w} % вес")
    project.entry("a", ENTRY, "Альфа", see_also="[b]", updated="2026-01-02", synonyms="[Аз, Азъ]")
    project.entry("b", "$\\w$ [[a]]\n\n## Глава\n\n::: {#def-d}\nТекст.\n:::", "Бета", sense="знак")
    project.entry("c", "Текст.", "Гамма", former_keys="[d]", category="Род", abbreviation="Г")
    project.demo("a", DEMO).build("site")
    return project


def shown_by(source):
    """A page's text and labels, without formulas, Python and the records for programs."""
    unread = r"<(script|math|style)\b.*?</\1>|<pre (?:class=.code|[^>]*>(?:@|TY |\[)).*?</pre>"
    page = Html(re.sub(unread, "", source, flags=re.S).replace("<", " <"))
    labelled = (e for e in page.elements if e.attributes.get("class") != "formula")
    names = ("title", "alt", "aria-label", "placeholder", "data-dated")
    labels = [e.attributes.get(name) or "" for e in labelled for name in names]
    return re.sub("\ue000\\w+\ue001", "", " ".join([*page.texts("html"), *labels]))


def test_pages_and_their_copies(project):
    site = {path: data.decode(errors="replace") for path, data in project.snapshot().items()}
    read = {path: shown_by(text) for path, text in site.items() if path.endswith(".html")}
    for path in ("terms/a.md", "terms/b.md", "llms.txt"):
        read[path] = re.sub(r"(\$+|```).*?\1|\]\(.*?\)|<.*?>|\[!\w+\]", "", site[path], flags=re.S)
    read["notebook"] = "".join(json.loads(site["demos/a.ipynb"])["cells"][0]["source"])
    with zipfile.ZipFile(project.site / "demos/a.zip") as archive:
        [name] = (name for name in archive.namelist() if name.endswith("README.txt"))
        read["zip"] = archive.read(name).decode()
    assert len(read) > 12
    assert all("жж" in text for text in read.values())
    assert {path: latin(text) for path, text in read.items() if latin(text)} == {}


@pytest.mark.needs("pdftotext")
def test_print(project):
    fields = "misc author editor title howpublished year note and relax"
    for path in ("dictionary.pdf", "terms/a.pdf"):
        text = re.sub(r"(?m)^[ivx]+$", "", project.pdf_text(path))
        assert "жж" in text
        assert latin(text) - latin(f"{DEMO} {fields} ii iii iv vi") == set()


@pytest.mark.parametrize("name", [name for name in SOURCES if name.endswith(".html")])
def test_a_template_has_no_words_of_its_own(name):
    """Also in the branches that the dictionary above does not take."""
    bare = re.sub(
        r"\{% block layout.*?endblock %\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}",
        " ",
        SOURCES[name],
        flags=re.S,
    )
    labels = re.findall(r'\s(?:title|alt|aria-label|placeholder)="([^"]*)"', bare)
    text = re.sub(r"<(script|style|code|pre)\b.*?</\1>|<[^>]*>|&\w+;", " ", bare, flags=re.S)
    assert latin(" ".join([text, *labels])) == set()
