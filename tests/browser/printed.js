// The PDF and the EPUB, in a book that was built with `--print-for`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./harness.js";

const BOOK = path.join(REPOSITORY, "target/book");
const FIGURES = path.join(REPOSITORY, "book/figures");
const POINTS_IN_A_MM = 72 / 25.4;

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "pipe"] });
const squeezed = (text) => text.replace(/[\s\u00ad]/g, "").replaceAll("’", "'");
const letters = (text) => text.replace(/\P{L}/gu, "");
const isCommit = (control) => control.kind === "commit";

/** What a still says of its controls and its sentence. A chart says nothing. */
function panelOf(still, lang) {
  const svg = readFileSync(path.join(FIGURES, still), "utf8");
  return JSON.parse(svg.match(new RegExp(`class="${lang}"><!\\[CDATA\\[(.*)]]>`))?.[1] ?? "{}");
}

for (const [lang, reason] of [
  ["en", "within its pull"],
  ["es", "ni se consulta"],
]) {
  const [pdf, epub] = ["pdf", "epub"].map((kind) => path.join(BOOK, `games-inside-out.${lang}.${kind}`));
  const summary = readFileSync(path.join(REPOSITORY, `book/${lang}/SUMMARY.md`), "utf8");
  const titles = [...summary.matchAll(/\[(.+)\]\(/g)].map(([, title]) => squeezed(title));

  test(`the contents and the bookmarks have each chapter at its page, in ${lang}`, () => {
    const laidOut = run("pdftotext", "-layout", pdf, "-").split("\f");
    const pages = laidOut.map(squeezed);
    const lines = (laidOut[1] + laidOut[2]).split("\n").map(squeezed);
    const outline = squeezed(run("pdftohtml", "-xml", "-stdout", "-i", "-l", "1", pdf));
    for (const title of titles) {
      const page = lines.find((line) => line.includes(`${title}..`))?.match(/\d+$/)[0];
      assert.ok(pages[page - 1]?.replace(/^\d+\./, "").startsWith(title), `${title}, on ${page}`);
      assert.ok(outline.includes(`${title}</item>`), title);
    }
    const answered = pages.flatMap((text, page) => (text.includes(squeezed(reason)) ? [page] : []));
    assert.ok(answered.length === 1 && answered[0] > 0.9 * pages.length, `the answer is on ${answered}`);
    assert.ok(pages.some((text) => text.includes(`/${lang}/stealth_17_editor.html#snapping`)));
  });

  test(`each prediction in a figure is answered at the back, in ${lang}`, () => {
    const stills = readdirSync(FIGURES, { recursive: true }).filter((it) => it.endsWith(".svg"));
    const questions = stills.filter((it) => !it.includes(".answer") && panelOf(it, lang).controls?.some(isCommit));
    assert.ok(questions.length >= 40);
    const pages = run("pdftotext", pdf, "-").split("\f").map(squeezed);
    const back = pages.slice(0.8 * pages.length).join("");
    const answers = squeezed(run("unzip", "-p", epub, "*answers.xhtml"));
    for (const question of questions) {
      const answer = question.replace(".svg", ".answer.svg");
      const { sentence } = panelOf(answer, lang);
      assert.ok(answers.includes(squeezed(sentence)) && answers.includes(answer.replace("/", "-")), question);
      assert.ok(letters(back).includes(letters(sentence.replace(/<.*?>|&\w+;/g, ""))), question);
    }
  });

  test(`nothing runs off the page, in ${lang}`, () => {
    const words = [...run("pdftotext", "-bbox", pdf, "-").matchAll(/xMax="(.+?)" yMax="(.+?)">(.*?)</g)];
    assert.ok(words.length > 100_000);
    const beyond = words.filter(([, x, y]) => x > 161 * POINTS_IN_A_MM || y > 246 * POINTS_IN_A_MM);
    assert.deepEqual(beyond.map(([, , , word]) => word), []);
  });

  test(`the EPUB passes epubcheck, and the front page links to both, in ${lang}`, () => {
    assert.match(run("java", "-jar", "/usr/share/java/epubcheck.jar", epub), /No errors or warnings/);
    const front = readFileSync(path.join(BOOK, "index.html"), "utf8");
    for (const file of [pdf, epub]) assert.ok(front.includes(`href="${path.basename(file)}"`));
  });
}
