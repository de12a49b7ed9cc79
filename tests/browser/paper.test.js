// What comes out of the printer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";

import { SAMPLE, desk, file } from "./classroom.js";
import { newPage, openBook, soundPage } from "./harness.js";

let book;
before(async () => (book = await openBook()));
after(() => book.close());

const textOf = (input) => execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
const secondPageOf = (input) => execFileSync("pdftoppm", ["-gray", "-r", "40", "-f", "2", "-l", "2", "-"], { input });

test("a chapter prints the same from the dark theme, with its folds open", async (t) => {
  const pictures = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await soundPage(t, book, { colorScheme });
    await page.goto(`${book.url}en/stealth_17_editor.html`);
    await page.evaluate(() => document.fonts.ready);
    const state = () => page.evaluate(() => [document.documentElement.className, document.querySelectorAll("[open]").length]);
    const before = await state();
    const pdf = await page.pdf({ printBackground: true });
    assert.match(textOf(pdf), /fn main/);
    assert.doesNotMatch(textOf(pdf), /Skip to/);
    assert.deepEqual(await state(), before);
    pictures.push(secondPageOf(pdf));
  }
  assert.ok(pictures[0].equals(pictures[1]));
});

test("the teacher's page prints the report, and nothing round it", async () => {
  // It closes with the browser: Playwright cannot close a page with a frame that Firefox has printed.
  const { page, problems } = await newPage(book);
  await desk(page, book);
  await page.locator("#files").setInputFiles(file("a.json", SAMPLE));
  await page.frameLocator("iframe").getByText("Puma").first().waitFor();
  const text = textOf(await page.pdf());
  assert.match(text, /Puma/);
  assert.doesNotMatch(text, /This tablet|Export this whole/);
  assert.deepEqual(problems, []);
});

test("the first lesson prints on one sheet, of either size and in either language", async (t) => {
  const page = await soundPage(t, book);
  for (const lang of ["en", "es"]) {
    await page.goto(`${book.url}${lang}/first_lesson.html`);
    await page.evaluate(() => document.fonts.ready);
    for (const format of ["A4", "Letter"]) {
      const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
      const sheets = textOf(await page.pdf({ format, margin })).match(/\f/g);
      assert.equal(sheets.length, 1, `${lang} on ${format}`);
    }
  }
});
