import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

const WORDS = "/\\b(?![Cc]rowdwords|API|twitch|tv|Streamer|bot\\b)[A-Za-z]{2}/";
const SENTENCE = "/^[A-Z][a-z’]+( [a-z]|[.!?…]$)|[a-z]{2} [a-z]{2,} [a-z]{2}/";
const SPOKEN = "/^(aria-label|aria-valuetext|alt|title|placeholder|label|legend|hint)$/";
const AS_IS = ":has(> SvelteStartTag:has(> SvelteAttribute[key.name=translate][value.0.value=no]))";
const NOT_SHOWN =
  "CallExpression[callee.name=/^(t|rich)$/] > *, NewExpression[callee.name=/^(Range)?Error$/] *";
/** Text that would be in English for everyone. */
const BARE_TEXT = [
  `SvelteText[value=${WORDS}]:not(SvelteStyleElement > *, SvelteElement${AS_IS} > *)`,
  `:matches(${[
    `SvelteAttribute[key.name=${SPOKEN}] > SvelteLiteral[value=${WORDS}]`,
    `SvelteAttribute[key.name!=class] > SvelteLiteral[value=${SENTENCE}]`,
  ]})`,
  `Literal[value=${SENTENCE}]:not(${NOT_SHOWN})`,
  `TemplateElement[value.raw=${SENTENCE}]:not(${NOT_SHOWN})`,
];

export default [
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ["src/**"],
    ignores: ["**/*.test.ts", "**/*.d.ts", "src/host/admin/**", "src/home/samples.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...BARE_TEXT.map((selector) => ({
          selector,
          message: 'Word this through `t`, or put it in an element with translate="no".',
        })),
      ],
    },
  },
];
