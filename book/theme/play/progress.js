// Keeps Bridge's progress files in the browser, without ever looking inside one.
// Each run of the game writes a file of its own, so two tabs cannot collide.
// The other half is src/bridge/full/tablet.rs.

"use strict";

(() => {
  const NAME = "games-inside-out.bridges";
  const STORE = "files";

  /** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => void} work */
  async function transact(mode, work) {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(STORE, { keyPath: "name" });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    try {
      await new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode);
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore(STORE));
      });
    } finally {
      database.close();
    }
  }

  /** A browser that keeps nothing has no settings either. @param {string} key */
  function setting(key) {
    try {
      return localStorage.getItem(`${NAME}.${key}`);
    } catch {
      return null;
    }
  }

  const today = () => new Date().toDateString();

  window.keptProgress = {
    async files() {
      /** @type {{ name: string, text: string }[]} */
      let stored = [];
      await transact("readonly", (store) => {
        const all = store.getAll();
        all.onsuccess = () => (stored = all.result);
      });
      return stored.map(({ name, text }) => ({ name, bytes: text.length, text }));
    },

    put: (files) =>
      transact("readwrite", (store) => files.forEach((file) => store.put(file))),

    uniqueName: () =>
      crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0"),

    topic: () => (setting("topic-day") === today() && setting("topic")) || null,

    fixTopic(topic) {
      localStorage.setItem(`${NAME}.topic`, topic);
      localStorage.setItem(`${NAME}.topic-day`, today());
    },

    markExported: () => localStorage.setItem(`${NAME}.exported`, String(Date.now())),

    markErased: () => localStorage.setItem(`${NAME}.erased`, String(Date.now())),

    reminder(lang) {
      const when = setting("exported");
      if (when === null) {
        return {
          en: "Progress on this device has never been exported.",
          es: "El progreso de este dispositivo no se ha exportado nunca.",
        }[lang];
      }
      const day = new Date(Number(when)).toLocaleDateString(lang, { dateStyle: "long" });
      return {
        en: `Progress on this device was last exported on ${day}.`,
        es: `El progreso de este dispositivo se exportó por última vez el ${day}.`,
      }[lang];
    },

    async forPlay(lang, linked) {
      let lost = false;
      const lose = () => {
        lost = true;
        return [];
      };
      // A game that was open during an erasing would save that learner again.
      const erased = setting("erased");
      for (const event of ["storage", "pageshow", "focus"]) {
        addEventListener(event, () => setting("erased") === erased || location.reload());
      }
      const [run, files] = [this.uniqueName(), await this.files().catch(lose)];
      const play = { run, files, topic: linked || this.topic(), reminder: this.reminder(lang) };
      // Each save holds all that the one before did, so they must land in order.
      /** @type {Promise<unknown>} */
      let saving = Promise.resolve();
      return {
        letter: new TextEncoder().encode(JSON.stringify({ play })),
        post: (text) => {
          const name = `progress-${run}.json`;
          saving = saving.then(() => this.put([{ name, text }])).catch(lose);
        },
        hasLostPost() {
          const answer = lost;
          lost = false;
          return answer;
        },
      };
    },
  };
})();
