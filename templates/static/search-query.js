// Turns text into words, and what was typed into a query.
headwordSearch.query = (() => {
  const PLAIN = { ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
  // Arabic letters that writers interchange, and signs that count as letters but spell nothing.
  Object.assign(PLAIN, { "\u0629": "\u0647", "\u0649": "\u064a", "\u0671": "\u0627", "\u0640": "", ʼ: " " });
  const RESPELLED = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
  // Where Chinese or Japanese meets another script, a word ends without a space.
  const CJK = "\\p{Ideographic}\u3005\u3041-\u30fa\u30fc-\u30ff";
  const SEAM = new RegExp(`[${CJK}](?=[^${CJK} ])|[^${CJK} ](?=[${CJK}])`, "gu");
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
  const LONGEST = 200;
  const SHORTEST_STEM = 3;
  // The dictionary's words by their stems, the stem of each, and what stands before and after stems.
  const [families, stems, prefixes, endings] = [new Map(), new Map(), new Set([""]), new Set([""])];

  // Kana keep their marks of voicing, and become hiragana.
  const kana = (text) => text.normalize("NFC").replace(/[ァ-ヶ]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0x60));
  const fold = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\u3041-\u30ff]+/g, kana).replace(/\p{M}/gu, "").replace(RESPELLED, (c) => PLAIN[c]);
  const parted = (text) => (/[\u3005-\uffff]/.test(text) ? text.replace(SEAM, "$& ") : text);
  // Only letters and digits are left, with spaces around every word.
  const spaced = (text) => ` ${parted(fold(text).replace(/[^\p{L}\p{N} ]+/gu, " "))} `;
  const split = (text) => spaced(text).split(" ").filter(Boolean);

  // `family` is a stem and its words, as the build found them.
  function learn(family) {
    const [stem, ...words] = split(family);
    families.set(stem, [...(families.get(stem) ?? []), ...words]);
    for (const word of words) {
      stems.set(word, [...(stems.get(word) ?? []), stem]);
      const at = stem.length < SHORTEST_STEM ? -1 : word.indexOf(stem);
      if (at >= 0) prefixes.add(word.slice(0, at));
      if (at >= 0) endings.add(word.slice(at + stem.length));
    }
  }

  // For a word that the dictionary lacks: the longest known stem in it, between affixes that others have.
  function guessedStems(word) {
    for (let length = word.length; length >= SHORTEST_STEM; length--) {
      for (let at = 0; at + length <= word.length; at++) {
        const [prefix, stem, ending] = [word.slice(0, at), word.slice(at, at + length), word.slice(at + length)];
        if (families.has(stem) && prefixes.has(prefix) && (ending.length < 3 || endings.has(ending))) return [stem];
      }
    }
    return [];
  }

  const relatives = (word) => (families.size ? (stems.get(word) ?? guessedStems(word)).flatMap((stem) => families.get(stem)) : []);

  function word(text) {
    const { forms, fillers } = headwordSearch.language;
    return { text, forms: [...new Set([...forms(text), ...relatives(text)])], filler: fillers.has(text), unspaced: UNSPACED.test(text) };
  }

  // `needed` is `words` without the fillers, unless there is nothing else.
  function parse(typed) {
    const literal = typed.trim().slice(0, LONGEST).normalize("NFKC");
    const words = split(literal).map(word);
    const needed = words.filter(({ filler }) => !filler);
    return { literal, words, needed: needed.length ? needed : words };
  }

  return { spaced, parted, split, learn, word, parse };
})();
