"""Language tags, and which form of a phrase a number takes in each language."""

from functools import cache

ENGLISH = "en"
# The categories of Unicode's CLDR.
FORMS = ("zero", "one", "two", "few", "many", "other")
_ENGLISH_ORDINALS = {1: "one", 2: "two", 3: "few"}
# What LaTeX's babel calls each language, the usual name first.
BABEL_NAMES = {
    "en": "english american british usenglish ukenglish australian canadian",
    "de": "ngerman german austrian naustrian swissgerman nswissgerman", "nl": "dutch",
    "fr": "french francais frenchb acadian", "es": "spanish", "it": "italian", "ca": "catalan",
    "pt": "portuguese portuges brazilian brazil", "fi": "finnish", "sv": "swedish", "da": "danish",
    "nb": "norsk norwegian", "nn": "nynorsk", "is": "icelandic", "pl": "polish", "cs": "czech",
    "sk": "slovak", "sl": "slovene slovenian", "hr": "croatian", "sr": "serbian", "ro": "romanian",
    "hu": "magyar hungarian", "et": "estonian", "lv": "latvian", "lt": "lithuanian", "la": "latin",
    "el": "greek", "tr": "turkish", "ru": "russian", "uk": "ukrainian", "bg": "bulgarian",
    "he": "hebrew", "ar": "arabic", "fa": "farsi persian", "hi": "hindi", "th": "thai",
    "vi": "vietnamese", "id": "indonesian bahasa", "zh": "chinese", "ja": "japanese",
    "ko": "korean", "eu": "basque", "gl": "galician", "ga": "irish", "cy": "welsh",
    "eo": "esperanto", "af": "afrikaans",
}  # fmt: skip


def primary(tag: str) -> str:
    """The "de" of "de-AT"."""
    return tag.partition("-")[0].lower()


def is_english(tag: str) -> bool:
    return primary(tag) == ENGLISH


def lineage(tag: str) -> list[str]:
    """From the widest tag to the narrowest: "de", then "de-at"."""
    parts = tag.lower().split("-")
    return ["-".join(parts[: end + 1]) for end in range(len(parts))]


@cache
def form_of(number: int, tag: str, *, ordinal: bool = False) -> str:
    """A language that CLDR does not know counts as English does."""
    if not is_english(tag):
        import babel  # English is spared it

        if babel.localedata.exists(primary(tag)):
            locale = babel.Locale(primary(tag))
            return (locale.ordinal_form if ordinal else locale.plural_form)(number)
    if ordinal:
        return "other" if number // 10 % 10 == 1 else _ENGLISH_ORDINALS.get(number % 10, "other")
    return "one" if number == 1 else "other"
