// Files in and out: exports, imports and the report.

import { ask, watchDevice, whenClassChanges } from "./desk.js";
import { find, lang, on, say } from "./page.js";
import { localeHere } from "./region.js";

const kept = window.keptProgress;
/** The game's own limit. A larger file is not read, only named. */
const MOST_BYTES = 128 * 2 ** 20;

const exported = document.createElement("a");
const page = find("#html", HTMLAnchorElement);
const sheet = find("#csv", HTMLAnchorElement);
const frame = find("iframe", HTMLIFrameElement);
/** On a tablet, a frame that is asked to print may print the page round it. */
const paper = find("#paper", HTMLElement).attachShadow({ mode: "open" });
const separator = find("#separator", HTMLSelectElement);

/** What the report on show was made from: files, or else this device. */
let source = /** @type {NamedFile[] | null} */ (null);
/** The separator, if the teacher has chosen one. */
let wanted = /** @type {string | null} */ (null);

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

/** @param {HTMLAnchorElement} link */
function withdraw(link) {
  URL.revokeObjectURL(link.href);
  link.removeAttribute("href");
}

/** @param {HTMLAnchorElement} link @param {string} name @param {string} type @param {string} text */
function offer(link, name, type, text) {
  withdraw(link);
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
}

const showReminder = () => (find("#reminder", HTMLElement).textContent = kept.reminder(lang));
watchDevice(showReminder);

on("#export", "click", async () => {
  const [name, text] = /** @type {[string, string]} */ (await ask("export"));
  offer(exported, name, "application/json", text);
  exported.click();
  kept.markExported();
  showReminder();
  return [`${say("Exported", "Exportado")}: ${name}`];
});

on("#import", "change", async () => {
  const answer = await ask({ import: await chosen("#import") });
  const { names, bridges, erased, faults } = /** @type {Imported} */ (answer);
  const news = [
    say(`New names: ${names}. New bridges: ${bridges}.`, `Nombres nuevos: ${names}. Puentes nuevos: ${bridges}.`),
  ];
  if (erased.length) {
    const why = say("Erased here because another tablet erased them", "Borrados aquí porque se borraron en otra tableta");
    news.push(`${why}: ${erased.join(", ")}.`);
  }
  return [...news, ...faults];
});

/** Has the page print as the report alone, if there is one. */
function fillPaper() {
  const report = frame.contentDocument?.documentElement;
  const isShown = report && !find("#report", HTMLElement).hidden;
  paper.replaceChildren(...(isShown ? [report.cloneNode(true)] : []));
  document.body.classList.toggle("prints-report", Boolean(isShown));
}

function hideReport() {
  find("#report", HTMLElement).hidden = true;
  frame.src = "about:blank";
  [exported, page, sheet].forEach(withdraw);
  source = null;
  fillPaper();
}

/** @param {NamedFile[] | null} files */
async function report(files) {
  const answer = await ask({ report: { chosen: files, locale: localeHere(), separator: wanted } });
  const { isEmpty, html, csv, faults, separator: used } = /** @type {Reported} */ (answer);
  separator.value = used;
  if (isEmpty) {
    hideReport();
    return [say("There is no progress to report on.", "No hay ningún progreso del que informar."), ...faults];
  }
  source = files;
  const name = `${say("report", "informe")}-${new Date().toLocaleDateString("sv")}`;
  offer(page, `${name}.html`, "text/html", html);
  offer(sheet, `${name}.csv`, "text/csv", csv);
  frame.src = page.href;
  find("#report", HTMLElement).hidden = false;
  if (!files) return faults;
  return [`${say("Files read", "Archivos leídos")}: ${files.length - faults.length}.`, ...faults];
}

whenClassChanges(hideReport);
on("#files", "change", async () => report(await chosen("#files")));
on("#own", "click", () => report(null));
on("#separator", "change", () => {
  wanted = separator.value;
  return report(source);
});
find("#print", HTMLElement).addEventListener("click", () => {
  fillPaper();
  print();
});
addEventListener("beforeprint", fillPaper);
