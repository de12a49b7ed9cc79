// The two full games, on the pages that are theirs alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { needsChromium, newPage, openBook, soundPage } from "./harness.js";
import * as playing from "./playing.js";

const { PHONE, SIDEWAYS, UPRIGHT, eventually, openProgram, reaches, stateOf } = playing;
const DESK = { viewport: { width: 560, height: 400 }, hasTouch: true };
const DEVICES = {
  "at scale 1": DESK,
  "at scale 2": { ...DESK, deviceScaleFactor: 2 },
  "on an upright phone": { ...PHONE, viewport: UPRIGHT },
  "on a sideways phone": { ...PHONE, viewport: SIDEWAYS },
};

const inRepository = (path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

let book;
before(async () => (book = await openBook()));
after(() => book.close());

/** A page with the game on it, which must have had no problem by the end. */
async function game(t, address, options, replay) {
  const page = await soundPage(t, book, options);
  await page.route("**/run.json", (route) => route.fulfill({ body: replay }));
  await openProgram(page, `${book.url}play/${address}`);
  return page;
}

/** Waits until the player has gone up and right by the same amount. */
const goesDiagonally = (page) =>
  eventually("a diagonal", async () => {
    const [, x, y] = await reaches(page, /player: Vec2\((\S+), (\S+)\)/);
    return x > 45 && y < 315;
  });

for (const [device, options] of Object.entries(DEVICES)) {
  test(`Stealth is played by keyboard ${device}`, async (t) => {
    const page = await game(t, "stealth.html", options);
    await page.keyboard.press("Space");
    await reaches(page, /scene: Playing/);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.down("d");
    await goesDiagonally(page);
  });

  test(`Stealth is played by two fingers ${device}`, async (t) => {
    const page = await game(t, "stealth.html", options);
    await page.touchscreen.tap(250, 100);
    await reaches(page, /scene: Playing/);
    const { right, up } = await playing.padOf(page);
    const fingers = await playing.fingersOn(page);
    await fingers("touchStart", right, up);
    await goesDiagonally(page);
  });

  test(`the heist is run in by touch ${device}`, async (t) => {
    const page = await game(t, "stealth.html", options);
    await page.keyboard.press("2");
    await reaches(page, /^Board/);
    await page.keyboard.press("1");
    await reaches(page, /^Briefing/);
    await page.touchscreen.tap(250, 150);
    await reaches(page, /^Playing job: 0/);
    const { up, run } = await playing.padOf(page);
    await page.touchscreen.tap(run.x, run.y);
    const fingers = await playing.fingersOn(page);
    await fingers("touchStart", up);
    const place = async () => {
      const [, clock, y] = await reaches(page, /clock: (\d+), player: Vec2\(\S+, (\S+)\)/);
      return { clock: Number(clock), y: Number(y) };
    };
    const after = (y) => eventually("a step", async () => {
      const now = await place();
      return now.y < y && now;
    });
    const first = await after(285);
    const second = await after(first.y);
    const stride = (first.y - second.y) / (second.clock - first.clock);
    assert.ok(stride > 2, `${stride} is a walk`);
  });

  test(`Bridge is played by tap ${device}`, async (t) => {
    const page = await game(t, "bridges.html?seed=3", options);
    const { width, height } = options.viewport;
    const scale = Math.min(width / 640, height / 360);
    const onField = (x, y) => [width / 2 + (x - 320) * scale, height / 2 + (y - 180) * scale];
    const isUpright = height > width;
    const tap = (wide, cell) => page.touchscreen.tap(...(isUpright ? playing.cellOf(cell, height) : onField(...wide)));
    await tap([520, 317], 4);
    const [, gap, list] = await reaches(page, /^Playing.*gap: (\d+), blocks: (\[.*?\])/);
    await tap([68, 317], 0);
    await reaches(page, /laid: \[0\]/);
    // It gets so far that it is still on its way back when it is tapped again.
    await playing.frames(page, 20);
    await tap([40, 240], 4);
    await reaches(page, /laid: \[\]/);

    const blocks = JSON.parse(list);
    const sets = blocks.reduce(
      (sets, _, block) => [...sets, ...sets.map((set) => [...set, block])],
      [[]],
    );
    const length = (set) => set.reduce((sum, block) => sum + blocks[block], 0);
    for (const block of sets.find((set) => length(set) === Number(gap))) {
      await tap([68 + 100 * block, 317], block);
    }
    await reaches(page, /crossed: 1, mistakes: 0/);
  });
}

for (const [name, ending] of [
  ["stealth", /End\(Escaped\)/],
  ["bridges", /^End .*mistakes: [1-9]/],
]) {
  test(`a replay of ${name} ends as it does natively`, async (t) => {
    const file = inRepository(`tests/formats/replay-1-${name}.json`);
    const flags = ["--replay", file, "--print-state"];
    const native = execFileSync(inRepository(`target/dist/${name}`), flags);
    const expected = native.toString().trim();
    assert.match(expected, ending);

    const small = { viewport: { width: 320, height: 180 } };
    const address = `${name}.html?replay=run.json`;
    const page = await game(t, address, small, readFileSync(file));
    await reaches(page, ending);
    await eventually("the same end", async () => (await stateOf(page)) === expected);
  });

  test(`the page of ${name} speaks Spanish and passes axe`, async (t) => {
    const page = await game(t, `${name}.html`, { ...DESK, locale: "es-MX" });
    assert.match(await page.title(), /Sigilo|Construye/);
    const axe = createRequire(import.meta.url).resolve("axe-core");
    await page.addScriptTag({ path: axe });
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id }) => id), []);
  });
}

test("the heist carries on when its graphics are lost, and keeps its marks", async (t) => {
  const page = await game(t, "stealth.html", { viewport: SIDEWAYS });
  const { steps } = JSON.parse(readFileSync(inRepository("tests/heist/wins/1-back-door.json")));
  // The page is told that all this has happened, as it would have had it been played.
  await page.addInitScript((steps) => {
    if (sessionStorage.getItem("won")) return;
    sessionStorage.setItem("won", "yes");
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (module, imports) => {
      WebAssembly.instantiate = instantiate;
      const text = new TextEncoder().encode(JSON.stringify(steps));
      const env = {
        ...imports.env,
        page_steps_length: () => text.length,
        page_copy_steps: (into) => new Uint8Array(window.wasm_memory.buffer).set(text, into),
        page_kept_ticks: () => steps.reduce((sum, { play }) => sum + play.ticks, 0),
      };
      return instantiate(module, { env });
    };
  }, steps);
  await openProgram(page, page.url());
  const marks = /\[Rating { escaped: true, unseen: true, gem: true }, Rating { escaped: false/;
  await reaches(page, marks);

  await openProgram(page, page.url());
  for (const key of ["2", "1", "Space"]) await page.keyboard.press(key);
  await reaches(page, marks);
  await page.keyboard.down("ArrowUp");
  await reaches(page, /^Playing.*clock: \d\d/);
  await page.keyboard.up("ArrowUp");
  await playing.frames(page, 4);
  await page.keyboard.press("p");
  await playing.frames(page, 3);
  // Text is left out: it shifts a little with each glyph's place in the atlas.
  const building = () => page.screenshot({ clip: { x: 0, y: 0, width: 150, height: 320 } });
  const [state, picture] = [await stateOf(page), await building()];
  for (let losses = 0; losses < 2; losses++) {
    await playing.loseGraphics(page);
    assert.equal(await stateOf(page), state);
    assert.ok(picture.equals(await building()), "the picture is another");
  }
  await page.keyboard.press("p");
  await eventually("another tick", async () => (await stateOf(page)) !== state);
});

test("on a French keyboard, up is up and the key that is named goes back", needsChromium("it alone can be given another keyboard"), async (t) => {
  const page = await game(t, "stealth.html", { viewport: SIDEWAYS });
  const session = await page.context().newCDPSession(page);
  const key = (type, code, key) =>
    session.send("Input.dispatchKeyEvent", { type, code, key, text: type === "keyDown" ? key : "" });
  for (const [code, typed] of [["Digit2", "é"], ["Digit1", "&"], ["Space", " "]]) {
    for (const type of ["keyDown", "keyUp"]) await key(type, code, typed);
  }
  const [, start] = await reaches(page, /^Playing.*player: Vec2\(\S+, (\S+)\)/);
  const chip = () => page.screenshot({ clip: { x: 548, y: 338, width: 20, height: 20 } });
  const qwerty = await chip();
  await key("keyDown", "KeyW", "z");
  await eventually("a step up", async () => {
    const [, y] = await reaches(page, /^Playing.*player: Vec2\(\S+, (\S+)\)/);
    return Number(y) < Number(start);
  });
  await key("keyUp", "KeyW", "z");
  assert.ok(!qwerty.equals(await chip()), "the hint still says Z");
  // A long attempt takes a second press.
  await eventually("the way back", async () => {
    for (const type of ["keyDown", "keyUp"]) await key(type, "KeyZ", "w");
    await playing.frames(page, 3);
    return !(await stateOf(page)).startsWith("Playing");
  });
});

test("a key does not stick after Cmd, or after the focus has left", async (t) => {
  const page = await game(t, "stealth.html", { viewport: SIDEWAYS });
  await page.keyboard.press("Space");
  const place = async () => (await reaches(page, /^Scenes { scene: Playing.*(player: Vec2\(.*?\))/))[1];
  for (const [key, interrupt] of [
    ["ArrowUp", () => page.keyboard.press("Meta")],
    ["ArrowRight", () => page.locator("canvas").blur()],
  ]) {
    const start = await place();
    await page.keyboard.down(key);
    await eventually("a step", async () => (await place()) !== start);
    await interrupt();
    // The game has paused itself.
    await page.waitForFunction(() => window.playerRun.isPaused);
    await page.locator("canvas").press("p");
    await page.waitForFunction(() => !window.playerRun.isPaused);
    await playing.frames(page, 4);
    const stopped = await place();
    await playing.frames(page, 6);
    assert.equal(await place(), stopped, key);
  }
});

test("with reduced motion there is no confetti", async (t) => {
  const replay = JSON.stringify({
    format: 1,
    program: "bridges",
    seed: 0,
    // The title's bridge has just fitted.
    steps: [{ play: { ticks: 320 } }],
  });
  const skyOf = async (reducedMotion) => {
    const options = { viewport: SIDEWAYS, reducedMotion };
    const page = await game(t, "bridges.html?replay=run.json", options, replay);
    const clip = { x: 190, y: 145, width: 40, height: 30 };
    const empty = await page.screenshot({ clip });
    await reaches(page, /ticks: 320/);
    return empty.equals(await page.screenshot({ clip })) ? "empty" : "confetti";
  };
  assert.equal(await skyOf("no-preference"), "confetti");
  assert.equal(await skyOf("reduce"), "empty");
});

test("a bad address leaves the still, the reason and the command", async () => {
  const { page, problems } = await newPage(book);
  await page.route("**/run.json", (route) => route.fulfill({ body: "{<b>" }));
  for (const [query, reason] of [
    ["seed=many", /seed in the address/],
    ["replay=run.json", /not a valid replay/],
    ["replay=data:,x", /must be on this site/],
  ]) {
    await page.goto(`${book.url}play/stealth.html?lang=en&${query}`);
    await page.getByText(reason).waitFor();
    assert.ok(await page.getByText("cargo run --bin stealth").isVisible());
    assert.ok(await page.locator("img").evaluate((img) => img.decode().then(() => true)));
  }
  await page.close();
  assert.deepEqual(problems, []);
});
