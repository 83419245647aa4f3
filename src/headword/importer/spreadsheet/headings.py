"""What a column's heading says that it holds."""

import re

from headword.model.spelling import sort_order
from headword.readers.entry import KEYS

# The words before a ";" are the surer ones: beside "Term", a column "Name" is something else.
_WORDS = {
    "term": "term, terms, headword, begriff, fachbegriff, stichwort, terminus, terme, término, "
    "termine, termo, termi, όρος, термін, термин, 用語, 术语, مصطلح, المصطلح; word, name, concept, "
    "entry, keyword, glossary term, key term, lemma, wort, mot, palabra, concepto, käsite",
    "definition": "definition, definitions, definición, definizione, definição, definitie, "
    "määritelmä, ορισμός, визначення, определение, 定義, 定义, تعريف, التعريف; description, "
    "meaning, explanation, def, text, body, beschreibung, erklärung, bedeutung, descripción, "
    "significado, descrizione, descrição, 説明, 意味",
    "key": "key, slug, schlüssel, clé, clave; id",
    "abbreviation": "abbreviation, acronym, abkürzung, abréviation, abreviatura; abbr, abbrev",
    "synonyms": "synonyms, synonym, synonyme, synonymes, sinónimos, sinonimi; aliases",
    "see_also": "see also, siehe auch, voir aussi, véase también; related, related terms, see",
    "category": "category, kategorie, catégorie, categoría",
    "summary": "summary, zusammenfassung, résumé, resumen",
    "updated": "updated; last updated, modified",
    "authors": "authors, author, autor, autoren, auteur, auteurs",
    "tags": "tags, tag",
}
# An entry that named a demo would not build, as a spreadsheet brings no script.
_TAKEN = ("key", "definition", *(key for key in KEYS if key != "demo"))
_MEANINGS = {
    sort_order(word): (role, rank)
    for role in _TAKEN
    for rank, words in enumerate(_WORDS.get(role, role).split(";"))
    for word in words.split(",")
}


def columns_of(cells: list[str]) -> dict[str, list[int]]:
    """For each role, the columns that have the best claim to it."""
    claims: dict[str, list[tuple[int, int]]] = {}
    for index, cell in enumerate(cells):
        # "Term (required)" is the term, and so would "Term (French)" be.
        if found := _MEANINGS.get(sort_order(re.sub(r"\(.*\)", "", cell).strip())):
            claims.setdefault(found[0], []).append((found[1], index))
    return {
        role: [index for rank, index in ranked if rank == min(ranked)[0]]
        for role, ranked in claims.items()
    }
