"""The benchmark's dictionary, written with the same content for headword and for Sphinx."""

import random
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

WORDS, FORMULAS, LINKS, CITATIONS, PARAGRAPHS, WORKS = 600, 25, 10, 2, 5, 50
EDITED_WORD = "unedited"

_SYLLABLES = [a + b for a in "bdfgklmnprstv" for b in "aeiou"]
_FORMULAS = (
    r"x_{N}",
    r"\mathbf{w}^{\top} \mathbf{x}^{(N)} + b",
    r"\frac{N}{m}",
    r"h \colon \mathbb{R}^{N} \to \mathcal{Y}",
    r"\lVert \mathbf{w} \rVert_2^2 \le N",
    r"\alpha = N",
)
_DISPLAY = r"L(h) = \frac{1}{m} \sum_{i=1}^{m} \left( y_i - h(\mathbf{x}_i) \right)^{N}"
_DEMO = """import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression

X, y = make_blobs(200, centers=2, cluster_std=3, random_state={seed})
score = LogisticRegression().fit(X, y).score(X, y)
fig, ax = plt.subplots()
ax.scatter(X[:, 0], X[:, 1], c=y)
ax.set(xlabel="first feature", ylabel="second feature")
"""
_SPHINX = """extensions = ["myst_nb", "sphinxcontrib.bibtex"]
project = "Synthetic"
bibtex_bibfiles = ["references.bib"]
myst_enable_extensions = ["dollarmath"]
nb_execution_mode = "cache"
nb_execution_raise_on_error = True
exclude_patterns = ["build", "jupyter_execute"]
latex_documents = [("entries/term-0", "entry.tex", "Synthetic", "", "howto")]
"""
# Sphinx's processes fail if two of them create the execution cache's database at once.
_CREATE_CACHE = """from jupyter_cache import get_cache
get_cache("build/.jupyter_cache").db.dispose()
"""
_NOTEBOOK = "---\nfile_format: mystnb\nkernelspec:\n  name: python3\n---\n"


@dataclass(frozen=True)
class Dialect:
    link: Callable[[str], str]
    citation: Callable[[str], str]


def entry_file(root: Path, number: int) -> Path:
    return root / "entries" / f"term-{number}.md"


def write_headword(root: Path, entries: int, demos: bool = False) -> None:
    dialect = Dialect("[[{}]]".format, "[@{}]".format)
    _write(root / "dictionary.yaml", "title: Synthetic\n")
    _write(root / "entries/references.bib", _bibliography())
    for number in range(entries):
        text = f"---\nterm: term {number}\n---\n{_body(number, entries, dialect)}"
        if demos:
            text += '\nThe score is \\val[.2f]{score}.\n\n![Points.](demo:points){alt="Points"}\n'
            results = 'demo.value("score", score)\ndemo.figure("points", fig)\n'
            script = f"from headword import demo\n{_DEMO.format(seed=number)}{results}"
            _write(root / "pythondemos" / f"term-{number}.py", script)
        _write(entry_file(root, number), text)


def write_sphinx(root: Path, entries: int, demos: bool = False) -> None:
    dialect = Dialect("{{doc}}`{}`".format, "{{footcite:p}}`{}`".format)
    _write(root / "conf.py", _SPHINX + (_CREATE_CACHE if demos else ""))
    _write(root / "references.bib", _bibliography())
    _write(root / "index.md", "# Synthetic\n\n```{toctree}\n:glob:\nentries/*\n```\n")
    for number in range(entries):
        text = f"# term {number}\n\n{_body(number, entries, dialect)}"
        if demos:
            cell = f"{_DEMO.format(seed=number)}print(f'The score is {{score:.2f}}.')\n"
            text = f"{_NOTEBOOK}{text}\n```{{code-cell}} python\n{cell}```\n"
        _write(entry_file(root, number), f"{text}\n```{{footbibliography}}\n```\n")


def _body(number: int, entries: int, dialect: Dialect) -> str:
    draw = random.Random(number)
    words = ["".join(draw.choices(_SYLLABLES, k=draw.randint(1, 4))) for _ in range(WORDS)]
    # A no-break space keeps a formula on one line while the paragraph is wrapped.
    formulas = (draw.choice(_FORMULAS).replace(" ", "\xa0") for _ in range(FORMULAS))
    inserts = [f"${tex.replace('N', str(draw.randrange(10_000)))}$" for tex in formulas]
    inserts += (dialect.link(f"term-{other}") for other in draw.sample(range(entries), LINKS))
    inserts += (dialect.citation(f"work{work}") for work in draw.sample(range(WORKS), CITATIONS))
    words[WORDS // 2] = EDITED_WORD
    for place, insert in zip(draw.sample(range(WORDS), len(inserts)), inserts, strict=True):
        words[place] += f" {insert}"
    sentences = [" ".join(words[start : start + 15]) for start in range(0, WORDS, 15)]
    sentences = [f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences]
    size = len(sentences) // PARAGRAPHS
    paragraphs = [
        textwrap.fill(" ".join(sentences[start : start + size]), 100, break_on_hyphens=False)
        for start in range(0, len(sentences), size)
    ]
    paragraphs.insert(1, f"$$\n{_DISPLAY.replace('N', str(number))}\n$$")
    return "\n\n".join(paragraphs).replace("\xa0", " ") + "\n"


def _bibliography() -> str:
    return "".join(
        f"@article{{work{n}, author = {{{{Example Group {n}}}}}, title = {{Study {n}}},\n"
        f"  journal = {{Examples}}, volume = {n + 1}, pages = {{1--9}}, year = {1970 + n}}}\n"
        for n in range(WORKS)
    )


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
