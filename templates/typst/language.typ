<# What the language and the named fonts change. The preamble includes it. #>
#set text(dir: << writing.direction >><% if writing.region %>, region: << string(writing.region) >><% endif %>)
<% if look.fonts %>
#let named-fonts = (<% for family in look.fonts %><< string(family) >>, <% endfor %>)
// Our fonts keep Latin, Greek, Cyrillic and the symbols, but not the joiners that shape other scripts.
#let with-named(..ours, but: "") = {
  let covers = regex("[\\x00-\\u052f\\u1d00-\\u200b\\u2010-\\u2bff\\U0001d400-\\U0001d7ff" + but + "]")
  (..ours.pos().map(name => (name: name, covers: covers)), ..named-fonts, ..ours.pos())
}
#set text(font: with-named(
  "New Computer Modern", "New Computer Modern Math", "Libertinus Serif",
<% if writing.square %>
  but: "--[—…<< "“”" if language != "ja" >>]", // These fill a square.
<% endif %>
))
// A formula takes its measures from its first font, which has Devanagari and one kana.
// The rule must spare Arabic: it would cut a phrase into words, and those run from left to right.
#show math.equation: set text(font: ("New Computer Modern Math", ..named-fonts))
#show math.equation: it => { show regex("[\\u0900-\\u097f\\u3000-\\u30ff]+"): set text(font: named-fonts); it }
<% else %>
#let with-named(ours) = ours
<% endif %>
<% if writing.tall %>
#set text(top-edge: 0.95em, bottom-edge: -0.4em)
// With no italics, stress shows in the weight.
#show emph: it => { show regex("[\\u0600-\\u1cff\\u2e80-\\ud7ff]+"): set text(weight: 700); it }
<% endif %>
<% if writing.direction == "rtl" %>
#let left-to-right(body) = "\u{2066}" + body + "\u{2069}"
#set math.equation(number-align: right + horizon)
<% else %>
#let left-to-right(body) = body
<% endif %>
