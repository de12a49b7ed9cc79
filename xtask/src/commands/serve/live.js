// Added to each page by `cargo xtask serve`, and never published. It reloads the
// page when the book is rebuilt, brings its demo back to where it was, and shows
// what stops a build.

/** @typedef {{ edition: string, problems: string[] }} Status */

// A request held open would be prompter, but a browser allows a server only six
// connections, and each open tab would keep one.
const POLL_MS = 500;

const edition = new URL(import.meta.url).searchParams.get("edition");
const panel = document.createElement("details");
const report = document.createElement("pre");

function preparePanel() {
  const title = document.createElement("summary");
  title.textContent =
    document.documentElement.lang === "es"
      ? "Algo no se ha podido compilar"
      : "Something could not be built";
  title.style.cssText = "cursor: pointer; font-weight: bold";
  report.lang = "en";
  report.tabIndex = 0;
  report.style.cssText = "max-height: 40vh; overflow: auto; margin: 8px 0 0";
  panel.id = "serve-problems";
  panel.open = true;
  panel.setAttribute("aria-live", "polite");
  panel.style.cssText = `
    position: fixed; inset: auto 0 0; z-index: 10000; margin: 0;
    padding: 12px 16px; border: 0; border-top: 3px solid #ff7b72;
    background: #2b1416; color: #fff; font: 14px/1.4 monospace`;
  panel.append(title, report);
}

/** @param {string[]} problems */
function show(problems) {
  const text = problems.join("\n\n");
  // Writing the same text again would undo a selection in it.
  if (text === report.textContent) return;
  report.textContent = text;
  if (text) document.body.append(panel);
  else panel.remove();
}

/** @returns {Promise<Status | undefined>} Nothing while the server is stopped. */
function askStatus() {
  return fetch(new URL("status", import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined);
}

/** The demo in this page, or the program whose own page this is. */
const owner = document.querySelector("figure.demo") ?? document.documentElement;
const program = owner.getAttribute("data-program") ?? "";
/** The player looks there. See book/theme/play/book.js. */
const runKey = `games-inside-out.run.${program}`;

/** A full game is left out: it would save the same progress a second time. */
function keepRun() {
  const player = owner.querySelector("iframe")?.contentWindow ?? window;
  if (player.playerRun?.steps.length && program.includes("_")) {
    sessionStorage.setItem(runKey, JSON.stringify(player.playerRun));
  }
}

function bringDemoBack() {
  const play = owner.querySelector(".demo-play");
  if (play instanceof HTMLElement && sessionStorage.getItem(runKey)) play.click();
}

async function follow() {
  const status = document.hidden ? undefined : await askStatus();
  if (status && status.edition !== edition) {
    keepRun();
    location.reload();
    return;
  }
  if (status) show(status.problems);
  setTimeout(follow, POLL_MS);
}

// A demo's frame goes with the page around it.
if (window.top === window) {
  preparePanel();
  bringDemoBack();
  void follow();
}
