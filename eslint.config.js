import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  globalIgnores(["target", "**/.venv"]),
  js.configs.recommended,
  { ignores: ["crates/dashboard/assets/**"], languageOptions: { globals: globals.node } },
  { files: ["crates/dashboard/assets/**", "crates/recado/tests/browser/**"], languageOptions: { globals: globals.browser } },
);
