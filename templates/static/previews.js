// Shows what a link refers to beside it, when it is pointed at, has the focus or is tapped once.
// data-preview names an element, by default the link's anchor. What this page lacks comes from
// the script beside the page that the link leads to.
(() => {
  const say = headwordWords("preview");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const box = make("div", { id: "preview", className: "preview", role: "tooltip", hidden: true });
  const content = make("div", { className: "shown" });
  content.style.overflow = "auto";
  document.body.append(box);
  const MARGIN = 10;
  const HEADING = "h2, h3, h4, h5, h6";
  const loaded = new Map();
  let owner = null;
  let timer = 0;
  let touched = false;

  const addressOf = (link) => link.dataset.href ?? link.getAttribute("href");

  function load(page) {
    const src = page.href.replace(/\.html(#.*)?$/, ".js");
    if (!loaded.has(src)) {
      loaded.set(src, new Promise((resolve) => {
        const script = make("script", { src });
        script.onload = script.onerror = () => {
          if (script.previews === undefined) loaded.delete(src);
          resolve(make("template", { innerHTML: script.previews ?? "" }).content);
          script.remove();
        };
        document.head.append(script);
      }));
    }
    return loaded.get(src);
  }

  // Copies are made in a template, where no picture loads before its address is mended.
  function excerpt(target) {
    const copy = make("template").content;
    const add = (node) => copy.append(copy.ownerDocument.importNode(node, true));
    const whole = target.matches(".box") ? target : target.closest(".equation") ?? target.closest("figure");
    if (whole) add(whole);
    else if (target.matches(HEADING)) {
      copy.append(make("b"));
      for (const node of target.childNodes) copy.firstChild.append(node.cloneNode(true));
      let opening = target.nextElementSibling;
      while (opening?.matches(`${HEADING}, .calculator`)) opening = opening.nextElementSibling;
      if (opening) add(opening);
    } else if (target.dir) {
      copy.append(make("div", { dir: target.dir, innerHTML: target.innerHTML }));
    } else (target.content ?? target).childNodes.forEach(add);
    const isOneOfSeveral = whole !== target && whole?.querySelectorAll("[id]").length > 1;
    if (isOneOfSeveral) copy.getElementById(target.id).classList.add("meant");
    return copy;
  }

  async function previewOf(link) {
    const address = addressOf(link);
    const page = new URL(address, location.href);
    const id = link.dataset.preview || decodeURIComponent(page.hash.slice(1));
    const isHere = address.startsWith("#") || (link.dataset.preview && document.getElementById(id));
    const target = (isHere ? document : await load(page)).getElementById(id);
    if (!target?.innerHTML) return null;
    const copy = excerpt(target);
    for (const inner of copy.querySelectorAll(".anchor, .block-marker, .calculator")) inner.remove();
    copy.querySelector("details.box:first-child")?.setAttribute("open", "");
    for (const inner of copy.querySelectorAll("*")) {
      for (const name of ["id", "data-preview", "tabindex"]) inner.removeAttribute(name);
      for (const name of isHere ? [] : ["href", "src", "data-href"]) {
        if (inner.hasAttribute(name)) inner.setAttribute(name, new URL(inner.getAttribute(name), page));
      }
      if (inner.matches("a")) inner.tabIndex = -1;
    }
    return copy;
  }

  function hide() {
    clearTimeout(timer);
    box.hidden = true;
    owner?.removeAttribute("aria-describedby");
    owner = null;
  }

  // Below the link if it fits there, or else on the side with more room, where it may scroll.
  function place() {
    if (box.hidden) return;
    const link = owner.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const [above, below] = [link.top - 1.5 * MARGIN, clientHeight - link.bottom - 1.5 * MARGIN];
    const scrolled = content.scrollTop;
    box.style.left = content.style.maxHeight = "";
    for (const wide of content.querySelectorAll(".equation, .scroll")) {
      wide.style.fontSize = "";
      const share = wide.clientWidth / wide.scrollWidth;
      if (share < 1) wide.style.fontSize = `${Math.max(70, 97 * share)}%`;
    }
    const isBelow = box.offsetHeight <= below || below >= above;
    const room = Math.min(Math.max(above, below, clientHeight / 3), clientHeight - 2 * MARGIN);
    const excess = box.offsetHeight - room;
    if (excess > 0) content.style.maxHeight = `${content.offsetHeight - excess}px`;
    content.scrollTop = scrolled;
    const within = (wanted, most) => Math.max(MARGIN, Math.min(wanted, most - MARGIN));
    const top = isBelow ? link.bottom + MARGIN / 2 : link.top - box.offsetHeight - MARGIN / 2;
    box.style.top = `${scrollY + within(top, clientHeight - box.offsetHeight)}px`;
    const left = document.dir === "rtl" ? link.right - box.offsetWidth : link.left;
    box.style.left = `${scrollX + within(left, clientWidth - box.offsetWidth)}px`;
  }

  // A formula is one stop for the keyboard, so it shows all that it refers to.
  async function show(link, byTouch = false) {
    hide();
    owner = link;
    const parts = link.matches("[data-preview]") ? [link] : [...link.querySelectorAll("[data-preview]")];
    const distinct = new Map(parts.map((part) => [part.dataset.preview + addressOf(part), part]));
    const copies = (await Promise.all([...distinct.values()].map(previewOf))).filter(Boolean);
    if (owner !== link) return;
    if (!copies.length) {
      hide();
      if (byTouch) location.assign(addressOf(link));
      return;
    }
    content.replaceChildren(...copies.map((copy) => {
      const part = make("div");
      part.append(copy);
      return part;
    }));
    box.replaceChildren(content);
    if (byTouch) {
      const kind = link.matches(".value") ? "to_code" : addressOf(link).includes("#") ? "to_place" : "to_entry";
      box.append(make("a", { className: "onward", href: addressOf(link), textContent: say(kind) }));
    }
    link.removeAttribute("title"); // the browser would lay it over the box
    link.setAttribute("aria-describedby", box.id);
    box.hidden = false;
    place();
  }

  const linkOf = (event) => event.target.closest?.("[data-preview]");

  // The delays let the pointer pass over links, and cross the gap into the box.
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    const link = linkOf(event);
    clearTimeout(timer);
    if (box.contains(event.target) || (link && link === owner)) return;
    if (link) timer = setTimeout(show, 150, link);
    else if (!owner?.matches(":focus-visible")) timer = setTimeout(hide, 250);
  });
  document.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"));
  document.addEventListener("focusin", ({ target }) => {
    if (box.contains(target) || target.contains(owner)) return;
    if (target.matches(":is([data-preview], .formula):focus-visible")) show(target);
    else hide();
  });
  document.addEventListener("click", (event) => {
    const link = linkOf(event);
    if (touched && link && link !== owner) {
      event.preventDefault();
      show(link, true);
    } else if (!box.contains(event.target) || event.target.closest("a")) hide();
    touched = false;
  });
  document.addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") hide();
  });
  addEventListener("resize", place);
  document.fonts.addEventListener("loadingdone", place);
})();
