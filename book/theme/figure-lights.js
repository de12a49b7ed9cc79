// Lights the lines of an excerpt that a figure names, and writes their notes.

"use strict";

(() => {
  /** In columns of code, as figure.css has them. */
  const NOTE_MARGINS = 2;

  /** A band for a line. Its note is in a shadow, so the copy button leaves it out. */
  function newBand() {
    const element = document.createElement("span");
    element.className = "lit";
    const label = element.appendChild(document.createElement("span"));
    const note = label.attachShadow({ mode: "open" }).appendChild(new Text());
    return { element, label, note, code: "", columns: 0 };
  }

  /**
   * Lays bands over the lit lines of an excerpt. They lie on a sheet of their own,
   * so that the code under them is not laid out or painted again.
   * @param {string} address
   */
  function lamp(address) {
    const excerpt = document.querySelector(`[data-address$="${address}"] > code`);
    if (!excerpt) return () => {};
    const whole = excerpt.textContent ?? "";
    const lines = whole.split("\n");
    const text = document.createElement("span");
    text.className = "under-lights";
    text.append(...excerpt.childNodes);
    const sheet = document.createElement("span");
    sheet.className = "lights";
    // To add a band to the sheet itself would lay out the whole page.
    const rack = sheet.appendChild(document.createElement("span"));
    excerpt.append(text, sheet);
    const noteTheEdge = () => sheet.style.setProperty("--seen", `${excerpt.scrollLeft + excerpt.clientWidth}px`);
    excerpt.addEventListener("scroll", noteTheEdge);
    new ResizeObserver(noteTheEdge).observe(excerpt);
    /** @type {ReturnType<typeof newBand>[]} */
    const bands = [];
    let reach = 0;
    /** @param {number} columns */
    const reachTo = (columns) => {
      if (columns <= reach) return;
      reach = columns;
      sheet.style.setProperty("--reach", String(reach));
      // The excerpt may now scroll, which the keyboard must be able to do.
      excerpt.setAttribute("tabindex", "0");
    };
    reachTo(Math.max(...lines.map((it) => it.length)));

    /** @param {FigureLight[]} asked */
    return (asked) => {
      const lit = asked.filter(({ code }) => whole.includes(code));
      lit.forEach(({ code, note }, index) => {
        const band = (bands[index] ??= newBand());
        if (!band.element.isConnected) rack.append(band.element);
        if (band.code !== code) {
          const line = lines.findIndex((it) => it.includes(code));
          band.code = code;
          band.columns = lines[line].length;
          band.element.style.cssText = `--line: ${line}; --columns: ${band.columns}`;
        }
        if (band.note.data !== note) band.note.data = note;
        band.label.hidden = note === "";
        reachTo(band.columns + NOTE_MARGINS + note.length);
      });
      for (const { element } of bands.slice(lit.length)) element.remove();
    };
  }

  /**
   * Two figures may light one excerpt.
   * @type {Map<string, (lit: FigureLight[]) => void>}
   */
  const lamps = new Map();

  function lights() {
    /** @type {string[]} */
    let before = [];

    /** @param {FigureLight[]} lit */
    return (lit) => {
      const now = lit.map((it) => it.excerpt);
      for (const address of new Set([...before, ...now])) {
        const light = lamps.get(address) ?? lamp(address);
        lamps.set(address, light);
        light(lit.filter((it) => it.excerpt === address));
      }
      before = now;
    };
  }

  window.figureLights = lights;
})();
