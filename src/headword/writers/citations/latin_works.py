"""A reference in Latin letters runs from left to right, and cannot take a right-to-left "and"."""

from collections.abc import Mapping

from msgspec.structs import replace

from headword.model.bibliography import Bibliography, Reference, Work
from headword.model.direction import runs_left_to_right
from headword.model.words import Words
from headword.writers.citations.reference_style import byline, reference_text


def in_english(
    found: Bibliography, works: Mapping[str, Work], words: Words, english: Words
) -> Bibliography:
    """Only in the list of references. A citation belongs to the sentence around it."""

    def reworded(reference: Reference, work: Work) -> Reference:
        if not runs_left_to_right(byline(work, english) + work.text["title"]):
            return reference
        year = reference.year.replace(words("reference.no_date"), english("reference.no_date"))
        return replace(reference, text=reference_text(work, year, english))

    references = {key: reworded(one, works[key]) for key, one in found.references.items()}
    return replace(found, references=references)
