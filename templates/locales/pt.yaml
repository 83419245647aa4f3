# Portuguese, for Brazil and Portugal. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Figura, short: Fig., reference: "Fig. {number}"}
  table: {name: Tabela, short: Tabela, reference: "Tabela {number}"}
  equation: {name: Equação, reference: "Eq. ({number})"}
  heading: {name: Seção, reference: "“{number}”"}
  definition: {name: Definição, reference: "Definição {number}"}
  theorem: {name: Teorema, reference: "Teorema {number}"}
  lemma: {name: Lema, reference: "Lema {number}"}
  corollary: {name: Corolário, reference: "Corolário {number}"}
  proposition: {name: Proposição, reference: "Proposição {number}"}
  conjecture: {name: Conjectura, reference: "Conjectura {number}"}
  example: {name: Exemplo, reference: "Exemplo {number}"}
  exercise: {name: Exercício, reference: "Exercício {number}"}
  remark: {name: Observação, reference: "Observação {number}"}
  solution: {name: Solução, reference: "Solução {number}"}
  proof: {name: Demonstração, reference: "Demonstração {number}"}
  algorithm: {name: Algoritmo, reference: "Algoritmo {number}"}
  note: {name: Nota, reference: "Nota {number}"}
  tip: {name: Dica, reference: "Dica {number}"}
  important: {name: Importante, reference: "Nota importante {number}"}
  warning: {name: Aviso, reference: "Aviso {number}"}
  caution: {name: Cuidado, reference: "Cuidado {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} do verbete “{term}”"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "“{text}”"
  quoted_within: "‘{text}’"
date: "{day} de {month} de {year}"

translation:
  languages: Idiomas
  untranslated: "Sem tradução. Abre o original ({language})."
  behind: Esta tradução não está atualizada.
  original: "O original é o verbete {term}."

undrawn:
  no_tex: Esta figura requer TeX.
  not_made: A imagem não foi gerada.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Representação para {setting}.)
  play: "Reproduzir: {label}"
  pause: "Pausar: {label}"
  failed: Não foi possível carregar as outras imagens.
  try: Para ver outra configuração, execute {call} com um valor à sua escolha.
  try_script: Para ver outra configuração, altere start= no script ou chame {call} nele.

readiness:
  criteria:
    summary: resumo próprio
    date: data
    citation: citação
    see_also: remissão
    checks: demo com verificações
    figure: figura
    alt_text: texto alternativo
    computed: sem resultados escritos à mão

quantities:
  range: "{first} a {last}"
  pair: "{first} e {last}"

calculator:
  title: Calculadora
  undefined: indefinido
  worked_example: Exemplo resolvido
  needs_number: "{label} requer um número."
  at_least: "{label} deve ser no mínimo {bound}."
  at_most: "{label} deve ser no máximo {bound}."
  whole: "{label} deve ser um número inteiro."
  ambiguous: "{label}: {typed} pode ser lido de duas maneiras. Escreva {large} ou {small}."
  no_result: "{label} não tem valor definido: {reason}."
  reasons:
    division: divisão por zero
    root: raiz de um número negativo
    logarithm: logaritmo de zero ou de um número negativo
    arc: nenhum ângulo tem este seno ou cosseno
    tangent: tangente de um ângulo reto
    too_large: um número é grande demais

site:
  skip: Ir para o texto
  navigation: Site
  isbn: ISBN {isbn}
  latex_source: Código LaTeX
  used_by: Usa-se em

search:
  label: Pesquisar no dicionário
  placeholder: Pesquisar
  results: Resultados
  none: Nenhum verbete
  found: {0: Nenhum resultado, one: "{count} resultado", other: "{count} resultados"}
  best: Os {shown} melhores de {count} resultados
  more: Mostrar mais
  nearest: Nenhum verbete corresponde. Estes são os mais próximos.
  browse: Ver todos os termos
  searching: Pesquisa em curso…
  failed: Não foi possível carregar a pesquisa.
  incomplete: Não foi possível carregar parte do texto, por isso podem faltar resultados.
  retry: Tentar novamente
  kind: {symbol: Símbolo, demo: Demo}

front:
  title: Comece aqui
  terms: {0: Nenhum termo, one: O único termo, other: "Todos os {count} termos"}
  book: O livro (PDF)
  cite: Citar
  reading_path: Um roteiro de leitura
  reading_paths: Roteiros de leitura
  more: "{terms} e mais {count}"
  cite_heading: Citar este dicionário
  for_programs: Para programas

terms:
  title: Todos os termos
  navigation: Letras e categorias
  by_category: Por categoria
  no_category: Outros
  see: ver {term}

path:
  name: Roteiro de leitura
  step: "{number} de {count}"
  previous: Passo anterior
  next: Próximo passo
  end: Fim do roteiro

preview:
  place: "{script}, linha {line}"
  cell: "{script}, célula {cell}"
  to_entry: Abrir o verbete
  to_code: Abrir a demo
  to_place: Ir para lá

entry:
  synonyms: também {names}
  sense: "{term} ({sense})"
  draft: Rascunho, não publicado
  see_also: Ver também
  pdf: PDF
  cite: Citar este verbete
  authors: Por {names}
  updated: Atualizado em {date}
  suggest: Sugerir uma correção
  edit: Editar este verbete
  correction_title: "Correção: {term}"
  correction_body: "Sobre {source}:"
  readiness: Maturidade {score}/100
  unmet: "não cumprido: {criterion}"
  lead_alt: Uma figura da demo
  lead_caption: Figura gerada por {script}, a demo que recalcula o que este verbete afirma.
  contents: Nesta página
  section_link: Link para esta parte
  value_title: Calculado por {script}, bloco {block}
  block_title: O bloco de {script} que faz este cálculo
  figure_alt: "{kind} {number}"
  drawn_by: Gerada por {script}
  printed: imprime
  notes: Notas
  back: Voltar ao texto
  references: Referências
  neighbourhood: Vizinhança
  links_here: Verbetes que remetem para este
  links_to: Verbetes para os quais este remete
  download: Download
  tex: apenas LaTeX
  zip: LaTeX com figuras
  neighbours: Verbetes vizinhos
  previous: Anterior
  next: Seguinte

cite:
  format: Formato
  copy: Copiar
  copied: Copiado
  selected: Selecionado

demos:
  title: Demos
  about: >-
    Estes scripts calculam os números e geram as figuras dos verbetes. Cada um pode ser lido bloco
    a bloco ou executado como notebook.
  none: Este dicionário não tem demos.

demo:
  kind: Demo em Python
  colab: Abrir no Colab
  notebook: Obter o notebook
  script: Obter o script
  how: O script vem em formato zip. Extraia-o e execute {command}, ou obtenha apenas {file}.
  helper: Um módulo auxiliar usado pelo script.
  values: Valores em JSON
  versions: Executada com {versions}
  checks: Verificações bem-sucedidas
  figure_alt: A figura “{name}”, gerada pelo código acima
  carried: Os downloads incluem
  lacking: Os downloads não incluem

notebook:
  title: "Demo: {name}"
  how: >-
    Execute as células desde o início; depois, altere algo e veja o que muda. A primeira célula
    prepara tudo e não é preciso lê-la.
  versions: Os resultados publicados foram calculados com {versions}.
  too_large: >-
    Estes arquivos são grandes demais para caber num notebook. Obtenha-os no código-fonte do
    dicionário e coloque-os junto ao notebook, com estes nomes:
  private: >-
    A demo lê estes arquivos, que são privados e não foram publicados. Se os tiver, coloque-os
    junto ao notebook, com estes nomes:
  opaque: >-
    Esta demo delega trabalho a outro programa ou a uma biblioteca compilada. Podem faltar os
    arquivos que só eles leem.
  reasons: {too_large: grande demais, private: privado}
  missing: "{path} ({reason})"
  setup: "Preparação: módulos auxiliares, dados e estilo gráfico da demo"
  cell:
    fetch: Coloque {files} junto a este notebook e execute esta célula novamente.
    published: "(valor publicado: {value})"
    false_check: "deixou de ser verdade: {claim}"

zip:
  how: Estes comandos imprimem os valores da demo e gravam as figuras em {folder}.
  stand_in: A pasta headword contém as poucas funções que o script chama e o estilo gráfico.
  missing: "Estes arquivos não estão incluídos. Se os tiver, coloque-os aqui com estes nomes:"
  run:
    true_check: "verificado: {claim}"
    saved: "gravado: {file}"
    absent: Coloque {files} na pasta extraída e execute o script novamente.

downloads:
  on_disk: >-
    Esta página foi aberta a partir do disco, e este navegador não faz downloads daí. O arquivo já
    está no seu computador. Copie-o de:
  show: Mostrar o arquivo

notation:
  title: Notação
  about: >-
    Todos os verbetes usam os mesmos símbolos. Para usá-los num artigo seu, coloque o pacote na
    mesma pasta e escreva {command}.
  download: Obter {file}
  none: Este dicionário não define símbolos próprios.
  symbol: Símbolo
  meaning: Significado
  macro: Macro
  used_in: "Usado em: {terms}"
  used_in_many: Usado em {count} verbetes
  package: A notação da obra “{title}”. Carregue-a com {command}.
  left_out: "A macro {macro} foi omitida: não contém apenas matemática."

moved:
  title: Verbete movido
  text: Este verbete agora é {term}.

editions:
  title: Edições
  archived: "Esta página está arquivada ({edition}) e não mudará."
  current: Ir para a versão atual
  about: Este site pode mudar; uma edição arquivada, não. Por isso, cite uma destas.
  lasting: Endereço permanente
  same: Mesmo texto, números e figuras que aqui
  changed: O verbete mudou desde então
  gone: Esta página não está no dicionário atual. Estas edições arquivadas a contêm.
  please_cite: Se usar este dicionário, cite-o como segue.

unbuilt:
  title: Página ainda não gerada
  text: Para gerar esta página, execute o seguinte na pasta do dicionário e depois recarregue-a.
  checkout: Numa cópia de trabalho do próprio headword, o equivalente é {command}.

markdown:
  see_also: "Ver também: {terms}."

llms:
  about: {one: "Um dicionário com {count} termo.", other: "Um dicionário com {count} termos."}
  terms: Termos
  optional: Optional
  data: "{link}: todos os termos como dados"

print:
  synonyms: "Também: {names}"
  updated: "Atualizado em\u00a0{date}"
  drawn_by: Figura gerada por {scripts}

book:
  editors: Organizado por {names}
  preface: Prefácio
  contents: Sumário
  notation: Notação
  bibliography: Bibliografia
  index: Índice remissivo
  see: ver

names:
  pair: "{first} e {last}"
  series: "{first} e {last}"
  et_al: "{first} et al."
  series_et_al: "{first} et al."

edition:
  ordinal: "{number}.ª"
  long: {named: "{edition} edição", numbered: "edição {edition}"}
  short: {named: "{edition} ed.", numbered: "ed. {edition}"}

reference:
  no_date: s.d.
  editors: {one: Org., other: Orgs.}
  translators: {one: Trad., other: Trads.}
  in_book: Em {book}
  in_edited_book: Em {editors}, {book}
  issue: n.º {number}
  version: versão {number}
  volume: vol. {number}
  chapter: cap. {number}
  page: p. {pages}
  pages: pp. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Tese de doutorado
    mastersthesis: Dissertação de mestrado
    thesis: Tese
    techreport: Relatório técnico
    report: Relatório
    resreport: Relatório de pesquisa
    patent: Patente

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "“{title}”{mark}"
  bibtex:
    retrieved: consultado em {date}
  apa:
    pair: "{first} & {last}"
    series: "{first}, & {last}"
    date: "{day} de {month} de {year}"
    retrieved: Consultado em {date}.
    retrieved_from: Consultado em {date}, em {link}
  mla:
    editors: {one: "{names}, org.", other: "{names}, orgs."}
    accessed: Consultado em {day} de {month} de {year}
  chicago:
    editors: {one: "{names}, org.", other: "{names}, orgs."}
    accessed: Consultado em {day} de {month} de {year}
  ieee:
    in_book: "{title} em {book}"
    accessed: "Consultado em: {day} de {month} de {year}."
    online: "[Online]. Disponível em: {link}"
  edited_by: organizado por {names}
  edited_by_sentence: Organizado por {names}

months:
  first_day: "1"
  full:
    {1: janeiro, 2: fevereiro, 3: março, 4: abril, 5: maio, 6: junho,
     7: julho, 8: agosto, 9: setembro, 10: outubro, 11: novembro, 12: dezembro}
  mla:
    {1: jan., 2: fev., 3: mar., 4: abr., 5: maio, 6: jun.,
     7: jul., 8: ago., 9: set., 10: out., 11: nov., 12: dez.}
  ieee:
    {1: jan., 2: fev., 3: mar., 4: abr., 5: maio, 6: jun.,
     7: jul., 8: ago., 9: set., 10: out., 11: nov., 12: dez.}
