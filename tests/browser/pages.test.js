// Visits every chapter, and a sample of the listings: each loads cleanly, axe-core finds
// nothing in it, and it fits a phone. The programs' pages have their own tests.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";

import { violations } from "./accessibility.js";
import { IS_FIREFOX, IS_THOROUGH, SIDE_BY_SIDE, isVisitedHere, newPage, openBook } from "./harness.js";

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };

const book = await openBook();
after(() => book.close());

/** @param {string} language */
const pagesIn = (language) =>
  readdirSync(path.join(book.folder, language))
    // That one is the sidebar's frame, for readers without JavaScript.
    .filter((name) => name.endsWith(".html") && name !== "toc.html")
    .map((name) => `${language}/${name}`);

/**
 * The listings are one template around some two hundred files. One in twelve stands for them.
 * @param {string} name @param {number} index
 */
function isVisited(name, index) {
  // In Firefox, axe had not finished with the whole book on one page after ten minutes.
  if (IS_FIREFOX && name.endsWith("/print.html")) return false;
  return isVisitedHere(index) && (!name.includes("/source.") || index % 12 === 0 || IS_THOROUGH);
}

/** @param {import("playwright-core").Page} page @param {string} name */
async function visit(page, name) {
  await page.goto(book.url + name);
  await page.evaluate(async () => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    await document.fonts.ready;
    // Boxes that scroll become focusable once they have been laid out.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

/**
 * How far the page or its text could be scrolled sideways, in pixels. mdBook
 * clips some of what overflows, which would hide it and not mend it.
 * @param {import("playwright-core").Page} page
 */
const overflow = (page) =>
  page.evaluate(() => {
    const beyond = (boxes) => [...document.querySelectorAll(boxes)].map((box) => box.scrollWidth - box.clientWidth);
    const ofWindow = beyond("html, body");
    // Demos and figures may take the margins too, so long as no box clips them.
    const boxes = [...document.querySelectorAll(".content, main")];
    if (boxes.every((box) => getComputedStyle(box).overflowX === "visible")) {
      for (const wide of document.querySelectorAll(".demo-screen, figure.live")) wide.style.marginInline = "0";
    }
    return Math.max(...ofWindow, ...beyond(".content, main"));
  });

test("both languages have the same pages, of every kind", () => {
  const [en, es] = ["en", "es"].map((language) =>
    pagesIn(language).map((name) => path.basename(name)),
  );
  assert.deepEqual(es, en);
  for (const kind of [/^stealth_01/, /^bridge_01/, /^source\./, /^print/]) {
    assert.ok(
      en.some((name) => kind.test(name)),
      `no page like ${kind}`,
    );
  }
});

describe("on a phone", SIDE_BY_SIDE, () => {
  // Each language takes one theme, so every kind of markup is seen in both.
  for (const [language, colorScheme] of [
    ["en", "light"],
    ["es", "dark"],
    ...(IS_THOROUGH ? [["en", "dark"], ["es", "light"]] : []),
  ]) {
    test(`every page in ${language}, ${colorScheme}`, async (t) => {
      const { page, problems } = await newPage(book, {
        viewport: PHONE,
        colorScheme,
      });
      t.after(() => page.close());
      for (const name of ["index.html", ...pagesIn(language)].filter(isVisited)) {
        await t.test(name, async () => {
          await visit(page, name);
          // By far the slowest rule. The print page has only the chapters' colours.
          const contrast = !name.endsWith("/print.html");
          const found = await violations(page, { contrast });
          assert.deepEqual([...problems.splice(0), ...found], []);
          assert.equal(await overflow(page), 0, "it scrolls sideways");
        });
      }
    });
  }
});

for (const [language, colorScheme] of [
  ["en", "dark"],
  ["es", "light"],
]) {
  test(`sidebar, marks and menus in ${language}, ${colorScheme}`, async (t) => {
    const { page, problems } = await newPage(book, {
      viewport: DESKTOP,
      colorScheme,
    });
    t.after(() => page.close());
    await visit(page, `${language}/stealth_07_cone.html`);
    assert.deepEqual(await violations(page), []);

    await page.locator(".excerpt a").first().click();
    await page.locator(".quoted:target").waitFor();
    assert.deepEqual(await violations(page), []);

    await visit(page, `${language}/preface.html?search=guard`);
    await page.locator("#mdbook-searchresults li").first().waitFor();
    await page.click("#mdbook-theme-toggle");
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(problems, []);
  });
}

test("each check notices a page that is spoiled", async (t) => {
  const { page, problems } = await newPage(book, { viewport: PHONE });
  t.after(() => page.close());
  await visit(page, "en/preface.html");
  // The same server under another name stands in for another host.
  const elsewhere = book.url.replace("127.0.0.1", "localhost");
  const thrown = page.waitForEvent("pageerror");
  await page.evaluate(async (elsewhere) => {
    document
      .querySelector("main")
      .insertAdjacentHTML(
        "afterbegin",
        `<p style="width: 500px; color: #eee">Wide and faint</p><button></button>`,
      );
    console.error("a complaint");
    setTimeout(() => {
      throw new Error("a slip");
    });
    await Promise.allSettled([fetch("missing.png"), fetch(elsewhere)]);
  }, elsewhere);
  await thrown;

  assert.ok((await overflow(page)) > 100);
  const found = [...problems, ...(await violations(page))].join("\n");
  for (const words of [
    /a complaint/,
    /a slip/,
    /status 404: .*missing\.png/,
    /another host/,
    /color-contrast/,
    /button-name/,
  ]) {
    assert.match(found, words);
  }
});
