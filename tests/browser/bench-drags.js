// The browser's part of `cargo xtask bench drags`. It drags every figure on a slow
// processor, and prints the times of a redrawing in milliseconds, as JSON.

import { readdirSync } from "node:fs";
import path from "node:path";

import { openBook } from "./harness.js";
import { wake } from "./playing.js";

const SLOWING = 4;
const MOVES = 9;
const DRAGGED = 'figure.live:has(.live-handle, .live-paint, [type="range"])';

/** Runs in the page: each move's time, from its event to the end of its painting. */
async function timeMoves(figure, moves) {
  const control = figure.querySelector('.live-handle, [type="range"]') ?? figure.querySelector(".live-paint");
  function move(count) {
    if (control.matches(".live-handle")) {
      const key = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][(count >> 1) % 4];
      control.dispatchEvent(new KeyboardEvent("keydown", { key }));
    } else if (control.matches(".live-paint")) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    } else {
      control.value = Number(control.min) + ((control.max - control.min) * count) / (moves - 1);
      control.dispatchEvent(new Event("input"));
    }
  }
  const times = [];
  const { port1, port2 } = new MessageChannel();
  for (let count = 0; count < moves; count++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    move(count);
    // A message is the first thing to run once the frame has been handed over.
    await new Promise((painted) => {
      port1.onmessage = painted;
      port2.postMessage(0);
    });
    times.push(performance.now() - start);
  }
  return times;
}

const middle = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const site = await openBook(process.argv[2]);
const programs = readdirSync(path.join(site.folder, "figures")).filter((it) => it.endsWith(".wasm"));
const page = await site.browser.newPage({ viewport: { width: 1280, height: 720 } });
const session = await page.context().newCDPSession(page);
const figures = [];
for (const chapter of programs.map((it) => path.parse(it).name)) {
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.goto(`${site.url}en/${chapter}.html`, { waitUntil: "networkidle" });
  await page.locator("details:has(figure.live)").evaluateAll((all) => all.forEach((it) => (it.open = true)));
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  for (const name of await page.locator(DRAGGED).evaluateAll((all) => all.map((it) => it.dataset.figure))) {
    const times = await (await wake(page, name)).evaluate(timeMoves, MOVES);
    figures.push({ name: `${chapter} ${name}`, time: middle(times) });
  }
}
figures.sort((a, b) => b.time - a.time);
for (const { name, time } of figures.slice(0, 12)) console.error(`${time.toFixed(1)} ms  ${name}`);
console.log(JSON.stringify({ "drag-slowest": figures[0].time, "drag-middle": middle(figures.map((it) => it.time)) }));
await site.close();
