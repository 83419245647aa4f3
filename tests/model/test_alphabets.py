"""The order of names, and the letters that they are listed under."""

from itertools import groupby

import pytest

from headword.model import paths
from headword.model.alphabets import alphabet
from support import Html, Project

LISTS = {
    "en": "#: 2D | A: Ångström, Äpfel | N: ñandú, nube | Z: zoo",
    "de-AT": "A: Apfel, Äpfel, Arm | M: Maß, Mast | S: schon, schön, Set A, Setzen",
    "fi": "A: aalto | V: vuo | W: watti | Z: zeta | Å: Ångström | Ä: ääni | Ö: öljy",
    "es": "C: cana, canto, caña | N: nube | Ñ: ñandú | O: óptimo, orden",
    "cs": "C: cyklus | Č: čas | H: hrana | Ch: chyba | I: index",
    "tr": "I: Isı, ışık | İ: İki, ilk",
    "el": "Α: άθροισμα, Ακμή | Σ: σάς, σασί | Ω: ώρα | A: Adam",
    "uk": "Г: гя | Ґ: ґава | Е: ея | Є: єва | З: зв’язок, звязь | І: ія | Ї: їжа | Й: йод",
    "ar": "ا: إحصاء, آلة | د: دالة, دالتان | م: مُتَّجه, مصفوفة | S: SVM",
    "ja": "S: SVM | か: カーネル, かい, がく, キカイ | は: ハッシュ, バッチ | わ: わ | 漢字: 機械",
    "zh": "G: guò nǐ hé | J: jī qì | 汉字: 模型",
    "ko": "ㄱ: 가중치, 값 | ㅎ: 학습",
}


@pytest.mark.parametrize("language", LISTS)
def test_order_and_letters(language):
    abc = alphabet(language)
    groups = (group.partition(": ")[2] for group in LISTS[language].split(" | "))
    names = sorted(", ".join(groups).split(", "), key=lambda name: name[::-1])
    names.sort(key=abc.order)
    listed = groupby(names, lambda name: abc.initial(abc.order(name)))
    assert " | ".join(f"{key}: {', '.join(group)}" for key, group in listed) == LISTS[language]


def test_the_index_and_the_references_follow_the_language(tmp_path):
    project = Project(tmp_path).write("dictionary.yaml", "title: Sanasto\nlanguage: fi\n")
    records = (
        f"@misc{{{key}, author={{{name}, A.}}, title={{T}}, year=2020}}\n"
        for key, name in (("a", "Äijälä"), ("z", "Zilliacus"))
    )
    project.write("entries/references.bib", "".join(records))
    project.entry("a", "[@a; @z]", "ääni").entry("z", term="zeta", synonyms="[öljy]").build()
    assert Html(project.read("terms.html")).texts("h2")[:3] == ["Z", "Ä", "Ö"]
    book = project.read(paths.BOOK_SOURCE)
    assert book.rindex("Zilliacus") < book.rindex("Äijälä")
