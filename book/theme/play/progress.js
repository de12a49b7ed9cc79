// What a device knows about Bridge besides its progress files: which tablet it
// is, today's skills, and when it was exported. The other half is
// src/bridge/expedition/full/files/page.rs.

"use strict";

(() => {
  const NAME = "games-inside-out.bridges";
  const kept = window.keptFiles(NAME);

  /**
   * Version 0.1's are under the bare name. A browser that keeps nothing has none.
   * @param {string} key
   */
  function setting(key) {
    try {
      return localStorage.getItem(`${NAME}.${key}${window.siteCopy}`) ?? localStorage.getItem(`${NAME}.${key}`);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} value */
  const set = (key, value) => localStorage.setItem(`${NAME}.${key}${window.siteCopy}`, value);
  const today = () => new Date().toDateString();
  /** The last change to the class that this page knows of. */
  let change = setting("change");

  window.keptProgress = {
    ...kept,

    tablet() {
      const id = setting("tablet") ?? kept.uniqueName().slice(0, 8);
      try {
        set("tablet", id);
      } catch {
        // Nor will it keep any bridges, and the game says so.
      }
      return id;
    },

    topic: () => (setting("topic-day") === today() && setting("topic")) || null,

    skills: () => (setting("topic-day") === today() && setting("skills")) || "",

    fixSkills(skills) {
      set("topic", "");
      set("skills", skills);
      set("topic-day", today());
      this.markChanged();
    },

    day() {
      const now = new Date();
      return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((it) => String(it).padStart(2, "0")).join("-");
    },

    markExported: () => set("exported", String(Date.now())),

    markChanged() {
      change = kept.uniqueName();
      set("change", change);
    },

    whenChanged(follow) {
      for (const event of ["storage", "pageshow", "focus"]) {
        addEventListener(event, () => {
          if (setting("change") === change) return;
          change = setting("change");
          follow();
        });
      }
    },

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

    forPlay(lang, query) {
      // An open game would go on offering a child who has been erased.
      this.whenChanged(() => location.reload());
      const tablet = { id: this.tablet(), reminder: this.reminder(lang) };
      const isDue = (query.get("day") ?? this.day()) === this.day();
      const topic = (isDue && query.get("topic")) || null;
      const skills = (isDue && query.get("skills")) || "";
      if (topic || skills) return { ...tablet, topic, skills };
      return { ...tablet, topic: this.topic(), skills: this.skills() };
    },
  };
})();
