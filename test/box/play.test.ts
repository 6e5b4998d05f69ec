import { describe, expect, test } from "vitest";
import { type Contents, RANKS, emptyBoard, setContents, setDoor } from "../../src/box/board";
import { type BoxAction, legalActions, legalEndings, legalRoutes, playBox } from "../../src/box/play";
import { rankKeys } from "../../src/box/ranks";
import { BOX } from "../../src/box/rulebook";
import { foundByRank, sight } from "../../src/box/sight";
import { type Box, type BoxEvent, openBox } from "../../src/box/state";
import { stockBoard } from "../../src/box/stock";
import { chooseAction, simulateGame } from "../../src/box/strategy";
import { tellAction } from "../../src/box/text/panel";
import { boxStory } from "../../src/box/text/story";
import { unattended } from "../../src/dice/procedure";
import { actionDie, seededDie } from "../../src/dice/seeded";
import { describeNumbers } from "../../src/fight/monster";
import { readHero, writeHero } from "../../src/party/hero-line";
import { newParty } from "../../src/party/party";
import { BOX_HEROES } from "../../src/party/ready-made";
import { editBody } from "../../src/save/fence";
import { recordAction } from "../../src/save/record";
import { playable, readGame } from "../../src/save/replay";
import { settled } from "../old-settlement";
import { sample } from "../full";
import { withDice } from "../play";
import { run } from "../run";

/** Start has a door to `room`, which holds `holds`. */
function before(
  room: string,
  holds: Contents | null,
  hero = "Wren, hp 10, ac 15, attack +2, damage 1d6, save 13",
) {
  const board = emptyBoard();
  setDoor(board, "A1", room, true);
  setContents(board, room, holds);
  const box = openBox(board, newParty([readHero(hero)]));
  const act = (action: BoxAction | BoxAction["type"], ...dice: number[]) =>
    withDice(playBox(box, (typeof action === "string" ? { type: action } : action) as BoxAction), dice);
  return { box, act, enter: (...dice: number[]) => act({ type: "move", to: room }, ...dice) };
}

test("each rank has its printed monster and trap, with the house numbers", () => {
  const rows = withDice(rankKeys(), []).map(({ monster, trap }, rank) =>
    [RANKS[rank], monster.name, describeNumbers(monster), trap.name, trap.damage, trap.save].join(" | "),
  );
  expect(rows).toEqual([
    "A | Kobold | 1d4 hp, AC 13, attack +0, damage 1d4, 10 XP | Spikes in the floor | 1d4 | yes",
    "B | Goblin | 1d8-1 hp, AC 14, attack +0, damage 1d6, 10 XP | Arrow trap | 1d6 | yes",
    "C | Orc | 1d8 hp, AC 14, attack +1, damage 1d8, 25 XP | Pit trap | 1d8 | yes",
    "D | Hobgoblin | 1d8+1 hp, AC 14, attack +1, damage 1d8, 25 XP | Flaming oil jet | 1d10 | yes",
    "E | Wolf | 2d8 hp, AC 13, attack +2, damage 1d6, 75 XP | Scything blade | 2d6 | yes",
    "F | Gnoll | 2d8 hp, AC 15, attack +2, damage 2d4, 75 XP | Acid spray | 2d8 | yes",
    "G | Bugbear | 3d8+1 hp, AC 15, attack +3, damage 1d8+1, 145 XP | Magic missile | 3d4+3 | no",
    "H | Ogre | 4d8+1 hp, AC 15, attack +4, damage 2d6, 240 XP | Falling stones | 4d6 | yes",
  ]);
});

test("the hero moves only through doors, and not during a fight", () => {
  const { box, act, enter } = before("C1", "monster");
  expect(() => act({ type: "move", to: "A2" })).toThrow("cannot go to A2");
  enter(8, 3, 3);
  expect(legalRoutes(box).size).toBe(0);
  expect(legalActions(box)).toEqual(["attack", "fight", "retreat", "settle"]);
});

test("a monster left by a retreat keeps its wounds, after a free attack", () => {
  const { box, act, enter } = before("C1", "monster");
  enter(8, 3, 1);
  act("attack", 20, 3);
  act("retreat", 14, 2);
  expect([box.at, box.hero.hp]).toEqual(["A1", 8]);
  expect(enter()).toEqual([{ is: "enter", room: "C1" }]);
  expect(box.foes.get("C1")).toMatchObject([{ name: "Orc", hp: 5 }]);
});

describe("a trap", () => {
  test.each([
    [12, 3],
    [13, 7],
  ])("with a save roll of %i leaves %i hit points, and springs once", (save, hp) => {
    const { box, act, enter } = before("C1", "trap");
    enter();
    act("save", save, 7);
    act({ type: "move", to: "A1" });
    expect(enter()).toHaveLength(1);
    expect(box.hero.hp).toBe(hp);
  });

  test("of magic missiles allows no save", () => {
    const { box, act, enter } = before("G1", "trap");
    enter();
    act("save", 1, 1, 2);
    expect(box.hero.hp).toBe(3);
  });

  test.each([
    [[31], [], ["save", "settle"]],
    [[30], [], ["disarm", "cross", "back", "settle"]],
    [[30], [30], []],
    [[30], [31], ["save", "settle"]],
  ])("sought with %j and disarmed with %j leaves %j to do", (search, disarm, types) => {
    const { box, act, enter } = before("C1", "trap", "Wren, traps 30%");
    enter(...search);
    if (disarm.length > 0) act("disarm", ...disarm);
    expect(legalActions(box)).toEqual(types);
  });

  test("once found can be backed away from, and springs if walked through", () => {
    const { box, act, enter } = before("C1", "trap", "Wren, hp 10, traps 30%");
    enter(1);
    act("back");
    expect([box.at, box.hero.hp]).toEqual(["A1", 10]);
    enter();
    act("cross", 1, 4);
    expect([box.at, box.hero.hp, legalActions(box)]).toEqual(["C1", 6, []]);
  });
});

test("a potion is carried, and heals 1d6+1 up to the maximum", () => {
  const { box, act, enter } = before("B1", "potion");
  enter();
  expect([box.party.potions, legalActions(box)]).toEqual([1, []]);
  box.hero.hp = 7;
  expect(act("drink", 6)).toMatchObject([{ by: 3, hp: 10 }]);
  expect(box.party.potions).toBe(0);
});

test("Finish wins a gem of 3d4 × 10 gp, and the hero comes out unharmed", () => {
  const { box, enter } = before("H8", null);
  box.hero.hp = 1;
  enter(1, 2, 4);
  expect(box).toMatchObject({ outcome: "won", gem: 70, hero: { hp: 10 } });
});

test("a hero who dies loses, keeps their XP and comes out unharmed", () => {
  const { box, act, enter } = before("H1", "monster");
  box.party.xp = 25;
  enter(1, 1, 1, 1, 1, 6);
  act("attack", 20, 6, 6);
  expect(box).toMatchObject({ outcome: "lost", party: { xp: 25 }, hero: { hp: 10 } });
  expect([legalActions(box), legalRoutes(box).size]).toEqual([[], 0]);
});

test.each([
  ["heroes", { at: "C1", outcome: null, hero: { hp: 7 }, party: { xp: 25 } }],
  ["foes", { outcome: "lost", party: { xp: 0 } }],
  [undefined, { at: "A1", hero: { hp: 7 }, party: { xp: 0 } }],
] as const)("a fight that an earlier release let the player settle, won by %s", (winner, state) => {
  const { box, act, enter } = before("C1", "monster");
  enter();
  act(settled(box, { winner, heroes: [{ who: "Wren", damage: 3 }] }));
  expect(box).toMatchObject(state);
});

test("a fight that is lost on the cards does not call the hero slain", () => {
  const { box, act, enter } = before("C1", "monster");
  enter();
  act({ type: "settle" });
  expect(tellAction(box, act({ type: "end", how: "lost" }))).toBe(
    "The fight is lost. Wren falls, and wakes beside the box unharmed.",
  );
});

describe("the log of a settlement has only what the player entered", () => {
  const logged = (holds, settlement, potions = 0) => {
    const { box, act, enter } = before("C1", holds);
    enter();
    box.party.potions = potions;
    return { box, log: tellAction(box, act(settled(box, { heroes: [], ...settlement }))) };
  };

  test.each([
    [
      "monster",
      { winner: "foes", heroes: [{ who: "Wren", damage: 3 }] },
      "Settled by the player: the enemy wins. Wren takes 3 damage: 7 hp left. Wren falls, and wakes beside the box unharmed.",
    ],
    ["monster", {}, "Settled by the player. Wren retreats. Wren enters A1."],
    [
      "monster",
      { winner: "heroes", xp: 3, gold: 8, text: "Easy" },
      "Settled by the player: Wren wins. Easy. Wren gains 3 XP and 8 gp.",
    ],
    ["trap", { trap: "disarmed" }, "Settled by the player: the trap is disarmed."],
    [
      "trap",
      { heroes: [{ who: "Wren", damage: 4, healing: 9, potions: 1 }] },
      "Settled by the player. Wren drinks a potion. Wren takes 4 damage: 6 hp left. Wren heals 4, to 10 hp.",
    ],
  ])("at a %s: %j", (holds, settlement, words) => {
    expect(logged(holds, settlement, 1).log).toBe(words);
  });

  test("healing can carry a hero through more damage than they had hit points for", () => {
    const { box } = logged(
      "monster",
      { winner: "heroes", heroes: [{ who: "Wren", damage: 12, healing: 5, potions: 2 }] },
      2,
    );
    expect(box).toMatchObject({ outcome: null, hero: { hp: 3, max: 10 }, party: { potions: 0 } });
  });
});

test("a finished game's story names only its own rooms, foes and numbers", () => {
  for (let game = 0; game < sample(200); game++) {
    const box = openBox(
      stockBoard(`story ${game}`),
      newParty(BOX_HEROES.slice(1, 2).map(({ stats }) => stats)),
    );
    const actions: BoxEvent[][] = [];
    while (!box.outcome)
      actions.push(run(playBox(box, chooseAction(box)), unattended(actionDie(actions.length, `${game}`))));
    const story = boxStory(box);
    for (const [room] of story.matchAll(/\b[A-H][1-8]\b/g)) expect(box.path).toContain(room);
    const felled = [...box.foes].flatMap(([room, [foe]]) =>
      foe?.hp === 0 ? `${foe.name.toLowerCase()} in ${room}` : [],
    );
    expect([...story.matchAll(/fells an? (\w+ in \w+)/g)].map(([, deed]) => deed)).toEqual(felled);
    // When both fall in one round, the foe has been named already.
    const article = box.foes.get(box.at)?.[0]?.hp === 0 ? "the" : "a";
    expect(story).toContain(
      box.outcome === "won" ? `a gem worth ${box.gem} gp` : `In ${box.at}, Wren falls to ${article}`,
    );
    expect(story.split(" ").length).toBeLessThan(220);
  }
});

test("the player's sight holds only what has been found", () => {
  const { box, enter } = before("B1", "potion");
  setContents(box.board, "B2", "monster");
  setDoor(box.board, "B2", "B3", true);
  setDoor(box.board, "B1", "B2", true);
  enter();
  expect(sight(box, false).filter(({ holds }) => holds)).toMatchObject([{ room: "B1" }]);
  expect(sight(box, false).find(({ room }) => room === "B2")).toMatchObject({ known: false, doors: ["B1"] });
  expect(foundByRank(box).slice(0, 2)).toEqual([[], ["potion"]]);
});

function randomAction(box: Box, die): BoxAction {
  const types = legalActions(box).map((type): BoxAction => {
    if (type !== "end") return { type };
    const endings = legalEndings(box);
    return { type, how: endings[die(endings.length) - 1] };
  });
  const actions = [...types, ...[...legalRoutes(box).keys()].map((to): BoxAction => ({ type: "move", to }))];
  return actions[die(actions.length) - 1] as BoxAction;
}

test("games of random legal actions all finish, and the fence always reads back as the same state", () => {
  const outcomes = { won: 0, lost: 0 };
  const snapshot = (box) =>
    JSON.stringify({ ...box, board: 0 }, (_, value) =>
      value instanceof Map || value instanceof Set ? [...value] : value,
    );
  for (let number = 0; number < sample(2000); number++) {
    const [seed, die] = [`random-${number}`, seededDie(`player ${number}`)];
    let game = readGame(BOX, [`seed: ${seed}`, `hero: ${writeHero(BOX_HEROES[number % 3]?.stats as never)}`]);
    while (game.state && !game.state.outcome) {
      const box = game.state;
      // A random walker could take very long, so now and then the player heads for Finish.
      const isHeading = !box.party.isTakenOver && (die(3) === 1 || game.actions.length > 20);
      const action = isHeading ? chooseAction(box) : randomAction(box, die);
      const events = run(playBox(box, action), unattended(actionDie(game.actions.length + 1, seed)));
      game = readGame(BOX, editBody(game.body, recordAction(BOX, playable(game), events)), game);
      if (game.fault || snapshot(game.state) !== snapshot(box))
        expect([game.fault, game.state]).toEqual([null, box]);
    }
    outcomes[game.state?.outcome ?? "lost"]++;
  }
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(sample(300));
});

test.each(BOX_HEROES)("$stats.name wins between 35% and 80% of games", ({ stats }) => {
  let wins = 0;
  for (let game = 0; game < sample(10_000); game++)
    wins += Number(run(simulateGame(stats, game), unattended(actionDie(game, "odds"))));
  expect(wins).toBeGreaterThan(sample(3500));
  expect(wins).toBeLessThan(sample(8000));
});
