// What Stealth's editor cannot do from inside its canvas: typing, files and links.
// The other half is src/stealth/heist/full/files/page.rs. A level's words only ever go into a
// field's value, so they stay text.

"use strict";

window.playerEditor = (lang) => {
  const words = {
    en: {
      ok: "OK",
      cancel: "Cancel",
      close: "Close",
      file: "Choose a level file",
      paste: "Or paste a link",
      open: "Open",
      level: "Whoever opens this link plays your level. It is all in the link: no server has it.",
      run: "Whoever opens this link races your run. It is all in the link: no server has it.",
      copy: "Copy",
      copied: "Copied",
      share: "Share…",
      exit: "To the exit",
      gem: "With the gem",
    },
    es: {
      ok: "Aceptar",
      cancel: "Cancelar",
      close: "Cerrar",
      file: "Elige un archivo de nivel",
      paste: "O pega un enlace",
      open: "Abrir",
      level: "Quien abra este enlace jugará tu nivel. Va entero en el enlace: ningún servidor lo guarda.",
      run: "Quien abra este enlace competirá con tu partida. Va entera en el enlace: ningún servidor la guarda.",
      copy: "Copiar",
      copied: "Copiado",
      share: "Compartir…",
      exit: "Hasta la salida",
      gem: "Con la gema",
    },
  }[lang];

  /** @type {EditorMessage[]} */
  const messages = [];

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
   */
  function make(tag, properties) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    return element;
  }

  /** @param {string} text @param {HTMLElement} field */
  function label(text, field) {
    const element = make("label", { textContent: text });
    element.append(field);
    return element;
  }

  const verdict = make("p", { id: "verdict", role: "status" });
  document.querySelector("main")?.append(verdict);

  /**
   * Shows a form, and tells the program how it ended.
   * @param {string} title @param {HTMLElement[]} parts
   * @param {() => EditorMessage | Promise<EditorMessage>} answer
   */
  function ask(title, parts, answer) {
    const dialog = make("dialog", { className: "editor", ariaLabel: title });
    const form = make("form", { method: "dialog" });
    form.append(...parts);
    dialog.append(form);
    document.querySelector("main")?.append(dialog);
    dialog.onclose = async () => {
      dialog.remove();
      document.querySelector("canvas")?.focus({ preventScroll: true });
      messages.push(dialog.returnValue === "yes" ? await answer() : "done");
    };
    dialog.showModal();
    return dialog;
  }

  const yes = (/** @type {string} */ textContent) => make("button", { value: "yes", textContent });
  const no = (/** @type {string} */ textContent) => make("button", { value: "no", textContent });

  /** @param {NonNullable<EditorWish["words"]>} wanted */
  function askWords({ title, words: value, longest }) {
    const field = make("input", { value, maxLength: longest, autocomplete: "off" });
    ask(title, [label(title, field), yes(words.ok), no(words.cancel)], () => ({ words: field.value }));
    field.select();
  }

  /** @param {File} file @param {number} most @returns {Promise<EditorMessage>} */
  async function read(file, most) {
    const { name } = file;
    const fault = (/** @type {string} */ en, /** @type {string} */ es) => ({
      notice: { en: `${name}: ${en}`, es: `${name}: ${es}` },
    });
    const limit = `${most / 1024} KB`;
    if (file.size > most) {
      return fault(`it is larger than ${limit}, which is the limit`, `ocupa más de ${limit}, que es el límite`);
    }
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      return { file: { name, text } };
    } catch {
      return fault(
        "it cannot be read as UTF-8 text; save it with that encoding",
        "no se puede leer como texto UTF-8; guárdalo con esa codificación",
      );
    }
  }

  /** @param {number} most The size of the largest level file. */
  function askSource(most) {
    const chooser = make("input", { type: "file" });
    const link = make("input", { autocomplete: "off", spellcheck: false });
    const parts = [label(words.file, chooser), label(words.paste, link), yes(words.open), no(words.cancel)];
    const dialog = ask(words.open, parts, () => {
      const file = chooser.files?.[0];
      if (file) return read(file, most);
      return link.value.trim() ? { link: link.value } : "done";
    });
    chooser.onchange = () => dialog.close("yes");
  }

  /** @param {NonNullable<EditorWish["save"]>} file */
  function save({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
    make("a", { href, download: name }).click();
    messages.push("done");
  }

  /** @param {NonNullable<EditorWish["send"]>} link */
  function send({ fragment, run }) {
    // With no query, so that it opens in the friend's own language.
    const url = `${location.origin}${location.pathname}#${fragment}`;
    const field = make("input", { value: url, readOnly: true, onfocus: () => field.select() });
    const copy = make("button", { type: "button", textContent: words.copy, hidden: !navigator.clipboard });
    copy.onclick = () =>
      navigator.clipboard.writeText(url).then(
        () => (copy.textContent = words.copied),
        () => field.focus(),
      );
    const share = make("button", { type: "button", textContent: words.share, hidden: !navigator.share });
    // It is refused when the sender thinks better of it.
    share.onclick = () => navigator.share({ url }).catch(() => {});
    const title = run ? words.run : words.level;
    ask(title, [label(title, field), copy, share, no(words.close)], () => "done");
  }

  addEventListener("hashchange", () => {
    if (!location.hash.startsWith("#level")) return;
    document.querySelector("dialog.editor")?.remove();
    document.querySelector("canvas")?.focus({ preventScroll: true });
    messages.push({ link: location.hash });
  });
  addEventListener(
    "keydown",
    (event) => {
      const isShortCut = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isShortCut || !(event.target instanceof HTMLCanvasElement)) return;
      const key = event.key.toLowerCase();
      if (key === "z") messages.push(event.shiftKey ? "redo" : "undo");
      if (key === "y" && event.ctrlKey) messages.push("redo");
    },
    true,
  );

  return {
    next: () => messages.shift(),
    hear(wish) {
      verdict.textContent = wish?.say ? `${words.exit}: ${wish.say[0]}. ${words.gem}: ${wish.say[1]}.` : "";
      if (document.querySelector("dialog.editor")) return;
      if (wish?.words) askWords(wish.words);
      if (wish?.open) askSource(wish.open.bytes);
      if (wish?.save) save(wish.save);
      if (wish?.send) send(wish.send);
    },
  };
};
