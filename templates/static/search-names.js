// Scores names against a query.
headwordSearch.names = (() => {
  // A mention in the text gets 100 to 200 for the very phrase, and under 60 for scattered words.
  // So a doubtful guess at a name comes after the text that has just what was typed.
  const POINTS = {
    whole: 1000, form: 950, glyph: 800, words: 700, start: 600, starts: 500, slip: 450,
    other: 350, inside: 250, slips: 95, guess: 80,
  };
  const rows = [0, 1, 2].map(() => new Uint16Array(1024));
  const digits = (text) => text.replace(/\D/g, "");

  // How many letters are wrong, missing, extra or swapped; Infinity if more than `limit`.
  function distance(a, b, limit) {
    if (Math.abs(a.length - b.length) > limit || b.length >= rows[0].length) return Infinity;
    let [older, old, row] = rows;
    for (let j = 0; j <= b.length; j++) old[j] = j;
    for (let i = 1; i <= a.length; i++) {
      let least = (row[0] = i);
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
        if (j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
        least = Math.min(least, row[j]);
      }
      if (least > limit) return Infinity;
      const spare = older;
      older = old;
      old = row;
      row = spare;
    }
    return old[b.length] > limit ? Infinity : old[b.length];
  }

  // Longer words may have more. Another digit is no slip: L1 is not L2.
  function slips(typed, text) {
    const length = Math.max(typed.length, text.length);
    const found = length < 4 ? Infinity : distance(typed, text, length < 6 ? 1 : 2);
    return found < Infinity && digits(typed) === digits(text) ? found : Infinity;
  }

  // Gives a function that says how a word of a name fits `word`, or null if it does not.
  function fitter(word) {
    const known = new Map();
    function fit(text) {
      if (word.forms.includes(text)) return { slips: 0, whole: true };
      if (text.startsWith(word.text)) return { slips: 0, whole: false };
      if (word.text.length < 3 || /^\d+$/.test(text)) return null;
      const least = Math.min(slips(word.text, text), ...word.forms.map((form) => distance(form, text, 1) + 1));
      if (least <= (text.length < 6 ? 1 : 2)) return { slips: least, whole: true };
      if (word.text.length < 5) return null;
      const begun = [-1, 0, 1].some((more) => slips(word.text, text.slice(0, word.text.length + more)) === 1);
      return begun ? { slips: 1, whole: false } : null;
    }
    return (text) => {
      if (!known.has(text)) known.set(text, fit(text));
      return known.get(text);
    };
  }

  const cost = (fit) => (fit ? 2 * fit.slips + !fit.whole : Infinity);

  function byWords(fitters, name) {
    const used = [];
    let [slipped, whole] = [0, true];
    for (const fit of fitters) {
      let best = -1;
      name.words.forEach((text, at) => {
        if (cost(fit(text)) < (best < 0 ? Infinity : cost(fit(name.words[best]))) && !used.includes(at)) best = at;
      });
      if (best < 0) return 0;
      used.push(best);
      slipped += fit(name.words[best]).slips;
      whole &&= fit(name.words[best]).whole;
    }
    const complete = whole && used.length === name.words.length;
    if (!slipped) return complete ? POINTS.form - used.some((at, i) => at !== i) : whole ? POINTS.words : POINTS.starts;
    if (complete) return slipped === 1 ? POINTS.slip : POINTS.slips - slipped;
    return POINTS.guess - 3 * slipped - 2 * !whole;
  }

  // With the spaces taken out, it does not matter where a reader puts them.
  function runTogether(joined, name) {
    if (name.joined === joined.text) return POINTS.whole;
    if (joined.forms.includes(name.joined)) return POINTS.form;
    if (name.joined.startsWith(joined.text)) return POINTS.start;
    const found = slips(joined.text, name.joined);
    if (found === 1) return POINTS.slip;
    const form = joined.forms.find((text) => text.length >= joined.text.length - 2 && name.joined.includes(text));
    if (form) {
      const rests = name.words.map((_, at) => name.words.slice(at).join(""));
      if (rests.some((rest) => rest === form || rest.startsWith(joined.text))) return POINTS.starts - 20;
      if (name.joined.includes(joined.text) && (joined.text.length > 2 || joined.unspaced)) return POINTS.inside;
    }
    // A question in a script without spaces has the name somewhere in it.
    const isAskedFor = joined.unspaced && name.joined.length > 1 && joined.text.includes(name.joined);
    if (isAskedFor) return POINTS.guess + Math.min(name.joined.length, 10);
    return found < Infinity ? POINTS.slips - found : 0;
  }

  function scorer(words) {
    const joined = headwordSearch.query.word(words.map(({ text }) => text).join(""));
    const fitters = words.map(fitter);
    return (name) => (words.length ? Math.max(runTogether(joined, name), byWords(fitters, name)) : 0);
  }

  // An entry comes before its demo and its symbol, unless a command or a glyph was typed.
  function weigh(points, record, name, { literal }) {
    if (record.kind === "entry") return points + (points && name.literal === literal ? 5 : 0);
    if (name.literal === literal && literal !== record.stem) return literal[0] === "\\" ? 2 * POINTS.whole : POINTS.glyph;
    if (literal[0] === "\\" && name.literal.startsWith(literal)) return POINTS.whole + POINTS.start;
    if (points >= POINTS.form) return POINTS.other + points / 100;
    return points >= POINTS.starts ? POINTS.inside - 40 + points / 100 : points >= POINTS.slip ? 70 : 0;
  }

  // Gives a function from a record to its hit, or to null.
  function matcher(query) {
    const all = scorer(query.words);
    const needed = query.needed.length < query.words.length ? scorer(query.needed) : () => 0;
    const sign = (name) => (!query.words.length && name.literal.includes(query.literal) ? POINTS.starts : 0);
    return (record) => {
      let hit = null;
      for (const name of record.names) {
        const found = weigh(Math.max(all(name), needed(name) * 0.95, sign(name)), record, name, query);
        const points = found - (name === record.names[0] ? 0 : 1) - Math.min(name.joined.length, 80) / 100;
        if (points > (hit?.points ?? 0)) hit = { record, points, name };
      }
      return hit;
    };
  }

  // For a query that finds nothing: entries that share a word with it, or are spelled much like it.
  function nearMatcher({ needed }) {
    const fitters = needed.filter(({ text }) => text.length > 2).map(fitter);
    const joined = needed.map(({ text }) => text).join("");
    const score = (name) =>
      fitters.filter((fit) => name.words.some((text) => fit(text)?.whole)).length +
      1 / (1 + distance(joined, name.joined, Math.min(4, Math.floor(joined.length * 0.4))));
    return (record) => {
      const points = record.kind === "entry" ? Math.max(...record.names.map(score)) : 0;
      return points ? { record, points: points - record.title.length / 1000 } : null;
    };
  }

  return { matcher, nearMatcher };
})();
