<% include "typst/preamble.typ" %>

// The book: entries link to one another, and the head of a page names its first and last entry.
#let term-link(key, body) = goto(key + ":", body)
#let cross-link(key, anchor, body) = goto(key + ":" + anchor, body)
#let entry(key, term, title, abbreviation) = block(above: 26pt, below: 9pt, sticky: true, breakable: false, {
  [#metadata(term)#label("guide/word")]
  target(key + ":")
  bookmarked(2, title, text(14.35pt, headword(term, abbreviation)))
})
#let guide-words = context {
  let ahead = query(selector(label("guide/word")).after(here()))
  let count = ahead.position(word => word.location().page() > here().page())
  let words = ahead.slice(0, if count == none { ahead.len() } else { count })
  if words == () { words = query(selector(label("guide/word")).before(here())).rev().slice(0, 1) }
  running-head(words.first().value, if words.len() > 1 { words.last().value })
}
#let letter(name) = block(above: 32pt, below: 0pt, sticky: true, {
  bookmarked(1, name, text(20.66pt, signal, weight: 400)[#name#h(0.5em)#box(width: 1fr, hairline(faint, 0.4pt))])
  v(-11pt)
})
#let titles = (
<% for name in ("preface", "contents", "notation", "bibliography", "index") %>
  << name >>: << string(plain_words("book." ~ name)) >>,
<% endfor %>
)
#let division(name, body) = page(
  header: context if here().page() > locate(label("part/" + name)).page() { running-head(titles.at(name), none) },
  {
    block(width: 100%, below: 18pt, inset: (bottom: 8pt), stroke: (bottom: 0.6pt + signal), {
      target("part/" + name)
      bookmarked(1, titles.at(name), text(20.66pt, titles.at(name)))
    })
    body
  },
)
#let listing(body) = {
  set text(small)
  set par(leading: 0.25em, spacing: 0.25em)
  columns(<< 2 if two_columns else 1 >>, gutter: 9mm, ragged(body))
}
#let listed(name, body) = block(breakable: false, inset: (<< "left" if writing.direction == "rtl" else "right" >>: 2em), par(hanging-indent: 1em, {
  link-to(name, body)
  box(width: 1fr, repeat(gap: 0.32em, justify: false, text(faint)[.]))
  sym.wj
  box(width: 0pt, box(width: 2em, align(end, goto(name, context {
    let place = locate(label(name))
    numbering(place.page-numbering(), ..counter(page).at(place))
  }))))
}))
#let listed-part(name) = listed("part/" + name, strong(titles.at(name)))
#let listed-letter(name) = block(above: 10.5pt, sticky: true, text(signal, strong(name)))

<< place(start) >>#set document(
  title: << string(config.title) >>,
  author: << string(names(config.authors)) if config.authors else "()" >>,
  description: << string(config.description) >>,
  date: none,
)
#set page(numbering: "i")
#page(footer: none, ragged[
  #v(<< ((0.11 if book.logo else 0.223) * look.paper.text_height) | round >>pt)
<% if book.logo %>
  #block(below: 12mm, image(<< string(include(book.logo.print)) >>, width: << logo_width(book.logo) >>pt))
<% endif %>
  #block(below: 14pt, text(24.79pt, weight: 700)[<< text(config.title) >>])
  #block(below: 16pt, hairline(signal, 1pt))
<% if config.edition %>
  #par(text(14.35pt, small-caps[<< text(edition_name(config.edition)) >>]))
<% endif %>
<% if config.description %>
  #par(text(11.96pt, << "emph" if not writing.tall >>[<< text(config.description) >>]))
<% endif %>
  #v(14mm)
<% if config.authors %>
  #par(text(14.35pt)[<< text(names(config.authors)) >>])
<% endif %>
<% if config.editors %>
  #par[<< words("book.editors", names=text(names(config.editors))) >>]
<% endif %>
  #v(1fr)
  #set text(small, muted)
  #set par(spacing: 0.25em)
<% for line in [[config.publisher, config.year] | select | join(", "), config.license, config.isbn and plain_words("site.isbn", isbn=config.isbn)] | select %>
  #par[<< text(line) >>]
<% endfor %>
<% for address in [config.doi and "https://doi.org/" ~ config.doi, config.base_url] | select %>
  #par(web-link(<< url(address) >>, << string(address) >>))
<% endfor %>
])
<% if book.preface %>

#division("preface")[
<< blocks(book.preface) >>
]
<% endif %>

<< place(start) >>#division("contents", listing({
<% if book.symbols %>
listed-part("notation")
<% endif %>
<% for letter, entries in letters %>
listed-letter(<< string(letter) >>)
<% for term, chapter in entries %>
listed("<< term.key >>:")[<< inlines(term.name) >>]
<% endfor %>
<% endfor %>
v(8pt)
<% if book.references %>
listed-part("bibliography")
<% endif %>
listed-part("index")
}))
<% if book.symbols %>

<< place(macros) >>#division("notation")[
<% include "typst/symbol-table.typ" %>
]
<% endif %>

#set page(numbering: "1")
<% if letters %>
#page(header: guide-words)[
#counter(page).update(1)
<% for letter, entries in letters %>

#letter(<< string(letter) >>)
<% for term, chapter in entries %>

<< place(chapter) >>
<%- endfor %>
<% endfor %>
]
<% endif %>
<% if book.references %>

#division("bibliography", ragged({
set text(small)
set par(hanging-indent: 1.5em, leading: 0.25em, spacing: 5.5pt)
<% for reference in book.references %>
<< place(reference.span) >>par[#target(<< string("cite/" ~ reference.anchor) >>)<< isolated(inlines(reference.text)) >>]
<% endfor %>
}))
<% endif %>

<< place(start) >>#division("index", listing({
<% for letter, lines in index %>
listed-letter(<< string(letter) >>)
<% for line in lines %>
listed("<< line.term.key >>:")[<< inlines(line.name) >><% if line.alias %><< words("punctuation.comma") >>#emph[<< words("book.see") >>] << inlines(line.term.name) >><% endif %>]
<% endfor %>
<% endfor %>
}))
