"""What each command publishes. The files of a demo or picture go wherever it is shown."""

from headword.outputs.book import BOOK_PDF, BOOK_SOURCE
from headword.outputs.catalogs import citations, full_text, sphinx_inventory, summaries
from headword.outputs.demo_page import DEMO_PAGE
from headword.outputs.editions import EDITION, GONE
from headword.outputs.entry_page import ENTRY_PAGE
from headword.outputs.entry_pdf import ENTRY_PDF
from headword.outputs.former_keys import FORMER_DEMO, FORMER_FILES, FORMER_PDF
from headword.outputs.link_preview import LINK_PREVIEW
from headword.outputs.listings import all_terms, front_page, gallery
from headword.outputs.notation import notation
from headword.outputs.output import Output
from headword.outputs.search import SEARCH_STEMS, SEARCH_TEXT, search_names
from headword.outputs.stand_ins import STAND_INS
from headword.outputs.static import static
from headword.outputs.value_previews import VALUE_PREVIEWS

Goal = tuple[Output, ...]

_PAGES = (ENTRY_PAGE, DEMO_PAGE, VALUE_PREVIEWS, LINK_PREVIEW, FORMER_FILES, FORMER_DEMO, static)
_LISTS = (front_page, all_terms, gallery, notation, citations, full_text, sphinx_inventory)
_SEARCH = (search_names, SEARCH_TEXT, SEARCH_STEMS)
_CURRENT = (summaries, EDITION, GONE)

# What every language has once anything is published, so that the switch leads somewhere.
FRAME: Goal = (static, STAND_INS)
ENTRY: Goal = (*_PAGES, EDITION, STAND_INS, ENTRY_PDF, FORMER_PDF)
BOOK: Goal = (BOOK_SOURCE, *FRAME, BOOK_PDF)
SITE: Goal = (*_PAGES, *_LISTS, *_SEARCH, *_CURRENT, BOOK_SOURCE, BOOK_PDF, ENTRY_PDF, FORMER_PDF)
# An archived edition has no feed or sitemap, and no entry under a former key.
ARCHIVE: Goal = (ENTRY_PAGE, DEMO_PAGE, VALUE_PREVIEWS, static, *_LISTS, *_SEARCH, BOOK_PDF)
