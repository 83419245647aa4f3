# French. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Figure, short: Fig., reference: "fig. {number}"}
  table: {name: Tableau, short: Tableau, reference: "tableau {number}"}
  equation: {name: Équation, reference: "éq. ({number})"}
  heading: {name: Section, reference: "«\u00a0{number}\u00a0»"}
  definition: {name: Définition, reference: "définition {number}"}
  theorem: {name: Théorème, reference: "théorème {number}"}
  lemma: {name: Lemme, reference: "lemme {number}"}
  corollary: {name: Corollaire, reference: "corollaire {number}"}
  proposition: {name: Proposition, reference: "proposition {number}"}
  conjecture: {name: Conjecture, reference: "conjecture {number}"}
  example: {name: Exemple, reference: "exemple {number}"}
  exercise: {name: Exercice, reference: "exercice {number}"}
  remark: {name: Remarque, reference: "remarque {number}"}
  solution: {name: Solution, reference: "solution {number}"}
  proof: {name: Démonstration, reference: "démonstration {number}"}
  algorithm: {name: Algorithme, reference: "algorithme {number}"}
  note: {name: Note, reference: "note {number}"}
  tip: {name: Conseil, reference: "conseil {number}"}
  important: {name: Important, reference: "point important {number}"}
  warning: {name: Avertissement, reference: "avertissement {number}"}
  caution: {name: Attention, reference: "mise en garde {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} de l’entrée «\u00a0{term}\u00a0»"
caption: "{kind} {number}\u00a0–"

punctuation:
  comma: ", "
  quoted: "«\u00a0{text}\u00a0»"
  quoted_within: "“{text}”"
date: "{day} {month} {year}"

translation:
  languages: Langues
  untranslated: "Non traduit. Ouvre l’original ({language})."
  behind: Cette traduction n’est pas à jour.
  original: "L’original est l’entrée {term}."

undrawn:
  no_tex: Cette figure nécessite TeX.
  not_made: L’image n’a pas été produite.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Représentation pour {setting}.)
  play: "Lecture\u00a0: {label}"
  pause: "Pause\u00a0: {label}"
  failed: Les autres images n’ont pas pu être chargées.
  try: Pour voir un autre réglage, exécutez {call} avec la valeur de votre choix.
  try_script: Pour voir un autre réglage, modifiez start= dans le script ou appelez-y {call}.

readiness:
  criteria:
    summary: résumé rédigé
    date: date
    citation: référence
    see_also: renvoi
    checks: démo avec vérifications
    figure: figure
    alt_text: texte de remplacement
    computed: aucun résultat saisi à la main

quantities:
  range: "{first} à {last}"
  pair: "{first} et {last}"

calculator:
  title: Calculatrice
  undefined: non défini
  worked_example: Exemple chiffré
  needs_number: "{label}\u00a0: saisissez un nombre."
  at_least: "{label} doit valoir au moins {bound}."
  at_most: "{label} doit valoir au plus {bound}."
  whole: "{label} doit être un nombre entier."
  ambiguous: "{label}\u00a0: {typed} peut se lire de deux façons. Écrivez {large} ou {small}."
  no_result: "{label} n’a pas de valeur définie\u00a0: {reason}."
  reasons:
    division: division par zéro
    root: racine d’un nombre négatif
    logarithm: logarithme d’un nombre négatif ou nul
    arc: aucun angle n’a ce sinus ou ce cosinus
    tangent: tangente d’un angle droit
    too_large: un nombre est trop grand

site:
  skip: Aller au texte
  navigation: Site
  isbn: ISBN {isbn}
  latex_source: Source LaTeX
  used_by: Sert dans

search:
  label: Rechercher dans le dictionnaire
  placeholder: Rechercher
  results: Résultats
  none: Aucune entrée
  found: {one: "{count} résultat", other: "{count} résultats"}
  best: Les {shown} meilleurs résultats sur {count}
  more: Afficher plus
  nearest: Aucune entrée ne correspond. Voici les plus proches.
  browse: Parcourir tous les termes
  searching: Recherche en cours…
  failed: La recherche n’a pas pu être chargée.
  incomplete: "Une partie du texte n’a pas pu être chargée\u00a0; des résultats peuvent manquer."
  retry: Réessayer
  kind: {symbol: Symbole, demo: Démo}

front:
  title: Pour commencer
  terms: {1: L’unique terme, one: "{count} terme", other: "Les {count} termes"}
  book: Le livre (PDF)
  cite: Citer
  reading_path: Un parcours de lecture
  reading_paths: Parcours de lecture
  more: {one: "{terms} et {count} autre", other: "{terms} et {count} autres"}
  cite_heading: Citer ce dictionnaire
  for_programs: Pour les programmes

terms:
  title: Tous les termes
  navigation: Lettres et catégories
  by_category: Par catégorie
  no_category: Autres
  see: voir {term}

path:
  name: Parcours de lecture
  step: "{number} sur {count}"
  previous: Étape précédente
  next: Étape suivante
  end: Fin du parcours

preview:
  place: "{script}, ligne {line}"
  cell: "{script}, cellule {cell}"
  to_entry: Ouvrir l’entrée
  to_code: Ouvrir la démo
  to_place: Y aller

entry:
  synonyms: aussi {names}
  sense: "{term} ({sense})"
  draft: Brouillon, non publié
  see_also: Voir aussi
  pdf: PDF
  cite: Citer cette entrée
  authors: Par {names}
  updated: Mis à jour le {date}
  suggest: Proposer une correction
  edit: Modifier cette entrée
  correction_title: "Correction\u00a0: {term}"
  correction_body: "Au sujet de {source}\u00a0:"
  readiness: Maturité {score}/100
  unmet: "non satisfait\u00a0: {criterion}"
  lead_alt: Une figure de la démo
  lead_caption: Figure tracée par {script}, la démo qui recalcule ce qu’énonce cette entrée.
  contents: Sur cette page
  section_link: Lien vers cette section
  value_title: Calculé par {script}, bloc {block}
  block_title: Le bloc de {script} qui effectue ce calcul
  figure_alt: "{kind} {number}"
  drawn_by: Tracée par {script}
  printed: affiche
  notes: Notes
  back: Retour au texte
  references: Références
  neighbourhood: Voisinage
  links_here: Entrées qui renvoient ici
  links_to: Entrées auxquelles celle-ci renvoie
  download: Télécharger
  tex: LaTeX seul
  zip: LaTeX avec les figures
  neighbours: Entrées voisines
  previous: Précédente
  next: Suivante

cite:
  format: Format
  copy: Copier
  copied: Copié
  selected: Sélectionné

demos:
  title: Démos
  about: >-
    Ces scripts calculent les nombres et tracent les figures des entrées. Chacun peut se lire bloc
    par bloc ou s’exécuter sous forme de notebook.
  none: Ce dictionnaire n’a pas de démos.

demo:
  kind: Démo Python
  colab: Ouvrir dans Colab
  notebook: Télécharger le notebook
  script: Télécharger le script
  how: Le script est fourni dans une archive zip. Décompressez-la et exécutez {command}, ou prenez seulement {file}.
  helper: Un module auxiliaire utilisé par le script.
  values: Valeurs en JSON
  versions: Exécutée avec {versions}
  checks: Vérifications réussies
  figure_alt: "La figure «\u00a0{name}\u00a0», tracée par le code ci-dessus"
  carried: Les téléchargements contiennent
  lacking: Les téléchargements ne contiennent pas

notebook:
  title: "Démo\u00a0: {name}"
  how: >-
    Exécutez les cellules dans l’ordre, puis modifiez quelque chose et observez ce qui change. La
    première cellule prépare tout, et il est inutile de la lire.
  versions: Les résultats publiés ont été calculés avec {versions}.
  too_large:
    "Ces fichiers sont trop volumineux pour tenir dans un notebook. Récupérez-les dans les sources
    du dictionnaire et placez-les à côté du notebook, sous ces noms\u00a0:"
  private:
    "La démo lit ces fichiers, qui sont privés et ne sont pas publiés. Si vous les avez, placez-les
    à côté du notebook, sous ces noms\u00a0:"
  opaque: >-
    Cette démo confie du travail à un autre programme ou à une bibliothèque compilée. Les fichiers
    qu’eux seuls lisent peuvent manquer.
  reasons: {too_large: trop volumineux, private: privé}
  missing: "{path} ({reason})"
  setup: "Préparation\u00a0: modules auxiliaires, données et style graphique de la démo"
  cell:
    fetch: Placez {files} à côté de ce notebook, puis réexécutez cette cellule.
    published: "(valeur publiée\u00a0: {value})"
    false_check: "n’est plus vrai\u00a0: {claim}"

zip:
  how: Ces commandes affichent les valeurs de la démo et enregistrent ses figures dans {folder}.
  stand_in: Le dossier headword contient les quelques fonctions qu’appelle le script, ainsi que le style graphique.
  missing: "Ces fichiers ne sont pas inclus. Si vous les avez, placez-les ici sous ces noms\u00a0:"
  run:
    true_check: "vérifié\u00a0: {claim}"
    saved: "enregistré\u00a0: {file}"
    absent: Placez {files} dans le dossier décompressé, puis relancez le script.

downloads:
  on_disk:
    "Cette page a été ouverte depuis le disque, d’où ce navigateur ne télécharge rien. Vous avez
    déjà le fichier. Copiez-le depuis\u00a0:"
  show: Afficher le fichier

notation:
  title: Notations
  about: >-
    Toutes les entrées emploient les mêmes symboles. Pour les utiliser dans votre propre article,
    placez le paquet à côté de celui-ci et écrivez {command}.
  download: Télécharger {file}
  none: Ce dictionnaire ne définit aucun symbole qui lui soit propre.
  symbol: Symbole
  meaning: Signification
  macro: Macro
  used_in: "Utilisé dans\u00a0: {terms}"
  used_in_many: Utilisé dans {count} entrées
  package: "Les notations de l’ouvrage «\u00a0{title}\u00a0». Chargez-les avec {command}."
  left_out: "La macro {macro} est omise\u00a0: elle ne contient pas que des mathématiques."

moved:
  title: Entrée déplacée
  text: Cette entrée se trouve désormais sous {term}.

editions:
  title: Éditions
  archived: "Cette page est archivée ({edition}) et ne changera plus."
  current: Voir la version actuelle
  about: Ce site peut changer, mais pas une édition archivée. Citez donc l’une de celles-ci.
  lasting: Adresse pérenne
  same: Mêmes texte, nombres et figures qu’ici
  changed: L’entrée a changé depuis
  gone: Cette page ne figure pas dans le dictionnaire actuel. Ces éditions archivées la contiennent.
  please_cite: Si vous utilisez ce dictionnaire, veuillez le citer comme suit.

unbuilt:
  title: Page pas encore générée
  text: Pour générer cette page, exécutez ce qui suit dans le dossier du dictionnaire, puis rechargez-la.
  checkout: Dans une copie de travail de headword lui-même, l’équivalent est {command}.

markdown:
  see_also: "Voir aussi\u00a0: {terms}."

llms:
  about: {one: "Un dictionnaire de {count} terme.", other: "Un dictionnaire de {count} termes."}
  terms: Termes
  optional: Optional
  data: "{link}: tous les termes sous forme de données"

print:
  synonyms: "Aussi\u00a0: {names}"
  updated: "Mis à jour le\u00a0{date}"
  drawn_by: Figure tracée par {scripts}

book:
  editors: Dirigé par {names}
  preface: Préface
  contents: Table des matières
  notation: Notations
  bibliography: Bibliographie
  index: Index
  see: voir

names:
  pair: "{first} et {last}"
  series: "{first} et {last}"
  et_al: "{first} et al."
  series_et_al: "{first} et al."

edition:
  ordinal: {one: "{number}re", other: "{number}e"}
  long: {named: "{edition} édition", numbered: "édition {edition}"}
  short: {named: "{edition} éd.", numbered: "éd. {edition}"}

reference:
  no_date: "s.\u00a0d."
  editors: dir.
  translators: trad.
  in_book: Dans {book}
  in_edited_book: Dans {editors}, {book}
  issue: "nº\u00a0{number}"
  version: version {number}
  volume: "vol.\u00a0{number}"
  chapter: "chap.\u00a0{number}"
  page: "p.\u00a0{pages}"
  pages: "p.\u00a0{pages}"
  number: "[{number}]"
  genres:
    phdthesis: Thèse de doctorat
    mastersthesis: Mémoire de master
    thesis: Thèse
    techreport: Rapport technique
    report: Rapport
    resreport: Rapport de recherche
    patent: Brevet

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "«\u00a0{title}\u00a0»{mark}"
  bibtex:
    retrieved: consulté le {date}
  apa:
    pair: "{first} et {last}"
    series: "{first} et {last}"
    date: "{day} {month} {year}"
    retrieved: Consulté le {date}.
    retrieved_from: Consulté le {date} sur {link}
  mla:
    editors: "{names}, dir."
    accessed: Consulté le {day} {month} {year}
  chicago:
    editors: "{names}, dir."
    accessed: Consulté le {day} {month} {year}
  ieee:
    in_book: "{title} dans {book}"
    accessed: Consulté le {day} {month} {year}.
    online: "[En ligne]. Disponible sur\u00a0: {link}"
  edited_by: dirigé par {names}
  edited_by_sentence: Dirigé par {names}

months:
  first_day: 1er
  full:
    {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin,
     7: juillet, 8: août, 9: septembre, 10: octobre, 11: novembre, 12: décembre}
  mla:
    {1: janv., 2: févr., 3: mars, 4: avr., 5: mai, 6: juin,
     7: juill., 8: août, 9: sept., 10: oct., 11: nov., 12: déc.}
  ieee:
    {1: janv., 2: févr., 3: mars, 4: avr., 5: mai, 6: juin,
     7: juill., 8: août, 9: sept., 10: oct., 11: nov., 12: déc.}
