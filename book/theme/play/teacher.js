// The teacher's page. Whatever needs to understand a file is asked of the game.

"use strict";

(() => {
  const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const lang = /^es\b/i.test(asked) ? "es" : "en";
  const kept = window.keptProgress;
  /** The game's own limit. A larger file is not read, only named. */
  const MOST_BYTES = 128 * 2 ** 20;
  const IMPORTED = "imported.json";

  /** @param {string} en @param {string} es */
  const say = (en, es) => (lang === "es" ? es : en);
  /** @param {object} request */
  const ask = (request) => window.askDesk(request, lang);
  /**
   * @template {HTMLElement} Kind
   * @param {string} selector @param {new () => Kind} kind
   */
  function find(selector, kind) {
    const found = document.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
    return found;
  }

  /**
   * Does some work, and tells the result in the section that it is about.
   * @param {Element} source @param {() => Promise<string[]>} work
   */
  async function telling(source, work) {
    const status = source.closest("section")?.querySelector('[role="status"]');
    if (!status) return;
    status.textContent = "…";
    const failed = say("That could not be done:", "No se pudo hacer:");
    const lines = await work().catch((/** @type {Error} */ error) => [
      `${failed} ${error.message}`,
    ]);
    status.textContent = lines.join("\n");
  }

  /** @param {string} selector @param {string} event @param {() => Promise<string[]>} work */
  function on(selector, event, work) {
    const source = find(selector, HTMLElement);
    source.addEventListener(event, () => telling(source, work));
  }

  /** The files that were chosen. Choosing the same ones again counts again. */
  async function chosen(/** @type {string} */ selector) {
    const input = find(selector, HTMLInputElement);
    const files = Array.from(input.files ?? []);
    const read = async (/** @type {File} */ file) => {
      const named = { name: file.name, bytes: file.size };
      try {
        if (file.size > MOST_BYTES) return { ...named, text: null };
        const strict = new TextDecoder("utf-8", { fatal: true });
        return { ...named, text: strict.decode(await file.arrayBuffer()) };
      } catch {
        return { ...named, text: null };
      }
    };
    const all = await Promise.all(files.map(read));
    input.value = "";
    return all;
  }

  /** @param {HTMLAnchorElement} link @param {string} name @param {string} type @param {string} text */
  function offer(link, name, type, text) {
    URL.revokeObjectURL(link.href);
    const day = new Date().toLocaleDateString("en-CA");
    link.download = name.replace(".", `-${day}.`);
    link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  }

  /** @param {DeskAnswer} answer */
  const bridgesIn = ({ rows }) => rows.reduce((sum, row) => sum + row.bridges, 0);

  /** Shows who is on this device, and returns all that is. */
  async function refresh() {
    const device = await ask({ gather: { files: await kept.files() } });
    const items = device.rows.map((row) => {
      const [item, button] = [document.createElement("li"), document.createElement("button")];
      button.textContent = say("Erase…", "Borrar…");
      button.setAttribute("aria-label", `${say("Erase", "Borrar a")} ${row.label}`);
      button.addEventListener("click", () => telling(button, () => erase(row)));
      const words = document.createElement("span");
      words.textContent = `${row.label} · ${say("bridges", "puentes")}:\u00a0${row.bridges}`;
      // The game drew it, and it holds no text of the teacher's.
      item.innerHTML = row.picture;
      item.append(words, button);
      return item;
    });
    find("#learners", HTMLElement).replaceChildren(...items);
    find("#reminder", HTMLElement).textContent = kept.reminder(lang);
    return device;
  }

  /** A child who finds this page should not get past it. @param {string} warning */
  function adultConfirms(warning) {
    const dialog = find("dialog", HTMLDialogElement);
    const [proof, button] = [find("#proof", HTMLInputElement), find("#erase", HTMLButtonElement)];
    const whole = 20 * (6 + Math.floor(Math.random() * 40));
    find("#warning", HTMLElement).textContent = warning;
    find("#question", HTMLElement).textContent = say(
      `For an adult: what is 15% of ${whole}?`,
      `Para un adulto: ¿cuánto es el 15 % de ${whole}?`,
    );
    proof.oninput = () => (button.disabled = Number(proof.value) !== (whole * 15) / 100);
    [proof.value, dialog.returnValue, button.disabled] = ["", "", true];
    dialog.showModal();
    return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "erase")));
  }

  /** @param {DeskAnswer["rows"][number]} row */
  async function erase({ learner, label, bridges }) {
    const warning = say(
      `This erases ${label} from this device for good. Bridges: ${bridges}.`,
      `Esto borra a ${label} de este dispositivo para siempre. Puentes: ${bridges}.`,
    );
    if (!(await adultConfirms(warning))) return [say("Nothing was erased.", "No se borró nada.")];
    await kept.put((await ask({ remove: { files: await kept.files(), learner } })).files);
    kept.markErased();
    return [say(`${label} was erased.`, `Se borró a ${label}.`), ...(await refresh()).faults];
  }

  on("#enrol", "click", async () => {
    const box = find("#list", HTMLTextAreaElement);
    const list = box.value.normalize();
    const { rows, text, faults } = await ask({ enrol: { files: await kept.files(), list } });
    if (faults.length) return faults;
    if (rows.length) await kept.put([{ name: `class-${kept.uniqueName()}.json`, text }]);
    // Without this, a browser that is short of room may clear the storage.
    navigator.storage?.persist?.();
    box.value = "";
    const twins = say(
      " To add a second child of the same name, paste the whole list.",
      " Para añadir a alguien más con el mismo nombre, pega la lista entera.",
    );
    const added = `${say("Names added", "Nombres añadidos")}: ${rows.length}.`;
    return [rows.length ? added : added + twins, ...(await refresh()).faults];
  });

  function showLink() {
    const url = new URL(`bridges.html?lang=${lang}`, location.href);
    const topic = find("#topic", HTMLSelectElement).value;
    if (topic) url.searchParams.set("topic", topic);
    find("#link", HTMLInputElement).value = find("#play", HTMLAnchorElement).href = url.href;
  }

  on("#topic", "change", async () => {
    showLink();
    kept.fixTopic(find("#topic", HTMLSelectElement).value);
    return [];
  });

  const exported = document.createElement("a");
  on("#export", "click", async () => {
    const device = await refresh();
    const name = `${say("bridges", "puentes")}-${kept.uniqueName().slice(0, 4)}.json`;
    offer(exported, name, "application/json", device.text);
    exported.click();
    kept.markExported();
    find("#reminder", HTMLElement).textContent = kept.reminder(lang);
    return [`${say("Exported", "Exportado")}: ${exported.download}`, ...device.faults];
  });

  on("#import", "change", async () => {
    const [files, before] = await Promise.all([chosen("#import"), refresh()]);
    // Imports share one stored file, unless that one is damaged: it stays as it is.
    const earlier = (await kept.files()).filter(({ name }) => name === IMPORTED);
    const isSound = (await ask({ gather: { files: earlier } })).faults.length === 0;
    const { text, faults } = await ask({ gather: { files: [...(isSound ? earlier : []), ...files] } });
    await kept.put([{ name: isSound ? IMPORTED : `imported-${kept.uniqueName()}.json`, text }]);
    const after = await refresh();
    const [names, bridges] = [after.rows.length - before.rows.length, bridgesIn(after) - bridgesIn(before)];
    return [
      say(`New names: ${names}. New bridges: ${bridges}.`, `Nombres nuevos: ${names}. Puentes nuevos: ${bridges}.`),
      ...faults,
    ];
  });

  /** @param {NamedFile[]} files */
  async function report(files) {
    const { learners, html, csv, faults } = await ask({ report: { files } });
    find("#report", HTMLElement).hidden = learners === 0;
    if (learners === 0) {
      return [say("There is no progress to report on.", "No hay ningún progreso del que informar."), ...faults];
    }
    const [page, name] = [find("#html", HTMLAnchorElement), say("report", "informe")];
    offer(page, `${name}.html`, "text/html", html);
    offer(find("#csv", HTMLAnchorElement), `${name}.csv`, "text/csv", csv);
    find("iframe", HTMLIFrameElement).src = page.href;
    return [`${say("Files read", "Archivos leídos")}: ${files.length - faults.length}.`, ...faults];
  }

  on("#files", "change", async () => report(await chosen("#files")));
  on("#own", "click", async () => report(await kept.files()));
  find("#print", HTMLElement).addEventListener("click", () =>
    find("iframe", HTMLIFrameElement).contentWindow?.print(),
  );

  if (lang === "es") {
    document.documentElement.lang = lang;
    for (const element of Array.from(document.querySelectorAll("[data-es]"))) {
      element.textContent = element.getAttribute("data-es");
    }
    find("#guide", HTMLAnchorElement).href = "../es/teachers.html";
    Object.assign(find("#other", HTMLAnchorElement), { href: "teacher.html?lang=en", lang: "en" });
  }
  find("#topic", HTMLSelectElement).value = kept.topic() ?? "";
  showLink();
  telling(find("#list", HTMLElement), async () => (await refresh()).faults);
})();
