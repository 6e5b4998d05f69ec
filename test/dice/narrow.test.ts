import { expect, test } from "vitest";
import { parse } from "yaml";
import { namesIn, tidied } from "../../src/dice/check";
import { parseDice } from "../../src/dice/notation";
import { statsIn } from "../../src/sheets/stats";
import { nestedRolls } from "../../src/tables/nested";
import { hero, props } from "../sheets/notes";
import { grid, summary } from "../tables/vault";

test.each([
  ["２ｄ６", "2d6"],
  ["（２Ｄ６＋１）＊１０", "(2d6+1)x10"],
  ["４ｄ６ｋｈ３ー１", "4d6kh3-1"],
  ["ｄ２０＋ｄｅｘ　ｖｓ　１２", "d20+dex vs 12"],
])("%s is rolled as %s", (typed, plain) => expect(tidied(typed)).toBe(plain));

test("a link in a roll, and a slip that is quoted, stay as they were typed", () => {
  expect(namesIn("ｄ２０＋[[ミラ（２）]].ｄｅｘ")).toEqual(["[[ミラ（２）]].dex"]);
  expect(() => parseDice("２ｄ６？")).toThrow('"２ｄ６？": at character 4');
});

test.each([
  "HP：18\nAC：15\nDamage：1d8+1",
  "ＨＰ：１８、ＡＣ：１５、Ｄａｍａｇｅ：１ｄ８＋１",
  "**HP：** １８　**AC：** １５　**Damage：** １ｄ８＋１",
  "### HP：１８\n- AC：：１５\n- Damage：：１ｄ８＋１",
  "| ＨＰ | ＡＣ | Damage |\n|-|-|-|\n| １８ | １５ | １ｄ８＋１ |",
  "| ＨＰ： | １８ |\n|-|-|\n| ＡＣ： | １５ |\n| Damage | １ｄ８＋１ |",
  props("ＨＰ: １８", "ac: １５", "damage: １ｄ８＋１"),
])("a sheet in full width is read: %s", (text) => {
  expect(hero(text).numbers).toEqual({ hp: 18, ac: 15, damage: "1d8+1" });
});

test.each(["Name：ミラ（２号）\nHP：18", props("name: ミラ（２号）", "hp: １８")])(
  "a hero's name stays as it was typed: %s",
  (text) => expect(hero(text)).toMatchObject({ name: "ミラ（２号）", numbers: { hp: 18 } }),
);

test("a roll can name a number that is in full width", () => {
  const stats = statsIn("ＤＥＸ：＋３\n筋力：１２", parse, { title: "Oda" });
  expect(stats.map(({ path, value }) => `${path.join()} ${value}`)).toEqual(["dex 3", "筋力 12"]);
});

test("a table's die and the dice in its results are read, and its other words are left alone", () => {
  expect(summary(grid("２ｄ６ | 天気", "２－６ | 霧（１）", "７－１２ | 雨"))).toBe(
    "2d6: 2..6 霧（１）, 7..12 雨",
  );
  expect([...nestedRolls("２ｄ６ goblins （１）, roll on [[表１]]")]).toMatchObject([
    { source: "２ｄ６", dice: { notation: "2d6" } },
    { source: "roll on [[表１]]", link: { linkpath: "表１" } },
  ]);
});
