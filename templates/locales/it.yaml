# Italian. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Figura, short: Fig., reference: "fig. {number}"}
  table: {name: Tabella, short: Tab., reference: "tab. {number}"}
  equation: {name: Equazione, reference: "eq. ({number})"}
  heading: {name: Sezione, reference: "«{number}»"}
  definition: {name: Definizione, reference: "Definizione {number}"}
  theorem: {name: Teorema, reference: "Teorema {number}"}
  lemma: {name: Lemma, reference: "Lemma {number}"}
  corollary: {name: Corollario, reference: "Corollario {number}"}
  proposition: {name: Proposizione, reference: "Proposizione {number}"}
  conjecture: {name: Congettura, reference: "Congettura {number}"}
  example: {name: Esempio, reference: "Esempio {number}"}
  exercise: {name: Esercizio, reference: "Esercizio {number}"}
  remark: {name: Osservazione, reference: "Osservazione {number}"}
  solution: {name: Soluzione, reference: "Soluzione {number}"}
  proof: {name: Dimostrazione, reference: "Dimostrazione {number}"}
  algorithm: {name: Algoritmo, reference: "Algoritmo {number}"}
  note: {name: Nota, reference: "Nota {number}"}
  tip: {name: Suggerimento, reference: "Suggerimento {number}"}
  important: {name: Importante, reference: "Nota importante {number}"}
  warning: {name: Avvertenza, reference: "Avvertenza {number}"}
  caution: {name: Attenzione, reference: "Attenzione {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} della voce «{term}»"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "«{text}»"
  quoted_within: "“{text}”"
date: "{day} {month} {year}"

translation:
  languages: Lingue
  untranslated: "Voce non tradotta. Apre l’originale ({language})."
  behind: Questa traduzione non è aggiornata.
  original: "L’originale è la voce {term}."

undrawn:
  no_tex: Questa figura richiede TeX.
  not_made: L’immagine non è stata generata.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (È mostrato il caso {setting}.)
  play: "Riproduci: {label}"
  pause: "Pausa: {label}"
  failed: Impossibile caricare gli altri fotogrammi.
  try: Per vedere un’altra impostazione, esegui {call} con un valore a tua scelta.
  try_script: Per vedere un’altra impostazione, modifica start= nello script oppure chiama lì {call}.

readiness:
  criteria:
    summary: sommario proprio
    date: data
    citation: citazione
    see_also: rimando
    checks: demo con verifiche
    figure: figura
    alt_text: testo alternativo
    computed: nessun risultato scritto a mano

quantities:
  range: "{first} a {last}"
  pair: "{first} e {last}"

calculator:
  title: Calcolatrice
  undefined: non definito
  worked_example: Esempio svolto
  needs_number: "{label} richiede un numero."
  at_least: "{label} deve essere almeno {bound}."
  at_most: "{label} deve essere al massimo {bound}."
  whole: "{label} deve essere un numero intero."
  ambiguous: "{label}: {typed} si può leggere in due modi. Scrivi {large} oppure {small}."
  no_result: "{label} non ha un valore definito: {reason}."
  reasons:
    division: divisione per zero
    root: radice di un numero negativo
    logarithm: logaritmo di zero o di un numero negativo
    arc: nessun angolo ha questo seno o coseno
    tangent: tangente di un angolo retto
    too_large: un numero è troppo grande

site:
  skip: Vai al testo
  navigation: Sito
  isbn: ISBN {isbn}
  latex_source: Sorgente LaTeX
  used_by: Si usa in

search:
  label: Cerca nel dizionario
  placeholder: Cerca
  results: Risultati
  none: Nessuna voce
  found: {one: "{count} risultato", other: "{count} risultati"}
  best: I migliori {shown} risultati su {count}
  more: Mostra altri
  nearest: Nessuna voce corrisponde. Sono elencate le più simili.
  browse: Sfoglia tutti i termini
  searching: Ricerca in corso…
  failed: Impossibile caricare la ricerca.
  incomplete: Non è stato possibile caricare parte del testo, quindi potrebbero mancare dei risultati.
  retry: Riprova
  kind: {symbol: Simbolo, demo: Demo}

front:
  title: Per iniziare
  terms: {one: L’unico termine, other: "Tutti i termini ({count})"}
  book: Il libro (PDF)
  cite: Cita
  reading_path: Un percorso di lettura
  reading_paths: Percorsi di lettura
  more: {one: "{terms} e un altro", other: "{terms} e altri {count}"}
  cite_heading: Cita questo dizionario
  for_programs: Per i programmi

terms:
  title: Tutti i termini
  navigation: Lettere e categorie
  by_category: Per categoria
  no_category: Altro
  see: vedi {term}

path:
  name: Percorso di lettura
  step: "{number} di {count}"
  previous: Tappa precedente
  next: Tappa successiva
  end: Fine del percorso

preview:
  place: "{script}, riga {line}"
  cell: "{script}, cella {cell}"
  to_entry: Apri la voce
  to_code: Apri la demo
  to_place: Vai al punto

entry:
  synonyms: anche {names}
  sense: "{term} ({sense})"
  draft: Bozza, non pubblicata
  see_also: Vedi anche
  pdf: PDF
  cite: Cita questa voce
  authors: Di {names}
  updated: Aggiornata in data {date}
  suggest: Suggerisci una correzione
  edit: Modifica questa voce
  correction_title: "Correzione: {term}"
  correction_body: "A proposito di {source}:"
  readiness: Completezza {score}/100
  unmet: "non soddisfatto: {criterion}"
  lead_alt: Una figura della demo
  lead_caption: Figura generata da {script}, la demo che ricalcola quanto afferma questa voce.
  contents: In questa pagina
  section_link: Link a questa sezione
  value_title: Calcolato da {script}, blocco {block}
  block_title: Il blocco di {script} che esegue questo calcolo
  figure_alt: "{kind} {number}"
  drawn_by: Generata da {script}
  printed: stampa
  notes: Note
  back: Torna al testo
  references: Riferimenti bibliografici
  neighbourhood: Voci collegate
  links_here: Voci che rimandano qui
  links_to: Voci a cui questa rimanda
  download: Scarica
  tex: solo LaTeX
  zip: LaTeX con le figure
  neighbours: Voci adiacenti
  previous: Precedente
  next: Successiva

cite:
  format: Formato
  copy: Copia
  copied: Copiato
  selected: Selezionato

demos:
  title: Demo
  about: >-
    Questi script calcolano i numeri e generano le figure delle voci. Ciascuno si può leggere
    blocco per blocco o eseguire come notebook.
  none: Questo dizionario non ha demo.

demo:
  kind: Demo in Python
  colab: Apri in Colab
  notebook: Scarica il notebook
  script: Scarica lo script
  how: Lo script è fornito in un file zip. Estrailo ed esegui {command}, oppure scarica soltanto {file}.
  helper: Un modulo ausiliario usato dallo script.
  values: Valori in JSON
  versions: Eseguita con {versions}
  checks: Verifiche superate
  figure_alt: La figura «{name}», generata dal codice qui sopra
  carried: I download contengono
  lacking: I download non contengono

notebook:
  title: "Demo: {name}"
  how: >-
    Esegui le celle dall’inizio, poi modifica qualcosa e osserva che cosa cambia. La prima cella
    prepara tutto e non occorre leggerla.
  versions: I risultati pubblicati sono stati calcolati con {versions}.
  too_large: >-
    Questi file sono troppo grandi per stare in un notebook. Prendili dai sorgenti del dizionario e
    mettili accanto al notebook con questi nomi:
  private: >-
    La demo legge questi file, che sono privati e non pubblicati. Se li hai, mettili accanto al
    notebook con questi nomi:
  opaque: >-
    Questa demo affida del lavoro a un altro programma o a una libreria compilata. I file letti
    soltanto da questi potrebbero mancare.
  reasons: {too_large: troppo grande, private: privato}
  missing: "{path} ({reason})"
  setup: "Preparazione: moduli ausiliari, dati e stile dei grafici della demo"
  cell:
    fetch: Metti {files} accanto a questo notebook, poi esegui di nuovo questa cella.
    published: "(valore pubblicato: {value})"
    false_check: "non vale più: {claim}"

zip:
  how: Questi comandi stampano i valori della demo e ne salvano le figure in {folder}.
  stand_in: La cartella headword contiene le poche funzioni chiamate dallo script e lo stile dei grafici.
  missing: "Questi file non sono inclusi. Se li hai, mettili qui con questi nomi:"
  run:
    true_check: "verificato: {claim}"
    saved: "salvato: {file}"
    absent: Metti {files} nella cartella estratta, poi esegui di nuovo lo script.

downloads:
  on_disk: >-
    Questa pagina è stata aperta dal disco e questo browser non scarica da lì. Hai già il file.
    Copialo da:
  show: Mostra il file

notation:
  title: Notazione
  about: >-
    Tutte le voci usano gli stessi simboli. Per usarli in un tuo articolo, metti il pacchetto nella
    stessa cartella e scrivi {command}.
  download: Scarica {file}
  none: Questo dizionario non definisce simboli propri.
  symbol: Simbolo
  meaning: Significato
  macro: Macro
  used_in: "Usato in: {terms}"
  used_in_many: Usato in {count} voci
  package: La notazione dell’opera «{title}». Caricala con {command}.
  left_out: "La macro {macro} è omessa: non contiene solo matematica."

moved:
  title: Voce spostata
  text: Questa voce ora è {term}.

editions:
  title: Edizioni
  archived: "Questa pagina è archiviata ({edition}) e non cambierà."
  current: Vai alla versione attuale
  about: Questo sito può cambiare, un’edizione archiviata no. Cita quindi una di queste.
  lasting: Indirizzo permanente
  same: Testo, numeri e figure uguali a questi
  changed: Da allora la voce è cambiata
  gone: Questa pagina non è nel dizionario attuale. Si trova in queste edizioni archiviate.
  please_cite: Se usi questo dizionario, citalo come segue.

unbuilt:
  title: Pagina non ancora generata
  text: Per generare questa pagina, esegui quanto segue nella cartella del dizionario, poi ricaricala.
  checkout: In una copia di lavoro di headword stesso, l’equivalente è {command}.

markdown:
  see_also: "Vedi anche: {terms}."

llms:
  about: {one: "Un dizionario di {count} termine.", other: "Un dizionario di {count} termini."}
  terms: Termini
  optional: Optional
  data: "{link}: tutti i termini come dati"

print:
  synonyms: "Anche: {names}"
  updated: "Aggiornata in data\u00a0{date}"
  drawn_by: Figura generata da {scripts}

book:
  editors: A cura di {names}
  preface: Prefazione
  contents: Indice
  notation: Notazione
  bibliography: Bibliografia
  index: Indice analitico
  see: vedi

names:
  pair: "{first} e {last}"
  series: "{first} e {last}"
  et_al: "{first} et al."
  series_et_al: "{first} et al."

edition:
  ordinal: "{number}ª"
  long: {named: "{edition} edizione", numbered: "edizione {edition}"}
  short: {named: "{edition} ed.", numbered: "ed. {edition}"}

reference:
  no_date: s.d.
  editors: cur.
  translators: trad.
  in_book: In {book}
  in_edited_book: In {editors}, {book}
  issue: n. {number}
  version: versione {number}
  volume: vol. {number}
  chapter: cap. {number}
  page: p. {pages}
  pages: pp. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Tesi di dottorato
    mastersthesis: Tesi di laurea magistrale
    thesis: Tesi
    techreport: Rapporto tecnico
    report: Rapporto
    resreport: Rapporto di ricerca
    patent: Brevetto

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "«{title}»{mark}"
  bibtex:
    retrieved: consultato in data {date}
  apa:
    pair: "{first} & {last}"
    series: "{first} & {last}"
    date: "{day} {month} {year}"
    retrieved: Consultato in data {date}.
    retrieved_from: Consultato in data {date}, da {link}
  mla:
    editors: "{names} (a cura di)"
    accessed: Consultato in data {day} {month} {year}
  chicago:
    editors: "{names}, a c. di"
    accessed: Consultato in data {day} {month} {year}
  ieee:
    in_book: "{title} in {book}"
    accessed: "Consultato: {day} {month} {year}."
    online: "[Online]. Disponibile su: {link}"
  edited_by: a cura di {names}
  edited_by_sentence: A cura di {names}

months:
  first_day: 1º
  full:
    {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno,
     7: luglio, 8: agosto, 9: settembre, 10: ottobre, 11: novembre, 12: dicembre}
  mla:
    {1: gen., 2: feb., 3: mar., 4: apr., 5: mag., 6: giu.,
     7: lug., 8: ago., 9: set., 10: ott., 11: nov., 12: dic.}
  ieee:
    {1: gen., 2: feb., 3: mar., 4: apr., 5: mag., 6: giu.,
     7: lug., 8: ago., 9: set., 10: ott., 11: nov., 12: dic.}
