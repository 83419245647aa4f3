<< place(start) >>#entry(<< string(page.key) >>, [<< inlines(term.name) >>], << string(term.text) >>, << "[" ~ inlines(term.abbreviation.name) ~ "]" if term.abbreviation else "none" >>)
<% if term.synonyms or page.card.updated %>
<% set synonyms %><% for alias in term.synonyms %><< inlines(alias.name) >><< words("punctuation.comma") if not loop.last >><% endfor %><% endset %>
#entry-details[<% if term.synonyms %><< words("print.synonyms", names=synonyms) >><% endif %>
<< " #h(0.5em)·#h(0.5em) " if term.synonyms and page.card.updated >><% if page.card.updated %><< words("print.updated", date="#box(" ~ string(plain_words.dated(page.card.updated)) ~ ")") >><% endif %>]
<% endif %>
<% if page.summary %>
#summary[<< inlines(page.summary) >>]
<% endif %>

<< entry_body(page.body, keep_with_next=page.see_also and not page.notes) >>

#place.flush()

<% if page.notes %>
<% if page.see_also %>#keep-with-next(above: 14pt)[<% endif %>#notes(
<% for note in page.notes %>
[#target("<< page.key >>/note/<< loop.index >>")<< item(note) >>],
<% endfor %>
)<< "]" if page.see_also >>
<% endif %>
<% if page.see_also %>
<< place(start) >>#see-also[<% for other in page.see_also %><< inlines(other.link) >><< words("punctuation.comma") if not loop.last >><% endfor %>]
<% endif %>
