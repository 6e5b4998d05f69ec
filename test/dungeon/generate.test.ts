import { describe, expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { eventsNamed, has } from "../../src/dungeon/events";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { type Order, generateDungeon } from "../../src/dungeon/generate";
import { isOver, legalActions, legalEnds, unfoundSecrets } from "../../src/dungeon/legal";
import { printMap } from "../../src/dungeon/map/print";
import { LARGE_NAME, planLabels } from "../../src/dungeon/map/room-plan";
import { type DungeonAction, playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Stock } from "../../src/dungeon/state";
import { stockKey } from "../../src/dungeon/text/key";
import { tellEnding } from "../../src/dungeon/text/story/ending";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { sample } from "../full";
import { withDice } from "../play";
import { run } from "../run";
import { flawsOf } from "./flaws";

const HARDY = "hero: Hild, hp 9000, ac 10, attack +30, damage 90, save 13";

async function generated(order: Order, ...header: string[]) {
  const { body, dug } = await generateDungeon(order, unattended);
  const game = playable(readGame(DUNGEON, [...header, ...body]));
  return { game, dug, dungeon: game.state, stock: game.state.stock as Stock };
}

/** Presses the highlighted button until the party is out, or has won. */
function playThrough({ state, seed }, each = (_events, _earlier) => {}) {
  const actions: ReturnType<typeof eventsNamed>[] = [];
  while (!state.ended && !state.won && actions.length < 2000) {
    const events = run(
      playDungeon(state, carefulAction(state) as DungeonAction),
      unattended(actionDie(actions.length + 1, seed)),
    );
    each(events, actions);
    actions.push(events);
  }
  return actions.flat();
}

const numbersOn = (svg) =>
  [...svg.matchAll(/varto-number[^>]*>(\d+)</g)].map(([, number]) => Number(number)).sort((a, b) => a - b);
const legendOf = (svg) => [...svg.matchAll(/varto-legend"[^>]*>(\D[^<]*)</g)].map(([, name]) => name);

describe("generating", () => {
  test("stocks the rooms that were dug, springs nothing, and is the same for the same seed", async () => {
    const order = { seed: "deep, dark", rooms: 300 };
    const { game, dug, dungeon, stock } = await generated(order);
    expect([game.seed, game.actions, dungeon.map.allRooms]).toEqual(["deep, dark", [], []]);
    expect(stock.whole.map.rooms.map(({ squares }) => squares)).toEqual(
      dug.map.rooms.map(({ squares }) => squares),
    );
    expect([flawsOf(stock.whole.map), stock.whole.map.openEnds()]).toEqual([[], []]);
    expect([has(stock.lines.flat(), "trap"), has(stock.lines.flat(), "spring", "open", "harm")]).toEqual([
      true,
      false,
    ]);
    expect((await generateDungeon(order, unattended)).body).toEqual(game.body);
    expect(stockKey(dungeon, stock).match(/^> - \*\*Room \d+\./gm)).toHaveLength(300);
  });

  test("writes its key in sentences", async () => {
    const { dungeon, stock } = await generated({ seed: "qa-5", rooms: 5, hasQuest: true });
    const key = stockKey(dungeon, stock);
    for (const words of [
      "lies behind a locked door at the end of a passage from the entrance. Passages lead east to room 3 and west to room 2.",
      "A secret door to the west leads to room 5.",
      "Shower of acid. It does 1d6 damage to everyone, and the acid costs 1 AC until a rest.",
      "**Boss:** the Crooked Notary.",
    ])
      expect(key).toContain(words);
    expect(key).not.toMatch(/sealed|unexplored/);
  });

  test("leaves no gap in a player's room numbers where a secret room is, and keys them in order", async () => {
    const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
    const { dungeon, stock } = await generated({ seed: "qa-30", rooms: 40, levels: 2 });
    const keyed = [...stockKey(dungeon, stock).matchAll(/\*\*Room (\d+)/g)].map(([, number]) =>
      Number(number),
    );
    expect([numbersOn(printMap(dungeon, "", "player", false)), keyed]).toEqual([upTo(36), upTo(40)]);
  });

  test.each([0, 2.5, 5001, NaN])("%d rooms is refused", async (rooms) => {
    await expect(generateDungeon({ seed: "a", rooms }, unattended)).rejects.toThrow("from 1 to 5,000");
  });

  test("more levels than rooms is refused", async () => {
    await expect(generateDungeon({ seed: "a", rooms: 2, levels: 3 }, unattended)).rejects.toThrow(
      "3 levels need at least 3 rooms.",
    );
  });

  test.each([
    ["room 2, size", "room 1, size", "room 1 is there twice"],
    ["; room 2", "; open; room 2", "“open” belongs in an action, and not in the stock"],
  ])(
    "a stock in which %s has become %s names its line, and offers no repair",
    async (right, wrong, cause) => {
      const { body } = await generateDungeon({ seed: "qa-5", rooms: 5 }, unattended);
      const line = body.findIndex((text) => text.includes(right));
      expect(
        readGame(
          DUNGEON,
          body.map((text) => text.replace(right, wrong)),
        ).fault,
      ).toEqual({ line, cause, kind: "header" });
    },
  );
});

describe("playing a generated dungeon", () => {
  test("the acid that the key promises falls on a party with no rogue, and only one room is counted", async () => {
    const { dungeon } = await generated({ seed: "qa-30", rooms: 30 }, "hero: Hild, hp 20, ac 14");
    const events = withDice(playDungeon(dungeon, carefulAction(dungeon) as DungeonAction), [4]);
    expect(eventsNamed(events, "spring", "wound", "acid")).toMatchObject([
      { name: "Shower of acid" },
      { by: 4, hp: 16 },
      { ac: 13 },
    ]);
    expect([isOver(dungeon), tellEnding(dungeon)]).toEqual([false, expect.stringContaining("mapped a room")]);
  });

  test("every lock, trap and room is met and told, and the log reads back", async () => {
    let cages = 0;
    for (let seed = 0; seed < sample(200); seed++) {
      const rules = ["", "Crypt", "Caves"][seed % 3];
      const { game, dungeon, stock } = await generated(
        { seed: `${seed}`, rooms: 1 + (seed % 40), rules },
        HARDY,
      );
      const before = JSON.stringify(stock.lines);
      let { body } = game;
      const played = playThrough(game, (events) => {
        const [room] = eventsNamed(events, "room");
        if (room) expect(storyEntry(dungeon)).toContain(`> [!varto] ${room.number}. `);
        body = editBody(body, recordAction(DUNGEON, playable(readGame(DUNGEON, body)), events));
      });
      const stocked = stock.lines.flat();
      const names = (events, keyword) =>
        eventsNamed(events, keyword)
          .map(({ name }) => name)
          .sort();
      expect(names(played, "spring")).toEqual(names(stocked, "trap"));
      expect(names(played, "cage")).toEqual(names(stocked, "cage"));
      expect(eventsNamed(played, "force")).toHaveLength(
        eventsNamed(stocked, "door").filter(({ lock }) => lock === "locked").length,
      );
      expect([isOver(dungeon), dungeon.ended, JSON.stringify(stock.lines)]).toEqual([true, "left", before]);
      expect(printMap(playable(readGame(DUNGEON, body)).state, "", "party")).toBe(
        printMap(dungeon, "", "party"),
      );
      cages += names(played, "cage").length;
    }
    expect(cages).toBeGreaterThan(0);
  }, 300_000);

  test("a quest on several levels can be won with no secret door", async () => {
    for (let seed = 0; seed < sample(200); seed++) {
      const levels = 1 + (seed % 5);
      const { game, dungeon } = await generated(
        { seed: `${seed}`, rooms: levels + (seed % 31), levels, hasQuest: true },
        HARDY,
      );
      const played = playThrough(game);
      expect([dungeon.won, dungeon.levels.length, has(played, "boss")]).toEqual([true, levels, true]);
      expect(dungeon.map.goal?.room.door?.passage.from.secret && dungeon.map.rooms.length > 1).toBeFalsy();
    }
  });

  test("a search finds a room's secret door, once, and may draw beasts", async () => {
    const { dungeon } = await generated({ seed: "qa-5", rooms: 5, hasQuest: true }, HARDY);
    const act = (action, ...dice) => withDice(playDungeon(dungeon, action), dice);
    for (const facing of ["north", "west"]) {
      act({ type: "explore", end: legalEnds(dungeon).find((end) => end.facing === facing) });
      while (legalActions(dungeon).includes("fight")) act({ type: "fight" });
    }
    expect([unfoundSecrets(dungeon).length, legalEnds(dungeon).length]).toEqual([1, 1]);
    act({ type: "search" }, 1);
    expect(storyEntry(dungeon)).toMatch(
      /^A search of room 2 turns up a secret door, to the west\. The noise of the search draws /,
    );
    while (legalActions(dungeon).includes("fight")) act({ type: "fight" });
    expect([legalEnds(dungeon).length, legalActions(dungeon).includes("search")]).toEqual([2, false]);
  });
});

test("each printed map shows what its reader may know, and its legend has only that", async () => {
  const { dungeon } = await generated({ seed: "qa-5", rooms: 5, hasQuest: true });
  withDice(playDungeon(dungeon, carefulAction(dungeon) as DungeonAction), []);
  const [gm, player, party] = (["gm", "player", "party"] as const).map((audience) =>
    printMap(dungeon, "Map", audience, false),
  );
  expect([gm, player, party].map(numbersOn)).toEqual([[1, 2, 3, 4, 5], [1, 2, 3, 4], [1]]);
  expect([gm, player, party].map(legendOf)).toEqual([
    ["Stairs up", "Door", "Locked door", "Secret door", "Trapped door", "Beasts", "Treasure", "The goal"],
    ["Stairs up", "Door"],
    ["Stairs up", "Door", "Unexplored", "Beasts", "Treasure"],
  ]);
  expect(player).not.toMatch(/class="varto-(?:secret|door-locked|warning|icon)/);
});

test.each(["gm", "player"] as const)(
  "on the %s map, a room's labels stay where they were once the party has entered it",
  async (audience) => {
    let withSecrets = 0;
    for (let seed = 0; seed < 10; seed++) {
      const { game, dungeon, stock } = await generated({ seed: `${seed}`, rooms: 30 }, HARDY);
      const labels = (room) => {
        const { number, name } = planLabels(dungeon, room, audience, true);
        return { number, name };
      };
      playThrough(game, (events) => {
        const [{ number } = { number: 0 }] = eventsNamed(events, "room");
        if (!number) return;
        const stocked = stock.whole.map.room(number);
        expect(labels(dungeon.map.room(number))).toEqual(labels(stocked));
        if (stocked.exits.some(({ secret }) => secret)) withSecrets++;
      });
    }
    expect(withSecrets).toBeGreaterThan(10);
  },
);

test.each([
  ["Illicit still", 2],
  ["Mammoth", 3],
  ["CRYPTS", 3],
])("the name %s takes %d squares, by the widths of its letters", async (name, squares) => {
  const { dungeon, stock } = await generated({ seed: "qa-30", rooms: 30 }, `room 3: ${name}`);
  const plan = planLabels(dungeon, stock.whole.map.room(3), "gm", true);
  expect([plan.name?.size, plan.name?.squares.length]).toEqual([LARGE_NAME, squares]);
});
