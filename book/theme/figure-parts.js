// Brings a figure's picture, sentence and lit lines up to date. Each changes the
// elements that are there, since a new one costs the browser far more.

"use strict";

(() => {
  /** @typedef {FigureShape & { element: Element, key: string }} Shown */

  const workshop = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** @type {Map<string, Element>} */
  const blanks = new Map();

  /** @param {string} blank @returns {Shown} */
  function create(blank) {
    if (!blanks.has(blank)) {
      workshop.innerHTML = blank;
      blanks.set(blank, workshop.children[0]);
    }
    const element = /** @type {Element} */ (blanks.get(blank)?.cloneNode());
    return { blank, form: {}, element, key: "" };
  }

  /** @param {Node} node @param {string} words */
  function write(node, words) {
    if (node.textContent === words) return;
    if (node.firstChild) node.firstChild.nodeValue = words;
    else node.textContent = words;
  }

  /** @param {Shown} shown @param {FigureShape["form"]} form */
  function reshape(shown, form) {
    for (const [name, value] of Object.entries(form)) {
      if (name === "words") write(shown.element, value);
      else if (value !== shown.form[name]) shown.element.setAttribute(name, value);
    }
    shown.form = form;
  }

  /** @param {Element} svg */
  function picture(svg) {
    /** @type {Shown[]} */
    let before = [];
    svg.replaceChildren();

    /** @param {FigureShape[]} shapes */
    return (shapes) => {
      const keys = shapes.map(({ blank, form }) => blank + Object.values(form).join(" "));
      const wanted = new Set(keys);
      const oldKeys = before.map((it) => it.key);
      let next = 0;
      const after = shapes.map(({ blank, form }, index) => {
        let found = oldKeys.indexOf(keys[index], next);
        // Failing the very shape, one with its pen that nothing else is waiting for.
        for (let at = next; found < 0 && at < before.length && !wanted.has(oldKeys[at]); at++) {
          if (before[at].blank === blank) found = at;
        }
        const shown = before[found] ?? create(blank);
        reshape(shown, form);
        shown.key = keys[index];
        if (found < 0) svg.insertBefore(shown.element, before[next]?.element ?? null);
        for (; next <= found; next++) {
          if (next < found) before[next].element.remove();
        }
        return shown;
      });
      for (const { element } of before.slice(next)) element.remove();
      before = after;
    };
  }

  /** @param {Element} caption */
  function sentence(caption) {
    const draft = document.createElement("template");
    /** @param {Node} node */
    const outline = (node) => [...node.childNodes].map((it) => (it instanceof Element ? it.tagName + it.className : ""));

    /** @param {string} html */
    return (html) => {
      draft.innerHTML = html;
      // mdBook has done this to the code that was in the page, and its style goes by it.
      for (const code of draft.content.querySelectorAll("code")) code.classList.add("hljs");
      const pieces = [...draft.content.childNodes];
      if (outline(caption).join() !== outline(draft.content).join()) caption.replaceChildren(...pieces);
      else pieces.forEach((piece, index) => write(caption.childNodes[index], piece.textContent ?? ""));
    };
  }

  /**
   * Lays a band over each line that is lit in an excerpt, with the bands that it has.
   * @param {Element} excerpt @param {FigureLight[]} lit
   */
  function light(excerpt, lit) {
    const lines = excerpt.textContent?.split("\n") ?? [];
    const bands = [...excerpt.querySelectorAll(":scope > .lit")];
    for (const { code, note } of lit) {
      const line = lines.findIndex((it) => it.includes(code));
      if (line < 0) continue;
      const band = /** @type {HTMLElement} */ (bands.shift() ?? excerpt.appendChild(document.createElement("span")));
      band.classList.add("lit");
      if (band.dataset.note !== note) band.dataset.note = note;
      band.style.setProperty("--line", String(line));
      band.style.setProperty("--columns", String(lines[line].length));
    }
    for (const band of bands) band.remove();
    // The note may make the excerpt scroll, which the keyboard must reach.
    if (!excerpt.hasAttribute("tabindex")) excerpt.setAttribute("tabindex", "0");
  }

  function lights() {
    /**
     * Those that this figure has ever lit.
     * @type {Map<string, Element | null>}
     */
    const excerpts = new Map();
    /** @type {string[]} */
    let before = [];

    /** @param {FigureLight[]} lit */
    return (lit) => {
      const now = lit.map((it) => it.excerpt);
      for (const address of new Set([...before, ...now])) {
        const excerpt = excerpts.get(address) ?? document.querySelector(`[data-address$="${address}"] > code`);
        excerpts.set(address, excerpt);
        if (excerpt) light(excerpt, lit.filter((it) => it.excerpt === address));
      }
      before = now;
    };
  }

  window.figureParts = { picture, sentence, lights };
})();
