// How each kind of control in a figure is worked: by mouse, finger or keyboard.
// The elements come from xtask/src/tools/site/figures.rs.

"use strict";

(() => {
  /** @type {Record<string, number[] | undefined>} */
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  /** How many strides an arrow key takes with Shift. */
  const LEAP = 5;
  /** A step that is past the last, however many there come to be. */
  const END = 1e6;
  const TICKS_PER_SECOND = 60;
  /** As in book/figures/src/controls.rs. */
  const SOUND_RATE = 32000;

  /** @param {HTMLElement} element */
  const inputIn = (element) => /** @type {HTMLInputElement} */ (element.querySelector("input"));

  /** @param {HTMLElement} element @param {FigureControl} control @param {string} reading */
  function showRange(element, { min = 0, max, value }, reading) {
    const input = inputIn(element);
    // Setting either bound lays the slider out again.
    if (input.min !== String(min)) input.min = String(min);
    if (input.max !== String(max)) input.max = String(max);
    if (input.valueAsNumber !== value[0]) input.value = String(value[0]);
    if (input.getAttribute("aria-valuetext") === reading) return;
    input.setAttribute("aria-valuetext", reading);
    const words = element.querySelector(".live-reading")?.firstChild;
    if (words) words.nodeValue = reading;
  }

  /**
   * While it is held, its element waits unseen and the picture has its ring. To
   * move the element would make the browser sort the whole page into layers again.
   * @type {ControlWiring}
   */
  function handle(element, { now, set, worldAt, inPixels, percentAt, showRing }) {
    const rest = now().value;
    /** From the pointer to the handle's middle, so that it does not jump. */
    let grip = [0, 0];
    let isHeld = false;

    function update() {
      const { value } = now();
      if (isHeld) return showRing(percentAt(value[0], value[1]));
      const [x, y] = value.map((at, axis) => inPixels(at - rest[axis]));
      element.style.transform = `translate(${x}px, ${y}px)`;
    }

    /** @param {boolean} isSo */
    function hold(isSo) {
      isHeld = isSo;
      element.classList.toggle("held", isHeld);
      if (!isHeld) showRing();
      update();
    }

    element.tabIndex = 0;
    element.ongotpointercapture = () => hold(true);
    element.onlostpointercapture = () => hold(false);
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      grip = worldAt(event).map((at, axis) => now().value[axis] - at);
      element.setPointerCapture(event.pointerId);
    };
    element.onpointermove = (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      set(worldAt(event).map((at, axis) => at + grip[axis]));
    };
    element.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      const length = now().stride * (event.shiftKey ? LEAP : 1);
      set(now().value.map((at, axis) => at + arrow[axis] * length));
    };
    return update;
  }

  /**
   * A mouse paints as it drags. A finger paints by taps, since a swipe scrolls.
   * @type {ControlWiring}
   */
  function paint(element, { now, set, worldAt, percentAt }) {
    const { columns, rows, side } = now().cells;
    const cursor = element.appendChild(document.createElement("span"));
    const place = element.appendChild(document.createElement("output"));
    let cell = [0, 0];
    let isPainting = true;
    let isByFinger = false;

    const index = () => cell[1] * columns + cell[0];
    const isPainted = () => now().value.includes(index());

    /** @param {number[]} to @returns {boolean} Whether there is such a square. */
    function moveTo([x, y]) {
      if (x < 0 || x >= columns || y < 0 || y >= rows) return false;
      cell = [x, y];
      const [left, top] = percentAt(x * side, y * side);
      const [right, bottom] = percentAt((x + 1) * side, (y + 1) * side);
      cursor.style.inset = `${top} calc(100% - ${right}) calc(100% - ${bottom}) ${left}`;
      return true;
    }

    /** @param {MouseEvent} event */
    const follow = (event) => moveTo(worldAt(event).map((at) => Math.floor(at / side)));

    /** @param {boolean} wanted */
    function mark(wanted) {
      if (wanted === isPainted()) return;
      const others = now().value.filter((it) => it !== index());
      set(wanted ? [...others, index()] : others);
    }

    moveTo(cell);
    element.tabIndex = 0;
    element.onpointerdown = (event) => {
      isByFinger = event.pointerType !== "mouse";
      if (isByFinger || event.button !== 0 || !follow(event)) return;
      element.setPointerCapture(event.pointerId);
      isPainting = !isPainted();
      mark(isPainting);
    };
    element.onpointermove = (event) => {
      if (follow(event) && !isByFinger && element.hasPointerCapture(event.pointerId)) mark(isPainting);
    };
    element.onclick = (event) => {
      if (isByFinger && follow(event)) mark(!isPainted());
    };
    element.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (event.altKey || event.metaKey) return;
      if (arrow) moveTo(cell.map((at, axis) => at + arrow[axis]));
      else if (event.key === " " || event.key === "Enter") mark(!isPainted());
      else return;
      event.preventDefault();
      place.value = `${cell[0] + 1}, ${cell[1] + 1}`;
    };
    return () => {};
  }

  /** @type {ControlWiring} */
  function slider(element, { now, set }) {
    const input = inputIn(element);
    input.oninput = () => set([input.valueAsNumber]);
    return () => showRange(element, now(), now().reading);
  }

  /** @type {ControlWiring} */
  function steps(element, { now, set }) {
    const input = inputIn(element);
    /** @param {number} step */
    const goTo = (step) => set([step < now().max ? Math.max(step, 0) : END]);
    input.oninput = () => goTo(input.valueAsNumber);
    for (const button of element.querySelectorAll("button")) {
      button.onclick = () => goTo(now().value[0] + Number(button.value));
    }
    return () => showRange(element, now(), String(now().value[0]));
  }

  /** It never plays by itself. @type {ControlWiring} */
  function clock(element, { now, set }) {
    const input = inputIn(element);
    const button = /** @type {HTMLElement} */ (element.querySelector("button"));
    const caption = element.closest("figure")?.querySelector("figcaption");
    /** When tick 0 was, while it plays. @type {number | undefined} */
    let began;

    /** @param {number | undefined} time */
    function playFrom(time) {
      began = time;
      button.textContent = time === undefined ? "▶" : "■";
      // A screen reader waits for the sentence that it ends on.
      caption?.setAttribute("aria-busy", String(time !== undefined));
      advance();
    }

    function advance() {
      if (began === undefined) return;
      const tick = Math.floor(((performance.now() - began) * TICKS_PER_SECOND) / 1000);
      set([Math.min(tick, now().max)]);
      if (tick < now().max) requestAnimationFrame(advance);
      else playFrom(undefined);
    }

    button.onclick = () => playFrom(began === undefined ? performance.now() : undefined);
    input.oninput = () => {
      playFrom(undefined);
      set([input.valueAsNumber]);
    };
    return () => showRange(element, now(), String(now().value[0]));
  }

  /** @type {AudioContext | undefined} */
  let speaker;
  /** @type {AudioBufferSourceNode | undefined} */
  let playing;

  /** @type {ControlWiring} */
  function listen(element, { drawnWith }) {
    element.onclick = () => {
      const levels = drawnWith([1]).sound;
      const buffer = new AudioBuffer({ numberOfChannels: 2, length: levels.length / 2, sampleRate: SOUND_RATE });
      const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
      levels.forEach((level, at) => (sides[at % 2][at >> 1] = level / 32768));
      speaker ??= new AudioContext();
      void speaker.resume();
      playing?.stop();
      playing = new AudioBufferSourceNode(speaker, { buffer });
      playing.connect(speaker.destination);
      playing.start();
    };
    return () => {};
  }

  /** @type {ControlWiring} */
  function toggle(element, { now, set }) {
    const input = inputIn(element);
    input.oninput = () => set([Number(input.checked)]);
    return () => (input.checked = now().value[0] !== 0);
  }

  /** @type {ControlWiring} */
  function choice(element, { now, set }) {
    const inputs = element.querySelectorAll("input");
    inputs.forEach((input, place) => (input.oninput = () => set([place])));
    return () => (inputs[now().value[0]].checked = true);
  }

  /** @type {ControlWiring} */
  function buttons(element, { now, set }) {
    const all = element.querySelectorAll("button");
    for (const button of all) {
      button.onclick = () => {
        const presses = now().value;
        set(button.value === "undo" ? presses.slice(0, -1) : [...presses, Number(button.value)]);
      };
    }
    return () => {
      const { value, most } = now();
      for (const button of all) {
        const isSpent = value.length === (button.value === "undo" ? 0 : most);
        button.setAttribute("aria-disabled", String(isSpent));
      }
    };
  }

  /** @type {ControlWiring} */
  function commit(element, { set }) {
    element.onclick = () => set([1]);
    return () => {};
  }

  window.figureControls = { handle, paint, slider, steps, clock, listen, switch: toggle, choice, buttons, commit };
})();
