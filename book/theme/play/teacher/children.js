// Who is on this device, and renaming, joining and erasing them.

import { ask, watchDevice } from "./desk.js";
import { button, find, lang, make, say } from "./page.js";

/** @type {Row[]} */
let everyone = [];

/** Shows a dialog, and gives the value of the button that closed it. @param {string} selector */
function answerOf(selector) {
  const dialog = find(selector, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return /** @type {Promise<string>} */ (
    new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue)))
  );
}

/** @param {Row} row */
async function erase({ id, fullLabel, bridges }) {
  const warning = say(
    `This erases ${fullLabel} for good, with all their bridges: here, and on each tablet that imports this one's export. Bridges on this tablet: ${bridges}.`,
    `Esto borra a ${fullLabel} para siempre, con todos sus puentes: aquí y en cada tableta que importe los datos de esta. Puentes en esta tableta: ${bridges}.`,
  );
  if (!(await window.askAdult(lang, warning, say("Erase", "Borrar")))) {
    return [say("Nothing was erased.", "No se borró nada.")];
  }
  await ask({ erase: id });
  return [say(`${fullLabel} was erased.`, `Se borró a ${fullLabel}.`)];
}

/** @param {Row} kept @param {Row} other */
async function join(kept, other) {
  const bridges = kept.bridges + other.bridges;
  const warning = say(
    `${kept.fullLabel} and ${other.fullLabel} will be one child, called ${kept.label}. This cannot be undone. Bridges: ${bridges}.`,
    `${kept.fullLabel} y ${other.fullLabel} serán una sola persona, con el nombre ${kept.label}. No se puede deshacer. Puentes: ${bridges}.`,
  );
  if (!(await window.askAdult(lang, warning, say("Join", "Unir")))) {
    return [say("Nothing was changed.", "No se cambió nada.")];
  }
  await ask({ join: { kept: kept.id, other: other.id } });
  return [say(`Joined as ${kept.fullLabel}.`, `Unidos como ${kept.fullLabel}.`)];
}

/** @param {Row} row */
async function change(row) {
  const name = find("#new-name", HTMLInputElement);
  const group = find("#new-class", HTMLInputElement);
  const twin = find("#twin", HTMLSelectElement);
  const others = everyone.filter(({ id }) => id !== row.id);
  find("#changing", HTMLElement).textContent = row.fullLabel;
  name.value = row.name;
  group.value = row.class;
  twin.replaceChildren(new Option("…", ""), ...others.map((it) => new Option(it.fullLabel, it.id)));
  const joinButton = find("#join", HTMLButtonElement);
  joinButton.disabled = true;
  twin.onchange = () => (joinButton.disabled = !twin.value);

  const answer = await answerOf("#change");
  const other = others.find(({ id }) => id === twin.value);
  if (answer === "join" && other) return join(row, other);
  if (answer !== "rename") return [];
  await ask({ rename: { child: row.id, name: name.value.normalize(), class: group.value.normalize() } });
  return [say("The name was changed.", "Se cambió el nombre.")];
}

/** @param {string} old */
async function renameClass(old) {
  const name = find("#class-name", HTMLInputElement);
  name.value = old;
  if ((await answerOf("#rename-class")) !== "rename") return [];
  const names = { old, new: name.value.normalize() };
  const warning = say(
    `There is a class ${names.new} already. If it is another class, cancel and rename that one first. If it is the same class, the two will be joined, with one child for each name. This cannot be undone.`,
    `Ya hay una clase ${names.new}. Si es otra clase, cancela y renombra primero esa. Si es la misma, se unirán las dos, con un solo alumno por cada nombre. No se puede deshacer.`,
  );
  if ((await ask({ "would-join-classes": names })) && !(await window.askAdult(lang, warning, say("Join", "Unir")))) {
    return [say("Nothing was changed.", "No se cambió nada.")];
  }
  await ask({ "rename-class": names });
  return [say("The class was renamed.", "Se cambió el nombre de la clase.")];
}

/** @param {Row} row */
function itemOf(row) {
  const item = make("li", {});
  // The game drew it, and it holds no text of the teacher's.
  if (row.name) item.innerHTML = row.picture;
  const bridges = ` · ${say("bridges", "puentes")}:\u00a0${row.bridges}`;
  item.append(make("span", {}, make("bdi", {}, row.label), bridges));
  if (row.name) {
    const label = `${say("Change", "Cambiar a")} ${row.fullLabel}`;
    item.append(button(say("Change…", "Cambiar…"), label, () => change(row)));
  }
  const label = `${say("Erase", "Borrar a")} ${row.fullLabel}`;
  item.append(button(say("Erase…", "Borrar…"), label, () => erase(row)));
  return item;
}

/** @param {Row[]} rows */
const listOf = (rows) => make("ul", { className: "children" }, ...rows.map(itemOf));

/** @param {[Row, Row]} pair */
function questionOf([one, other]) {
  const joinAs = (/** @type {Row} */ kept, /** @type {Row} */ lost) => {
    const words = `${say("One", "Uno")}: ${kept.fullLabel}`;
    return button(words, words, () => join(kept, lost));
  };
  const two = say("Two children", "Son dos");
  const question = say(
    `${one.fullLabel} and ${other.fullLabel}: one child, or two?`,
    `${one.fullLabel} y ${other.fullLabel}: ¿un alumno o dos?`,
  );
  const apart = button(two, two, async () => {
    await ask({ "tell-apart": { one: one.id, other: other.id } });
    return [];
  });
  return make("fieldset", {}, make("legend", {}, question), joinAs(one, other), joinAs(other, one), apart);
}

watchDevice(({ classes, guests, lookalikes }, faults) => {
  everyone = classes.flatMap(({ children }) => children);
  const parts = classes.flatMap(({ name, label, children }) => {
    const rename = say("Rename the class…", "Renombrar la clase…");
    const renaming = button(rename, `${rename} ${label}`, () => renameClass(name));
    return [make("div", { className: "class" }, make("h3", {}, label), renaming), listOf(children)];
  });
  if (guests.length) parts.push(listOf(guests));
  if (!parts.length) parts.push(make("div", {}, say("Nobody yet.", "Todavía no hay nadie.")));
  find("#learners", HTMLElement).replaceChildren(...lookalikes.map(questionOf), ...parts);
  find("#faults", HTMLElement).textContent = faults.join("\n");
});
