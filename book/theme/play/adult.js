// A question that an adult can answer, and a child who is learning to add cannot.

"use strict";

window.askAdult = (lang, warning, deed) => {
  const whole = 20 * (6 + Math.floor(Math.random() * 40));
  const words = {
    en: { question: `For an adult: what is 15% of ${whole}?`, cancel: "Cancel" },
    es: { question: `Para un adulto: ¿cuánto es el 15 % de ${whole}?`, cancel: "Cancelar" },
  }[lang];

  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "warning");
  dialog.innerHTML = `
    <form method="dialog">
      <p id="warning"></p>
      <label for="proof" id="question"></label>
      <input id="proof" inputmode="numeric" autocomplete="off">
      <button value="yes" id="proceed" disabled></button>
      <button id="cancel"></button>
    </form>`;
  for (const [id, text] of Object.entries({ ...words, warning, proceed: deed })) {
    dialog.querySelector(`#${id}`)?.append(text);
  }
  const proof = /** @type {HTMLInputElement} */ (dialog.querySelector("#proof"));
  const proceed = /** @type {HTMLButtonElement} */ (dialog.querySelector("#proceed"));
  proof.oninput = () => (proceed.disabled = Number(proof.value) !== (whole * 15) / 100);

  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    };
  });
};
