// A pasted list: the teacher sees what it would add, and only then is it added.

import { ask, watchDevice, whenClassChanges } from "./desk.js";
import { find, make, on, say, telling } from "./page.js";

const box = find("#list", HTMLTextAreaElement);
const classBox = find("#class", HTMLInputElement);
const preview = find("#preview", HTMLElement);
const enrol = find("#enrol", HTMLButtonElement);

/** What is on show, with the teacher's answers. @type {ListRequest | undefined} */
let shown;

function hide() {
  shown = undefined;
  preview.hidden = true;
}

/**
 * @param {string} legend @param {string[]} options
 * @param {number | null} chosen @param {(option: number) => void} choose
 */
function choices(legend, options, chosen, choose) {
  const name = window.keptProgress.uniqueName();
  const labels = options.map((words, option) => {
    const checked = option === chosen;
    const radio = make("input", { type: "radio", name, checked });
    radio.addEventListener("change", () => choose(option));
    return make("label", {}, radio, words);
  });
  return make("fieldset", {}, make("legend", {}, legend), ...labels);
}

/** @param {Preview["lines"][number]} line */
function itemOf({ name, kind, words }) {
  const known = say("already here", "ya está");
  const note = words === name ? known : `${known}: ${words}`;
  return make("li", {}, make("bdi", {}, name), kind === "known" ? make("small", {}, ` (${note})`) : "");
}

/** @param {number | null} choice */
async function show(choice) {
  hide();
  /** @type {ListRequest} */
  const list = { class: classBox.value.normalize(), text: box.value.normalize(), choice, answers: [] };
  const found = /** @type {Preview} */ (await ask({ preview: list }));
  list.answers = found.lines.map(({ kind }) => (kind === "erased" ? false : null));

  const isOpen = () => found.lines.some(({ kind }, line) => kind === "alike" && list.answers[line] === null);
  const questions = found.lines.flatMap(({ kind, words }, line) => {
    if (kind !== "alike" && kind !== "erased") return [];
    return choices(words ?? "", [say("Yes", "Sí"), "No"], kind === "erased" ? 1 : null, (option) => {
      list.answers[line] = option === 0;
      enrol.disabled = isOpen();
    });
  });
  const which = say("Which column holds the names?", "¿Qué columna tiene los nombres?");
  const columns = choices(which, found.readings, found.choice, (option) =>
    telling(preview, () => show(option)),
  );
  find("#readings", HTMLElement).replaceChildren(found.readings.length > 1 ? columns : "");
  find("#names", HTMLElement).replaceChildren(...found.lines.map(itemOf));
  find("#questions", HTMLElement).replaceChildren(...questions);
  find("#found", HTMLElement).hidden = found.lines.length === 0;
  enrol.disabled = isOpen();
  preview.hidden = false;
  if (choice !== null) columns.querySelectorAll("input")[choice]?.focus();
  shown = list;
  return [];
}

on("#check", "click", () => show(null));
box.addEventListener("input", hide);
classBox.addEventListener("input", hide);
whenClassChanges(hide);

find("#edit", HTMLElement).addEventListener("click", () => {
  box.value = Array.from(document.querySelectorAll("#names bdi"), (name) => name.textContent).join("\n");
  hide();
  box.focus();
});

on("#enrol", "click", async () => {
  const list = shown;
  if (!list) return [];
  hide();
  const count = await ask({ enrol: list });
  box.value = "";
  const added = `${say("Names added", "Nombres añadidos")}: ${count}.`;
  const twins = say(
    "To add a second child of the same name, paste the whole list.",
    "Para añadir a alguien más con el mismo nombre, pega la lista entera.",
  );
  if (list.answers.includes(true) && !count) return [say("The list is up to date.", "La lista está al día.")];
  return count ? [added] : [added, twins];
});

watchDevice(({ classes }) => {
  const names = classes.map(({ name }) => name).filter(Boolean);
  find("#class-names", HTMLElement).replaceChildren(...names.map((name) => new Option(name)));
  classBox.defaultValue = classes.length === 1 ? classes[0].name : "";
});
