// Shows a term's summary, a reference or a note beside the link that is pointed at or has the focus.
(() => {
  const box = Object.assign(document.createElement("div"), {
    id: "preview", className: "preview", role: "tooltip", hidden: true,
  });
  document.querySelector("main").append(box);
  const MARGIN = 10;
  let owner = null;
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    box.hidden = true;
    owner?.removeAttribute("aria-describedby");
    owner = null;
  }

  function show(link) {
    hide();
    const source = document.getElementById(link.dataset.preview);
    if (!source?.innerHTML) return;
    box.replaceChildren(...(source.content ?? source).cloneNode(true).childNodes);
    for (const copy of box.querySelectorAll("[id]")) copy.removeAttribute("id");
    for (const inner of box.querySelectorAll("a")) inner.tabIndex = -1;
    owner = link;
    link.setAttribute("aria-describedby", box.id);
    box.hidden = false;
    const place = link.getBoundingClientRect();
    const rightmost = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
    const above = place.top - box.offsetHeight - MARGIN / 2;
    const fitsBelow = place.bottom + box.offsetHeight + MARGIN < innerHeight || above < 0;
    box.style.left = `${scrollX + Math.max(MARGIN, Math.min(place.left, rightmost))}px`;
    box.style.top = `${scrollY + (fitsBelow ? place.bottom + MARGIN / 2 : above)}px`;
  }

  const linkOf = (event) => event.target.closest?.("[data-preview]");

  // The delays let the pointer pass over links, and cross the gap into the box.
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    const link = linkOf(event);
    clearTimeout(timer);
    if (box.contains(event.target) || (link && link === owner)) return;
    if (link) timer = setTimeout(show, 150, link);
    else if (owner !== document.activeElement) timer = setTimeout(hide, 250);
  });
  document.addEventListener("focusin", (event) => {
    if (box.contains(event.target)) return;
    const link = linkOf(event);
    if (link?.matches(":focus-visible")) show(link);
    else hide();
  });
  document.addEventListener("click", hide);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
})();
