<% include "typst/preamble.typ" %>

// A handout: its entries link to one another, and the others are on the website.
#let held = (<% for term in book.terms %><< string(term.key) >>, <% endfor %>)
#let term-link(key, body) = if key in held { goto(key + ":", body) } else {
  site-link("terms/" + key + ".html", body)
}
#let cross-link(key, anchor, body) = if key in held { goto(key + ":" + anchor, body) } else {
  site-link("terms/" + key + ".html#" + anchor, body)
}
#let entry(key, term, title, abbreviation) = block(
  above: if key == held.first() { 20pt } else { 26pt }, below: 9pt, sticky: true, breakable: false, {
    target(key + ":")
    bookmarked(1, title, text(14.35pt, headword(term, abbreviation)))
  },
)
#let closing(title) = block(above: 23pt, below: 7pt, sticky: true, bookmarked(
  1, title, text(weight: 400)[#small-caps(title)#h(0.5em)#box(width: 1fr, hairline(faint, 0.4pt))],
))

<< place(start) >>#set document(
  title: << string(title or config.title) >>,
  author: << string(names(authors)) if authors else "()" >>,
  keywords: (<% for term in book.terms %><< string(term.text) >>, <% endfor %>),
  date: none,
)
#set page(header: context if here().page() > 1 {
  running-head[<< text(title) >>][<< text(config.title) >>]
})

#block(width: 100%, inset: (bottom: 7pt), stroke: (bottom: 0.6pt + signal), ragged[
<% if title %>
  #block(below: 8pt, text(small, small-caps[<< text(config.title) >>]))
<% endif %>
  #block(below: 8pt, text(17.22pt, weight: 700)[<< text(title or config.title) >>])
  #set text(smaller, muted)
  #set par(spacing: 0.29em)
<% if credit %>
  #par[<% for part in credit %><< isolated(text(part)) >><< " · " if not loop.last >><% endfor %>]
<% endif %>
<% if addresses %>
  #par[<% for address in addresses %>#web-link(<< url(address) >>)[<< isolated(text(address)) >>]<< " · " if not loop.last >><% endfor %>]
<% endif %>
])
<% for chapter in book.chapters %>

<< place(chapter) >>
<%- endfor %>
<% if book.symbols %>

<< place(macros) >>#closing(<< string(plain_words("book.notation")) >>)
<% include "typst/symbol-table.typ" %>
<% endif %>
<% if book.references %>

<< place(start) >>#closing(<< string(plain_words("entry.references")) >>)
#v(-7pt)
<% with references = book.references, heading = false %><% include "typst/references.typ" %><% endwith %>
<% endif %>
