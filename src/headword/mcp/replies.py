"""What each tool answers. Nothing here tells of a draft."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from headword.engine.view import View
from headword.mcp.published import Published
from headword.mcp.search import ranked
from headword.model import paths
from headword.model.diagnostics import Diagnostic, UsageError, did_you_mean, distinct
from headword.model.editions import FOLDER, inside
from headword.model.walk import plain
from headword.stages import citable, editions, index, load, theme
from headword.stages.whole import all_languages
from headword.writers.citations.export import FORMATS, export
from headword.writers.markdown import markdown_copy

Reply = dict[str, Any]

_UNBUILT = "A '?' stands for each. 'headword site' publishes them."


def mistakes(found: Iterable[Diagnostic]) -> list[str]:
    errors = (fault for fault in distinct(found) if fault.severity == "error")
    return [f"{fault.span.path}:{fault.span.line}: {fault.message}" for fault in errors]


def _key(view: View, name: str) -> str:
    """A link's address will do, as the Markdown has it."""
    file = name.partition("#")[0].rpartition("/")[2]
    for spelling in (name, file.removesuffix(".md").removesuffix(".html")):
        if len(keys := index.meaning(view, spelling.strip()).keys) == 1:
            return keys[0]
        if keys:
            raise UsageError(f"'{name}' names several entries; give a key: {', '.join(keys)}")
    hint = did_you_mean(name, index.names(view).spellings(), "try the tool search")
    raise UsageError(f"no entry is called '{name}'; {hint}")


def _named(view: View, key: str) -> Reply:
    home = load.home(view, key)
    found = {"key": key, "term": index.term(home, key).value.text, "language": load.language(home)}
    base_url = load.config(home).base_url
    return found | ({"url": f"{base_url}/{paths.term_file(key)}"} if base_url else {})


def _untranslated(view: View, key: str) -> list[str]:
    if load.home(view, key) is view:
        return []
    return [f"'{key}' has no translation into '{load.language(view)}'. This is its original."]


def _not_archived(name: str) -> list[str]:
    is_archived = f"/{FOLDER}/" in f"/{name}"
    return ["This is of the current entry, not of that archived edition."] * is_archived


def _lasting(view: View, keys: list[str]) -> list[Reply]:
    """The pages of an entry, or else the front pages, in the archived editions."""
    if keys:
        former = (name.text for name in load.naming(view, keys[0]).former_keys)
        found = editions.pages_of(view, [*keys, *former])
        pages = [(edition, paths.term_file(key)) for edition, key in found]
    else:
        listed = editions.listed(view)
        pages = [(e, paths.FRONT_PAGE) for e in listed if view.variant in ("", *e.translations)]
    site = load.config(view.in_variant("")).base_url
    addresses = ((e.label, inside(e.name, paths.below(view.variant, page))) for e, page in pages)
    return [{"edition": label, "url": f"{site}/{to}" if site else to} for label, to in addresses]


def _remarks(published: Published) -> list[str]:
    notes = [f"{remark} {_UNBUILT}" for remark in published.absent]
    notes += (f"{r} Its numbers are the site's, and may be out of date." for r in published.stale)
    if faults := mistakes(published.faults):
        notes.append(
            "Parts are missing, through a mistake or since the entry is newer than the build:"
        )
    return notes + faults


def search(view: View, query: str, limit: int) -> Reply:
    keys, rows, notes = ranked(view, query), [], []
    for key in keys[:limit]:
        published = Published(load.home(view, key), key)
        rows.append(_named(view, key) | {"summary": plain(published.card().summary)})
        notes += _remarks(published)
    return {
        "title": load.config(view).title,
        "languages": [load.language(each) for each in all_languages(view)],
        "found": len(keys),
        "entries": rows,
        "notes": [*dict.fromkeys(notes)],
    }


def read(view: View, name: str) -> Reply:
    home = load.home(view, key := _key(view, name))
    page, values = (published := Published(home, key)).page()
    return _named(view, key) | {
        "synonyms": [alias.text for alias in page.term.synonyms],
        "abbreviation": page.term.abbreviation and page.term.abbreviation.text,
        "updated": page.card.updated and page.card.updated.isoformat(),
        "license": load.config(home).license or None,
        "markdown": markdown_copy(page, theme.words(home).value),
        "values": values,
        "notes": _untranslated(view, key) + _not_archived(name) + _remarks(published),
    }


def neighbours(view: View, name: str) -> Reply:
    home = load.home(view, key := _key(view, name))
    near = index.neighbours(home, key)
    related = load.parsed(home, key).outline.front.see_also

    def named(keys: Iterable[str | None]) -> list[Reply]:
        return [_named(view, other) for other in dict.fromkeys(keys) if other]

    return _named(view, key) | {
        "links_to": named(near.links),
        "linked_from": named(near.used_by),
        "see_also": named(index.meaning(home, other.text).key for other in related),
        "reading_paths": [
            {
                "name": place.path,
                "step": place.number,
                "steps": place.length,
                "previous": (place.before and _named(view, place.before)) or None,
                "next": (place.after and _named(view, place.after)) or None,
            }
            for place in near.on_paths
        ],
        "notes": _untranslated(view, key),
    }


def cite(view: View, name: str, form: str, accessed: date | None) -> Reply:
    """An author's template is a program, so only ours are used."""
    if form not in FORMATS:
        raise UsageError(f"there is no format '{form}'; there are {', '.join(FORMATS)}")
    keys = [_key(view, name)] if name.strip() else []
    home, notes = (load.home(view, keys[0]), _untranslated(view, keys[0])) if keys else (view, [])
    own = (file for file, is_own in theme.theme_files(view).items() if is_own)
    if form.startswith("bib") and any(file.startswith("citation/") for file in own):
        notes.append(
            "The dictionary's own citation templates are not run; 'headword cite' uses them."
        )
    text = export(form, citable.works(home, keys), theme.builtin(home, "citation/"), accessed)
    if lasting := _lasting(home, keys):
        notes.append("The site may change. The 'editions' never do, but may differ from it.")
    return {"citation": text, "editions": lasting, "notes": _not_archived(name) + notes}
