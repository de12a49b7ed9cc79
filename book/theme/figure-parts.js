// Brings a figure's picture and sentence up to date. Each changes the elements
// that are there, since a new one costs the browser far more.

"use strict";

(() => {
  /** @typedef {{ blank: Element, form: FigureForm, element: Element, key: string }} Shown */

  const SVG = "http://www.w3.org/2000/svg";
  const RING_RADIUS = "13";
  const workshop = document.createElementNS(SVG, "svg");
  /** @type {Map<string, Element>} */
  const blanks = new Map();

  /** @param {string} markup */
  function blankOf(markup) {
    let blank = blanks.get(markup);
    if (!blank) {
      workshop.innerHTML = markup;
      blank = workshop.children[0];
      blanks.set(markup, blank);
    }
    return blank;
  }

  /** @param {Element} blank @returns {Shown} */
  const create = (blank) => ({ blank, form: {}, element: /** @type {Element} */ (blank.cloneNode()), key: "" });

  /** @param {Node} node @param {string} words */
  function write(node, words) {
    if (node.firstChild) node.firstChild.nodeValue = words;
    else node.textContent = words;
  }

  /** @param {Shown} shown @param {FigureForm} form */
  function reshape(shown, form) {
    for (const name in form) {
      if (form[name] === shown.form[name]) continue;
      if (name === "words") write(shown.element, form[name]);
      else shown.element.setAttribute(name, form[name]);
    }
    shown.form = form;
  }

  /** @param {Element} svg */
  function picture(svg) {
    /** @type {Shown[]} */
    let before = [];
    svg.replaceChildren();

    /** @param {FigurePicture} drawn */
    return ({ blanks: markups, shapes }) => {
      const pens = markups.map(blankOf);
      // A label is known by its place, whatever it has come to say.
      const keys = shapes.map(([, { d, x, y }]) => d ?? `${x} ${y}`);
      const wanted = new Set(keys);
      let next = 0;

      /** The very shape or, failing that, one with its pen that nothing else is waiting for. */
      const find = (/** @type {Element} */ blank, /** @type {string} */ key) => {
        for (let at = next; at < before.length; at++) {
          if (before[at].blank === blank && before[at].key === key) return at;
        }
        for (let at = next; at < before.length && !wanted.has(before[at].key); at++) {
          if (before[at].blank === blank) return at;
        }
        return -1;
      };

      const after = shapes.map(([pen, form], index) => {
        const found = find(pens[pen], keys[index]);
        const shown = before[found] ?? create(pens[pen]);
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

  /** The ring of a handle that is being dragged. @param {Element} svg */
  function ring(svg) {
    const circle = document.createElementNS(SVG, "circle");
    circle.setAttribute("r", RING_RADIUS);

    /** @param {string[]} [place] */
    return (place) => {
      if (!place) return circle.remove();
      circle.setAttribute("cx", place[0]);
      circle.setAttribute("cy", place[1]);
      if (svg.lastChild !== circle) svg.append(circle);
    };
  }

  /** @param {string} look */
  function pieceFor(look) {
    if (look === "") return new Text();
    const element = document.createElement(look === "code" ? "code" : "b");
    // mdBook has given this class to the code that was in the page, and its style goes by it.
    element.className = look === "code" ? "hljs" : look;
    return element;
  }

  /** @param {Node} node */
  function lookOf(node) {
    if (!(node instanceof Element)) return "";
    return node.localName === "code" ? "code" : node.className;
  }

  /** @param {Element} caption */
  function sentence(caption) {
    // A screen reader would say the still's words again if they were replaced.
    const shown = [...caption.childNodes].map((node) => ({ node, look: lookOf(node), words: node.textContent }));

    /** @param {FigurePiece[]} pieces */
    return (pieces) => {
      pieces.forEach(({ look, words }, index) => {
        if (shown[index]?.look !== look) {
          const node = pieceFor(look);
          if (shown[index]) shown[index].node.replaceWith(node);
          else caption.append(node);
          shown[index] = { node, look, words: "" };
        }
        if (shown[index].words !== words) write(shown[index].node, words);
        shown[index].words = words;
      });
      for (const { node } of shown.splice(pieces.length)) node.remove();
    };
  }

  window.figureParts = { picture, ring, sentence };
})();
