// The service worker. It keeps each file that is asked for, and gives a page only
// files of the edition that it was opened in. The build declares EDITION above this.
//
// A file is kept under its path and its hash, so editions share whatever has not
// changed. The other half is offline.js.

"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);
/** Caches belong to the host, which may have other copies of the book. */
const store = () => caches.open(`games-inside-out:${ROOT.pathname}`);

/** Files that are no use without some others, and a pattern for those. */
const COMPANIONS = [
  ["^(\\w+)/(\\w+)\\.html$", "^(figures/$2[./]|stills/$2\\.$1\\.)"],
  ["^(?!play/)(\\w+)/.+\\.html$", "^($1/(?!searchindex).+\\.(css|js|woff2)|$1/words\\.json|search\\.js)$"],
  ["^play/(\\w+)\\.html$", "^play/($1\\.wasm|gl\\.js)"],
  ["^play/(bridges|teacher)\\.html$", "^(play/(bridges\\.|teacher|.+\\.js)|desk/)"],
  ["^.+\\.html$", "^(offline\\.js|apps/)"],
];

/** @param {string} name */
const noteAt = (name) => new URL(`notes/${name}`, ROOT).href;
/** @param {string} name */
const readNote = async (name) => (await (await store()).match(noteAt(name)))?.json();
/** @param {string} name @param {unknown} value */
const writeNote = async (name, value) => (await store()).put(noteAt(name), new Response(JSON.stringify(value)));

/** @type {Map<string, Edition>} */
const editions = new Map();

/** @param {string} id @returns {Promise<Edition>} */
async function editionCalled(id) {
  const edition = editions.get(id) ?? (await readNote(`edition/${id}`));
  editions.set(id, edition);
  return edition;
}

/** @param {string} path @param {Edition} edition */
const keyOf = (path, { files }) => new URL(`${path}?${files[path].hash}`, ROOT).href;

/** The file that an address asks for, if it is one of the book's. @param {string} address @param {Edition} edition */
function pathOf(address, { files }) {
  if (!address.startsWith(ROOT.href)) return undefined;
  const path = new URL(address).pathname.slice(ROOT.pathname.length);
  return [path, `${path}index.html`, `${path}.html`].find((it) => Object.hasOwn(files, it));
}

const askHost = () => fetch("edition.json", { cache: "no-cache" });

class NewerOnHost extends Error {}

/** @param {string} path @param {Edition} edition */
async function download(path, edition) {
  const response = await fetch(path, { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  const hash = digest.getBigUint64(0).toString(16).padStart(16, "0");
  // Some hosts add to the pages that they send, so a strange hash proves nothing.
  if (hash !== edition.files[path].hash && (await (await askHost()).json()).id !== edition.id) {
    throw new NewerOnHost();
  }
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(bytes, { status: response.status, headers });
}

/** Those of an edition's files that are here. @param {Edition} edition */
async function keptOf(edition) {
  const keys = new Set((await (await store()).keys()).map(({ url }) => url));
  return new Set(Object.keys(edition.files).filter((path) => keys.has(keyOf(path, edition))));
}

/** @param {string[]} paths @param {Edition} edition */
async function keep(paths, edition) {
  const kept = await keptOf(edition);
  const waiting = [...new Set(paths)].filter((path) => path in edition.files && !kept.has(path));
  async function work() {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const response = await download(path, edition);
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      await (await store()).put(keyOf(path, edition), response);
    }
  }
  await Promise.all([work(), work(), work(), work()]);
}

/** @param {string[]} paths @param {Edition} edition */
function withCompanions(paths, { files }) {
  const patterns = new Set();
  for (const [own, others] of COMPANIONS) {
    const pattern = new RegExp(own);
    for (const path of paths.filter((it) => pattern.test(it))) patterns.add(path.replace(pattern, others));
  }
  const wanted = [...patterns].map((it) => new RegExp(it));
  return [...paths, ...Object.keys(files).filter((path) => wanted.some((it) => it.test(path)))];
}

/** Fetches again all that the last edition had kept, before this one takes over. */
async function install() {
  /** @type {Edition} */
  const edition = await (await askHost()).json();
  if (edition.id !== EDITION) throw new NewerOnHost();
  await writeNote(`edition/${EDITION}`, edition);
  const last = await readNote("newest");
  if (last) {
    const before = await editionCalled(last);
    const kept = await keptOf(before);
    const wasWhole = kept.size === Object.keys(before.files).length;
    await keep(wasWhole ? Object.keys(edition.files) : withCompanions([...kept], edition), edition);
  }
  await worker.skipWaiting();
}

/** Ties each open page to its edition, and throws away what none of them can want. */
async function activate() {
  const last = (await readNote("newest")) ?? EDITION;
  const inUse = new Set([EDITION]);
  const wanted = new Set([noteAt("newest")]);
  for (const { id } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    const own = (await readNote(`page/${id}`)) ?? last;
    await writeNote(`page/${id}`, own);
    inUse.add(own);
    wanted.add(noteAt(`page/${id}`));
  }
  await writeNote("newest", EDITION);
  for (const id of inUse) {
    const edition = await editionCalled(id);
    wanted.add(noteAt(`edition/${id}`));
    for (const path of Object.keys(edition.files)) wanted.add(keyOf(path, edition));
  }
  const cache = await store();
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** A page that stands in for one which cannot be had. @param {string} words @param {string} head */
function notice(words, head = "") {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark">${head}<title>Games Inside Out · Juegos por dentro</title>
    <main style="font: 1.1rem system-ui; margin: 2rem">${words}</main>`;
  return new Response(html, { status: 503, headers: { "content-type": "text/html" } });
}

const NOT_KEPT = `<p>This page has not been kept on this device, and there is no connection.</p>
  <p lang="es">Esta página no está guardada en este dispositivo, y no hay conexión.</p>`;
const ARRIVING = `<p>A new edition is arriving…</p><p lang="es">Está llegando una edición nueva…</p>`;
/** Chromium puts off an update at each reload, so a page that kept trying would never get it. */
const AWAIT_EDITION = `<meta http-equiv="refresh" content="15"><script>
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.ready.then((registration) => registration.update());
</script>`;

/** The page that a request is made for, unless it is for a new one. @param {FetchEvent} event */
async function askerOf({ request, clientId }) {
  if (request.destination === "document") return undefined;
  if (request.mode !== "navigate") return clientId;
  // A frame does not say whose it is. The page in use comes first in this list.
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const bare = (/** @type {string} */ address) => address.split(/[?#]/)[0];
  return pages.find(({ url }) => bare(url) === bare(request.referrer))?.id;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request, resultingClientId } = event;
  const id = (await readNote(`page/${await askerOf(event)}`)) ?? EDITION;
  const edition = await editionCalled(id);
  const path = edition && pathOf(request.url, edition);
  if (!path) return fetch(request);
  // A demo's frame is of the same edition as its chapter.
  if (resultingClientId && id !== EDITION) await writeNote(`page/${resultingClientId}`, id);
  const cache = await store();
  const kept = await cache.match(keyOf(path, edition));
  if (kept) return kept;
  try {
    const response = await download(path, edition);
    if (response.ok) event.waitUntil(cache.put(keyOf(path, edition), response.clone()));
    return response;
  } catch (error) {
    if (request.mode !== "navigate") return Response.error();
    if (!(error instanceof NewerOnHost)) return notice(NOT_KEPT);
    return notice(ARRIVING, AWAIT_EDITION);
  }
}

/** @param {OfflineWish} wish @returns {Promise<OfflineAnswer>} */
async function grant({ visited = [], wanted = [] }) {
  const edition = await editionCalled(EDITION);
  const paths = visited.flatMap((address) => pathOf(address, edition) ?? []);
  const hasFailed = await keep([...withCompanions(paths, edition), ...wanted], edition).then(
    () => false,
    () => true,
  );
  const kept = await keptOf(edition);
  const missing = Object.entries(edition.files).filter(([path]) => !kept.has(path));
  return { hasFailed, missing: missing.map(([path, { bytes }]) => ({ path, bytes })) };
}

/** Lets go of an address at which something else is served now. */
async function leaveIfGone() {
  const response = await fetch("worker.js", { method: "HEAD", cache: "no-cache" }).catch(() => null);
  if (response?.status === 404) await worker.registration.unregister();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(answer(event));
  if (event.request.destination === "document") event.waitUntil(leaveIfGone());
});
worker.addEventListener("message", (event) => {
  event.waitUntil(grant(event.data).then((it) => event.ports[0].postMessage(it)));
});
