// The live figures: all of them a little, and one of each kind in depth.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { NO_PANNING, SIDE_BY_SIDE, isVisitedHere, needsChromium, newPage, openBook, soundPage } from "./harness.js";
import { PHONE, UPRIGHT, eventually, fingersOn, middleOf, wake } from "./playing.js";

const SIGHT = "stealth_03_line_of_sight";
const PATHS = "stealth_13_pathfinding";
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const CHAPTERS = readdirSync(new URL("../../book/figures/src/bin", import.meta.url)).map((it) => path.parse(it).name);

const book = await openBook();
after(() => book.close());

async function chapter(t, name, options = LAPTOP, lang = "en") {
  const page = await soundPage(t, book, options);
  await page.goto(`${book.url}${lang}/${name}.html`);
  return page;
}

const said = (figure) => figure.locator("figcaption").textContent();

/** The line of an excerpt that each band lies on, by where the browser drew it. */
const litLines = (page, address) =>
  page.locator(`[data-address$="${address}"] > code`).evaluate((code) => {
    const { paddingTop, lineHeight } = getComputedStyle(code);
    const top = code.getBoundingClientRect().top + parseFloat(paddingTop);
    return [...code.querySelectorAll(".lit")].map((band) => {
      const line = (band.getBoundingClientRect().top - top) / parseFloat(lineHeight);
      return `${code.textContent.split("\n")[Math.round(line)].trim()} | ${band.firstChild.shadowRoot.textContent}`;
    });
  });

/** Runs in the page: each figure's name, and its picture's pixels. */
async function pixelsOfFigures() {
  const pixelsOf = async (figure) => {
    const svg = figure.querySelector("svg").cloneNode(true);
    const width = 2 * svg.viewBox.baseVal.width;
    const height = Math.ceil(2 * svg.viewBox.baseVal.height);
    for (const [name, value] of Object.entries({ width, height, fill: "none", "stroke-linecap": "round" })) {
      svg.setAttribute(name, value);
    }
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    return [figure.dataset.figure, context.getImageData(0, 0, width, height)];
  };
  return Promise.all([...document.querySelectorAll("figure.live")].map(pixelsOf));
}

/** Runs in the page. Joined paths smooth their edges differently, so lone pixels do not count. */
function changedFigures([before, after]) {
  const hasChanged = ([, { data, width }], index) => {
    const other = after[index][1].data;
    const differs = (at) => Math.abs(data[at] - other[at]) > 100;
    return data.some((_, at) => differs(at) && differs(at + 4) && differs(at + 4 * width) && differs(at + 4 * width + 4));
  };
  return before.filter(hasChanged).map(([name]) => name);
}

describe("every chapter's figures", SIDE_BY_SIDE, () => {
  for (const [index, name] of CHAPTERS.entries()) {
    if (!isVisitedHere(index)) continue;
    // One file serves both languages, so they take turns.
    const lang = index % 2 ? "es" : "en";
    test(`${lang}/${name} wake as their stills, shift nothing, and are a small download`, async (t) => {
      const { page, problems } = await newPage(book, index % 4 < 2 ? LAPTOP : { viewport: UPRIGHT });
      t.after(() => page.close());
      let release;
      const held = new Promise((done) => (release = done));
      await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
      await page.goto(`${book.url}${lang}/${name}.html`);
      const survey = () =>
        page.evaluate(async () => {
          await document.fonts.ready;
          return [...document.querySelectorAll("figure.live")].map((it) => ({
            place: [it.offsetTop, it.offsetHeight],
            words: it.innerText,
          }));
        });
      const asleep = await survey();
      assert.ok(asleep.length >= 3);
      const stills = await page.evaluateHandle(pixelsOfFigures);
      release();
      await page.keyboard.press("Tab");
      await page.waitForFunction(() => !document.querySelector('figure.live:not([data-state="live"])'));
      assert.deepEqual(await survey(), asleep);
      const awake = await page.evaluateHandle(pixelsOfFigures);
      assert.deepEqual(await page.evaluate(changedFigures, [stills, awake]), []);
      assert.deepEqual(problems, []);

      const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name));
      // The index of the search is data, and mdBook's own.
      const code = fetched.filter((it) => /\.(js|wasm)$/.test(it) && !it.includes("searchindex"));
      const sizes = code.map((it) => gzipSync(readFileSync(path.join(book.folder, it.slice(book.url.length)))).length);
      const total = sizes.reduce((sum, size) => sum + size);
      assert.ok(total <= 250_000, `${total} bytes`);
    });
  }
});

test("a drag runs the rule, and lights the line that decided", async (t) => {
  const page = await chapter(t, SIGHT);
  const figure = await wake(page, "three_tests");
  assert.deepEqual(await litLines(page, "#look"), ["Verdict::Blocked | 77 < 133"]);
  const atRest = await figure.locator("svg").innerHTML();
  const { x, y } = await middleOf(figure.locator(".live-handle"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 75);
  assert.match(await said(figure), /he sees you/);
  assert.deepEqual(await litLines(page, "#look"), ["Verdict::Seen | "]);
  // The handle keeps to the picture, and to the pointer until it is let go.
  await page.mouse.move(LAPTOP.viewport.width - 1, y);
  assert.deepEqual(await litLines(page, "#look"), ["Verdict::TooFar | 273 > 150"]);
  await page.mouse.up();
  assert.notEqual(await figure.locator("svg").innerHTML(), atRest);
  await figure.getByRole("button", { name: "Start again" }).click();
  assert.match(await said(figure), /the crate stops/);
  assert.equal(await figure.locator("svg").innerHTML(), atRest);
  assert.equal(await figure.locator("svg > *").evaluateAll((all) => all.every((it) => it instanceof SVGElement)), true);
});

test("a ring goes with a handle that is held, which is there to be taken again", async (t) => {
  const page = await chapter(t, SIGHT);
  const figure = await wake(page, "three_tests");
  const handle = figure.locator(".live-handle");
  const ring = figure.locator("svg circle");
  const start = await middleOf(handle);
  const end = { x: start.x + 40, y: start.y - 75 };
  async function isAtTheEnd(it) {
    const { x, y } = await middleOf(it);
    return Math.hypot(x - end.x, y - end.y) < 2;
  }
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await eventually("the ring", () => isAtTheEnd(ring));
  assert.equal(await handle.evaluate((it) => getComputedStyle(it).opacity), "0");
  await page.mouse.up();
  await eventually("the handle", () => isAtTheEnd(handle));
  assert.equal(await handle.evaluate((it) => getComputedStyle(it).opacity), "1");
  assert.equal(await ring.count(), 0);
});

for (const [what, name, figureName] of [
  ["a lit line's note changes", SIGHT, "three_tests"],
  ["lit lines come and go", "bridge_03_world", "paint_order"],
]) {
  test(`a drag lays out only parts of the page while ${what}`, needsChromium("only Chromium tells of its layouts"), async (t) => {
    const page = await chapter(t, name);
    const figure = await wake(page, figureName);
    const { x, y } = await middleOf(figure.locator('.live-handle, [type="range"]').first());
    async function sweep() {
      for (const across of [-160, -80, 0, 80, 160, 0]) {
        await page.mouse.move(x + across, y);
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      }
    }
    await page.mouse.move(x, y);
    await page.mouse.down();
    // The figure first grows to its longest sentence, and other figures wake.
    await sweep();
    await sweep();
    await book.browser.startTracing(page, { categories: ["devtools.timeline"] });
    await sweep();
    const { traceEvents } = JSON.parse(await book.browser.stopTracing());
    const layouts = traceEvents.filter((it) => it.name === "Layout").map((it) => it.args.beginData);
    assert.ok(layouts.length >= 4, `${layouts.length} layouts`);
    assert.deepEqual(layouts.filter((it) => !it.partialLayout), []);
  });
}

/** Runs in the page: whether a figure ends where its sentence does, with nothing cut off and no room to spare. */
function fitsItsSentence(figure) {
  const spare = figure.getBoundingClientRect().bottom - figure.querySelector("figcaption").getBoundingClientRect().bottom;
  return Math.abs(spare) < 0.5;
}

test("a figure keeps its fit, and a handle its place, as the sentence and the window change", async (t) => {
  const page = await chapter(t, "stealth_11_light");
  const figure = await wake(page, "two_lamps");
  const handle = figure.locator(".live-handle").last();
  const share = async () => {
    const box = await figure.locator("svg").boundingBox();
    return Math.round((100 * ((await middleOf(handle)).x - box.x)) / box.width);
  };
  const heights = new Set();
  const atRest = await share();
  await handle.press("Shift+ArrowLeft");
  const moved = await share();
  assert.ok(moved < atRest);
  for (const width of [1280, 500, 360]) {
    await page.setViewportSize({ width, height: 720 });
    await eventually("a fit", async () => (await figure.evaluate(fitsItsSentence)) && (await share()) === moved);
    heights.add((await figure.boundingBox()).height);
  }
  assert.ok(heights.size > 1);
  const { height } = await figure.boundingBox();
  await figure.locator("figcaption").evaluate((it) => it.append(" More words.".repeat(20)));
  // The page may still be sliding to its new width, and a figure follows a frame later.
  await eventually("a taller fit", async () => (await figure.boundingBox()).height > height && figure.evaluate(fitsItsSentence));
});

test("on a phone, a lit line's note stays in view, can be scrolled off its code, and is not copied with it", async (t) => {
  const page = await chapter(t, "stealth_11_light", { viewport: UPRIGHT });
  const code = page.locator('[data-address$="#falloff"] > code');
  const copied = async () => (await code.innerText()).trimEnd();
  const before = await copied();
  await wake(page, "falloff");
  assert.match((await litLines(page, "#falloff"))[0], /75 \/ 150 = 0.50$/);
  assert.equal(await copied(), before);
  const overhangAt = (scroll) =>
    code.evaluate(async (it, left) => {
      it.scrollLeft = left;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const note = it.querySelector(".lit > span").getBoundingClientRect();
      return { x: note.x + it.scrollLeft, past: note.right - it.getBoundingClientRect().right };
    }, scroll);
  const [start, end] = [await overhangAt(0), await overhangAt(9999)];
  assert.ok(start.past < 0.5 && end.past < 0.5, `${start.past} and ${end.past} pixels`);
  assert.ok(end.x > start.x + 100, "it has made way for the end of its line");
});

test("the keyboard moves a handle and a slider, and never turns the page", async (t) => {
  const page = await chapter(t, SIGHT, LAPTOP, "es");
  const figure = await wake(page, "one_slab");
  await figure.locator(".live-handle").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowLeft");
  assert.match(await said(figure), /x = 80 .* 0,50/);
  await page.keyboard.press("Tab");
  for (let press = 0; press < 6; press++) await page.keyboard.press("ArrowLeft");
  assert.match(await said(figure), /no entra nunca/);
  assert.ok(page.url().endsWith(`${SIGHT}.html`));
});

test("a finger drags a handle", async (t) => {
  const page = await chapter(t, SIGHT, { ...PHONE, viewport: UPRIGHT });
  const figure = await wake(page, "three_tests");
  const touch = await fingersOn(page);
  const scrolled = () => page.evaluate(() => scrollY);
  async function swipeUp({ x, y }) {
    await touch("touchStart", { x, y });
    for (let step = 1; step <= 5; step++) await touch("touchMove", { x, y: y - 9 * step });
    await touch("touchEnd");
  }
  const before = await scrolled();
  const handle = await middleOf(figure.locator(".live-handle"));
  await swipeUp(handle);
  await figure.getByText("he sees you").waitFor();
  assert.equal(await scrolled(), before);
  await t.test("beside it, it scrolls the page", needsChromium(NO_PANNING), async () => {
    await swipeUp({ ...handle, x: handle.x - 120 });
    await eventually("a scroll", async () => (await scrolled()) > before);
  });
});

test("walls are painted by a drag, a tap or keys, and a search stays at its end", async (t) => {
  const page = await chapter(t, PATHS, { ...LAPTOP, hasTouch: true });
  const figure = await wake(page, "flood");
  const atRest = await figure.locator("svg").innerHTML();
  await figure.getByRole("slider").press("End");
  assert.match(await said(figure), /in 6 steps/);
  const box = await figure.locator("svg").boundingBox();
  const square = (column, row) => [box.x + 50 * column + 25, box.y + 50 * row + 25];

  await page.mouse.move(...square(7, 0));
  await page.mouse.down();
  await page.mouse.move(...square(7, 4), { steps: 8 });
  await page.mouse.up();
  assert.match(await said(figure), /no way/);
  await page.touchscreen.tap(...square(7, 0));
  await figure.getByText("in 6 steps").waitFor();
  await figure.locator(".live-paint").press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  assert.match(await said(figure), /no way/);
  await figure.getByRole("button", { name: "A step back" }).click();
  assert.match(await said(figure), /The frontier/i);
  // Shapes have come and gone, and only those that changed were replaced.
  await figure.getByRole("button", { name: "Start again" }).click();
  assert.equal(await figure.locator("svg").innerHTML(), atRest);
});

test("nothing is fetched until a figure is near, and nothing runs while it is left alone", async (t) => {
  const { page } = await newPage(book, { viewport: { width: 1280, height: 300 } });
  t.after(() => page.close());
  await page.addInitScript(() => {
    window.timers = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (...given) => {
        if (/figure|memory/.test(new Error().stack)) window.timers++;
        return real(...given);
      };
    }
  });
  await page.goto(`${book.url}en/${SIGHT}.html`, { waitUntil: "networkidle" });
  const fetches = () => page.evaluate(() => performance.getEntriesByType("resource").filter((it) => it.name.endsWith(".wasm")).length);
  assert.equal(await fetches(), 0);
  await (await wake(page, "seam")).locator(".live-handle").press("ArrowUp");
  await wake(page, "elbow");
  assert.equal(await fetches(), 1);
  assert.equal(await page.evaluate(() => window.timers), 0);
});

test("a clock plays only when asked, and stops at its end", async (t) => {
  const figure = await wake(await chapter(t, "maker_05_feel"), "easing");
  const reading = figure.locator(".live-reading");
  assert.equal(await reading.textContent(), "13");
  await figure.getByRole("button", { name: "Play or stop" }).click();
  await reading.getByText("24").waitFor();
  await figure.getByText("▶").waitFor();
});

test("a figure takes the theme's colours", async (t) => {
  const inks = [];
  for (const colorScheme of ["light", "dark"]) {
    const figure = await wake(await chapter(t, SIGHT, { colorScheme }), "seam");
    inks.push(await figure.locator("text.blue").evaluate((it) => getComputedStyle(it).fill));
  }
  assert.deepEqual(inks, ["rgb(21, 101, 192)", "rgb(120, 200, 255)"]);
});

for (const [name, options, address] of [
  ["without JavaScript", { javaScriptEnabled: false }, () => `${book.url}en/${SIGHT}.html`],
  ["from a file", {}, () => pathToFileURL(path.join(book.folder, "en", `${SIGHT}.html`)).href],
]) {
  test(`${name} the picture and its sentence remain, with nothing to press`, async (t) => {
    const { page, problems } = await newPage(book, options);
    t.after(() => page.close());
    await page.goto(address());
    const figure = page.locator('[data-figure="one_slab"]');
    assert.ok((await figure.locator("svg").boundingBox()).height > 200);
    assert.match(await said(figure), /from 60 to 120/);
    assert.equal(await figure.locator("input, button, .live-handle").locator("visible=true").count(), 0);
    assert.deepEqual(problems, []);
  });
}
