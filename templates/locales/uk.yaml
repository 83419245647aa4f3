# Ukrainian. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: Рисунок, short: Рис., reference: "рис. {number}"}
  table: {name: Таблиця, short: Таблиця, reference: "табл. {number}"}
  equation: {name: Рівняння, reference: "рівн. ({number})"}
  heading: {name: Розділ, reference: "«{number}»"}
  definition: {name: Означення, reference: "означення {number}"}
  theorem: {name: Теорема, reference: "теорема {number}"}
  lemma: {name: Лема, reference: "лема {number}"}
  corollary: {name: Наслідок, reference: "наслідок {number}"}
  proposition: {name: Твердження, reference: "твердження {number}"}
  conjecture: {name: Гіпотеза, reference: "гіпотеза {number}"}
  example: {name: Приклад, reference: "приклад {number}"}
  exercise: {name: Вправа, reference: "вправа {number}"}
  remark: {name: Зауваження, reference: "зауваження {number}"}
  solution: {name: Розв’язання, reference: "розв’язання {number}"}
  proof: {name: Доведення, reference: "доведення {number}"}
  algorithm: {name: Алгоритм, reference: "алгоритм {number}"}
  note: {name: Примітка, reference: "примітка {number}"}
  tip: {name: Порада, reference: "порада {number}"}
  important: {name: Важливо, reference: "важлива примітка {number}"}
  warning: {name: Попередження, reference: "попередження {number}"}
  caution: {name: Застереження, reference: "застереження {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} у статті «{term}»"
caption: "{kind} {number}."

punctuation:
  comma: ", "
  quoted: "«{text}»"
  quoted_within: "„{text}“"
date: "{day} {month} {year}\u00a0р."

translation:
  languages: Мови
  untranslated: "Не перекладено. Відкриває оригінал ({language})."
  behind: Цей переклад застарів.
  original: "Оригінал: {term}."

undrawn:
  no_tex: Для цього рисунка потрібен TeX.
  not_made: Зображення не створено.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (Показано випадок, коли {setting}.)
  play: "Відтворити: {label}"
  pause: "Призупинити: {label}"
  failed: Не вдалося завантажити інші кадри.
  try: Щоб побачити інший варіант, виконайте {call} із власним значенням.
  try_script: Щоб побачити інший варіант, змініть start= у скрипті або викличте в ньому {call}.

readiness:
  criteria:
    summary: власна анотація
    date: дата
    citation: посилання на джерело
    see_also: перехресне посилання
    checks: демонстрація з перевірками
    figure: рисунок
    alt_text: альтернативний текст
    computed: без результатів, уведених вручну

quantities:
  range: "{first} – {last}"
  pair: "{first} і {last}"

calculator:
  title: Калькулятор
  undefined: не визначено
  worked_example: Приклад обчислення
  needs_number: "{label}: введіть число."
  at_least: "{label}: значення має бути не менше ніж {bound}."
  at_most: "{label}: значення має бути не більше ніж {bound}."
  whole: "{label}: значення має бути цілим числом."
  ambiguous: "{label}: {typed} можна прочитати двояко. Напишіть {large} або {small}."
  no_result: "{label}: значення не визначено ({reason})."
  reasons:
    division: ділення на нуль
    root: корінь із від’ємного числа
    logarithm: логарифм нуля або від’ємного числа
    arc: жоден кут не має такого синуса чи косинуса
    tangent: тангенс прямого кута
    too_large: число завелике

site:
  skip: Перейти до тексту
  navigation: Сайт
  isbn: ISBN {isbn}
  latex_source: Код LaTeX
  used_by: Використано у статтях

search:
  label: Пошук у словнику
  placeholder: Пошук
  results: Результати
  none: Статей немає
  found:
    one: "{count} результат"
    few: "{count} результати"
    many: "{count} результатів"
    other: "{count} результату"
  best: "Найкращі результати: {shown} із {count}"
  more: Показати більше
  nearest: Жодна стаття не відповідає запиту. Показано найближчі.
  browse: Переглянути всі терміни
  searching: Триває пошук…
  failed: Не вдалося завантажити пошук.
  incomplete: Частину тексту не вдалося завантажити, тому результати можуть бути неповними.
  retry: Спробувати ще раз
  kind: {symbol: Символ, demo: Демонстрація}

front:
  title: Почніть звідси
  terms:
    1: Єдиний термін
    one: Усі терміни ({count})
    few: Усі {count} терміни
    many: Усі {count} термінів
    other: Усі терміни ({count})
  book: Книжка (PDF)
  cite: Цитувати
  reading_path: Маршрут читання
  reading_paths: Маршрути читання
  more: "{terms} і ще {count}"
  cite_heading: Цитувати цей словник
  for_programs: Для програм

terms:
  title: Усі терміни
  navigation: Літери й категорії
  by_category: За категоріями
  no_category: Інше
  see: див. {term}

path:
  name: Маршрут читання
  step: "{number} із {count}"
  previous: Попередній крок
  next: Наступний крок
  end: Кінець маршруту

preview:
  place: "{script}, рядок {line}"
  cell: "{script}, комірка {cell}"
  to_entry: Відкрити статтю
  to_code: Відкрити демонстрацію
  to_place: Перейти

entry:
  synonyms: також {names}
  sense: "{term} ({sense})"
  draft: Чернетка, не опубліковано
  see_also: Див. також
  pdf: PDF
  cite: Цитувати цю статтю
  authors: "Авторство: {names}"
  updated: Оновлено {date}
  suggest: Запропонувати виправлення
  edit: Редагувати цю статтю
  correction_title: "Виправлення: {term}"
  correction_body: "Щодо {source}:"
  readiness: Готовність {score}/100
  unmet: "не виконано: {criterion}"
  lead_alt: Рисунок із демонстрації
  lead_caption: Побудовано скриптом {script}, який заново обчислює наведене в цій статті.
  contents: На цій сторінці
  section_link: Посилання на цей розділ
  value_title: Обчислено скриптом {script}, блок {block}
  block_title: Блок скрипту {script}, який це обчислює
  figure_alt: "{kind} {number}"
  drawn_by: Побудовано скриптом {script}
  printed: виводить
  notes: Примітки
  back: Назад до тексту
  references: Література
  neighbourhood: Пов’язані статті
  links_here: Статті, що посилаються сюди
  links_to: Статті, на які посилається ця
  download: Завантажити
  tex: лише LaTeX
  zip: LaTeX із рисунками
  neighbours: Сусідні статті
  previous: Попередня
  next: Наступна

cite:
  format: Формат
  copy: Копіювати
  copied: Скопійовано
  selected: Виділено

demos:
  title: Демонстрації
  about: >-
    Ці скрипти обчислюють числа й будують рисунки до статей. Кожен можна читати блок за блоком або
    запустити як блокнот.
  none: У цьому словнику немає демонстрацій.

demo:
  kind: Демонстрація мовою Python
  colab: Відкрити в Colab
  notebook: Завантажити блокнот
  script: Завантажити скрипт
  how: Скрипт міститься в zip-архіві. Розпакуйте його й виконайте {command} або завантажте лише {file}.
  helper: Допоміжний модуль, який використовує скрипт.
  values: Значення у форматі JSON
  versions: "Середовище виконання: {versions}"
  checks: Пройдені перевірки
  figure_alt: Рисунок «{name}», побудований наведеним вище кодом
  carried: Завантаження містять
  lacking: Завантаження не містять

notebook:
  title: "Демонстрація: {name}"
  how: >-
    Виконайте комірки згори донизу, а потім змініть щось і подивіться на результат. Перша комірка
    все налаштовує, читати її не потрібно.
  versions: Опубліковані результати обчислено за допомогою {versions}.
  too_large: >-
    Ці файли завеликі, щоб уміститися в блокноті. Візьміть їх із вихідних файлів словника й
    розмістіть поруч із блокнотом під такими назвами:
  private: >-
    Демонстрація читає ці приватні файли, які не опубліковано. Якщо вони у вас є, розмістіть їх
    поруч із блокнотом під такими назвами:
  opaque: >-
    Ця демонстрація передає частину роботи іншій програмі або скомпільованій бібліотеці. Файлів,
    які читають лише вони, може бракувати.
  reasons: {too_large: завеликий, private: приватний}
  missing: "{path} ({reason})"
  setup: "Підготовка: допоміжні модулі, дані та стиль графіків демонстрації"
  cell:
    fetch: Розмістіть {files} поруч із цим блокнотом і виконайте цю комірку ще раз.
    published: "(опубліковано: {value})"
    false_check: "більше не справджується: {claim}"

zip:
  how: Ці команди виводять значення демонстрації та зберігають її рисунки в папці {folder}.
  stand_in: Папка headword містить кілька функцій, які викликає скрипт, і стиль графіків.
  missing: "Цих файлів не додано. Якщо вони у вас є, розмістіть їх тут під такими назвами:"
  run:
    true_check: "перевірено: {claim}"
    saved: збережено {file}
    absent: Розмістіть {files} у розпакованій папці та запустіть скрипт ще раз.

downloads:
  on_disk: >-
    Цю сторінку відкрито з диска, а цей браузер звідти не завантажує. Файл у вас уже є. Скопіюйте
    його звідси:
  show: Показати файл

notation:
  title: Позначення
  about: >-
    В усіх статтях ужито однакові символи. Щоб скористатися ними у власній праці, розмістіть пакет
    поруч із нею та напишіть {command}.
  download: Завантажити {file}
  none: Цей словник не визначає власних символів.
  symbol: Символ
  meaning: Значення
  macro: Макрос
  used_in: "Де вжито: {terms}"
  used_in_many:
    one: Ужито в {count} статті
    few: Ужито в {count} статтях
    many: Ужито в {count} статтях
    other: Ужито в {count} статті
  package: Позначення видання «{title}». Підключіть їх командою {command}.
  left_out: "Макрос {macro} пропущено: він містить не лише математику."

moved:
  title: Переміщено
  text: "Ця стаття тепер тут: {term}."

editions:
  title: Видання
  archived: "Цю сторінку заархівовано ({edition}), і вона не змінюватиметься."
  current: Перейти до поточної версії
  about: Цей сайт може змінюватися, а архівне видання — ні. Тому цитуйте одне з цих.
  lasting: Постійна адреса
  same: Ті самі текст, числа й рисунки, що й тут
  changed: Відтоді стаття змінилася
  gone: Цієї сторінки немає в поточному словнику. Вона є в цих архівних виданнях.
  please_cite: Якщо ви користуєтеся цим словником, цитуйте його так.

unbuilt:
  title: Ще не зібрано
  text: Щоб зібрати цю сторінку, виконайте наведену команду в папці словника, а потім оновіть сторінку.
  checkout: У робочій копії самого headword їй відповідає {command}.

markdown:
  see_also: "Див. також: {terms}."

llms:
  about:
    one: Словник, що містить {count} термін.
    few: Словник, що містить {count} терміни.
    many: Словник, що містить {count} термінів.
    other: Словник, що містить {count} терміна.
  terms: Терміни
  optional: Optional
  data: "{link}: усі терміни у вигляді даних"

print:
  synonyms: "Також: {names}"
  updated: "Оновлено\u00a0{date}"
  drawn_by: Рисунок побудовано за допомогою {scripts}

book:
  editors: "Упорядкування: {names}"
  preface: Передмова
  contents: Зміст
  notation: Позначення
  bibliography: Бібліографія
  index: Предметний покажчик
  see: див.

names:
  pair: "{first} та {last}"
  series: "{first} та {last}"
  et_al: "{first} та ін."
  series_et_al: "{first} та ін."

edition:
  ordinal: {few: "{number}-тє", other: "{number}-е"}
  long: {named: "{edition} видання", numbered: "видання {edition}"}
  short: {named: "{edition} вид.", numbered: "вид. {edition}"}

reference:
  no_date: "б.\u00a0д."
  editors: ред.
  translators: пер.
  in_book: "У кн.: {book}"
  in_edited_book: "У кн.: {editors}, {book}"
  issue: "№\u00a0{number}"
  version: версія {number}
  volume: т. {number}
  chapter: розд. {number}
  page: с. {pages}
  pages: с. {pages}
  number: "[{number}]"
  genres:
    phdthesis: Дисертація доктора філософії
    mastersthesis: Магістерська робота
    thesis: Кваліфікаційна робота
    techreport: Технічний звіт
    report: Звіт
    resreport: Звіт про дослідження
    patent: Патент

citation:
  in_text:
    whole: "({works})"
    parts: "{first}, {last}"
    works: "{first}; {last}"
  quoted: "«{title}»{mark}"
  bibtex:
    retrieved: "дата звернення: {date}"
  apa:
    pair: "{first} & {last}"
    series: "{first}, & {last}"
    date: "{day} {month} {year}"
    retrieved: "Дата звернення: {date}."
    retrieved_from: "Дата звернення: {date}, {link}"
  mla:
    editors: "{names}, ред."
    accessed: "Дата звернення: {day} {month} {year}"
  chicago:
    editors: "{names}, ред."
    accessed: "Дата звернення: {day} {month} {year}"
  ieee:
    in_book: "{title} у кн. {book}"
    accessed: "Дата звернення: {day} {month} {year}."
    online: "[Онлайн]. Режим доступу: {link}"
  edited_by: ред. {names}
  edited_by_sentence: Ред. {names}

months:
  first_day: "1"
  full:
    {1: січня, 2: лютого, 3: березня, 4: квітня, 5: травня, 6: червня,
     7: липня, 8: серпня, 9: вересня, 10: жовтня, 11: листопада, 12: грудня}
  mla:
    {1: січ., 2: лют., 3: берез., 4: квіт., 5: трав., 6: черв.,
     7: лип., 8: серп., 9: верес., 10: жовт., 11: листоп., 12: груд.}
  ieee:
    {1: січ., 2: лют., 3: берез., 4: квіт., 5: трав., 6: черв.,
     7: лип., 8: серп., 9: верес., 10: жовт., 11: листоп., 12: груд.}
