// Feeds mangled text to the dice, table, rules, stat block and fence readers: npm run fuzz -- [INPUTS] [SEED]
// Each must give a result or its own kind of error, and a game that reads must be drawable and playable.
import { readFileSync, readdirSync } from "node:fs";
import { parse } from "yaml";
import { drawBoard } from "../../src/box/draw";
import { legalActions, legalRoutes, playBox } from "../../src/box/play";
import { BOX } from "../../src/box/rulebook";
import { sight } from "../../src/box/sight";
import type { BoxEvent } from "../../src/box/state";
import { boxLog } from "../../src/box/text/log";
import { parseCheck } from "../../src/dice/check";
import { DiceError } from "../../src/dice/error";
import { parseDice } from "../../src/dice/notation";
import { unattended } from "../../src/dice/procedure";
import { rollDice } from "../../src/dice/roll";
import { seededDie } from "../../src/dice/seeded";
import { legalEnds } from "../../src/dungeon/legal";
import { printMap } from "../../src/dungeon/map/print";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { BUILT_IN_RULES } from "../../src/dungeon/rules/built-in";
import { MissingRules } from "../../src/dungeon/rules/load";
import { newDungeon } from "../../src/dungeon/state";
import { stockKey } from "../../src/dungeon/text/key";
import { dungeonLog } from "../../src/dungeon/text/log";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { insertInline } from "../../src/markdown/inline";
import { insertBlock } from "../../src/markdown/insert";
import { READY_PARTY } from "../../src/party/ready-made";
import { readEvents, writeEvents } from "../../src/save/events";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { planRepair } from "../../src/save/repair";
import { readGame } from "../../src/save/replay";
import { statedIn } from "../../src/sheets/entries";
import { heroIn } from "../../src/sheets/hero-note";
import { sheetOf } from "../../src/sheets/sheet";
import { readStatBlock } from "../../src/sheets/stat-block";
import { HOUSE_NOTES } from "../../src/tables/house";
import { readTables } from "../../src/tables/read";
import { rollOnTable } from "../../src/tables/roll";
import { TableError } from "../../src/tables/table";
import { simpleAction } from "../play";
import { run } from "../run";

const [inputs = "20000", seed = "fuzz"] = process.argv.slice(2);
const die = seededDie(seed);
const any = <Item>(items: readonly Item[]) => items[die(items.length) - 1] as Item;

const SHRAPNEL = [
  ...`"'“”()[]|;,:.-−+*/x%!<>=#^\`~\\ \t\n\r\u00a0\u0000\uFEFF\ud800dF0179`,
  ...[
    "99999999999999999999",
    "1e9",
    "-1",
    "kh",
    "r1",
    "d66",
    "```",
    "> ",
    "<<<<<<< ",
    "__proto__",
    "constructor",
    "roll twice",
    "`dice: [[#^a]]`",
    "\n^a\n",
  ],
];

function mangle(text: string): string {
  let mangled = text;
  for (let changes = die(3); changes > 0; changes--) {
    const pieces = mangled.split(any([/(?=[;\n])/, /(?=[ ,|])/, /(?:)/]));
    const at = die(pieces.length) - 1;
    const [removed, added] = any<[number, string]>([
      [0, any(SHRAPNEL)],
      [1, any(SHRAPNEL)],
      [1, ""],
      [0, any(pieces)],
      [1, any(pieces)],
    ]);
    pieces.splice(at, removed, added ?? "");
    mangled = pieces.join("");
  }
  return mangled;
}

function saved(prefix: string): () => string[] {
  const games = ["version-1", "version-2", "version-3"]
    .flatMap((folder) =>
      readdirSync(`test/fixtures/${folder}`).map((name) =>
        readFileSync(`test/fixtures/${folder}/${name}`, "utf8").split("\n"),
      ),
    )
    .filter(([opening]) => opening === (prefix === "box" ? "```varto" : "```varto-dungeon"))
    .map((lines) => lines.slice(1, -2));
  return () => {
    const lines = any(games);
    return mangle(lines.slice(0, die(Math.min(lines.length, prefix === "box" ? 40 : 24))).join("\n")).split(
      /\r\n?|\n/,
    );
  };
}

/** Reads a fence, repairing it if it can be. Returns it only if it can then be played. */
function playable(rules, body: string[]) {
  let game = readGame(rules as typeof DUNGEON, body);
  if (game.fault?.kind === "log")
    game = readGame(rules as typeof DUNGEON, editBody(body, planRepair(rules, body).edits));
  if (game.fault?.kind === "log") throw new Error("One repair was not enough.");
  return game.state && !game.fault ? game : null;
}

function playOn(rules, game, procedure) {
  const events = run<never[]>(procedure, unattended(die));
  const { fault } = readGame(rules, editBody(game.body, recordAction(rules, game, events, "fuzz")));
  if (fault) throw new Error(`The action that was written cannot be read: ${fault.cause}`);
}

const NOTATIONS = [
  "2D6",
  "d20 + 3",
  "3d4x10",
  "(1d6−1)*2/3",
  "d%",
  "d66",
  "4dF",
  "4d6kh3",
  "2d20kl",
  "d6!",
  "2d6r1",
  "6d6>=5",
];
const TABLES = [
  ...HOUSE_NOTES.map(({ text }) => text.slice(0, 500)),
  "**d6**\n\n1. 1d4 rats\n2. Roll twice\n\n^a",
  "- 1-3 = `dice: [[#^a]]`\n- 4+ = b\n^a",
];

/** Each part by itself, so that a change is likely to fall on it, and the five steps together. */
const RULES = [
  ...BUILT_IN_RULES.flatMap(({ text }) => [text.slice(0, 900), ...text.split(/^(?=## )/m).slice(1)]),
  "## Counters\n- Torch: 6, each room\n- Doom: 0/6",
  "## Occupancy\n1. Two beasts from [[#Own]]\n2. A hearth, and roll twice\n3. Roll on the Own table\n## Own\n- Imp\n- 1d4 rats\n## Door traps\n- Darts: 1d6 darts, 1d4 each",
];

const CHECKS = [
  "d20+dex vs 12",
  "d20 adv + Brakka.str.mod",
  "2d6+[[Sister Ilse]].wis_mod",
  "d20 dis under wis",
];

const STAT_BLOCKS = [
  "---\nhealth:\n  max: 34\nac: 17 (plate)\natk: axe +6 (1d10+3)\nxp: 0\n---\n",
  "HP:: 25/28\n**Armor Class** 7 [12], HD 2+1, THAC0 18\n**Attack** bow +5 (1d8+2)",
  '```statblock\nhp: 30\nhit_dice: 4d8 + 4\ncr: 1/2\nactions:\n  - name: Mace\n    desc: "+4 to hit, 7 (2d4 + 2) damage"\n```',
  "```statblock\nextends: Rat\nactions:\n  - {name: Bite, attack_bonus: 2, damage_dice: 1d4 + 1d6, damage_bonus: -1}\n```\n6 HP, 1 Armor",
];

const TARGETS: { make: () => string[]; check: (lines: string[]) => unknown }[] = [
  { make: () => [mangle(any(NOTATIONS))], check: ([text = ""]) => rollDice(parseDice(text), die) },
  {
    make: () => [mangle(any(CHECKS))],
    check: ([text = ""]) => rollDice(parseCheck(text, (name) => ({ name, value: -2 })).dice, die),
  },
  {
    make: () => [mangle(any(TABLES))],
    check([text = ""]) {
      for (const insert of [insertBlock, insertInline]) insert(text, die(text.length + 1) - 1, "words");
      for (const table of readTables({ path: "Fuzz.md", text })) run(rollOnTable(table), unattended(die));
    },
  },
  {
    make: () => [mangle(any(RULES))],
    check([text = ""]) {
      const dungeon = { ...newDungeon(READY_PARTY), rules: "[[Fuzz]]" };
      const note = { path: "Fuzz.md", text };
      const events = run(playDungeon(dungeon, simpleAction(dungeon)), {
        ...unattended(die),
        note: () => note,
      });
      readEvents(DUNGEON.grammar, writeEvents(DUNGEON.grammar, events));
      storyEntry(dungeon);
    },
  },
  {
    make: () => [mangle(any(STAT_BLOCKS))],
    check: ([text = ""]) => {
      const block = readStatBlock(statedIn(text, (yaml) => parse(yaml, { logLevel: "error" })));
      return [heroIn("Oda", block), sheetOf("Oda", block)];
    },
  },
  {
    make: saved("box"),
    check(body) {
      const game = playable(BOX, body) as ReturnType<
        typeof readGame<Parameters<typeof sight>[0], BoxEvent>
      > | null;
      if (!game?.state) return;
      const box = game.state;
      drawBoard(sight(box, true), box.path, true);
      boxLog(box, game.actions);
      const [type, to] = [
        legalActions(box).find((legal) => legal !== "end"),
        [...legalRoutes(box).keys()][0],
      ];
      if (type ?? to) playOn(BOX, game, playBox(box, type ? { type } : { type: "move", to: to ?? "" }));
    },
  },
  {
    make: saved("dungeon"),
    check(body) {
      const game = playable(DUNGEON, body);
      if (!game?.state) return;
      printMap(game.state, "Fuzz", any(["gm", "player", "party"] as const));
      if (game.state.stock) stockKey(game.state, game.state.stock);
      dungeonLog(game.state, game.actions);
      const end = legalEnds(game.state).at(-1);
      if (end) playOn(DUNGEON, game, playDungeon(game.state, { type: "explore", end }));
    },
  },
];

const failures = new Map<string, string>();
for (let input = 0; input < Number(inputs); input++) {
  const { make, check } = TARGETS[input % TARGETS.length] as (typeof TARGETS)[number];
  const lines = make();
  try {
    check(lines);
  } catch (error) {
    if ([DiceError, TableError, MissingRules].some((kind) => error instanceof kind)) continue;
    failures.set(
      String(error).replace(/-?\d+/g, "N"),
      `${(error as Error).stack}\nInput ${input}: ${JSON.stringify(lines.join("\n"))}\n`,
    );
  }
}
process.stdout.write(
  `${[...failures.values()].join("\n")}${inputs} inputs from the seed "${seed}": ${failures.size} kinds of failure\n`,
);
process.exitCode = failures.size > 0 ? 1 : 0;
