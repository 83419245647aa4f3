# Arabic. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: شكل, short: شكل, reference: "الشكل {number}"}
  table: {name: جدول, short: جدول, reference: "الجدول {number}"}
  equation: {name: معادلة, reference: "المعادلة ({number})"}
  heading: {name: قسم, reference: "«{number}»"}
  definition: {name: تعريف, reference: "التعريف {number}"}
  theorem: {name: مبرهنة, reference: "المبرهنة {number}"}
  lemma: {name: تمهيدية, reference: "التمهيدية {number}"}
  corollary: {name: نتيجة, reference: "النتيجة {number}"}
  proposition: {name: قضية, reference: "القضية {number}"}
  conjecture: {name: حدسية, reference: "الحدسية {number}"}
  example: {name: مثال, reference: "المثال {number}"}
  exercise: {name: تمرين, reference: "التمرين {number}"}
  remark: {name: ملاحظة, reference: "الملاحظة {number}"}
  solution: {name: حل, reference: "الحل {number}"}
  proof: {name: برهان, reference: "البرهان {number}"}
  algorithm: {name: خوارزمية, reference: "الخوارزمية {number}"}
  note: {name: ملحوظة, reference: "الملحوظة {number}"}
  tip: {name: نصيحة, reference: "النصيحة {number}"}
  important: {name: مهم, reference: "الملحوظة المهمة {number}"}
  warning: {name: تحذير, reference: "التحذير {number}"}
  caution: {name: تنبيه, reference: "التنبيه {number}"}
numbered: "{kind} {number}"
elsewhere: "{reference} في مدخل «{term}»"
caption: "{kind} {number}:"

punctuation:
  comma: "، "
  quoted: "«{text}»"
  quoted_within: "\"{text}\""
date: "{day} {month} {year}"

translation:
  languages: اللغات
  untranslated: "غير مترجم. يفتح النص الأصلي ({language})."
  behind: هذه الترجمة غير محدّثة.
  original: "النص الأصلي: {term}."

undrawn:
  no_tex: يحتاج هذا الشكل إلى TeX.
  not_made: لم تُنشأ الصورة.

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: (معروض عند {setting}.)
  play: "تشغيل: {label}"
  pause: "إيقاف مؤقت: {label}"
  failed: تعذّر تحميل الإطارات الأخرى.
  try: لعرض أي إعداد آخر، نفّذ {call} بقيمة من اختيارك.
  try_script: لعرض أي إعداد آخر، غيّر start= في البرنامج، أو استدعِ {call} فيه.

readiness:
  criteria:
    summary: ملخص خاص
    date: تاريخ
    citation: استشهاد بمرجع
    see_also: إحالة
    checks: مثال برمجي مع اختبارات
    figure: شكل
    alt_text: نص بديل
    computed: لا نتائج مكتوبة يدويًا

quantities:
  range: "{first} – {last}"
  pair: "{first}, {last}"

calculator:
  title: حاسبة
  undefined: غير معرّف
  worked_example: مثال محلول
  needs_number: يجب إدخال عدد في خانة {label}.
  at_least: يجب ألا تقل قيمة {label} عن {bound}.
  at_most: يجب ألا تزيد قيمة {label} على {bound}.
  whole: يجب أن تكون قيمة {label} عددًا صحيحًا.
  ambiguous: "{label}: يمكن قراءة {typed} بطريقتين. اكتب {large} أو {small}."
  no_result: "قيمة {label} غير معرّفة: {reason}."
  reasons:
    division: قسمة على صفر
    root: جذر عدد سالب
    logarithm: لوغاريتم صفر أو عدد سالب
    arc: لا توجد زاوية لها هذا الجيب أو جيب التمام
    tangent: ظل زاوية قائمة
    too_large: أحد الأعداد كبير جدًا

site:
  skip: انتقل إلى النص
  navigation: الموقع
  isbn: ردمك {isbn}
  latex_source: مصدر LaTeX
  used_by: يُستخدم في

search:
  label: ابحث في المعجم
  placeholder: بحث
  results: النتائج
  none: لا توجد مداخل
  found:
    zero: لا توجد نتائج
    one: نتيجة واحدة
    two: نتيجتان
    few: "{count} نتائج"
    many: "{count} نتيجة"
    other: "{count} نتيجة"
  best: "أفضل النتائج: {shown} من أصل {count}"
  more: عرض المزيد
  nearest: لا توجد مداخل مطابقة. هذه أقرب المداخل.
  browse: تصفّح جميع المصطلحات
  searching: جارٍ البحث…
  failed: تعذّر تحميل البحث.
  incomplete: تعذّر تحميل جزء من النص، لذا قد تكون النتائج ناقصة.
  retry: أعد المحاولة
  kind: {symbol: رمز, demo: مثال برمجي}

front:
  title: ابدأ من هنا
  terms:
    zero: لا توجد مصطلحات
    one: المصطلح الوحيد
    two: كلا المصطلحين
    few: جميع المصطلحات ({count})
    many: جميع المصطلحات ({count})
    other: جميع المصطلحات ({count})
  book: الكتاب (PDF)
  cite: استشهاد
  reading_path: مسار للقراءة
  reading_paths: مسارات القراءة
  more: "{terms} وغيرها ({count})"
  cite_heading: الاستشهاد بهذا المعجم
  for_programs: للبرامج

terms:
  title: جميع المصطلحات
  navigation: الحروف والتصنيفات
  by_category: حسب التصنيف
  no_category: أخرى
  see: انظر {term}

path:
  name: مسار القراءة
  step: "{number} من {count}"
  previous: الخطوة السابقة
  next: الخطوة التالية
  end: نهاية المسار

preview:
  place: "{script}، السطر {line}"
  cell: "{script}، الخلية {cell}"
  to_entry: افتح المدخل
  to_code: افتح المثال البرمجي
  to_place: انتقل إلى الموضع

entry:
  synonyms: "يُقال أيضًا: {names}"
  sense: "{term} ({sense})"
  draft: مسودة غير منشورة
  see_also: انظر أيضًا
  pdf: PDF
  cite: الاستشهاد بهذا المدخل
  authors: بقلم {names}
  updated: حُدّث في {date}
  suggest: اقترح تصحيحًا
  edit: حرّر هذا المدخل
  correction_title: "تصحيح: {term}"
  correction_body: "بخصوص {source}:"
  readiness: الجاهزية {score}/100
  unmet: "غير مستوفى: {criterion}"
  lead_alt: شكل من المثال البرمجي
  lead_caption: رُسم بواسطة {script}، وهو المثال البرمجي الذي يعيد حساب ما يرد في هذا المدخل.
  contents: في هذه الصفحة
  section_link: رابط إلى هذا القسم
  value_title: حُسب بواسطة {script}، المقطع {block}
  block_title: المقطع الذي يحسب هذا في {script}
  figure_alt: "{kind} {number}"
  drawn_by: رُسم بواسطة {script}
  printed: يطبع
  notes: الحواشي
  back: العودة إلى النص
  references: المراجع
  neighbourhood: مداخل ذات صلة
  links_here: مداخل تحيل إلى هنا
  links_to: مداخل يحيل إليها هذا المدخل
  download: تنزيل
  tex: ملف LaTeX وحده
  zip: ملف LaTeX مع الأشكال
  neighbours: المداخل المجاورة
  previous: السابق
  next: التالي

cite:
  format: الصيغة
  copy: نسخ
  copied: تم النسخ
  selected: تم التحديد

demos:
  title: الأمثلة البرمجية
  about: >-
    تحسب هذه البرامج الأعداد الواردة في المداخل وترسم أشكالها. يمكن قراءة كل منها مقطعًا مقطعًا،
    أو تشغيله في دفتر تفاعلي.
  none: لا توجد أمثلة برمجية في هذا المعجم.

demo:
  kind: مثال برمجي بلغة Python
  colab: افتح في Colab
  notebook: نزّل الدفتر
  script: نزّل البرنامج
  how: يأتي البرنامج في ملف مضغوط. فكّ ضغطه ونفّذ {command}، أو نزّل {file} وحده.
  helper: وحدة مساعدة يستخدمها البرنامج.
  values: القيم بصيغة JSON
  versions: شُغّل باستخدام {versions}
  checks: الاختبارات الناجحة
  figure_alt: الشكل «{name}» الذي ترسمه الشيفرة أعلاه
  carried: تتضمن التنزيلات
  lacking: لا تتضمن التنزيلات

notebook:
  title: "مثال برمجي: {name}"
  how: >-
    شغّل الخلايا من الأعلى، ثم غيّر شيئًا ولاحظ ما يتغير. تهيّئ الخلية الأولى كل شيء، ولا حاجة
    إلى قراءتها.
  versions: حُسبت النتائج المنشورة باستخدام {versions}.
  too_large: >-
    هذه الملفات أكبر من أن تُضمَّن في دفتر. احصل عليها من مصدر المعجم وضعها بجانب الدفتر بهذه
    الأسماء:
  private: >-
    يقرأ المثال البرمجي هذه الملفات، وهي خاصة وغير منشورة. إن كانت لديك فضعها بجانب الدفتر بهذه
    الأسماء:
  opaque: >-
    يسند هذا المثال جزءًا من العمل إلى برنامج آخر أو مكتبة مصرَّفة. قد تنقص الملفات التي لا يقرؤها
    سواهما.
  reasons: {too_large: كبير جدًا, private: خاص}
  missing: "{path} ({reason})"
  setup: "التهيئة: الوحدات المساعدة والبيانات ونمط الرسوم"
  cell:
    fetch: ضع {files} بجانب هذا الدفتر، ثم شغّل هذه الخلية مرة أخرى.
    published: "(القيمة المنشورة: {value})"
    false_check: "لم يعد صحيحًا: {claim}"

zip:
  how: تطبع هذه الأوامر قيم المثال البرمجي وتحفظ أشكاله في {folder}.
  stand_in: يحوي المجلد headword الدوال القليلة التي يستدعيها البرنامج، ونمط الرسوم.
  missing: "هذه الملفات غير مضمّنة. إن كانت لديك فضعها هنا بهذه الأسماء:"
  run:
    true_check: "تم التحقق: {claim}"
    saved: تم حفظ {file}
    absent: ضع {files} في المجلد الناتج عن فك الضغط، ثم شغّل البرنامج مرة أخرى.

downloads:
  on_disk: >-
    فُتحت هذه الصفحة من القرص، وهذا المتصفح لا ينزّل منه. الملف موجود لديك بالفعل. انسخه من:
  show: اعرض الملف

notation:
  title: الرموز
  about: >-
    تستخدم جميع المداخل الرموز نفسها. لاستخدامها في بحثك، ضع الحزمة بجانبه واكتب {command}.
  download: نزّل {file}
  none: لا يعرّف هذا المعجم رموزًا خاصة به.
  symbol: الرمز
  meaning: المعنى
  macro: الماكرو
  used_in: "يُستخدم في: {terms}"
  used_in_many: "عدد المداخل التي تستخدمه: {count}"
  package: رموز «{title}». حمّلها بالأمر {command}.
  left_out: استُبعد {macro} لأنه لا يقتصر على الرياضيات.

moved:
  title: نُقل المدخل
  text: تجد هذا المدخل الآن تحت {term}.

editions:
  title: الطبعات
  archived: "هذه الصفحة مؤرشفة ({edition}) ولن تتغير."
  current: انتقل إلى النسخة الحالية
  about: قد يتغير هذا الموقع، أما الطبعة المؤرشفة فلا تتغير، فاستشهد بإحدى هذه الطبعات.
  lasting: عنوان دائم
  same: النص والأرقام والأشكال كما هي هنا
  changed: تغيّر المدخل منذ ذلك الحين
  gone: هذه الصفحة ليست في المعجم الحالي، وتجدها في هذه الطبعات المؤرشفة.
  please_cite: إذا استخدمت هذا المعجم، فيرجى الاستشهاد به كما يلي.

unbuilt:
  title: لم تُبنَ الصفحة بعد
  text: لبناء هذه الصفحة، نفّذ ما يلي في مجلد المعجم ثم أعد تحميلها.
  checkout: في نسخة عمل من headword نفسه، الأمر المقابل هو {command}.

markdown:
  see_also: "انظر أيضًا: {terms}."

llms:
  about: معجم عدد مصطلحاته {count}.
  terms: المصطلحات
  optional: Optional
  data: "{link}: جميع المصطلحات في صورة بيانات"

print:
  synonyms: "يُقال أيضًا: {names}"
  updated: "حُدّث في\u00a0{date}"
  drawn_by: رُسم الشكل بواسطة {scripts}

book:
  editors: تحرير {names}
  preface: تقديم
  contents: المحتويات
  notation: الرموز
  bibliography: المراجع
  index: الكشاف
  see: انظر

names:
  pair: "{first} و{last}"
  series: "{first}، و{last}"
  et_al: "{first} وآخرون"
  series_et_al: "{first}، وآخرون"

edition:
  ordinal: "{number}"
  long: {named: "الطبعة {edition}", numbered: "الإصدار {edition}"}
  short: {named: "ط. {edition}", numbered: "الإصدار {edition}"}

reference:
  no_date: د.ت.
  editors: {zero: محررون, one: محرر, two: محرران, few: محررون, many: محررون, other: محررون}
  translators: {zero: مترجمون, one: مترجم, two: مترجمان, few: مترجمون, many: مترجمون, other: مترجمون}
  in_book: في {book}
  in_edited_book: في {editors}، {book}
  issue: ع. {number}
  version: الإصدار {number}
  volume: مج. {number}
  chapter: الفصل {number}
  page: ص. {pages}
  pages: ص. {pages}
  number: "[{number}]"
  genres:
    phdthesis: أطروحة دكتوراه
    mastersthesis: رسالة ماجستير
    thesis: رسالة جامعية
    techreport: تقرير تقني
    report: تقرير
    resreport: تقرير بحثي
    patent: براءة اختراع

citation:
  in_text:
    whole: "({works})"
    parts: "{first}، {last}"
    works: "{first}؛ {last}"
  quoted: "«{title}»{mark}"
  bibtex:
    retrieved: تاريخ الاطلاع {date}
  apa:
    pair: "{first} و{last}"
    series: "{first}، و{last}"
    date: "{day} {month} {year}"
    retrieved: استُرجع في {date}.
    retrieved_from: استُرجع في {date}، من {link}
  mla:
    editors:
      zero: "{names}، محررون"
      one: "{names}، محرر"
      two: "{names}، محرران"
      few: "{names}، محررون"
      many: "{names}، محررون"
      other: "{names}، محررون"
    accessed: تاريخ الاطلاع {day} {month} {year}
  chicago:
    editors:
      zero: "{names}، محررون"
      one: "{names}، محرر"
      two: "{names}، محرران"
      few: "{names}، محررون"
      many: "{names}، محررون"
      other: "{names}، محررون"
    accessed: تاريخ الاطلاع {day} {month} {year}
  ieee:
    in_book: "{title} في {book}"
    accessed: "تاريخ الاطلاع: {day} {month} {year}."
    online: "[على الإنترنت]. متاح على: {link}"
  edited_by: تحرير {names}
  edited_by_sentence: تحرير {names}

months:
  first_day: "1"
  full:
    {1: يناير, 2: فبراير, 3: مارس, 4: أبريل, 5: مايو, 6: يونيو,
     7: يوليو, 8: أغسطس, 9: سبتمبر, 10: أكتوبر, 11: نوفمبر, 12: ديسمبر}
  mla:
    {1: يناير, 2: فبراير, 3: مارس, 4: أبريل, 5: مايو, 6: يونيو,
     7: يوليو, 8: أغسطس, 9: سبتمبر, 10: أكتوبر, 11: نوفمبر, 12: ديسمبر}
  ieee:
    {1: يناير, 2: فبراير, 3: مارس, 4: أبريل, 5: مايو, 6: يونيو,
     7: يوليو, 8: أغسطس, 9: سبتمبر, 10: أكتوبر, 11: نوفمبر, 12: ديسمبر}
