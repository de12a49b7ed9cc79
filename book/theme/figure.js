// Wakes each figure as it comes into view. Whenever a control moves, the chapter's
// WebAssembly draws the figure again; between times, nothing runs. No rule of
// either game is here.

"use strict";

(() => {
  if (window.isTooOld) return;
  /** @typedef {(name: string, settings: FigureSettings) => FigureDrawing} Draw */

  /** @type {Map<string, Promise<Draw>>} */
  const programs = new Map();
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  /** @param {string} chapter @returns {Promise<Draw>} */
  async function load(chapter) {
    const wasm = await WebAssembly.compileStreaming(fetch(`../figures/${chapter}.wasm`));
    const translate = await window.pageTranslator;
    let translation = new Uint8Array();
    /** @param {number} start @param {number} length */
    const bytes = (start, length) => new Uint8Array(program.memory.buffer, start, length);
    /** @type {Record<string | symbol, (...values: number[]) => unknown>} */
    const imports = {
      page_translate(start, length) {
        translation = encoder.encode(translate?.(decoder.decode(bytes(start, length))));
      },
      page_translation_length: () => translation.length,
      page_copy_translation: (into) => bytes(into, translation.length).set(translation),
    };
    // The games bring imports for a window, which no figure opens.
    const env = new Proxy({}, {
      get: (_, name) => imports[name] ?? (() => {
        throw new Error(`a figure called ${String(name)}`);
      }),
    });
    const instance = await WebAssembly.instantiate(wasm, { env });
    const program = /** @type {FigureExports} */ (/** @type {unknown} */ (instance.exports));

    /** @param {number} length */
    function message(length) {
      const start = program.figure_message(length);
      return bytes(start, length);
    }

    return (name, settings) => {
      const request = encoder.encode(JSON.stringify([name, document.documentElement.lang, settings]));
      message(request.length).set(request);
      program.main();
      return JSON.parse(decoder.decode(message(program.figure_message_length())));
    };
  }

  class LiveFigure {
    /** @type {FigureSettings} */
    settings = [];
    /** To measure these in the middle of a move would lay the page out twice. */
    captionHeight = 0;
    pictureWidth = 0;
    leastCaptionHeight = 0;

    /** @param {HTMLElement} element @param {Draw} draw @param {GivenAnswer} [earlier] */
    constructor(element, draw, earlier) {
      this.element = element;
      this.name = element.dataset.figure ?? "";
      this.draw = draw;
      this.picture = this.part("svg");
      this.caption = this.part("figcaption");
      const observer = new ResizeObserver(() => this.measure());
      for (const part of element.children) observer.observe(part);
      this.drawing = draw(this.name, []);
      this.showPicture = window.figureParts.picture(this.picture);
      this.showSentence = window.figureParts.sentence(this.caption);
      this.showLights = window.figureLights();
      this.updates = this.drawing.controls.map(({ kind }, index) =>
        window.figureControls[kind](this.part(`[data-control="${index}"]`), this.link(index)),
      );
      this.part(".live-again").onclick = () => this.show([]);
      element.onkeydown = (event) => {
        // The book would turn the page.
        if (event.key.startsWith("Arrow")) event.stopPropagation();
      };
      this.part("fieldset").removeAttribute("disabled");
      if (earlier) this.show(earlier.given);
      else this.update();
      element.dataset.state = "live";
    }

    /** @param {string} selector */
    part(selector) {
      return /** @type {HTMLElement} */ (this.element.querySelector(selector));
    }

    /** A figure that states its height is laid out again without the rest of the page. */
    measure() {
      const { top, width } = this.element.getBoundingClientRect();
      const { bottom, height } = this.caption.getBoundingClientRect();
      this.element.style.setProperty("--height", `${bottom - top}px`);
      this.captionHeight = height;
      this.pictureWidth = width;
      for (const update of this.updates) update();
    }

    /** @param {number} index @returns {ControlLink} */
    link(index) {
      const [left, top, width, height] = this.drawing.window;
      return {
        now: () => this.drawing.controls[index],
        set: (value) => this.set(index, value),
        drawnWith: (value) => this.draw(this.name, this.settingsWith(index, value)),
        worldAt: ({ clientX, clientY }) => {
          const box = this.picture.getBoundingClientRect();
          return [left + (width * (clientX - box.x)) / box.width, top + (height * (clientY - box.y)) / box.height];
        },
        inPixels: (length) => (length * this.pictureWidth) / width,
        showRing: window.figureParts.ring(this.picture),
        percentAt: (x, y) => [(x - left) / width, (y - top) / height].map((it) => `${100 * it}%`),
      };
    }

    /** @param {number} index @param {number[]} value */
    settingsWith(index, value) {
      return this.drawing.controls.map((_, at) => (at === index ? value : (this.settings[at] ?? null)));
    }

    /** @param {number} index @param {number[]} value */
    set(index, value) {
      if (this.drawing.is_right !== null) return this.update();
      // A shorter sentence must not pull the page up under the reader's hand.
      if (this.leastCaptionHeight !== this.captionHeight) {
        this.leastCaptionHeight = this.captionHeight;
        this.caption.style.minHeight = `${this.captionHeight}px`;
      }
      const settings = this.settingsWith(index, value);
      this.show(settings);
      const isRight = this.drawing.is_right;
      if (isRight !== null) window.pageMemory.answer(this.name, { given: settings, isRight });
    }

    /** @param {FigureSettings} settings */
    show(settings) {
      this.settings = settings;
      this.drawing = this.draw(this.name, settings);
      this.update();
    }

    update() {
      const { picture, sentence, lights, is_right } = this.drawing;
      this.showPicture(picture);
      this.showSentence(sentence);
      this.showLights(lights);
      for (const update of this.updates) update();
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

  // The browser then keeps their painting while a figure moves. A demo, or a picture
  // that fills the window, must still be able to rise above the page.
  for (const block of document.querySelectorAll("main > :not(:has(.demo, .checkbox-label))")) {
    block.classList.add("apart");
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
