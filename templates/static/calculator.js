// Makes calculators live. Their arithmetic is loaded only on a page that has one.
(() => {
  const say = headwordWords("calculator");
  const MARK = headwordDecimalMark();
  const OTHER_MARK = MARK === "," ? "." : ",";
  const written = (number) => String(number).replace(".", MARK);
  const NUMBER = /^([+-]?) ?([\d.,'’ ]*?) ?(?:(?:e|[x×*·] ?10 ?\^) ?([+-]?\d{1,9}))?$/i;
  const MANTISSAS = [
    /^(?<whole>\d*)(?:[.,](?<decimals>\d*|(?:\d{3} )+\d{1,3}))?$/,
    /^(?<whole>[1-9]\d{0,2}(?<mark>[.,'’ ])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<decimals>[\d ]*))?$/,
  ];

  // Keyboards for Arabic, Persian, Japanese and Chinese have digits and signs of their own.
  const western = (text) =>
    text.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"))
      .replace(/[٠-٩۰-۹]/g, (digit) => digit.charCodeAt(0) % 16)
      .replace(/[٫。]/g, MARK).replace(/٬/g, " ").replace(/[−–‐‑ー]/g, "-");

  // What was typed, as `plain` text such as -1200.5e0 or as the two `readings` of 20,000.
  function read(typed, isCount) {
    const text = western(typed).replace(/\s+/g, " ").trim();
    const [, sign, mantissa = "", exponent] = NUMBER.exec(text) ?? [];
    const parts = /\d/.test(mantissa) && MANTISSAS.map((form) => form.exec(mantissa)).find(Boolean)?.groups;
    if (!parts) return {};
    const [whole, decimals] = [parts.whole, parts.decimals ?? ""].map((digits) => digits.replace(/\D/g, ""));
    const minus = sign.replace("+", "");
    // Nobody gives a count three decimals, so there the language's own mark is as doubtful as the other.
    const mayBeGrouped = !exponent && /^[1-9]\d{0,2}[.,]\d{3}$/.test(mantissa);
    if (mayBeGrouped && (mantissa.includes(OTHER_MARK) || (isCount && decimals === "000"))) {
      return { readings: { large: minus + whole + decimals, small: written(Number(`${minus}${whole}.${decimals}`)) } };
    }
    return { plain: `${minus}${whole}.${decimals}e${exponent ?? 0}` };
  }

  // The input of this tab's pages, for Back. A browser may forbid storage.
  function memory(key, texts) {
    try {
      return texts ? sessionStorage.setItem(key, JSON.stringify(texts)) : JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  }

  function enliven(form, { NoResult, number, float, add, compare, isWhole, evaluate, format }) {
    const inputs = [...form.querySelectorAll("input")];
    const outputs = form.querySelectorAll("output");
    const program = JSON.parse(form.dataset.program);
    const isCount = (input) => program.some(([, , , counts]) => counts?.includes(input.dataset.name));
    const key = `calculator ${location.pathname} ${form.id} ${inputs.map((input) => input.dataset.name)}`;

    function fault(input, { plain, readings }) {
      if (!plain) return readings ? ["ambiguous", { typed: input.value.trim(), ...readings }] : ["needs_number"];
      if (isCount(input) && !isWhole(number(plain))) return ["whole"];
      if (input.min && compare(number(plain), number(input.min)) < 0) return ["at_least", { bound: written(input.min) }];
      if (input.max && compare(number(plain), number(input.max)) > 0) return ["at_most", { bound: written(input.max) }];
    }

    function update() {
      const [values, complaints] = [new Map(), new Set()];
      for (const input of inputs) {
        const typed = read(input.value, isCount(input));
        const [phrase, gaps] = fault(input, typed) ?? [];
        const label = input.labels[0].firstElementChild.cloneNode(true);
        label.querySelector(":scope > var")?.remove();
        if (phrase) complaints.add(say(phrase, { label: label.textContent.trim(), ...gaps }));
        input.setAttribute("aria-invalid", Boolean(phrase));
        values.set(input.dataset.name, phrase ? new NoResult() : number(typed.plain));
      }
      program.forEach(([name, expression, digits], at) => {
        try {
          values.set(name, evaluate(expression, values));
          outputs[at].textContent = written(format(values.get(name), digits));
        } catch (error) {
          outputs[at].textContent = say("undefined");
          if (!(error instanceof NoResult)) throw error;
          values.set(name, error);
          const label = outputs[at].closest("dd")?.previousElementSibling.textContent ?? name;
          if (error.message) complaints.add(say("no_result", { label, reason: say(`reasons.${error.message}`) }));
        }
        outputs[at].nextElementSibling?.toggleAttribute("hidden", values.get(name) instanceof NoResult);
      });
      form.querySelector(".complaint").textContent = [...complaints].join(" ");
      form.classList.toggle("edited", inputs.some((input) => input.value !== input.defaultValue));
    }

    function stepByArrow(event) {
      const input = event.target;
      const sign = { ArrowUp: "", ArrowDown: "-" }[event.key];
      const { plain } = read(input.value ?? "", isCount(input));
      if (sign === undefined || !plain) return;
      event.preventDefault();
      const next = float(add(number(plain), number(sign + (Number(input.step) || 1))));
      input.value = written(Math.min(Math.max(next, input.min || -Infinity), input.max || Infinity));
      form.dispatchEvent(new Event("input"));
    }

    const kept = performance.getEntriesByType("navigation")[0]?.type === "back_forward" && memory(key);
    inputs.forEach((input, at) => {
      // A field of type number drops a comma unseen, and a phone's number pads have no minus.
      const pad = isCount(input) ? "numeric" : "decimal";
      const inputMode = input.min && input.min >= 0 ? pad : "text";
      Object.assign(input, { type: "text", inputMode, spellcheck: false, readOnly: false, disabled: false });
      input.defaultValue = written(input.defaultValue);
      input.value = kept?.[at] ?? input.defaultValue;
    });
    const remember = () => memory(key, inputs.map((input) => input.value));
    form.classList.add("live");
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("keydown", stepByArrow);
    form.addEventListener("input", update);
    addEventListener("pagehide", remember);
    update();
  }

  const forms = document.querySelectorAll("form.calculator");
  if (!forms.length) return;
  const onload = () => forms.forEach((form) => enliven(form, headwordArithmetic));
  const src = new URL("arithmetic.js", document.currentScript.src);
  document.head.append(Object.assign(document.createElement("script"), { src, onload }));
})();
