"""Sorts the project's definitions into entries/macros.tex and the pictures' preamble."""

import re
from collections.abc import Mapping

from headword.formulas.convert import convert, example_of
from headword.formulas.vocabulary import COMMANDS
from headword.importer.latex.definitions import Definition
from headword.importer.latex.glossary import Entry, Output
from headword.importer.latex.pictures import indented, standalone
from headword.importer.latex.project import Project
from headword.importer.latex.tokens import Tokens, name_of, source
from headword.importer.original import Original
from headword.model import paths
from headword.model.diagnostics import Problem, Span
from headword.model.formula import Macro
from headword.readers.macros import read_macros

_PICTURE_PACKAGES = re.compile(r"tikz-.*|tkz-.*|pgf(?!plots$|keys$|calendar$).+|circuitikz|forest")
# A piece of a TikZ path or a list of options, which would pass for a product of letters.
_DRAWING = re.compile(
    r"\)\s*(?:--|-\||\|-|\.\.\s*controls|(?:rectangle|circle|ellipse|arc|grid|node|edge|to)\b)"
    r"|--\s*(?:\+*\(|cycle)|^\s*(?:node|circle|ellipse|arc|rectangle)\s*[\[({]"
    r"|\b(?:draw|fill|color|scale|opacity|width|size|sep|anchor|[xy]shift)\s*=|[a-z]!\d"
    r"|^\s*-?[\d.]+\s*(?:pt|cm|mm|em|ex)\s*$"
)
_NEW_COMMAND = re.compile(rb"\\newcommand\*?\s*\{?(\\[a-zA-Z]+)")
# Other packages, which a picture needs only if it uses one of these commands or words.
_PROVIDES = {
    "mleftright": r"\mleft", "nicefrac": r"\nicefrac", "dsfont": r"\mathds", "bbm": r"\mathbbm",
    "mathrsfs": r"\mathscr", "xspace": r"\xspace", "ifthen": r"\ifthenelse", "pifont": r"\ding",
    "siunitx": r"\si \SI \num \qty \unit", "booktabs": r"\toprule \midrule", "url": r"\url",
    "mathtools": r"\coloneqq \mathclap \mathllap \mathrlap", "csvsimple": r"\csvreader",
    "etoolbox": r"\ifstrequal \ifnumcomp \iftoggle", "cancel": r"\cancel", "mhchem": r"\ce",
    "chemfig": r"\chemfig", "eurosym": r"\euro", "csquotes": r"\enquote", "contour": r"\contour",
}  # fmt: skip


class Notation:
    """`macros` are all definitions that a formula could use."""

    def __init__(self, project: Project, original: Original | None) -> None:
        self.project, self.original = project, original
        self.macros: dict[str, Macro] = {}
        for name, definition in project.definitions.own.items():
            if name.startswith("\\"):
                self.macros |= read_macros(definition.latex, paths.MACROS)[0]
        self._preamble = original.preamble if original else ""
        self._shared = original.macros if original else {}
        self._for_pictures = read_macros(self._preamble, paths.TIKZ_PREAMBLE)[0]
        self._usable = self.macros | self._shared

    def clashing(self, images: Mapping[str, bytes]) -> set[str]:
        """The macros that the original's formulas or pictures take to mean something else."""
        if not self.original:
            return set()
        theirs = self._for_pictures | self._shared
        pictures = b"".join(data for name, data in images.items() if name.endswith(".tikz"))
        taken = COMMANDS | {name.decode() for name in _NEW_COMMAND.findall(pictures)}
        return {
            f"\\{name}"
            for name, macro in self.macros.items()
            if (
                _meaning(theirs[name]) != _meaning(macro)
                if name in theirs
                else f"\\{name}" in taken
            )
        }

    def own_settings(self) -> list[Tokens]:
        """A translation's styles and colours stay out of the preamble, which restyles all."""
        shared = _squeezed(self._preamble)
        return [
            setting
            for setting in self.project.picture_settings
            if self.original
            and not _is_library(setting)
            and _squeezed(source(setting)) not in shared
        ]

    def fault(self, formula: str, display: bool) -> str:
        try:
            convert(formula, Span(""), self._usable, display=display)
        except Problem as error:
            return error.diagnostics[0].message.partition(f" ({paths.MACROS}")[0]
        return ""

    def _for_math(self, output: Output) -> set[str]:
        """What formulas use, and what they could use unless it is meant for text or pictures."""
        definitions = self.project.definitions
        as_text = definitions.needed_by(output.in_prose)
        in_use = definitions.needed_by(output.in_math)
        # If the notation has files of its own, an unused macro elsewhere is a helper.
        homes = {definitions.own[name].at.path for name in in_use}
        apart = bool(homes) and self.project.main not in homes
        spare = (
            f"\\{name}"
            for name, macro in self.macros.items()
            if not self.original
            and f"\\{name}" not in as_text
            and definitions.own[f"\\{name}"].at.text != r"\renewcommand"
            and not _DRAWING.search(macro.body)
            and not (apart and definitions.own[f"\\{name}"].at.path == self.project.main)
            and not self.fault(example_of(macro), display=False)
        )
        needed = definitions.needed_by((*output.in_math, *spare))
        return {name for name in needed if name[1:] in self.macros}

    def files(self, entry: Entry) -> dict[str, str]:
        """`entry` is any; the preamble's settings may mention terms and data files."""
        project, output = self.project, entry.output
        own = project.definitions.own
        for_math = self._for_math(output)
        new = {name for name in for_math if name[1:] not in self._shared}
        files = {paths.MACROS: _listing([own[name] for name in own if name in new])}
        if not any(name.endswith(".tikz") for name in output.images):
            return files
        settings = []
        for setting in project.picture_settings:
            if self.original and not _is_library(setting):
                continue
            try:
                settings.append(indented(standalone(entry, setting)))
            except Problem as error:
                entry.report.warn(setting[0].span, error.diagnostics[0].message, "it is left out")
        needed = project.definitions.needed_by(output.in_pictures)
        used = output.in_pictures | {token.text for name in needed for token in own[name].body}
        lines = [
            _load(package, name_of(given))
            for package, given in project.packages.items()
            if _PICTURE_PACKAGES.fullmatch(package)
            or (package == "xcolor" and given)
            or used & set(_PROVIDES.get(package, "").split())
        ]
        flags = project.definitions.flags
        lines += [
            rf"\newif\if{flag} \{flag}{str(value).lower()}" + "\n"
            for flag, value in flags.items()
            if rf"\if{flag}" in used and flag not in ("true", "false")
        ]
        needed -= for_math | {f"\\{name}" for name in self._shared | self._for_pictures}
        lines += [f"{_forced(own[name])}\n" for name in own if name in needed]
        shared = _squeezed(self._preamble)
        lines = [line for line in lines + _once(settings) if _loaded(line) not in shared]
        files[paths.TIKZ_PREAMBLE] = "".join(lines)
        return files


def _squeezed(latex: str) -> str:
    return "".join(latex.split())


def _meaning(macro: Macro) -> tuple[str, int, str | None]:
    return " ".join(macro.body.split()), macro.arguments, macro.default


def _is_library(setting: Tokens) -> bool:
    return setting[0].text.startswith(r"\use")


def _loaded(line: str) -> str:
    """What tells that a preamble has this line: a package may be there with other options."""
    return _squeezed(line.partition("}")[0] if line.startswith(r"\IfFileExists") else line)


def _load(package: str, given: str) -> str:
    command = rf"\usepackage[{given}]{{{package}}}" if given else rf"\usepackage{{{package}}}"
    return rf"\IfFileExists{{{package}.sty}}{{{command}}}{{}}" + "\n"


def _forced(definition: Definition) -> str:
    """The package that first defined a renewed command may not be loaded for pictures."""
    is_renewed = definition.latex.startswith(r"\renewcommand")
    return rf"\providecommand{{{definition.name}}}{{}}" * is_renewed + definition.latex


def _once(settings: list[str]) -> list[str]:
    """A library is loaded once; the order of other settings may matter."""
    loaded = (setting.rstrip("}\n").partition("{") for setting in settings)
    libraries = (
        f"{command}{{{name.strip()}}}\n"
        for command, _, names in loaded
        for name in names.split(",")
        if command.startswith(r"\use") and name.strip()
    )
    return [*dict.fromkeys(libraries), *(s for s in settings if not s.startswith(r"\use"))]


def _listing(definitions: list[Definition]) -> str:
    lines = []
    for definition in definitions:
        if definition.heading:
            lines += ["", f"% {definition.heading}", ""]
        meaning = f"  % {definition.meaning}" if definition.meaning else ""
        lines.append(definition.latex + meaning)
    return "\n".join(lines).strip() + "\n" if lines else ""
