<# What an entry and the book share. The measures follow latex/preamble.tex. #>
#let ink = rgb("1f2328")
#let signal = rgb("<< look.accent or "#9a2f1f" >>")
#let linked = rgb("1c5d8f")
#let muted = rgb("5f666e")
#let faint = rgb("c8ccd0")
#let small = 9.96pt
#let smaller = 8.97pt
#let tiny = 7.97pt

#set page(
  width: << look.paper.width >>mm, height: << look.paper.height >>mm,
  margin: (x: << look.paper.side >>mm, top: << look.paper.top >>mm, bottom: << look.paper.bottom >>mm),
  header-ascent: 6.5mm, footer-descent: 10mm,
  footer: context align(center, text(smaller, muted, counter(page).display(page.numbering))),
  numbering: "1",
)
#set text(
  10.91pt, ink, font: ("New Computer Modern", "New Computer Modern Math", "Libertinus Serif"),
  lang: << string(language) >>, top-edge: 0.75em, bottom-edge: -0.25em,
)
#set par(justify: true, leading: 0.29em, spacing: 9.2pt)
<% include "typst/language.typ" %>
#show math.equation: set text(weight: 400)
#show math.equation.where(block: true): set block(spacing: 11pt, breakable: true)
#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#set heading(bookmarked: false)

#let ragged(body) = { set par(justify: false); set text(hyphenate: false); body }
#let hairline(paint, thickness) = line(length: 100%, stroke: thickness + paint)
#let small-caps(body) = text(signal, smallcaps(body))
#let breakable(words) = in-pieces(words)
#let shrunk(body, factor) = scaled-down(body, factor)
#let fit-width(body, shrunk: shrunk) = layout(room => {
  let width = measure(body).width
  if width > room.width { shrunk(box(width: width, body), room.width / width) } else { body }
})
#let running-head(first, last) = text(smaller, muted, grid(
  columns: (1fr, 1fr), gutter: 4%, align: (start, end),
  ..(first, last).map(fit-width.with(shrunk: (body, factor) => scale(factor * 100%, reflow: true, body))),
))

// Links
#let site-root = << url(root) >>
#let target(name) = if name != none [#metadata(none)#label(name)]
#let goto(name, body) = link-to(name, text(linked, body))
#let web-link(address, body) = link(address, text(linked, body))
#let site-link(path, body) = << "body" if unlinked | default(false) else "web-link(site-root + path, body)" >>
#let cite-link(anchor, body) = goto("cite/" + anchor, body)
#let note-mark(key, number) = {
  let mark = super(typographic: false, size: 0.73em, str(number))
  if key == "" { mark } else { goto(key + "/note/" + str(number), mark) }
}
#let mono(body, size: 0.87em) = text(size, font: with-named("DejaVu Sans Mono"), hyphenate: false, body)
#let code(source) = left-to-right(mono(in-pieces(source)))
#let demo-block(path, name) = link(site-root + path, text(signal, left-to-right(mono(name, size: 7pt))))
#let margin-block(path, name) = if name.len() > << (look.paper.side - 10) * 2 // 3 >> [#demo-block(path, name) ] else {
  box(width: 0pt, move(dx: << "9pt + 30mm" if writing.direction == "rtl" else "-9pt - 30mm" >>, box(width: 30mm, align(end, demo-block(path, name)))))
}

// The parts of an entry
#let bookmarked(level, title, body) = {
  show heading: _ => ragged(body)
  heading(level: level, bookmarked: true, title)
}
#let headword(term, abbreviation) = {
  show math.equation: set text(weight: 700)
  term
  if abbreviation != none { text(muted, weight: 400)[ (#abbreviation)] }
}
#let entry-details(body) = block(above: 6pt, sticky: true, ragged(text(small, muted, body)))
#let summary(body) = par(<< "body" if writing.tall else "emph(body)" >>)
#let see-also(body) = ragged(par[#small-caps[<< words("entry.see_also") >>]#h(0.5em)#body])
#show heading: set text(10.91pt)
#let section(level, name, body) = block(
  above: if level == 2 { 19pt } else { 14pt }, below: 7pt, sticky: true, breakable: false, {
    target(name)
    show heading: it => it.body
    let body = if level == 2 { text(11.96pt, body) } else if level == 3 { body } else { emph(body) }
    heading(level: level + 1, body)
  },
)
#let separator() = block(width: 100%, spacing: 15pt, align(center, line(length: 20%, stroke: 0.5pt + faint)))
#let quoted(depth, body) = pad(<< "right" if writing.direction == "rtl" else "left" >>: if depth < 9 { 1.55em } else { 0pt }, text(muted, body))
#let items(depth, start, tight, ..bodies) = {
  let gap = if tight { 4.7pt } else { 9.2pt }
  let shape = (spacing: gap, tight: false, indent: if depth < 9 { 0.7em } else { -1em }, body-indent: 0.55em)
  let bodies = bodies.pos().map(body => { set par(spacing: gap); body })
  if start == none { list(marker: if calc.odd(depth) [–] else [•], ..shape, ..bodies) }
  else { enum(start: start, ..shape, ..bodies) }
}
#let notes(numbering: "1.", ..bodies) = block(above: 14pt, {
  set text(small)
  set par(leading: 0.25em)
  enum(numbering: numbering, tight: false, spacing: 5.5pt, body-indent: 0.55em, ..bodies)
})
#let code-block(source) = << "block(width: 100%, inset: (left: 1.05em)" if writing.direction == "rtl" else "pad(left: 1.05em" >>, {
  set text(smaller, dir: ltr, top-edge: 0.75em, bottom-edge: -0.25em)
  set par(justify: false, hanging-indent: 2em, leading: 0.4em, spacing: 0.4em)
  for line in source.split("\n") {
    par(mono(in-pieces(line.replace(regex("^ *"), run => "\u{a0}" * run.text.len()) + if line == "" { "\u{a0}" })))
  }
})
#let fit-display(body) = layout(room => {
  // Numbered rows come in blocks that fill the line, which would hide their own width.
  let width = measure({ show block.where(width: 100%): it => it.body; body }).width
  // Smaller type, unlike scaling, still lets a page break between the rows.
  let factor = if width > room.width { room.width / (width + 2pt) } else { 1 }
  if factor < 0.5 { note-fit("small") }
  text(factor * 1em, body)
})

// Figures and tables
#let captioned(kind, number, caption, sticky: false, below: none) = block(
  width: 100%, spacing: 7pt, sticky: sticky, layout(room => {
    set text(small)
    set par(leading: 0.25em, spacing: 4.5pt)
    let words = {
      if number != "" [#text(signal, weight: 700)[<< words("numbered", kind="#kind;", number="#number;") >>]#h(0.5em)]
      caption
    }
    set align(if measure(text(small, words)).width < room.width { center } else { start })
    block(width: 100%, { if words != none { block(words) }; below })
  }),
)
#let missing-picture(reason) = rect(
  width: 100%, inset: 10pt, stroke: 0.4pt + faint, ragged(text(small, muted, emph(reason))),
)
#let figure-block(name, number, caption, scripts: (), whole: true, ..rows) = block(
  width: 100%, spacing: 15pt, breakable: not whole, {
    target(name)
    for row in rows.pos() {
      let pictures = row.map(panel => box(width: panel.width / panel.column * 100%, panel.picture))
      let captions = row.map(panel => if panel.caption != none {
        pad(y: 5pt, ragged(text(smaller, hyphenate: true, panel.caption)))
      })
      whole-if-possible(spacing: 4pt, {
        for panel in row { target(panel.name) }
        grid(
          columns: row.map(panel => panel.column * 1fr), column-gutter: 3%,
          align: (x, y) => center + if y == 0 { bottom } else { top }, ..pictures, ..captions,
        )
      })
    }
    let links = scripts.map(((script, path)) => site-link(path, script))
    let credit = if scripts != () { block(text(tiny, muted)[<< words("print.drawn_by", scripts='#links.join(", ")') >>]) }
    if number != "" or caption != none or credit != none {
      captioned(<< string(plain_words("kinds.figure.short")) >>, number, caption, below: credit)
    }
  },
)
#let table-block(name, number, caption, widths: auto, long: false, sides: (), head: (), ..rows) = (if long { block.with(width: 100%) } else { whole-if-possible })(
  spacing: 15pt, {
    target(name)
    if number != "" or caption != none { captioned(<< string(plain_words("kinds.table.short")) >>, number, caption, sticky: true) }
    let squeeze = if widths == auto { 1 } else { calc.max(widths.sum(), 1) }
    if squeeze > 2 { note-fit("small") }
    set text(small / squeeze)
    set par(justify: false, leading: 0.25em)
    set text(hyphenate: true)
    let columns = if widths == auto { sides.len() } else { widths.map(width => width / squeeze * 100%) }
    // No page breaks within the head.
    if long { context if measure(table(columns: columns, ..head.map(strong)), width: << look.paper.text_width >>pt).height > << look.paper.text_height - 22 >>pt { note-fit("tall") } }
    let body = table(
      columns: columns, align: sides, stroke: none, inset: (x: 6pt / squeeze, y: 2.6pt),
      table.hline(stroke: 0.7pt + ink),
      ..if head != () { (table.header(..head.map(strong), table.hline(stroke: 0.35pt + ink)),) },
      ..rows.pos().flatten(),
      table.hline(stroke: 0.7pt + ink),
    )
    align(center, if widths == auto { fit-width(body) } else { body })
  },
)

// A calculator, as a worked example
#let worked(title, given, results) = whole-if-possible(
  spacing: 15pt, inset: (y: 7pt), stroke: (y: 0.5pt + faint), layout(room => ragged({
    set text(small)
    set par(spacing: 2.5pt)
    block(below: 5.5pt, sticky: true)[#small-caps[<< words("calculator.worked_example") >>]#h(0.5em)#strong(title)]
    for (meaning, amount) in given {
      let pad = calc.max(6 * small - measure(text(small, amount)).width, 0pt)
      par[#amount#h(pad + 1em)#text(muted, meaning)]
    }
    let step(formula) = {
      let body = text(small, top-edge: "bounds", bottom-edge: "bounds", $display(formula)$)
      let (width, most) = (measure(body).width, room.width - 40pt)
      if width > most { box(shrunk(box(width: width, body), most / width)) } else { box(body) }
    }
    for (name, formula, filled, amount) in results {
      block(above: 8pt, par(hanging-indent: 2em, leading: 6pt)[#name~=~#step(formula) =~#step(filled) =~#strong(amount)])
    }
  })),
)
