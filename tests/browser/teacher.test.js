// The expedition in a classroom: two tablets, and the teacher's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";

import { newPage, openBook } from "./harness.js";
import { PHONE, SIDEWAYS, eventually, frames, openProgram, stateOf } from "./playing.js";

const TABLET = { ...PHONE, deviceScaleFactor: 1, viewport: SIDEWAYS };
const LIST = "Ñandú\nÑandú\n<b>Łoś</b>\n";
const SAMPLE = readFileSync(new URL("../formats/progress-1.json", import.meta.url));

let book;
before(async () => (book = await openBook()));
after(() => book.close());

/** A device with storage of its own, which must have had no problem by the end. */
async function tablet(t) {
  const { page, problems } = await newPage(book, TABLET);
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  return page;
}

async function desk(page, lang = "en") {
  await page.goto(`${book.url}play/teacher.html?lang=${lang}`);
  await page.locator("#reminder:not(:empty)").waitFor();
}

const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
const reaches = (page, pattern) =>
  eventually(pattern, async () => (await stateOf(page)).match(pattern));

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

/** From the map, builds one bridge of adding by touch, and goes back. */
async function build(page) {
  const [, done] = await reaches(page, /^Map.*} bridges: (\d+),/);
  await page.touchscreen.tap(300, 75);
  const [, gap, list] = await reaches(page, /^Crossing.*gap: (\d+), blocks: (\[.*?\])/);
  const blocks = JSON.parse(list);
  const pairs = blocks.flatMap((_, a) => blocks.slice(0, a).map((_, b) => [a, b]));
  const pair = pairs.find(([a, b]) => blocks[a] + blocks[b] === Number(gap));
  for (const slot of [...pair, 5]) await page.touchscreen.tap(68 + 100 * slot, 317);
  await reaches(page, new RegExp(`} bridges: ${Number(done) + 1},`));
  await page.touchscreen.tap(50, 16);
  await reaches(page, /^Map/);
}

/** From the title, taps the name at a place in the list. */
async function enterAs(page, place) {
  await openProgram(page, `${book.url}play/bridges.html?lang=en`);
  await page.touchscreen.tap(520, 230);
  await reaches(page, /^Names/);
  await page.touchscreen.tap(60 + 104 * place, 70);
}

const stored = (page) => page.evaluate(() => window.keptProgress.files());

test("two tablets keep progress, export it, and make one report", async (t) => {
  const [first, second] = [await tablet(t), await tablet(t)];
  const exports = [];
  for (const [page, places] of [[first, [1, 2]], [second, [1, 0]]]) {
    await desk(page);
    await page.locator("#list").fill(LIST);
    await page.locator("#enrol").tap();
    await page.getByText("Names added: 3.").waitFor();
    for (const [earlier, place] of places.entries()) {
      await enterAs(page, place);
      await build(page);
      await eventually("the save", async () => (await stored(page)).length === earlier + 2);
    }
    await enterAs(page, 1);
    await reaches(page, /^Map.*"Ñandú", number: 1 } bridges: 1,/);
    await desk(page);
    await page.getByText("has never been exported").waitFor();
    exports.push(await saved(page, () => page.locator("#export").tap()));
    await page.getByText("was last exported on").waitFor();
  }

  await second.locator("#files").setInputFiles([...exports, exports[0], file("roto.json", "{")]);
  await second.getByText(/Files read: 3\.\s+roto\.json: it is damaged/).waitFor();
  const report = second.frameLocator("iframe");
  await report.getByText("Learners: 3. Bridges: 4.").waitFor();
  assert.ok(await report.getByRole("heading", { name: "<b>Łoś</b>" }).isVisible());
  const sheet = (await saved(second, () => second.locator("#csv").tap())).buffer.toString();
  assert.match(sheet, /^\ufeffLearner,[^]*\nÑandú,Adding,Sums to 10,2,/);

  for (const news of ["New bridges: 2.", "New bridges: 0."]) {
    await second.locator("#import").setInputFiles(exports[0]);
    await second.getByText(news).waitFor();
  }
  await enterAs(second, 1);
  await reaches(second, /^Map.*number: 1 } bridges: 2,/);
});

test("two tabs, a replay and a chapter lose nothing and add nothing", async (t) => {
  const context = await book.browser.newContext(TABLET);
  t.after(() => context.close());
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await openProgram(tab, `${book.url}play/bridges.html?topic=addition`);
  for (const tab of tabs) await tab.bringToFront().then(() => build(tab));
  const [, page] = tabs;
  await eventually("both saves", async () => (await stored(page)).length === 2);

  const replay = { format: 1, program: "bridges", seed: 0, steps: [] };
  await page.route("**/run.json", (route) => route.fulfill({ json: replay }));
  await openProgram(page, `${book.url}play/bridges.html?replay=run.json`);
  await page.touchscreen.tap(520, 230);
  await reaches(page, /^Map.*} bridges: 0,/);
  await build(page);
  await openProgram(page, `${book.url}play/bridge_16_expedition.html`);
  await frames(page);
  await desk(page);
  await page.getByText("Guest · bridges: 2").waitFor();
});

test("today's topic is fixed on a device, or by its link", async (t) => {
  const [page, other] = [await tablet(t), await tablet(t)];
  await desk(page);
  await page.locator("#topic").selectOption("fractions");
  await openProgram(other, await page.locator("#link").inputValue());
  await openProgram(page, `${book.url}play/bridges.html`);
  for (const device of [page, other]) await reaches(device, /^Map.*, Fractions /);
  await page.goto(`${book.url}play/bridges.html?lang=en&topic=algebra`);
  await page.getByText(/there is no topic "algebra"/).waitFor();
});

async function proveAdult(page) {
  const [, whole] = (await page.locator("#question").textContent()).match(/of (\d+)/);
  await page.locator("#proof").fill(String((whole * 15) / 100));
  await page.locator("#erase").tap();
}

test("a game that was left open does not bring an erased learner back", async (t) => {
  const context = await book.browser.newContext(TABLET);
  t.after(() => context.close());
  const [page, game] = [await context.newPage(), await context.newPage()];
  await desk(page);
  await page.locator("#import").setInputFiles(file("sample.json", SAMPLE));
  await page.getByText("Ñandú · bridges: 4").waitFor();
  await openProgram(game, `${book.url}play/bridges.html?lang=en&topic=addition`);
  const playAsFirst = async () => {
    await game.bringToFront();
    await reaches(game, /^Names/);
    await game.touchscreen.tap(60, 70);
    await build(game);
  };
  await playAsFirst();

  await page.bringToFront();
  await page.getByRole("button", { name: "Erase Ñandú", exact: true }).tap();
  await Promise.all([game.waitForEvent("load"), proveAdult(page)]);
  await game.waitForFunction(() => window.programState);
  await playAsFirst();
  await eventually("the save", async () => (await stored(page)).length === 3);
  await desk(page);
  await page.getByText("Ñandú (2) · bridges: 8").waitFor();
  assert.equal(await page.getByText("Ñandú · bridges").count(), 0);
});

test("erasing takes an adult, and leaves a newer file as it is", async (t) => {
  const page = await tablet(t);
  await desk(page);
  const newer = { name: "imported.json", text: SAMPLE.toString().replace('"format": 1', '"format": 2') };
  await page.evaluate((newer) => window.keptProgress.put([newer]), newer);
  await desk(page);
  await page.getByText("imported.json: it has format 2").waitFor();
  await page.locator("#import").setInputFiles(file("sample.json", SAMPLE));
  await page.getByRole("button", { name: "Erase Ñandú (2)" }).tap();
  await page.locator("#proof").fill("7");
  assert.ok(await page.locator("#erase").isDisabled());
  await proveAdult(page);
  await page.getByText("Ñandú (2) was erased.").waitFor();
  await page.getByText("Ñandú · bridges: 4").waitFor();
  const files = await stored(page);
  assert.equal(files.find(({ name }) => name === newer.name).text, newer.text);
  assert.equal(files.filter(({ text }) => text.includes("c41e7b02d95a3f68-0000")).length, 1);
});

test("a browser that will not store says so, and the game goes on", async (t) => {
  const page = await tablet(t);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await openProgram(page, `${book.url}play/bridges.html?topic=addition`);
  const top = () => page.screenshot({ clip: { x: 200, y: 4, width: 20, height: 4 } });
  await frames(page);
  const calm = await top();
  await build(page);
  await eventually("the warning", async () => !calm.equals(await top()));
  await build(page);
});

test("the teacher's page speaks Spanish, and it and the report pass axe", async (t) => {
  const page = await tablet(t);
  await desk(page, "es");
  await page.locator("#files").setInputFiles(file("sample.json", SAMPLE));
  await page.frameLocator("iframe").getByText("La clase de un vistazo").waitFor();
  const report = await saved(page, () => page.getByText("Guardar la página").tap());
  const axe = createRequire(import.meta.url).resolve("axe-core");
  for (const show of [() => desk(page, "es"), () => page.setContent(report.buffer.toString())]) {
    await show();
    await page.addScriptTag({ path: axe });
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id }) => id), []);
  }
});
