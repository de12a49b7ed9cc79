// The programs in plain macroquad: in their chapters, and packed from a crate
// that has nothing of the book's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { REPOSITORY, openBook, soundPage, xtask } from "./harness.js";
import { PHONE, SIDEWAYS, UPRIGHT, eventually, fingersOn, middleOf, openProgram, pressPlay } from "./playing.js";

const SKYBLUE = [102, 191, 255];
const GREEN = [0, 227, 48];

/** What the reader has added: a picture of their own, and a dot under the mouse. */
const ADDITIONS = [
  ["    loop {", '    let own = load_texture("assets/own.png").await.unwrap();\n    loop {'],
  [
    "        next_frame()",
    `        draw_texture(&own, 790.0, 590.0, WHITE);
        draw_circle(mouse_position().0, mouse_position().1, 8.0, GREEN);
        next_frame()`,
  ],
];

const place = fs.mkdtempSync(path.join(os.tmpdir(), "first-steps-"));
let book;
let packed;

before(async () => {
  const game = path.join(place, "dodge");
  execFileSync("cargo", ["new", "--quiet", game]);
  execFileSync("cargo", ["add", "--quiet", "--offline", "macroquad"], { cwd: game });
  const program = fs.readFileSync(path.join(REPOSITORY, "chapters/start_04_tick.rs"), "utf8");
  fs.writeFileSync(path.join(game, "src/main.rs"), ADDITIONS.reduce((code, edit) => code.replace(...edit), program));
  fs.cpSync(path.join(REPOSITORY, "book/stills/stealth.en.png"), path.join(game, "assets/own.png"));
  fs.writeFileSync(path.join(game, "diary.txt"), "private");
  xtask(["pack", game], { CARGO_NET_OFFLINE: "true" });
  execFileSync("unzip", ["-q", path.join(game, "target/dodge.zip"), "-d", path.join(place, "site")]);
  book = await openBook();
  packed = await openBook(path.join(place, "site"));
});

after(async () => {
  await book?.close();
  await packed?.close();
  fs.rmSync(place, { recursive: true });
});

/** The middle of all that has a colour in the next picture, in the program's own pixels. */
const find = (frame, color) =>
  frame.evaluate(async (color) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const gl = canvas.getContext("webgl");
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const found = [];
    for (let at = 0; at < pixels.length / 4; at++) {
      if (color.every((it, part) => Math.abs(pixels[4 * at + part] - it) < 4)) found.push(at);
    }
    const mean = (of) => found.reduce((sum, at) => sum + of(at), 0) / found.length;
    return { x: mean((at) => at % canvas.width), y: canvas.height - mean((at) => Math.floor(at / canvas.width)) };
  }, color);

const playerGets = (frame, isThere) => eventually(`${isThere}`, async () => isThere(await find(frame, SKYBLUE)));

for (const [name, lang] of [
  ["start_01_window", "en"],
  ["start_02_move", "es"],
  ["start_03_game", "en"],
  ["start_04_tick", "es"],
]) {
  test(`${lang}/${name} plays in its page, whole`, async (t) => {
    const page = await soundPage(t, book, { viewport: { width: 600, height: 700 } });
    await page.goto(`${book.url}${lang}/${name}.html`);
    const frame = await pressPlay(page);
    await page.keyboard.down("ArrowLeft");
    await playerGets(frame, ({ x }) => x < 380);
    const canvas = await frame.locator("canvas").boundingBox();
    const room = await page.locator(".demo-frame").boundingBox();
    assert.ok(canvas.width <= room.width + 1 && canvas.height <= room.height + 1);
    assert.ok(Math.abs(canvas.width / canvas.height - 4 / 3) < 0.01);
  });
}

test("a step marks its lines in the theme's colours, and has the whole file under it", async (t) => {
  const page = await soundPage(t, book, { colorScheme: "dark" });
  await page.goto(`${book.url}en/start_01_window.html`);
  const step = page.locator('[data-address="step=swing"]');
  assert.match(await step.locator("del").textContent(), /100\.0 \* seconds/);
  assert.match(await step.locator("ins").textContent(), /seconds\.sin/);
  const colorOf = (it) => getComputedStyle(it).color;
  assert.equal(await step.locator("ins").evaluate(colorOf), await page.locator("main p").first().evaluate(colorOf));
  const last = await page.locator(".so-far code").last().textContent();
  assert.equal(`${last}\n`, fs.readFileSync(path.join(REPOSITORY, "chapters/start_01_window.rs"), "utf8"));
});

test("the book's download is a workspace that Cargo can read, with its xtask", async (t) => {
  const page = await soundPage(t, book);
  await page.goto(`${book.url}en/start_04_tick.html`);
  const arriving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the repository" }).click();
  execFileSync("unzip", ["-q", await (await arriving).path(), "-d", place]);
  const cwd = path.join(place, "games-inside-out");
  execFileSync("cargo", ["metadata", "--offline", "--locked", "--format-version=1"], { cwd, stdio: "ignore" });
  assert.match(`${execFileSync("cargo", ["--list"], { cwd })}`, /xtask +alias/);
  xtask(["check", "--root", cwd]);
});

test("a packed crate plays with its assets, and the mouse is where it points at any scale", async (t) => {
  assert.ok(!fs.existsSync(path.join(packed.folder, "diary.txt")));
  const page = await soundPage(t, packed, { viewport: { width: 600, height: 300 } });
  await openProgram(page, packed.url);
  await playerGets(page, ({ x }) => x > 0);
  await page.keyboard.down("ArrowUp");
  await playerGets(page, ({ y }) => y < 280);
  // The picture is at half its size, and 100 pixels from the left.
  await page.mouse.move(150, 250);
  await eventually("the dot follows", async () => {
    const { x, y } = await find(page, GREEN);
    return Math.hypot(x - 100, y - 500) < 3;
  });
});

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  test(`a phone of ${viewport.width} pixels gets a button for each key that the code names`, async (t) => {
    const page = await soundPage(t, packed, { ...PHONE, viewport });
    await openProgram(page, packed.url);
    await playerGets(page, ({ x }) => x > 0);
    const names = await page.getByRole("button").allTextContents();
    assert.deepEqual(names, ["→", "←", "↓", "↑", "Enter", "R"]);
    const fingers = await fingersOn(page);
    await fingers("touchStart", await middleOf(page.getByRole("button", { name: "→" })));
    await playerGets(page, ({ x }) => x > 420);
    await fingers("touchEnd");
  });
}
