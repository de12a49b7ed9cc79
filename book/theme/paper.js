// While a page is printed it is light, whatever its theme, and its folds are open.
"use strict";

(() => {
  const page = document.documentElement;
  const THEMES = ["light", "rust", "coal", "navy", "ayu"];
  /** Whether each of mdBook's styles for code is off, under the light theme. */
  const CODE_STYLES = { "mdbook-highlight-css": false, "mdbook-tomorrow-night-css": true, "mdbook-ayu-highlight-css": true };
  /** @type {(() => void)[]} */
  const undoings = [];

  addEventListener("beforeprint", () => {
    const theme = THEMES.find((it) => page.classList.contains(it)) ?? "light";
    page.classList.replace(theme, "light");
    undoings.push(() => page.classList.replace("light", theme));
    for (const [id, isOff] of Object.entries(CODE_STYLES)) {
      const style = /** @type {HTMLLinkElement} */ (document.getElementById(id));
      const wasOff = style.disabled;
      style.disabled = isOff;
      undoings.push(() => (style.disabled = wasOff));
    }
    for (const fold of document.querySelectorAll("details")) {
      if (fold.open) continue;
      fold.open = true;
      undoings.push(() => (fold.open = false));
    }
  });
  addEventListener("afterprint", () => {
    for (const undo of undoings.splice(0).reverse()) undo();
  });
})();
