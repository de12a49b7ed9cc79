// Keeps a game's files in the browser, without ever looking inside one. Each run
// of a game writes a file of its own, so two tabs cannot collide. The other half is
// src/shell/storage/browser.rs.

"use strict";

window.keptFiles = (name) => {
  const STORE = "files";
  const RETRY_MILLISECONDS = 2000;

  /** @typedef {{ name: string, text: string }} Stored */

  /** @param {string} database @returns {Promise<IDBDatabase>} */
  function open(database) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(database, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(STORE, { keyPath: "name" });
      opening.onsuccess = () => {
        opening.result.onversionchange = () => opening.result.close();
        resolve(opening.result);
      };
      opening.onerror = () => reject(opening.error);
    });
  }

  /** @param {string} database */
  function folder(database) {
    /**
     * It stays open, so that a save starts at once and outlives its tab.
     * @type {Promise<IDBDatabase> | undefined}
     */
    let opened;

    /** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => void} work */
    async function transact(mode, work) {
      try {
        const transaction = (await (opened ??= open(database))).transaction(STORE, mode);
        await new Promise((resolve, reject) => {
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
          work(transaction.objectStore(STORE));
          transaction.commit();
        });
      } catch (error) {
        // A browser may close it while the tab is in the background.
        opened = undefined;
        throw error;
      }
    }

    return {
      async read() {
        /** @type {Stored[]} */
        let stored = [];
        await transact("readonly", (store) => {
          const all = store.getAll();
          all.onsuccess = () => (stored = all.result);
        });
        return stored;
      },
      /** @param {Stored[]} files */
      write: (files) => transact("readwrite", (store) => files.forEach((file) => store.put(file))),
    };
  }

  const ours = folder(name + (window.siteCopy ?? ""));
  // Files from before a site's copies were told apart stay where they are, since any
  // copy may be their owner, and what is erased must leave no second file behind.
  const common = window.siteCopy ? folder(name) : undefined;
  /** @type {Set<string>} */
  let commonNames = new Set();
  let hasAskedToPersist = false;

  return {
    async files() {
      const [earlier = [], later] = await Promise.all([common?.read(), ours.read()]);
      commonNames = new Set(earlier.map(({ name }) => name));
      return [...earlier, ...later].map(({ name, text }) => ({ name, bytes: text.length, text }));
    },

    async put(files) {
      // Without this, a browser that is short of room may clear the storage.
      if (!hasAskedToPersist) void navigator.storage?.persist?.();
      hasAskedToPersist = true;
      const earlier = files.filter(({ name }) => commonNames.has(name));
      await ours.write(files.filter((file) => !earlier.includes(file)));
      if (earlier.length) await common?.write(earlier);
    },

    uniqueName: () =>
      crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0"),

    async forRun() {
      let hasFailed = false;
      const run = this.uniqueName();
      const stored = await this.files().catch(() => {
        hasFailed = true;
        return [];
      });
      const files = stored.map(({ name, text }) => [name, text]);
      /** Each text takes the place of the one before. @type {string | null} */
      let own = null;
      /** @param {string} name @param {string} text @param {boolean} isFirstTry */
      const save = (name, text, isFirstTry) =>
        this.put([{ name, text }]).catch(() => {
          hasFailed ||= isFirstTry;
          setTimeout(() => text === own && save(name, text, false), RETRY_MILLISECONDS);
        });
      return {
        contents: () => JSON.stringify({ run, files, own }),
        store(name, text) {
          own = text;
          void save(name, text, true);
        },
        hasFailed() {
          const answer = hasFailed;
          hasFailed = false;
          return answer;
        },
      };
    },
  };
};
