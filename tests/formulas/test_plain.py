"""Formulas as plain text, which one parser reads one after another."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree.ElementTree import ParseError

import pytest

from headword.formulas.plain import plain_text


def indexed(number):
    return f"<math><msub><mi>x</mi><mi>y{number}</mi></msub></math>"


def test_faulty_markup_does_not_spoil_the_next_formula():
    with pytest.raises(ParseError):
        plain_text("<math><mrow><mi>a</mi></math>")
    assert plain_text(indexed(1)) == "x_y1"


def test_threads_do_not_get_each_others_formulas():
    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(plain_text, map(indexed, range(5000))))
    assert texts == [f"x_y{number}" for number in range(5000)]
