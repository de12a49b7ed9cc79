// The browser's part of `cargo xtask bench drags`. It drags every figure on a slow
// processor, and prints the times of a redrawing in milliseconds, as JSON.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";

import { openBook } from "./harness.js";
import { wake } from "./playing.js";

const SLOWING = 4;
const MOVES = 9;
const STROKE = 40;
const MOST_STROKES = 20;
const ROUNDS = 3;
/** Among hundreds of figures, some meet a busy moment in every round. So the slowest get more. */
const MORE_ROUNDS = 4;
const SLOWEST = 40;
const DRAGGED = 'figure.live:has(.live-handle, .live-paint, [type="range"])';

/** Runs in the page: keeps the time of each move that changes the figure, from its event to the end of its painting. */
function watch(figure) {
  // The ring of a held handle does not count as a change.
  const shapes = () => [...figure.querySelectorAll("svg > :not(circle)")].map((it) => it.outerHTML);
  const shown = () => shapes().join("") + figure.querySelector("figcaption").textContent;
  const watched = { times: [], painted: Promise.resolve() };
  let before = shown();
  async function time() {
    const start = performance.now();
    await new Promise(requestAnimationFrame);
    // This is the first thing to run once the frame has been handed over.
    const end = await scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    const now = shown();
    if (now !== before) watched.times.push(end - start);
    before = now;
  }
  figure.addEventListener("pointermove", () => (watched.painted = time()), { capture: true });
  figure.addEventListener("pointerdown", () => (before = shown()));
  return watched;
}

/** The pointer's place at each move: to and fro along a slider, or else round and round, ever wider. */
async function pathOver(control) {
  const { x, y, width, height } = await control.boundingBox();
  const isSlider = await control.evaluate((it) => it.type === "range");
  return (count) => {
    const radius = 6 * count;
    const [across, down] = isSlider ? [0.5 * width * Math.sin(count / 2), 0] : [radius * Math.cos(count / 2), radius * Math.sin(count / 2)];
    return [x + width / 2 + across, y + height / 2 + down];
  };
}

/** Drags a figure's first control with the mouse, until the figure has changed enough times. */
async function timeMoves(page, figure) {
  const dragged = figure.locator('.live-handle, [type="range"]');
  const control = (await dragged.count()) > 0 ? dragged.first() : figure.locator(".live-paint");
  const watched = await figure.evaluateHandle(watch);
  let times = [];
  // One stroke may run out of squares to paint.
  for (let stroke = 0; stroke < MOST_STROKES && times.length < MOVES; stroke++) {
    const placeAt = await pathOver(control);
    await page.mouse.move(...placeAt(0));
    await page.mouse.down();
    for (let count = 1; count <= STROKE && times.length < MOVES; count++) {
      await page.mouse.move(...placeAt(count));
      times = await watched.evaluate((it) => it.painted.then(() => it.times));
    }
    await page.mouse.up();
  }
  assert.equal(times.length, MOVES, `${await figure.getAttribute("data-figure")} hardly moves`);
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
const slowestFirst = () => [...best].sort((a, b) => b[1] - a[1]);

async function open(chapter) {
  await page.goto(`${site.url}en/${chapter}.html`);
  await page.locator("details:has(figure.live)").evaluateAll((all) => all.forEach((it) => (it.open = true)));
}

async function timeFigure(chapter, name) {
  const figure = await wake(page, name);
  await slow(SLOWING);
  const time = middle(await timeMoves(page, figure));
  await slow(1);
  const title = `${chapter} ${name}`;
  best.set(title, Math.min(time, best.get(title) ?? time));
}

function report(rounds) {
  const late = slowestFirst().filter(([, time]) => time > 1000 / 60);
  console.error(`After ${rounds} rounds, ${late.length} of ${best.size} figures take longer than a frame`);
  for (const [title, time] of late) console.error(`${time.toFixed(1)} ms  ${title}`);
}

for (let round = 0; round < ROUNDS; round++) {
  for (const chapter of programs.map((it) => path.parse(it).name)) {
    await open(chapter);
    const names = await page.locator(DRAGGED).evaluateAll((all) => all.map((it) => it.dataset.figure));
    for (const name of names) await timeFigure(chapter, name);
  }
}
report(ROUNDS);
const usual = middle([...best.values()]);

const slowest = slowestFirst().slice(0, SLOWEST);
for (let round = 0; round < MORE_ROUNDS; round++) {
  for (const [title] of slowest) {
    const [chapter, name] = title.split(" ");
    await open(chapter);
    await timeFigure(chapter, name);
  }
}
report(ROUNDS + MORE_ROUNDS);
console.log(JSON.stringify({ "drag-slowest": Math.max(...best.values()), "drag-middle": usual }));
await site.close();
