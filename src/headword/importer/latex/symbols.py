"""Commands that stand for characters, and those that only arrange the page."""

import unicodedata
from functools import cache

from headword.formulas.latex_names import known_commands

ACCENTS = {
    "`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306",
    ".": "\u0307", '"': "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323",
    "c": "\u0327", "k": "\u0328", "b": "\u0331",
}  # fmt: skip
LIGATURES = {"--": "–", "---": "—", "``": "“", "''": "”", "`": "‘", "~": "\xa0"}
GERMAN_SHORTHANDS = {
    "a": "ä", "o": "ö", "u": "ü", "A": "Ä", "O": "Ö", "U": "Ü", "s": "ß", "z": "ß", "`": "„",
    "'": "“", "<": "«", ">": "»", "=": "-", "~": "-", "-": "", "|": "", '"': "",
}  # fmt: skip
QUOTES = {
    "de": ("„", "“"), "cs": ("„", "“"), "pl": ("„", "”"), "fr": ("«\xa0", "\xa0»"),
    "es": ("«", "»"), "it": ("«", "»"), "ru": ("«", "»"), "el": ("«", "»"), "fi": ("”", "”"),
    "sv": ("”", "”"),
}  # fmt: skip
_SYMBOLS = {
    **dict.fromkeys((" ", "\n", "\t", ";", ":", "quad", "qquad", "space", "enspace", "hfill"), " "),
    **dict.fromkeys(("-", "/", "@", "!"), ""),
    **{sign: sign for sign in "#$%&_{}"},
    ",": "\xa0", "thinspace": "\xa0", "nobreakspace": "\xa0", "S": "§", "P": "¶", "slash": "/",
    "glqq": "„", "grqq": "“", "glq": "‚", "grq": "‘", "flqq": "«", "frqq": "»", "og": "«\xa0",
    "fg": "\xa0»", "euro": "€", "pounds": "£", "LaTeX": "LaTeX", "TeX": "TeX", "dag": "†",
    "ddag": "‡", "textunderscore": "_", "textbar": "|", "textless": "<", "textgreater": ">",
    "textquotedbl": '"',
    "textasciitilde": "~", "textasciicircum": "^", "seename": "see", "alsoname": "see also",
    "seealsoname": "see also", "figurename": "Fig.", "tablename": "Table",
}  # fmt: skip

_BARE = """
    centering raggedright raggedleft noindent indent selectfont relax protect leavevmode tiny
    scriptsize footnotesize small normalsize large Large LARGE huge Huge scshape sc sffamily sf
    rmfamily smallskip medskip bigskip vfill newpage clearpage cleardoublepage nobreak null
    allowbreak sloppy fussy unskip ignorespaces strut nopostdesc glspostdescription hline
    phantomsection FloatBarrier makeatletter makeatother begingroup endgroup mbox hbox text fbox
    textsc textsf textrm textup textnormal textmd underline uline ul hl centerline acronymfont
    glsnamefont glsresetall footnotemark boldmath unboldmath long global
"""
# The arguments that are left out with each command; any that follow are read as text.
LAYOUT = {
    **dict.fromkeys(_BARE.split(), ""),
    **dict.fromkeys(("vspace", "enlargethispage", "index"), "som"),
    **dict.fromkeys(("pagebreak", "nopagebreak", "nolinebreak"), "o"),
    **dict.fromkeys(("color", "textcolor", "colorbox", "glsadd", "captionsetup"), "om"),
    **dict.fromkeys(("foreignlanguage", "rotatebox"), "om"),
    **dict.fromkeys(("phantom", "hphantom", "vphantom", "selectlanguage", "linespread"), "m"),
    **dict.fromkeys(("stepcounter", "refstepcounter", "glsreset", "glsunset"), "m"),
    **dict.fromkeys(("hypertarget", "hyperlink", "thispagestyle", "fontfamily"), "m"),
    **dict.fromkeys(("setlength", "addtolength", "setcounter", "addtocounter", "fontsize"), "mm"),
    **dict.fromkeys(("makebox", "framebox"), "oo"),
    "fcolorbox": "omm", "scalebox": "mo", "raisebox": "moo", "rule": "omm", "adjustbox": "m",
    "addcontentsline": "mmm", "hyperref": "o", "multirow": "omom", "cellcolor": "om",
}  # fmt: skip


def accented(accent: str, letters: str) -> str:
    if not letters:
        return accent
    base = {"ı": "i", "ȷ": "j"}.get(letters[0], letters[0])
    return unicodedata.normalize("NFC", base + ACCENTS[accent] + letters[1:])


@cache
def symbol(name: str) -> str | None:
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    known = known_commands().get_macro_spec(name)
    text = known and known.simplify_repl
    # Longer replacements are templates, or today's date.
    return text if isinstance(text, str) and len(text) == 1 else None
