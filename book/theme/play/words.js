// What the player says, before its program can speak for itself.

"use strict";

window.playerWords = {
  en: {
    canvas: "The program. Its keys are shown on the screen; Tab leaves it.",
    loading: "Loading…",
    file: "A browser will not run this from a file on disk.",
    webgl: "This needs WebGL, and the browser has none.",
    wasm: "This needs WebAssembly, and the browser has none.",
    download: "It could not be downloaded:",
    seed: "The seed in the address must be a whole number of up to 15 digits.",
    elsewhere: "The replay in the address must be on this site.",
    replay: "The replay cannot be played:",
    address: "The address is wrong:",
    crashed: "The program has stopped:",
    lost: "Waiting for the browser to give the graphics back. Nothing is lost.",
  },
  es: {
    canvas: "El programa. Sus teclas aparecen en pantalla; con Tab sales de él.",
    loading: "Cargando…",
    file: "Un navegador no lo ejecuta desde un archivo del disco.",
    webgl: "Hace falta WebGL, y este navegador no lo tiene.",
    wasm: "Hace falta WebAssembly, y este navegador no lo tiene.",
    download: "No se pudo descargar:",
    seed: "La semilla de la dirección debe ser un número entero de hasta 15 cifras.",
    elsewhere: "La repetición de la dirección debe estar en este sitio web.",
    replay: "No se puede reproducir la repetición:",
    address: "La dirección no es correcta:",
    crashed: "El programa se detuvo:",
    lost: "Esperando a que el navegador devuelva los gráficos. No se ha perdido nada.",
  },
};
