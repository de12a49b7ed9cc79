// Shares keys between the program and the browser, and tells the program which
// letter is on each. The other half is src/basics/letters.rs.

"use strict";

window.playerKeys = {
  async steering() {
    const places = ["KeyW", "KeyA", "KeyS", "KeyD"];
    // Few browsers will say. In the others, the first key that is pressed does.
    const guess = /^fr(-FR)?$|-BE$/i.test(navigator.language) ? "zqsd" : "wasd";
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    return places.map((place, index) => layout?.get(place) ?? guess[index]);
  },

  listen(leave) {
    addEventListener(
      "keydown",
      (event) => {
        if (!(event.target instanceof HTMLCanvasElement)) return;
        if (event.key === "Escape") leave();
        // Function keys reload, search and open the browser's tools.
        if (event.metaKey || /^(Tab|Escape|F\d+)$/.test(event.key)) {
          event.stopPropagation();
        } else if (event.key.length === 1) {
          // gl.js would send it after its key, and perhaps in the next frame.
          window.wasm_exports.key_press(event.key.charCodeAt(0));
        }
      },
      true,
    );
    // Keys that come up elsewhere, or while Cmd is held, are never heard of.
    const letGo = () => window.canvas?.hidden === false && window.wasm_exports.focus(false);
    addEventListener("focusout", letGo);
    addEventListener("blur", letGo);
    addEventListener("keyup", (event) => event.key === "Meta" && letGo(), true);
    addEventListener("keypress", (event) => event.stopPropagation(), true);
  },
};
