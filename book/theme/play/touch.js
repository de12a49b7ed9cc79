// Shares fingers between the program and the page that it is in.
//
// gl.js takes every touch, and a demo as wide as a phone would then be a place
// that the page cannot be scrolled past. So a finger is the program's at once
// only on the touch pad, or when there is no page around. Elsewhere it has to
// tap, rest or move sideways first; a swipe up or down is the page's.

"use strict";

(() => {
  /** A finger that rests for this many milliseconds has taken hold. */
  const REST = 180;
  /** A finger that has moved this many pixels is going somewhere. */
  const SLOP = 8;

  /** @typedef {{ start: DOMPoint, taken: boolean, timer: number }} Finger */
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  window.padButtons = [];

  /** @param {Touch} touch */
  const place = (touch) => DOMPoint.fromPoint(window.mouse_relative_position(touch.clientX, touch.clientY));

  /** @param {number} phase @param {number} id @param {DOMPoint} at */
  const send = (phase, id, at) =>
    window.wasm_exports.touch(phase, id, at.x, at.y);

  /** @param {number} id @param {Finger} finger */
  function take(id, finger) {
    clearTimeout(finger.timer);
    if (!finger.taken) send(SAPP_EVENTTYPE_TOUCHES_BEGAN, id, finger.start);
    finger.taken = true;
  }

  /** @param {number} id @param {Finger} finger @param {DOMPoint} at */
  function drop(id, finger, at) {
    clearTimeout(finger.timer);
    if (finger.taken) send(SAPP_EVENTTYPE_TOUCHES_ENDED, id, at);
    fingers.delete(id);
  }

  /** @param {number} id @param {DOMPoint} start */
  function begin(id, start) {
    /** @type {Finger} */
    const finger = { start, taken: false, timer: 0 };
    fingers.set(id, finger);
    const { x, y } = start;
    const onPad = window.padButtons.some(
      (pad) => x >= pad.left && x < pad.right && y >= pad.top && y < pad.bottom,
    );
    if (onPad || window.fillsScreen || parent === window) take(id, finger);
    else finger.timer = window.setTimeout(() => take(id, finger), REST);
    return finger;
  }

  /** @param {number} id @param {Finger} finger @param {DOMPoint} at */
  function move(id, finger, at) {
    const across = Math.abs(at.x - finger.start.x) / devicePixelRatio;
    const down = Math.abs(at.y - finger.start.y) / devicePixelRatio;
    if (!finger.taken && Math.max(across, down) > SLOP) {
      if (across > down) take(id, finger);
      else drop(id, finger, at);
    }
    if (finger.taken) send(SAPP_EVENTTYPE_TOUCHES_MOVED, id, at);
  }

  /** @param {TouchEvent} event */
  function route(event) {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    event.stopPropagation();
    for (const touch of Array.from(event.changedTouches)) {
      const [id, at] = [touch.identifier, place(touch)];
      const finger =
        event.type === "touchstart" ? begin(id, at) : fingers.get(id);
      if (!finger) continue;
      if (event.type === "touchmove") move(id, finger, at);
      if (event.type === "touchend") take(id, finger);
      if (event.type === "touchend" || event.type === "touchcancel") {
        drop(id, finger, at);
      }
      // This also keeps a tap from coming again as a click of the mouse.
      if (finger.taken && event.cancelable) event.preventDefault();
    }
  }

  const options = { capture: true, passive: false };
  addEventListener("touchstart", route, options);
  addEventListener("touchmove", route, options);
  addEventListener("touchend", route, options);
  addEventListener("touchcancel", route, options);
})();
