// Has the worker keep this page for when there is no connection, and on the front
// page offers to keep the whole book. The other half is worker.js.

"use strict";

(() => {
  if (window.isTooOld) return;
  if (!("serviceWorker" in navigator) || location.protocol === "file:") return;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = new URL("worker.js", script.src);
  /** A worker may be stopped in the middle of a long task. */
  const FILES_AT_ONCE = 24;

  /** @param {OfflineWish} wish @returns {Promise<OfflineAnswer>} */
  async function ask(wish) {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active?.postMessage(wish, [port2]);
    return new Promise((hear) => (port1.onmessage = ({ data }) => hear(data)));
  }

  /** @param {OfflineAnswer} answer */
  const bytesLeft = ({ missing }) => missing.reduce((sum, { bytes }) => sum + bytes, 0);

  /** @param {HTMLElement} offer @param {OfflineAnswer} answer */
  function show(offer, answer) {
    const state = answer.missing.length ? "partial" : "whole";
    offer.dataset.state = answer.hasFailed ? "failed" : state;
    for (const size of offer.querySelectorAll(".size")) size.textContent = `${Math.ceil(bytesLeft(answer) / 1e6)} MB`;
  }

  /** @param {HTMLElement} offer */
  async function keepAll(offer) {
    if (offer.dataset.state === "keeping") return;
    offer.dataset.state = "keeping";
    // Without this, a browser that is short of room may clear the storage.
    void navigator.storage?.persist?.();
    const progress = /** @type {HTMLProgressElement} */ (offer.querySelector("progress"));
    let answer = await ask({});
    progress.max = bytesLeft(answer);
    while (answer.missing.length && !answer.hasFailed) {
      progress.value = progress.max - bytesLeft(answer);
      answer = await ask({ wanted: answer.missing.slice(0, FILES_AT_ONCE).map(({ path }) => path) });
    }
    show(offer, answer);
  }

  addEventListener("load", async () => {
    // A private window may refuse, and the book reads as well without.
    const hasWorker = navigator.serviceWorker.controller?.scriptURL === address.href;
    if (!hasWorker && !(await navigator.serviceWorker.register(address).catch(() => null))) return;
    await navigator.serviceWorker.ready;
    // On a first visit, these came before there was a worker.
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const answer = await ask({ visited: [location.href, ...loaded] });
    if (!answer.hasFailed) document.documentElement.dataset.kept = "";
    const offer = document.getElementById("offline");
    if (!offer) return;
    show(offer, { ...answer, hasFailed: false });
    offer.querySelector("button")?.addEventListener("click", () => keepAll(offer));
  });
})();
