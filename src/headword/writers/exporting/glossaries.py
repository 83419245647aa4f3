"""A file for \\loadglsentries: each term with its summary, and each value of their demos."""

import re
from collections.abc import Iterable, Sequence

from headword.formulas.definitions import definitions, undefined_in
from headword.formulas.vocabulary import COMMANDS
from headword.model import tree
from headword.model.anthology import Anthology, Item, Quotable
from headword.model.diagnostics import Checked, Diagnostic, Span, warning
from headword.model.numbers import number_symbols
from headword.model.spelling import sort_order
from headword.model.walk import plain
from headword.writers.exporting.foreign_latex import latex_line, value_latex
from headword.writers.templates import Templates

# For the commands that amssymb does not bring: their package, and a command that only it defines.
_PACKAGES = {"bm": ("bm", "bm")}
_PACKAGES |= dict.fromkeys(("color", "textcolor", "colorbox", "fcolorbox"), ("xcolor", "colorlet"))


def _name(nodes: tree.Inlines) -> str:
    """\\Gls capitalises what comes first, and an empty group keeps it off a formula."""
    latex = latex_line(nodes)
    return f"{{}}{latex}" if nodes and not isinstance(nodes[0], tree.Text) else latex


def _fields(item: Item) -> dict[str, str]:
    term = item.page.term
    bare = _name(term.bare or term.name)
    plural = _name(item.plural) or f"{bare}s"
    fields = {"name": _name(term.name), "sort": sort_order(item.front.sort or term.text)}
    if not fields["sort"][0].isalnum():
        fields["sort"] = term.key
    if term.abbreviation:
        short = _name(term.abbreviation.name)
        shorts = short if item.plural and plural == bare else f"{short}s"
        fields |= {} if term.bare else {"name": f"{bare} ({short})"}
        fields |= {"text": short, "first": f"{bare} ({short})"}
        fields |= {"firstplural": f"{plural} ({shorts})", "short": short, "long": bare}
        fields |= {"shortplural": shorts, "longplural": plural}
        fields |= {"plural": short} if shorts == short else {}
    else:
        fields |= {"text": bare} if term.bare else {}
        fields |= {"plural": plural} if item.front.plural or plural != f"{bare}s" else {}
    summary = item.page.card.summary
    # The package would add a full stop of its own.
    end = r"\nopostdesc" if not plain(summary)[-1:].isalnum() else ""
    return fields | {"description": latex_line(summary) + end}


def _needs(latex: str, defined: Sequence[str]) -> dict[str, set[str]]:
    """By package, the commands whose absence calls for it."""
    needs = {"graphicx": {"rotatebox"}} if defined else {}
    for name in sorted(set(re.findall(r"\\([A-Za-z]+)", latex)).difference(defined)):
        if name in _PACKAGES or f"\\{name}" in COMMANDS:
            package, sign = _PACKAGES.get(name, ("amssymb", name))
            needs.setdefault(package, set()).add(sign)
    return needs


def _tex_name(name: str) -> str:
    """As it can be typed in an argument."""
    return re.sub("[%#]", r"\\\g<0>", re.sub(r"[\\${}]|\^(?=\^)", "", name))


def _guessed_plurals(items: Iterable[Item]) -> list[Diagnostic]:
    if not (guessed := [item.page for item in items if not item.plural]):
        return []
    others = f" and {len(guessed) - 1} more" if guessed[1:] else ""
    message = f"\\glspl will only add an 's' to '{guessed[0].term.text}'{others}"
    return [
        warning(Span(guessed[0].path), message, "where that is wrong, give the entry a 'plural'")
    ]


def write(anthology: Anthology, values: Sequence[Quotable], templates: Templates) -> Checked[bytes]:
    symbols = number_symbols(anthology.config.language)
    entries = {key: _fields(item) for key, item in anthology.items.items()}
    written: dict[str, dict[str, str]] = {}
    for value in values:
        texts = {
            _tex_name(spec): value_latex(rows, value.is_number, symbols)
            for spec, rows in value.texts.items()
        }
        # Two labels that differ only in what TeX cannot take must not pass for each other.
        name = _tex_name(value.name)
        written[name] = {} if name in written else texts
    used = " ".join(t for each in (*entries.values(), *written.values()) for t in each.values())
    lacking = undefined_in(used)
    text = templates.render(
        "latex/glossaries.tex",
        title=" ".join(anthology.config.title.split()),
        config=anthology.config,
        entries=entries,
        values={name: texts for name, texts in written.items() if texts},
        needs=_needs(used, lacking),
        definitions=definitions(lacking),
    )
    return Checked(text.encode(), _guessed_plurals(anthology.items.values()))
