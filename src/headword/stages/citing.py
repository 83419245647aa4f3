"""The style in which works are cited."""

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import limits, paths
from headword.model.citation_style import BUILT_IN_STYLES, CitationStyle
from headword.model.diagnostics import Checked, Problem, problem
from headword.model.languages import ENGLISH
from headword.model.layers import layered
from headword.model.words import Words
from headword.readers.words import read_builtin
from headword.stages import load, sources, theme
from headword.store.environment import builtin_templates
from headword.store.observations import ABSENT
from headword.writers.citations.csl.style import read_style, require_citeproc


@step("english-words", label="the words of references")
def english(view: View) -> Words:
    path = f"{builtin_templates()}/{paths.LOCALES}/{ENGLISH}.yaml"
    phrases = read_builtin(view.read(path, limits.FILE_MEGABYTES << 20).decode())
    return Words(layered(ENGLISH, [(ENGLISH, phrases)]), ENGLISH)


def _worded(built_in: CitationStyle, words: Words) -> CitationStyle:
    if built_in.numbered:
        return built_in
    opening, _, closing = words("citation.in_text.whole", works="\n").partition("\n")
    comma, delimiter = (
        words(f"citation.in_text.{k}", first="", last="") for k in ("parts", "works")
    )
    return replace(built_in, opening=opening, closing=closing, comma=comma, delimiter=delimiter)


@step("citation-style", label="the bibliography's style")
def style(view: View) -> Checked[CitationStyle]:
    """The default stands in for one that is faulty."""
    config, places, _ = load.settings(view)
    if (name := config.bibliography_style) in BUILT_IN_STYLES:
        return Checked(_worded(BUILT_IN_STYLES[name], theme.words(view).value), [])
    setting = places["bibliography_style:"]
    try:
        if view.ask(f"file {name}") == ABSENT:
            hint = f"give its path from the folder that holds {paths.CONFIG}"
            raise problem(setting, f"there is no file '{name}'", hint)
        found = read_style(sources.code(view, name), name, config.language)
        require_citeproc(setting)
    except Problem as error:
        return Checked(CitationStyle(), [*error.diagnostics])
    return Checked(found, [])
