"""schema.org descriptions."""

from headword.model.bibliography import Citable
from headword.model.config import Config, Person
from headword.model.page import Page
from headword.model.walk import plain

Thing = dict[str, object]


def _thing(kind: str, **properties: object) -> Thing:
    return {"@type": kind, **{name: value for name, value in properties.items() if value}}


def _people(people: tuple[Person, ...]) -> list[Thing]:
    return [_thing("Organization" if p.organization else "Person", name=str(p)) for p in people]


def _term_set(config: Config) -> Thing:
    return _thing(
        "DefinedTermSet",
        name=config.title,
        description=config.description,
        url=config.base_url and f"{config.base_url}/",
        author=_people(config.authors),
        editor=_people(config.editors),
        publisher=config.publisher and _thing("Organization", name=config.publisher),
        datePublished=config.year and str(config.year),
        license=config.license and _thing("CreativeWork", name=config.license),
        inLanguage=config.language,
        identifier=config.doi and f"https://doi.org/{config.doi}",
    )


def defined_term_set(config: Config) -> Thing:
    return {"@context": "https://schema.org", **_term_set(config)}


def defined_term(page: Page, work: Citable) -> Thing:
    term = page.term
    described = _thing(
        "DefinedTerm",
        name=term.text,
        description=plain(page.card.summary),
        termCode=term.key,
        alternateName=[alias.text for alias in (term.abbreviation, *term.synonyms) if alias],
        url=work.url,
        inDefinedTermSet=_term_set(work.config),
        mainEntityOfPage=_thing(
            "WebPage",
            author=_people(work.authors),
            dateModified=work.updated and work.updated.isoformat(),
        ),
    )
    return {"@context": "https://schema.org", **described}
