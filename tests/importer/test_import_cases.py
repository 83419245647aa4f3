"""Single constructs, faults in the source, and input that nobody would write."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headword.importer.convert import import_glossary
from headword.importer.latex.tokens import tokenize
from headword.importer.markdown import Paragraph, Piece, render
from headword.model.diagnostics import Problem
from headword.model.tree import Code, Text
from headword.model.walk import plain
from headword.readers.config import read_config
from headword.readers.entry import read_entry

NEIGHBOUR = r"\newglossaryentry{b}{name=bee,description={Fine.}}"
PICTURE = r"\begin{tikzpicture}\draw (0,0) -- (1,1);\end{tikzpicture}"
BIB = "@book{doe, author = {Doe, Jane}, title = {T}, year = 2020}\n@book{bad, title = {T} year = 1}"


def run(folder, source, **files):
    for name, content in {"main.tex": source, **files}.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return import_glossary(folder / "main.tex")


def describe(folder, description, preamble="", **files):
    """The description starts on line 3."""
    entry = f"\\newglossaryentry{{a}}{{name=ant,description={{%\n{description}}}}}"
    source = f"\\bibliography{{refs}}{preamble}\n{entry}\n{NEIGHBOUR}"
    return run(folder, source, **{"refs.bib": BIB, **files})


def body(imported, key="a"):
    return imported.files[f"entries/{key}.md"].decode().split("---\n", 2)[2].strip()


def reports(imported):
    return [(d.span.path, d.span.line, d.severity, d.message) for d in imported.diagnostics]


@pytest.mark.parametrize(
    ("latex", "markdown"),
    [
        (r"{\bf a \em b} c \emph{d \emph{e} f}", "**a *b*** c *d* e *f*"),
        (r"\emph{\gls{b}}s", "*[[bee]]*&#115;"),
        (r"\textbf{a }b", "**a** b"),
        (r"``a'' `b' it's ?`qu\'e?", "“a” ‘b' it's ¿qué?"),
        (r"Erd\H{o}s, \c ca, \v{S}, \o{} \S 3 \ldots", "Erdős, ça, Š, ø §3 …"),
        (r"co\-operate, in-\linebreak stance, m\textsuperscript{2}", "cooperate, in-stance, m²"),
        ("a%\n  b % c\n d", "ab d"),
        (r"one\\ two. \\ Three", "one\\\ntwo.\n\nThree"),
        (r"1. no list", r"1\. no list"),
        (r"<b> \& &amp; [a](b) [[c]]", r"\<b> & \&amp; \[a&#93;(b) \[\[c&#93;&#93;"),
        (r"wow!\gls{b}", r"wow\![[bee]]"),
        (r"\Glspl{b} \GLSpl{b} \gls*{b} \glsdisp{b}{it}", "[[Bees]] [[BEES]] bee [[b|it]]"),
        (r"$a$$b$ and $\text{if $c$}$", r"\(a\)$b$ and \(\text{if $c$}\)"),
        (r"\begin{equation}a\end{equation}", "\\begin{equation}\n  a\n\\end{equation}"),
        (r"\begin{equation}a\nonumber\end{equation}", "$$a$$"),
        ("\\[a\n\n+ b\\]", "$$a + b$$"),
        (r"\citep[see][p.~3]{DOE} and \citet{doe}", "[see @DOE, p. 3] and @doe"),
        (r"word\cite{doe}", "word [@doe]"),
        (r"\cite{doe}(1)", "[@doe]&#40;1)"),
        (r"\newcommand{\x}{y}\x{} $\x^2$", "y $y^2$"),
        (r"a \iffalse b \else c \fi d", "a c d"),
        (r"Text. See also \gls{b}.", "Text."),
        (r"See also: \gls{b}.", "See also: [[bee]]."),
        (r"Text. See also: \gls{b} for more.", "Text. See also: [[bee]] for more."),
        (r"\begin{enumerate}[start=3]\item a\item b\end{enumerate}", "3. a\n4. b"),
        (r"\href{javascript:x}{go}", "go `javascript:x`"),
        (r"\begin{tabular}{c}a|b\end{tabular}", "| a\\|b |\n| :--: |"),
        (r"\begin{itemize}\item [0, 1) is open\end{itemize}", r"- \[0, 1) is open"),
        (r"\href{https://example.org}{[1]}", "[&#91;1&#93;](https://example.org)"),
        (
            r"\begin{longtable}{l}\caption{C}\label{t}\\ H\\ \endfirsthead H\\ \endhead x"
            r"\end{longtable}",
            "| H   |\n| --- |\n| x   |\n\n: C {#tbl-t}",
        ),
        (
            rf"\begin{{figure}}\begin{{itemize}}\item {PICTURE}\end{{itemize}}\end{{figure}}",
            "- ![](images/a.tikz)",
        ),
        (r"see \tikz \draw (0,0) -- (1,1);", "see\n\n![](images/a.tikz)"),
        (
            rf"Fig.~\ref{{f}}, \cref{{f}} \begin{{figure}}{PICTURE}\caption{{C}}\label{{f}}"
            r"\end{figure}",
            "@fig-f, @fig-f\n\n![C](images/a.tikz){#fig-f}",
        ),
        (
            rf"\begin{{center}}{PICTURE}\captionof{{figure}}{{C}}\end{{center}}",
            "![C](images/a.tikz)",
        ),
        (
            rf"\begin{{figure}}\begin{{minipage}}{{5cm}}{PICTURE}\caption{{C}}\end{{minipage}}"
            rf"\begin{{minipage}}{{5cm}}{PICTURE}\caption{{D}}\end{{minipage}}\end{{figure}}",
            "![C](images/a.tikz)\n\n![D](images/a-2.tikz)",
        ),
        (
            rf"\begin{{figure}}{PICTURE}\caption{{C}}\label{{c}}{PICTURE}\caption{{D}}\label{{d}}"
            r"\end{figure}",
            "![C](images/a.tikz){#fig-c}\n\n![D](images/a-2.tikz){#fig-d}",
        ),
    ],
)
def test_conversion(tmp_path, latex, markdown):
    imported = describe(tmp_path, latex)
    assert body(imported) == markdown
    assert reports(imported) == []
    assert read_entry("a", imported.files["entries/a.md"]).diagnostics == ()


@pytest.mark.parametrize(
    ("latex", "message", "kept"),
    [
        (r"\gls{bea}", "no entry has the key 'bea'", "bea"),
        (r"\glssymbol{b}", "'b' has no field 'symbol'", "[[bee]]"),
        (r"\odd[1]{x} y", r"cannot convert the command \odd", r"`\odd[1]{x}` y"),
        (r"\begin{odd}\gls{b}\end{odd}", "the environment 'odd'", r"`\begin{odd}` [[bee]]"),
        (r"\begin{quote}x", r"\begin{quote} has no \end", "> x"),
        (r"x\end{quote}", r"\end{quote} has no \begin", r"x`\end{quote}`"),
        (r"costs $5", "has no closing $", r"costs \$5"),
        (r"$\nosuch$", "unknown command", r"`$\nosuch$`"),
        (r"\[\nosuch\]", "unknown command", "```latex"),
        (r"$a \cite{doe}$", "cannot stand in a formula", "$a$ [@doe]"),
        (r"\cite[p. 2]{roe}", "has no record 'roe'", "[roe, p. 2]"),
        (r"\cite{bad}", "the record 'bad' is flawed at refs.bib:2", "[bad]"),
        (r"\citeauthor{doe}", "became a citation by author and year", "@doe"),
        (r"x\nocite{doe}", r"\nocite{doe} is left out", "x"),
        (r"\ref{nowhere}", "no entry has the label 'nowhere'", r"`\ref{nowhere}`"),
        (r"\label{here}\pageref{here}", "has no number or page", "[[a]]"),
        (r"\[a\label{e}\]\[b\label{e}\]", "the label 'e' is defined twice", "{#eq-e-2}"),
        (r"\includegraphics{gone}", "the file 'gone' is missing", r"`\includegraphics{gone}`"),
        (r"\includegraphics{old.eps}", "cannot show the image", r"`\includegraphics{old.eps}`"),
        (r"\includegraphics[angle=9]{p}", "option 'angle' is left out", "images/p.png"),
        (r"\tikz \draw plot file {gone.dat};", "the file 'gone.dat' is missing", "gone.dat"),
        (r"\tikz \node {\cite{doe}};", "a picture cannot cite 'doe'", "a.tikz"),
        (r"\[a\label{e}\]\tikz \node {\eqref{e}};", "is now fixed text", "a.tikz"),
        (r"\begin{tabular}{ll}\multicolumn{2}{c}{x}\end{tabular}", "cannot span 2", "| x "),
        (r"\ifx ab c\fi", r"cannot decide the condition \ifx", "ab c"),
        (r"\def\x#1.{y}z", r"cannot read the arguments of \x", "z"),
        (r"\def\x{\x}\x", "a macro expands beyond 100 levels", r"`\x`"),
        (r"\def\x#1{#1#1}\x\x", "a macro expands beyond 100 levels", r"`\x"),
        (r"\glsdesc{a}", "'a' is nested too deeply", r"\glsdesc{a}"),
        (
            rf"\begin{{figure}}{PICTURE}\parbox{{3cm}}{{\gls{{b}}}}\end{{figure}}",
            "a panel of text cannot stand in a figure",
            "[[bee]]",
        ),
    ],
)
def test_a_fault_is_reported_and_kept_visible(tmp_path, latex, message, kept):
    imported = describe(tmp_path, latex, **{"old.eps": "%!", "p.png": "x"})
    ((path, line, severity, text),) = reports(imported)
    assert (path, severity) == ("main.tex", "warning")
    assert line == (2 if "too deeply" in message else 3)
    assert message in text
    assert kept in body(imported)
    assert body(imported, "b") == "Fine."
    assert read_entry("a", imported.files["entries/a.md"]).diagnostics == ()


@pytest.mark.parametrize(
    ("description", "fault", "kept"),
    [
        (r"one \emph{two", "an opening brace that is never closed", "one *two*"),
        (r"one} two, three", "a closing brace too many", "one two, three"),
    ],
)
@pytest.mark.parametrize("last", [False, True])
def test_an_unbalanced_brace_costs_no_word_and_no_entry(tmp_path, description, fault, kept, last):
    entry = f"\\newglossaryentry{{a}}{{name=ant,\ndescription={{{description}}},plural={{antz}}}}"
    first, second = (NEIGHBOUR, entry) if last else (entry, NEIGHBOUR)
    imported = run(tmp_path, f"{first}\n{second}\n\\title{{T}}\\begin{{document}}\\end{{document}}")
    assert reports(imported) == [("main.tex", 1 + last, "warning", f"the entry 'a' has {fault}")]
    assert (body(imported), body(imported, "b")) == (kept, "Fine.")
    assert b"plural: antz\n" in imported.files["entries/a.md"]
    assert b"title: T\n" in imported.files["dictionary.yaml"]


@pytest.mark.parametrize(
    ("latex", "severity", "message"),
    [
        (r"\input{gone}", "error", "the file 'gone' is missing"),
        (r"\input{main}", "warning", "'main.tex' includes itself"),
        (r"\bibliography{gone}", "warning", "the file 'gone' is missing"),
        (r"\newglossaryentry{}{name=x}", "error", r"\newglossaryentry has no key"),
        (r"\newglossaryentry{c}{description=x}", "warning", "the entry 'c' has no name"),
        (r"\newglossaryentry{c}{name=c,see={d}}", "warning", "no entry has the key 'd'"),
        (r"\newglossaryentry{c}{name=\gls{c}}", "warning", "the name of 'c' uses itself"),
        (r"\iffalse", "error", r"\iffalse has no \fi"),
        (r"\GlsXtrLoadResources[src=x]", "error", "the file 'x' is missing"),
        (
            r"\begin{thebibliography}{9}\bibitem{x} X\end{thebibliography}",
            "warning",
            "a thebibliography list is not imported",
        ),
        (
            r"\begin{document}Hello\end{document}",
            "warning",
            "this file's text outside of entries is not imported",
        ),
    ],
)
def test_a_fault_outside_of_descriptions(tmp_path, latex, severity, message):
    imported = run(tmp_path, f"{NEIGHBOUR}\n{latex}")
    assert reports(imported) == [("main.tex", 2, severity, message)]
    assert body(imported, "b") == "Fine."


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\newcommand{\x}{\mathbf{x}", "this brace is never closed"),
        (r"\title{A", "this brace is never closed"),
        (r"\title{A}}", "this brace closes nothing"),
    ],
)
def test_a_brace_in_the_preamble_costs_no_entry(tmp_path, latex, message):
    imported = run(tmp_path, f"{latex}\n$\\left[0, 1\\right)$\n{NEIGHBOUR}]")
    assert reports(imported) == [("main.tex", 1, "warning", message)]
    assert body(imported, "b") == "Fine."


def test_a_duplicate_key_keeps_both_entries(tmp_path):
    second = r"\newglossaryentry{b}{name=wasp,description={Not \gls{b}.}}"
    imported = run(tmp_path, f"{NEIGHBOUR}\n{second}\n{second.replace('new', 'provide')}")
    assert reports(imported) == [("main.tex", 2, "warning", "the key 'b' is defined twice")]
    assert (imported.entries, body(imported, "b-2")) == (2, "Not [[bee]].")


def test_a_field_with_no_place_is_kept_as_a_comment(tmp_path):
    imported = run(tmp_path, r"\newglossaryentry{a}{name=x,user1={xed},description=\glsuseri{a}}")
    assert imported.files["entries/a.md"] == b"---\nterm: x\n# user1: xed\n---\n[[a|xed]]\n"
    assert "the field 'user1'" in imported.diagnostics[0].message


def test_keys_become_valid_and_unique(tmp_path):
    keys = ["A b", "a-b", "a_b", "../x", "λ", "é", "n" * 300]
    imported = run(tmp_path, "".join(rf"\newglossaryentry{{{key}}}{{name=λ}}" for key in keys))
    stems = {Path(path).stem for path in imported.files if path.startswith("entries/")}
    assert stems == {"a-b", "a-b-2", "a-b-3", "x", "entry-5", "e", "n" * 80}


@pytest.mark.parametrize(
    ("fields", "front"),
    [
        ("name={mean error (ME)},text=ME", "term: mean error\nabbreviation: ME"),
        ("name=ME,first={mean error (ME)}", "term: mean error\nabbreviation: ME"),
        ("name={bank (river)},text=bank", "term: bank (river)"),
        (r"name={$\ell_1$: a norm}", r"term: '$\ell_1$: a norm'"),
        ("name=no,type=odd", "term: 'no'\ncategory: odd"),
    ],
)
def test_names(tmp_path, fields, front):
    imported = run(tmp_path, rf"\newglossaryentry{{a}}{{{fields}}}")
    assert imported.files["entries/a.md"].decode() == f"---\n{front}\n---\n"


def test_a_name_that_two_entries_share_is_linked_by_key(tmp_path):
    twin = r"\newglossaryentry{c}{name=Bee}"
    assert body(describe(tmp_path, r"\gls{b} \gls{c}", twin)) == "[[b|bee]] [[c|Bee]]"


def test_files_outside_of_the_folder_are_not_read(tmp_path):
    (tmp_path / "outside.tex").write_text(r"\newglossaryentry{secret}{name=secret}")
    (inner := tmp_path / "inner").mkdir()
    (inner / "link.tex").symlink_to(tmp_path / "outside.tex")
    inputs = rf"\input{{../outside}}\input{{link}}\input{{{tmp_path.as_posix()}/outside}}"
    imported = describe(inner, r"\includegraphics{../outside.tex}\input{link.tex}", inputs)
    outside = [d for d in imported.diagnostics if "outside of the main file's folder" in d.message]
    assert len(outside) == 5
    assert not any(b"secret" in content for content in imported.files.values())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(tmp_path, encoding):
    imported = describe(tmp_path, "x", r"\input old ", **{"old.tex": "café".encode(encoding)})
    assert reports(imported) == [("old.tex", 1, "error", "'old.tex' is not UTF-8")]


def test_nothing_to_import(tmp_path):
    with pytest.raises(Problem, match="found no glossary entries"):
        run(tmp_path, r"\documentclass{article}")
    with pytest.raises(Problem, match="cannot read"):
        import_glossary(tmp_path / "absent.tex")


@given(st.text("\\{}%#$ab1 \n-`'@|", max_size=40))
def test_tokens_add_up_to_their_source(source):
    assert "".join(token.text for token in tokenize(source)) == source


@settings(max_examples=400)
@given(st.text("ab1 \\`*_$[]()<>!&#;@:|-+=~.{}^", max_size=30), st.integers(5, 40))
def test_text_stays_text(words, width):
    markdown = render([Paragraph([Piece(words)])], width)
    entry = read_entry("a", f"---\nterm: a\n---\n{markdown}\n".encode())
    assert entry.diagnostics == ()
    assert [plain(block.children).split() for block in entry.body] == [words.split()] * bool(
        markdown
    )


SOUP = r"""{ } [ ] ( ) $ $$ \[ \] \( & \\ % # #1 ~ * ! @ _ ^ | a 1. - \gls{b} \gls \Glspl{b} \emph
\texttt \cite{doe} \citet{doe} \cite \label{l} \ref{l} \eqref{l} \footnote \item \caption \' \def
\bf \cite[ \gls{b}[ \begin{longtable}{l} \end{longtable} \subfloat \ensuremath \autoref{l}
\x \url \href{https://example.org} \verb|x| \section \tikz ; \begin{itemize} \end{itemize}
\begin{figure} \end{figure} \begin{tabular}{ll} \end{tabular} \begin{align} \end{align} \begin \end
\begin{minipage}{3cm} \end{minipage} \begin{quote} \end{quote} \includegraphics{p} \parbox \par"""


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*SOUP.split(), " ", " ", "\n", "\n\n"]), max_size=14))
def test_any_latex_gives_entries_that_can_be_read(tmp_path_factory, parts):
    imported = describe(tmp_path_factory.mktemp("soup"), "".join(parts) + " \n", **{"p.png": "x"})
    assert body(imported, "b") == "Fine."
    assert read_entry("a", imported.files["entries/a.md"]).diagnostics == ()


PREAMBLE = r"""{ } [ ] = , # #1 % a name= \x \newcommand \def \let \newenvironment
\NewDocumentCommand \tikz
\DeclareMathOperator \newif \ifx \else \fi \input \import \usepackage \title \author \and $ \\ \date
\newglossaryentry \newacronym \newterm \longnewglossaryentry \newglossary \tikzset \tikzstyle
\IfFileExists \bibliography \graphicspath \newtheorem \begin \end {document} {x} \gls \footnote"""


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PREAMBLE.split(), " ", "\n"]), max_size=12))
def test_any_preamble_gives_a_dictionary(tmp_path_factory, parts):
    imported = run(tmp_path_factory.mktemp("soup"), f"{NEIGHBOUR}\n\\relax {''.join(parts)}")
    assert "entries/b.md" in imported.files
    assert read_config(imported.files["dictionary.yaml"].decode())[2] == []


def test_text_that_looks_like_a_comment_stays_text(tmp_path):
    opener = "<!-{}-"
    source = rf"""\newglossary{{web}}{{a}}{{b}}{{Tags {opener}}}
        \newglossaryentry{{a}}{{name={{{opener}}},sort={{z {opener}}},type=web,description={{
        One {opener} two \texttt{{{opener}}} three $x<!--y$ four \url{{https://a.example/<!--}}
        five \gls{{b}} \[ x<!--y \] six \emph{{{opener}}} \cite[{opener}]{{doe}} end.}}}}
        \newglossaryentry{{b}}{{name={{b {opener}}},description={{Fine.}}}}\bibliography{{refs}}"""
    entry = read_entry("a", run(tmp_path, source, **{"refs.bib": BIB}).files["entries/a.md"])
    assert entry.diagnostics == ()
    assert plain(entry.front.term.children) == "<!--"
    assert (entry.front.category, entry.front.sort) == ("Tags <!--", "z <!--")
    text = plain([n for n in entry.body[0].children if isinstance(n, Text | Code)])
    assert text.startswith("One <!-- two <!-- three") and text.endswith("end.")


@pytest.mark.parametrize(
    "unused", [r"+(-1,-1) rectangle +(1,1)", "(0,0) -- (1,1)", "draw=red,thick", "blue!20", "2.5cm"]
)
def test_unused_drawing_code_is_no_notation(tmp_path, unused):
    preamble = rf"\newcommand{{\shape}}{{{unused}}}\newcommand{{\pair}}{{(a,b) - (c,d)}}"
    macros = describe(tmp_path, "Text.", preamble).files["entries/macros.tex"]
    assert macros == b"\\newcommand{\\pair}{(a,b) - (c,d)}\n"


def test_unused_macros_beside_the_notations_own_file_are_helpers(tmp_path):
    files = {"signs.tex": "\\newcommand{\\used}{u}\n\\newcommand{\\spare}{s}\n"}
    imported = describe(tmp_path, r"$\used$", r"\newcommand{\gap}{\cdots}\input{signs}", **files)
    assert imported.files["entries/macros.tex"].decode() == files["signs.tex"]


def test_theorem_environments_become_boxes(tmp_path):
    preamble = r"\newtheorem{dfn}{Definition}[section]\newtheorem*{bem}{Bemerkung}"
    imported = describe(
        tmp_path,
        r"""\begin{dfn}[The "$k$" rule]\label{def:k}A.\end{dfn}\begin{lemma}B.\end{lemma}
        \begin{proof}[Proof of \cref{def:k}]By Definition~\ref{def:k}.\qed\end{proof}
        \begin{bem}C.\end{bem}""",
        preamble,
    )
    assert body(imported).split("\n\n") == [
        '::: {#def-k name="The \\"$k$\\" rule"}\nA.\n:::',
        "::: {#lem-1}\nB.\n:::",
        '::: {.proof name="Proof of @def-k"}\nBy @def-k.\n:::',
        '::: {.remark kind="Bemerkung"}\nC.\n:::',
    ]
    entry = read_entry("a", imported.files["entries/a.md"])
    assert (reports(imported), entry.diagnostics) == ([], ())
    assert entry.body[0].title[0].text == 'The "'
