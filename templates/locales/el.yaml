# Greek. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Σχήμα, short: Σχ., reference: "Σχ. {number}"}
  table: {name: Πίνακας, short: Πίνακας, reference: "Πίν. {number}"}
  equation: {name: Εξίσωση, reference: "Εξ. ({number})"}
  heading: {name: Ενότητα, reference: "«{number}»"}
  definition: {name: Ορισμός, reference: "Ορισμ. {number}"}
  theorem: {name: Θεώρημα, reference: "Θεώρημα {number}"}
  lemma: {name: Λήμμα, reference: "Λήμμα {number}"}
  corollary: {name: Πόρισμα, reference: "Πόρισμα {number}"}
  proposition: {name: Πρόταση, reference: "Πρόταση {number}"}
  conjecture: {name: Εικασία, reference: "Εικασία {number}"}
  example: {name: Παράδειγμα, reference: "Παράδειγμα {number}"}
  exercise: {name: Άσκηση, reference: "Άσκηση {number}"}
  remark: {name: Παρατήρηση, reference: "Παρατήρηση {number}"}
  solution: {name: Λύση, reference: "Λύση {number}"}
  proof: {name: Απόδειξη, reference: "Απόδειξη {number}"}
  algorithm: {name: Αλγόριθμος, reference: "Αλγ. {number}"}
  note: {name: Σημείωση, reference: "Σημείωση {number}"}
  tip: {name: Συμβουλή, reference: "Συμβουλή {number}"}
  important: {name: Σημαντικό, reference: "Σημαντικό {number}"}
  warning: {name: Προειδοποίηση, reference: "Προειδοποίηση {number}"}
  caution: {name: Προσοχή, reference: "Προσοχή {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} του λήμματος «{term}»"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "«{text}»"
  quoted_within: "“{text}”"
date: "{day} {month} {year}"

translation:
  languages: Γλώσσες
  untranslated: "Δεν έχει μεταφραστεί. Ανοίγει το πρωτότυπο ({language})."
  behind: Αυτή η μετάφραση δεν είναι ενημερωμένη.
  original: "Το πρωτότυπο είναι το λήμμα {term}."

undrawn:
  no_tex: Αυτό το σχήμα χρειάζεται TeX.
  not_made: Η εικόνα δεν δημιουργήθηκε.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Απεικόνιση για {setting}.)
  play: "Αναπαραγωγή: {label}"
  pause: "Παύση: {label}"
  failed: Δεν ήταν δυνατή η φόρτωση των υπόλοιπων καρέ.
  try: Για να δείτε άλλη ρύθμιση, εκτελέστε το {call} με δική σας τιμή.
  try_script: Για να δείτε άλλη ρύθμιση, αλλάξτε το start= στο πρόγραμμα ή καλέστε εκεί το {call}.

readiness:
  criteria:
    summary: δική του περίληψη
    date: ημερομηνία
    citation: βιβλιογραφική αναφορά
    see_also: παραπομπή
    checks: επίδειξη με ελέγχους
    figure: σχήμα
    alt_text: εναλλακτικό κείμενο
    computed: χωρίς πληκτρολογημένα αποτελέσματα

quantities:
  range: "{first} έως {last}"
  pair: "{first} και {last}"

calculator:
  title: Αριθμομηχανή
  undefined: δεν ορίζεται
  worked_example: Λυμένο παράδειγμα
  needs_number: "{label}: απαιτείται αριθμός."
  at_least: "{label}: η τιμή πρέπει να είναι τουλάχιστον {bound}."
  at_most: "{label}: η τιμή πρέπει να είναι το πολύ {bound}."
  whole: "{label}: η τιμή πρέπει να είναι ακέραιος αριθμός."
  ambiguous: "{label}: το {typed} διαβάζεται με δύο τρόπους. Γράψτε {large} ή {small}."
  no_result: "{label}: η τιμή δεν ορίζεται ({reason})."
  reasons:
    division: διαίρεση με το μηδέν
    root: ρίζα αρνητικού αριθμού
    logarithm: λογάριθμος του μηδενός ή αρνητικού αριθμού
    arc: καμία γωνία δεν έχει αυτό το ημίτονο ή συνημίτονο
    tangent: εφαπτομένη ορθής γωνίας
    too_large: ένας αριθμός είναι υπερβολικά μεγάλος

site:
  skip: Μετάβαση στο κείμενο
  navigation: Ιστότοπος
  isbn: ISBN {isbn}
  latex_source: Κώδικας LaTeX
  used_by: Χρήση στα λήμματα

search:
  label: Αναζήτηση στο λεξικό
  placeholder: Αναζήτηση
  results: Αποτελέσματα
  none: Κανένα λήμμα
  found: {one: "{count} αποτέλεσμα", other: "{count} αποτελέσματα"}
  best: Τα {shown} καλύτερα από {count} αποτελέσματα
  more: Περισσότερα
  nearest: Κανένα λήμμα δεν ταιριάζει. Εμφανίζονται τα πλησιέστερα.
  browse: Προβολή όλων των όρων
  searching: Αναζήτηση…
  failed: Δεν ήταν δυνατή η φόρτωση της αναζήτησης.
  incomplete: Μέρος του κειμένου δεν φορτώθηκε, οπότε ίσως λείπουν αποτελέσματα.
  retry: Δοκιμάστε ξανά
  kind: {symbol: Σύμβολο, demo: Επίδειξη}

front:
  title: Ξεκινήστε εδώ
  terms: {one: Ο μοναδικός όρος, other: "Όλοι οι όροι ({count})"}
  book: Το βιβλίο (PDF)
  cite: Παραπομπή
  reading_path: Μια διαδρομή ανάγνωσης
  reading_paths: Διαδρομές ανάγνωσης
  more: "{terms} και {count} ακόμη"
  cite_heading: Παραπομπή σε αυτό το λεξικό
  for_programs: Για προγράμματα

terms:
  title: Όλοι οι όροι
  navigation: Γράμματα και κατηγορίες
  by_category: Ανά κατηγορία
  no_category: Άλλα
  see: βλ. {term}

path:
  name: Διαδρομή ανάγνωσης
  step: "{number} από {count}"
  previous: Προηγούμενο βήμα
  next: Επόμενο βήμα
  end: Τέλος της διαδρομής

preview:
  place: "{script}, γραμμή {line}"
  cell: "{script}, κελί {cell}"
  to_entry: Άνοιγμα του λήμματος
  to_code: Άνοιγμα της επίδειξης
  to_place: Μετάβαση

entry:
  synonyms: επίσης {names}
  sense: "{term} ({sense})"
  draft: Προσχέδιο, αδημοσίευτο
  see_also: Βλ. επίσης
  pdf: PDF
  cite: Παραπομπή σε αυτό το λήμμα
  authors: "Κείμενο: {names}"
  updated: "Ενημέρωση: {date}"
  suggest: Προτείνετε διόρθωση
  edit: Επεξεργασία του λήμματος
  correction_title: "Διόρθωση: {term}"
  correction_body: "Σχετικά με το {source}:"
  readiness: Ετοιμότητα {score}/100
  unmet: "δεν πληρούται: {criterion}"
  lead_alt: Ένα σχήμα από την επίδειξη
  lead_caption: Σχεδιάστηκε από το {script}, την επίδειξη που υπολογίζει εκ νέου όσα αναφέρει αυτό το λήμμα.
  contents: Σε αυτή τη σελίδα
  section_link: Σύνδεσμος προς αυτή την ενότητα
  value_title: Υπολογίστηκε από το {script}, τμήμα {block}
  block_title: Το τμήμα του {script} που κάνει αυτόν τον υπολογισμό
  figure_alt: "{kind} {number}"
  drawn_by: Σχεδιάστηκε από το {script}
  printed: τυπώνει
  notes: Σημειώσεις
  back: Επιστροφή στο κείμενο
  references: Αναφορές
  neighbourhood: Σχετικά λήμματα
  links_here: Λήμματα που παραπέμπουν εδώ
  links_to: Λήμματα στα οποία παραπέμπει αυτό
  download: Λήψη
  tex: μόνο LaTeX
  zip: LaTeX με σχήματα
  neighbours: Γειτονικά λήμματα
  previous: Προηγούμενο
  next: Επόμενο

cite:
  format: Μορφή
  copy: Αντιγραφή
  copied: Αντιγράφηκε
  selected: Επιλέχθηκε

demos:
  title: Επιδείξεις
  about: >-
    Αυτά τα προγράμματα υπολογίζουν τους αριθμούς και σχεδιάζουν τα σχήματα των λημμάτων. Καθένα
    μπορεί να διαβαστεί τμήμα προς τμήμα ή να εκτελεστεί ως σημειωματάριο.
  none: Αυτό το λεξικό δεν έχει επιδείξεις.

demo:
  kind: Επίδειξη σε Python
  colab: Άνοιγμα στο Colab
  notebook: Λήψη του σημειωματαρίου
  script: Λήψη του προγράμματος
  how: Το πρόγραμμα διατίθεται ως αρχείο zip. Αποσυμπιέστε το και εκτελέστε {command} ή κατεβάστε μόνο το {file}.
  helper: Βοηθητικό αρχείο που χρησιμοποιεί το πρόγραμμα.
  values: Τιμές σε JSON
  versions: Εκτελέστηκε με {versions}
  checks: Επιτυχείς έλεγχοι
  figure_alt: Το σχήμα «{name}», που σχεδιάζει ο παραπάνω κώδικας
  carried: Οι λήψεις περιέχουν
  lacking: Οι λήψεις δεν περιέχουν

notebook:
  title: "Επίδειξη: {name}"
  how: >-
    Εκτελέστε τα κελιά από την αρχή, έπειτα αλλάξτε κάτι και δείτε τι μεταβάλλεται. Το πρώτο κελί
    προετοιμάζει τα πάντα και δεν χρειάζεται να το διαβάσετε.
  versions: Τα δημοσιευμένα αποτελέσματα υπολογίστηκαν με {versions}.
  too_large: >-
    Αυτά τα αρχεία είναι πολύ μεγάλα για να χωρέσουν σε σημειωματάριο. Πάρτε τα από τα πηγαία
    αρχεία του λεξικού και βάλτε τα δίπλα στο σημειωματάριο, με αυτά τα ονόματα:
  private: >-
    Η επίδειξη διαβάζει αυτά τα αρχεία, που είναι ιδιωτικά και δεν δημοσιεύονται. Αν τα έχετε,
    βάλτε τα δίπλα στο σημειωματάριο, με αυτά τα ονόματα:
  opaque: >-
    Αυτή η επίδειξη αναθέτει εργασία σε άλλο πρόγραμμα ή σε μεταγλωττισμένη βιβλιοθήκη. Ίσως
    λείπουν αρχεία που διαβάζονται μόνο από εκεί.
  reasons: {too_large: πολύ μεγάλο, private: ιδιωτικό}
  missing: "{path} ({reason})"
  setup: "Προετοιμασία: βοηθητικά αρχεία, δεδομένα και στιλ γραφημάτων της επίδειξης"
  cell:
    fetch: Βάλτε {files} δίπλα σε αυτό το σημειωματάριο και εκτελέστε ξανά αυτό το κελί.
    published: "(δημοσιευμένη τιμή: {value})"
    false_check: "δεν ισχύει πλέον: {claim}"

zip:
  how: Αυτές οι εντολές τυπώνουν τις τιμές της επίδειξης και αποθηκεύουν τα σχήματά της στον φάκελο {folder}.
  stand_in: Ο φάκελος headword περιέχει τις λίγες συναρτήσεις που καλεί το πρόγραμμα και το στιλ των γραφημάτων.
  missing: "Αυτά τα αρχεία δεν περιλαμβάνονται. Αν τα έχετε, βάλτε τα εδώ με αυτά τα ονόματα:"
  run:
    true_check: "ελέγχθηκε: {claim}"
    saved: αποθηκεύτηκε το {file}
    absent: Βάλτε {files} στον αποσυμπιεσμένο φάκελο και εκτελέστε ξανά το πρόγραμμα.

downloads:
  on_disk: >-
    Αυτή η σελίδα άνοιξε από τον δίσκο και αυτός ο φυλλομετρητής δεν κάνει λήψεις από εκεί. Έχετε
    ήδη το αρχείο. Αντιγράψτε το από:
  show: Εμφάνιση του αρχείου

notation:
  title: Συμβολισμός
  about: >-
    Όλα τα λήμματα χρησιμοποιούν τα ίδια σύμβολα. Για να τα χρησιμοποιήσετε σε δική σας εργασία,
    βάλτε το πακέτο στον ίδιο φάκελο και γράψτε {command}.
  download: Λήψη του {file}
  none: Αυτό το λεξικό δεν ορίζει δικά του σύμβολα.
  symbol: Σύμβολο
  meaning: Σημασία
  macro: Μακροεντολή
  used_in: "Χρήση: {terms}"
  used_in_many: Χρησιμοποιείται σε {count} λήμματα
  package: Ο συμβολισμός του έργου «{title}». Φορτώστε τον με {command}.
  left_out: "Η μακροεντολή {macro} παραλείπεται: δεν περιέχει μόνο μαθηματικά."

moved:
  title: Μετακινήθηκε
  text: "Το λήμμα βρίσκεται πλέον εδώ: {term}."

editions:
  title: Εκδόσεις
  archived: "Αυτή η σελίδα είναι αρχειοθετημένη ({edition}) και δεν θα αλλάξει."
  current: Μετάβαση στην τρέχουσα μορφή
  about: Αυτός ο ιστότοπος μπορεί να αλλάξει, ενώ μια αρχειοθετημένη έκδοση όχι. Παραπέμψτε λοιπόν σε μία από αυτές.
  lasting: Μόνιμη διεύθυνση
  same: Ίδιο κείμενο, αριθμοί και σχήματα με εδώ
  changed: Το λήμμα έχει αλλάξει από τότε
  gone: Αυτή η σελίδα δεν υπάρχει στο τρέχον λεξικό. Την περιέχουν αυτές οι αρχειοθετημένες εκδόσεις.
  please_cite: Αν χρησιμοποιείτε αυτό το λεξικό, παραπέμψτε σε αυτό ως εξής.

unbuilt:
  title: Δεν έχει δημιουργηθεί ακόμη
  text: Για να δημιουργηθεί αυτή η σελίδα, εκτελέστε το παρακάτω στον φάκελο του λεξικού και φορτώστε την ξανά.
  checkout: Σε αντίγραφο εργασίας του ίδιου του headword, η αντίστοιχη εντολή είναι {command}.

markdown:
  see_also: "Βλ. επίσης: {terms}."

llms:
  about: {one: "Λεξικό με {count} όρο.", other: "Λεξικό με {count} όρους."}
  terms: Όροι
  optional: Optional
  data: "{link}: όλοι οι όροι ως δεδομένα"

print:
  synonyms: "Επίσης: {names}"
  updated: "Ενημέρωση:\u00a0{date}"
  drawn_by: Το σχήμα σχεδιάστηκε από {scripts}

book:
  editors: "Επιμέλεια: {names}"
  preface: Πρόλογος
  contents: Περιεχόμενα
  notation: Συμβολισμός
  bibliography: Βιβλιογραφία
  index: Ευρετήριο
  see: βλ.

names:
  pair: "{first} και {last}"
  series: "{first} και {last}"
  et_al: "{first} κ.ά."
  series_et_al: "{first} κ.ά."

edition:
  ordinal: "{number}η"
  long: {named: "{edition} έκδοση", numbered: "έκδοση {edition}"}
  short: {named: "{edition} έκδ.", numbered: "έκδ. {edition}"}

reference:
  no_date: χ.χ.
  editors: Επιμ.
  translators: Μτφρ.
  in_book: Στο {book}
  in_edited_book: Στο {editors}, {book}
  issue: τχ. {number}
  version: έκδοση {number}
  volume: τόμ. {number}
  chapter: κεφ. {number}
  page: σ. {pages}
  pages: σσ. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Διδακτορική διατριβή
    mastersthesis: Μεταπτυχιακή εργασία
    thesis: Διατριβή
    techreport: Τεχνική έκθεση
    report: Έκθεση
    resreport: Ερευνητική έκθεση
    patent: Δίπλωμα ευρεσιτεχνίας

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "«{title}»{mark}"
  bibtex:
    retrieved: ανακτήθηκε {date}
  apa:
    pair: "{first} & {last}"
    series: "{first}, & {last}"
    date: "{day} {month} {year}"
    retrieved: Ανακτήθηκε {date}.
    retrieved_from: Ανακτήθηκε {date}, από {link}
  mla:
    editors: "{names}, επιμ."
    accessed: Πρόσβαση {day} {month} {year}
  chicago:
    editors: "{names}, επιμ."
    accessed: Πρόσβαση {day} {month} {year}
  ieee:
    in_book: "{title} στο {book}"
    accessed: "Πρόσβαση: {day} {month} {year}."
    online: "[Διαδίκτυο]. Διαθέσιμο στο: {link}"
  edited_by: επιμ. {names}
  edited_by_sentence: "Επιμέλεια: {names}"

months:
  first_day: "1"
  full:
    {1: Ιανουαρίου, 2: Φεβρουαρίου, 3: Μαρτίου, 4: Απριλίου, 5: Μαΐου, 6: Ιουνίου,
     7: Ιουλίου, 8: Αυγούστου, 9: Σεπτεμβρίου, 10: Οκτωβρίου, 11: Νοεμβρίου, 12: Δεκεμβρίου}
  mla:
    {1: Ιαν., 2: Φεβ., 3: Μαρ., 4: Απρ., 5: Μαΐου, 6: Ιουν.,
     7: Ιουλ., 8: Αυγ., 9: Σεπ., 10: Οκτ., 11: Νοε., 12: Δεκ.}
  ieee:
    {1: Ιαν., 2: Φεβ., 3: Μαρ., 4: Απρ., 5: Μαΐου, 6: Ιουν.,
     7: Ιουλ., 8: Αυγ., 9: Σεπ., 10: Οκτ., 11: Νοε., 12: Δεκ.}
