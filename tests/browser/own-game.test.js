// A reader's own game: started outside the repository, packed, unzipped, and
// played in another page's frame, as itch.io shows it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { REPOSITORY, newPage, openBook, xtask } from "./harness.js";
import { eventually, frames, loseGraphics, openProgram, reaches, stateOf } from "./playing.js";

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

  fs.mkdirSync(inPlace("site"));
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

/** Runs in the page: listens to all that goes to the loudspeaker, and plugs a gamepad in. */
function fitDevices() {
  const { connect } = AudioNode.prototype;
  let ear;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      window.sound = this.context;
      connect.call(this, (ear ??= new AnalyserNode(this.context, { fftSize: 32768 })));
    }
    return connect.call(this, to);
  };
  window.loudest = () => {
    const levels = new Float32Array(32768);
    ear?.getFloatTimeDomainData(levels);
    return Math.max(...levels);
  };
  window.gamepad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.gamepad];
}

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

const pixel = (page, [x, y]) =>
  page.evaluate(async ([x, y]) => {
    await window.programState();
    const gl = document.querySelector("canvas").getContext("webgl");
    const color = new Uint8Array(4);
    gl.readPixels(x, 539 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, color);
    return [...color.slice(0, 3)];
  }, [x, y]);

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
