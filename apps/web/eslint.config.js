const { configs } = require("@eslint/js");
const typescript = require("typescript-eslint");

module.exports = [
  configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts", "**/*.tsx"] })),
  {
    rules: {
      "no-undef": "off", // tsc checks the source's names, and a test fails on one that is undefined
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "max-len": ["error", 120],
      curly: "error",
      eqeqeq: "error",
      quotes: ["error", "double", { avoidEscape: true }],
      semi: "error",
      "no-restricted-syntax": ["error", {
        selector: String.raw`Literal[regex.pattern=/\[[^\]]*\x2f/]`,
        message: String.raw`xgettext misses the sentences after a slash in brackets, so write \x2f.`,
      }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "dangerouslySetInnerHTML"].map((property) => ({
          property,
          message: "A village's name must stay text: build elements with kit/dom.ts or JSX.",
        })),
      ],
    },
  },
];
