# Japanese. Model-translated from en.yaml; no native speaker has checked it.

kinds:
  figure: {name: 図, short: 図, reference: "図{number}"}
  table: {name: 表, short: 表, reference: "表{number}"}
  equation: {name: 式, reference: "式（{number}）"}
  heading: {name: 節, reference: "「{number}」"}
  definition: {name: 定義, reference: "定義{number}"}
  theorem: {name: 定理, reference: "定理{number}"}
  lemma: {name: 補題, reference: "補題{number}"}
  corollary: {name: 系, reference: "系{number}"}
  proposition: {name: 命題, reference: "命題{number}"}
  conjecture: {name: 予想, reference: "予想{number}"}
  example: {name: 例, reference: "例{number}"}
  exercise: {name: 演習, reference: "演習{number}"}
  remark: {name: 注, reference: "注{number}"}
  solution: {name: 解答, reference: "解答{number}"}
  proof: {name: 証明, reference: "証明{number}"}
  algorithm: {name: アルゴリズム, reference: "アルゴリズム{number}"}
  note: {name: 補足, reference: "補足{number}"}
  tip: {name: ヒント, reference: "ヒント{number}"}
  important: {name: 重要, reference: "重要{number}"}
  warning: {name: 警告, reference: "警告{number}"}
  caution: {name: 注意, reference: "注意{number}"}
numbered: "{kind}{number}"
elsewhere: "「{term}」の{reference}"
caption: "{kind}{number}"

punctuation:
  comma: "、"
  quoted: "「{text}」"
  quoted_within: "『{text}』"
date: "{year}年{month}{day}日"

translation:
  languages: 言語
  untranslated: "未翻訳です。原文（{language}）を開きます。"
  behind: この翻訳は最新ではありません。
  original: "原文は「{term}」です。"

undrawn:
  no_tex: この図にはTeXが必要です。
  not_made: 画像は作成されませんでした。

sweep:
  equals: "{label}\u00a0=\u00a0{value}"
  shown: （{setting}の場合。）
  play: 再生：{label}
  pause: 一時停止：{label}
  failed: ほかのフレームを読み込めませんでした。
  try: ほかの設定を見るには、任意の値で{call}を実行してください。
  try_script: ほかの設定を見るには、スクリプトのstart=を変更するか、スクリプト内で{call}を呼び出してください。

readiness:
  criteria:
    summary: 独自の要約
    date: 日付
    citation: 文献の引用
    see_also: 関連項目
    checks: 検証付きのデモ
    figure: 図
    alt_text: 代替テキスト
    computed: 手入力の結果がないこと

quantities:
  range: "{first}〜{last}"
  pair: "{first}、{last}"

calculator:
  title: 計算機
  undefined: 未定義
  worked_example: 計算例
  needs_number: "{label}には数値を入力してください。"
  at_least: "{label}は{bound}以上にしてください。"
  at_most: "{label}は{bound}以下にしてください。"
  whole: "{label}は整数にしてください。"
  ambiguous: "{label}：{typed}は2通りに読めます。{large}または{small}と入力してください。"
  no_result: "{label}は定義されません（{reason}）。"
  reasons:
    division: ゼロによる除算
    root: 負の数の累乗根
    logarithm: ゼロ以下の数の対数
    arc: この正弦または余弦をもつ角は存在しません
    tangent: 直角の正接
    too_large: 数が大きすぎます

site:
  skip: 本文へ移動
  navigation: サイト
  isbn: ISBN {isbn}
  latex_source: LaTeXソース
  used_by: 使用している項目

search:
  label: 辞典を検索
  placeholder: 検索
  results: 検索結果
  none: 該当する項目はありません
  found: "{count}件"
  best: "{count}件中の上位{shown}件"
  more: さらに表示
  nearest: 一致する項目はありません。近いものを表示しています。
  browse: 用語一覧を見る
  searching: 検索中…
  failed: 検索機能を読み込めませんでした。
  incomplete: 本文の一部を読み込めなかったため、結果が欠けている可能性があります。
  retry: 再試行
  kind: {symbol: 記号, demo: デモ}

front:
  title: はじめに
  terms: "全{count}語"
  book: 書籍版（PDF）
  cite: 引用
  reading_path: 学習コース
  reading_paths: 学習コース
  more: "{terms}、ほか{count}語"
  cite_heading: この辞典を引用する
  for_programs: プログラム向け

terms:
  title: 用語一覧
  navigation: 頭文字と分類
  by_category: 分類別
  no_category: その他
  see: "{term}を参照"

path:
  name: 学習コース
  step: "{number}／{count}"
  previous: 前のステップ
  next: 次のステップ
  end: コースの終わり

preview:
  place: "{script}、{line}行目"
  cell: "{script}、セル{cell}"
  to_entry: 項目を開く
  to_code: デモを開く
  to_place: 該当箇所へ移動

entry:
  synonyms: 別名：{names}
  sense: "{term}（{sense}）"
  draft: 下書き（未公開）
  see_also: 関連項目
  pdf: PDF
  cite: この項目を引用する
  authors: 執筆：{names}
  updated: 更新日：{date}
  suggest: 訂正を提案する
  edit: この項目を編集する
  correction_title: 訂正：{term}
  correction_body: "{source} について："
  readiness: 完成度 {score}/100
  unmet: 未達成：{criterion}
  lead_alt: デモによる図
  lead_caption: この項目の内容を再計算するデモ{script}で作図。
  contents: このページの内容
  section_link: この節へのリンク
  value_title: "{script}のブロック{block}で計算"
  block_title: これを計算する{script}のブロック
  figure_alt: "{kind}{number}"
  drawn_by: "{script}で作図"
  printed: の出力
  notes: 脚注
  back: 本文に戻る
  references: 参考文献
  neighbourhood: 周辺の項目
  links_here: この項目を参照している項目
  links_to: この項目が参照している項目
  download: ダウンロード
  tex: LaTeXのみ
  zip: LaTeXと図
  neighbours: 前後の項目
  previous: 前へ
  next: 次へ

cite:
  format: 形式
  copy: コピー
  copied: コピーしました
  selected: 選択しました

demos:
  title: デモ
  about: これらのスクリプトが各項目の数値を計算し、図を描きます。ブロックごとに読むことも、ノートブックとして実行することもできます。
  none: この辞典にはデモがありません。

demo:
  kind: Pythonデモ
  colab: Colabで開く
  notebook: ノートブックをダウンロード
  script: スクリプトをダウンロード
  how: スクリプトはZIPファイルに入っています。展開して{command}を実行してください。{file}だけを入手することもできます。
  helper: スクリプトが使う補助モジュールです。
  values: 値（JSON）
  versions: 実行環境：{versions}
  checks: 成立を確認した条件
  figure_alt: 上のコードが描く図「{name}」
  carried: ダウンロードに含まれるもの
  lacking: ダウンロードに含まれないもの

notebook:
  title: デモ：{name}
  how: セルを上から順に実行したあと、どこかを変更して結果の変化を見てください。最初のセルは準備用なので、読む必要はありません。
  versions: 公開されている結果は{versions}で計算したものです。
  too_large: 次のファイルは大きすぎるため、ノートブックに含まれていません。辞典のソースから入手し、この名前でノートブックと同じ場所に置いてください。
  private: このデモは次の非公開ファイルを読み込みます。お持ちの場合は、この名前でノートブックと同じ場所に置いてください。
  opaque: このデモは、処理の一部を別のプログラムやコンパイル済みライブラリに任せています。それらだけが読み込むファイルは、含まれていないことがあります。
  reasons: {too_large: サイズ超過, private: 非公開}
  missing: "{path}（{reason}）"
  setup: 準備：デモの補助モジュール、データ、グラフのスタイル
  cell:
    fetch: "{files}をこのノートブックと同じ場所に置き、このセルをもう一度実行してください。"
    published: （公開値：{value}）
    false_check: 成立しなくなりました：{claim}

zip:
  how: 次のコマンドは、デモの値を出力し、図を{folder}に保存します。
  stand_in: headwordフォルダーには、スクリプトが呼び出すいくつかの関数とグラフのスタイルが入っています。
  missing: 次のファイルは含まれていません。お持ちの場合は、この名前でここに置いてください。
  run:
    true_check: 確認済み：{claim}
    saved: "{file}を保存しました"
    absent: "{files}を展開先のフォルダーに置き、スクリプトをもう一度実行してください。"

downloads:
  on_disk: このページはディスクから開かれているため、このブラウザーではダウンロードできません。ファイルはすでにお手元にあります。次の場所からコピーしてください。
  show: ファイルを表示

notation:
  title: 記号一覧
  about: すべての項目で同じ記号を使っています。ご自身の論文で使うには、パッケージを論文と同じ場所に置き、{command}と書いてください。
  download: "{file}をダウンロード"
  none: この辞典には独自の記号がありません。
  symbol: 記号
  meaning: 意味
  macro: マクロ
  used_in: 使用箇所：{terms}
  used_in_many: "{count}項目で使用"
  package: 『{title}』の記号です。{command}で読み込んでください。
  left_out: "{macro}は数式以外のものを含むため、省いています。"

moved:
  title: 移動しました
  text: この項目は「{term}」に移動しました。

editions:
  title: 版の一覧
  archived: "このページはアーカイブ（{edition}）であり、今後変更されません。"
  current: 最新の内容を見る
  about: このサイトは変更されることがありますが、アーカイブされた版は変わりません。引用には次のいずれかをお使いください。
  lasting: 固定アドレス
  same: 本文・数値・図はこのページと同じです
  changed: この項目はその後変更されました
  gone: このページは現在の辞典にはありません。次のアーカイブされた版に収録されています。
  please_cite: この辞典を利用する場合は、次のように引用してください。

unbuilt:
  title: まだビルドされていません
  text: このページをビルドするには、辞典のフォルダーで次のコマンドを実行し、再読み込みしてください。
  checkout: headword自体の作業コピーでは、{command}がこれに当たります。

markdown:
  see_also: 関連項目：{terms}。

llms:
  about: "{count}語を収録した辞典です。"
  terms: 用語
  optional: Optional
  data: "{link}: 全用語のデータ"

print:
  synonyms: 別名：{names}
  updated: 更新日：{date}
  drawn_by: "{scripts}で作図"

book:
  editors: "{names} 編"
  preface: まえがき
  contents: 目次
  notation: 記号一覧
  bibliography: 参考文献
  index: 索引
  see: →

names:
  pair: "{first}・{last}"
  series: "{first}、{last}"
  et_al: "{first}ほか"
  series_et_al: "{first}ほか"

edition:
  ordinal: "第{number}"
  long: {named: "{edition}版", numbered: "{edition}版"}
  short: {named: "{edition}版", numbered: "{edition}版"}

reference:
  no_date: 発行年不明
  editors: 編
  translators: 訳
  in_book: "{book} 所収"
  in_edited_book: "{editors}, {book} 所収"
  issue: 第{number}号
  version: バージョン{number}
  volume: 第{number}巻
  chapter: 第{number}章
  page: p. {pages}
  pages: pp. {pages}
  number: "[{number}]"
  genres:
    phdthesis: 博士論文
    mastersthesis: 修士論文
    thesis: 学位論文
    techreport: 技術報告
    report: 報告書
    resreport: 研究報告
    patent: 特許

citation:
  in_text:
    whole: "（{works}）"
    parts: "{first}，{last}"
    works: "{first}；{last}"
  quoted: "「{title}」{mark}"
  bibtex:
    retrieved: "{date}閲覧"
  apa:
    pair: "{first}・{last}"
    series: "{first}、{last}"
    date: "{year}年{month}{day}日"
    retrieved: "{date}閲覧."
    retrieved_from: "{date}閲覧, {link}"
  mla:
    editors: "{names} 編"
    accessed: "{year}年{month}{day}日閲覧"
  chicago:
    editors: "{names} 編"
    accessed: "{year}年{month}{day}日閲覧"
  ieee:
    in_book: "{title} {book} 所収"
    accessed: "{year}年{month}{day}日閲覧."
    online: "[オンライン]. 入手先: {link}"
  edited_by: "{names} 編"
  edited_by_sentence: "{names} 編"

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
