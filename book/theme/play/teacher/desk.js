// Whatever needs to understand a file is asked of a program with no
// window. The other half is src/bridge/expedition/full/files/desk.rs.

import { lang } from "./page.js";

const kept = window.keptProgress;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** Each request builds on the files that the one before wrote. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {((device: Device, faults: string[]) => void)[]} */
const watchers = [];
/** @type {(() => void)[]} */
const forgetters = [];

/** Is told of this device after each request. @param {(typeof watchers)[number]} watcher */
export const watchDevice = (watcher) => watchers.push(watcher);

/** Is called when names on the screen may be out of date. @param {() => void} forget */
export function whenClassChanges(forget) {
  forgetters.push(forget);
}

async function compile() {
  const response = await fetch("../desk/desk.wasm");
  if (!response.ok) throw new Error(`desk.wasm: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {object} request @returns {Promise<DeskAnswer>} */
async function run(request) {
  const module = await (compiled ??= compile());
  const json = new TextEncoder().encode(JSON.stringify(request));
  /** @param {number} start @param {number} length */
  const bytes = (start, length) => new Uint8Array(program.memory.buffer, start, length);
  let answer = "";
  // It never gets as far as drawing, so the rest of its imports are not called.
  const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
  const env = {
    ...Object.fromEntries(unused),
    now: () => Date.now() / 1000,
    page_is_spanish: () => lang === "es",
    page_utc_offset: (/** @type {number} */ at) => -60 * new Date(1000 * at).getTimezoneOffset(),
    page_request_length: () => json.length,
    page_copy_request: (/** @type {number} */ into) => bytes(into, json.length).set(json),
    page_answer(/** @type {number} */ start, /** @type {number} */ length) {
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
}

/** @param {object | string} action */
async function carryOut(action) {
  const fresh = `class-${kept.uniqueName()}.json`;
  const answer = await run({ files: await kept.files(), tablet: kept.tablet(), fresh, action });
  if (answer.refusal) throw new Error(answer.refusal);
  const writes = Object.entries(answer.writes).map(([name, text]) => ({ name, text }));
  if (writes.length) await kept.put(writes);
  if (answer.hasChanged) {
    kept.markChanged();
    for (const forget of forgetters) forget();
  }
  for (const watcher of watchers) watcher(answer.device, answer.faults);
  return answer.result;
}

/**
 * Has one of the desk's actions done to this device, and gives its result.
 * @param {object | string} action
 */
export function ask(action) {
  const result = queue.then(() => carryOut(action));
  queue = result.catch(() => {});
  return result;
}

kept.whenChanged(() => {
  for (const forget of forgetters) forget();
  void ask("show");
});
