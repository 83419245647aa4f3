"""The citation formats by name."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache

from headword.model.bibliography import Citable
from headword.writers.citations import bibtex, exchange, styles
from headword.writers.citations.facts import PLACEHOLDERS, Day, Facts, gather, spell_day
from headword.writers.templates import Templates

FORMATS: Mapping[str, str] = {
    "bibtex": "BibTeX",
    "biblatex": "biblatex",
    "ris": "RIS",
    "csl-json": "CSL-JSON",
    "apa": "APA",
    "mla": "MLA",
    "chicago": "Chicago",
    "ieee": "IEEE",
}
_STYLES = {"apa": styles.apa, "mla": styles.mla, "chicago": styles.chicago, "ieee": styles.ieee}


def export(
    format: str, works: Sequence[Citable], templates: Templates, accessed: date | None = None
) -> str:
    """The whole text of a file. RIS ends its lines in CRLF, so write it without translation."""
    day = spell_day(accessed, templates.words) if accessed else None
    return _export(format, [gather(work, templates.words) for work in works], templates, day)


def export_each(formats: Mapping[str, str], work: Citable, templates: Templates) -> dict[str, str]:
    """Like `export`, for the format under each key."""
    facts = [gather(work, templates.words)]
    return {key: _export(format, facts, templates, None) for key, format in formats.items()}


def all_formats(work: Citable, templates: Templates) -> list[tuple[str, str, str]]:
    """Each format's label, its text, and its text with gaps for the reader's date.

    A gap is U+E000, a name and U+E001. The names are those of `PLACEHOLDERS`.
    """
    facts = [gather(work, templates.words)]
    return [
        (
            label,
            _export(name, facts, templates, None),
            _export(name, facts, templates, PLACEHOLDERS),
        )
        for name, label in FORMATS.items()
    ]


def _export(format: str, works: list[Facts], templates: Templates, accessed: Day | None) -> str:
    if format in _STYLES:
        return "".join([_STYLES[format](work, accessed, templates.words) + "\n" for work in works])
    if format == "csl-json":
        return exchange.csl_json(works, accessed)
    if format == "ris":
        return "\r\n".join([exchange.ris(work, accessed) for work in works])
    retrieved = "{YYYY}-{MM}-{DD}".format_map(accessed) if accessed else ""
    return "\n".join([_record(format, work, retrieved, templates) for work in works])


@lru_cache(maxsize=4)
def _record(format: str, work: Facts, accessed: str, templates: Templates) -> str:
    """An entry's record goes into its .bib file and, right after, onto its page."""
    fields = bibtex.record_fields(work)
    return templates.render(f"citation/{format}.bib", accessed=accessed, **fields).strip() + "\n"
