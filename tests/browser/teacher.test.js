// The expedition in a classroom: saving, exporting and the report.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";

import * as room from "./classroom.js";
import { IS_FIREFOX, openBook } from "./harness.js";
import { eventually, frames, loseGraphics, openProgram, reaches, stateOf } from "./playing.js";

const { SAMPLE, build, desk, enterAs, file, saved, stored } = room;
const LIST = "Ñandú\nÑandú\n<b>Łoś</b>\n";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

const tablet = (t, options) => room.tablet(t, book, options);

test("two tablets keep progress, export it, and make one report", async (t) => {
  const [first, second] = [await tablet(t), await tablet(t)];
  const exports = [];
  for (const [page, name, places] of [[first, "Blue/3", [1, 2]], [second, "<i>Red", [1, 0]]]) {
    await page.bringToFront();
    await desk(page, book);
    await page.locator("#tablet").pressSequentially(name);
    await room.enrol(page, "2B", LIST);
    await page.getByText("Names added: 3.").waitFor();
    for (const [earlier, place] of places.entries()) {
      await enterAs(page, book, place);
      await build(page);
      await eventually("the save", async () => (await stored(page)).length === earlier + 3);
    }
    await enterAs(page, book, 1);
    await reaches(page, /^Map.*"Ñandú", number: 1 } bridges: 1,/);
    await desk(page, book);
    await page.getByText("has never been exported").waitFor();
    exports.push(await saved(page, "#export"));
    await page.getByText("was last exported on").waitFor();
  }
  assert.match(exports[0].name, /^bridges-Blue-3-\d{4}-\d\d-\d\d\.json$/);

  await second.locator("#files").setInputFiles([...exports, exports[0], file("roto.json", "{")]);
  await second.getByText(/Files read: 3\.\s+roto\.json: it is damaged/).waitFor();
  const report = second.frameLocator("iframe");
  await report.getByText("Learners: 3. Bridges: 4.").waitFor();
  assert.ok(await report.getByRole("heading", { name: "<b>Łoś</b>" }).isVisible());
  assert.deepEqual(await report.locator(".tablets tbody th").allTextContents(), ["<i>Red", "Blue/3"]);
  const sheet = (await saved(second, "#csv")).buffer.toString();
  assert.match(sheet, /^\ufeffLearner,[^]*\nÑandú,Adding,Sums to 10,2,/);

  for (const news of ["New bridges: 2.", "New bridges: 0."]) {
    await second.locator("#import").setInputFiles(exports[0]);
    await second.getByText(news).waitFor();
  }
  await enterAs(second, book, 1);
  await reaches(second, /^Map.*number: 1 } bridges: 2,/);
});

test("two tabs, a replay and a chapter lose nothing and add nothing", async (t) => {
  const tabs = await room.twoTabs(t, book);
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
  await desk(page, book);
  await page.getByText("Guest · bridges: 2").waitFor();
});

test("a wrong answer counts after Map, a reload, a closed tab and lost graphics", async (t) => {
  const [page, game] = await room.twoTabs(t, book);
  await desk(page, book);
  await room.enrol(page, "2B", "Puma");
  const ways = [
    () => game.touchscreen.tap(50, 16),
    () => game.reload(),
    async (picks) => {
      await reaches(game, /stage: Building/);
      const before = await stateOf(game);
      await loseGraphics(game);
      assert.equal(await stateOf(game), before);
      await room.cross(game, picks.slice(1));
      await reaches(game, /verdict: Some\(Exact\)/);
    },
    () => game.close(),
  ];
  for (const leave of ways) {
    await enterAs(game, book, 0);
    const picks = await room.startBridge(game);
    await room.cross(game, picks.slice(0, 1));
    await reaches(game, /mistakes: 1/);
    await leave(picks);
  }
  await desk(page, book);
  const { learners } = JSON.parse((await saved(page, "#export")).buffer);
  assert.deepEqual(learners[0].attempts.map(({ mistakes }) => mistakes), [1, 1, 1, 1]);
});

test("an evening in Mexico is dated that day, even in a report made in Spain", async (t) => {
  const mexico = await tablet(t, { timezoneId: "America/Mexico_City" });
  await mexico.addInitScript(() => {
    const { now } = Date;
    const ahead = Date.parse("2026-09-28T02:00Z") - now();
    Date.now = () => now() + ahead;
  });
  await desk(mexico, book);
  await room.enrol(mexico, "2B", "Puma");
  await enterAs(mexico, book, 0);
  await build(mexico);
  await room.isSaved(mexico, "mistakes");
  await desk(mexico, book);
  const exported = await saved(mexico, "#export");
  assert.match(exported.name, /2026-09-27/);

  const spain = await tablet(t, { timezoneId: "Europe/Madrid" });
  await desk(spain, book);
  await spain.locator("#files").setInputFiles(exported);
  await spain.frameLocator("iframe").getByText("From 2026-09-27 to 2026-09-27.").waitFor();
});

test("the spreadsheet's separator follows the region, and can be changed", async (t) => {
  for (const [locale, timezoneId, lang, start] of [
    ["es-MX", "America/Mexico_City", "es", "Alumno,"],
    ["es", "America/Mexico_City", "es", "Alumno,"],
    ["es-419", "America/Argentina/Buenos_Aires", "es", "Alumno;"],
    ["en-GB", "Europe/London", "es", "Alumno,"],
    ["es-ES", "Europe/Madrid", "en", "Learner;"],
  ]) {
    const page = await tablet(t, { locale, timezoneId });
    await desk(page, book, lang);
    await page.locator("#files").setInputFiles(file("sample.json", SAMPLE));
    const sheet = async () => (await saved(page, "#csv")).buffer.toString().slice(1);
    assert.equal((await sheet()).slice(0, start.length), start, `${locale} in ${timezoneId}`);
    if (lang === "es") continue;
    await page.locator("#separator").selectOption("comma");
    await eventually("commas", async () => (await sheet()).startsWith("Learner,"));
  }
});

test("today's skills are fixed on a device, or by its link, and last for the day", async (t) => {
  const [page, other] = [await tablet(t), await tablet(t)];
  await desk(page, book);
  await page.getByLabel("Thirds and sixths").check();
  await page.getByText("Set on this device, until midnight.").waitFor();
  if (!IS_FIREFOX) await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy the link" }).click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await openProgram(other, link);
  await openProgram(page, `${book.url}play/bridges.html`);
  for (const device of [page, other]) {
    await reaches(device, /^Map.*, Fractions /);
    await device.keyboard.press("Space");
    await reaches(device, /skill: Thirds/);
    await device.clock.setFixedTime(Date.now() + 24 * 3600 * 1000);
    await openProgram(device, link);
    await reaches(device, /^Title/);
  }
  await page.goto(`${book.url}play/bridges.html?lang=en&skills=halves,algebra`);
  await page.getByText(/there is no skill "algebra"/).waitFor();
  await page.goto(`${book.url}play/bridges.html?lang=en&topic=algebra`);
  await page.getByText(/there is no topic "algebra"/).waitFor();
});

test("a game that is open already follows today's skills", async (t) => {
  const [page, other] = await room.twoTabs(t, book);
  await openProgram(page, `${book.url}play/bridges.html`);
  await desk(other, book);
  const reloaded = page.waitForEvent("load");
  await other.getByLabel("Thirds and sixths").check();
  await reloaded;
  await page.bringToFront();
  await page.locator("#notice").waitFor({ state: "hidden" });
  await reaches(page, /^Map.*, Fractions /);
});

test("the game asks for lasting storage, and leads an adult to the teacher's page", async (t) => {
  const page = await tablet(t);
  await page.addInitScript(() => {
    window.calls = [];
    const { put } = IDBObjectStore.prototype;
    navigator.storage.persist = async () => window.calls.push("persist") > 0;
    IDBObjectStore.prototype.put = function (value) {
      window.calls.push("put");
      return put.call(this, value);
    };
  });
  await openProgram(page, `${book.url}play/bridges.html?lang=en&topic=addition`);
  await build(page);
  assert.deepEqual(await page.evaluate(() => window.calls), ["persist", "put"]);
  const link = page.getByRole("button", { name: "For the teacher" });
  assert.ok(await link.isHidden());
  await page.keyboard.press("z");
  await link.tap();
  assert.ok(await page.locator("#proceed").isDisabled());
  await room.proveAdult(page);
  await page.getByText("Guest · bridges: 1").waitFor();
  await page.getByRole("link", { name: "The game", exact: true }).tap();
  await link.waitFor();
});

test("a browser that will not store says so, and the game saves when it can", async (t) => {
  const page = await tablet(t);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value);
    };
  });
  await openProgram(page, `${book.url}play/bridges.html?topic=addition`);
  const top = () => page.screenshot({ clip: { x: 200, y: 4, width: 20, height: 4 } });
  await frames(page);
  const calm = await top();
  await build(page);
  await eventually("the warning", async () => !calm.equals(await top()));
  await build(page);
  await page.evaluate(() => (window.hasRoom = true));
  await room.isSaved(page, "-0001");
});

test("the teacher's page speaks Spanish, and it and the report pass axe", async (t) => {
  const page = await tablet(t);
  await desk(page, book, "es");
  await page.locator("#import").setInputFiles(file("sample.json", SAMPLE));
  await page.locator("#files").setInputFiles([file("sample.json", SAMPLE), file("roto.json", "{")]);
  await page.frameLocator("iframe").getByText("De un vistazo").waitFor();
  const report = await saved(page, "#html");
  const axe = createRequire(import.meta.url).resolve("axe-core");
  for (const show of [
    () => desk(page, book, "es").then(() => room.preview(page, "", "Nombre,Notas\nNandu,Sí\nPuma,No")),
    () => page.getByRole("button", { name: "Cambiar a Puma" }).tap(),
    () => page.setContent(report.buffer.toString()),
  ]) {
    await show();
    await page.addScriptTag({ path: axe });
    const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
    assert.deepEqual(violations.map(({ id }) => id), []);
  }
});
