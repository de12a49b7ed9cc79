// The teacher's page: its language, this tablet's name, and today's topic.

import "./children.js";
import { ask, watchDevice } from "./desk.js";
import "./files.js";
import "./list.js";
import { find, lang, on, say, telling } from "./page.js";

const kept = window.keptProgress;
const tablet = find("#tablet", HTMLInputElement);
const topic = find("#topic", HTMLSelectElement);

watchDevice(({ tabletName, tabletLabel }) => {
  tablet.defaultValue = tabletName;
  tablet.placeholder = tabletLabel;
});

on("#tablet", "change", async () => {
  await ask({ "name-tablet": tablet.value.normalize() });
  return [say("Saved.", "Guardado.")];
});

function showLink() {
  const url = new URL(`bridges.html?lang=${lang}`, location.href);
  find("#back", HTMLAnchorElement).href = url.href;
  if (topic.value) url.searchParams.set("topic", topic.value);
  find("#link", HTMLInputElement).value = find("#play", HTMLAnchorElement).href = url.href;
}

on("#topic", "change", async () => {
  showLink();
  kept.fixTopic(topic.value);
  return [];
});

if (lang === "es") {
  document.documentElement.lang = lang;
  for (const element of Array.from(document.querySelectorAll("[data-es]"))) {
    element.textContent = element.getAttribute("data-es");
  }
  find("#guide", HTMLAnchorElement).href = "../es/teachers.html";
  Object.assign(find("#other", HTMLAnchorElement), { href: "teacher.html?lang=en", lang: "en" });
}
topic.value = kept.topic() ?? "";
showLink();
telling(find("#learners", HTMLElement), async () => {
  await ask("show");
  return [];
});
