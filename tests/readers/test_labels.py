"""The labels file, and what its labels make of a demo's texts."""

import pytest

from headword.model.labels import Translator, Wording
from headword.model.numbers import NumberSymbols
from headword.readers.labels import as_line, read_labels, writes_own_numbers

GERMAN = NumberSymbols(",", ".", "\xa0%")
LABELS = r"""
yes: ja
7: sieben
null: Null
accuracy = {}: Genauigkeit = {}
accuracy = 1: fehlerfrei
'{} of {} points': 'von {2} Punkten {1}'
feature {}: Merkmal {}
class {}: Klasse {}
class {} wins: Klasse {} gewinnt
$\text{rate} = {}$: $\text{Rate}_{1} = {}$
area ${}^2$: Fläche ${}^2$
recall: Treffer-\nquote $\nu$
false\nalarm: |
  falscher
  Alarm
Python 3.11: Python 3.11
later:
"""


def german(text=LABELS, **options):
    labels, faults = read_labels(text, "labels.de.yaml")
    assert not faults
    return Translator(Wording(labels.texts, GERMAN), **options)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("yes", "ja"),
        ("7", "sieben"),
        ("null", "Null"),
        (" yes ", " ja "),
        ("accuracy = 0.93", "Genauigkeit = 0,93"),
        ("accuracy  =\xa0-1.5e-07", "Genauigkeit = -1,5e-07"),
        ("accuracy = 1", "fehlerfrei"),
        ("accuracy = high", "accuracy = high"),
        ("93.1% of 12,000 points", "von 12.000 Punkten 93,1\xa0%"),
        ("feature $x_1 = 0.5$", "Merkmal $x_1 = 0{,}5$"),
        ("class 2 wins", "Klasse 2 gewinnt"),
        (r"$\text{rate} = 0.25$", r"$\text{Rate}_{1} = 0{,}25$"),
        ("area ${}^2$", "Fläche ${}^2$"),
        ("recall\n0.50", "Treffer-\nquote $\\nu$\n0,50"),
        ("false alarm", "falscher\nAlarm"),
        ("false\nalarm", "falscher\nAlarm"),
        ("Python 3.11", "Python 3.11"),
        ("later", "later"),
        ("−0.5", "−0,5"),
        (".25", ",25"),
        ("1,234,567.5", "1.234.567,5"),
        ("(0.5, 1.5)", "(0,5; 1,5)"),
        ("(0.5,1.5)", "(0,5;1,5)"),
        (r"$[1,100]\hspace{0.5}\approx2.5$", r"$[1,100]\hspace{0.5}\approx2{,}5$"),
        ("v1.2 of 24.12.2020, 1.2.3 or 01.03", "v1.2 of 24.12.2020, 1.2.3 or 01.03"),
    ],
)
def test_a_text_is_translated(text, written):
    assert german()(text) == written


def test_a_table_leaves_its_formulas_to_be_set_like_any():
    assert german(in_table=True)("$p = 0.5$ costs $1.5 to $2.5") == "$p = 0.5$ costs $1,5 to $2,5"


@pytest.mark.parametrize("text", ["0.5", "1e−7", "93%", "x", "(a)", "k = 3", r"$\mathrm{sin} x$"])
def test_numbers_and_formulas_need_no_label(text):
    assert german().untranslated(text) == []


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("later", "later:"),
        ("F1 at 0.5", "F1 at {}:"),
        ("12 errors", "'{} errors':"),
        ("it's: #1", "'it''s: #{}':"),
        ("- dash", "'- dash':"),
        ("margin $z$, $k = 3$", "margin $z$, {}:"),
        (r"$\text{gain}_2 = 0.5$", r"'$\text{gain}_2 = {}$':"),
        ("two\nlines", r"two\nlines:"),
        ("gain\n0.5", "gain:"),
        ("森", "森:"),
    ],
)
def test_a_missing_label_can_be_pasted(text, line):
    (missing,) = german().untranslated(text)
    assert as_line(german().with_gaps(missing)) == line
    pasted = german(f"{LABELS}{line}\n{line} x{' {}' * line.count('{}')}\n")
    assert pasted(text).startswith("x")
    assert not pasted.untranslated(text)


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        ("a: b\nloss {}: Verlust 0,5", (2, 10), "has one gap"),
        ("a: b {}", (1, 4), "has no gap"),
        ("a {} {}: b {1} {3}", (1, 10), "has 2 gaps"),
        ("a {} {}: b {1} {}", (1, 10), "only some gaps"),
        ("a {1}: b {1}", (1, 8), "only a translation's"),
        ("a: b\na: c", (2, 1), "two translations"),
        ("a: b\n{} errors: x", (2, 4), "single quotes"),
        ("a: b\nc {}: {} Fehler", (2, 10), "single quotes"),
        ("a:\n  b: c", (2, 3), "each one text"),
        ("a:b", (1, 1), "no list of labels"),
        ("loss 0.93: Verlust 0,39", (1, 12), "another number"),
    ],
)
def test_a_mistake_is_located(text, place, said):
    (fault,) = read_labels(text, "labels.de.yaml")[1]
    assert fault.span[1:] == place
    assert said in f"{fault.message} {fault.hint}"


def test_a_demo_with_its_own_notation_keeps_what_is_ambiguous():
    assert writes_own_numbers('title("10.000 Punkte")')
    assert writes_own_numbers('f"{x:.3f}".replace(".", ",")')
    assert not writes_own_numbers('"""Mit 10.000."""\ntitle(f"{1.125:,} von 0.125")')
    own = Translator(Wording({}, GERMAN, keeps_ambiguous=True))
    assert own("10.000 mal 1,125 und 0.125") == "10.000 mal 1,125 und 0,125"
