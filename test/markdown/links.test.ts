import { expect, test } from "vitest";
import { linksIn } from "../../src/markdown/links";
import { plainText } from "../../src/markdown/plain";

test.each([
  ["[[Caves]]", { path: "Caves", anchor: null, text: "Caves", embed: false }],
  [
    "![[Caves#Night sounds|at night]]",
    { path: "Caves", anchor: "Night sounds", text: "at night", embed: true },
  ],
  ["[[Caves^sounds\\|Sound]]", { path: "Caves", anchor: "^sounds", alias: "Sound" }],
  ["[[#^sounds]]", { path: "", anchor: "^sounds" }],
  ["[the caves](Caves%20(old).md#^a)", { path: "Caves (old).md", anchor: "^a", text: "the caves" }],
  ["[](<100% caves.md>)", { path: "100% caves.md", anchor: null, alias: undefined }],
])("%s is one link", (source, link) => {
  expect(linksIn(`See ${source} (later).`)).toMatchObject([{ ...link, source, start: 4 }]);
});

test.each([
  ["**Two** _grey_ `wolves`", "Two grey wolves"],
  ["![[Orc.png|an orc]] and [a rat](Rat%20(giant).md)", "an orc and a rat"],
  ["<b>Fish</b>&nbsp;&amp;<br>chips", "Fish & chips"],
  ["3d4*10 in snake_case", "3d4*10 in snake_case"],
  ["\\*Stars\\* and <Unnamed>", "*Stars* and <Unnamed>"],
])("a reader sees %j as %j", (markdown, seen) => {
  expect(plainText(markdown)).toBe(seen);
});
