import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.cjs", "**/*.mjs"], languageOptions: { globals: globals.node } },
  // The browser test hands functions to the page.
  { files: ["**/*.js", "tests/browser/*.mjs"], languageOptions: { globals: globals.browser } },
];
