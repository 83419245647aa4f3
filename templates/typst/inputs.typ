<# Put in front of each document, so that it also serves templates of the author's own. #>
// What the build says between layouts. A change of the real inputs would make Typst start afresh.
#let sys = (inputs: json("inputs.json"), version: sys.version)
// A link to a label costs two more layouts of its paragraph, so the build connects it in the PDF.
// It finds only a name that a PDF holds as it is.
#let link-to = {
  let (stand-in, encoded) = (sys.inputs.stand-in, regex("[^-A-Za-z0-9_:./]"))
  (name, body) => link(if stand-in == "" or encoded in name { label(name) } else { stand-in + name }, body)
}
