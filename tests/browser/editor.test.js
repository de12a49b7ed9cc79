// Stealth's level editor, on the game's own page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";

import { violations } from "./accessibility.js";
import { openBook, soundPage } from "./harness.js";
import { PHONE, SIDEWAYS, fingersOn, frames, openProgram, reaches, stateOf } from "./playing.js";
import { BUTTONS, drag, onDesk, press, tap } from "./workshop.js";

const sample = (name) => readFileSync(new URL(`../formats/${name}`, import.meta.url), "utf8");
const [LEVEL, LINK] = [sample("level-1.toml"), sample("link-1.txt").trim()];
const linkOf = (text) => `#level=1.${deflateSync(text).toString("base64url")}.end`;

let book;
before(async () => (book = await openBook()));
after(() => book.close());

const address = (fragment) => `${book.url}play/stealth.html?lang=en${fragment}`;

async function open(t, fragment, options) {
  const page = await soundPage(t, book, { viewport: SIDEWAYS, ...options });
  await openProgram(page, address(fragment));
  return page;
}

async function withACrate(t) {
  const page = await open(t, "#editor");
  await press(page, "1", "3");
  await tap(page, onDesk(200, 250));
  await reaches(page, /drafts: 1.*crates/s);
  return page;
}

const levelOf = async (page) => (await stateOf(page)).split("level:\n")[1];
const verdict = (page, words) => page.locator("#verdict", { hasText: words }).waitFor({ state: "attached" });

test("a level is drawn by mouse, judged, undone, and played by a friend", async (t) => {
  const page = await open(t, "#editor", { permissions: ["clipboard-read", "clipboard-write"] });
  await tap(page, BUTTONS.empty);
  await verdict(page, /exit: Yes, unseen.*gem: Yes/);
  await tap(page, BUTTONS.wall);
  await drag(page, onDesk(400, 12), onDesk(400, 324));
  await verdict(page, /exit: Impossible/);
  await press(page, "Control+z");
  await verdict(page, /exit: Yes/);
  await drag(page, onDesk(400, 12), onDesk(400, 200));
  await tap(page, BUTTONS.send);
  await page.getByRole("button", { name: "Copy" }).click();
  assert.deepEqual(await violations(page), []);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await soundPage(t, book, { viewport: SIDEWAYS });
  const asked = [];
  friend.on("request", (request) => asked.push(request.url().split("#")[0], request.postData()));
  await openProgram(friend, link);
  await reaches(friend, /drafts: 0.*trial: Briefing/);
  assert.match(await levelOf(friend), /walls/);
  assert.equal(await levelOf(friend), await levelOf(page));
  assert.ok(!asked.some((it) => it?.includes("level=")));
});

test("a finger draws, undoes and plays", async (t) => {
  const page = await open(t, "#editor", PHONE);
  const fingers = await fingersOn(page);
  async function touch(...points) {
    for (const [index, point] of points.entries()) {
      await fingers(index ? "touchMove" : "touchStart", point);
      await frames(page, 3);
    }
    await fingers("touchEnd");
    await frames(page, 3);
  }
  await touch(BUTTONS.empty);
  await touch(BUTTONS.guard);
  await touch(onDesk(300, 280), onDesk(300, 200), onDesk(300, 120));
  await reaches(page, /route = \[\[300, 280\], \[300, 120\]\]/);
  await touch(BUTTONS.undo);
  assert.doesNotMatch(await levelOf(page), /route/);
  await touch(BUTTONS.play);
  await reaches(page, /trial: Playing/);
  assert.ok(await page.evaluate(() => window.padButtons.length >= 4));
});

test("two tabs on one draft leave two, and a link replaces neither", async (t) => {
  const context = await book.browser.newContext({ viewport: SIDEWAYS });
  t.after(() => context.close());
  async function tab(fragment) {
    const page = await context.newPage();
    await openProgram(page, address(fragment));
    return page;
  }
  const first = await tab("#editor");
  await press(first, "1", "3");
  await tap(first, onDesk(200, 250));
  const second = await tab("#editor");
  await tap(second, BUTTONS.firstCard);
  await press(second, "5");
  await tap(second, onDesk(300, 250));
  await reaches(second, /crates.*lamps/s);
  await first.bringToFront();
  await tap(first, onDesk(400, 250));
  await reaches(first, /crates = \[\n.*\n.*\n\]/);
  await Promise.all([first.close(), second.close()]);
  const third = await tab(LINK);
  await reaches(third, /drafts: 2.*trial: Briefing.*The cellar/s);
});

test("a link that is put in the address bar opens, and the draft outlives a reload", async (t) => {
  const page = await withACrate(t);
  await page.goto(address(LINK));
  await reaches(page, /drafts: 1.*trial: Briefing.*rival: Some/s);
  await page.reload();
  await page.locator("#notice").waitFor({ state: "hidden" });
  await reaches(page, /drafts: 1/);
});

test("a link that is cut short or too large says so", async (t) => {
  const page = await open(t, LINK.slice(0, 120));
  await reaches(page, /cut short/);
  await page.goto(address(linkOf(LEVEL + " ".repeat(20 << 20))));
  await reaches(page, /more than a level may/);
});

test("a file goes out and comes in, and a bad one loses nothing", async (t) => {
  const page = await withACrate(t);
  const downloading = page.waitForEvent("download");
  await tap(page, BUTTONS.save);
  const download = await downloading;
  assert.equal(download.suggestedFilename(), "your-level.toml");
  assert.equal(readFileSync(await download.path(), "utf8"), await levelOf(page));
  await reaches(page, /waiting: false/);
  await press(page, "b");

  async function choose(buffer, outcome) {
    await press(page, "3");
    await page.getByLabel("Choose a level file").setInputFiles({ name: "a.toml", mimeType: "text/plain", buffer });
    await reaches(page, outcome);
    await press(page, "Space");
  }
  await choose(Buffer.from(LEVEL, "latin1"), /drafts: 1.*UTF-8/);
  await choose(Buffer.from(LEVEL.replace("gem =", "gem")), /drafts: 1.*línea 7/);
  await choose(Buffer.alloc(300 << 10, " "), /drafts: 1.*256 KB/);
  await choose(Buffer.from(`\ufeff${LEVEL.replaceAll("\n", "\r\n")}`), /drafts: 1.*El sótano/s);
});

test("a level's words stay text, and typing them presses no key of the editor's", async (t) => {
  const name = "</dialog><img src=x onerror=alert(1)>";
  const page = await open(t, linkOf(LEVEL.replace("The cellar", name)));
  await press(page, "z", "e");
  await tap(page, BUTTONS.name);
  const field = page.getByRole("textbox", { name: "The level's name" });
  assert.equal(await field.inputValue(), name);
  assert.equal(await page.locator("main img[onerror]").count(), 0);
  assert.deepEqual(await violations(page), []);
  await field.pressSequentially("zap the bóveda");
  await page.keyboard.press("Enter");
  await reaches(page, /trial: none.*name = "zap the bóveda"/s);
});
