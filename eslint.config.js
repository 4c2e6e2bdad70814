import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["tests/**/*.js", "bench/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, formicary: "readonly" } },
  },
];
