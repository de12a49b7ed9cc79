// Reads every gamepad as one. The other half is src/shell/gamepad/browser.rs.

"use strict";

(() => {
  // Asking takes time, and is an error in a frame that may not have gamepads.
  let isAny = false;
  addEventListener("gamepadconnected", () => (isAny = true));
  const all = () => (isAny ? navigator.getGamepads().filter((it) => it !== null) : []);

  window.playerGamepads = {
    buttons() {
      let pressed = 0;
      for (const { buttons } of all()) {
        for (const [number, button] of buttons.slice(0, 16).entries()) {
          if (button.pressed) pressed |= 1 << number;
        }
      }
      return pressed;
    },

    axis: (axis) => all().reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0),
  };
})();
