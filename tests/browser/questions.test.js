// Questions, what the browser remembers of them, and the things to try.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { openBook, soundPage } from "./harness.js";
import { eventually, pressPlay, wake } from "./playing.js";

const SIGHT = "stealth_03_line_of_sight";
const KEY = "games-inside-out.reading:/some/shelf/";

const book = await openBook();
after(() => book.close());

async function chapter(t, stored, name = SIGHT) {
  const page = await soundPage(t, book, { viewport: { width: 1280, height: 720 } });
  if (stored) await page.addInitScript(([key, text]) => (localStorage[key] ??= text), [KEY, stored]);
  await page.goto(`${book.url}en/${name}.html`);
  return page;
}

const badge = (page) => page.locator(`.chapter a[href$="${SIGHT}.html"] .remembered`);
const kept = (page) => page.evaluate((key) => localStorage[key], KEY);

test("a choice brings its own reason, and only the first is remembered, in both languages", async (t) => {
  const page = await chapter(t);
  const question = page.locator("#off-centre");
  assert.doesNotMatch(await question.textContent(), /plain subtraction|across the seam/);
  await question.getByRole("button", { name: "340°" }).click();
  assert.match(await question.textContent(), /No\. That is the plain subtraction/);
  assert.doesNotMatch(await question.textContent(), /across the seam/);
  await question.getByRole("button", { name: "−20°" }).click();
  assert.match(await question.textContent(), /Right\. You are just across the seam/);
  assert.match(await badge(page).textContent(), /1\/3/);

  await page.goto(`${book.url}es/${SIGHT}.html`);
  assert.deepEqual(await question.locator("[data-mark]").evaluateAll((all) => all.map((it) => it.dataset.mark)), ["wrong"]);
  assert.match(await question.textContent(), /Esa es la resta/);
});

test("a prediction in a figure is judged by the rules, locked, and can be tried again", async (t) => {
  const page = await chapter(t);
  const figure = await wake(page, "where_it_hits");
  const predict = async (strides) => {
    for (let stride = 0; stride < strides; stride++) await figure.locator(".live-handle").press("ArrowRight");
    await figure.getByRole("button", { name: "That is my answer" }).press("Enter");
    return figure.locator("figcaption").textContent();
  };
  assert.match(await predict(3), /^No\. At 40 it is in one slab only/);
  assert.match(await predict(3), /^No\. At 40/);
  await figure.getByRole("button", { name: "Start again" }).click();
  assert.match(await predict(6), /^Right/);
  await page.reload();
  assert.match(await (await wake(page, "where_it_hits")).textContent(), /No\. At 40/);
});

test("a page is read once its end has been seen, and the contents say so elsewhere", async (t) => {
  const page = await chapter(t);
  assert.equal(await badge(page).count(), 0);
  await page.locator("main > :last-child").scrollIntoViewIfNeeded();
  await badge(page).waitFor();
  await page.goto(`${book.url}en/glossary.html`);
  assert.equal(await badge(page).getAttribute("aria-label"), "read, 0 of 3 answered");
});

test("what format 1 remembered opens whole, and a newer format is left alone", async (t) => {
  const sample = readFileSync(new URL("../formats/reading-1.json", import.meta.url), "utf8");
  const page = await chapter(t, sample);
  assert.equal(await badge(page).textContent(), "✓ 2/3");
  assert.equal(await page.locator("#inside [data-mark]").getAttribute("data-mark"), "right");
  assert.equal(await (await wake(page, "where_it_hits")).getAttribute("data-mark"), "wrong");

  const newer = '{"format":2,"else":[]}';
  const other = await chapter(t, newer);
  await other.locator("#inside button").first().click();
  await other.locator("#inside").getByText("Right.").waitFor();
  assert.equal(await kept(other), newer);
});

test("a set-up starts the demo at the end of its replay, and hands it over", async (t) => {
  const page = await chapter(t);
  await page.getByRole("button", { name: "Break his sight" }).click();
  await page.locator('.demo[data-state="running"]').waitFor();
  const frame = await (await page.locator(".demo-frame").elementHandle()).contentFrame();
  const steps = () => frame.evaluate(() => window.playerRun.steps.map((it) => JSON.parse(it)));
  const replay = JSON.parse(readFileSync(new URL(`../../book/set-ups/${SIGHT}/blind.json`, import.meta.url)));
  await page.keyboard.down("ArrowDown");
  await eventually("the key is heard", async () => JSON.stringify(await steps()).includes("down"));
  // The last of its steps has gone on since.
  assert.deepEqual((await steps()).slice(0, replay.steps.length - 1), replay.steps.slice(0, -1));
});

test("a set-up leaves its own words in view under the demo, wherever they were when it was pressed", async (t) => {
  const page = await chapter(t, undefined, "stealth_09_noise");
  const task = page.locator(".demo-reach li", { has: page.locator(".demo-set-up") }).first();
  for (const block of ["center", "end"]) {
    await task.evaluate((it, block) => it.scrollIntoView({ block }), block);
    await task.getByRole("button").click();
    await page.locator('.demo[data-state="running"]').waitFor();
    const demo = await page.locator("figure.demo").boundingBox();
    const words = await task.boundingBox();
    assert.ok(demo.y >= 0 && demo.y + demo.height < words.y + 1, `${block}: the words start at ${words.y}`);
    assert.ok(words.y + words.height < page.viewportSize().height + 1);
    await page.locator(".demo-stop").click();
  }
});

test("on a laptop the running demo is in view with each thing to try, and arrows turn no page", async (t) => {
  const page = await chapter(t, undefined, "stealth_14_visibility");
  await pressPlay(page);
  for (const item of await page.locator(".demo-reach li").all()) {
    await item.evaluate((it) => it.scrollIntoView({ block: "end" }));
    const screen = await page.locator(".demo-screen").boundingBox();
    const words = await item.boundingBox();
    assert.ok(screen.y >= 0 && screen.y + screen.height <= words.y, await item.textContent());
  }
  await page.locator(".demo-reach li").last().click({ position: { x: 600, y: 10 } });
  await page.keyboard.press("ArrowRight");
  await page.locator(".demo-stop").click();
  assert.match(page.url(), /stealth_14/);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/stealth_15/);
});
