import { expect, test } from "vitest";
import { readSettings } from "../../src/plugin/stored";

const DEFAULTS = {
  version: 1,
  journalStyle: "story",
  realDice: false,
  system: "varto",
  tablesFolder: "Varto tables",
  trigger: ";;",
  modx: 14,
  recentDice: [],
  recentTables: [],
  recentShapes: [],
};

test.each([null, undefined, "text", 3, []])("settings saved as %j are the defaults", (saved) => {
  expect(readSettings(saved)).toEqual(DEFAULTS);
});

test("damaged settings fall back field by field, and unknown ones are kept", () => {
  const saved = {
    realDice: true,
    tablesFolder: 7,
    trigger: "a b",
    modx: 1e9,
    recentDice: ["2d6", 4],
    later: 1,
  };
  expect(readSettings(saved)).toEqual({ ...DEFAULTS, realDice: true, recentDice: ["2d6"], later: 1 });
});
