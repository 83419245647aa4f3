"""The page of symbols, and the macros as a LaTeX package."""

from collections import defaultdict
from collections.abc import Iterable

from headword.engine.step import step
from headword.engine.view import View
from headword.model.page import Symbol
from headword.outputs.entry_page import rendered
from headword.outputs.output import site, sitewide
from headword.readers.entry import read_prose
from headword.resolve.notation import meaning_of, symbol_of
from headword.stages import index, load, theme
from headword.writers.html.listings import notation_page
from headword.writers.notation import notation_sty


@step("macro-users")
def _users(view: View) -> dict[str, list[str]]:
    users = defaultdict(list)
    for key, page in view.each(rendered, index.order(view)).items():
        for macro in page.macros:
            users[macro].append(key)
    return dict(users)


def symbol(view: View, name: str, users: Iterable[str] = ()) -> Symbol:
    macro = (dictionary := index.bare(view)).macros[name]
    meaning = read_prose(meaning_of(macro), macro.span, entry_syntax=False)
    return symbol_of(macro, meaning, tuple(index.term(view, k).value for k in users), dictionary)


@step("symbols")
def symbols(view: View) -> tuple[Symbol, ...]:
    users = _users(view)
    return tuple(symbol(view, name, users.get(name, ())) for name in load.macros(view).value)


@sitewide("notation.html")
def notation(view: View) -> dict[str, str]:
    package = notation_sty(
        load.macros(view).value, load.config(view).title, theme.words(view).value
    )
    return {"notation.sty": package, **notation_page(site(view), symbols(view))}
