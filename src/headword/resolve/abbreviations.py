"""Full stops that end no sentence, in languages other than English."""

import re

from headword.model.languages import primary

_SHORTENED = {
    "de": "abb abschn bspw bzgl bzw ca engl evtl ggf gl inkl kap lat nr prof sog tab vgl",
    "el": "αγγλ βλ εικ εξ κεφ πίν σελ σχ",
    "es": "aprox cap ec ej ing núm pág prof sr sra",
    "fi": "engl esim ks ml mm ns prof vrt",
    "fr": "angl chap env éq ex mme prof tab",
    "it": "cap cfr eq es ingl pag prof tab",
    "nl": "afb bijv bv ca eng hfst prof resp vgl zgn",
    "pt": "aprox cap eq ex ing pág prof sr sra tab",
    "uk": "англ див лат напр проф рис розд табл",
}
# Here a stop makes a number an ordinal: "ein Fehler 1. Art".
_DOTTED_ORDINALS = ("cs", "da", "de", "et", "fi", "hr", "hu", "is", "nb", "pl", "sk", "sl", "tr")
_LAST_WORD = re.compile(r"(?<![\w.,])\w+$")


def shortens(before: str, language: str) -> bool:
    """Whether a stop after this text belongs to its last word."""
    if not (word := _LAST_WORD.search(before, max(len(before) - 8, 0))):
        return False
    if word[0].isdigit():
        return len(word[0]) <= 2 and primary(language) in _DOTTED_ORDINALS
    return word[0].lower() in _SHORTENED.get(primary(language), "").split()
