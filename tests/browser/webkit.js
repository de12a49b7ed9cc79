// One of each kind of thing, in WebKit. Playwright drives only its own build of that,
// so this goes by WebDriver. It needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { REPOSITORY, isInTheSample, serveBook } from "./harness.js";
import { eventually } from "./playing.js";
import { BUTTONS, onDesk } from "./workshop.js";

const sample = (name) => path.join(REPOSITORY, "tests/formats", name);
const PATIENCE = 60_000;
const CHAPTERS = readdirSync(path.join(REPOSITORY, "book/en"))
  .filter((name) => /_\d\d_/.test(name))
  .filter((_, index) => isInTheSample(index));

let book, server, driver;

before(async () => {
  book = await serveBook();
  const port = await findFreePort();
  server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await eventually("the driver", () => fetch(`${address}/status`).catch(() => null));
  driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
});

after(async () => {
  await driver?.quit();
  server.kill();
  await book.close();
});

const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE, selector, 20);
const textOf = async (selector) => driver.executeScript("return arguments[0].textContent", await find(selector));
const says = (selector, pattern) => driver.wait(async () => pattern.test(await textOf(selector)), PATIENCE, `${pattern}`);
const state = () => driver.executeScript("return window.programState?.()");
const reaches = (pattern) => driver.wait(async () => pattern.test(await state()), PATIENCE, `${pattern}`);
const press = (key) => driver.actions().keyDown(key).pause(150).keyUp(key).perform();

async function centre(selector) {
  const element = await find(selector);
  await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
  return element;
}

const click = async (selector) => (await centre(selector)).click();

async function wake(name) {
  await centre(`[data-figure="${name}"]`);
  await find(`[data-figure="${name}"][data-state="live"]`);
  return `[data-figure="${name}"]`;
}

/** Drags the mouse between two points of a program's field, a few frames apart. */
async function drag(...points) {
  const [width, height] = await driver.executeScript("return [innerWidth, innerHeight]");
  const scale = Math.min(width / 640, height / 360);
  const [from, to] = points.map(({ x, y }) => ({
    x: Math.round(width / 2 + (x - 320) * scale),
    y: Math.round(height / 2 + (y - 180) * scale),
    duration: 0,
  }));
  for (const step of [(it) => it.move(from).press(), (it) => it.move(to), (it) => it.release()]) {
    await step(driver.actions()).perform();
    for (let frame = 0; frame < 3; frame++) await state();
  }
}

test("a figure follows a drag, a question answers and the demo runs", async () => {
  await driver.get(`${book.url}en/stealth_17_editor.html`);
  assert.deepEqual(await driver.findElements(By.css(".too-old")), []);
  const figure = await wake("refused");
  const origin = await find(`${figure} .live-handle`);
  await driver.actions().move({ origin }).press().move({ origin, x: 40, y: 0, duration: 0 }).release().perform();
  await says(`${figure} figcaption`, /accepts/);
  await click("#snapped button");
  await says("#snapped .question-reason", /Right/);
  await click(".demo-play");
  await find('.demo[data-state="running"]');
});

test("a prediction is made by keys, judged, and remembered", async () => {
  await driver.get(`${book.url}en/stealth_03_line_of_sight.html`);
  const figure = await wake("where_it_hits");
  await (await find(`${figure} .live-handle`)).sendKeys(Key.ARROW_RIGHT.repeat(6));
  await click(`${figure} .live-commit`);
  await says(`${figure} figcaption`, /^Right/);
  await driver.navigate().refresh();
  await says(`${await wake("where_it_hits")} figcaption`, /^Right/);
});

for (const chapter of CHAPTERS) {
  test(`every figure of ${chapter} wakes, and its demo runs`, async () => {
    await driver.get(`${book.url}es/${chapter.replace(".md", ".html")}`);
    const names = await driver.executeScript("return [...document.querySelectorAll('[data-figure]')].map((it) => it.dataset.figure)");
    assert.ok(names.length >= 3);
    await driver.executeScript("for (const fold of document.querySelectorAll('details')) fold.open = true");
    for (const name of names) await wake(name);
    await click(".demo-play");
    await find('.demo[data-state="running"]');
  });
}

test("search is blind to accents", async () => {
  await driver.get(`${book.url}es/preface.html?search=angulo`);
  await says("#mdbook-searchresults em", /ángulo/i);
});

test("a shader compiles as it is typed, and a mistake gives its line", async () => {
  await driver.get(`${book.url}en/maker_06_shader.html`);
  await centre("figure.shader");
  await (await find('figure.shader[data-state="live"] textarea')).sendKeys(" oops;");
  await says("figure.shader output", /^Line \d+: /);
});

for (const name of ["stealth", "bridges"]) {
  test(`a replay of ${name} ends as it does natively`, async () => {
    const file = sample(`replay-1-${name}.json`);
    const native = execFileSync(path.join(REPOSITORY, "target/dist", name), ["--replay", file, "--print-state"]);
    book.host.changed.set(`play/${name}.json`, readFileSync(file, "utf8"));
    await driver.get(`${book.url}play/${name}.html?replay=${name}.json`);
    await driver.wait(async () => (await state()) === native.toString().trim(), 3 * PATIENCE, "the same end");
  });
}

test("a link opens into play, and the critic judges its level", async () => {
  await driver.get(`${book.url}play/stealth.html?lang=en${readFileSync(sample("link-1.txt"), "utf8").trim()}`);
  await reaches(/trial: Briefing.*The cellar/s);
  await press("z");
  await says("#verdict", /To the exit: \w/);
});

test("a wall is drawn by mouse and judged, and the draft outlives a reload", async () => {
  await driver.get(`${book.url}play/stealth.html?lang=en&seed=1#editor`);
  await reaches(/drafts: 0/);
  await drag(BUTTONS.empty, BUTTONS.empty);
  await says("#verdict", /exit: Yes/);
  await drag(BUTTONS.wall, BUTTONS.wall);
  await drag(onDesk(400, 12), onDesk(400, 324));
  await says("#verdict", /exit: Impossible/);
  await driver.navigate().refresh();
  await reaches(/drafts: 1/);
});

test("a file of progress becomes a report", async () => {
  await driver.get(`${book.url}play/teacher.html?lang=en`);
  await find("#reminder:not(:empty)");
  await (await find("#files")).sendKeys(sample("progress-1.json"));
  await driver.switchTo().frame(await find("#report:not([hidden]) iframe"));
  await says("body", /Puma/);
  await driver.switchTo().defaultContent();
});

test("a class is kept, and with no connection Bridge and the teacher's page open", async () => {
  await driver.get(`${book.url}play/teacher.html?lang=en`);
  await find("#reminder:not(:empty)");
  await (await centre("#list")).sendKeys("Ana");
  await click("#check");
  await find("#names li");
  await click("#enrol");
  await find("#learners li");
  await find("html[data-kept]");
  book.host.isDown = true;
  await driver.get(`${book.url}play/bridges.html?lang=en`);
  await reaches(/Title/);
  await press(Key.SPACE);
  await reaches(/Playing/);
  await driver.get(`${book.url}play/teacher.html?lang=es`);
  await says("#learners li", /Ana/);
});
