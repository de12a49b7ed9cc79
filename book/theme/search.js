// Makes the search blind to accents, so that "funcion" finds "función".
//
// mdBook indexes every language as English, and cuts an accented letter off
// either end of a word. Its index carries the text too, so this indexes that
// text again, in the page's language, when the reader first opens the search.
"use strict";

(() => {
  const isSpanish = document.documentElement.lang === "es";

  /** @param {string} word */
  const spanishStem = (word) => word.replace(/^(.{3,}?)(es|e|s)$/, "$1");
  const stem = isSpanish ? spanishStem : elasticlunr.stemmer;

  /**
   * A word in lower case, without accents or the punctuation around it.
   * @param {string} word
   */
  const plain = (word) =>
    word
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");

  /** @param {string} word */
  const term = (word) => stem(plain(word));

  // mdBook picks the words to emphasise in a result with this function.
  elasticlunr.stemmer = term;
  // Code has few spaces: `can_see` must be found in `guard.can_see(player)`.
  elasticlunr.tokenizer.setSeperator(/[^\p{L}\p{M}\p{N}_]+/u);

  /** @param {string} word */
  const termOrNothing = (word) => term(word) || undefined;
  elasticlunr.Pipeline.registerFunction(termOrNothing, "termOrNothing");

  elasticlunr.Index.load = ({ fields, ref, documentStore }) => {
    const index = new elasticlunr.Index();
    index.setRef(ref);
    fields.forEach((field) => index.addField(field));
    index.pipeline.add(termOrNothing);
    Object.values(documentStore.docs).forEach((it) => index.addDoc(it));
    return index;
  };

  // mdBook waits for a key to be released, which pasting or dictating never do.
  const box = document.getElementById("mdbook-searchbar");
  box?.addEventListener("input", () => box.dispatchEvent(new Event("keyup")));
})();
