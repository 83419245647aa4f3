"""The archived editions as they are, and a page wherever one points to a page that is gone."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.editions import GIT_FILES, Kept, inside
from headword.model.page import Term
from headword.outputs.demo_page import DEMO_PAGE
from headword.outputs.entry_page import ENTRY_PAGE
from headword.outputs.former_keys import FORMER_DEMO, FORMER_FILES
from headword.outputs.output import Made, Output, Product, site
from headword.stages import editions, index, load, sources
from headword.stages.whole import Scope

_LISTINGS = (paths.FRONT_PAGE, "terms.html", "demos.html", "notation.html")


@step("edition", activity="copying editions")
def _edition(view: View, name: str) -> Product:
    files, warnings = editions.contents(view, name)
    # The site may go through git too.
    files |= {file: data for file in GIT_FILES if (data := sources.read(view, inside(name, file)))}
    return Made(view.keep({inside(name, path): data for path, data in files.items()}), warnings)


def _editions(view: View, scope: Scope) -> Mapping[str, str]:
    names = () if view.variant else editions.names(view)
    return {name: inside(name, paths.FRONT_PAGE) for name in names}


@step("gone-pages")
def _gone(view: View) -> Mapping[str, tuple[str, list[Kept]]]:
    """By path, its last title and where it is kept. The main language speaks for a dropped one."""
    pages = (ENTRY_PAGE, DEMO_PAGE, FORMER_FILES, FORMER_DEMO)
    present = {*_LISTINGS, *(path for page in pages for path in page.subjects(view, None).values())}
    titles, kept = dict[str, str](), defaultdict(list)
    for record, sums in editions.archives(view):
        for whole in (path for path in sums if path.endswith(".html")):
            folder, _, rest = whole.partition("/")
            variant, path = (folder, rest) if folder in load.translations(view) else ("", whole)
            if variant == view.variant and path not in present:
                titles.setdefault(path, record.terms.get(whole, ""))
                kept[path].append(Kept(record.edition, inside(record.edition.name, whole)))
    return {path: (title, kept[path]) for path, title in titles.items()}


def _original(view: View, path: str) -> Term | None:
    """Of a translation that was withdrawn."""
    main, key = view.in_variant(""), path.rpartition("/")[2].removesuffix(".html")
    if not path.endswith(paths.term_file(key)) or not (key := index.meaning(main, key).address):
        return None
    return index.term(main, key).value


@step("gone", activity="writing lists")
def _signpost(view: View, path: str) -> Product:
    (title, kept), frame = _gone(view)[path], replace(site(view), versions=lambda path: [])
    page = frame.render("gone", path, title=title, kept=kept, original=_original(view, path))
    return Made(view.keep({path: page}))


def _signposts(view: View, scope: Scope) -> Mapping[str, str]:
    return {path: path for path in _gone(view)} if editions.listed(view) else {}


EDITION = Output(_edition, _editions)
GONE = Output(_signpost, _signposts)
