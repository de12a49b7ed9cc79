// The linter's rules. It runs from the repository's root, to reach the theme.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["xtask/src/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["book/theme/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    // Classic scripts share their globals, and `tsc` knows which exist.
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
  {
    files: ["book/theme/play/oldest.js"],
    languageOptions: { ecmaVersion: 5 },
    rules: { "no-var": "off" },
  },
  {
    files: ["book/theme/play/teacher/*.js"],
    languageOptions: { sourceType: "module" },
  },
  {
    // A test runs in Node, and hands some of its functions to the page.
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
