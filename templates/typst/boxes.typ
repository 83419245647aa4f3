// Definitions, theorems, callouts and algorithms. The measures follow latex/boxes.tex.
<% set near, far = ("right", "left") if writing.direction == "rtl" else ("left", "right") %>
#let entry-box(look, colours, anchor, head, nests, body) = context {
  let barred(paint) = (stroke: (<< near >>: 1pt + paint), inset: (<< near >>: 11.5pt, y: 2pt), outset: (<< near >>: -0.5pt))
  let frame = (
    definition: (
      fill: rgb("f7f4ed"), stroke: (<< near >>: 2pt + colours.accent),
      inset: (<< near >>: 12pt, << far >>: 10pt, y: 8pt), outset: (<< near >>: -1pt),
    ),
    statement: barred(colours.accent),
    aside: barred(colours.faint),
    notice: (stroke: 0.5pt + colours.faint, inset: (x: 12pt, y: 6pt)),
    alert: (stroke: 0.5pt + colours.accent, inset: (x: 12pt, y: 6pt)),
    algorithm: (stroke: (y: 0.7pt + text.fill), inset: (y: 5pt)),
  ).at(look, default: (:))
  let ruled = if look == "algorithm" { (stroke: (bottom: 0.35pt + text.fill), inset: (bottom: 5pt)) }
  // A short box stays in one piece. Measuring at every level of nesting would take exponential time.
  let is-long = nests or measure(body, width: 0.64 * page.width).height > 135pt
  block(width: 100%, spacing: 13pt, breakable: is-long, ..frame, {
    set text(9.96pt) if look in ("notice", "alert")
    set par(spacing: 9.2pt)
    if head == none { anchor } else { block(width: 100%, below: 5.7pt, sticky: true, ..ruled, anchor + head) }
    body
  })
}
#let proof-square = box(width: 0.5em, height: 0.5em, context rect(width: 100%, height: 100%, fill: text.fill))
#let proof-mark() = [#box()#h(1fr)#sym.wj#box(inset: (<< near >>: 1em), proof-square)]
#let proof-mark-alone() = block(width: 100%, above: 4pt, align(end, proof-square))
#let pseudocode(start, paint, lines) = {
  set par(justify: false, spacing: 4.2pt)
  enum(
    start: start, tight: false, spacing: 4.2pt, body-indent: 0.9em,
    numbering: number => text(paint, 0.82em, top-edge: 0.915em, str(number)),
    ..lines.map(((indent, body)) => pad(<< near >>: indent * 1.4em, body)),
  )
}
