// A reader's own game: started outside the repository, packed, unzipped, and
// played in another page's frame, as itch.io shows it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { REPOSITORY, newPage, openBook, xtask } from "./harness.js";
import { eventually, fitDevices, frames, loseGraphics, openProgram, pixel, reaches, stateOf } from "./playing.js";

const place = fs.mkdtempSync(path.join(os.tmpdir(), "own-game-"));
const inPlace = (...parts) => path.join(place, ...parts);
const unzipped = (file) => fs.readFileSync(inPlace("site/game", file), "utf8");
let site;

before(async () => {
  xtask(["starter", inPlace("Shy Coin")]);
  const game = inPlace("moved");
  fs.renameSync(inPlace("Shy Coin"), game);
  // The reader's change. It shows that the zip is made from this folder.
  const main = path.join(game, "src/main.rs");
  const code = fs.readFileSync(main, "utf8");
  fs.writeFileSync(main, code.replace("self.score += 1", "self.score += 7"));
  // The demos have compiled the same libraries there.
  const compiled = path.join(REPOSITORY, "target/wasm/build");
  xtask(["pack", game], { CARGO_BUILD_BUILD_DIR: compiled });
  xtask(["starter", inPlace("moth"), "--from", "jam"]);
  xtask(["pack", inPlace("moth")], { CARGO_BUILD_BUILD_DIR: compiled });
  // The whole of the last part, with a picture and a sound of the reader's own.
  xtask(["starter", inPlace("garden"), "--from", "finish"]);
  const own = (name) => path.join(REPOSITORY, "tests/shell/files", name);
  fs.copyFileSync(own("indexed.png"), inPlace("garden/src/garden/tree.png"));
  fs.copyFileSync(own("tone.ogg"), inPlace("garden/src/garden/mine.ogg"));
  const sounds = inPlace("garden/src/garden/sounds.rs");
  fs.writeFileSync(sounds, fs.readFileSync(sounds, "utf8").replace("taken.wav", "mine.ogg"));
  xtask(["pack", inPlace("garden")], { CARGO_BUILD_BUILD_DIR: compiled });

  fs.mkdirSync(inPlace("site"));
  execFileSync("unzip", ["-q", inPlace("garden/target/garden.zip"), "-d", inPlace("site/garden")]);
  const zip = path.join(game, "target/shy-coin.zip");
  execFileSync("unzip", ["-q", zip, "-d", inPlace("site/game")]);
  execFileSync("unzip", ["-q", inPlace("moth/target/moth.zip"), "-d", inPlace("site/moth")]);
  fs.writeFileSync(
    inPlace("site/index.html"),
    `<!doctype html><title>Host</title><link rel="icon" href="data:,">
     <iframe src="game/index.html" width="960" height="540"></iframe>`,
  );
  site = await openBook(inPlace("site"));
});

after(async () => {
  await site?.close();
  fs.rmSync(place, { recursive: true });
});

test("the zip carries the licences", () => {
  assert.match(unzipped("licenses/font-OFL.txt"), /Open Font License/i);
  assert.match(unzipped("licenses/LICENSE-starter"), /MIT/);
  assert.match(unzipped("licenses/third-party.txt"), /^miniquad \d/m);
  // These bring no text of their own.
  for (const name of ["quad-rand", "ProggyClean"]) {
    assert.match(unzipped("licenses/third-party.txt"), new RegExp(`^=====.*${name}`, "m"));
  }
  const ofTheBook = fs.readFileSync(path.join(REPOSITORY, "target/book/play/third-party.txt"), "utf8");
  assert.match(ofTheBook, /^=====.*include_dir/m);
});

test("it plays in a frame", async () => {
  const { page, problems } = await newPage(site);
  await page.goto(site.url);
  const frame = await (await page.$("iframe")).contentFrame();
  await frame.locator("#notice").waitFor({ state: "hidden" });
  assert.match(await stateOf(frame), /score: 0/);

  await frame.locator("canvas").click({ position: { x: 20, y: 20 } });
  await page.keyboard.down("ArrowRight");
  await eventually("the coin is taken", async () =>
    /score: (7|14)\b/.test(await stateOf(frame)),
  );
  assert.deepEqual(problems, []);
});

/** With seed 1, there is a firefly here. */
const FIREFLY = [432, 322];

async function moth(t) {
  const { page, problems } = await newPage(site, { viewport: { width: 960, height: 540 } });
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.addInitScript(fitDevices);
  await openProgram(page, `${site.url}moth/index.html?seed=1`);
  return page;
}

test("a texture, a material and a render target are drawn, even after the graphics are lost", async (t) => {
  const page = await moth(t);
  await loseGraphics(page);
  assert.deepEqual(await pixel(page, [480, 270]), [168, 128, 96]);
  assert.ok((await pixel(page, FIREFLY))[1] > 240);
  assert.deepEqual(await pixel(page, [852, 66]), [255, 255, 255]);
});

test("a catch is heard, a pause is silent, and the best score outlives the page", async (t) => {
  const page = await moth(t);
  await page.mouse.click(480, 270);
  await page.waitForFunction(() => window.sound?.state === "running");
  await page.mouse.move(...FIREFLY);
  await page.mouse.down();
  // The wings alone are no louder than a fifth.
  await page.waitForFunction(() => window.loudest() > 0.25);
  await page.mouse.up();
  await page.keyboard.press("p");
  await page.waitForFunction(() => window.sound.state === "suspended");
  const [best] = await reaches(page, /best: [1-9]\d*/);
  const [{ name }] = await page.evaluate(() => indexedDB.databases());
  assert.match(name, /^moth-[0-9a-f]+$/);
  await openProgram(page, page.url());
  assert.match(await stateOf(page), new RegExp(`score: 0, ${best}`));
});

test("a gamepad steers, and presses the game's own button", async (t) => {
  const page = await moth(t);
  await page.evaluate(() => {
    window.gamepad.axes = [0.1, -0.9];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await reaches(page, /moth: Vec2\(640\.0, [012]?\d?\d\./);
  assert.ok(Number((await reaches(page, /since_dash: (\d+)/))[1]) > 60);
  await page.evaluate(() => (window.gamepad.buttons[2].pressed = true));
  await frames(page, 2);
  await reaches(page, /since_dash: [1-5]?\d,/);
});

async function garden(t) {
  const { page, problems } = await newPage(site, { viewport: { width: 960, height: 540 } });
  t.after(() => page.close());
  await page.addInitScript(fitDevices);
  return { page, problems, open: () => openProgram(page, `${site.url}garden/index.html?seed=1`) };
}

test("a game with a map, a shader, a PNG and an Ogg plays, and keeps its setting", async (t) => {
  const { page, problems, open } = await garden(t);
  await open();
  const GRASS = [63, 143, 85];
  const FAR_CORNER = [900, 500];
  assert.ok((await pixel(page, FAR_CORNER))[1] < 50, "it is not night");
  await page.keyboard.press("ArrowRight");
  await eventually("daylight", async () => `${await pixel(page, FAR_CORNER)}` === `${GRASS}`);
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowRight");
  // The Ogg is half as loud as can be, and nothing else comes near that.
  await page.waitForFunction(() => window.loudest() > 0.29, null, { timeout: 90_000 });
  await reaches(page, /\] 1 Dice/);
  await open();
  assert.deepEqual(await pixel(page, FAR_CORNER), GRASS);
  assert.deepEqual(problems, []);
});

test("a picture that cannot be used is named in the page", async (t) => {
  const { page } = await garden(t);
  await page.route("**/game.wasm", (route) => {
    const wasm = fs.readFileSync(inPlace("site/garden/game.wasm"));
    const tree = fs.readFileSync(inPlace("garden/src/garden/tree.png"));
    wasm.write("JPG", wasm.indexOf(tree.subarray(0, 40)) + 1);
    return route.fulfill({ body: wasm });
  });
  await page.goto(`${site.url}garden/index.html`);
  await page.getByText("cannot use tree.png: it is not a whole PNG file").waitFor();
});
