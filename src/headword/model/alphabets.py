"""The order of names in each language, and the letters that they are listed under.

Without case and accents, Unicode numbers the letters of most scripts in the order of their
alphabets. So only the exceptions are listed here.
"""

import re
import unicodedata
from functools import cache

from headword.model.languages import is_english, primary
from headword.model.spelling import fold, sort_order

# "n ñ" makes ñ a letter of its own, after n. With "ä=æ", æ is sorted and listed as ä.
_EVERYWHERE = "и й, ا=ٱ, ت=ة, ي=ى, כ=ך, מ=ם, נ=ן, פ=ף, צ=ץ"
_EXCEPTIONS = {
    "be": "е ё, и і й, у ў",
    "cs": "c č, h ch, r ř, s š, z ž",
    **dict.fromkeys(("da", "nb", "nn", "no"), "y=ü, z æ=ä ø=ö å=aa"),
    **dict.fromkeys(("es", "gl"), "n ñ"),
    "et": "s š z ž, w õ ä ö ü",
    "fa": "ب پ, ج چ, ز ژ, ق ک=ك گ, ن و ه ی=ي=ى",
    **dict.fromkeys(("fi", "sv"), "y=ü, z å ä=æ ö=ø"),
    **dict.fromkeys(("bs", "hr"), "c č ć, d dž đ, l lj, n nj, s š, z ž"),
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö=ő, s sz, t ty, u ü=ű, z zs",
    "is": "a á, d ð, e é, i í, o ó, u ú, y ý, z þ æ ö=ø",
    "lt": "c č, i=y, s š, z ž",
    "lv": "c č, g ģ, i y, k ķ, l ļ, n ņ, s š, z ž",
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș=ş, t ț=ţ",
    "sk": "a ä, c č, h ch, o ô, r ř, s š, z ž",
    "sl": "c č ć, d đ, s š, z ž",
    "sr": "д ђ, и ј, л љ, н њ, т ћ, ч џ",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
    "uk": "г ґ, е є, и і ї й",
}
# These list the names in Latin letters after their own.
_LATIN_LAST = frozenset(("ar", "be", "bg", "el", "fa", "he", "hi", "ko", "ru", "sr", "uk"))
# Characters that sort after any letter. A letter's rank among those after one base is added.
_LATIN, _RANK = "\U0010fe00", 0x10FF00
_KANA_ROWS = "あかさたなはまやらわ"
_VOWELS = dict(zip("AIUEON", "あいうえおん", strict=True))
_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u3099\u309aʼ]")


class Alphabet:
    """English: word by word, blind to case, accents and punctuation."""

    def order(self, text: str) -> str:
        """A key that sorts alike on every machine. Two spaces and another key may follow it."""
        return sort_order(text)

    def initial(self, order: str) -> str:
        return order[0].upper()[0] if order[:1].isalpha() else "#"

    def lacks_reading(self, order: str) -> bool:
        """Whether it starts with a Chinese character, which does not show how it is read."""
        return False


class _OtherAlphabet(Alphabet):
    """Also word by word. Accents decide only between names that are otherwise equal."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._keys: dict[str, str] = {}
        self._letters: dict[str, str] = {}
        for chain in filter(None, f"{_EVERYWHERE}, {_EXCEPTIONS.get(language, '')}".split(", ")):
            for rank, alike in enumerate(chain.split()):
                key = chain[0] + chr(_RANK + rank) * bool(rank)
                self._keys |= dict.fromkeys(alike.split("="), key)
                self._letters[key] = alike.partition("=")[0]
        self._units = re.compile("|".join([*sorted(self._keys, key=len, reverse=True), "."]))

    def order(self, text: str) -> str:
        lower = unicodedata.normalize("NFKC", text)
        if self._language == "tr":
            lower = lower.replace("I", "ı").replace("İ", "i")
        # An apostrophe belongs to a Ukrainian word, and does not count.
        lower = re.sub("(?<=[а-ґ])['’](?=[а-ґ])", "", lower.lower())
        signs = (c if unicodedata.category(c)[0] in "LMN" else " " for c in lower)
        words, key = " ".join("".join(signs).split()), ""
        for unit in self._units.findall(words):
            key += self._keys.get(unit) or _plain(unit, key[-1:])
        if self._language in _LATIN_LAST:
            key = re.sub("[a-z]", rf"{_LATIN}\g<0>", key)
        return f"{key}\x01{unicodedata.normalize('NFD', words)}" if key else text

    def initial(self, order: str) -> str:
        order = order.removeprefix(_LATIN)
        letter = self._letters.get(order[:2], order[:1])
        if self.lacks_reading(order):
            return "汉字" if self._language == "zh" else "漢字"
        if "あ" <= letter <= "ん":
            return max(row for row in _KANA_ROWS if row <= letter)
        if "ᄀ" <= letter <= "ᄒ":
            return unicodedata.lookup(unicodedata.name(letter).replace("CHOSEONG", "LETTER"))
        if letter == "i" and self._language == "tr":
            return "İ"
        return letter.capitalize() if letter.isalpha() else "#"

    def lacks_reading(self, order: str) -> bool:
        return bool(order) and unicodedata.name(order[0], "").startswith("CJK")


def _plain(letter: str, previous: str) -> str:
    """Kana become full-sized hiragana, and the mark of a long vowel becomes that vowel."""
    if letter == "ー" and "あ" <= previous <= "ん":
        return _VOWELS[unicodedata.name(previous)[-1]]
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", letter))
    if "ぁ" <= bare <= "ゖ" or "ァ" <= bare <= "ヶ":
        return unicodedata.lookup(f"HIRAGANA LETTER {unicodedata.name(bare).split()[-1]}")
    return fold(bare) or bare


@cache
def alphabet(language: str) -> Alphabet:
    return Alphabet() if is_english(language) else _OtherAlphabet(primary(language))
