"""siunitx's numbers, and the options that shape them and its units."""

import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Context, Decimal

from headword.formulas.rewrites import Tokens, split
from headword.formulas.tokens import SLOT, Mistake, fill
from headword.model.diagnostics import did_you_mean

Options = Mapping[str, str]

# An option's default comes first among its choices. A lone default allows any value.
_OPTIONS = {
    "per-mode": ("power", "reciprocal", "symbol", "fraction"),
    "uncertainty-mode": ("compact", "separate"),
    "separate-uncertainty": ("false", "true"),
    "round-mode": ("none", "off", "places", "figures"),
    "round-precision": ("2", *"013456789"),
    "group-digits": ("all", "true", "integer", "none", "false"),
    "group-minimum-digits": ("5", *"346789"),
    "parse-numbers": ("true", "false"),
    **dict.fromkeys(("range-units", "list-units"), ("repeat", "single", "bracket", "brackets")),
    "product-units": ("repeat", "single", "bracket", "brackets"),
    "group-separator": (r"\,",),
    "output-decimal-marker": (".",),
    "exponent-product": (r"\times",),
    "inter-unit-product": (r"\,",),
    "range-phrase": (" to ",),
    "list-separator": (", ",),
    **dict.fromkeys(("list-final-separator", "list-pair-separator"), (" and ",)),
}
_DIGITS = r"[0-9]+[.,]?[0-9]*|[.,][0-9]+"
_NUMBER = (
    r"((?:[<>]|\\(?:approx|sim|[lg]eq?|ll|gg))?(?:[-+]|\\pm|\\mp)?)"
    rf"({_DIGITS})?(?:\(({_DIGITS})\)|\\pm({_DIGITS}))?(?:[eEdD]([-+]?[0-9]{{1,9}}))?"
)
_MAX_DIGITS = 200


def options(typed: Tokens) -> Options:
    chosen = {name: choices[0] for name, choices in _OPTIONS.items()}
    for setting in split(typed, ",")[::2]:
        text = "".join(token + " " * (len(token) > 2) for token in setting)
        name, equals, value = (part.strip() for part in text.partition("="))
        if not name:
            continue
        if name not in _OPTIONS:
            hint = did_you_mean(name, _OPTIONS, "the manual lists those that are")
            raise Mistake(0, f"siunitx's option '{name}' is not covered", hint)
        value = value[1:-1] if value[:1] + value[-1:] == "{}" else value if equals else "true"
        if len(choices := _OPTIONS[name]) > 1 and value not in choices:
            raise Mistake(0, f"'{name}' cannot be '{value}'", f"use one of {', '.join(choices)}")
        chosen[name] = value
    return chosen


def numeral(typed: Tokens, chosen: Options, before_unit: bool = False) -> Tokens:
    # A demo's value has the form that its author gave it, here as everywhere.
    if chosen["parse-numbers"] == "false" or any(token[0] == SLOT for token in typed):
        return typed
    text = "".join(token for token in typed if token not in (" ", "\\,", "{", "}"))
    text = text.replace("−", "-").replace("±", "\\pm").replace("+-", "\\pm")
    found = re.fullmatch(_NUMBER, text) if len(text) <= _MAX_DIGITS else None
    if not found or not (found[2] or (found[5] and not found[3] and not found[4])):
        hint = "write it as in -1.5e3 or 1.23(4), or add [parse-numbers=false]"
        raise Mistake(0, f"cannot read the number '{text[:40]}'", hint)
    sign, digits, compact, separate, exponent = found.groups("")
    source = "".join(f"{{{part}}}" for part in re.findall(r"\\[a-z]+|[-<>]", sign))
    if compact or separate:
        source += _uncertain(_decimal(digits), compact, separate, chosen)
        source = f"({source})" if " \\pm " in source and (exponent or before_unit) else source
    elif digits:
        source += _grouped(_rounded(_decimal(digits), chosen), chosen)
    if exponent and (int(exponent) or not digits):
        source += f"{chosen['exponent-product']} " * bool(digits) + f"10^{{{int(exponent)}}}"
    return fill(source)


def _decimal(digits: str) -> Decimal:
    return Decimal(digits.replace(",", "."))


def _places(number: Decimal) -> int:
    return len(f"{number:f}".partition(".")[2])


def _rounded(number: Decimal, chosen: Options) -> str:
    precision = int(chosen["round-precision"])
    if chosen["round-mode"] == "figures" and number and precision:
        number = Context(precision, ROUND_HALF_UP).plus(number)
        precision -= number.adjusted() + 1
    elif chosen["round-mode"] != "places":
        return f"{number:f}"
    exact = Context(2 * _MAX_DIGITS, ROUND_HALF_UP)
    return f"{number.quantize(Decimal(1).scaleb(-precision), context=exact):f}"


def _uncertain(number: Decimal, compact: str, separate: str, chosen: Options) -> str:
    doubt = _decimal(compact or separate)
    if compact.isdigit():
        doubt = Decimal(f"{compact}e-{_places(number)}")
    places = max(_places(number), _places(doubt))
    value, margin = f"{number:.{places}f}", f"{doubt:.{places}f}"
    if chosen["uncertainty-mode"] == "separate" or chosen["separate-uncertainty"] == "true":
        return f"{_grouped(value, chosen)} \\pm {_grouped(margin, chosen)}"
    return f"{_grouped(value, chosen)}({int(margin.replace('.', ''))})"


def _grouped(digits: str, chosen: Options) -> str:
    whole, _, fraction = digits.partition(".")
    which, least = chosen["group-digits"], int(chosen["group-minimum-digits"])
    between, point = chosen["group-separator"], chosen["output-decimal-marker"]
    # A bare point is a decimal one, which follows the language.
    between = between if between == r"\," else f"{{{between}}}"
    point = point if point in (".", r"\,") else f"{{{point}}}"
    if which not in ("none", "false") and len(whole) >= least:
        whole = between.join(f"{int(whole):,}".split(","))
    if which in ("all", "true") and len(fraction) >= least:
        fraction = between.join(re.findall("..?.?", fraction))
    return whole + point + fraction if fraction else whole
