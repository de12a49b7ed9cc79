// Puts a play button on each demo's still, and the program in its place when
// that is pressed. Each program has a frame of its own, since gl.js lives in
// globals and the book would turn the page on the arrow keys.

"use strict";

(() => {
  if (window.isTooOld) return;
  const lang = document.documentElement.lang === "es" ? "es" : "en";
  const words = {
    en: {
      play: "Play",
      loading: "Loading…",
      full: "Full screen",
      close: "Close",
      stop: "Stop",
      frame: "The running demo",
      ready: "Or run it from the book's folder:",
      keys: "Tab or Esc leaves the demo. On your computer:",
      touch: "Rest a finger on something to drag it. On your computer:",
      pad: "Use the buttons. On your computer:",
      instead: "To run it on your computer:",
      file: "A browser will not run demos from a file on disk; “cargo xtask serve” serves them.",
      print: "A demo cannot run on paper.",
    },
    es: {
      play: "Jugar",
      loading: "Cargando…",
      full: "Pantalla completa",
      close: "Cerrar",
      stop: "Detener",
      frame: "La demo en marcha",
      ready: "O ejecútalo en la carpeta del libro:",
      keys: "Con Tab o Esc sales de la demo. En tu equipo:",
      touch: "Deja el dedo sobre algo para arrastrarlo. En tu equipo:",
      pad: "Usa los botones. En tu equipo:",
      instead: "Para ejecutarla en tu equipo:",
      file: "Un navegador no ejecuta demos desde un archivo del disco; sírvelas con «cargo xtask serve».",
      print: "Una demo no funciona en papel.",
    },
  }[lang];

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {string} className @param {string} [text]
   */
  function make(tag, className, text = "") {
    const element = document.createElement(tag);
    element.className = className;
    element.textContent = text;
    return element;
  }

  class Demo {
    /** @type {HTMLIFrameElement | undefined} */
    frame;
    /** The thing to try whose set-up was last pressed. @type {HTMLElement | null} */
    task = null;
    play = make("button", "demo-play", words.play);
    progress = make("progress", "demo-progress");
    tools = make("div", "demo-tools");
    full = make("button", "demo-full", words.full);
    halt = make("button", "demo-stop", words.stop);

    /** @param {HTMLElement} figure */
    constructor(figure) {
      /** @param {string} selector */
      const part = (selector) =>
        /** @type {HTMLElement} */ (figure.querySelector(selector));
      this.figure = figure;
      this.screen = part(".demo-screen");
      this.reason = part(".demo-reason");
      this.reason.setAttribute("role", "status");
      const printed = `${words.print} ${words.instead}`;
      this.reason.after(make("span", "demo-print", printed));
      if (location.protocol === "file:") {
        this.reason.textContent = `${words.file} ${words.instead}`;
        return;
      }

      this.progress.setAttribute("aria-label", words.loading);
      this.screen.append(this.play, this.progress);
      this.tools.append(this.full, this.halt);
      this.screen.after(this.tools);
      this.show("still", words.ready);

      this.play.onclick = () => this.start();
      this.halt.onclick = () => this.stop(words.ready);
      this.full.onclick = () => this.fill(!this.isFull());
      this.tools.onkeydown = (event) => {
        if (event.key === "Escape") this.leave();
      };
      figure.onfullscreenchange = () => {
        if (!document.fullscreenElement && this.isFull()) this.leave();
      };
      // The book would turn the page under a game that has lost the keyboard.
      document.body.addEventListener("keydown", (event) => {
        if (this.frame && event.key.startsWith("Arrow")) event.stopPropagation();
      });
      figure.closest(".content")?.classList.add("demo-page");
      this.keepInReach();
      addEventListener("message", (event) => {
        if (event.source && event.source === this.frame?.contentWindow) {
          this.hear(event.data);
        }
      });
    }

    /** @param {"still" | "loading" | "running"} state @param {string} reason */
    show(state, reason) {
      this.figure.dataset.state = state;
      this.reason.textContent = reason;
    }

    /**
     * Boxes the demo with the things to try, if they come next, so that it stays
     * in view while they scroll. Their links to set-ups become buttons.
     */
    keepInReach() {
      const heading = this.figure.nextElementSibling;
      if (!heading?.matches('h2[id^="try"]')) return;
      const section = [heading];
      for (let next = heading.nextElementSibling; next && !next.matches("h1, h2"); next = next.nextElementSibling) {
        section.push(next);
      }
      const box = make("div", "demo-reach");
      this.figure.before(box);
      box.append(this.figure, ...section);
      for (const link of box.querySelectorAll("a")) {
        if (!link.pathname.includes("/set-ups/")) continue;
        const button = make("button", "demo-set-up", link.textContent ?? "");
        /** @type {HTMLElement | null} */
        const task = link.closest("li, p");
        button.onclick = () => this.start(link, task);
        link.replaceWith(button);
      }
    }

    /**
     * @param {HTMLAnchorElement} [setUp] The replay to start from.
     * @param {HTMLElement | null} [task] The words that offer it.
     */
    start(setUp, task = null) {
      this.frame?.remove();
      this.task = task;
      const query = new URLSearchParams({ lang: document.documentElement.lang });
      if (setUp) {
        query.set("replay", setUp.pathname);
        query.set("skip", setUp.hash === "#paused" ? "paused" : "running");
      }
      const seed = new URLSearchParams(location.search).get("seed");
      if (seed !== null) query.set("seed", seed);
      this.frame = make("iframe", "demo-frame");
      this.frame.title = words.frame;
      this.frame.src = `../play/${this.figure.dataset.program}.html?${query}`;
      this.progress.removeAttribute("value");
      this.screen.append(this.frame);
      // A demo that is running keeps its size, so the text stays where it is.
      if (this.figure.dataset.state === "running") return this.reveal();
      this.show("loading", words.loading);
      this.halt.focus({ preventScroll: true });
    }

    /** Brings the demo into view and, if it stays above the text, the task under it. */
    reveal() {
      const { position, top } = getComputedStyle(this.figure);
      if (!this.task || position !== "sticky") return this.screen.scrollIntoView({ block: "nearest" });
      this.task.style.scrollMarginTop = `calc(${top} + ${this.figure.offsetHeight}px + 0.5em)`;
      this.task.scrollIntoView({ block: "nearest" });
    }

    /** @param {PlayerMessage} message */
    hear(message) {
      if (message.kind === "progress" && message.share !== null) {
        this.progress.value = message.share;
      } else if (message.kind === "running") {
        this.figure.style.setProperty("--demo-height", `${message.height}px`);
        if (this.figure.dataset.state === "running") return;
        const touch = matchMedia("(pointer: coarse)").matches;
        const forFingers = "plain" in this.figure.dataset ? words.pad : words.touch;
        this.show("running", touch ? forFingers : words.keys);
        this.reveal();
      } else if (message.kind === "failed") {
        this.stop(`${message.reason} ${words.instead}`);
      } else if (message.kind === "leave") {
        this.leave();
      }
    }

    /** @param {string} reason */
    stop(reason) {
      this.fill(false);
      this.frame?.remove();
      this.frame = undefined;
      this.show("still", reason);
      this.play.focus();
    }

    leave() {
      this.fill(false);
      this.full.focus();
    }

    isFull() {
      return this.figure.classList.contains("demo-filling");
    }

    /**
     * The overlay is what makes it full screen, since iPhones have nothing
     * else. Where the browser can hide its own bars too, it is asked to.
     * @param {boolean} on
     */
    fill(on) {
      if (on === this.isFull()) return;
      this.figure.classList.toggle("demo-filling", on);
      document.documentElement.classList.toggle("demo-is-filling", on);
      this.full.textContent = on ? words.close : words.full;
      const player = this.frame?.contentWindow;
      if (player) player.fillsScreen = on;
      if (on) {
        this.figure.requestFullscreen?.().catch(() => {});
        player?.document.querySelector("canvas")?.focus();
      } else if (document.fullscreenElement) {
        void document.exitFullscreen();
      }
    }
  }

  for (const figure of Array.from(document.querySelectorAll("figure.demo"))) {
    if (figure instanceof HTMLElement) new Demo(figure);
  }
})();
