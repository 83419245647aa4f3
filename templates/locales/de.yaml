# German. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Abbildung, short: Abb., reference: "Abb. {number}"}
  table: {name: Tabelle, short: Tab., reference: "Tab. {number}"}
  equation: {name: Gleichung, reference: "Gl. ({number})"}
  heading: {name: Abschnitt, reference: "„{number}“"}
  definition: {name: Definition, reference: "Definition {number}"}
  theorem: {name: Satz, reference: "Satz {number}"}
  lemma: {name: Lemma, reference: "Lemma {number}"}
  corollary: {name: Korollar, reference: "Korollar {number}"}
  proposition: {name: Proposition, reference: "Proposition {number}"}
  conjecture: {name: Vermutung, reference: "Vermutung {number}"}
  example: {name: Beispiel, reference: "Beispiel {number}"}
  exercise: {name: Aufgabe, reference: "Aufgabe {number}"}
  remark: {name: Bemerkung, reference: "Bemerkung {number}"}
  solution: {name: Lösung, reference: "Lösung {number}"}
  proof: {name: Beweis, reference: "Beweis {number}"}
  algorithm: {name: Algorithmus, reference: "Algorithmus {number}"}
  note: {name: Hinweis, reference: "Hinweis {number}"}
  tip: {name: Tipp, reference: "Tipp {number}"}
  important: {name: Wichtig, reference: "Wichtig {number}"}
  warning: {name: Warnung, reference: "Warnung {number}"}
  caution: {name: Vorsicht, reference: "Vorsicht {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} im Eintrag {term}"
caption: "{kind} {number}:"

punctuation:
  comma: ", "
  quoted: "„{text}“"
  quoted_within: "‚{text}‘"
date: "{day}. {month} {year}"

translation:
  languages: Sprachen
  untranslated: "Nicht übersetzt. Öffnet das Original ({language})."
  behind: Diese Übersetzung ist nicht auf dem neuesten Stand.
  original: "Das Original ist der Eintrag {term}."

undrawn:
  no_tex: Diese Abbildung benötigt TeX.
  not_made: Das Bild wurde nicht erzeugt.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Dargestellt für {setting}.)
  play: "Abspielen: {label}"
  pause: "Anhalten: {label}"
  failed: Die übrigen Bilder konnten nicht geladen werden.
  try: Für eine andere Einstellung führen Sie {call} mit einem eigenen Wert aus.
  try_script: Für eine andere Einstellung ändern Sie start= im Skript oder rufen dort {call} auf.

readiness:
  criteria:
    summary: eigene Kurzfassung
    date: Datum
    citation: Quellenangabe
    see_also: Querverweis
    checks: Demo mit Prüfungen
    figure: Abbildung
    alt_text: Alternativtext
    computed: keine eingetippten Ergebnisse

quantities:
  range: "{first} bis {last}"
  pair: "{first} und {last}"

calculator:
  title: Rechner
  undefined: nicht definiert
  worked_example: Rechenbeispiel
  needs_number: "Für {label} ist eine Zahl nötig."
  at_least: "{label} muss mindestens {bound} sein."
  at_most: "{label} darf höchstens {bound} sein."
  whole: "{label} muss eine ganze Zahl sein."
  ambiguous: "{label}: {typed} lässt sich auf zwei Arten lesen. Schreiben Sie {large} oder {small}."
  no_result: "{label} ist nicht definiert: {reason}."
  reasons:
    division: Division durch null
    root: Wurzel aus einer negativen Zahl
    logarithm: Logarithmus von null oder einer negativen Zahl
    arc: kein Winkel hat diesen Sinus oder Kosinus
    tangent: Tangens eines rechten Winkels
    too_large: eine Zahl ist zu groß

site:
  skip: Zum Text springen
  navigation: Website
  isbn: ISBN {isbn}
  latex_source: LaTeX-Quelltext
  used_by: Verwendet in

search:
  label: Im Wörterbuch suchen
  placeholder: Suchen
  results: Treffer
  none: Keine Einträge
  found: "{count} Treffer"
  best: Die besten {shown} von {count} Treffern
  more: Mehr anzeigen
  nearest: Kein Eintrag passt. Angezeigt werden die ähnlichsten.
  browse: Alle Begriffe ansehen
  searching: "Suche läuft\u00a0…"
  failed: Die Suche konnte nicht geladen werden.
  incomplete: Ein Teil des Textes konnte nicht geladen werden, daher fehlen möglicherweise Treffer.
  retry: Erneut versuchen
  kind: {symbol: Symbol, demo: Demo}

front:
  title: Zum Einstieg
  terms: {one: Der einzige Begriff, other: "Alle {count} Begriffe"}
  book: Das Buch (PDF)
  cite: Zitieren
  reading_path: Ein Lesepfad
  reading_paths: Lesepfade
  more: "{terms} und {count} mehr"
  cite_heading: Dieses Wörterbuch zitieren
  for_programs: Für Programme

terms:
  title: Alle Begriffe
  navigation: Buchstaben und Kategorien
  by_category: Nach Kategorie
  no_category: Sonstiges
  see: siehe {term}

path:
  name: Lesepfad
  step: "{number} von {count}"
  previous: Vorheriger Schritt
  next: Nächster Schritt
  end: Ende des Lesepfads

preview:
  place: "{script}, Zeile {line}"
  cell: "{script}, Zelle {cell}"
  to_entry: Eintrag öffnen
  to_code: Demo öffnen
  to_place: Zur Stelle springen

entry:
  synonyms: auch {names}
  sense: "{term} ({sense})"
  draft: Entwurf, nicht veröffentlicht
  see_also: Siehe auch
  pdf: PDF
  cite: Diesen Eintrag zitieren
  authors: Von {names}
  updated: Aktualisiert am {date}
  suggest: Korrektur vorschlagen
  edit: Diesen Eintrag bearbeiten
  correction_title: "Korrektur: {term}"
  correction_body: "Zu {source}:"
  readiness: Reifegrad {score}/100
  unmet: "nicht erfüllt: {criterion}"
  lead_alt: Eine Abbildung aus der Demo
  lead_caption: Gezeichnet von {script}, der Demo, die die Aussagen dieses Eintrags nachrechnet.
  contents: Auf dieser Seite
  section_link: Link zu diesem Abschnitt
  value_title: Berechnet von {script}, Block {block}
  block_title: Der Block von {script}, der dies berechnet
  figure_alt: "{kind} {number}"
  drawn_by: Gezeichnet von {script}
  printed: gibt aus
  notes: Anmerkungen
  back: Zurück zum Text
  references: Literatur
  neighbourhood: Umfeld
  links_here: Einträge, die hierher verweisen
  links_to: Einträge, auf die dieser verweist
  download: Herunterladen
  tex: nur LaTeX
  zip: LaTeX mit Abbildungen
  neighbours: Benachbarte Einträge
  previous: Zurück
  next: Weiter

cite:
  format: Format
  copy: Kopieren
  copied: Kopiert
  selected: Markiert

demos:
  title: Demos
  about: >-
    Diese Skripte berechnen die Zahlen und zeichnen die Abbildungen der Einträge. Jedes lässt sich
    Block für Block lesen oder als Notebook ausführen.
  none: Dieses Wörterbuch hat keine Demos.

demo:
  kind: Python-Demo
  colab: In Colab öffnen
  notebook: Notebook herunterladen
  script: Skript herunterladen
  how: Das Skript kommt als ZIP-Datei. Entpacken Sie sie und führen Sie {command} aus, oder laden Sie nur {file} herunter.
  helper: Ein Hilfsmodul, das das Skript verwendet.
  values: Werte als JSON
  versions: Ausgeführt mit {versions}
  checks: Bestandene Prüfungen
  figure_alt: Die Abbildung „{name}“, die der obige Code zeichnet
  carried: Die Downloads enthalten
  lacking: Nicht in den Downloads

notebook:
  title: "Demo: {name}"
  how: >-
    Führen Sie die Zellen von oben nach unten aus. Ändern Sie dann etwas und sehen Sie, was
    passiert. Die erste Zelle richtet alles ein; Sie müssen sie nicht lesen.
  versions: Die veröffentlichten Ergebnisse wurden mit {versions} berechnet.
  too_large: >-
    Diese Dateien sind zu groß für ein Notebook. Holen Sie sie aus den Quellen des Wörterbuchs und
    legen Sie sie unter diesen Namen neben das Notebook:
  private: >-
    Die Demo liest diese Dateien, die privat sind und nicht veröffentlicht werden. Falls Sie sie
    haben, legen Sie sie unter diesen Namen neben das Notebook:
  opaque: >-
    Diese Demo nutzt ein anderes Programm oder eine kompilierte Bibliothek. Dateien, die nur dort
    gelesen werden, können fehlen.
  reasons: {too_large: zu groß, private: privat}
  missing: "{path} ({reason})"
  setup: "Einrichtung: Hilfsmodule, Daten und Diagrammstil der Demo"
  cell:
    fetch: Legen Sie {files} neben dieses Notebook und führen Sie die Zelle erneut aus.
    published: "(veröffentlicht: {value})"
    false_check: "gilt nicht mehr: {claim}"

zip:
  how: Diese Befehle geben die Werte der Demo aus und speichern ihre Abbildungen in {folder}.
  stand_in: Der Ordner headword enthält die wenigen Funktionen, die das Skript aufruft, und den Diagrammstil.
  missing: "Diese Dateien sind nicht enthalten. Falls Sie sie haben, legen Sie sie unter diesen Namen hier ab:"
  run:
    true_check: "geprüft: {claim}"
    saved: "gespeichert: {file}"
    absent: Legen Sie {files} in den entpackten Ordner und führen Sie das Skript erneut aus.

downloads:
  on_disk: >-
    Diese Seite wurde als lokale Datei geöffnet, und dieser Browser lädt von dort nichts herunter.
    Sie haben die Datei bereits. Kopieren Sie sie von hier:
  show: Datei anzeigen

notation:
  title: Notation
  about: >-
    Alle Einträge verwenden dieselben Symbole. Um sie in einer eigenen Arbeit zu nutzen, legen Sie
    das Paket daneben und schreiben Sie {command}.
  download: "{file} herunterladen"
  none: Dieses Wörterbuch definiert keine eigenen Symbole.
  symbol: Symbol
  meaning: Bedeutung
  macro: Makro
  used_in: "Verwendet in: {terms}"
  used_in_many: Verwendet in {count} Einträgen
  package: Die Notation von „{title}“. Laden Sie sie mit {command}.
  left_out: "{macro} ist ausgelassen: Das Makro enthält mehr als Mathematik."

moved:
  title: Verschoben
  text: Dieser Eintrag steht jetzt unter {term}.

editions:
  title: Ausgaben
  archived: "Diese Seite ist archiviert ({edition}) und ändert sich nicht mehr."
  current: Zur aktuellen Fassung
  about: Diese Website kann sich ändern, eine archivierte Ausgabe nicht. Zitieren Sie daher eine der folgenden.
  lasting: Dauerhafte Adresse
  same: Text, Zahlen und Abbildungen wie hier
  changed: Der Eintrag wurde seither geändert
  gone: Diese Seite gehört nicht zum aktuellen Wörterbuch. Diese archivierten Ausgaben enthalten sie.
  please_cite: Wenn Sie dieses Wörterbuch verwenden, zitieren Sie es bitte wie folgt.

unbuilt:
  title: Noch nicht erstellt
  text: Um diese Seite zu erstellen, führen Sie Folgendes im Ordner des Wörterbuchs aus und laden Sie sie dann neu.
  checkout: In einer Arbeitskopie von headword selbst lautet der Befehl {command}.

markdown:
  see_also: "Siehe auch: {terms}."

llms:
  about: "Ein Wörterbuch. Zahl der Begriffe: {count}."
  terms: Begriffe
  optional: Optional
  data: "{link}: alle Begriffe als Daten"

print:
  synonyms: "Auch: {names}"
  updated: "Aktualisiert am\u00a0{date}"
  drawn_by: Abbildung gezeichnet von {scripts}

book:
  editors: Herausgegeben von {names}
  preface: Vorwort
  contents: Inhaltsverzeichnis
  notation: Notation
  bibliography: Literaturverzeichnis
  index: Register
  see: siehe

names:
  pair: "{first} und {last}"
  series: "{first} und {last}"
  et_al: "{first} et al."
  series_et_al: "{first} et al."

edition:
  ordinal: "{number}."
  long: {named: "{edition} Auflage", numbered: "Ausgabe {edition}"}
  short: {named: "{edition} Aufl.", numbered: "Ausg. {edition}"}

reference:
  no_date: "o.\u00a0J."
  editors: Hrsg.
  translators: Übers.
  in_book: In {book}
  in_edited_book: In {editors}, {book}
  issue: Nr. {number}
  version: Version {number}
  volume: Bd. {number}
  chapter: Kap. {number}
  page: S. {pages}
  pages: S. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Dissertation
    mastersthesis: Masterarbeit
    thesis: Abschlussarbeit
    techreport: Technischer Bericht
    report: Bericht
    resreport: Forschungsbericht
    patent: Patent

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "„{title}“{mark}"
  bibtex:
    retrieved: abgerufen am {date}
  apa:
    pair: "{first} & {last}"
    series: "{first} & {last}"
    date: "{day}. {month} {year}"
    retrieved: Abgerufen am {date}.
    retrieved_from: Abgerufen am {date} von {link}
  mla:
    editors: "{names}, Hrsg."
    accessed: Abgerufen am {day}. {month} {year}
  chicago:
    editors: "{names}, Hrsg."
    accessed: Abgerufen am {day}. {month} {year}
  ieee:
    in_book: "{title} in {book}"
    accessed: "Abgerufen: {day}. {month} {year}."
    online: "[Online]. Verfügbar unter: {link}"
  edited_by: herausgegeben von {names}
  edited_by_sentence: Herausgegeben von {names}

months:
  first_day: "1"
  full:
    {1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni,
     7: Juli, 8: August, 9: September, 10: Oktober, 11: November, 12: Dezember}
  mla:
    {1: Jan., 2: Feb., 3: März, 4: Apr., 5: Mai, 6: Juni,
     7: Juli, 8: Aug., 9: Sept., 10: Okt., 11: Nov., 12: Dez.}
  ieee:
    {1: Jan., 2: Feb., 3: März, 4: Apr., 5: Mai, 6: Juni,
     7: Juli, 8: Aug., 9: Sept., 10: Okt., 11: Nov., 12: Dez.}
