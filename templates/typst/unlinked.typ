<# Put in front of a document, so that it also serves a preamble of the author's own. #>
// The site has no address, so what would lead there is text.
#show link: it => if type(it.dest) == str and not it.dest.contains(regex("^[A-Za-z-]+:")) { it.body } else { it }
