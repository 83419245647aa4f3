"""What the converter accepts must typeset in both engines."""

import io
import random
import re
import subprocess
from contextlib import suppress

import pytest
import typst
from pypdf import PdfReader
from template_support import TEMPLATES

from headword.formulas import vocabulary as known
from headword.formulas.convert import convert
from headword.formulas.definitions import definitions, undefined_in
from headword.formulas.equations import equations
from headword.formulas.shorthands import SHORTHANDS
from headword.formulas.tables import ENVIRONMENTS
from headword.formulas.texts import LETTERS
from headword.formulas.units import PREFIXES, UNITS
from headword.model.diagnostics import Problem, Span
from headword.model.formula import Number, Slot, join_parts
from headword.model.writing import writing_of
from headword.readers.macros import read_macros
from headword.writers.typst.escape import string
from headword.writers.typst.math import typst_math
from support import REPOSITORY

CORPUS = REPOSITORY.parent / "shared/corpus/aalto"
PREAMBLE = r"""\documentclass{article}\usepackage[T1]{fontenc}
\usepackage{lmodern,amsmath,amssymb,bm,color,graphicx}\newcommand{\anchor}[1]{}
\allowdisplaybreaks\makeatletter"""
TYPST_PREAMBLE = TEMPLATES.render(
    "typst/preamble.typ",
    string=string,
    url=string,
    root="",
    language="en",
    writing=writing_of("en"),
)
ENGINES = [pytest.param("latex", marks=pytest.mark.needs("pdflatex")), "typst"]


def formula(source, display=False, macros=None):
    """In `source`, \\val{…} stands for that number and \\gls{…} or \\eqref{…} for that text."""
    found = re.finditer(r"\\(val|[gG]ls|glspl|eqref)\{(.*?)\}", source)
    slots = [Slot(*match.span(), match[2], match[1] == "val") for match in found]
    rows = equations(source, macros) if display else ()
    numbers = [Number(row.tag or str(n), f"eq-{n}") for n, row in enumerate(rows, 1)]
    return convert(
        source, Span("a.md"), macros or {}, display=display, slots=slots, numbers=numbers
    )


def typeset(engine, formulas, folder):
    if engine == "typst":
        source = "\n\n".join(
            f"x{typst_math(f, prefix=f'f{n}:')}(y)" for n, f in enumerate(formulas)
        )
        # In the real preamble, whose names must not hide those of Typst's mathematics.
        return compile_typst(TYPST_PREAMBLE + source)
    body = "\n\n".join(f"x{join_parts(f.latex)}(y)" for f in formulas)
    head = PREAMBLE + definitions(undefined_in(body)) + "\\makeatother\\begin{document}"
    (folder / "a.tex").write_text(f"{head}{body}\\end{{document}}", encoding="utf-8")
    command = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "a"]
    run = subprocess.run(command, cwd=folder, capture_output=True, timeout=120)
    assert run.returncode == 0, run.stdout.decode(errors="replace")[-1000:]
    assert b"Missing character" not in (folder / "a.log").read_bytes()
    return PdfReader(folder / "a.pdf")


def compile_typst(source):
    pdf, warnings = typst.compile_with_warnings(source.encode(), ignore_system_fonts=True)
    assert not warnings
    return PdfReader(io.BytesIO(pdf))


OTHER_COMMANDS = r"""\cancel{}\bcancel{a}\xcancel{\frac ab}_{\cancelto{0}{x}}^\cancel y
\mathllap{a}\mathclap[\scriptstyle]{b}\mathrlap{}\mathmakebox[2em][l]{a}\mathmakebox{b}
\makebox[2em]{a}\framebox[3em][r]{b}\raisebox{-1ex}[0pt][0pt]{a}\raise2pt\hbox{a}\lower1pt\hbox{b}
\vcenter{\hbox{a}}\rule[-1ex]{0pt}{3ex}\colorbox{teal}{a}\fcolorbox{red}{gray}{b}
\prescript{a}{}{X}^2 \mathchoice abcd \genfrac{}{\}}{}{2}ab \genfrac\langle.{0pt}0ab \cfrac[l]{1}{2}
\root 3 \of x \buildrel a \over = \sqrt[\leftroot{2}\uproot{2}n]{x} \hskip 1em plus 2pt \mskip3mu
\Braket{a|b\|c}\Set{x|y}\braket{a|b}\smashoperator{\sum_a^b}\xmathstrut{1}\vspace*{1ex}
\begin{matrix}a&b\\\hdotsfor{2}\end{matrix} \underbracket[1pt][2pt]{a}_b \bm{\mathscr{A}}
\verb|\a{_^~#$&|\text{\textcircled{a}}\def\x#1{#1^2}\x y
\numrange{1}{2}\SIlist{1;2}{\m}\complexqty{1-2i}{\ohm}\ang{1;;3}\SI{1}[\$]{\per\kg}\text{\num{1e3}}
\begin{gather}a\qedhere\intertext{b $c$ \gls{d}}e\end{gather}
\begin{multline}\shoveright{a}\\b\qedhere\\\shoveleft{c}\end{multline}
\begin{flalign}a&=b&&\\\intertext{c}d&=e&\tag*{f}\end{flalign}
\begin{equation}\begin{split}a&=b\\&=c\qedhere\end{split}\end{equation}
\begin{align}\Aboxed{a&=\cancel{\begin{cases}a&b\end{cases}}}\end{align}
\begin{align}\xmapsto{\begin{cases}a&b\end{cases}}\mathclap{\begin{cases}a&b\end{cases}}\end{align}"""


def shorthand_in_use(macro):
    count = macro.arguments - (macro.default is not None)
    arguments = {
        "mleft": r"(\right)",
        "begingroup": r" A\endgroup",
        "sideset": r"{_a}{^b}\sum",
    }.get(macro.name, "{A}" * (count or 1))
    call = {"mright": r"\left(\mright)", "endgroup": r"\begingroup\endgroup"}.get(
        macro.name, f"\\{macro.name}{arguments}"
    )
    return rf"\begin{{align*}}a {call} b\end{{align*}}"


@pytest.mark.parametrize("engine", ENGINES)
def test_the_whole_vocabulary(engine, tmp_path):
    sources = [
        *(f"a{name} b" for name in known.SYMBOLS | known.SPACES | known.STYLES | known.IGNORED),
        *(f"{name}{{A}}" for name in (*known.WRAPPERS, *known.FONTS, *known.TEXTS)),
        *(f"{{{name} A}}" for name in (*known.FONT_SWITCHES, *known.TEXT_SIZES)),
        *(
            f"{{a{name}{'()' * ('delims' in name)}{' 1pt' * ('above' in name)} b}}"
            for name in known.INFIXES
        ),
        *(f"{name}[a]{{b}}" for name in known.ARROWS),
        *(rf"\text{{{name} a}}{name}" for name in LETTERS - known.COMMANDS),
        *(rf"\qty{{1}}{{{name}\squared}}" for name in UNITS),
        *(rf"\unit{{{name}\gram}}" for name in PREFIXES),
        *map(shorthand_in_use, SHORTHANDS.values()),
        *OTHER_COMMANDS.splitlines(),
        *(f"{name} ab" for name in known.PAIRS),
        *(f"\\not{name}" for name in known.RELATIONS),
        *(f"{name}(" for name in known.SIZES),
        *(rf"\left{d} \frac ab\middle{d} \right{d} \big{d}" for d in known.DELIMITERS),
        *(rf"\textcolor{{{colour}}}{{a}}" for colour in known.COLOURS),
        r"\mathbb{1}\mathbb{k} λ ≤ ℝ − 5° 𝐱² \text{é ≤ ° – ``a''}",
        r"\begin{pmatrix}" + "&".join("x" * 12) + r"\end{pmatrix}",
        r"\begin{array}{|l|c|}\hline a&b\\ [c]&*\\\hline\end{array}",
        r"\begin{align}\textbf{$\begin{cases}a&b\end{cases}$}\dots\bm{a+b}\end{align}",
        r"\begin{align}\sqrt[\begin{cases}a&b\end{cases}]{x}\end{align}",
        r"\mathpunct{\bigm\|}\text{\quad\,}_a",
        r"\frac{1}{" * 29 + "x" + "}" * 29,
    ]
    for name in ENVIRONMENTS:
        columns = "{1}" if "alignat" in name or name == "alignedat" else ""
        columns = "{c}" if name in ("array", "subarray") or "IEEE" in name else columns
        sources.append(rf"\begin{{{name}}}{columns} a \\[1ex] b \end{{{name}}}")
    assert typeset(engine, [formula(s, True) for s in sorted(sources)], tmp_path).pages


def random_source(rng, depth):
    shapes = r"""{@} ^{@} _{@} \frac{@}{@} \sqrt[@]{@} \left(@\middle|@\right. \bm{@} \hat{@}
        \mathbf{@} \textbf{a$@$} \operatorname*{@} \mathop{@}\limits \underbrace{@} \overset{@}{@}
        \xrightarrow[@]{@} \boxed{@} \textcolor{teal}{@} \substack{@\\@} \mathrel{@} \phantom{@}
        \begin{cases}@&@\\@\end{cases} \begin{aligned}@&@\end{aligned} {@\over@}"""
    atoms = r"""x A 1 - = , ; ' [ ] | / * . " \, \! \rm \dots \sum \log \big( \not= \displaystyle
        \color{red} \alpha \# λ ² \val{-1e-3} \gls{#a_"$} \nonumber"""
    parts = []
    for _ in range(rng.randint(0, 3)):
        shape = rng.choice((shapes if depth and rng.random() < 0.6 else atoms).split())
        parts.append(re.sub("@", lambda _: f" {random_source(rng, depth - 1)} ", shape))
    return " ".join(parts)


@pytest.mark.parametrize("engine", ENGINES)
def test_random_formulas(engine, tmp_path):
    rng, accepted = random.Random(1), []
    for _ in range(500):
        source, row = random_source(rng, 2), random_source(rng, 1)
        with suppress(Problem):
            accepted.append(formula(source))
            accepted.append(formula(rf"\begin{{align}}{row}&{source}\\ {row}\end{{align}}", True))
    assert len(accepted) > 700
    assert typeset(engine, accepted, tmp_path).pages


@pytest.mark.parametrize("engine", ENGINES)
def test_macros_values_and_numbers_reach_the_page(engine, tmp_path):
    macros, _ = read_macros(
        r"""\newcommand{\sqn}[1]{\lVert #1\rVert^2} \def\price{\text{price}}
        \DeclareMathOperator{\trace}{trace} \newcommand{\nth}[1][77]{{\bf x}_{#1}}""",
        "macros.tex",
    )
    source = r"""\begin{align} \sqn{w} &= \trace\nth \\ \price &= \val{0.125} \nonumber \\
        z &= \gls{#read("x") \input <b>} \tag{A1} \end{align}"""
    text = typeset(engine, [formula(source, True, macros)], tmp_path).pages[0].extract_text()
    text = "".join(text.split())
    for shown in ("trace", "77", "(1)", "price=0.125", '#read("x")\\input<b>', "(A1)"):
        assert shown in text
    assert "(2)" not in text


def placed_text(pdf):
    """Each piece of text on the first page, with the height of its baseline."""
    found = []

    def visit(text, outer, inner, *_):
        found.append((text.strip(), inner[5] * outer[3] + outer[5]))

    pdf.pages[0].extract_text(visitor_text=visit)
    return [(text, height) for text, height in found if text]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("shape", [r"\{@\}", r"\left(@\right)"])
def test_a_long_list_breaks_at_its_commas(engine, shape, tmp_path):
    numbers = ", ".join(f"{n}.31" for n in range(10, 40))
    pdf = typeset(engine, [formula(shape.replace("@", numbers))], tmp_path)
    heights = {round(height) for text, height in placed_text(pdf) if "3" in text}
    assert len(heights) in (2, 3)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "shape",
    [
        r"\begin{align*}@\end{align*}",
        r"\begin{aligned}@\end{aligned}.",
        r"\begin{equation}\begin{split}@\end{split}\end{equation}",
    ],
)
def test_a_tall_alignment_goes_on_to_the_next_page(engine, shape, tmp_path):
    rows = r"\\".join(f"x &= {n}" for n in range(100, 155))
    pages = typeset(engine, [formula(shape.replace("@", rows), True)], tmp_path).pages
    first, last = (page.extract_text() for page in (pages[0], pages[-1]))
    assert "100" in first
    assert "154" in last
    assert "154" not in first


@pytest.mark.parametrize("name", ["align*", "align", "cases", "matrix"])
def test_typst_leaves_the_space_asked_for_between_rows(name):
    def distance(gap):
        source = rf"\begin{{{name}}} 7 & a \\{gap} 8 & b \end{{{name}}}"
        placed = placed_text(typeset("typst", [formula(source, True)], None))
        upper, lower = (next(y for text, y in placed if n in text) for n in "78")
        return upper - lower

    assert distance("[2em]") - distance("") == pytest.approx(22, abs=4)


def typst_width(source):
    probe = f"#context [#calc.round(measure[{typst_math(formula(source))}].width / 0.11pt)]"
    return int(compile_typst(probe).pages[0].extract_text()) / 100


@pytest.mark.parametrize(
    ("source", "em"), [(r"\mathbf{0.95}", 2.0), (r"\mathsf{F1}", 1.07), (r"\perp\!\!\!\perp", 1.06)]
)
def test_typst_sets_these_as_wide_as_latex_does(source, em):
    assert typst_width(source) == pytest.approx(em, abs=0.08)


def test_typst_links_lead_from_slots_and_to_numbered_rows():
    numbered = formula(r"x^\val{1e-07} = \text{a \gls{word}} \label{x}", display=True)
    markup = typst_math(numbered, lambda f: f'#link("slot{f.slot}.html")[{f.markup}]', prefix="a:")
    page = compile_typst(f"{markup} #link(<a:eq-1>)[back]").pages[0]
    links = [annotation.get_object() for annotation in page["/Annots"]]
    assert {link["/A"]["/URI"] for link in links if "/A" in link} == {"slot0.html", "slot1.html"}
    assert any("/Dest" in link for link in links)


@pytest.mark.skipif(not CORPUS.exists(), reason="the corpus is absent")
@pytest.mark.parametrize("engine", ENGINES)
def test_every_formula_in_the_corpus_entries(engine, tmp_path):
    macros, diagnostics = read_macros((CORPUS / "assets/ml_macros.tex").read_text("utf-8"), "m.tex")
    assert not diagnostics
    text = "".join(path.read_text("utf-8") for path in sorted(CORPUS.glob("ADictML_*.tex")))
    text = re.sub(r"(?<!\\)%.*|(?s:\\begin\{tikzpicture\}.*?\\end\{tikzpicture\})", "", text)
    pattern = (
        r"(\\begin\{((?:equation|align)\*?)\}.*?\\end\{\2\})|\\\[(.*?)\\\]|\$\$(.*?)\$\$"
        r"|\\\((.*?)\\\)|\\.|\$((?:\\(?:text|mbox)\{[^{}]*\}|\\.|[^$\\])+)\$"
    )
    found = {
        (whole or a or b or c or d, not (c or d))
        for whole, _, a, b, c, d in re.findall(pattern, text, re.S)
    }
    formulas = [formula(source, display, macros) for source, display in sorted(found) if source]
    assert len(formulas) > 1500
    assert typeset(engine, formulas, tmp_path).pages
