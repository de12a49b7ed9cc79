// What is heard in the book, and the menu that turns it down.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { REPOSITORY, openBook, soundPage } from "./harness.js";
import { PHONE, SIDEWAYS, eventually, fitDevices, frames, openProgram, pressPlay, reaches, wake } from "./playing.js";

const KEY = "games-inside-out.settings";
const OWN_KEY = `${KEY}:/some/shelf/`;
const book = await openBook();
after(() => book.close());

async function listening(t, options = { viewport: SIDEWAYS }) {
  const page = await soundPage(t, book, options);
  await page.addInitScript(fitDevices);
  return page;
}

async function startJob(page) {
  await openProgram(page, `${book.url}play/stealth.html?lang=en`);
  for (const key of ["2", "1", "Space"]) await page.keyboard.press(key);
  await reaches(page, /^Playing job/);
}

const isPaused = (page) => page.evaluate(() => window.playerRun.isPaused);

test("a chapter is silent until its demo is played", async (t) => {
  const page = await listening(t, { viewport: { width: 600, height: 700 } });
  await page.goto(`${book.url}en/maker_04_sound.html`);
  await wake(page, "wave");
  await page.keyboard.press("x");
  assert.equal(page.frames().length, 1);
  assert.equal(await page.evaluate(() => window.sound instanceof AudioContext), false);
  const frame = await pressPlay(page);
  await page.keyboard.press("x");
  await frame.waitForFunction(() => window.loudest() > 0.02);
});

test("a figure plays what it draws, when it is asked to", async (t) => {
  const page = await listening(t);
  await page.goto(`${book.url}es/maker_04_sound.html`);
  await (await wake(page, "compose")).getByRole("button", { name: "Escuchar" }).click();
  await page.waitForFunction(() => window.loudest() > 0.2);
});

test("mute silences the music, and is remembered", async (t) => {
  const page = await listening(t);
  await startJob(page);
  await page.waitForFunction(() => window.loudest() > 0.02);
  await page.keyboard.press("m");
  await page.waitForFunction(() => window.loudest() < 0.0001);
  assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage[key], OWN_KEY)), { format: 1, volume: 8, muted: 1, calm: 0 });
  await startJob(page);
  await page.waitForFunction(() => window.sound?.currentTime > 1);
  assert.equal(await page.evaluate(() => window.loudest()), 0);
});

test("settings of format 1 open whole", async (t) => {
  const page = await listening(t);
  const sample = readFileSync(path.join(REPOSITORY, "tests/formats/settings-1-browser.json"), "utf8");
  await page.addInitScript(([key, text]) => (localStorage[key] = text), [KEY, sample]);
  await startJob(page);
  await page.keyboard.press("m");
  await frames(page);
  assert.deepEqual(JSON.parse(await page.evaluate((key) => localStorage[key], OWN_KEY)), { format: 1, volume: 3, muted: 0, calm: 1 });
});

test("the heist pauses by touch, and when it loses the keyboard", async (t) => {
  const page = await listening(t, { ...PHONE, viewport: SIDEWAYS });
  await startJob(page);
  // The touch pad leaves the field 448 of the 640 pixels, from 128.
  const tap = (x, y) => page.touchscreen.tap(128 + 0.7 * x, 54 + 0.7 * y);
  await tap(433, 347);
  await eventually("a pause", () => isPaused(page));
  await tap(320, 120);
  await eventually("it goes on", async () => !(await isPaused(page)));
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await eventually("a pause", () => isPaused(page));
});
