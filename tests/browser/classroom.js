// What a teacher and a child do with a tablet, for the tests of the expedition.

import { readFileSync } from "node:fs";

import { soundPage } from "./harness.js";
import { PHONE, SIDEWAYS, eventually, openProgram, reaches } from "./playing.js";

export const TABLET = { ...PHONE, deviceScaleFactor: 1, viewport: SIDEWAYS };
export const SAMPLE = readFileSync(new URL("../formats/progress-1.json", import.meta.url));

/** A device with storage of its own, which must have had no problem by the end. */
export async function tablet(t, book, options = {}) {
  return soundPage(t, book, { ...TABLET, ...options });
}

/** Two tabs of one device. */
export async function twoTabs(t, book) {
  const context = await book.browser.newContext({ ...TABLET, serviceWorkers: "block" });
  t.after(() => context.close());
  return [await context.newPage(), await context.newPage()];
}

export async function desk(page, book, lang = "en") {
  await page.goto(`${book.url}play/teacher.html?lang=${lang}`);
  await page.locator("#reminder:not(:empty)").waitFor();
}

export const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
export const stored = (page) => page.evaluate(() => window.keptProgress.files());
export const learners = (page) => page.locator("#learners li span").allTextContents();

export async function saved(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(selector).tap()]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

export async function preview(page, group, list) {
  await page.locator("#class").fill(group);
  await page.locator("#list").fill(list);
  await page.locator("#check").tap();
  await page.locator("#preview").waitFor();
}

export async function add(page) {
  await page.locator("#enrol").tap();
  await page.getByText("Names added:").waitFor();
}

export async function enrol(page, group, list) {
  await preview(page, group, list);
  await add(page);
}

export async function proveAdult(page) {
  const [, whole] = (await page.locator("#question").textContent()).match(/of (\d+)/);
  await page.locator("#proof").fill(String((whole * 15) / 100));
  await page.locator("#proceed").tap();
}

/** From the map, opens a bridge of adding, and gives the two blocks that fit. */
export async function startBridge(page) {
  await reaches(page, /^Map/);
  await page.touchscreen.tap(300, 75);
  const [, gap, list] = await reaches(page, /^Crossing.*gap: (\d+), blocks: (\[.*?\])/);
  const blocks = JSON.parse(list);
  const pairs = blocks.flatMap((_, a) => blocks.slice(0, a).map((_, b) => [a, b]));
  return pairs.find(([a, b]) => blocks[a] + blocks[b] === Number(gap));
}

/** Taps these blocks, and then Cross. */
export async function cross(page, blocks) {
  for (const slot of [...blocks, 5]) await page.touchscreen.tap(68 + 100 * slot, 317);
}

/** From the map, builds one bridge of adding by touch, and goes back. */
export async function build(page) {
  const [, done] = await reaches(page, /^Map.*} bridges: (\d+),/);
  await cross(page, await startBridge(page));
  await reaches(page, new RegExp(`} bridges: ${Number(done) + 1},`));
  await page.touchscreen.tap(50, 16);
  await reaches(page, /^Map/);
}

/** From the title, taps the name at a place in the list. */
export async function enterAs(page, book, place) {
  await openProgram(page, `${book.url}play/bridges.html?lang=en`);
  await page.touchscreen.tap(520, 230);
  await reaches(page, /^Names/);
  await page.touchscreen.tap(60 + 104 * place, 70);
}

/** Waits until the stored files have some text in them. */
export const isSaved = (page, text) =>
  eventually(text, async () => (await stored(page)).some((it) => it.text.includes(text)));
