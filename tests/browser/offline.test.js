// The book with no connection, as a new edition arrives, and beside another copy.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { violations } from "./accessibility.js";
import * as classroom from "./classroom.js";
import { IS_FIREFOX, needsChromium, openBook } from "./harness.js";
import { eventually, openProgram, pressPlay, reaches, stateOf, wake } from "./playing.js";

const CONE = "en/stealth_07_cone.html";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

const read = (name) => readFileSync(path.join(book.folder, name), "utf8");

async function device(t) {
  const context = await book.browser.newContext(classroom.TABLET);
  t.after(async () => {
    await context.close();
    book.host.isDown = false;
    book.host.changed.clear();
  });
  return context.newPage();
}

async function visit(page, name) {
  await page.goto(book.url + name);
  await page.locator("html[data-kept]").waitFor();
}

/** With the browser's own cache empty, so that only the worker can answer. Firefox has its cache off. */
async function disconnect(page) {
  if (!IS_FIREFOX) await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  book.host.isDown = true;
}

/** Puts an edition on the host in which these files end in a mark. */
function publish(...names) {
  const edition = JSON.parse(read("edition.json"));
  for (const name of names) {
    const text = read(name) + (name.endsWith(".js") ? "\n// A LATER EDITION" : "<!-- A LATER EDITION -->");
    book.host.changed.set(name, text);
    edition.files[name].hash = createHash("sha256").update(text).digest("hex").slice(0, 16);
  }
  book.host.changed.set("worker.js", read("worker.js").replace(edition.id, "second"));
  book.host.changed.set("edition.json", JSON.stringify({ ...edition, id: "second" }));
}

const update = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

const editionOf = (frame, name) =>
  frame.evaluate(
    (url) => fetch(url).then(async (it) => ((await it.text()).includes("A LATER EDITION") ? "second" : "first"), () => "refused"),
    book.url + name,
  );

async function wakeOne(page) {
  await wake(page, await page.locator("figure.live").last().getAttribute("data-figure"));
}

test("a chapter that was opened once is whole, and another says that it is not kept", async (t) => {
  const page = await device(t);
  await visit(page, CONE);
  await disconnect(page);
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await page.reload();
  await wakeOne(page);
  assert.deepEqual(failed, []);
  await page.goto(`${book.url}es/glossary.html`);
  await page.getByText("no hay conexión").waitFor();
});

test("a tablet that has only opened the game plays, saves, exports and reports", async (t) => {
  const page = await device(t);
  await visit(page, "play/bridges.html");
  await disconnect(page);
  await classroom.desk(page, book);
  await classroom.enrol(page, "2B", "Ana");
  await classroom.enterAs(page, book, 1);
  await classroom.build(page);
  await classroom.isSaved(page, "add-");
  await classroom.desk(page, book);
  assert.match(String((await classroom.saved(page, "#export")).buffer), /Ana/);
  await page.locator("#own").tap();
  await page.frameLocator("iframe").getByText("Ana").first().waitFor();
});

test("one press keeps as much as it says, and a new edition is kept whole too", async (t) => {
  const page = await device(t);
  await visit(page, "");
  const all = Object.values(JSON.parse(read("edition.json")).files).reduce((sum, it) => sum + it.bytes, 0);
  const stated = parseInt(await page.locator("#offline .size").textContent());
  assert.ok(Math.abs(stated - all / 1e6) < 2, `${stated} MB`);
  assert.deepEqual(await violations(page), []);

  book.host.isDown = true;
  await page.locator("#offline button").tap();
  await page.getByText("Press again").waitFor();
  book.host.isDown = false;
  await page.locator("#offline button").tap();
  await page.getByText("needs no connection").waitFor({ timeout: 180_000 });

  publish("es/glossary.html");
  await update(page);
  await disconnect(page);
  await page.goto(`${book.url}es/bridge_04_tiles.html`);
  await pressPlay(page);
  await wakeOne(page);
  assert.equal(await editionOf(page, "es/glossary.html"), "second");
});

test("a game in play keeps its edition, and the next page has the new one", async (t) => {
  const page = await device(t);
  await visit(page, "play/stealth.html");
  await page.locator("#notice").waitFor({ state: "hidden" });
  await page.keyboard.press("2");
  await reaches(page, /^Board/);
  publish("play/gl.js", "play/adult.js");
  await update(page);
  assert.match(await stateOf(page), /^Board/);
  assert.equal(await editionOf(page, "play/gl.js"), "first");
  assert.equal(await editionOf(page, "play/adult.js"), "refused");

  await disconnect(page);
  await openProgram(page, `${book.url}play/stealth.html?lang=es`);
  assert.equal(await editionOf(page, "play/gl.js"), "second");
});

test("a demo is of its chapter's edition", async (t) => {
  const page = await device(t);
  await visit(page, "play/stealth_07_cone.html");
  await visit(page, CONE);
  publish("play/gl.js");
  await update(page);
  assert.equal(await editionOf(await pressPlay(page), "play/gl.js"), "first");
});

test("a page that only the new edition can give arrives with that edition's files", async (t) => {
  const page = await device(t);
  await visit(page, CONE);
  publish("en/glossary.html", "search.js");
  await page.goto(`${book.url}en/glossary.html`);
  await page.locator("h1#glossary").waitFor();
  assert.equal(await editionOf(page, "search.js"), "second");
});

test("a page that waits for a slow edition does not keep reloading, which would put it off", async (t) => {
  const page = await device(t);
  await visit(page, CONE);
  publish("en/glossary.html");
  book.host.changed.delete("worker.js");
  await page.goto(`${book.url}en/glossary.html`);
  await page.getByText("A new edition is arriving").waitFor();
  await page.evaluate(() => (window.isTheSame = true));
  await page.waitForTimeout(3000);
  assert.equal(await page.evaluate(() => window.isTheSame), true);
});

test("a host that adds to its pages is still believed, and one with no book is let go", async (t) => {
  const page = await device(t);
  await visit(page, CONE);
  book.host.changed.set("en/glossary.html", `${read("en/glossary.html")}<!-- Served by -->`);
  await visit(page, "en/glossary.html");
  book.host.changed.set("worker.js", null).set("en/glossary.html", "Something else");
  await page.reload();
  await eventually("its leaving", () => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())));
  await page.goto("about:blank");
  await page.goto(`${book.url}en/glossary.html`);
  await page.getByText("Something else").waitFor();
});

test("the book and each game can be installed, as three things", needsChromium("Firefox installs no apps"), async (t) => {
  const page = await device(t);
  const session = await page.context().newCDPSession(page);
  for (const name of ["index.html", "play/stealth.html", "play/bridges.html"]) {
    await visit(page, name);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.id, manifest.display], [[], book.url + name, "kStandalone"]);
    const size = await page.evaluate(async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width, manifest.icons[0].url);
    assert.equal(size, 512);
  }
});

test("two copies on a host keep their own classes", async (t) => {
  const page = await device(t);
  await classroom.desk(page, book);
  await classroom.enrol(page, "2B", "Ana");
  await page.getByLabel("Thirds and sixths").check();
  await classroom.desk(page, { url: book.otherUrl });
  assert.deepEqual([await classroom.stored(page), await page.getByLabel("Thirds and sixths").isChecked()], [[], false]);
});

test("what version 0.1 stored opens, and an erased child is gone from there too", async (t) => {
  const page = await device(t);
  await page.goto(`${book.url}play/OFL.txt`);
  await page.evaluate(async (text) => {
    localStorage["games-inside-out.bridges.exported"] = Date.UTC(2026, 5, 15, 12);
    const opening = indexedDB.open("games-inside-out.bridges", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" }).put({ name: "old.json", text });
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }, String(classroom.SAMPLE));
  await classroom.desk(page, book);
  assert.match(await page.locator("#reminder").textContent(), /June 15, 2026/);
  const name = "Puma";
  await page.getByRole("button", { name: `Erase ${name}` }).tap();
  await classroom.proveAdult(page);
  await eventually("the erasing", async () => (await classroom.stored(page)).every((it) => !it.text.includes(name)));
  assert.equal((await classroom.stored(page)).filter((it) => it.name === "old.json").length, 1);
});
