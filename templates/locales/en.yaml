# Every word that headword itself shows to readers. A {gap} is filled in when the phrase is used.
# Phrases are plain text. One with a {count} may have forms: the language's plural categories
# (zero, one, two, few, many, other), or a number for that count alone.

# One section for each kind in model/kinds.py. `reference` is how the text points to one,
# and `short` opens a caption in print.
kinds:
  figure: {name: Figure, short: Fig., reference: "Fig. {number}"}
  table: {name: Table, short: Table, reference: "Table {number}"}
  equation: {name: Equation, reference: "Eq. ({number})"}
  heading: {name: Section, reference: "“{number}”"}
  definition: {name: Definition, reference: "Definition {number}"}
  theorem: {name: Theorem, reference: "Theorem {number}"}
  lemma: {name: Lemma, reference: "Lemma {number}"}
  corollary: {name: Corollary, reference: "Corollary {number}"}
  proposition: {name: Proposition, reference: "Proposition {number}"}
  conjecture: {name: Conjecture, reference: "Conjecture {number}"}
  example: {name: Example, reference: "Example {number}"}
  exercise: {name: Exercise, reference: "Exercise {number}"}
  remark: {name: Remark, reference: "Remark {number}"}
  solution: {name: Solution, reference: "Solution {number}"}
  proof: {name: Proof, reference: "Proof {number}"}
  algorithm: {name: Algorithm, reference: "Algorithm {number}"}
  note: {name: Note, reference: "Note {number}"}
  tip: {name: Tip, reference: "Tip {number}"}
  important: {name: Important, reference: "Important {number}"}
  warning: {name: Warning, reference: "Warning {number}"}
  caution: {name: Caution, reference: "Caution {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} of {term}"
caption: "{kind} {number}."

# `comma` parts the items of a list. The quotation marks are those of `smart: true`.
punctuation:
  comma: ", "
  quoted: "“{text}”"
  quoted_within: "‘{text}’"
# It may also use {day}, and {month} for the name in months.full.
date: "{year}-{mm}-{dd}"

translation:
  languages: Languages
  untranslated: "Not translated. Opens the original ({language})."
  behind: This translation is not up to date.
  original: "The original is {term}."

undrawn:
  no_tex: This figure needs TeX.
  not_made: The picture was not made.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Shown for {setting}.)
  play: "Play: {label}"
  pause: "Pause: {label}"
  failed: The other frames could not be loaded.
  try: To see any other setting, run {call} with a value of your own.
  try_script: To see any other setting, change start= in the script, or call {call} there.

readiness:
  criteria:
    summary: own summary
    date: date
    citation: citation
    see_also: see-also
    checks: demo with checks
    figure: figure
    alt_text: alt text
    computed: no typed results

# Within a formula, for \numrange, \numlist and their kin. Words stand only between the gaps.
quantities:
  range: "{first} to {last}"
  pair: "{first} and {last}"

calculator:
  title: Calculator
  undefined: undefined
  worked_example: Worked example
  needs_number: "{label} needs a number."
  at_least: "{label} must be at least {bound}."
  at_most: "{label} must be at most {bound}."
  whole: "{label} must be a whole number."
  ambiguous: "{label}: {typed} can be read in two ways. Write {large} or {small}."
  no_result: "{label} is undefined: {reason}."
  reasons:
    division: division by zero
    root: root of a negative number
    logarithm: logarithm of zero or less
    arc: no angle has this sine or cosine
    tangent: tangent of a right angle
    too_large: a number is too large

site:
  skip: Skip to the text
  navigation: Site
  isbn: ISBN {isbn}
  latex_source: LaTeX source
  used_by: Used by

search:
  label: Search the dictionary
  placeholder: Search
  results: Results
  none: No entries
  found: {one: "{count} result", other: "{count} results"}
  best: The best {shown} of {count} results
  more: Show more
  nearest: No entries match. The closest are listed.
  browse: Browse all terms
  searching: Searching…
  failed: The search could not be loaded.
  incomplete: Some of the text could not be loaded, so results may be missing.
  retry: Try again
  kind: {symbol: Symbol, demo: Demo}

front:
  title: Start here
  terms: {one: The one term, other: "All {count} terms"}
  book: The book (PDF)
  cite: Cite
  reading_path: A reading path
  reading_paths: Reading paths
  more: "{terms} and {count} more"
  cite_heading: Cite this dictionary
  for_programs: For programs

terms:
  title: All terms
  navigation: Letters and categories
  by_category: By category
  no_category: Other
  see: see {term}

path:
  name: Reading path
  step: "{number} of {count}"
  previous: Previous step
  next: Next step
  end: End of the path

# `to_…` leads on from a preview that a tap has opened.
preview:
  place: "{script}, line {line}"
  cell: "{script}, cell {cell}"
  to_entry: Open the entry
  to_code: Open the demo
  to_place: Go there

entry:
  synonyms: also {names}
  sense: "{term} ({sense})"
  draft: Draft, not published
  see_also: See also
  pdf: PDF
  cite: Cite this entry
  authors: By {names}
  updated: Updated on {date}
  suggest: Suggest a correction
  edit: Edit this entry
  correction_title: "Correction: {term}"
  correction_body: "About {source}:"
  readiness: Readiness {score}/100
  unmet: "missing: {criterion}"
  lead_alt: A figure from the demo
  lead_caption: Drawn by {script}, the demo that recomputes what this entry states.
  contents: On this page
  section_link: Link to this section
  value_title: Computed by {script}, block {block}
  block_title: The block of {script} that computes this
  figure_alt: "{kind} {number}"
  drawn_by: Drawn by {script}
  printed: prints
  notes: Notes
  back: Back to the text
  references: References
  neighbourhood: Neighbourhood
  links_here: Entries that link here
  links_to: Entries that this one links to
  download: Download
  tex: LaTeX alone
  zip: LaTeX with figures
  neighbours: Neighbouring entries
  previous: Previous
  next: Next

cite:
  format: Format
  copy: Copy
  copied: Copied
  selected: Selected

demos:
  title: Demos
  about: >-
    These scripts compute the numbers and draw the figures of the entries. Each can be read block
    by block, or run as a notebook.
  none: This dictionary has no demos.

demo:
  kind: Python demo
  colab: Open in Colab
  notebook: Download the notebook
  script: Download the script
  how: The script comes as a zip file. Unpack it and run {command}, or take {file} alone.
  helper: A helper that the script uses.
  values: Values as JSON
  versions: Run with {versions}
  checks: Checks that hold
  figure_alt: The figure “{name}”, which the code above draws
  carried: The downloads carry
  lacking: The downloads lack

notebook:
  title: "Demo: {name}"
  how: >-
    Run the cells from the top, then change something and see what moves. The first cell sets
    everything up, and there is no need to read it.
  versions: The published results were computed with {versions}.
  too_large: >-
    These files are too large to travel inside a notebook. Get them from the dictionary's source
    and put them beside it, under these names:
  private: >-
    The demo reads these files, which are private and not published. If you have them, put them
    beside the notebook, under these names:
  opaque: >-
    This demo hands work to another program or a compiled library. Files that only those read may
    be missing.
  reasons: {too_large: too large, private: private}
  missing: "{path} ({reason})"
  setup: "Setup: the demo's helpers, data and plot style"
  cell:
    fetch: Put {files} beside this notebook, then run this cell again.
    published: "(published: {value})"
    false_check: "no longer true: {claim}"

zip:
  how: These commands print the demo's values, and save its figures in {folder}.
  stand_in: The folder headword holds the few functions that the script calls, and the plot style.
  missing: "These files are not included. If you have them, put them here under these names:"
  run:
    true_check: "checked: {claim}"
    saved: saved {file}
    absent: Put {files} into the unpacked folder, then run the script again.

downloads:
  on_disk: >-
    This page was opened from disk, and this browser will not download from there. You have the
    file already. Copy it from:
  show: Show the file

notation:
  title: Notation
  about: >-
    Every entry uses the same symbols. To use them in a paper of your own, put the package beside
    it and write {command}.
  download: Download {file}
  none: This dictionary defines no symbols of its own.
  symbol: Symbol
  meaning: Meaning
  macro: Macro
  used_in: Used in {terms}
  used_in_many: Used in {count} entries
  package: The notation of {title}. Load it with {command}.
  left_out: "{macro} is left out: it holds more than mathematics."

moved:
  title: Moved
  text: This entry is now {term}.

editions:
  title: Editions
  archived: "This page is archived ({edition}) and will not change."
  current: Go to the current version
  about: This site may change. An archived edition never does, so cite one of these.
  lasting: Lasting address
  same: Same text, numbers and figures as here
  changed: The entry has changed since
  gone: This page is not in the current dictionary. These archived editions have it.
  please_cite: If you use this dictionary, please cite it as follows.

unbuilt:
  title: Not built yet
  text: To build this page, run the following in the dictionary’s folder and then reload.
  checkout: In a checkout of headword itself, the same is {command}.

markdown:
  see_also: "See also: {terms}."

llms:
  about: A dictionary of {count} terms.
  terms: Terms
  optional: Optional  # programs that read llms.txt look for this very word
  data: "{link}: all terms as data"

print:
  synonyms: "Also: {names}"
  updated: "Updated on\u00a0{date}"
  drawn_by: Figure drawn by {scripts}

book:
  editors: Edited by {names}
  preface: Preface
  contents: Contents
  notation: Notation
  bibliography: Bibliography
  index: Index
  see: see

# `first` is one name or several, with commas between them.
names:
  pair: "{first} and {last}"
  series: "{first}, and {last}"
  et_al: "{first} et al."
  series_et_al: "{first}, et al."

edition:
  ordinal: {one: "{number}st", two: "{number}nd", few: "{number}rd", other: "{number}th"}
  long: {named: "{edition} edition", numbered: "edition {edition}"}
  short: {named: "{edition} ed.", numbered: "ed. {edition}"}

# The works that entries cite
reference:
  no_date: n.d.
  editors: {one: Ed., other: Eds.}
  translators: {one: Trans., other: Trans.}
  in_book: In {book}
  in_edited_book: In {editors}, {book}
  issue: no. {number}
  version: version {number}
  volume: vol. {number}
  chapter: ch. {number}
  page: p. {pages}
  pages: pp. {pages}
  number: "[{number}]"
  genres:
    phdthesis: PhD thesis
    mastersthesis: Master’s thesis
    thesis: Thesis
    techreport: Technical report
    report: Report
    resreport: Research report
    patent: Patent

# How readers cite an entry or the dictionary
citation:
  # In the style author-year: (Doe, 2020, p. 3; Roe, 2018)
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "“{title}{mark}”"  # the mark is a full stop, a comma or nothing
  bibtex:
    retrieved: retrieved {date}
  apa:
    pair: "{first} & {last}"
    series: "{first}, & {last}"
    date: "{month} {day}, {year}"
    retrieved: Retrieved {date}.
    retrieved_from: Retrieved {date}, from {link}
  mla:
    editors: {one: "{names}, editor", other: "{names}, editors"}
    accessed: Accessed {day} {month} {year}
  chicago:
    editors: {one: "{names}, ed.", other: "{names}, eds."}
    accessed: Accessed {month} {day}, {year}
  ieee:
    in_book: "{title} in {book}"
    accessed: "Accessed: {month} {day}, {year}."
    online: "[Online]. Available: {link}"
  edited_by: edited by {names}
  edited_by_sentence: Edited by {names}

months:
  first_day: "1"  # the {day} of a date on the first of the month
  full:
    {1: January, 2: February, 3: March, 4: April, 5: May, 6: June,
     7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
  mla:
    {1: Jan., 2: Feb., 3: Mar., 4: Apr., 5: May, 6: June,
     7: July, 8: Aug., 9: Sept., 10: Oct., 11: Nov., 12: Dec.}
  ieee:
    {1: Jan., 2: Feb., 3: Mar., 4: Apr., 5: May, 6: Jun.,
     7: Jul., 8: Aug., 9: Sep., 10: Oct., 11: Nov., 12: Dec.}
