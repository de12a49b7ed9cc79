// Says whether this browser is too old, before any other script runs.
// It is written so that the very oldest can read it.

"use strict";

window.isTooOld = !(
  window.HTMLDialogElement &&
  "findLast" in Array.prototype &&
  window.TransformStream &&
  window.CSS &&
  CSS.supports("selector(:has(a))")
);

(function () {
  if (!window.isTooOld) return;
  var page = document.documentElement;
  var asked = /lang=(\w+)/.exec(location.search);
  var tongue = document.querySelector("canvas#glcanvas, #learners") ? (asked ? asked[1] : navigator.language) : page.lang;
  /** @type {"en" | "es"} */
  var lang = /^es/.test(tongue) ? "es" : "en";
  var sentence = document.createElement("p");
  sentence.className = "too-old";
  sentence.lang = lang;
  sentence.textContent = {
    en: "This browser is too old for anything here that moves, which needs Safari 15.4, Chrome 105 or Firefox 121.",
    es: "Este navegador es demasiado antiguo para lo que se mueve aquí, que necesita Safari 15.4, Chrome 105 o Firefox 121.",
  }[lang];
  var place = document.getElementById("notice") || document.querySelector("main");
  if (!place) return;
  place.insertBefore(sentence, place.firstChild);
  var stem = place.getAttribute("data-still");
  if (!stem) return;
  var still = document.createElement("img");
  still.alt = "";
  still.src = stem + "." + lang + ".png";
  place.insertBefore(still, sentence);
})();
