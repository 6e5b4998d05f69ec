import { describe, expect, it } from "vitest";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { renameInLog } from "../../src/fight/rename";
import { editBody } from "../../src/save/fence";
import { parseFence } from "../../src/save/parse";
import { readGame } from "../../src/save/replay";
import expedition from "../fixtures/version-1/dungeon-1.md";

const renamed = (body: string[], old: string, name: string) =>
  editBody(body, renameInLog(old, name, DUNGEON.grammar, body, parseFence(body)));

describe("renaming a member", () => {
  it.each(["Pimm", 'Pim, "the Quick" (2nd)', "by 3", "Пим"])("to %j leaves the game as it was", (name) => {
    const body = expedition.trim().split("\n").slice(1, -1);
    const old = readGame(DUNGEON, body).state?.party.heroes[1]?.name ?? "";
    const next = renamed(body, old, name).map((line) =>
      line.replace(`hero: ${old}`, `hero: ${JSON.stringify(name)}`),
    );
    const [before, after] = [body, next].map((lines) => readGame(DUNGEON, lines));
    expect(after?.fault).toBeNull();
    expect(JSON.stringify(after?.actions)).toBe(
      JSON.stringify(before?.actions).replaceAll(JSON.stringify(old), JSON.stringify(name)),
    );
    expect(renamed(next, name, old).filter((line) => /^\d/.test(line))).toEqual(
      body.filter((line) => /^\d/.test(line)),
    );
  });

  it("changes only the name, however the line was typed", () => {
    const line = (name) =>
      `1.  Wound  ${name} (poor Rest), FROM: ${name},by 1, hp 2, mood Rest;; gain, item Rest; walk 0, from 0`;
    expect(renamed(["# Rest", line("Rest")], "Rest", "Ada")).toEqual(["# Rest", line("Ada")]);
    expect(renamed([line("0")], "0", "Ada")).toEqual([line("Ada")]);
    expect(renamed([line("“o”")], "o", "Ada")).toEqual([line("Ada")]);
  });

  it.each([
    ["Pim", "Ogre"],
    ["Ogre", "Pim"],
  ])("from %s to %s is refused if a foe has either name", (old, name) => {
    expect(() => renamed(["1. meet Ogre; wound Pim, by 1, hp 2"], old, name)).toThrow("called “Ogre” too");
  });

  it.each([
    ["wound Old (very) Tom, by 1, hp 2", "Old Tom"],
    ["miss (Tam slips) Tam, from Rat, roll 3", "Tam"],
    ['miss"Tam", from Rat, roll 3', "Tam"],
  ])("names the line %j, which it cannot change safely", (line, old) => {
    expect(() => renamed(["# Log", `1. ${line}`], old, "Ada")).toThrow("line 2");
  });
});
