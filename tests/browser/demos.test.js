// Each chapter's demo, in its page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { NO_PANNING, SIDE_BY_SIDE, isVisitedHere, needsChromium, openBook, soundPage } from "./harness.js";
import * as playing from "./playing.js";

const { PHONE, SIDEWAYS, UPRIGHT, eventually, frames, pressPlay } = playing;
const CHAPTERS = readdirSync(new URL("../../chapters", import.meta.url))
  .filter((file) => file.endsWith(".rs"))
  .map((file) => path.parse(file).name);
const CONE = "stealth_07_cone";
/** Narrow, since every pixel is drawn in software. */
const DESK = { viewport: { width: 600, height: 700 } };

let book;
before(async () => (book = await openBook()));
after(() => book.close());

/** A chapter's page, which must have had no problem by the end. */
async function chapter(t, name, options = DESK, lang = "en") {
  const page = await soundPage(t, book, options);
  await page.goto(`${book.url}${lang}/${name}.html`);
  return page;
}

async function picture(frame) {
  await frames(frame);
  const clip = await frame.page().locator(".demo-frame").boundingBox();
  return frame.page().screenshot({ clip });
}

async function assertFallsBack(page, reason) {
  await page.locator(".demo").getByText(reason).waitFor();
  assert.ok(await page.locator(".demo img").isVisible());
  assert.ok(await page.locator(".demo").getByText(`--example ${CONE}`).isVisible());
}

describe("every chapter", SIDE_BY_SIDE, () => {
  // first-steps.test.js and own-game.test.js have those with no panel.
  for (const [index, name] of CHAPTERS.filter((it) => !/^start_|_finish$/.test(it)).entries()) {
    if (!isVisitedHere(index)) continue;
    // One file serves both languages, so they take turns.
    const lang = index % 2 ? "es" : "en";
    test(`${lang}/${name} starts, draws and answers input`, async (t) => {
      const page = await chapter(t, name, DESK, lang);
      const frame = await pressPlay(page);
      assert.equal(await frame.locator("html").getAttribute("data-program"), name);
      assert.equal(await frame.locator("html").getAttribute("lang"), lang);

      await page.keyboard.press("p");
      const paused = await picture(frame);
      assert.ok(paused.length > 8000, "the picture is all but blank");
      assert.ok(paused.equals(await picture(frame)), "it did not pause");
      // The first knob may start at either end of its range.
      const turns = async (key) => {
        await page.keyboard.press(key);
        return !paused.equals(await picture(frame));
      };
      assert.ok((await turns("l")) || (await turns("j")), "no knob turned");
    });
  }
});

test("a demo is at most 230 KB gzipped in part one, 315 in part two, and 450 with art", () => {
  const hasArt = /^(stealth|bridges|stealth_16_heist|maker_0[2-7]_.*)$/;
  for (const name of [...CHAPTERS, "stealth", "bridges"]) {
    const plain = /_0[1-8]_/.test(name) ? 230_000 : 315_000;
    const most = hasArt.test(name) ? 450_000 : plain;
    const wasm = readFileSync(path.join(book.folder, "play", `${name}.wasm`));
    const { length } = gzipSync(wasm);
    assert.ok(length <= most, `${name} is ${length} bytes`);
  }
});

test("under `serve`, a demo comes back by itself at the same tick", async (t) => {
  const page = await chapter(t, CONE);
  // The server's part: its script in each page, and the number of the edition.
  let edition = 1;
  const script = new URL("../../xtask/src/commands/serve/live.js", import.meta.url);
  await page.route("**/live.js?*", (route) => route.fulfill({ body: readFileSync(script), contentType: "text/javascript" }));
  await page.route("**/status", (route) => route.fulfill({ json: { edition: `${edition}`, problems: [] } }));
  await page.route(`**/en/${CONE}.html`, async (route) => {
    const html = readFileSync(path.join(book.folder, "en", `${CONE}.html`), "utf8");
    const tag = `<script type="module" src="live.js?edition=${edition}"></script>`;
    await route.fulfill({ body: html.replace("</body>", `${tag}</body>`), contentType: "text/html" });
  });
  await page.reload();
  const frame = await pressPlay(page);
  const run = (frame) => frame.evaluate(() => window.playerRun);
  await page.keyboard.press("l");
  await page.keyboard.down("ArrowUp");
  await eventually("a walk", async () => (await run(frame)).ticks > 20);
  await page.keyboard.up("ArrowUp");
  await page.keyboard.press("p");
  await frames(frame, 3);
  const before = await run(frame);
  assert.match(`${before.steps}`, /knob.*"up"/);

  const reloaded = page.waitForEvent("load");
  edition++;
  await reloaded;
  await page.locator('.demo[data-state="running"]').waitFor();
  const again = await (await page.locator(".demo-frame").elementHandle()).contentFrame();
  await frames(again);
  assert.deepEqual(await run(again), before);
  await page.reload();
  await page.locator('.demo[data-state="still"]').waitFor();
});

test("nothing is downloaded until play, and then progress shows", async (t) => {
  const page = await chapter(t, CONE);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(fetched.filter((url) => url.startsWith(`${book.url}play/`)), []);

  const held = new Promise((hold) => page.route("**/play/*.wasm", hold));
  await page.locator(".demo-play").click();
  const route = await held;
  assert.ok(await page.locator(".demo-progress").isVisible());
  await route.continue();
  await page.locator(".demo-progress").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.locator(".demo iframe").count(), 0);
});

test("arrows stay in the demo, and Tab and Escape leave it", async (t) => {
  const page = await chapter(t, CONE);
  const frame = await pressPlay(page);
  const focus = () => page.evaluate(() => document.activeElement.className);
  for (const key of ["Tab", "Escape"]) {
    await frame.locator("canvas").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await frames(frame);
    assert.equal(await focus(), "demo-frame");
    await page.keyboard.press(key);
    await eventually(key, async () => (await focus()) === "demo-full");
  }
  assert.match(page.url(), new RegExp(CONE));
});

test("full screen hides the browser too, and Escape comes back", async (t) => {
  const page = await chapter(t, CONE);
  const frame = await pressPlay(page);
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.getByRole("button", { name: "Full screen" }).click();
  await eventually("full screen", isFull);
  await frames(frame);
  await page.keyboard.press("Escape");
  await eventually("leaving it", async () => !(await isFull()));
  await page.locator(".demo-filling").waitFor({ state: "detached" });
});

test("a demo rests while it is out of view, and the wheel scrolls past it", async (t) => {
  const page = await chapter(t, CONE);
  const frame = await pressPlay(page);
  const pageFrames = () =>
    page.evaluate(async () => {
      for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame);
    });
  await frame.locator("canvas").hover();
  await page.mouse.wheel(0, 3000);
  await eventually("scrolling", () => page.evaluate(() => scrollY > 2900));
  await pageFrames();

  let drew = false;
  const drawing = frames(frame, 1).then(() => (drew = true));
  await pageFrames();
  assert.equal(drew, false);
  await page.locator(".demo").scrollIntoViewIfNeeded();
  await drawing;
});

for (const [held, viewport] of Object.entries({ UPRIGHT, SIDEWAYS })) {
  test(`on a phone held ${held.toLowerCase()}`, async (t) => {
    const page = await chapter(t, "stealth_08_scenes", { ...PHONE, viewport });
    const box = () => page.locator(".demo-frame").boundingBox();
    // A jump back up the page is what misplaces mdBook's menu bar.
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const frame = await pressPlay(page);
    await frames(frame);
    assert.ok((await playing.padOf(frame)).down, "there is no touch pad");
    const bar = await page.locator(".menu-bar").boundingBox();
    const screen = await box();
    assert.ok(bar.y + bar.height <= screen.y + 2, "the menu bar covers the demo");
    assert.ok(screen.y + screen.height <= viewport.height + 2);

    await t.test("a swipe up the field scrolls the page", needsChromium(NO_PANNING), async () => {
      const top = await page.evaluate(() => scrollY);
      const start = { x: viewport.width / 2, y: (await box()).y + 130 };
      const fingers = await playing.fingersOn(page);
      const moves = [20, 40, 60, 80].map((up) => ({ ...start, y: start.y - up }));
      await Promise.all([
        fingers("touchStart", start),
        ...moves.map((point) => fingers("touchMove", point)),
        fingers("touchEnd"),
      ]);
      await eventually("scrolling", () => page.evaluate((top) => scrollY > top, top));
    });

    // As on an iPhone.
    await page.evaluate(() => delete Element.prototype.requestFullscreen);
    await page.getByRole("button", { name: "Full screen" }).click();
    const overlay = await page.locator(".demo").boundingBox();
    assert.deepEqual(overlay, { x: 0, y: 0, ...viewport });
    const { width, height } = await box();
    assert.ok(width * height > 0.85 * viewport.width * viewport.height);
    await page.getByRole("button", { name: "Close" }).tap();
    await page.getByRole("button", { name: "Full screen" }).waitFor();
  });
}

test("in a page, a tap picks a block and a drag turns a knob", async (t) => {
  const page = await chapter(t, "bridge_01_setup", { ...PHONE, viewport: playing.TALL });
  const frame = await pressPlay(page);
  const fingers = await playing.fingersOn(page);
  const changes = async (act) => {
    const was = await picture(frame);
    await act(await page.locator(".demo-frame").boundingBox());
    await eventually("a change", async () => !was.equals(await picture(frame)));
  };
  await changes(async ({ x, y, height }) => {
    await fingers("touchStart", { x: x + 60, y: y + height - 20 });
    await fingers("touchMove", { x: x + 120, y: y + height - 20 });
    await fingers("touchEnd");
  });
  const [across, down] = playing.cellOf(0, 484);
  await changes(({ x, y }) => page.touchscreen.tap(x + across, y + down));
});

test("without WebGL the still remains", async (t) => {
  const page = await chapter(t, CONE);
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.locator(".demo-play").click();
  await assertFallsBack(page, /needs WebGL/);
});

test("without JavaScript the still remains", async (t) => {
  const page = await chapter(t, CONE, { ...DESK, javaScriptEnabled: false });
  await assertFallsBack(page, /needs JavaScript/);
});

test("from a file the still remains", async () => {
  const page = await book.browser.newPage();
  await page.goto(pathToFileURL(path.join(book.folder, "en", `${CONE}.html`)).href);
  await assertFallsBack(page, /file on disk/);
  assert.equal(await page.locator(".demo-play").count(), 0);
  await page.close();
});

test("in print the still remains, even of a demo that is running", needsChromium("it alone can show a page as on paper"), async (t) => {
  const page = await chapter(t, CONE);
  await pressPlay(page);
  await page.emulateMedia({ media: "print" });
  await assertFallsBack(page, /on paper/);
  assert.ok(await page.locator(".demo-frame").isHidden());
});

test("a demo that is loading can be stopped, and one that has the keys shows it", async (t) => {
  const page = await chapter(t, CONE);
  await page.route(`**/play/${CONE}.wasm`, () => {}, { times: 1 });
  const asked = page.waitForRequest(`**/play/${CONE}.wasm`);
  await page.locator(".demo-play").press("Enter");
  await asked;
  await page.locator('.demo[data-state="loading"] .demo-stop').click();
  assert.equal(await page.locator(".demo-frame").count(), 0);
  const canvas = (await pressPlay(page)).locator("canvas");
  const outline = () => canvas.evaluate((it) => getComputedStyle(it).outlineStyle);
  assert.equal(await outline(), "solid");
  await page.keyboard.press("Escape");
  await eventually("no outline", async () => (await outline()) === "none");
});
