// Runs axe-core in a page.

import { readFileSync } from "node:fs";

/** Every page has to parse it anew, so the short form saves much time. */
const AXE = readFileSync(
  new URL(import.meta.resolve("axe-core/axe.min.js")),
  "utf8",
);

/**
 * A line for each element that breaks one of its rules.
 * @param {import("playwright-core").Page} page
 * @param {{ contrast?: boolean }} [options]
 * @returns {Promise<string[]>}
 */
export async function violations(page, { contrast = true } = {}) {
  await page.evaluate(AXE);
  return page.evaluate(async (enabled) => {
    const found = await window.axe.run({
      // It would fetch each style sheet again, for a rule that is off.
      preload: false,
      resultTypes: ["violations"],
      rules: { "color-contrast": { enabled } },
    });
    return found.violations
      .flatMap(({ id, nodes }) =>
        nodes.map((it) => `${id} at ${it.target}: ${it.failureSummary}`),
      );
  }, contrast);
}
