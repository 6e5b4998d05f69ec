import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { privateNames } from "../scripts/private-names.mjs";
import { shareStrings } from "../scripts/share-strings.mjs";
import { BOX } from "../src/box/rulebook";
import { DUNGEON } from "../src/dungeon/rulebook";
import { BUILT_IN_RULES } from "../src/dungeon/rules/built-in";
import { shippedNote } from "../src/markdown/shipped";
import { readSettings } from "../src/plugin/stored";
import { HOUSE_NOTES } from "../src/tables/house";

const notesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => ({ path: basename(path, ".md"), text: readFileSync(`${folder}/${path}`, "utf8") }));

test("main.js is no larger than 600 KB", () => {
  expect(statSync("main.js").size).toBeLessThanOrEqual(600_000);
});

test("every shipped note is unpacked as it was written", () => {
  const written = notesIn("src");
  expect(written.length).toBeGreaterThan(HOUSE_NOTES.length + BUILT_IN_RULES.length);
  expect(written.map(({ path }) => ({ ...shippedNote(path) }))).toEqual(written);
});

test("the built-in tables are the notes of the house folder", () => {
  const names = (notes: readonly { path: string }[]) => notes.map(({ path }) => path).sort();
  expect(names(HOUSE_NOTES)).toEqual(names(notesIn("src/tables/house")));
});

test("a note that is not shipped is named", () => {
  expect(() => shippedNote("Lost").text).toThrow("no note called “Lost”");
});

test("no name that a script, a log, the settings or Obsidian knows is shortened", () => {
  const documented = readFileSync("docs/api.md", "utf8").match(/```[^]*?```|`[^`]*`/g) ?? [];
  const words = documented.flatMap((code) => code.replace(/"[^"]*"|\/\/.*/g, "").match(/[\w-]+/g) ?? []);
  const logged = [BOX, DUNGEON].flatMap(({ grammar }) =>
    Object.entries(grammar).flatMap(([keyword, fields]) => [keyword, ...Object.keys(fields)]),
  );
  const known = [...words, ...logged, ...Object.keys(readSettings({})), "api", "getSuggestions", "parseYaml"];
  const shortened = privateNames();
  expect(shortened).toContain("isOwnSystem");
  expect(shortened.filter((name) => known.includes(name))).toEqual([]);
});

test("a repeated string is declared once, and the code means what it did", () => {
  const code = `const {"a long word":a}={"a long word":"a long word"};let b;switch(a){case"a long word":b="a long word"in{"a long word":1}}
    JSON.stringify([a,b,{"a long word"(){return"a long word"}}["a long word"](),typeof a=="string"])`;
  const shared = shareStrings(code);
  expect(runInNewContext(shared)).toBe('["a long word",true,"a long word",true]');
  // Its declaration, and the four keys.
  expect(shared.match(/a long word/g)).toHaveLength(5);
});
