#ragged(text(small, grid(
  columns: (24%, 76%), inset: (x: 6pt, y: 2.1pt),
<% for symbol in book.symbols %>
  fit-width[<< inlines(symbol.example) >>], [<< inlines(symbol.meaning) >>],
<% endfor %>
)))
