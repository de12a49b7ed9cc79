// What a reader does with the pages: chooses a language, searches, follows an
// excerpt to its file, and gets about by keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { openBook, soundPage } from "./harness.js";

const CHAPTER = "stealth_03_line_of_sight.html";

const book = await openBook();
after(() => book.close());

/** Opens a page for one test, which fails if the page has any problem. */
async function open(t, name, contextOptions) {
  const page = await soundPage(t, book, contextOptions);
  await page.goto(book.url + name);
  return page;
}

/** The sections that a search finds. */
async function search(page, words) {
  if (await page.isHidden("#mdbook-searchbar")) {
    await page.click("#mdbook-search-toggle");
  }
  await page.fill("#mdbook-searchbar", words);
  await page.getByText(`'${words}'`).first().waitFor();
  return page
    .locator("#mdbook-searchresults a")
    .evaluateAll((links) => links.map((it) => it.pathname + it.hash));
}

/** By keyboard, since a click would first scroll the menu bar into view. */
async function switchLanguage(page, language) {
  await page
    .locator(".other-language")
    .evaluate((link) => link.focus({ preventScroll: true }));
  await page.keyboard.press("Enter");
  await page.waitForURL(`${book.url}${language}/*`);
}

test("the front page shows both games and opens both languages", async (t) => {
  const page = await open(t, "");
  const shown = await page
    .locator("img")
    .evaluateAll((all) =>
      all.filter((it) => it.naturalWidth).map((it) => it.src),
    );
  for (const game of ["stealth", "bridges"]) {
    assert.ok(
      shown.some((url) => url.includes(`/stills/${game}.`)),
      game,
    );
    for (const language of ["en", "es"]) {
      const url = `play/${game}.html?lang=${language}`;
      assert.ok(await page.isVisible(`.play a[href="${url}"]`), url);
      assert.ok((await page.request.get(book.url + url)).ok(), url);
    }
  }
  for (const link of await page.locator("nav a").all()) {
    const url = await link.getAttribute("href");
    assert.ok((await page.request.get(book.url + url)).ok(), url);
  }
  assert.equal(await page.locator("nav a").count(), 8);
  for (const [name, language] of [
    ["Read in English", "en"],
    ["Leer en español", "es"],
  ]) {
    await page.getByRole("link", { name }).click();
    await page.waitForURL(`${book.url}${language}/index.html`);
    assert.equal(await page.getAttribute("html", "lang"), language);
    await page.click(".menu-title a");
    await page.waitForURL(`${book.url}index.html`);
  }
});

test("the language switch keeps the section being read", async (t) => {
  const page = await open(t, `en/${CHAPTER}`);
  await switchLanguage(page, "es");
  assert.equal(page.url(), `${book.url}es/${CHAPTER}`);

  // The second time, the address still names the section that was left.
  for (const [index, language] of [
    [1, "en"],
    [3, "es"],
  ]) {
    await page.evaluate(() => document.fonts.ready);
    const id = await page
      .locator("main h2")
      .nth(index)
      .evaluate((heading) => {
        heading.scrollIntoView();
        scrollBy(0, 150);
        return heading.id;
      });
    await switchLanguage(page, language);
    await page.waitForURL(`${book.url}${language}/${CHAPTER}#${id}`);
  }
});

test("the language switch keeps the place within a long section", async (t) => {
  const page = await open(t, "en/stealth_16_heist.html#make");
  const figure = page.locator('[data-figure="refuges"]');
  await page.evaluate(() => document.fonts.ready);
  await figure.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const before = (await figure.boundingBox()).y;
  await switchLanguage(page, "es");
  await page.waitForURL("**/es/stealth_16_heist.html#make");
  const after = (await figure.boundingBox()).y;
  assert.ok(Math.abs(after - before) < 100, `from ${before} to ${after}`);
});

test("the first Tab offers to skip to the text", async (t) => {
  const page = await open(t, `es/${CHAPTER}`);
  await page.keyboard.press("Tab");
  assert.ok((await page.locator("a:focus", { hasText: "Saltar al texto" }).boundingBox()).y >= 0);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
});

test("search is blind to accents, in the words and in the text", async (t) => {
  const page = await open(t, "es/preface.html");
  for (const [accented, plain] of [
    ["función", "funcion"],
    ["ángulo", "angulo"],
    ["guárdia", "guardia"],
  ]) {
    const found = await search(page, accented);
    assert.ok(found.length > 0, `nothing for ${accented}`);
    assert.deepEqual(await search(page, plain), found);
  }

  await search(page, "funcion");
  const result = page.locator("#mdbook-searchresults li", {
    has: page.locator("em", { hasText: "función" }),
  });
  await result.first().locator("a").click();
  await page.locator("main mark", { hasText: "función" }).first().waitFor();
});

test("search finds names inside code, and English stems", async (t) => {
  const page = await open(t, "en/preface.html");
  assert.notDeepEqual(await search(page, "normalize_or_zero"), []);
  const found = await search(page, "shadows");
  assert.notDeepEqual(found, []);
  assert.deepEqual(await search(page, "shadow"), found);
  assert.deepEqual(await search(page, "xylophone"), []);
});

test("every excerpt links to its own lines in a listing", async (t) => {
  const page = await open(t, "es/print.html");
  const excerpts = await page.locator(".excerpt:not(.step)").evaluateAll((all) =>
    all.map((excerpt) => ({
      url: excerpt.querySelector(".caption a").href,
      file: excerpt.querySelector(".file").textContent,
      lines: excerpt.querySelector(".lines").textContent.match(/\d+/g),
      code: excerpt.querySelector("code").textContent.trim().split("\n"),
    })),
  );
  assert.ok(excerpts.length > 0);
  for (const { url, file, lines, code } of excerpts) {
    const [first, last = first] = lines;
    const source = readFileSync(
      new URL(`../../${file}`, import.meta.url),
      "utf8",
    );
    const quoted = source.split("\n").slice(first - 1, last);
    assert.equal(quoted.at(0).trim(), code.at(0).trim(), url);
    assert.equal(quoted.at(-1).trim(), code.at(-1).trim(), url);
    assert.equal(new URL(url).hash, `#L${first}-L${last}`);
    const listing = await (await fetch(url)).text();
    assert.ok(listing.includes(`<title>${file} `), url);
    assert.ok(listing.includes(`id="L${first}-L${last}"`), url);
  }
});

test("a listing is highlighted, and its mark lies on the excerpt", async (t) => {
  const page = await open(t, `en/${CHAPTER}`);
  const excerpt = page.locator(".excerpt:visible").last();
  const code = await excerpt.locator("code").textContent();
  await excerpt.locator(".caption a").click();
  await page.locator(".listing .hljs-keyword").first().waitFor();

  const marked = await page.evaluate(() => {
    const mark = document.querySelector(":target").getBoundingClientRect();
    const code = document.querySelector(".listing code");
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    const range = new Range();
    let covered = "";
    while (texts.nextNode()) {
      for (const word of texts.currentNode.data.matchAll(/\S+/g)) {
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + 1);
        const { y, height } = range.getBoundingClientRect();
        const middle = y + height / 2;
        if (middle > mark.top && middle < mark.bottom) covered += word[0];
      }
    }
    return { covered, isInView: mark.top >= 0 && mark.top < innerHeight };
  });
  assert.deepEqual(marked, {
    covered: code.replace(/\s/g, ""),
    isInView: true,
  });

  const listing = page.url();
  await switchLanguage(page, "es");
  assert.equal(page.url(), listing.replace("/en/", "/es/"));
  assert.ok(await page.isVisible(`main a[href="${CHAPTER}"]`));
});

test("no word of the interface is left in English", async (t) => {
  const words = async (language) => {
    const page = await open(t, `${language}/${CHAPTER}`);
    await search(page, "vec2");
    return page.evaluate(() => {
      const labels = ["title", "aria-label", "placeholder"].flatMap((name) =>
        [...document.querySelectorAll(`[${name}]`)].map((it) =>
          it.getAttribute(name),
        ),
      );
      // The rest is the author's text, or keys.
      document
        .querySelectorAll(
          "main, script, noscript, kbd, #mdbook-searchresults, .sidebar",
        )
        .forEach((it) => it.remove());
      const texts = document.createTreeWalker(
        document.body,
        NodeFilter.SHOW_TEXT,
      );
      while (texts.nextNode()) labels.push(texts.currentNode.data.trim());
      return labels.filter((label) => /\p{L}/u.test(label));
    });
  };
  const [en, es] = [await words("en"), await words("es")];
  assert.ok(en.includes("Next chapter") && es.includes("Capítulo siguiente"));
  // A theme's proper name.
  assert.deepEqual(
    es.filter((label) => en.includes(label)),
    ["Ayu"],
  );
});

test("search counts its results in Spanish", async (t) => {
  const page = await open(t, "es/preface.html");
  for (const [words, heading] of [
    ["guardia", /^\d+ resultados para/],
    ["xcode", /^1 resultado para/],
    ["xilófono", /^No hay resultados para/],
  ]) {
    await search(page, words);
    assert.match(await page.innerText("#mdbook-searchresults-header"), heading);
  }
});

test("the copy button copies the code alone, and says so", async (t) => {
  const page = await open(t, `es/${CHAPTER}`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const excerpt = page.locator(".excerpt:visible").first();
  await excerpt.hover();
  await excerpt.getByRole("button", { name: "Copiar al portapapeles" }).click();
  await excerpt.getByText("¡Copiado!").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    await excerpt.locator("code").textContent(),
  );
});

test("the keyboard scrolls wide code and opens the contents", async (t) => {
  const page = await open(t, `en/${CHAPTER}`, {
    viewport: { width: 360, height: 640 },
  });
  await page.locator("pre > code[tabindex]").first().press("ArrowRight");
  await page.waitForFunction(() => document.activeElement.scrollLeft > 0);
  assert.equal(page.url(), `${book.url}en/${CHAPTER}`);

  await page.locator("#mdbook-sidebar-toggle").press("Enter");
  await page.locator("#mdbook-sidebar a.active").waitFor();
});
