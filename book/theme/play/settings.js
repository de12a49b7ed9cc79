// Remembers the pause menu's settings. The other half is src/shell/storage/settings.rs.

"use strict";

(() => {
  const FORMAT = 1;
  /** The program knows each by its place here. */
  const NAMES = ["volume", "muted", "calm"];
  /** The programs of one site share them, and a game on its own has its own. */
  const owner = (document.documentElement.dataset.storage ?? "").split(".")[0];
  const COMMON_KEY = `${owner}.settings`;
  const KEY = COMMON_KEY + (window.siteCopy ?? "");

  /** @returns {Record<string, unknown>} */
  function read() {
    try {
      return { ...JSON.parse(localStorage.getItem(KEY) ?? localStorage.getItem(COMMON_KEY) ?? "{}") };
    } catch {
      return {};
    }
  }

  window.playerSettings = {
    get(which, usual) {
      const value = read()[NAMES[which]];
      return typeof value === "number" && value >= 0 ? value : usual;
    },

    keep(which, value) {
      try {
        localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...read(), [NAMES[which]]: value }));
      } catch {
        // A browser that keeps nothing still plays at the volume that was chosen.
      }
    },
  };
})();
