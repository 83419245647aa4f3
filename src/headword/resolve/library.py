"""Everything outside an entry that the entry can refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from headword.model.bibliography import Bibliography
from headword.model.demos import Declared, DemoResult, Script
from headword.model.diagnostics import Diagnostic
from headword.model.entry import Outline
from headword.model.formula import Macros
from headword.model.page import Term
from headword.model.picture import Picture
from headword.resolve.names import Names


@dataclass(frozen=True)
class Library:
    """A script is None if it could not be read, and a picture is absent if it could not be made.

    A demo that failed or was not run has no result, but may have `declared` names. Each such gap
    has been reported, so a reference into it stays quiet.
    """

    macros: Macros
    names: Names = field(default_factory=lambda: Names(()))
    outlines: Mapping[str, Outline] = field(default_factory=dict)
    terms: Mapping[str, Term] = field(default_factory=dict)
    bibliography: Bibliography = field(default_factory=lambda: Bibliography({}, {}))
    scripts: Mapping[str, Script | None] = field(default_factory=dict)
    results: Mapping[str, DemoResult] = field(default_factory=dict)
    declared: Mapping[str, Declared] = field(default_factory=dict)
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    picture_faults: Mapping[str, tuple[Diagnostic, ...]] = field(default_factory=dict)
