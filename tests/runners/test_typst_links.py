"""Links that are connected after the layout lead where Typst's own do."""

import io
from unittest.mock import Mock

import pypdf
import pytest
from template_support import TEMPLATES

from headword.model.diagnostics import Problem, Span
from headword.model.manuscript import Manuscript
from headword.runners import typst
from headword.runners.typst_links import STAND_IN

NAMES = ("a:", "cite/b-1", "a:größe", "a:(x")
TARGETS = """
#metadata(none)#label("a:")
#page(width: 90mm, height: 70mm, margin: 5pt)[#metadata(none)#label("a:größe") Top
  #v(2cm) Words before #metadata(none)#label("cite/b-1") it.]
#v(9cm) #metadata(none)#label("a:(x")
"""
LINKS = "".join(f'#link-to("{name}")[ours] #link(label("{name}"))[own] ' for name in NAMES)


def typeset(text):
    front = TEMPLATES.render("typst/inputs.typ")
    origins = ((front.count("\n") + 1, Span("entries/a.md", 7)),)
    manuscript = Manuscript(front + text, origins)
    return typst.typeset(manuscript, {}, Span("dictionary.yaml"), supervisor=Mock()).pdf


def links(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    return [link.get_object() for link in reader.pages[0]["/Annots"]]


def assert_pairs_agree(found):
    assert len(found) == 2 * len(NAMES)
    for ours, own in zip(found[::2], found[1::2], strict=True):
        assert ours["/Dest"][:2] == own["/Dest"][:2]
        assert ours["/Dest"][2:] == pytest.approx(own["/Dest"][2:], abs=0.01)
        assert ours["/StructParent"] + 1 == own["/StructParent"]


def test_a_stand_in_becomes_the_destination_that_typst_would_write():
    pdf = typeset(LINKS + TARGETS)
    assert_pairs_agree(links(pdf))
    assert STAND_IN.encode() not in pdf
    # Only Typst's own links name a page, so this shows that the fast way was taken.
    assert ["/Contents" in link for link in links(pdf)[::2]] == [False, False, True, True]


def test_an_address_that_looks_like_a_stand_in_is_left_alone():
    *inner, outer = links(typeset(f'{LINKS}#link("{STAND_IN}z")[z]{TARGETS}'))
    assert_pairs_agree(inner)
    assert outer["/A"]["/URI"] == f"{STAND_IN}z"


def test_a_link_to_nowhere_is_an_error():
    with pytest.raises(Problem) as raised:
        typeset('#link-to("nowhere")[x]')
    assert "nowhere" in raised.value.diagnostics[0].message
