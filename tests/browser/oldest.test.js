// The oldest browsers that the book supports, and those before them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";

import { openBook, soundPage } from "./harness.js";
import { faultsInScripts, faultsInStyles } from "./lint-oldest.js";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

test("the WebAssembly asks for nothing that Safari 15 lacks", () => {
  const files = readdirSync(book.folder, { recursive: true }).filter((it) => it.endsWith(".wasm"));
  assert.ok(files.length > 80);
  // Of what this tool allows unasked, SIMD alone came later.
  for (const name of files) execFileSync("wasm-validate", ["--disable-simd", path.join(book.folder, name)]);
});

test("the lint notices what is too new", (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "oldest-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, "new.js");
  writeFileSync(file, "[1].toSorted(); /(?<=a)b/; document.body.checkVisibility(); new CompressionStream('gzip'); [1].at(0);");
  assert.equal(faultsInScripts([file], { allowJs: true, lib: ["lib.es2023.d.ts", "lib.dom.d.ts"] }).length, 4);
  assert.equal(faultsInStyles("", "a { --x: color-mix(in srgb, red, blue); top: 1lh; overflow: clip; left: 0 }").length, 3);
});

for (const [name, still] of [
  ["es/stealth_07_cone.html", ".demo img, figure.live svg, figure.live img"],
  ["play/stealth.html?lang=es", "#notice img"],
  ["play/teacher.html?lang=es", "h1"],
]) {
  test(`an older browser gets one sentence and the stills, in ${name}`, async (t) => {
    const page = await soundPage(t, book);
    await page.addInitScript(() => delete Array.prototype.findLast);
    await page.goto(book.url + name);
    assert.match(await page.locator(".too-old").textContent(), /demasiado antiguo/);
    assert.ok(await page.locator(still).first().isVisible());
    assert.equal(await page.locator(".demo-play, canvas, #enrol, #check").filter({ visible: true }).count(), 0);
  });
}
