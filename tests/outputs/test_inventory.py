import io
import re

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace
from sphinx.util.inventory import InventoryFile

from support import Html, Project

BASE = "https://example.org/words"
LINKS = {
    "support vector machine": ("support vector machine", "svm"),
    "Support Vector Machine": ("Support Vector Machine", "svm"),
    "SVM": ("SVM", "svm"),
    "margin classifier": ("margin classifier", "svm"),
    "machines <SVM>": ("machines", "svm"),
    "old-svm": ("support vector machine", "svm"),
    "Bayes' rule": ("Bayes' rule", "bayes"),
    "kernel (algebra)": ("kernel (algebra)", "null-space"),
    "de:Stützvektormaschine": ("Stützvektormaschine", "svm"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("inventory"))
    project.write("dictionary.yaml", "title: Words\nedition: 2\ntranslations: {de: {}}\n")
    names = {"abbreviation": "SVM", "synonyms": "[margin classifier]", "former_keys": "[old-svm]"}
    project.entry("svm", term="support vector machine", **names)
    project.entry("svm.de", term="Stützvektormaschine", synonyms="[]")
    project.entry("bayes", term="Bayes’ rule").entry("secret", draft="true")
    project.entry("null-space", term="kernel", sense="algebra")
    project.entry("window", term="kernel", sense="signals")
    project.build()
    return project


def test_sphinx_links_to_terms_by_any_of_their_names(site, tmp_path):
    mapping = {
        "en": (BASE, str(site.site / "objects.inv")),
        "de": (f"{BASE}/de", str(site.site / "de/objects.inv")),
    }
    settings = {"extensions": ["sphinx.ext.intersphinx"], "intersphinx_mapping": mapping}
    settings |= {"smartquotes": False, "html_theme": "basic"}
    (tmp_path / "conf.py").write_text("".join(f"{k} = {v!r}\n" for k, v in settings.items()))
    roles = (
        f":external+de:term:`{name[3:]}`" if name[:3] == "de:" else f":external+en:term:`{name}`"
        for name in LINKS
    )
    text = "Notes\n=====\n\n:term:`margin classifier`\n\n" + "\n\n".join(roles) + "\n"
    (tmp_path / "index.rst").write_text(text, "utf-8")
    warnings, out = io.StringIO(), tmp_path / "out"
    with docutils_namespace():
        Sphinx(
            tmp_path, tmp_path, out, out / "trees", "html", status=None, warning=warnings
        ).build()
    assert warnings.getvalue() == ""
    links = re.findall(
        '<a class="reference external".*?</a>', (out / "index.html").read_text("utf-8")
    )
    assert Html("".join(links)).links("external") == [
        ("margin classifier", f"{BASE}/terms/svm.html"),
        *(
            (text, f"{BASE}/{'de/' * (name[:3] == 'de:')}terms/{key}.html")
            for name, (text, key) in LINKS.items()
        ),
    ]


def test_it_has_no_draft_no_name_of_two_entries_and_no_untranslated_term(site):
    def terms(path):
        return InventoryFile.loads((site.site / path).read_bytes(), uri="").data["std:term"]

    english = terms("objects.inv")
    assert {"kernel (signals)", "window"} <= english.keys()
    assert not {"kernel", "secret"} & english.keys()
    assert (english["SVM"].project_name, english["SVM"].project_version) == ("Words", "2")
    assert {item.uri for item in terms("de/objects.inv").values()} == {"terms/svm.html"}
