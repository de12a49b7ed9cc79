// The level editor's part of `cargo xtask bench`. In each job it drags the thief a
// little, and prints in milliseconds, as JSON, the longest wait for a verdict and
// the most that a frame of a drag costs.

import { openBook } from "./harness.js";
import { SIDEWAYS, frames, openProgram, stateOf } from "./playing.js";
import { press, tap } from "./workshop.js";

const JOBS = 7;
const ROUNDS = 3;
const DRAGGED_FRAMES = 60;

/** Runs in the page, ahead of its scripts. */
function watch() {
  window.timeVerdict = () =>
    new Promise((done) => {
      const verdict = document.querySelector("#verdict");
      addEventListener("mouseup", ({ timeStamp }) => {
        const hear = () => verdict.textContent && done(performance.now() - timeStamp);
        new MutationObserver(hear).observe(verdict, { childList: true });
      }, true);
    });
}

const site = await openBook(process.argv[2]);

async function thiefOf(page) {
  const state = await stateOf(page);
  const [x, y] = state.match(/start = \[(\d+), (\d+)/).slice(1).map(Number);
  const [width, height] = state.match(/size = \[(\d+), (\d+)/)?.slice(1) ?? [640, 360];
  const zoom = Math.min(524 / width, 276 / (height - 24));
  return { x: 320 + (x - width / 2) * zoom, y: 178 + (y - height / 2 + 12) * zoom };
}

async function scriptTime(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
}

async function edit(job) {
  const page = await site.browser.newPage({ viewport: SIDEWAYS });
  await page.addInitScript(watch);
  await openProgram(page, `${site.url}play/stealth.html#editor`);
  await press(page, "2");
  await tap(page, { x: 90 + 153 * (job % 4), y: 150 + 110 * (job >> 2) });
  const { x, y } = await thiefOf(page);
  await page.keyboard.down("Shift");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await frames(page);
  await page.evaluate(() => void (window.verdictTime = window.timeVerdict()));
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await scriptTime(session);
  for (let frame = 0; frame < DRAGGED_FRAMES; frame++) {
    await page.mouse.move(x + 16 - (frame % 12), y);
    await frames(page, 1);
  }
  const drag = ((await scriptTime(session)) - before) / DRAGGED_FRAMES;
  await page.mouse.up();
  const verdict = await page.evaluate(() => window.verdictTime);
  await page.close();
  return { "editor-verdict": verdict, "editor-drag": drag };
}

const worst = { "editor-verdict": 0, "editor-drag": 0 };
for (let job = 0; job < JOBS; job++) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await edit(job));
  for (const name of Object.keys(worst)) {
    const middle = rounds.map((it) => it[name]).sort((a, b) => a - b)[ROUNDS >> 1];
    worst[name] = Math.max(worst[name], middle);
  }
}
console.log(JSON.stringify(worst));
await site.close();
