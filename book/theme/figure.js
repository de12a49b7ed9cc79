// Wakes each figure as it comes into view. Whenever a control moves, the chapter's
// WebAssembly draws the figure again; between times, nothing runs. No rule of
// either game is here.

"use strict";

(() => {
  /** @typedef {(name: string, settings: FigureSettings) => FigureDrawing} Draw */

  /** @type {Map<string, Promise<Draw>>} */
  const programs = new Map();

  /** @param {string} chapter @returns {Promise<Draw>} */
  async function load(chapter) {
    const wasm = await WebAssembly.compileStreaming(fetch(`../figures/${chapter}.wasm`));
    // The games bring imports for a window, which no figure opens.
    const env = new Proxy({}, {
      get: (_, name) => () => {
        throw new Error(`a figure called ${String(name)}`);
      },
    });
    const instance = await WebAssembly.instantiate(wasm, { env });
    const program = /** @type {FigureExports} */ (/** @type {unknown} */ (instance.exports));

    /** @param {number} length */
    function message(length) {
      const start = program.figure_message(length);
      return new Uint8Array(program.memory.buffer, start, length);
    }

    return (name, settings) => {
      const request = new TextEncoder().encode(JSON.stringify([name, document.documentElement.lang, settings]));
      message(request.length).set(request);
      program.main();
      return JSON.parse(new TextDecoder().decode(message(program.figure_message_length())));
    };
  }

  /**
   * Lays a band over each line that a drawing lights.
   * @param {FigureDrawing["lights"]} lights
   * @returns {HTMLElement[]} The bands.
   */
  function light(lights) {
    const excerpts = lights.map(({ excerpt }) => document.querySelector(`[data-address$="${excerpt}"] > code`));
    // Another figure may have lit the same excerpt.
    for (const it of excerpts) it?.querySelectorAll(".lit").forEach((band) => band.remove());
    return lights.flatMap(({ code, note }, index) => {
      const lines = excerpts[index]?.textContent?.split("\n") ?? [];
      const line = lines.findIndex((it) => it.includes(code));
      if (line < 0) return [];
      const band = document.createElement("span");
      band.className = "lit";
      band.dataset.note = note;
      band.style.cssText = `--line: ${line}; --columns: ${lines[line].length}`;
      excerpts[index]?.append(band);
      // The note may make the excerpt scroll, which the keyboard must reach.
      excerpts[index]?.setAttribute("tabindex", "0");
      return [band];
    });
  }

  /**
   * Replaces only the shapes that have changed, since most of a picture stays
   * as it was. Those that match at its end are kept though others come or go.
   * @param {Element} picture @param {string[]} before @param {string[]} after
   */
  function redraw(picture, before, after) {
    const shared = Math.min(before.length, after.length);
    let kept = 0;
    while (kept < shared && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
    const old = [...picture.children];
    const places = [...after.keys()].slice(0, after.length - kept);
    const oldEnd = before.length - kept;
    const changed = places.filter((place) => place >= oldEnd || before[place] !== after[place]);

    const workshop = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    workshop.innerHTML = changed.map((place) => after[place]).join("");
    [...workshop.children].forEach((shape, index) => {
      if (changed[index] < oldEnd) old[changed[index]].replaceWith(shape);
      else picture.insertBefore(shape, old[oldEnd] ?? null);
    });
    for (const shape of old.slice(places.length, oldEnd)) shape.remove();
  }

  class LiveFigure {
    /** @type {FigureSettings} */
    settings = [];
    /** @type {HTMLElement[]} */
    bands = [];

    /** @param {HTMLElement} element @param {Draw} draw @param {GivenAnswer} [earlier] */
    constructor(element, draw, earlier) {
      this.element = element;
      this.name = element.dataset.figure ?? "";
      this.draw = draw;
      this.picture = this.part("svg");
      this.caption = this.part("figcaption");
      this.drawing = draw(this.name, []);
      this.picture.innerHTML = this.drawing.shapes.join("");
      this.caption.innerHTML = this.drawing.sentence;
      this.updates = this.drawing.controls.map(({ kind }, index) =>
        window.figureControls[kind](this.part(`[data-control="${index}"]`), this.link(index)),
      );
      this.part(".live-again").onclick = () => this.show([]);
      element.onkeydown = (event) => {
        // The book would turn the page.
        if (event.key.startsWith("Arrow")) event.stopPropagation();
      };
      this.part("fieldset").removeAttribute("disabled");
      this.show(earlier?.given ?? []);
      element.dataset.state = "live";
    }

    /** @param {string} selector */
    part(selector) {
      return /** @type {HTMLElement} */ (this.element.querySelector(selector));
    }

    /** @param {number} index @returns {ControlLink} */
    link(index) {
      const [left, top, width, height] = this.drawing.window;
      return {
        now: () => this.drawing.controls[index],
        set: (value) => this.set(index, value),
        worldAt: ({ clientX, clientY }) => {
          const box = this.picture.getBoundingClientRect();
          return [left + (width * (clientX - box.x)) / box.width, top + (height * (clientY - box.y)) / box.height];
        },
        percentAt: (x, y) => [(x - left) / width, (y - top) / height].map((it) => `${100 * it}%`),
      };
    }

    /** @param {number} index @param {number[]} value */
    set(index, value) {
      if (this.drawing.is_right !== null) return this.show(this.settings);
      // A shorter sentence must not pull the page up under the reader's hand.
      this.caption.style.minHeight = `${this.caption.offsetHeight}px`;
      const settings = this.drawing.controls.map((_, at) => (at === index ? value : (this.settings[at] ?? null)));
      this.show(settings);
      const isRight = this.drawing.is_right;
      if (isRight !== null) window.pageMemory.answer(this.name, { given: settings, isRight });
    }

    /** @param {FigureSettings} settings */
    show(settings) {
      const before = this.drawing;
      this.settings = settings;
      this.drawing = this.draw(this.name, settings);
      const { shapes, sentence, lights, is_right } = this.drawing;
      redraw(this.picture, before.shapes, shapes);
      // A screen reader would say the same words again.
      if (sentence !== before.sentence) this.caption.innerHTML = sentence;
      for (const update of this.updates) update();
      const isLitAlike = JSON.stringify(lights) === JSON.stringify(before.lights);
      if (!isLitAlike || !this.bands[0]?.isConnected) {
        for (const band of this.bands) band.remove();
        this.bands = light(lights);
      }
      if (is_right === null) delete this.element.dataset.mark;
      else this.element.dataset.mark = is_right ? "right" : "wrong";
    }
  }

  /** @param {HTMLElement} element @param {GivenAnswer} [earlier] */
  async function wake(element, earlier) {
    const chapter = element.dataset.chapter ?? "";
    const program = programs.get(chapter) ?? load(chapter);
    programs.set(chapter, program);
    const draw = await program.catch(() => undefined);
    if (draw) new LiveFigure(element, draw, earlier);
    else element.dataset.state = "still";
  }

  for (const element of document.querySelectorAll("figure")) {
    if (!element.matches(".live")) continue;
    // A browser fetches nothing for a file on disk.
    if (location.protocol === "file:") {
      element.dataset.state = "still";
      continue;
    }
    const isQuestion = element.querySelector(".live-commit") !== null;
    const earlier = isQuestion ? window.pageMemory.ask(element.dataset.figure ?? "") : undefined;
    const start = () => {
      if (element.dataset.state) return;
      element.dataset.state = "waking";
      observer.disconnect();
      void wake(element, earlier);
    };
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((it) => it.isIntersecting)) start();
    }, { rootMargin: "100% 0px" });
    observer.observe(element);
    // Or else Tab would skip the figures that are still asleep.
    addEventListener("keydown", (event) => event.key === "Tab" && start());
  }
})();
