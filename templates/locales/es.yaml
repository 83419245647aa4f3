# Spanish. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Figura, short: Fig., reference: "fig. {number}"}
  table: {name: Tabla, short: Tabla, reference: "tabla {number}"}
  equation: {name: Ecuación, reference: "ec. ({number})"}
  heading: {name: Sección, reference: "«{number}»"}
  definition: {name: Definición, reference: "definición {number}"}
  theorem: {name: Teorema, reference: "teorema {number}"}
  lemma: {name: Lema, reference: "lema {number}"}
  corollary: {name: Corolario, reference: "corolario {number}"}
  proposition: {name: Proposición, reference: "proposición {number}"}
  conjecture: {name: Conjetura, reference: "conjetura {number}"}
  example: {name: Ejemplo, reference: "ejemplo {number}"}
  exercise: {name: Ejercicio, reference: "ejercicio {number}"}
  remark: {name: Observación, reference: "observación {number}"}
  solution: {name: Solución, reference: "solución {number}"}
  proof: {name: Demostración, reference: "demostración {number}"}
  algorithm: {name: Algoritmo, reference: "algoritmo {number}"}
  note: {name: Nota, reference: "nota {number}"}
  tip: {name: Consejo, reference: "consejo {number}"}
  important: {name: Importante, reference: "nota importante {number}"}
  warning: {name: Advertencia, reference: "advertencia {number}"}
  caution: {name: Precaución, reference: "precaución {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} de la entrada «{term}»"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "«{text}»"
  quoted_within: "“{text}”"
date: "{day} de {month} de {year}"

translation:
  languages: Idiomas
  untranslated: "Sin traducir. Abre el original ({language})."
  behind: Esta traducción no está actualizada.
  original: "El original es la entrada {term}."

undrawn:
  no_tex: Esta figura necesita TeX.
  not_made: No se generó la imagen.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Se muestra para {setting}).
  play: "Reproducir: {label}"
  pause: "Pausar: {label}"
  failed: No se pudieron cargar los demás fotogramas.
  try: Para ver otro ajuste, ejecute {call} con el valor que desee.
  try_script: Para ver otro ajuste, cambie start= en el script o llame allí a {call}.

readiness:
  criteria:
    summary: resumen propio
    date: fecha
    citation: cita
    see_also: remisión
    checks: demo con comprobaciones
    figure: figura
    alt_text: texto alternativo
    computed: sin resultados escritos a mano

quantities:
  range: "{first} a {last}"
  pair: "{first} y {last}"

calculator:
  title: Calculadora
  undefined: no definido
  worked_example: Ejemplo resuelto
  needs_number: "{label} requiere un número."
  at_least: "{label} debe ser como mínimo {bound}."
  at_most: "{label} debe ser como máximo {bound}."
  whole: "{label} debe ser un número entero."
  ambiguous: "{label}: {typed} puede leerse de dos maneras. Escriba {large} o {small}."
  no_result: "{label} no tiene un valor definido: {reason}."
  reasons:
    division: división por cero
    root: raíz de un número negativo
    logarithm: logaritmo de cero o de un número negativo
    arc: ningún ángulo tiene este seno o coseno
    tangent: tangente de un ángulo recto
    too_large: un número es demasiado grande

site:
  skip: Ir al texto
  navigation: Sitio
  isbn: ISBN {isbn}
  latex_source: Código LaTeX
  used_by: Se usa en

search:
  label: Buscar en el diccionario
  placeholder: Buscar
  results: Resultados
  none: No hay entradas
  found: {one: "{count} resultado", other: "{count} resultados"}
  best: Los {shown} mejores de {count} resultados
  more: Mostrar más
  nearest: Ninguna entrada coincide. Se muestran las más parecidas.
  browse: Ver todos los términos
  searching: Buscando…
  failed: No se pudo cargar la búsqueda.
  incomplete: No se pudo cargar parte del texto, por lo que pueden faltar resultados.
  retry: Reintentar
  kind: {symbol: Símbolo, demo: Demo}

front:
  title: Para empezar
  terms: {one: El único término, other: "Los {count} términos"}
  book: El libro (PDF)
  cite: Citar
  reading_path: Un itinerario de lectura
  reading_paths: Itinerarios de lectura
  more: "{terms} y {count} más"
  cite_heading: Citar este diccionario
  for_programs: Para programas

terms:
  title: Todos los términos
  navigation: Letras y categorías
  by_category: Por categoría
  no_category: Otros
  see: véase {term}

path:
  name: Itinerario de lectura
  step: "{number} de {count}"
  previous: Paso anterior
  next: Paso siguiente
  end: Fin del itinerario

preview:
  place: "{script}, línea {line}"
  cell: "{script}, celda {cell}"
  to_entry: Abrir la entrada
  to_code: Abrir la demo
  to_place: Ir allí

entry:
  synonyms: también {names}
  sense: "{term} ({sense})"
  draft: Borrador, sin publicar
  see_also: Véase también
  pdf: PDF
  cite: Citar esta entrada
  authors: Por {names}
  updated: Actualizado el {date}
  suggest: Sugerir una corrección
  edit: Editar esta entrada
  correction_title: "Corrección: {term}"
  correction_body: "Acerca de {source}:"
  readiness: Madurez {score}/100
  unmet: "no se cumple: {criterion}"
  lead_alt: Una figura de la demo
  lead_caption: Figura generada por {script}, la demo que recalcula lo que afirma esta entrada.
  contents: En esta página
  section_link: Enlace a esta sección
  value_title: Calculado por {script}, bloque {block}
  block_title: El bloque de {script} que hace este cálculo
  figure_alt: "{kind} {number}"
  drawn_by: Generada por {script}
  printed: imprime
  notes: Notas
  back: Volver al texto
  references: Referencias
  neighbourhood: Entorno
  links_here: Entradas que remiten aquí
  links_to: Entradas a las que remite esta
  download: Descargar
  tex: solo LaTeX
  zip: LaTeX con figuras
  neighbours: Entradas contiguas
  previous: Anterior
  next: Siguiente

cite:
  format: Formato
  copy: Copiar
  copied: Copiado
  selected: Seleccionado

demos:
  title: Demos
  about: >-
    Estos scripts calculan los números y generan las figuras de las entradas. Cada uno puede leerse
    bloque a bloque o ejecutarse como cuaderno.
  none: Este diccionario no tiene demos.

demo:
  kind: Demo en Python
  colab: Abrir en Colab
  notebook: Descargar el cuaderno
  script: Descargar el script
  how: El script viene en un archivo zip. Descomprímalo y ejecute {command}, o descargue solo {file}.
  helper: Un módulo auxiliar que usa el script.
  values: Valores en JSON
  versions: Ejecutada con {versions}
  checks: Comprobaciones superadas
  figure_alt: La figura «{name}», generada por el código anterior
  carried: Las descargas incluyen
  lacking: Las descargas no incluyen

notebook:
  title: "Demo: {name}"
  how: >-
    Ejecute las celdas desde el principio; después, modifique algo y observe qué cambia. La primera
    celda lo prepara todo y no hace falta leerla.
  versions: Los resultados publicados se calcularon con {versions}.
  too_large: >-
    Estos archivos son demasiado grandes para ir dentro de un cuaderno. Obténgalos de las fuentes
    del diccionario y colóquelos junto al cuaderno con estos nombres:
  private: >-
    La demo lee estos archivos, que son privados y no se publican. Si los tiene, colóquelos junto
    al cuaderno con estos nombres:
  opaque: >-
    Esta demo delega trabajo en otro programa o en una biblioteca compilada. Pueden faltar los
    archivos que solo ellos leen.
  reasons: {too_large: demasiado grande, private: privado}
  missing: "{path} ({reason})"
  setup: "Preparación: módulos auxiliares, datos y estilo gráfico de la demo"
  cell:
    fetch: Coloque {files} junto a este cuaderno y vuelva a ejecutar esta celda.
    published: "(valor publicado: {value})"
    false_check: "ya no se cumple: {claim}"

zip:
  how: Estos comandos imprimen los valores de la demo y guardan sus figuras en {folder}.
  stand_in: La carpeta headword contiene las pocas funciones a las que llama el script y el estilo gráfico.
  missing: "Estos archivos no se incluyen. Si los tiene, colóquelos aquí con estos nombres:"
  run:
    true_check: "comprobado: {claim}"
    saved: "guardado: {file}"
    absent: Coloque {files} en la carpeta descomprimida y vuelva a ejecutar el script.

downloads:
  on_disk: >-
    Esta página se abrió desde el disco y este navegador no descarga desde ahí. Ya tiene el
    archivo. Cópielo de:
  show: Mostrar el archivo

notation:
  title: Notación
  about: >-
    Todas las entradas usan los mismos símbolos. Para usarlos en un artículo propio, coloque el
    paquete junto a él y escriba {command}.
  download: Descargar {file}
  none: Este diccionario no define símbolos propios.
  symbol: Símbolo
  meaning: Significado
  macro: Macro
  used_in: "Se usa en: {terms}"
  used_in_many: Se usa en {count} entradas
  package: La notación de «{title}». Cárguela con {command}.
  left_out: "Se omite {macro}: no contiene solo matemáticas."

moved:
  title: Entrada trasladada
  text: Esta entrada es ahora {term}.

editions:
  title: Ediciones
  archived: "Esta página está archivada ({edition}) y no cambiará."
  current: Ir a la versión actual
  about: Este sitio puede cambiar; una edición archivada, no. Cite, por tanto, una de estas.
  lasting: Dirección permanente
  same: Mismo texto, números y figuras que aquí
  changed: La entrada ha cambiado desde entonces
  gone: Esta página no está en el diccionario actual. Estas ediciones archivadas la contienen.
  please_cite: Si utiliza este diccionario, cítelo como sigue.

unbuilt:
  title: Aún sin generar
  text: Para generar esta página, ejecute lo siguiente en la carpeta del diccionario y vuelva a cargarla.
  checkout: En una copia de trabajo del propio headword, el equivalente es {command}.

markdown:
  see_also: "Véase también: {terms}."

llms:
  about: {one: "Un diccionario de {count} término.", other: "Un diccionario de {count} términos."}
  terms: Términos
  optional: Optional
  data: "{link}: todos los términos como datos"

print:
  synonyms: "También: {names}"
  updated: "Actualizado el\u00a0{date}"
  drawn_by: Figura generada por {scripts}

book:
  editors: Editado por {names}
  preface: Prefacio
  contents: Índice general
  notation: Notación
  bibliography: Bibliografía
  index: Índice alfabético
  see: véase

names:
  pair: "{first} y {last}"
  series: "{first} y {last}"
  et_al: "{first} et al."
  series_et_al: "{first} et al."

edition:
  ordinal: "{number}.ª"
  long: {named: "{edition} edición", numbered: "edición {edition}"}
  short: {named: "{edition} ed.", numbered: "ed. {edition}"}

reference:
  no_date: "s.\u00a0f."
  editors: {one: Ed., other: Eds.}
  translators: {one: Trad., other: Trads.}
  in_book: En {book}
  in_edited_book: En {editors}, {book}
  issue: n.º {number}
  version: versión {number}
  volume: vol. {number}
  chapter: cap. {number}
  page: p. {pages}
  pages: pp. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Tesis doctoral
    mastersthesis: Tesis de maestría
    thesis: Tesis
    techreport: Informe técnico
    report: Informe
    resreport: Informe de investigación
    patent: Patente

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "«{title}»{mark}"
  bibtex:
    retrieved: consultado el {date}
  apa:
    pair: "{first} y {last}"
    series: "{first} y {last}"
    date: "{day} de {month} de {year}"
    retrieved: Recuperado el {date}.
    retrieved_from: Recuperado el {date}, de {link}
  mla:
    editors: {one: "{names}, ed.", other: "{names}, eds."}
    accessed: Consultado el {day} de {month} de {year}
  chicago:
    editors: {one: "{names}, ed.", other: "{names}, eds."}
    accessed: Consultado el {day} de {month} de {year}
  ieee:
    in_book: "{title} en {book}"
    accessed: "Consultado: {day} de {month} de {year}."
    online: "[En línea]. Disponible en: {link}"
  edited_by: editado por {names}
  edited_by_sentence: Editado por {names}

months:
  first_day: "1"
  full:
    {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio,
     7: julio, 8: agosto, 9: septiembre, 10: octubre, 11: noviembre, 12: diciembre}
  mla:
    {1: ene., 2: feb., 3: mar., 4: abr., 5: mayo, 6: jun.,
     7: jul., 8: ago., 9: sept., 10: oct., 11: nov., 12: dic.}
  ieee:
    {1: ene., 2: feb., 3: mar., 4: abr., 5: mayo, 6: jun.,
     7: jul., 8: ago., 9: sept., 10: oct., 11: nov., 12: dic.}
