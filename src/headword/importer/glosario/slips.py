"""Links to other terms as contributors mistype them, put into the form [words](#slug)."""

import re
from collections.abc import Collection

from headword.importer.glosario.terms import Text
from headword.importer.report import Report

_WORDS = r"[^\[\]]+"
_LINK = re.compile(
    r"(?P<ticks>`+).+?(?P=ticks)|\\."
    rf"|\[(?P<words>{_WORDS})\](?:\((?P<plain>[^()]*)\)|\[#?(?P<reference>[\w-]+)\]"
    r"|[\s)]{0,3}\(#(?P<apart>[\w-]+)\)|#(?P<bare>[\w-]+)\))"
    r"|\((?P<round>[^()\[\]#]+)\)\s?(?:\(#(?P<after>[\w-]+)\)|\[#(?P<swapped>[\w-]+)\])"
    r"|(?P<lone>\]?\(#(?P<alone>\w[^()\[\]]{0,60})\))",
    re.DOTALL,
)
_TARGETS = ("plain", "reference", "apart", "bare", "after", "swapped", "alone")
_ADDRESS = re.compile(r"(?i)\s*<?(?:(?:https?|ftp)://|mailto:)\S")


def mended(definition: Text, slugs: Collection[str], report: Report) -> str:
    """A link to no term becomes its words."""

    def mend(found: re.Match[str]) -> str:
        form = next((name for name in _TARGETS if found[name] is not None), "")
        if not form or _ADDRESS.match(found[form]):
            return found[0]
        slug, words = found[form].replace("#", "").strip(), found["words"] or found["round"] or ""
        link = f"[{words}](#{slug})"
        if slug in slugs and link == found[0]:
            return link
        if slug not in slugs and form != "plain" and "#" not in found[0]:
            return found[0]  # as in matrix[i][j]
        span = definition.locate(found.start())
        if slug not in slugs:
            hint = report.suggest(slug, slugs, "")
            report.warn(span, f"no term has the slug '{slug}'; the link is kept as text", hint)
            return words if form == "plain" else found[0]
        if found["lone"]:
            report.warn(
                span, f"the link to '{slug}' has no words", "it shows the term, in brackets"
            )
            return f"{' ' * found[0].startswith(']')}({link})"
        report.warn(span, f"the link to '{slug}' is mistyped", f"it is read as {link}")
        return link

    return _LINK.sub(mend, definition.text)
