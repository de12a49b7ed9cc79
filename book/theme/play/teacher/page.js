// What every section of the teacher's page is written with.

const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const lang = /^es\b/i.test(asked) ? "es" : "en";

/** @param {string} en @param {string} es */
export const say = (en, es) => (lang === "es" ? es : en);

/**
 * @template {HTMLElement} Kind
 * @param {string} selector @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * A new element. Text that goes into it stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Does some work, and tells the result in the section that it is about.
 * @param {Element} source @param {() => Promise<string[]>} work
 */
export async function telling(source, work) {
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
export function on(selector, event, work) {
  const source = find(selector, HTMLElement);
  source.addEventListener(event, () => telling(source, work));
}

/** @param {string} text @param {string} label @param {() => Promise<string[]>} work */
export function button(text, label, work) {
  const made = make("button", { type: "button" }, text);
  made.setAttribute("aria-label", label);
  made.addEventListener("click", () => telling(made, work));
  return made;
}
