// A reader's own game: started outside the repository, packed, unzipped, and
// played in another page's frame, as itch.io shows it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { newPage, openBook } from "./harness.js";
import { eventually, stateOf } from "./playing.js";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

const place = fs.mkdtempSync(path.join(os.tmpdir(), "own-game-"));
const inPlace = (...parts) => path.join(place, ...parts);
const unzipped = (file) => fs.readFileSync(inPlace("site/game", file), "utf8");
let site;

/** Runs `$XTASK`, if one is compiled already, or else `cargo xtask`. */
function xtask(task, folder, env = {}) {
  const { XTASK } = process.env;
  const [program, ...first] = XTASK ? [XTASK] : ["cargo", "xtask"];
  execFileSync(program, [...first, task, folder], {
    cwd: REPOSITORY,
    env: { ...process.env, ...env },
  });
}

before(async () => {
  xtask("starter", inPlace("Shy Coin"));
  const game = inPlace("moved");
  fs.renameSync(inPlace("Shy Coin"), game);
  // The reader's change. It shows that the zip is made from this folder.
  const main = path.join(game, "src/main.rs");
  const code = fs.readFileSync(main, "utf8");
  fs.writeFileSync(main, code.replace("self.score += 1", "self.score += 7"));
  // The demos have compiled the same libraries there.
  const compiled = path.join(REPOSITORY, "target/wasm/build");
  xtask("pack", game, { CARGO_BUILD_BUILD_DIR: compiled });

  fs.mkdirSync(inPlace("site"));
  const zip = path.join(game, "target/shy-coin.zip");
  execFileSync("unzip", ["-q", zip, "-d", inPlace("site/game")]);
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
