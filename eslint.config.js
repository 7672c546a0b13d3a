import javascript from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  // To Tiled, .tsx is a tileset.
  { ignores: ["build/", "**/*.tsx"] },
  javascript.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
