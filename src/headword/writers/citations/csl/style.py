"""What a .csl file says of citations as a whole, and why it cannot be used."""

from collections.abc import Iterator
from importlib.util import find_spec
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from headword.model import marks
from headword.model.citation_style import CitationStyle
from headword.model.diagnostics import Problem, Span, did_you_mean, problem
from headword.model.languages import ENGLISH, primary
from headword.model.shell import how_to_install

NAMESPACE = "{http://purl.org/net/xbiblio/csl}"

_LOOKS = {
    ("vertical-align", "sup"): marks.RAISED,
    ("font-style", "italic"): marks.ITALIC,
    ("font-weight", "bold"): marks.BOLD,
}
_RENDERING = ("text", "number", "names", "date", "label", "group", "choose")
_RAW_FILE = "save the style's raw XML, not a page that shows it"


def require_citeproc(setting: Span) -> None:
    if not find_spec("citeproc"):
        message = "a .csl style needs citeproc-py, which is not installed"
        raise problem(setting, message, how_to_install("csl"))


def read_style(text: str, path: str, language: str) -> CitationStyle:
    """Raises Problem for a broken, a dependent or a note style."""
    file = _File(text, path)
    root, citation, bibliography = file.root, *file.sections()
    layout, first_key = citation.findall("layout")[-1], bibliography.find("sort/key")
    numbered = "citation-number" in file.variables(layout)
    collapse = citation.get("collapse", "")
    return CitationStyle(
        layout.get("prefix", ""),
        layout.get("suffix", ""),
        layout.get("delimiter", ""),
        "".join(mark for (name, value), mark in _LOOKS.items() if layout.get(name) == value),
        numbered=numbered,
        sorts_list=first_key is not None and "citation-number" not in file.variables(first_key),
        sorts_citations=citation.find("sort") is not None,
        collapse=collapse and ("numbers" if numbered else "names"),
        locates="locator" in file.variables(layout),
        path=path,
        csl=text,
        language=_locale(root.get("default-locale", language), language),
    )


def _locale(of_style: str, of_dictionary: str) -> str:
    """A style keeps its dialect. English is also what a dictionary has that names no language."""
    is_kept = primary(of_dictionary) in (ENGLISH, primary(of_style))
    return of_style if is_kept else of_dictionary


class _File:
    """The elements, without their namespace and with their places."""

    def __init__(self, text: str, path: str) -> None:
        self._spans: dict[Element, Span] = {}
        builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")

        def here() -> Span:
            return Span(path, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

        def start(name: str, attributes: dict[str, str]) -> None:
            self._spans[builder.start(f"{{{name}".removeprefix(NAMESPACE), attributes)] = here()

        def doctype(*_: object) -> None:
            raise problem(here(), "this is not a CSL style: it has a DOCTYPE", _RAW_FILE)

        parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, doctype
        parser.EndElementHandler = builder.end
        try:
            parser.Parse(text, True)
        except expat.ExpatError as error:
            message = f"the style is not well-formed XML: {expat.ErrorString(error.code)}"
            hint = f"mend it here, or {_RAW_FILE}"
            raise problem(Span(path, error.lineno, error.offset + 1), message, hint) from None
        self.root = builder.close()
        self._macros = {macro.get("name", ""): macro for macro in self.root.iterfind("macro")}

    def sections(self) -> tuple[Element, Element]:
        """The citation and the bibliography."""
        root = self.root
        if root.tag != "style":
            raise self._fault(root, "this is not a CSL style", _RAW_FILE)
        if (parent := root.find("info/link[@rel='independent-parent']")) is not None:
            message = "this is a dependent style, which only names another"
            raise self._fault(parent, message, f"use that one: {parent.get('href')}")
        if root.get("class") == "note":
            message = "this style puts citations into notes, which headword does not do"
            raise self._fault(root, message, "choose an author-date or a numeric style")
        for name in ("citation", "bibliography"):
            if root.find(f"{name}/layout") is None:
                message = f"the style has no <{name}> with a <layout>"
                raise self._fault(root, message, "choose one with citations and a list of works")
        for parent in root.iter():
            for child in parent if parent.tag in ("layout", "macro", "group", "if", "else") else ():
                if child.tag not in _RENDERING:
                    hint = did_you_mean(child.tag, _RENDERING, f"use {', '.join(_RENDERING)}")
                    raise self._fault(child, f"CSL has no <{child.tag}> in <{parent.tag}>", hint)
        citation, bibliography = root.findall("citation")[0], root.findall("bibliography")[0]
        self.variables(citation)
        self.variables(bibliography)
        return citation, bibliography

    def variables(self, element: Element) -> set[str]:
        """Those that it shows, also through macros. Raises Problem for a faulty call of one."""
        return set(self._variables(element, (), set()))

    def _variables(self, top: Element, callers: tuple[str, ...], seen: set[str]) -> Iterator[str]:
        for element in top.iter():
            if element.tag not in ("if", "else-if"):
                yield from element.get("variable", "").split()
            if (name := element.get("macro")) is None:
                continue
            if name not in self._macros:
                hint = did_you_mean(name, self._macros, "define it with <macro>")
                raise self._fault(element, f"the style has no macro '{name}'", hint)
            if name in callers or len(callers) > 50:
                raise self._fault(element, f"the macro '{name}' calls itself", "remove this call")
            if name not in seen:
                seen.add(name)
                yield from self._variables(self._macros[name], (*callers, name), seen)

    def _fault(self, element: Element, message: str, hint: str) -> Problem:
        return problem(self._spans[element], message, hint)
