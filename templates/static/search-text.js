// Finds a query in running text, and the sentence that has it.
headwordSearch.text = (() => {
  const MOST_COUNTED = 10;
  const LONGEST_EXCERPT = 240;
  // A word, or one character of a script that has no spaces.
  const PIECE = /([\p{Ideographic}\u3005\u3040-\u30ff]|(?:(?![\p{Ideographic}\u3005\u3040-\u30ff])[\p{L}\p{N}\p{M}])+)/u;
  const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });

  // Patterns for the word with one letter wrong, missing, extra or swapped, or with a space in it.
  function slipped({ text }) {
    if (text.length < 5 || !/^[^\d\ud800-\udfff]+$/.test(text)) return [];
    return [...text].flatMap((letter, at) => {
      const [before, after] = [text.slice(0, at), text.slice(at + 1)];
      const swapped = before + after.slice(0, 1) + letter + after.slice(1);
      return [`${before}\\S?${after}`, `${before}${letter}.?${after}`, swapped];
    });
  }

  // These match spaced text. Words hold only letters and digits, so nothing needs escaping.
  function patterns({ words, needed }, forgiving) {
    const whole = (word) => `(?:${[...word.forms, ...(forgiving ? slipped(word) : [])].join("|")})${word.unspaced ? "" : "(?= )"}`;
    const begun = (word) => (word.text.length > 2 || word.unspaced ? `(?:${word.text}|${whole(word)})` : whole(word));
    const start = (word) => (word.unspaced ? "" : " ");
    const run = words.slice(words.indexOf(needed[0]));
    const lead = start(run[0]) + run.slice(0, -1).map((word) => `(?:${word.text}|${whole(word)}) *`).join("");
    const last = run.at(-1);
    return {
      words: needed.map((word) => new RegExp(start(word) + begun(word))),
      phrase: new RegExp(lead + (run.length > 1 ? `(?:${last.text}|${whole(last)})` : begun(last)), "g"),
      finished: new RegExp(lead + whole(last)),
    };
  }

  function count(phrase, text) {
    let found = 0;
    for (phrase.lastIndex = 0; found < MOST_COUNTED && phrase.test(text); ) found++;
    return found;
  }

  // Gives a function from a record to its hit, or to null. See search-names.js for the scale.
  function matcher(query, forgiving) {
    const wanted = patterns(query, forgiving);
    return (record) => {
      const mentions = count(wanted.phrase, record.body);
      const inName = wanted.words.filter((word) => word.test(record.called));
      const scattered = () => wanted.words.every((word) => inName.includes(word) || word.test(record.body));
      if (!mentions && (wanted.words.length < 2 || !scattered())) return null;
      const points = mentions
        ? 110 + mentions + 40 * wanted.finished.test(record.body) + 20 * Math.sign(count(wanted.phrase, record.about))
        : 20 + (30 * inName.length) / wanted.words.length;
      return { record, wanted, points: (points - (record.kind === "demo" ? 15 : 0)) / (forgiving ? 4 : 1) };
    };
  }

  // The segmenter also parts "Sect. 2)", and initials in brackets.
  function sentencesOf(line) {
    const found = [];
    for (const { segment } of segmenter.segment(line)) {
      const goesOn = found.length && (/^\d/.test(segment) || /^[^(]*\)/.test(segment));
      found.push(goesOn ? found.pop() + segment : segment);
    }
    return found;
  }

  function bestSentence({ record, wanted }) {
    const { spaced } = headwordSearch.query;
    const score = (text) =>
      100 * wanted.finished.test(text) + 50 * Math.sign(count(wanted.phrase, text)) +
      wanted.words.filter((word) => word.test(text)).length;
    const best = (texts) =>
      texts.map((text) => [score(spaced(text)), text]).reduce((a, b) => (b[0] > a[0] ? b : a), [-1, ""])[1];
    const line = best([record.summary, ...record.text.split("\n")]);
    return best(sentencesOf(line)).trim();
  }

  // The sentence as pieces, each with whether it is marked. A long one is cut around the match.
  function excerpt(hit) {
    const { phrase, words } = hit.wanted;
    const pieces = bestSentence(hit).split(PIECE);
    const folded = pieces.map((piece) => piece && (headwordSearch.query.spaced(piece).trim() || " "));
    let before = "";
    folded.forEach((piece, at) => {
      // As in the text that was searched, a space stands where the script changes.
      const pair = before + ([...piece][0] ?? "");
      if (headwordSearch.query.parted(pair) !== pair) folded[at] = ` ${piece}`;
      before = [...piece].at(-1) ?? before;
    });
    const text = ` ${folded.join("")} `;
    const found = (count(phrase, text) ? [phrase] : words).flatMap((word) => [...text.matchAll(new RegExp(word, "g"))]);
    const spans = found.map(({ index, 0: match }) => [index + match.startsWith(" "), index + match.length]);
    let offset = 1;
    const marked = pieces.map((piece, at) => {
      const from = offset;
      offset += folded[at].length;
      return [piece, spans.some(([start, end]) => from < end && offset > start)];
    });
    return shortened(marked);
  }

  function shortened(pieces) {
    let from = Math.max(0, pieces.findIndex(([, marked]) => marked));
    let [to, length] = [from, 0];
    const growBack = (limit) => {
      while (from > 0 && length < limit) length += pieces[--from][0].length;
    };
    growBack(LONGEST_EXCERPT / 3);
    while (to < pieces.length && length < LONGEST_EXCERPT) length += pieces[to++][0].length;
    growBack(LONGEST_EXCERPT);
    return [[from ? "…" : "", false], ...pieces.slice(from, to), [to < pieces.length ? "…" : "", false]];
  }

  return { matcher, excerpt };
})();
