// What the book adds to the player: its titles and stills, the chapter that
// frames a demo, and Bridge's saved progress.

"use strict";

(() => {
  const program = document.documentElement.dataset.program ?? "";

  /** @type {Record<"en" | "es", Record<string, string>>} */
  const words = {
    en: {
      stealth: "Stealth",
      bridges: "Bridge",
      serve: "“cargo xtask serve” serves it.",
      instead: "To run it on your computer:",
    },
    es: {
      stealth: "Sigilo",
      bridges: "Construye el puente",
      serve: "Sírvelo con «cargo xtask serve».",
      instead: "Para ejecutarlo en tu equipo:",
    },
  };

  /** @param {PlayerNews} news */
  function tell(news) {
    if (parent !== window) parent.postMessage(news, location.origin);
  }

  window.playerHost = {
    title: (lang) => words[lang][program] ?? program,
    tell,
    explain(reason, lang) {
      const { serve, instead } = words[lang];
      if (location.protocol === "file:") reason += ` ${serve}`;
      tell({ kind: "failed", reason });
      const still = new Image();
      still.alt = "";
      still.src = `../stills/${program}.${lang}.png`;
      document.getElementById("notice")?.prepend(still);
      document.getElementById("command")?.removeAttribute("hidden");
      return `${reason} ${instead}`;
    },
    // A chapter's demo is never given anybody's progress.
    office: (lang, query) =>
      program === "bridges" ? window.keptProgress.forPlay(lang, query.get("topic")) : null,
  };
})();
