import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** Imports run down this list, never up. The files at the top of `plugin/` are the services that all of it shares. */
const LAYERS = [
  ...["commands", "games", "display", "saving", "prompts"].map((folder) => `plugin/${folder}`),
  ...["views", "box", "dungeon", "party", "tables", "save", "markdown", "drawing", "dice"],
];
const GAMES = ["box", "dungeon"];

const forbid = (folders, message) => ({ regex: `^\\.\\.?/(\\.\\./)*(${folders.join("|")})(/|$)`, message });

function layerRules(layer, index) {
  const inPlugin = layer.startsWith("plugin/");
  const above = LAYERS.slice(0, index).map((name) => (inPlugin ? name.split("/")[1] : name.split("/")[0]));
  const patterns = [forbid(["main", ...above], "Imports run down the layers, never up.")];
  const rules = { "no-restricted-imports": ["error", { patterns }] };
  if (!inPlugin && layer !== "views") {
    patterns.push({ regex: "^(obsidian|@codemirror/)", message: "Rules know nothing of Obsidian." });
    rules["no-restricted-globals"] = [
      "error",
      "window",
      "document",
      "activeWindow",
      "activeDocument",
      "fetch",
    ];
  }
  const shared = [...patterns, forbid(GAMES, "Shared code never asks which game it has.")];
  return [
    { files: [`src/${layer}/**/*.ts`], rules },
    ...(GAMES.includes(layer)
      ? []
      : [
          {
            files: [`src/${layer}/*.ts`],
            rules: { "no-restricted-imports": ["error", { patterns: shared }] },
          },
        ]),
  ];
}

const off = (...rules) => Object.fromEntries(rules.map((rule) => [rule, "off"]));

export default defineConfig([
  globalIgnores(["main.js", "dist/"]),
  ...obsidianmd.configs.recommended,
  {
    files: ["**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "obsidianmd/ui/sentence-case": [
        "error",
        { brands: ["Varto", "Markdown"], acronyms: ["GM", "MODX", "SVG", "XP"] },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["manifest.json"],
    languageOptions: { parser: tseslint.parser, parserOptions: { extraFileExtensions: [".json"] } },
    plugins: { obsidianmd },
    rules: { "obsidianmd/validate-manifest": "error" },
  },
  ...LAYERS.flatMap(layerRules),
  {
    // Tests and scripts run in Node, and tests carry no annotations.
    files: ["test/**", "scripts/**", "*.mjs"],
    languageOptions: { globals: { process: "readonly", Buffer: "readonly" } },
    plugins: { "@typescript-eslint": tseslint.plugin },
    rules: off(
      "obsidianmd/no-nodejs-modules",
      "@typescript-eslint/no-unsafe-argument",
      "@typescript-eslint/no-unsafe-assignment",
      "@typescript-eslint/no-unsafe-call",
      "@typescript-eslint/no-unsafe-member-access",
      "@typescript-eslint/no-unsafe-return",
    ),
  },
  {
    // The test host plays Obsidian's part, so it cannot call on Obsidian for these.
    files: ["test/host/**"],
    rules: off(
      "no-restricted-globals",
      "no-unsanitized/method",
      "obsidianmd/hardcoded-config-path",
      "obsidianmd/no-forbidden-elements",
      "obsidianmd/no-global-this",
      "obsidianmd/platform",
      "obsidianmd/prefer-create-el",
      "obsidianmd/prefer-file-manager-trash-file",
    ),
  },
  {
    // Only `document.write` can give a blank window a doctype.
    files: ["test/host/workspace/popout.ts"],
    rules: off("@microsoft/sdl/no-document-write", "@typescript-eslint/no-deprecated"),
  },
  {
    // Scripts run outside Obsidian: they report on the console, and have no vault to ask for its config folder.
    files: ["scripts/**", "test/e2e/install.test.ts"],
    rules: off("obsidianmd/rule-custom-message", "obsidianmd/hardcoded-config-path", "no-unsanitized/method"),
  },
]);
