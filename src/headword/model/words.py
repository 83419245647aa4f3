"""The words that readers see, from templates/locales/<language>.yaml."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache
from string import Formatter

from msgspec import Struct

from headword.model.languages import ENGLISH, form_of
from headword.model.tree import Inline, Inlines, Text

COMMA = "punctuation.comma"
# The one phrase whose forms go by the rules for ordinals.
ORDINAL = "edition.ordinal"


@cache
def pieces(phrase: str) -> tuple[tuple[str, str | None], ...]:
    """Each stretch of text, with the name of the gap that follows it."""
    return tuple((text, gap) for text, gap, _, _ in Formatter().parse(phrase))


class Words(Struct, frozen=True):
    """`phrases` go by dotted keys such as "entry.see_also", and are plain text with {gaps}.

    A phrase that varies with `count` has forms: "<key>.1" for that count alone, "<key>.few" and
    the like for a category of the language, and "<key>.other".
    """

    phrases: Mapping[str, str]
    language: str = ENGLISH

    def __call__(self, key: str, /, **gaps: object) -> str:
        return self._phrase(key, gaps).format_map(gaps)

    def escaped(self, escape: Callable[[str], str], key: str, /, **gaps: object) -> str:
        """In an output's markup. What fills the gaps is markup already."""
        return "".join(
            escape(text) + (str(gaps[gap]) if gap else "")
            for text, gap in pieces(self._phrase(key, gaps))
        )

    def inlines(self, key: str, /, **gaps: str | Inlines) -> Inlines:
        """As nodes of the tree, for gaps that hold more than text."""
        nodes: list[Inline] = []
        for text, gap in pieces(self._phrase(key, gaps)):
            filling = gaps[gap] if gap else ""
            if isinstance(filling, str):
                text, filling = text + filling, ()
            nodes += (Text(text), *filling) if text else filling
        return tuple(nodes)

    def listed(self, items: Iterable[str]) -> str:
        return self(COMMA).join(items)

    def dated(self, day: date) -> str:
        year, mm, dd = day.isoformat().split("-")
        month = self(f"months.full.{day.month}")
        return self("date", year=year, mm=mm, dd=dd, day=self.day(day), month=month)

    def day(self, day: date) -> str:
        """Its number, as it stands beside the month's name."""
        return self("months.first_day") if day.day == 1 else str(day.day)

    def ordinal(self, number: int) -> str:
        return self(self._form(ORDINAL, number), number=number)

    def section(self, name: str) -> dict[str, str]:
        """The phrases below `name`, by the rest of their keys."""
        start = f"{name}."
        return {k.removeprefix(start): v for k, v in self.phrases.items() if k.startswith(start)}

    def _form(self, key: str, count: object) -> str:
        if f"{key}.{count}" in self.phrases:
            return f"{key}.{count}"
        if isinstance(count, int):
            form = f"{key}.{form_of(count, self.language, ordinal=key == ORDINAL)}"
            if form in self.phrases:
                return form
        return f"{key}.other"

    def _phrase(self, key: str, gaps: Mapping[str, object]) -> str:
        if key not in self.phrases and "count" in gaps:
            key = self._form(key, gaps["count"])
        try:
            return self.phrases[key]
        except KeyError:
            raise LookupError(f"no phrase has the key '{key}'") from None
