// The search field. All else is loaded on first use, as scripts, so that it works from disk too.
(() => {
  const form = document.querySelector(".search");
  if (!form) return;
  const input = form.querySelector("input");
  const panel = form.querySelector(".results");
  const list = panel.querySelector("[role=listbox]");
  const status = panel.querySelector("[role=status]");
  const root = form.dataset.root;
  const say = headwordWords("search");
  const PARTS = { language: "en", query: "query", names: "names", text: "text", finder: "finder", results: "results" };
  const NAMES = "search/names.js";
  const PAGE = 8;
  const MARGIN = 12;
  const PATIENCE_MS = 200;
  const FLICKER_MS = 25;
  const loads = new Map();
  let running = new AbortController();
  let current = null; // the hits and the state of the search for what is in the field now
  let shown = PAGE;
  let active = 0;
  let chosen = null; // the address that the arrow keys picked, which late results must not displace
  let submitted = false;
  let dismissed = false;

  // Says whether the file came. One that did not is asked for again the next time.
  function load(path, arrived) {
    if (!loads.has(path)) {
      const isSheet = path.endsWith(".css");
      const tag = isSheet
        ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: root + path })
        : Object.assign(document.createElement("script"), { src: root + path, charset: "utf-8" });
      loads.set(path, new Promise((resolve) => {
        tag.onload = tag.onerror = ({ type }) => {
          const came = type === "load" && arrived();
          if (!came) loads.delete(path);
          if (!came) tag.remove();
          resolve(came);
        };
      }));
      const custom = document.querySelector('link[href$="static/custom.css"]');
      if (isSheet && custom) custom.before(tag);
      else document.head.append(tag);
    }
    return loads.get(path);
  }

  const loadData = (path) => load(path, () => path in headwordSearch.data);
  window.headwordSearch = { NAMES, data: {}, loadData };

  async function ready() {
    const parts = Object.entries(PARTS).map(([job, file]) => load(`static/search-${file}.js`, () => job in headwordSearch));
    const [, ...needed] = await Promise.all([load("static/search.css", () => true), loadData(NAMES), ...parts]);
    return needed.every(Boolean);
  }

  function link(path, ...content) {
    const option = Object.assign(document.createElement("a"), { href: root + path });
    option.append(...content);
    return option;
  }

  function wayOn(phrase, target) {
    const option = typeof target === "string" ? link(target) : Object.assign(document.createElement("a"), { onclick: target });
    return Object.assign(option, { className: "way-on", textContent: say(phrase) });
  }

  function showMore() {
    const next = shown;
    shown += 3 * PAGE;
    render();
    pick(next);
  }

  function summary({ hits, state }) {
    if (state === "nearest") return say(hits.length ? "nearest" : "none");
    if (state !== "done") return say(state);
    return say(hits.length > shown ? "best" : "found", { shown, count: hits.length });
  }

  function render() {
    const { hits, state } = current;
    const options = [
      ...hits.slice(0, shown).map((hit) => link(hit.record.path, ...headwordSearch.results.content(hit))),
      hits.length > shown && wayOn("more", showMore),
      ["failed", "incomplete"].includes(state) && wayOn("retry", search),
      ["failed", "nearest"].includes(state) && wayOn("browse", "terms.html"),
    ].filter(Boolean);
    options.forEach((option, at) => {
      Object.assign(option, { id: `result-${at}`, tabIndex: -1 }).setAttribute("role", "option");
    });
    list.replaceChildren(...options);
    list.hidden = !options.length;
    list.setAttribute("aria-busy", state === "searching");
    status.textContent = summary(current);
    select(Math.max(0, options.findIndex((option) => option.href === chosen)));
    show(!dismissed && form.contains(document.activeElement));
    if (submitted && (hits.length || state !== "searching")) {
      submitted = false;
      if (hits.length && state !== "nearest") options[0].click();
    }
  }

  function select(index) {
    const options = [...list.children];
    active = (index + options.length) % options.length || 0;
    options.forEach((option, at) => option.setAttribute("aria-selected", at === active));
    if (options.length) input.setAttribute("aria-activedescendant", options[active].id);
    else input.removeAttribute("aria-activedescendant");
  }

  function pick(index) {
    select(index);
    chosen = list.children[active]?.href;
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function show(open) {
    panel.hidden = !open;
    input.setAttribute("aria-expanded", open && !list.hidden);
    place();
  }

  // Where the field stands depends on how the masthead wraps, which no style rule can know.
  function place() {
    if (panel.hidden) return;
    panel.style.translate = "";
    const { clientWidth } = document.documentElement;
    const isMirrored = document.dir === "rtl";
    const startOf = (box) => (isMirrored ? clientWidth - box.right : box.left);
    const [box, field] = [panel.getBoundingClientRect(), form.getBoundingClientRect()];
    const room = clientWidth - MARGIN - startOf(box) - box.width;
    const wanted = startOf(box) < MARGIN || field.width > box.width ? startOf(field) - startOf(box) : 0;
    panel.style.translate = `${Math.min(wanted, room) * (isMirrored ? -1 : 1)}px`;
    panel.style.setProperty("--room", `${visualViewport.height - Math.max(box.top, 0) - MARGIN}px`);
  }

  async function search() {
    running.abort();
    const { signal } = (running = new AbortController());
    const typed = input.value.trim();
    const display = (hits, state) => {
      if (signal.aborted) return;
      current = { hits, state };
      render();
    };
    let waiting = typed && setTimeout(display, PATIENCE_MS, [], "searching");
    // Hits that the final ones follow at once would only flicker.
    const report = (hits, state) => {
      clearTimeout(waiting);
      if (state === "searching") waiting = setTimeout(display, FLICKER_MS, hits, state);
      else display(hits, state);
    };
    [current, shown, chosen, submitted, dismissed] = [null, PAGE, null, false, false];
    if (!typed) show(false);
    try {
      if (!(await ready())) return typed && report([], "failed");
      await (typed ? headwordSearch.finder.find(typed, signal, report) : headwordSearch.finder.prepare());
    } catch (error) {
      if (signal.aborted) return;
      report([], "failed");
      throw error;
    }
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && current) {
      event.preventDefault();
      dismissed = false;
      show(true);
      pick(active + step);
    } else if (event.key === "Escape") {
      dismissed = true;
      show(false);
    }
  });
  // Enter may come before the results of what was typed.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (current && list.children.length) list.children[active].click();
    else submitted = true;
  });
  // Keeps the focus in the field, so that the list is still there when the click ends.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  // A result on this very page loads nothing that would close the list.
  panel.addEventListener("click", ({ target }) => target.closest("a")?.hash && input.blur());
  input.addEventListener("blur", () => show(false));
  visualViewport.addEventListener("resize", place);
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.closest("input, textarea")) {
      event.preventDefault();
      input.focus();
    }
  });
  // The reader may have begun to type before this script came.
  if (document.activeElement === input) search();
})();
