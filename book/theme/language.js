// Points the language switch at the section being read. A heading has the same
// id in both languages, and so have the marked lines of a listing.
"use strict";

(() => {
  const link = document.querySelector("a.other-language");
  if (!(link instanceof HTMLAnchorElement)) return;

  /** @param {Element} element */
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };

  const placeBeingRead = () => {
    // A short last section never reaches the top, though the reader went to it.
    const target = document.querySelector("main :target");
    if (target && (isInView(target) || target.matches(".quoted")))
      return target;
    return [...document.querySelectorAll("main :is(h2, h3, h4)[id]")]
      .filter((heading) => heading.checkVisibility?.() ?? true)
      .findLast((it) => it.getBoundingClientRect().top < innerHeight / 3);
  };

  // These precede every way of following a link, a new tab included.
  for (const event of ["pointerenter", "pointerdown", "focus", "click"]) {
    link.addEventListener(event, () => {
      link.hash = placeBeingRead()?.id ?? "";
    });
  }
})();
