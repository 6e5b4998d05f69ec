import { readdirSync } from "node:fs";
import { posix } from "node:path";
import obsidianmd from "eslint-plugin-obsidianmd";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** Imports run down this list, never up. The files at the top of `plugin/` are the services that all of it shares. */
const LAYERS = [
  ...["commands", "games", "party", "display", "links", "saving", "prompts"].map(
    (folder) => `plugin/${folder}`,
  ),
  ...[
    "views",
    "box",
    "dungeon",
    "sheets",
    "fight",
    "party",
    "tables",
    "save",
    "english",
    "markdown",
    "drawing",
    "dice",
  ],
];
const GAMES = ["box", "dungeon"];

/** Each game has a folder of its own in these. */
const SPLIT_BY_GAME = ["plugin/games", "views"];
/** Folders that the files at the top of `plugin/` may gather into `Varto`. */
const SERVICES = ["plugin/display", "plugin/links", "plugin/saving", "plugin/prompts"];

/** An import names a folder by the way to it, which depends on how deep the file is. */
function forbid(from, folders, message) {
  const ways = folders.map((folder) => posix.relative(from, `src/${folder}`).replace(/^(?!\.)/, "./"));
  return { regex: `^(${ways.map((way) => way.replaceAll(".", "\\.")).join("|")})(/|$)`, message };
}

/** Throws for a folder that is in no layer, so that none can be left out. */
function layerOf(folder) {
  const layer = [...LAYERS, "plugin"].find((name) => `${folder}/`.startsWith(`src/${name}/`));
  if (!layer || (layer === "plugin" && !["src/plugin", "src/plugin/starter"].includes(folder)))
    throw new Error(`${folder} is in none of the layers.`);
  return layer;
}

function importRules(folder) {
  const layer = layerOf(folder);
  const above = LAYERS.slice(0, LAYERS.indexOf(layer === "plugin" ? SERVICES[0] : layer));
  const inPlugin = layer.startsWith("plugin");
  const others = GAMES.filter((game) => !folder.split("/").includes(game));
  const patterns = [
    forbid(
      folder,
      ["main", ...above, ...(inPlugin ? [] : ["plugin"])],
      "Imports run down the layers, never up.",
    ),
    forbid(
      folder,
      others.flatMap((game) => [game, ...SPLIT_BY_GAME.map((parent) => `${parent}/${game}`)]),
      "Shared code never asks which game it has, and neither game knows the other.",
    ),
  ];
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
  return { files: [`${folder}/*.ts`], rules };
}

function foldersIn(folder) {
  return readdirSync(`${import.meta.dirname}/${folder}`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => [`${folder}/${name}`, ...foldersIn(`${folder}/${name}`)]);
}

const off = (...rules) => Object.fromEntries(rules.map((rule) => [rule, "off"]));

export default defineConfig([
  globalIgnores(["main.js", "dist/", ".obsidian-app/"]),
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
  ...foldersIn("src").map(importRules),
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
