// Runs the shader that a reader is editing, each time that it changes. The elements
// come from xtask/src/tools/site/shaders.rs.

"use strict";

(() => {
  if (window.isTooOld) return;
  const FIELD = [640, 360];
  /** Where the gnome and the coin are in the picture, and the game's own reach. */
  const LANTERN = [320, 180];
  const COIN = [480, 180];
  const REACH = 170;
  /** @type {Record<string, number[] | undefined>} */
  const ARROWS = { ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

  const VERTEX = `attribute vec2 corner;
    varying vec2 place;
    void main() {
      place = (corner * vec2(0.5, -0.5) + 0.5) * vec2(${FIELD.join(", ")});
      gl_Position = vec4(corner, 0.0, 1.0);
    }`;

  /**
   * @param {WebGLRenderingContext} gl @param {string} fragment
   * @returns {WebGLProgram | string} Or else what the compiler said.
   */
  function compile(gl, fragment) {
    const program = gl.createProgram();
    let complaints = "";
    for (const kind of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, kind === gl.VERTEX_SHADER ? VERTEX : fragment);
      gl.compileShader(shader);
      complaints += gl.getShaderInfoLog(shader) ?? "";
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.bindAttribLocation(program, 0, "corner");
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    complaints ||= gl.getProgramInfoLog(program) ?? "";
    gl.deleteProgram(program);
    return complaints.replaceAll("\0", "").trim();
  }

  /** @param {HTMLElement} figure */
  function wake(figure) {
    const canvas = /** @type {HTMLCanvasElement} */ (figure.querySelector("canvas"));
    const editor = /** @type {HTMLTextAreaElement} */ (figure.querySelector("textarea"));
    const report = /** @type {HTMLOutputElement} */ (figure.querySelector("output"));
    const handle = /** @type {HTMLElement} */ (figure.querySelector(".live-handle"));
    const again = /** @type {HTMLElement} */ (figure.querySelector("button"));
    const gl = canvas.getContext("webgl", { preserveDrawingBuffer: true, antialias: false });
    if (!gl) {
      report.value = figure.dataset.lacks ?? "";
      return;
    }
    let lantern = LANTERN;
    /** The last that compiled, which stays up under a mistake. @type {WebGLProgram | null} */
    let program = null;

    const paint = () => {
      [handle.style.left, handle.style.top] = lantern.map((at, axis) => `${(100 * at) / FIELD[axis]}%`);
      if (!program) return;
      gl.uniform2fv(gl.getUniformLocation(program, "lantern"), lantern);
      gl.uniform2fv(gl.getUniformLocation(program, "coin"), COIN);
      gl.uniform1f(gl.getUniformLocation(program, "reach"), REACH);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };

    const run = () => {
      editor.rows = editor.value.split("\n").length;
      const result = compile(gl, editor.value.trimStart());
      if (typeof result === "string") {
        figure.dataset.state = "wrong";
        report.value = result.replace(/^ERROR: \d+:(\d+)/gm, `${figure.dataset.line} $1`);
        return;
      }
      figure.dataset.state = "live";
      report.value = figure.dataset.compiles ?? "";
      gl.deleteProgram(program);
      program = result;
      gl.useProgram(program);
      handle.hidden = gl.getUniformLocation(program, "lantern") === null;
      paint();
    };

    /** One triangle covers the whole picture, and is blended as the game's is. */
    const start = () => {
      program = null;
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
      gl.enableVertexAttribArray(0);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      gl.enable(gl.BLEND);
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ZERO, gl.ONE, gl.ZERO);
      run();
    };

    /** @param {number[]} to */
    const move = (to) => {
      lantern = to.map((at, axis) => Math.min(Math.max(at, 10), FIELD[axis] - 10));
      paint();
    };

    editor.oninput = run;
    again.onclick = () => {
      editor.value = editor.defaultValue;
      lantern = LANTERN;
      run();
    };
    handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
    handle.onpointermove = (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const box = canvas.getBoundingClientRect();
      move([(FIELD[0] * (event.clientX - box.x)) / box.width, (FIELD[1] * (event.clientY - box.y)) / box.height]);
    };
    handle.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      move(lantern.map((at, axis) => at + arrow[axis]));
    };
    // The book would turn the page.
    figure.onkeydown = (event) => {
      if (event.key.startsWith("Arrow")) event.stopPropagation();
    };
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", start);
    start();
  }

  for (const figure of document.querySelectorAll("figure")) {
    if (!figure.matches(".shader")) continue;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((it) => it.isIntersecting)) return;
      observer.disconnect();
      wake(figure);
    }, { rootMargin: "50% 0px" });
    observer.observe(figure);
  }
})();
