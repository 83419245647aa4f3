// Citations with today's date and a copy button, links in formulas, and the fitting of what is too wide.
(() => {
  const say = headwordWords("cite");
  const month = headwordWords("months");

  // A dictionary's own base.html may not know of this script.
  if (location.protocol === "file:" && !document.querySelector('script[src$="downloads.js"]')) {
    document.head.append(Object.assign(document.createElement("script"), { src: new URL("downloads.js", document.currentScript.src) }));
  }

  function dated(text) {
    const now = new Date();
    const [M, D] = [now.getMonth() + 1, now.getDate()];
    const parts = { YYYY: now.getFullYear(), M, D, MM: `${M}`.padStart(2, "0"), DD: `${D}`.padStart(2, "0") };
    if (D === 1 && text.includes("\ue000Month")) parts.D = month("first_day");
    for (const [name, style] of [["Month", "full"], ["MonthMLA", "mla"], ["MonthIEEE", "ieee"]]) {
      parts[name] = month(`${style}.${M}`);
    }
    return text.replace(/\ue000(\w+)\ue001/g, (gap, name) => parts[name] ?? gap);
  }

  function button(text, onClick) {
    return Object.assign(document.createElement("button"), { type: "button", textContent: text, onclick: onClick });
  }

  for (const cite of document.querySelectorAll(".cite")) {
    const shown = document.createElement("pre");
    const formats = [...cite.querySelectorAll("details")].map((details) => {
      const text = dated(details.querySelector("pre").dataset.dated).replace(/\n$/, "");
      const choice = button(details.querySelector("summary").textContent, () => {
        shown.textContent = text;
        copy.textContent = say("copy");
        for (const other of formats) other.setAttribute("aria-pressed", other === choice);
      });
      return choice;
    });
    const copy = button(say("copy"), async () => {
      try {
        await navigator.clipboard.writeText(shown.textContent);
        copy.textContent = say("copied");
      } catch {
        // A page served over plain HTTP has no clipboard API.
        getSelection().selectAllChildren(shown);
        copy.textContent = document.execCommand("copy") ? say("copied") : say("selected");
      }
    });
    Object.assign(copy, { className: "copy", ariaLive: "polite" });
    const bar = Object.assign(document.createElement("div"), { className: "formats", role: "group", ariaLabel: say("format") });
    bar.append(...formats, copy);
    cite.replaceChildren(bar, shown);
    formats[0].click();
  }

  document.addEventListener("pointerover", ({ target }) => {
    const part = target.closest?.(".formula [data-href]");
    part?.closest(".formula").setAttribute("href", part.dataset.href);
  });

  const overflows = (box) => box.scrollWidth > box.clientWidth;

  // Leaves the box at the largest size that fits, or at its own if none down to `least` percent does.
  function shrink(box, least) {
    for (let size = 96; size >= least && overflows(box); size -= 4) box.style.fontSize = `${size}%`;
    if (overflows(box)) box.style.fontSize = "";
  }

  function fit(box) {
    box.style.fontSize = "";
    box.classList.remove("stacked", "scrolls");
    if (box.matches(".equation") && box.querySelector("mtable.wraps")) {
      shrink(box, 88);
      box.classList.toggle("stacked", overflows(box));
    }
    if (box.matches(".equation, .table .scroll")) shrink(box, 72);
    box.classList.toggle("scrolls", overflows(box));
    if (overflows(box)) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }

  // Fitting changes a box's height, which must not start it again.
  const widths = new WeakMap();
  const resized = new ResizeObserver((changes) => {
    for (const { target, contentRect } of changes) {
      if (widths.get(target) !== contentRect.width) requestAnimationFrame(() => fit(target));
      widths.set(target, contentRect.width);
    }
  });
  const boxes = new Set(document.querySelectorAll(".scroll, .equation, pre"));
  for (const formula of document.querySelectorAll("math.long")) boxes.add(formula.closest("p, figcaption, h1, h2, h3"));
  boxes.delete(null);
  for (const box of boxes) resized.observe(box);
  document.fonts.addEventListener("loadingdone", () => boxes.forEach(fit));
})();
