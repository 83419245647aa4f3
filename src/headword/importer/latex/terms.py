"""An entry's key, and the wordings that `glossaries` derives from its fields."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from headword.importer.keys import Claim, choose_keys
from headword.importer.latex.records import Record
from headword.importer.latex.tokens import Token, Tokens, braced, made, name_of, trimmed
from headword.importer.original import Original
from headword.importer.report import Report

# The field that each command prints, by what follows "gls", "glsentry", "glsxtr" or "acr".
_FORMS = {
    "": "text", "pl": "plural", "text": "text", "plural": "plural", "name": "name",
    "first": "first", "firstplural": "firstplural", "short": "short", "shortpl": "shortplural",
    "long": "long", "longpl": "longplural", "full": "full", "fullpl": "fullplural",
    "symbol": "symbol", "symbolplural": "symbolplural", "desc": "description",
    "descplural": "descriptionplural", "useri": "user1", "userii": "user2", "useriii": "user3",
    "useriv": "user4", "userv": "user5", "uservi": "user6",
}  # fmt: skip
_SHORTCUTS = {
    "ac": "text", "acp": "plural", "acs": "short", "acsp": "shortplural", "acl": "long",
    "aclp": "longplural", "acf": "full", "acfp": "fullplural", "cgls": "text", "cglspl": "plural",
}  # fmt: skip


@dataclass(frozen=True)
class Use:
    """What a command of the \\gls family prints. `form` is empty if it brings its own text."""

    form: str
    case: str = "as is"  # or "first", or "all", for the letters that become capitals
    linked: bool = True


def _uses() -> dict[str, Use]:
    uses = {rf"\{name}": Use("") for name in ("glslink", "glsdisp", "glshyperlink")}
    uses |= {rf"\{name}": Use("", "first") for name in ("Glslink", "Glsdisp")}
    prefixes = ("gls", "acr", "glsxtr", "glsentry", "glsfmt")
    forms = {prefix + end: form for prefix in prefixes for end, form in _FORMS.items()}
    for name, form in (forms | _SHORTCUTS).items():
        head = 1 if name.startswith("cgls") else 0
        linked = not name.startswith(("glsentry", "glsfmt"))
        uses[f"\\{name}"] = Use(form, "as is", linked)
        uses[f"\\{name[:head]}{name[head:].capitalize()}"] = Use(form, "first", linked)
        uses[f"\\{name[: head + 3].upper()}{name[head + 3 :]}"] = Use(form, "all", linked)
        if name in _SHORTCUTS and not head:
            uses[f"\\AC{name[2:]}"] = Use(form, "all")
    return uses


USES = _uses()


@dataclass(frozen=True)
class Term:
    """`key` names the entry's file; `forms` are its fields with their defaults filled in.

    A translated entry that has no partner has no key, and a use of it is no link.
    """

    key: str
    record: Record
    forms: dict[str, Tokens]
    comments: Mapping[str, str]


def make_terms(
    records: Iterable[Record], original: Original | None, report: Report
) -> tuple[list[Term], dict[str, Term]]:
    """All terms that get a file, and the one that each LaTeX key leads to."""
    worded: list[Term] = []
    first: dict[str, Term] = {}
    for record in records:
        if record.key in first and "provide" in record.at.text:
            continue
        if not {"name", "short", "parent"} & record.fields.keys():
            report.warn(record.at.span, f"the entry '{record.key}' has no name", "its key serves")
        worded.append(Term("", record, _forms(record, first), {}))
        first.setdefault(record.key, worded[-1])
    claims = [Claim(t.record.at.span, t.record.key, name_of(t.forms["name"])) for t in worded]
    keys = choose_keys(claims, original, report)
    terms = [
        Term(key.name, t.record, t.forms, key.comments) for t, key in zip(worded, keys, strict=True)
    ]
    by_key: dict[str, Term] = {}
    for term in terms:
        by_key.setdefault(term.record.key, term)
    for term in terms:
        for alias, fields in term.record.aliases.items():
            forms = _forms(replace(term.record, fields=fields), first)
            by_key.setdefault(alias, replace(term, forms=forms))
    return [term for term in terms if term.key], by_key


def stand_in(key: str, title: str, at: Token) -> Term:
    """For an entry that only the original has, whose term serves as every wording."""
    name = [at._replace(kind="word", text=title)]
    return Term(key, Record(at, key, "", {}), dict.fromkeys(_FORMS.values(), name), {})


def _forms(record: Record, earlier: dict[str, Term]) -> dict[str, Tokens]:
    forms = {field: value for field, value in record.fields.items() if trimmed(value)}

    def join(*parts: str | Tokens) -> list[Token]:
        lists = (made(part, record.at) if isinstance(part, str) else part for part in parts)
        return [token for tokens in lists for token in tokens]

    def with_s(field: str) -> list[Token]:
        ends_in_name = forms[field][-1].kind == "command"
        return join(braced(forms[field], record.at) if ends_in_name else forms[field], "s")

    if "short" in forms and "long" in forms:
        forms.setdefault("shortplural", forms.get("plural") or with_s("short"))
        forms.setdefault("longplural", with_s("long"))
        forms["full"] = join(forms["long"], " (", forms["short"], ")")
        forms["fullplural"] = join(forms["longplural"], " (", forms["shortplural"], ")")
        usual = {"name": "short", "text": "short", "plural": "shortplural", "first": "full"}
        for field, other in (usual | {"firstplural": "fullplural"}).items():
            forms.setdefault(field, forms[other])
    if parent := earlier.get(name_of(forms.get("parent"))):
        forms.setdefault("name", parent.forms["name"])
    forms.setdefault(
        "name", forms.get("short") or [record.at._replace(kind="word", text=record.key)]
    )
    forms.setdefault("text", forms["name"])
    forms.setdefault("plural", with_s("text"))
    forms.setdefault("firstplural", with_s("first") if "first" in forms else forms["plural"])
    forms.setdefault("first", forms["text"])
    for plural, singular in (("symbolplural", "symbol"), ("descriptionplural", "description")):
        forms.setdefault(plural, forms.get(singular, ()))
    return forms


def capitalized(tokens: Tokens, case: str) -> list[Token]:
    """Math and the names of commands stay as they are."""
    result = list(tokens)
    in_math = False
    for index, token in enumerate(result if case != "as is" else ()):
        in_math ^= token.text in ("$", r"\(", r"\)")
        if case == "first" and (in_math or token.text == r"\ensuremath"):
            break
        if not in_math and (token.kind == "word" or token.text in (r"\o", r"\l", r"\ae", r"\oe")):
            head = len(token.text) if case == "all" or token.kind != "word" else 1
            result[index] = token._replace(text=token.text[:head].upper() + token.text[head:])
            if case == "first":
                break
    return result
