// The system's own Firefox, as a browser that the tests can use in Chromium's place.
// Playwright drives it by WebDriver BiDi, and this fills in what that leaves out.
// Playwright 1.65 sends a command that Firefox 153 refuses, so it stays at 1.64.

import { firefox } from "playwright-core";

/** Playwright cannot give these to one page, so each kind of device is a Firefox of its own. */
function preferencesFor({ hasTouch, colorScheme, reducedMotion, javaScriptEnabled = true }) {
  const pointer = hasTouch ? COARSE : FINE_AND_HOVERING;
  return {
    "dom.w3c_touch_events.enabled": hasTouch ? 1 : 0,
    "ui.primaryPointerCapabilities": pointer,
    "ui.allPointerCapabilities": pointer,
    "ui.useOverlayScrollbars": 1,
    "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
    "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0,
    "javascript.enabled": javaScriptEnabled,
    // WebGL with no graphics card.
    "webgl.force-enabled": true,
    // A host that is down must not be hidden by it.
    "browser.cache.disk.enable": false,
    "browser.cache.memory.enable": false,
    "dom.events.testing.asyncClipboard": true,
  };
}

const COARSE = 1;
const FINE_AND_HOVERING = 6;

/** @param {string} executablePath */
export function openFirefox(executablePath) {
  const browsers = new Map();

  function browserFor(options) {
    const firefoxUserPrefs = preferencesFor(options);
    const kind = JSON.stringify(firefoxUserPrefs);
    if (!browsers.has(kind)) {
      browsers.set(kind, firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, headless: false }));
    }
    return browsers.get(kind);
  }

  return {
    async newPage(options = {}) {
      const page = await (await browserFor(options)).newPage(options);
      complete(page);
      return page;
    },
    async newContext(options = {}) {
      const context = await (await browserFor(options)).newContext(options);
      return context.on("page", complete);
    },
    async close() {
      for (const browser of browsers.values()) await (await browser).close();
    },
  };
}

/** Playwright's own side of a page, which has the connection to Firefox. */
const driverOf = (page) => page._connection.toImpl(page).delegate;

/** Has each finger do its list of actions. */
function touch(page, fingers) {
  const session = driverOf(page)._session;
  const parameters = { pointerType: "touch" };
  return session.send("input.performActions", {
    context: session.sessionId,
    actions: fingers.map((actions, index) => ({ type: "pointer", id: `finger ${index}`, parameters, actions })),
  });
}

const moveTo = ({ x, y }) => ({ type: "pointerMove", x, y });
const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

const SHEETS = { A4: { width: 21, height: 29.7 }, Letter: { width: 21.59, height: 27.94 } };

/** With margins of a centimetre. */
async function print(session, { format = "Letter", printBackground = false } = {}) {
  const wish = { context: session.sessionId, page: SHEETS[format], background: printBackground };
  const { data } = await session.send("browsingContext.print", wish);
  return Buffer.from(data, "base64");
}

function complete(page) {
  const driver = driverOf(page);
  // Playwright's own tap does nothing.
  driver.rawTouchscreen.tap = (_, x, y) => touch(page, [[moveTo({ x, y }), DOWN, UP]]);
  // Its own gives Firefox inches for centimetres.
  page.pdf = (options) => print(driver._session, options);
  // Here such a script would also run in the blank page that a tab starts with.
  const addInitScript = page.addInitScript.bind(page);
  page.addInitScript = (script, given) =>
    addInitScript(`if (origin !== "null") (${script})(${JSON.stringify(given)})`);
  // It ignores a download that has no name, and Firefox gives a link's none.
  for (const event of ["downloadWillBegin", "downloadEnd"]) {
    driver._session.prependListener(`browsingContext.${event}`, (it) => (it.download ??= it.url));
  }
}

/** As `fingersOn`, for this browser. */
export function fingersInFirefox(page) {
  let held = 0;
  return async (type, ...points) => {
    const actions = points.map((point, index) => (index < held ? [moveTo(point)] : [moveTo(point), DOWN]));
    while (actions.length < held) actions.push([UP]);
    held = points.length;
    await touch(page, actions);
  };
}
