// The browser's part of `cargo xtask bench drags`. It drags every figure on a slow
// processor, and prints the times of a redrawing in milliseconds, as JSON.

import { readdirSync } from "node:fs";
import path from "node:path";

import { openBook } from "./harness.js";
import { wake } from "./playing.js";

const SLOWING = 4;
const MOVES = 9;
const ROUNDS = 3;
const DRAGGED = 'figure.live:has(.live-handle, .live-paint, [type="range"])';

/** Runs in the page: the time of each move that changed the figure, from its event to the end of its painting. */
async function timeMoves(figure, moves) {
  const control = figure.querySelector('.live-handle, [type="range"]') ?? figure.querySelector(".live-paint");
  const press = (key, shiftKey) => control.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
  function move(count) {
    const arrow = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][(count >> 1) % 4];
    if (control.matches(".live-handle")) {
      // One that snaps may need a longer stride.
      press(arrow, count >= 2 * moves);
    } else if (control.matches(".live-paint")) {
      if (count > 0) press(arrow);
      press(" ");
    } else {
      control.value = Number(control.min) + ((control.max - control.min) * (count % moves)) / (moves - 1);
      control.dispatchEvent(new Event("input"));
    }
  }
  const shown = () => figure.querySelector("svg").innerHTML + figure.querySelector("figcaption").textContent;
  const times = [];
  for (let count = 0; times.length < moves; count++) {
    if (count > 10 * moves) throw new Error(`${figure.dataset.figure} does not move`);
    const before = shown();
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    move(count);
    // This is the first thing to run once the frame has been handed over.
    const end = await scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    if (shown() !== before) times.push(end - start);
  }
  return times;
}

const middle = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

// An imitation graphics card would take the processor from the page.
const site = await openBook(process.argv[2], ["--disable-gpu"]);
const programs = readdirSync(path.join(site.folder, "figures")).filter((it) => it.endsWith(".wasm"));
const page = await site.browser.newPage({ viewport: { width: 1280, height: 720 } });
const session = await page.context().newCDPSession(page);
const slow = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });

/** Each figure's best round. A busy moment can only add to a time. */
const best = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const chapter of programs.map((it) => path.parse(it).name)) {
    await page.goto(`${site.url}en/${chapter}.html`);
    await page.locator("details:has(figure.live)").evaluateAll((all) => all.forEach((it) => (it.open = true)));
    for (const name of await page.locator(DRAGGED).evaluateAll((all) => all.map((it) => it.dataset.figure))) {
      const figure = await wake(page, name);
      await slow(SLOWING);
      const time = middle(await figure.evaluate(timeMoves, MOVES));
      await slow(1);
      const title = `${chapter} ${name}`;
      best.set(title, Math.min(time, best.get(title) ?? time));
    }
  }
}
const figures = [...best].sort((a, b) => b[1] - a[1]);
const late = figures.filter(([, time]) => time > 1000 / 60);
console.error(`${late.length} of ${figures.length} figures take longer than a frame`);
for (const [title, time] of late) console.error(`${time.toFixed(1)} ms  ${title}`);
console.log(JSON.stringify({ "drag-slowest": figures[0][1], "drag-middle": middle([...best.values()]) }));
await site.close();
