// Lets the keyboard reach what mdBook leaves to the mouse: the button of the
// table of contents, and code or tables that are wider than the page.
"use strict";

(() => {
  // mdBook has a label, which works with no script, and says on it what is open.
  const label = document.querySelector("label#mdbook-sidebar-toggle");
  if (label instanceof HTMLLabelElement) {
    const button = document.createElement("button");
    const box = label.control;
    const follow = () => {
      for (const { name, value } of label.attributes) {
        if (name !== "for") button.setAttribute(name, value);
      }
    };
    new MutationObserver(follow).observe(label, { attributes: true });
    follow();
    button.append(...label.childNodes);
    button.onclick = () => {
      label.click();
      box?.click();
    };
    label.replaceWith(button);
  }

  /** @param {Element} box */
  const scrolls = (box) => box.scrollWidth > box.clientWidth;

  /** Only a box that scrolls is worth a stop of the Tab key. @param {Element[]} boxes */
  function mark(boxes) {
    const wide = new Set(boxes.filter(scrolls));
    for (const box of boxes) {
      if (wide.has(box)) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
    }
  }

  const observer = new ResizeObserver((entries) => mark(entries.map(({ target }) => target)));
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll(
    "main :is(pre > code, .table-wrapper)",
  );
  // The observer is not always told of a box whose fold has opened.
  for (const fold of document.querySelectorAll("details")) {
    fold.addEventListener("toggle", () => mark([...boxes].filter((box) => fold.contains(box))));
  }
  // A fallback font has other widths.
  document.fonts.ready.then(() => boxes.forEach((it) => observer.observe(it)));
  for (const box of boxes) {
    box.addEventListener("keydown", (event) => {
      // mdBook would turn the page.
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
  }
})();
