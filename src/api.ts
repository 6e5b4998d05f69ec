import type { Board } from "./box/board";
import { stockBoard } from "./box/stock";
import { type Stat, describeCheck, parseCheck, succeeds } from "./dice/check";
import { type Luck, luckyDie } from "./dice/luck";
import { runAsync } from "./dice/procedure";
import { rollDice } from "./dice/roll";
import { generateDungeon } from "./dungeon/generate";
import type { Square } from "./dungeon/map/grid";
import { printMap } from "./dungeon/map/print";
import { type RolledRoom, rollRoom } from "./dungeon/unmapped";
import { readVault, vaultAnswerer } from "./plugin/answerer";
import type { Varto } from "./plugin/varto";
import { yieldToUi } from "./plugin/yield-to-ui";
import { cleanSeed } from "./save/header";
import { JOURNAL_STYLES, type JournalStyle } from "./save/journal";
import { isRecord, squashed } from "./sheets/entries";
import { type Sheet, readSheet } from "./sheets/sheet";
import { unknownName } from "./sheets/stat-names";
import { rollTable } from "./tables/roll";
import type { RollOptions, TableResult } from "./tables/roller";

/** For scripts, at `app.plugins.plugins.varto.api`. It never prompts and never writes. */
export interface VartoApi {
  roll(
    notation: string,
    options?: Luck & { values?: Record<string, number> },
  ): { total: number; text: string; success?: boolean };
  rollTable(
    link: string,
    options?: Luck & RollOptions & { sourcePath?: string },
  ): Promise<Pick<TableResult, "name" | "roll" | "row" | "text" | "warnings">>;
  rollRoom(
    options?: Luck & { style?: JournalStyle; rules?: string },
  ): Promise<RolledRoom & { warnings: string[] }>;
  readSheet(link: string): Promise<Sheet>;
  stockBoard(seed: string): Board;
  generateDungeon(options: { seed: string; rooms: number; rules?: string }): Promise<{
    rooms: { size: number; squares: Square[] }[];
    passages: Square[][];
    svg: string;
  }>;
}

function checkedSeed(seed: unknown): string {
  const clean = typeof seed === "string" || typeof seed === "number" ? cleanSeed(String(seed)) : "";
  if (!clean) throw new Error('The seed must be some text, such as "amber-fox-41".');
  return clean;
}

function checkedRules(given: unknown): string {
  const rules = given ?? "";
  if (typeof rules !== "string")
    throw new Error('"rules" must be a built-in name or a link, such as "Crypt" or "[[My rules]]".');
  return rules;
}

function checkedStyle(given: unknown): JournalStyle {
  const style = JOURNAL_STYLES.find((known) => known === (given ?? "full"));
  if (!style) throw new Error('"style" must be "story" or "full".');
  return style;
}

function givenStat(name: string, values: unknown = {}): Stat {
  if (!isRecord(values)) throw new Error('"values" must be an object, such as { dex: 3 }.');
  const names = Object.keys(values);
  const key = names.includes(name) ? name : names.find((one) => squashed(one) === squashed(name));
  if (key === undefined) throw unknownName(name, names, 'in "values"');
  const value = values[key];
  if (typeof value !== "number" || !Number.isFinite(value))
    throw new Error(`"${key}" in "values" must be a number.`);
  return { name: name.toLowerCase(), value };
}

export function makeApi(varto: Varto): VartoApi {
  return {
    roll(notation, options) {
      const check = parseCheck(notation, (name) => givenStat(name, options?.values));
      const roll = rollDice(check.dice, luckyDie(options));
      const success = succeeds(check, roll);
      return {
        total: roll.total,
        text: describeCheck(check, roll).join(""),
        ...(success !== undefined && { success }),
      };
    },
    async rollTable(link, options) {
      const answerer = vaultAnswerer(varto)(luckyDie(options));
      const { name, roll, row, text, warnings } = await runAsync(rollTable(link, options), answerer);
      return { name, roll, row, text, warnings };
    },
    async rollRoom(options) {
      const warnings = new Set<string>();
      const answerer = {
        ...vaultAnswerer(varto)(luckyDie(options)),
        warn: (text: string) => warnings.add(text),
      };
      const room = await runAsync(
        rollRoom(checkedStyle(options?.style), checkedRules(options?.rules)),
        answerer,
      );
      return { ...room, warnings: [...warnings] };
    },
    readSheet: (link) => readVault(varto, readSheet(link)),
    stockBoard: (seed) => stockBoard(checkedSeed(seed)),
    async generateDungeon(options: { seed: string; rooms: number; rules?: string } | undefined) {
      const seed = checkedSeed(options?.seed);
      const order = { seed, rooms: options?.rooms ?? NaN, rules: checkedRules(options?.rules) };
      const { dug: dungeon } = await generateDungeon(order, vaultAnswerer(varto), yieldToUi());
      return {
        rooms: dungeon.map.rooms.map(({ size, squares }) => ({ size, squares })),
        passages: dungeon.map.passages.map(({ squares }) => squares),
        svg: printMap(dungeon, `Dungeon ${seed}`, "gm", false),
      };
    },
  };
}
