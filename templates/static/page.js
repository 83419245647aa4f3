// Citations with today's date and a copy button, links in formulas, and keyboard access to what scrolls.
(() => {
  const MONTHS = {
    Month: "January February March April May June July August September October November December",
    MonthMLA: "Jan. Feb. Mar. Apr. May June July Aug. Sept. Oct. Nov. Dec.",
    MonthIEEE: "Jan. Feb. Mar. Apr. May Jun. Jul. Aug. Sep. Oct. Nov. Dec.",
  };

  function dated(text) {
    const now = new Date();
    const [M, D] = [now.getMonth() + 1, now.getDate()];
    const parts = { YYYY: now.getFullYear(), M, D, MM: `${M}`.padStart(2, "0"), DD: `${D}`.padStart(2, "0") };
    return text.replace(/\ue000(\w+)\ue001/g, (gap, name) => parts[name] ?? MONTHS[name]?.split(" ")[M - 1] ?? gap);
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
        copy.textContent = "Copy";
        for (const other of formats) other.setAttribute("aria-pressed", other === choice);
      });
      return choice;
    });
    const copy = button("Copy", async () => {
      try {
        await navigator.clipboard.writeText(shown.textContent);
        copy.textContent = "Copied";
      } catch {
        // A page served over plain HTTP has no clipboard API.
        getSelection().selectAllChildren(shown);
        copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
      }
    });
    Object.assign(copy, { className: "copy", ariaLive: "polite" });
    const bar = Object.assign(document.createElement("div"), { className: "formats", role: "group", ariaLabel: "Format" });
    bar.append(...formats, copy);
    cite.replaceChildren(bar, shown);
    formats[0].click();
  }

  document.addEventListener("pointerover", ({ target }) => {
    const part = target.closest?.(".formula [data-href]");
    part?.closest(".formula").setAttribute("href", part.dataset.href);
  });

  const scrollers = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() => {
    for (const box of document.querySelectorAll(".scroll, .equation, pre")) scrollers.observe(box);
  });
})();
