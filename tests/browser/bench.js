// The browser's part of `cargo xtask bench`. It takes the site that the xtask
// has laid out, and prints its times in milliseconds, as JSON.

import { openBook } from "./harness.js";

const VIEWPORT = { width: 640, height: 360 };
const [WARMING_FRAMES, TIMED_FRAMES] = [60, 240];
const [FRAME_ROUNDS, START_ROUNDS] = [7, 21];

/** Runs in the page, ahead of its scripts. */
function watchFrames() {
  // Each frame is worth one tick, however slowly it is really drawn.
  let drawn = 0;
  Date.now = () => 1e12 + (drawn * 1000) / 60;
  const waits = new Map();
  window.afterFrames = (count) =>
    new Promise((done) => waits.set(drawn + count, done));
  window.firstPicture = window.afterFrames(1).then(() => {
    // Reading a pixel waits until the picture really exists.
    const gl = document.querySelector("canvas").getContext("webgl");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now();
  });
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      frame(time);
      waits.get(++drawn)?.();
    });
}

const site = await openBook(process.argv[2]);

/** Opens a program with nothing cached, and gives what `measure` makes of it. */
async function visit(address, measure) {
  const page = await site.browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(watchFrames);
  await page.goto(`${site.url}play/${address}`);
  const start = await page.evaluate(() => window.firstPicture);
  const result = measure ? await measure(page) : start;
  await page.close();
  return result;
}

async function scriptTime(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const after = async (frames) => {
    await page.evaluate((count) => window.afterFrames(count), frames);
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration").value;
  };
  const before = await after(WARMING_FRAMES);
  return (((await after(TIMED_FRAMES)) - before) * 1000) / TIMED_FRAMES;
}

/** The programs take turns, so that a busy moment falls on all alike. */
async function medians(rounds, addresses, measure) {
  const tries = Object.keys(addresses).map((name) => [name, []]);
  for (let round = 0; round < rounds; round++) {
    for (const [name, times] of tries) {
      times.push(await visit(addresses[name], measure));
    }
  }
  const middle = (times) => times.sort((a, b) => a - b)[rounds >> 1];
  return Object.fromEntries(tries.map(([name, it]) => [name, middle(it)]));
}

const frames = {
  "frame-bare": "bare.html",
  "frame-stealth": "stealth.html?replay=stealth.json",
  "frame-bridge": "bridges.html?replay=bridges.json",
  "frame-heist": "stealth.html?replay=palace.json",
  "frame-expedition": "bridges.html?replay=expedition.json",
};
const starts = {
  "start-bare": "bare.html",
  start: "stealth_07_cone.html",
  "start-stealth": "stealth.html",
  "start-bridge": "bridges.html",
};
console.log(
  JSON.stringify({
    ...(await medians(FRAME_ROUNDS, frames, scriptTime)),
    ...(await medians(START_ROUNDS, starts)),
  }),
);
await site.close();
