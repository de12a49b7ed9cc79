// Draws a person's name for the program, in whatever script it is written.
// The other half is src/ui/names.rs.

"use strict";

(() => {
  /** Room for the marks above and below the letters of any script. */
  const LINE_HEIGHT = 1.25;
  /** A longer word goes on in the next line, rather than shrink to a thread. */
  const LONGEST_WORD = 14;

  /**
   * The parts that a line may break between, each with the space after it.
   * @param {string} text
   */
  function partsOf(text) {
    const letters = (/** @type {string} */ word) =>
      word.match(/[^\p{M}\u200d](?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [word];
    return text
      .split(/([^ -]+[ -]*)/)
      .filter(Boolean)
      .flatMap((word) => (word.length > LONGEST_WORD ? letters(word) : [word]));
  }

  /** @param {string[]} parts @param {(line: string) => boolean} fits */
  function wrap(parts, fits) {
    const lines = [""];
    for (const part of parts) {
      const last = lines.length - 1;
      if (!lines[last] || fits(lines[last] + part)) lines[last] += part;
      else lines.push(part);
    }
    return lines;
  }

  window.drawName = (text, width, height, largest, align) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    const fits = (/** @type {string} */ line) => pen.measureText(line.trim()).width <= width;
    const parts = partsOf(text);
    let lines = [text];
    let size = largest;
    for (; size > 1; size *= 0.95) {
      pen.font = `500 ${size}px system-ui, sans-serif`;
      lines = wrap(parts, fits);
      if (lines.length * size * LINE_HEIGHT <= height && lines.every(fits)) break;
    }

    // The first letter decides which way a name runs, and so where its (2) goes.
    const rightToLeft = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}]/u;
    pen.direction = rightToLeft.test(text) ? "rtl" : "ltr";
    pen.textAlign = "left";
    pen.textBaseline = "middle";
    pen.fillStyle = "white";
    for (const [row, line] of lines.map((it) => it.trim()).entries()) {
      const x = (width - pen.measureText(line).width) * align;
      pen.fillText(line, x, height / 2 + (row - (lines.length - 1) / 2) * size * LINE_HEIGHT);
    }
    // White even where it is clear, or the letters would get dark edges.
    const { data } = pen.getImageData(0, 0, width, height);
    for (let pixel = 0; pixel < data.length; pixel += 4) data.fill(255, pixel, pixel + 3);
    return data;
  };
})();
