# Chinese (Simplified). Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: 图, short: 图, reference: "图{number}"}
  table: {name: 表, short: 表, reference: "表{number}"}
  equation: {name: 式, reference: "式（{number}）"}
  heading: {name: 节, reference: "“{number}”"}
  definition: {name: 定义, reference: "定义{number}"}
  theorem: {name: 定理, reference: "定理{number}"}
  lemma: {name: 引理, reference: "引理{number}"}
  corollary: {name: 推论, reference: "推论{number}"}
  proposition: {name: 命题, reference: "命题{number}"}
  conjecture: {name: 猜想, reference: "猜想{number}"}
  example: {name: 例, reference: "例{number}"}
  exercise: {name: 习题, reference: "习题{number}"}
  remark: {name: 注, reference: "注{number}"}
  solution: {name: 解, reference: "解{number}"}
  proof: {name: 证明, reference: "证明{number}"}
  algorithm: {name: 算法, reference: "算法{number}"}
  note: {name: 说明, reference: "说明{number}"}
  tip: {name: 提示, reference: "提示{number}"}
  important: {name: 重要, reference: "重要说明{number}"}
  warning: {name: 警告, reference: "警告{number}"}
  caution: {name: 注意, reference: "注意事项{number}"}
numbered: "{kind}{number}"
elsewhere: "“{term}”词条中的{reference}"
caption: "{kind}{number}"

punctuation:
  comma: "、"
  quoted: "“{text}”"
  quoted_within: "‘{text}’"
date: "{year}年{month}{day}日"

translation:
  languages: 语言
  untranslated: "尚未翻译。将打开原文（{language}）。"
  behind: 此译文不是最新版本。
  original: "原文见“{term}”。"

undrawn:
  no_tex: 此图需要TeX。
  not_made: 图片未生成。

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: （图示为{setting}的情形。）
  play: 播放：{label}
  pause: 暂停：{label}
  failed: 无法加载其余各帧。
  try: 如需查看其他设置，请用自选的值运行{call}。
  try_script: 如需查看其他设置，请修改脚本中的start=，或在脚本中调用{call}。

readiness:
  criteria:
    summary: 专门撰写的摘要
    date: 日期
    citation: 文献引用
    see_also: 参见
    checks: 带检验的演示
    figure: 插图
    alt_text: 替代文本
    computed: 无手工输入的结果

quantities:
  range: "{first}至{last}"
  pair: "{first}和{last}"

calculator:
  title: 计算器
  undefined: 无定义
  worked_example: 算例
  needs_number: 请为{label}输入数值。
  at_least: "{label}不得小于{bound}。"
  at_most: "{label}不得大于{bound}。"
  whole: "{label}必须是整数。"
  ambiguous: "{label}：{typed}有两种读法。请写成{large}或{small}。"
  no_result: "{label}无定义：{reason}。"
  reasons:
    division: 除数为零
    root: 对负数开方
    logarithm: 对零或负数取对数
    arc: 没有哪个角具有此正弦值或余弦值
    tangent: 对直角取正切
    too_large: 数值过大

site:
  skip: 跳至正文
  navigation: 网站
  isbn: ISBN {isbn}
  latex_source: LaTeX源文件
  used_by: 用于

search:
  label: 搜索词典
  placeholder: 搜索
  results: 搜索结果
  none: 没有词条
  found: "{count}条结果"
  best: 共{count}条结果，显示最相关的{shown}条
  more: 显示更多
  nearest: 没有匹配的词条。以下是最接近的词条。
  browse: 浏览全部术语
  searching: 正在搜索……
  failed: 无法加载搜索功能。
  incomplete: 部分正文未能加载，结果可能不完整。
  retry: 重试
  kind: {symbol: 符号, demo: 演示}

front:
  title: 从这里开始
  terms: "全部{count}个术语"
  book: 全书（PDF）
  cite: 引用
  reading_path: 阅读路线
  reading_paths: 阅读路线
  more: "{terms}及另外{count}个"
  cite_heading: 引用本词典
  for_programs: 供程序使用

terms:
  title: 全部术语
  navigation: 首字母与分类
  by_category: 按分类
  no_category: 其他
  see: 见{term}

path:
  name: 阅读路线
  step: 第{number}步，共{count}步
  previous: 上一步
  next: 下一步
  end: 路线终点

preview:
  place: "{script}，第{line}行"
  cell: "{script}，单元格{cell}"
  to_entry: 打开词条
  to_code: 打开演示
  to_place: 前往该处

entry:
  synonyms: 又称{names}
  sense: "{term}（{sense}）"
  draft: 草稿，尚未发布
  see_also: 参见
  pdf: PDF
  cite: 引用本词条
  authors: 作者：{names}
  updated: 更新于{date}
  suggest: 提出更正
  edit: 编辑本词条
  correction_title: 更正：{term}
  correction_body: 关于 {source} ：
  readiness: 完成度 {score}/100
  unmet: 未满足：{criterion}
  lead_alt: 演示绘制的图
  lead_caption: 由{script}绘制，该演示重新计算本词条所述的结果。
  contents: 本页内容
  section_link: 本节链接
  value_title: 由{script}的代码块{block}算出
  block_title: "{script}中进行此计算的代码块"
  figure_alt: "{kind}{number}"
  drawn_by: 由{script}绘制
  printed: 的输出
  notes: 注释
  back: 返回正文
  references: 参考文献
  neighbourhood: 相关词条
  links_here: 链接到本词条的词条
  links_to: 本词条链接到的词条
  download: 下载
  tex: 仅LaTeX
  zip: LaTeX及插图
  neighbours: 相邻词条
  previous: 上一条
  next: 下一条

cite:
  format: 格式
  copy: 复制
  copied: 已复制
  selected: 已选中

demos:
  title: 演示
  about: 这些脚本计算各词条中的数值并绘制插图。每个脚本都可以逐块阅读，也可以作为笔记本运行。
  none: 本词典没有演示。

demo:
  kind: Python演示
  colab: 在Colab中打开
  notebook: 下载笔记本
  script: 下载脚本
  how: 脚本以zip文件提供。请解压后运行{command}，也可以只下载{file}。
  helper: 脚本使用的辅助模块。
  values: 数值（JSON）
  versions: 运行环境：{versions}
  checks: 已通过的检验
  figure_alt: 上方代码绘制的图“{name}”
  carried: 下载内容包含
  lacking: 下载内容不含

notebook:
  title: 演示：{name}
  how: 请从上到下运行各单元格，然后做些修改，看看结果如何变化。第一个单元格负责全部准备工作，无须阅读。
  versions: 已发布的结果使用{versions}算出。
  too_large: 以下文件过大，无法放入笔记本。请从词典的源文件中获取，并按以下名称放在笔记本所在的文件夹中：
  private: 本演示会读取以下未公开的私有文件。如果您有这些文件，请按以下名称放在笔记本所在的文件夹中：
  opaque: 本演示将部分工作交给其他程序或已编译的库。仅由它们读取的文件可能缺失。
  reasons: {too_large: 过大, private: 私有}
  missing: "{path}（{reason}）"
  setup: 准备：演示的辅助模块、数据和绘图样式
  cell:
    fetch: 请将{files}放在本笔记本所在的文件夹中，然后重新运行此单元格。
    published: （已发布的值：{value}）
    false_check: 不再成立：{claim}

zip:
  how: 以下命令会输出演示的数值，并将插图保存到{folder}。
  stand_in: headword文件夹包含脚本调用的几个函数以及绘图样式。
  missing: 以下文件未包含在内。如果您有这些文件，请按以下名称放在此处：
  run:
    true_check: 已检验：{claim}
    saved: 已保存{file}
    absent: 请将{files}放入解压后的文件夹，然后重新运行脚本。

downloads:
  on_disk: 本页是从磁盘打开的，此浏览器不支持从磁盘下载。您已有该文件，请从以下位置复制：
  show: 显示文件

notation:
  title: 符号表
  about: 所有词条使用同一套符号。如需在自己的论文中使用，请将宏包放在论文所在的文件夹中，并写入{command}。
  download: 下载{file}
  none: 本词典没有自定义符号。
  symbol: 符号
  meaning: 含义
  macro: 宏
  used_in: 用于：{terms}
  used_in_many: 用于{count}个词条
  package: 《{title}》的符号。请用{command}加载。
  left_out: 已略去{macro}：其中含有数学以外的内容。

moved:
  title: 已移动
  text: 本词条现已移至“{term}”。

editions:
  title: 历次版本
  archived: "本页已存档（{edition}），不再更改。"
  current: 查看当前版本
  about: 本站内容可能更改，存档版本则保持不变，请引用以下版本之一。
  lasting: 永久地址
  same: 正文、数值和图与本页相同
  changed: 该词条此后已有更改
  gone: 当前词典中没有此页。以下存档版本收录了它。
  please_cite: 如使用本词典，请按如下方式引用。

unbuilt:
  title: 尚未构建
  text: 如需构建本页，请在词典的文件夹中运行以下命令，然后刷新页面。
  checkout: 在headword自身的工作副本中，相应的命令是{command}。

markdown:
  see_also: 参见：{terms}。

llms:
  about: 一部收录{count}个术语的词典。
  terms: 术语
  optional: Optional
  data: "{link}: 全部术语的数据"

print:
  synonyms: 又称：{names}
  updated: 更新于{date}
  drawn_by: 本图由{scripts}绘制

book:
  editors: "{names} 主编"
  preface: 前言
  contents: 目录
  notation: 符号表
  bibliography: 参考文献
  index: 索引
  see: 见

names:
  pair: "{first}和{last}"
  series: "{first}和{last}"
  et_al: "{first}等"
  series_et_al: "{first}等"

edition:
  ordinal: "第{number}"
  long: {named: "{edition}版", numbered: "{edition}版"}
  short: {named: "{edition}版", numbered: "{edition}版"}

reference:
  no_date: 日期不详
  editors: 编
  translators: 译
  in_book: 载于 {book}
  in_edited_book: 载于 {editors}, {book}
  issue: 第{number}期
  version: 版本{number}
  volume: 第{number}卷
  chapter: 第{number}章
  page: 第{pages}页
  pages: 第{pages}页
  number: "[{number}]"
  genres:
    phdthesis: 博士学位论文
    mastersthesis: 硕士学位论文
    thesis: 学位论文
    techreport: 技术报告
    report: 报告
    resreport: 研究报告
    patent: 专利

citation:
  in_text:
    whole: "（{works}）"
    parts: "{first}，{last}"
    works: "{first}；{last}"
  quoted: "“{title}”{mark}"
  bibtex:
    retrieved: 访问于{date}
  apa:
    pair: "{first}和{last}"
    series: "{first}和{last}"
    date: "{year}年{month}{day}日"
    retrieved: 访问于{date}.
    retrieved_from: 访问于{date}, 取自 {link}
  mla:
    editors: "{names} 编"
    accessed: 访问于{year}年{month}{day}日
  chicago:
    editors: "{names} 编"
    accessed: 访问于{year}年{month}{day}日
  ieee:
    in_book: "{title} 载于 {book}"
    accessed: "访问日期: {year}年{month}{day}日."
    online: "[在线]. 网址: {link}"
  edited_by: "{names} 编"
  edited_by_sentence: "{names} 编"

months:
  first_day: "1"
  full:
    {1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月,
     7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
  mla:
    {1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月,
     7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
  ieee:
    {1: 1月, 2: 2月, 3: 3月, 4: 4月, 5: 5月, 6: 6月,
     7: 7月, 8: 8月, 9: 9月, 10: 10月, 11: 11月, 12: 12月}
