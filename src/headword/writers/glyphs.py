"""The characters that each PDF engine can set."""

import re
import unicodedata
from functools import cache

# What LaTeX sets by itself in Latin Modern.
_LATEX = """
A0-125 128-131 134-137 139-13E 141-148 14A-165 168-17E 192 1C4-1D4 1E2-1E3 1E6-1EB 1F0 1F4-1F5
218-21B 232-233 237 2C6-2C7 2D8-2D9 2DB-2DD E3F 1E02-1E03 1E0D 1E1E-1E21 1E25 1E30-1E31 1E37
1E43 1E45 1E47 1E5B 1E63 1E6D 1E8E-1E91 1EF2-1EF3 200C 2010-2016 2018-201A 201C-201E 2020-2022
2026 2030 2039-203B 203D 2044 204E 2052 20A1 20A4 20A6 20A9 20AB-20AC 20B1 2103 2116-2117 211E
2126-2127 212E 2190-2193 2329-232A 2422-2423 25E6 25EF 266A 27E8-27E9 3008-3009 FB00-FB06 FEFF
"""

# What the fonts inside the typst package cover between them.
_TYPST = """
A0-377 37A-37F 384-38A 38C 38E-3A1 3A3-4FF 510-513 51A-51D 531-556 559-58A 58D-58F 591-5C7
5D0-5EA 5EF-5F4 606-60C 615 61B 61F 621-63A 640-655 65A 660-66D 674 679-67B 67E-680 683-684
686-687 691 698 6A4 6A9 6AF 6BE 6CC 6F0-6F9 900-97F E3F E81-E82 E84 E87-E88 E8A E8D E94-E97
E99-E9F EA1-EA3 EA5 EA7 EAA-EAB EAD-EB9 EBB-EBC EC8-ECD 10D0-10FF 13A0-13F5 13F8-13FD 1AB0-1ACE
1D00-1F15 1F18-1F1D 1F20-1F45 1F48-1F4D 1F50-1F57 1F59 1F5B 1F5D 1F5F-1F7D 1F80-1FB4 1FB6-1FC4
1FC6-1FD3 1FD6-1FDB 1FDD-1FEF 1FF2-1FF4 1FF6-1FFE 2000-2027 2029 202F-2040 2042 2044-2052
2054-2064 2070-2071 2074-208E 2090-209C 20A0-20C0 20D0-20F0 2100-211E 2120 2122 2124 2126-2151
2153-2184 2189 2190-23FF 2422-2423 2460-2606 2609-262F 2638-268B 2690-269C 26A0-26A7 26AA-26AF
26B2 2701-2704 2706-2709 270C-2714 2717-2726 272A-274B 274D 274F-2752 2756 2758-275E 2761-277F
2794 2798-27AF 27B1-2B73 2B76-2B95 2B97-2BFF 2C60-2CF3 2CF9-2CFF 2E02-2E05 2E08-2E0A 2E17-2E18
2E1F 2E22-2E25 2E2E 3012 3016-3017 301A-301B 3030 3036 306E A46A-A46B A640-A641 A648-A649
A656-A657 A708-A716 A71B-A727 A72D A730 A735 A765 A789-A78E A790-A791 A793 A7AA A7F8-A7F9 AB52
AB66 AB70-ABBF FB00-FB06 FB13-FB17 FB1D-FB36 FB38-FB3C FB3E FB40-FB41 FB43-FB44 FB46-FB4F
FB52-FB81 FB8A-FB95 FB9E-FB9F FBAA-FBAD FBE8-FBE9 FBFC-FBFF FE00-FE01 FE20-FE2F FE66 FE70-FE74
FE76-FEFC FEFF FFF9-FFFD 10140-1018E 102E0-102FB 1D106-1D107 1D400-1D454 1D456-1D49C 1D49E-1D49F
1D4A2 1D4A5-1D4A6 1D4A9-1D4AC 1D4AE-1D4B9 1D4BB 1D4BD-1D4C3 1D4C5-1D505 1D507-1D50A 1D50D-1D514
1D516-1D51C 1D51E-1D539 1D53B-1D53E 1D540-1D544 1D546 1D54A-1D550 1D552-1D6A5 1D6A8-1D7CB
1D7CE-1D7FF 1EE00-1EE03 1EE05-1EE1F 1EE21-1EE22 1EE24 1EE27 1EE29-1EE32 1EE34-1EE37 1EE39 1EE3B
1EE42 1EE47 1EE49 1EE4B 1EE4D-1EE4F 1EE51-1EE52 1EE54 1EE57 1EE59 1EE5B 1EE5D 1EE5F 1EE61-1EE62
1EE64 1EE67-1EE6A 1EE6C-1EE72 1EE74-1EE77 1EE79-1EE7C 1EE7E 1EE80-1EE89 1EE8B-1EE9B 1EEA1-1EEA3
1EEA5-1EEA9 1EEAB-1EEBB 1EEF0-1EEF1 1F12F 1F6D1 1F780-1F7D8 1F7E0-1F7EB 1F800-1F80B 1F810-1F847
1F850-1F859 1F860-1F887 1F890-1F8AD 1F8B0-1F8B1
"""

_MATH_COMMANDS = """
αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa ϰvarkappa
λlambda μmu νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi
ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ∆Delta
≤leq ≥geq ≠neq ≈approx ≡equiv ∼sim ≃simeq ≅cong ∝propto ≪ll ≫gg ≺prec ≻succ ⪯preceq ⪰succeq
⩽leqslant ⩾geqslant ≲lesssim ≳gtrsim ≜triangleq ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq
∪cup ∩cap ∖setminus ∅emptyset ∀forall ∃exists ∄nexists ∧wedge ∨vee ⊕oplus ⊗otimes ⊙odot ∓mp ⋅cdot
∙bullet ∘circ ∗ast ⋆star ∞infty ∂partial ∇nabla ∑sum ∏prod ∫int √surd ⊤top ⊥bot ∣mid ∥parallel
∠angle ⊢vdash ⊨models ∴therefore ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⋯cdots ⋮vdots ⋱ddots ℓell ℏhbar
ℵaleph ℜRe ℑIm ↔leftrightarrow ↕updownarrow ↗nearrow ↘searrow ↙swarrow ↖nwarrow ↦mapsto ⇒Rightarrow
⇐Leftarrow ⇔Leftrightarrow ⟶longrightarrow ⟵longleftarrow ⟹Longrightarrow ⟺Longleftrightarrow
⇌rightleftharpoons ✓checkmark ✔checkmark ✗times □square ■blacksquare △triangle ▲blacktriangle
▶blacktriangleright ▼blacktriangledown ◇Diamond ★bigstar ●bullet ○circ ♠spadesuit ♣clubsuit
♡heartsuit ♢diamondsuit ♭flat ♯sharp
"""


def _commands() -> dict[str, str]:
    math = {pair[0]: f"\\{pair[1:]}" for pair in _MATH_COMMANDS.split()}
    math |= {"−": "-", "′": "{}'", "″": "{}''", "≔": ":=", "ο": "o"}
    for symbols, meanings, form in (
        ("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", r"\mathrm{%s}"),
        ("ℂ𝔼ℕℙℚℝℤ", "CENPQRZ", r"\mathbb{%s}"),
        ("⁰⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀ", "0456789+-=()niT", "{}^{%s}"),
        ("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚₜₓ", "0123456789+-=()aeijkmnptx", "{}_{%s}"),
    ):
        math |= {symbol: form % meaning for symbol, meaning in zip(symbols, meanings, strict=True)}
    spaces = dict.fromkeys("\u2006\u2009\u200a\u202f", r"\,") | {
        "\u2002": r"\enskip",
        "\u2003": r"\quad",
        "\u2007": r"\enspace",
        "\u200b": r"\allowbreak",
        "\u2060": r"\nobreak",
    }
    text = {"™": r"\textsuperscript{TM}", "ʼ": r"\textquoteright"}
    return {symbol: rf"\ensuremath{{{code}}}" for symbol, code in math.items()} | spaces | text


# LaTeX for the symbols that it does not know by itself.
SYMBOLS = _commands()

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f]")
_USUAL = bytes(range(32, 127)) + b"\t\n\r\f"
_UNUSUAL = re.compile(r"[^\t\n\r\f -~][^\t\n\r\f -~]*")  # far faster than with a +
_MAKESHIFT = re.compile(r"[\u0621-\u064a\u0671-\u06d3\u0904-\u0939\u0e81-\u0eae]")
_GREEK_WORD = re.compile(r"[Α-ω]{2,}")


@cache
def _characters(ranges: str) -> frozenset[str]:
    found = set(map(chr, range(128)))
    for item in ranges.split():
        first, _, last = item.partition("-")
        found.update(map(chr, range(int(first, 16), int(last or first, 16) + 1)))
    return frozenset(found)


def unusual_in(*texts: str) -> str:
    """All of them that matters to the functions below."""
    others = [text for text in texts if not text.isascii() or text.encode().translate(None, _USUAL)]
    return " ".join(dict.fromkeys(_UNUSUAL.findall(unicodedata.normalize("NFC", " ".join(others)))))


def _beyond(text: str, ranges: str) -> set[str]:
    controls = set(_CONTROLS.findall(text))
    if text.isascii():
        return controls
    return controls | set(unicodedata.normalize("NFC", text)).difference(_characters(ranges))


def beyond_pdflatex(text: str) -> set[str]:
    """A lone Greek letter is set as a symbol, but a word would look like a product of them."""
    words = "" if text.isascii() else "".join(_GREEK_WORD.findall(text))
    return {letter for letter in _beyond(text, _LATEX) if letter not in SYMBOLS} | set(words)


def makeshift_in_typst(text: str) -> set[str]:
    """Arabic and Lao come only in a typewriter face, and Devanagari without its conjuncts."""
    return set() if text.isascii() else set(_MAKESHIFT.findall(text))


def beyond_typst(text: str) -> set[str]:
    return _beyond(text, _TYPST)
