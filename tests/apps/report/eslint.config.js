const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc checks names, and knows those of the browser and of node
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "max-len": ["error", 120],
      curly: "error",
      eqeqeq: "error",
      quotes: ["error", "double", { avoidEscape: true }],
      semi: "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A village's name must stay text: build elements with dom.js.",
        })),
      ],
    },
  },
];
