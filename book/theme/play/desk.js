// Runs the `bridges` program with no window, to have it answer one request.
// The other half is src/bridge/full/desk.rs.

"use strict";

(() => {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;

  async function compile() {
    const response = await fetch("bridges.wasm");
    if (!response.ok) throw new Error(`bridges.wasm: HTTP ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }

  window.askDesk = async (request, lang) => {
    const module = await (compiled ??= compile());
    const letter = new TextEncoder().encode(JSON.stringify({ desk: request }));
    /** @param {number} start @param {number} length */
    const bytes = (start, length) => new Uint8Array(program.memory.buffer, start, length);
    let answer = "";
    // It never gets as far as drawing, so the rest of its imports are not called.
    const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
    const env = {
      ...Object.fromEntries(unused),
      page_is_spanish: () => lang === "es",
      page_letter_length: () => letter.length,
      page_copy_letter: (/** @type {number} */ into) => bytes(into, letter.length).set(letter),
      page_post(/** @type {number} */ start, /** @type {number} */ length) {
        answer = new TextDecoder().decode(bytes(start, length));
      },
      page_fail(/** @type {number} */ start, /** @type {number} */ length) {
        throw new Error(new TextDecoder().decode(bytes(start, length)));
      },
    };
    const { exports } = await WebAssembly.instantiate(module, { env });
    const program = /** @type {ProgramExports} */ (/** @type {unknown} */ (exports));
    program.main();
    return JSON.parse(answer);
  };
})();
