// What a program in plain macroquad needs of its page. It knows only a window of
// one size and a keyboard, so the canvas is scaled to fit, and a touch screen gets
// a button for each key. xtask/src/book/plain.rs says which.

"use strict";

(() => {
  const { dataset } = document.documentElement;
  if (!dataset.width) return;
  const width = Number(dataset.width);
  const height = Number(dataset.height);
  /** @type {Record<string, string | undefined>} */
  const ARROWS = { Left: "←", Up: "↑", Down: "↓", Right: "→" };

  const canvas = () => /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas"));

  /** A browser's name for one of macroquad's keys. @param {string} key */
  function codeOf(key) {
    if (ARROWS[key]) return `Arrow${key}`;
    if (/^[A-Z]$/.test(key)) return `Key${key}`;
    return key.replace(/^Key(\d)$/, "Digit$1").replace(/^(Left|Right)(.+)/, "$2$1");
  }

  /** @param {string} type @param {string} key */
  const send = (type, key) => canvas().dispatchEvent(new KeyboardEvent(type, { code: codeOf(key) }));

  /** @param {string} key */
  function button(key) {
    const element = document.createElement("button");
    element.textContent = ARROWS[key] ?? key.replace(/^Key/, "");
    element.onpointerdown = (event) => {
      // The canvas would lose the focus, and let go of its keys.
      event.preventDefault();
      send("keydown", key);
    };
    element.onpointerup = element.onpointercancel = () => send("keyup", key);
    element.oncontextmenu = (event) => event.preventDefault();
    element.dataset.key = key;
    return element;
  }

  function makePad() {
    const keys = (dataset.keys ?? "").split(" ").filter((it) => it && it !== "Escape");
    const pad = document.createElement("div");
    pad.id = "pad";
    pad.hidden = keys.length === 0 || !matchMedia("(pointer: coarse)").matches;
    const arrows = pad.appendChild(document.createElement("div"));
    const others = pad.appendChild(document.createElement("div"));
    for (const key of keys) (ARROWS[key] ? arrows : others).append(button(key));
    return pad;
  }

  window.plainWindow = {
    open(drawn) {
      const pad = document.getElementById("pad") ?? makePad();
      document.querySelector("main")?.append(pad);
      function fit() {
        // Beside a wide screen's picture there is room for it already.
        const isBeside = innerWidth - (innerHeight * width) / height > 2 * 150;
        const below = isBeside ? 0 : pad.offsetHeight;
        const scale = Math.min(innerWidth / width, (innerHeight - below) / height);
        const left = (innerWidth - width * scale) / 2;
        const top = (innerHeight - below - height * scale) / 2;
        canvas().style.cssText = `position: absolute; width: ${width}px; height: ${height}px;
          transform-origin: 0 0; transform: translate(${left}px, ${top}px) scale(${scale})`;
        drawn(Math.ceil((innerWidth * height) / width + pad.offsetHeight));
      }
      fit();
      addEventListener("resize", fit);
      // gl.js's own knows nothing of the scale.
      window.mouse_relative_position = (x, y) => {
        const box = canvas().getBoundingClientRect();
        return { x: ((x - box.x) * canvas().width) / box.width, y: ((y - box.y) * canvas().height) / box.height };
      };
    },
  };
})();
