// Downloads one program and runs it, alone in a tab or in a frame.
// The other half is src/shell/web.rs.

"use strict";

(() => {
  const program = document.documentElement.dataset.program ?? "";
  const query = new URLSearchParams(location.search);
  const asked = query.get("lang") ?? navigator.language;
  const lang = /^es\b/i.test(asked) ? "es" : "en";
  const words = window.playerWords[lang];

  /** @param {string} id */
  const element = (id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const canvas = element("glcanvas");
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));

  let failed = false;

  const host = window.playerHost;
  /** A download may go on after a failure. @param {PlayerNews} news */
  const tell = (news) => failed || host?.tell(news);

  /** @param {string} reason */
  function fail(reason) {
    if (failed) return;
    failed = true;
    element("status").textContent = host?.explain(reason, lang) ?? reason;
    canvas.hidden = progress.hidden = true;
    element("notice").hidden = false;
  }

  /** @param {string | URL} url @returns {Promise<Response>} Still arriving. */
  async function download(url) {
    const response = await fetch(url).catch((/** @type {Error} */ error) => {
      throw new Error(`${words.download} ${error.message}.`);
    });
    if (!response.ok || !response.body) {
      // A server may explain itself in plain text.
      const plain = response.headers.get("content-type")?.includes("text/plain");
      const why = plain ? await response.text() : `HTTP ${response.status}.`;
      throw new Error(`${words.download} ${why}`);
    }
    // A compressed response's length says nothing about how much will arrive.
    const packed = response.headers.has("content-encoding");
    const total = packed ? 0 : Number(response.headers.get("content-length"));
    let received = 0;
    const meter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, onward) {
        received += chunk.length;
        if (total) progress.value = received / total;
        tell({ kind: "progress", share: total ? received / total : null });
        onward.enqueue(chunk);
      },
    });
    // Compiling as it arrives needs this type, which not every host sends.
    const headers = { "content-type": "application/wasm" };
    return new Response(response.body.pipeThrough(meter), { headers });
  }

  /** gl.js looks for its canvas as it loads, so it must come late. */
  function loadGl() {
    const script = document.createElement("script");
    script.src = "gl.js";
    document.body.append(script);
    return new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${words.download} gl.js.`));
    });
  }

  /** gl.js gets this same context, and would only raise an alert without it. */
  async function startWebGl() {
    const surface = /** @type {HTMLCanvasElement} */ (canvas);
    // At any other size, its buffers would be made twice.
    surface.width = innerWidth * devicePixelRatio;
    surface.height = innerHeight * devicePixelRatio;
    if (!surface.getContext("webgl")) throw new Error(words.webgl);
  }

  /** Holds each frame back until the canvas can be seen. */
  function restOutOfView() {
    const request = window.requestAnimationFrame.bind(window);
    let inView = true;
    /** @type {FrameRequestCallback | undefined} */
    let waiting;
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        if (inView) frame(time);
        else waiting = frame;
      });
    new IntersectionObserver((entries) => {
      inView = entries[entries.length - 1].isIntersecting;
      if (inView && waiting) window.requestAnimationFrame(waiting);
      if (inView) waiting = undefined;
    }).observe(canvas);
  }

  /** Takes back from gl.js what belongs to the page. */
  function shareInput() {
    addEventListener("wheel", (event) => event.stopPropagation(), true);
    addEventListener(
      "keydown",
      (event) => {
        if (event.key === "Escape") tell({ kind: "leave" });
        // Function keys reload, search and open the browser's tools.
        if (/^(Tab|Escape|F\d+)$/.test(event.key)) event.stopPropagation();
      },
      true,
    );
    canvas.addEventListener("pointerdown", (event) => {
      canvas.focus({ preventScroll: true });
      // A button let go outside the canvas must still be heard.
      if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
    });
  }

  /**
   * The functions that src/shell/web.rs imports.
   * @param {number} seed
   * @param {Uint8Array | null} replay
   * @param {PostOffice | null} office
   * @returns {WebAssembly.ModuleImports}
   */
  function imports(seed, replay, office) {
    /** @param {number} start @param {number} length */
    const bytes = (start, length) =>
      new Uint8Array(window.wasm_memory.buffer, start, length);
    /** @param {number} start @param {number} length */
    const text = (start, length) => new TextDecoder().decode(bytes(start, length));
    /** @type {((state: string) => void)[]} */
    const askers = [];
    window.programState = () => new Promise((answer) => askers.push(answer));
    let height = 0;
    return {
      page_is_spanish: () => lang === "es",
      page_is_touch: () => matchMedia("(pointer: coarse)").matches,
      page_is_calm: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
      page_seed: () => seed,
      page_replay_length: () => replay?.length ?? -1,
      page_copy_replay(/** @type {number} */ into) {
        if (replay) bytes(into, replay.length).set(replay);
      },
      page_fail(/** @type {number} */ start, /** @type {number} */ length) {
        const cause = query.has("topic") ? words.address : words.crashed;
        fail(`${replay ? words.replay : cause} ${text(start, length)}.`);
      },
      page_letter_length: () => office?.letter.length ?? -1,
      page_copy_letter(/** @type {number} */ into) {
        if (office) bytes(into, office.letter.length).set(office.letter);
      },
      page_post(/** @type {number} */ start, /** @type {number} */ length) {
        office?.post(text(start, length));
      },
      page_has_lost_post: () => office?.hasLostPost() ?? false,
      page_wants_state: () => askers.length > 0,
      page_state(/** @type {number} */ start, /** @type {number} */ length) {
        for (const answer of askers.splice(0)) answer(text(start, length));
      },
      page_pad_button(/** @type {number[]} */ ...[index, x, y, w, h]) {
        window.padButtons[index] = new DOMRect(x, y, w, h);
      },
      page_drawn(/** @type {number} */ best) {
        const wanted = Math.ceil(best / devicePixelRatio);
        if (wanted === height) return;
        height = wanted;
        element("notice").hidden = true;
        tell({ kind: "running", height });
      },
    };
  }

  function readSeed() {
    const seed = query.get("seed");
    if (seed === null) return Math.floor(Math.random() * 1e6);
    if (!/^\d{1,15}$/.test(seed)) throw new Error(words.seed);
    return Number(seed);
  }

  async function readReplay() {
    const address = query.get("replay");
    if (address === null) return null;
    const url = new URL(address, location.href);
    if (url.origin !== location.origin) throw new Error(words.elsewhere);
    return new Uint8Array(await (await download(url)).arrayBuffer());
  }

  async function start() {
    if (location.protocol === "file:") throw new Error(words.file);
    if (!("WebAssembly" in window)) throw new Error(words.wasm);
    const seed = readSeed();

    // Painting the notice would hold up a start that is too quick to need it.
    setTimeout(() => {
      if (failed) return;
      element("status").textContent = words.loading;
      progress.hidden = false;
    }, 1000);
    // WebGL is slow to start, so the downloads are asked for first.
    const [wasm, replay] = await Promise.all([
      WebAssembly.compileStreaming(download(`${program}.wasm`)),
      readReplay(),
      loadGl(),
      startWebGl(),
    ]);
    // A replay never touches what is saved.
    const office = host && !replay ? await host.office(lang, query) : null;
    Object.assign(importObject.env, imports(seed, replay, office));
    const instance = await WebAssembly.instantiate(wasm, importObject);
    const exports = /** @type {unknown} */ (instance.exports);
    window.wasm_exports = /** @type {ProgramExports} */ (exports);
    window.wasm_memory = window.wasm_exports.memory;

    addEventListener("error", (event) => fail(`${words.crashed} ${event.message}.`));
    canvas.addEventListener("webglcontextlost", () =>
      fail(`${words.crashed} ${words.lost}`),
    );
    canvas.hidden = false;
    restOutOfView();
    shareInput();
    window.wasm_exports.main();
    canvas.focus({ preventScroll: true });
  }

  document.documentElement.lang = lang;
  if (host) document.title = host.title(lang);
  else window.fillsScreen = true;
  document.querySelector("h1")?.replaceChildren(document.title);
  canvas.setAttribute("aria-label", words.canvas);
  start().catch((/** @type {Error} */ error) => fail(error.message));
})();
