import js from "@eslint/js";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" } },
  {
    // These scripts share one scope, so it is tsc that knows which names exist.
    files: ["report/html/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["**/*.mjs"],
    languageOptions: {
      globals: Object.fromEntries(
        "addEventListener axe console document Event getComputedStyle navigator performance process requestAnimationFrame setTimeout URL"
          .split(" ")
          .map((name) => [name, "readonly"]),
      ),
    },
  },
];
