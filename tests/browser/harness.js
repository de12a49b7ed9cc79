// Serves the built book and opens it in Chromium, or in Firefox if `$ENGINE` names it,
// for every browser test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import sirv from "sirv";

import { openFirefox } from "./firefox.js";

export const IS_FIREFOX = process.env.ENGINE === "firefox";

/** Every page in both themes and every browser, which takes several times as long. */
export const IS_THOROUGH = "THOROUGH" in process.env;

/** Outside Chromium, one chapter in nine stands for them all. */
export const isInTheSample = (index) => IS_THOROUGH || index % 9 === 0;

/** Whether a test of every chapter visits the one at an index. */
export const isVisitedHere = (index) => !IS_FIREFOX || isInTheSample(index);

/** How many pages are open side by side. Firefox's windows would take the keyboard from one another. */
export const SIDE_BY_SIDE = { concurrency: IS_FIREFOX ? 1 : 2 };

/** The options of a test that needs something which only Chromium can be made to do. */
export const needsChromium = (reason) => ({ skip: IS_FIREFOX && reason });
export const NO_PANNING = "a finger that is driven does not scroll Firefox";

/** A host may publish the book anywhere, so no test finds it at the root. */
const SUB_PATH = "/some/shelf/";

/** A second copy, on the same host. */
const OTHER_PATH = "/another/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FIREFOX_NAMES = ["firefox", "firefox-esr"];

const CHROMIUM_FLAGS = [
  // WebGL with no graphics card.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // The browser itself must not call home while the tests run.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-sync",
  "--no-pings",
];

/**
 * @typedef {object} Book
 * @property {string} url The book's root, ending in a slash.
 * @property {string} otherUrl The same for a second copy.
 * @property {{ isDown: boolean, changed: Map<string, string | null> }} host A test may take it down, or give it other files.
 * @property {string} folder Where its files are.
 * @property {import("playwright-core").Browser} browser
 * @property {() => Promise<void>} close
 */

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = path.join(REPOSITORY, "target/book");

/**
 * Serves a folder on loopback and starts a browser.
 * @param {string} folder By default `$BOOK`, or else `target/book`.
 * @param {string[]} flags For Chromium, besides the usual ones.
 * @returns {Promise<Book>}
 */
export async function openBook(folder = undefined, flags = []) {
  const site = await serveBook(folder);
  const browser = IS_FIREFOX
    ? openFirefox(findBrowser("FIREFOX", FIREFOX_NAMES))
    : await chromium.launch({
        executablePath: findBrowser("CHROMIUM", CHROMIUM_NAMES),
        args: [...CHROMIUM_FLAGS, ...flags],
      });

  const close = async () => {
    await browser.close();
    await site.close();
  };
  return { ...site, browser, close };
}

/** The same with no browser. @param {string} folder */
export async function serveBook(folder = path.resolve(process.env.BOOK ?? BUILT)) {
  if (!existsSync(path.join(folder, "index.html"))) {
    throw new Error(`no book in ${folder}: run \`cargo xtask build\` first`);
  }
  // Like a static host, it does not guess at extensions.
  const files = sirv(folder, { dev: true, extensions: [] });
  const host = { isDown: false, changed: new Map() };
  const server = createServer((request, response) => {
    const top = [SUB_PATH, OTHER_PATH].find((it) => request.url.startsWith(it));
    if (host.isDown) return request.destroy();
    if (!top) return response.writeHead(404).end();
    request.url = request.url.slice(top.length - 1).replace(/^([^?]*\/)(\?|$)/, "$1index.html$2");
    const name = request.url.slice(1).split("?")[0];
    if (!host.changed.has(name)) return files(request, response);
    const body = host.changed.get(name);
    response.writeHead(body === null ? 404 : 200, { "content-type": TYPES[path.extname(name)] }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (
    server.address()
  );

  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    otherUrl: `http://127.0.0.1:${port}${OTHER_PATH}`,
    host,
    folder,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/**
 * Opens a page in a context of its own, which closes with it. `problems` grows
 * by a line for each console error, uncaught exception, failed request, and
 * request to another host. The last kind is stopped before it leaves.
 * @param {Book} book
 * @param {import("playwright-core").BrowserContextOptions} [contextOptions]
 */
export async function newPage(book, contextOptions = {}) {
  // A request that a worker answers cannot be watched or rerouted.
  const page = await book.browser.newPage({ serviceWorkers: "block", ...contextOptions });
  /** @type {string[]} */
  const problems = [];
  const { origin } = new URL(book.url);

  await page.context().route(
    (url) => url.protocol.startsWith("http") && url.origin !== origin,
    (route) => {
      problems.push(`request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  page.on("console", (message) => {
    if (message.type() === "error") {
      problems.push(`console error: ${message.text()}`);
    }
  });
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.message}`));
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText;
    // Leaving a page cancels whatever it was still fetching.
    if (reason !== "net::ERR_ABORTED") {
      problems.push(`${reason}: ${request.url()}`);
    }
  });
  page.on("response", (response) => {
    if (response.status() >= 400) {
      problems.push(`status ${response.status()}: ${response.url()}`);
    }
  });
  return { page, problems };
}

/**
 * A page that closes with its test, and must have had no problem by then.
 * @param {import("node:test").TestContext} t
 * @param {Book} book
 * @param {import("playwright-core").BrowserContextOptions} [contextOptions]
 */
export async function soundPage(t, book, contextOptions) {
  const { page, problems } = await newPage(book, contextOptions);
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  return page;
}

/** Runs `$XTASK`, if one is compiled already, or else `cargo xtask`. */
export function xtask(words, env = {}) {
  const { XTASK } = process.env;
  const [program, ...first] = XTASK ? [XTASK] : ["cargo", "xtask"];
  execFileSync(program, [...first, ...words], {
    cwd: REPOSITORY,
    env: { ...process.env, ...env },
  });
}

function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) =>
      folders.map((folder) => path.join(folder, name)),
    ).find(existsSync);
  if (!found) {
    throw new Error(`no ${names[0]}: put it on the PATH, or name it in $${variable}`);
  }
  return found;
}
