// Runs a search: names first, then the text as its parts arrive. No stretch of work is long.
headwordSearch.finder = (() => {
  const SLICE_MS = 8;
  const REPORT_MS = 300;
  const PARTS_AHEAD = 4;
  const NEAREST = 4;
  const records = new Map();
  const parts = new Map();
  let preparing = null;
  let learning = null;
  let rested = 0;

  // Lets the page paint and take keys in between. Throws once `signal` is aborted.
  async function each(items, work, signal) {
    signal?.throwIfAborted();
    for (const item of items) {
      work(item);
      if (performance.now() - rested < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
      signal?.throwIfAborted();
    }
  }

  function addRecord([kind, path, title, summary, aliases, handles, mathml]) {
    const { spaced, split } = headwordSearch.query;
    const names = [title, ...aliases, ...handles].map((text) => {
      const words = split(text);
      return { text, words, joined: words.join(""), literal: text.normalize("NFKC"), alias: aliases.includes(text) };
    });
    const about = spaced(summary);
    records.set(path, {
      kind, path, title, summary, mathml, about, body: about, text: "",
      names: kind === "entry" ? names.filter(isNew) : names,
      stem: kind === "demo" ? handles[0] : "",
      called: spaced([title, ...aliases].join(" ")),
    });
  }

  // Most keys are spelled as their term is.
  const isNew = (name, at, names) => at === 0 || name.words.join() !== names[0].words.join();

  function prepare() {
    return (preparing ??= each(headwordSearch.data[headwordSearch.NAMES].rows, addRecord));
  }

  // Says whether the stems are at hand, in a language that has any.
  async function learnStems(path) {
    if (!path) return true;
    if (!(await headwordSearch.loadData(path))) return false;
    await (learning ??= each(headwordSearch.data[path], headwordSearch.query.learn));
    return true;
  }

  async function readPart(path) {
    const added = [];
    await each(Object.entries(headwordSearch.data[path]), ([page, text]) => {
      if (!records.has(page)) return;
      const record = records.get(page);
      // The full stop keeps a phrase from running out of the summary into the text.
      added.push(Object.assign(record, { text, body: `${record.about}.${headwordSearch.query.spaced(text)}` }));
    });
    return added;
  }

  // The records of a part of the text, or null if it cannot be loaded this time.
  async function part(path) {
    if (!(await headwordSearch.loadData(path))) return null;
    if (!parts.has(path)) parts.set(path, readPart(path));
    return parts.get(path);
  }

  // Calls `report` with the hits so far and one of: searching, done, incomplete, nearest.
  async function find(typed, signal, report) {
    const { names, text } = headwordSearch;
    const { texts, stems } = headwordSearch.data[headwordSearch.NAMES];
    let query = headwordSearch.query.parse(typed);
    const hits = new Map();
    let [reported, mentioned, complete] = [0, false, true];

    function tell(state, limit) {
      signal.throwIfAborted();
      report([...hits.values()].sort((a, b) => b.points - a.points).slice(0, limit), state);
      reported = performance.now();
    }

    const scan = (items, match) =>
      each(items, (record) => {
        const hit = match(record);
        mentioned ||= Boolean(hit?.wanted);
        if (hit && hit.points >= (hits.get(record)?.points ?? 0)) hits.set(record, hit);
      }, signal);

    await prepare();
    await scan(records.values(), names.matcher(query));
    if (query.words.length) {
      tell("searching");
      complete = await learnStems(stems);
      if (stems) await scan(records.values(), names.matcher((query = headwordSearch.query.parse(typed))));
      const match = text.matcher(query, false);
      await scan([...records.values()].filter((record) => !record.text), match);
      for (const [at, path] of texts.entries()) {
        texts.slice(at, at + PARTS_AHEAD).forEach(headwordSearch.loadData);
        if (!parts.has(path) && performance.now() - reported > REPORT_MS) tell("searching");
        const added = await part(path);
        complete &&= added !== null;
        await scan(added ?? [], match);
      }
      if (!mentioned) await scan(records.values(), text.matcher(query, true));
    }
    if (hits.size || !complete) return tell(complete ? "done" : "incomplete");
    await scan(records.values(), names.nearMatcher(query));
    tell("nearest", NEAREST);
  }

  return { prepare, find };
})();
