<% if heading %>

#block(sticky: true, above: 14pt, text(small, weight: "bold", << string(plain_words("entry.references")) >>))
#v(-7pt)
<% endif %>
<% if references[0].mark == "" %>
#block(above: 14pt, ragged({
set text(small)
set par(hanging-indent: 1.5em, leading: 0.25em, spacing: 5.5pt)
<% for reference in references %>
<< place(reference.span) >>par[#target(<< string("cite/" ~ reference.anchor) >>)<< isolated(inlines(reference.text)) >>]
<% endfor %>
}))
<% else %>
#ragged(notes(numbering: <% if references[0].mark %>n => (<% for reference in references %><< string(reference.mark) >>, <% endfor %>).at(n - 1)<% else %>"[1]"<% endif %>,
<% for reference in references %>
<< place(reference.span) >>[#target(<< string("cite/" ~ reference.anchor) >>)<< isolated(inlines(reference.text)) >>],
<% endfor %>
))
<% endif %>
