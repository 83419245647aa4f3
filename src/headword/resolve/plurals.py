"""Regular plurals, by the endings of each language."""

import re

from headword.model.languages import ENGLISH, form_of, is_english, primary
from headword.model.tree import Inlines, Text

_ENDINGS = (("ies", "y"), ("es", ""), ("s", ""), ("ses", "sis"))
# In "mixtures of experts" the plural is the word before the preposition.
_HEAD = re.compile(r"(.*?)((?: (?:of|in|for|under) .*| \(.*\))?)")
# Any language may also add an "s", as to a borrowed word.
_OTHER_ENDINGS = {
    "de": "en: n: e:",
    "nl": "en: 's: ’s:",
    "fr": "aux:al x:",
    "es": "es: ces:z ones:ón",
    "pt": "es: ões:ão ais:al eis:el ns:m",
}
# Here adjectives take the plural too: "redes neuronales", "réseaux profonds de neurones".
_AGREEING = ("fr", "es", "pt")
_COMPLEMENT = re.compile(r" (?:d[eiou]s?|das?|del|en|em|à|a|par|por|pour|para|sur|con|com) | d['’]")
_SHORTEST_STEM, _MOST_WORDS = 3, 4
# The first that fits an English word's end holds. "Least squares" is a plural already.
_TO_PLURAL = (
    ("(?<=[sx])is$", "es"),
    ("(?<=[^aeiou])y$", "ies"),
    ("([aus]s|[xz]|(?<!epo)ch|sh)$", r"\1es"),
    ("s?$", "s"),
)


def regular_plural(name: Inlines, language: str) -> Inlines:
    """Empty where no rule tells it."""
    if not is_english(language):
        return name if form_of(1, language) == "other" else ()
    *before, last = name
    if not isinstance(last, Text) or not (found := _HEAD.fullmatch(last.text)) or not found[1]:
        return (*name, Text("s"))
    ending, plural = next(rule for rule in _TO_PLURAL if re.search(rule[0], found[1]))
    return (*before, Text(re.sub(ending, plural, found[1], count=1) + found[2]))


def singulars(name: str, language: str = ENGLISH) -> list[str]:
    """What `name` would be the plural of."""
    if not is_english(language):
        return _elsewhere(name, primary(language))
    found = _HEAD.fullmatch(name)
    splits = dict.fromkeys([(name, ""), (found[1], found[2]) if found else (name, "")])
    return [
        head.removesuffix(plural) + singular + rest
        for head, rest in splits
        for plural, singular in _ENDINGS
        if head.endswith(plural) and not head.endswith("ss")
        if plural != "es" or head.endswith(("ses", "xes", "zes", "ches", "shes", "oes"))
    ]


def _elsewhere(name: str, language: str) -> list[str]:
    head, sign, sense = name.partition(" (")
    forms = _stems(head, language)
    if language in _AGREEING:
        end = found.start() if (found := _COMPLEMENT.search(head)) else len(head)
        words, starts = head[:end].split(), [""]
        for word in words if len(words) <= _MOST_WORDS else ():
            starts = [f"{s} {one}" for s in starts for one in (word, *_stems(word, language))]
        forms += [start[1:] + head[end:] for start in starts[1:]]
    return [form + sign + sense for form in dict.fromkeys(forms)]


def _stems(text: str, language: str) -> list[str]:
    endings = (pair.split(":") for pair in f"s: {_OTHER_ENDINGS.get(language, '')}".split())
    stems = [text.removesuffix(plural) + one for plural, one in endings if text.endswith(plural)]
    is_long = (stem for stem in stems if len(stem) >= _SHORTEST_STEM or stem.isupper())
    return [] if text.endswith("ss") else [*is_long]
