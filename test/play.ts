// Ways to play the games without a page, for the tests and for `npm run odds`.
import { luckyDie } from "../src/dice/luck";
import { type Answerer, type Procedure, unattended } from "../src/dice/procedure";
import { actionDie } from "../src/dice/seeded";
import type { DungeonEvent } from "../src/dungeon/events";
import { type Advice, carefulAction } from "../src/dungeon/expedition/careful";
import { isFighting, legalActions, legalDrinkers, legalEnds } from "../src/dungeon/legal";
import { onlyWayOn } from "../src/dungeon/only-way";
import { type DungeonAction, playDungeon } from "../src/dungeon/play";
import { DUNGEON } from "../src/dungeon/rulebook";
import { type Dungeon, newDungeon } from "../src/dungeon/state";
import { storyEntry } from "../src/dungeon/text/story/entry";
import { inDanger } from "../src/fight/combat";
import type { HeroStats } from "../src/party/hero";
import { writeHero } from "../src/party/hero-line";
import { living } from "../src/party/party";
import { READY_PARTY } from "../src/party/ready-made";
import { writeEvents } from "../src/save/events";
import { run } from "./run";

/** Runs a procedure on these faces and then on seeded dice. `choices` answer its questions in turn. */
export function withDice<Result>(
  procedure: Procedure<Result>,
  dice: number[],
  choices: string[] = [],
  rest: Partial<Answerer> = {},
) {
  const usual = unattended(luckyDie({ dice, seed: "rest" }));
  const left = [...choices];
  const decide: Answerer["decide"] = (question) => {
    const [choice, value] = left.shift()?.split(" ") ?? [];
    return choice ? { choice, value: Number(value) } : usual.decide(question);
  };
  return run(procedure, { ...usual, decide, ...rest });
}

/** Two faces that make `total`. */
export const twoDice = (total: number) => [Math.ceil(total / 2), Math.floor(total / 2)];

/** Fights everything, takes everything, drinks when in danger, rests at half strength, and takes the newest exit. */
export function simpleAction(dungeon: Dungeon): DungeonAction {
  const types = legalActions(dungeon);
  const thirsty = legalDrinkers(dungeon).find((hero) =>
    isFighting(dungeon) ? inDanger(hero, dungeon.here.foes) : hero.hp * 2 <= hero.max,
  );
  if (thirsty) return { type: "drink", who: thirsty.name };
  const urgent = (["fight", "take"] as const).find((type) => types.includes(type));
  if (urgent && dungeon.party.heroes.length > 0) return { type: urgent };
  if (types.includes("rest") && living(dungeon.party.heroes).some(({ hp, stats }) => hp * 2 <= stats.hp))
    return { type: "rest" };
  const end = legalEnds(dungeon).at(-1);
  return end ? { type: "explore", end } : { type: "secret" };
}

/** Plays simply until `rooms` rooms have been mapped and cleared, or the party is dead. */
export function expedition(
  seed: string,
  rooms: number,
  heroes: readonly HeroStats[] = [],
  after?: (dungeon: Dungeon, actions: DungeonEvent[][]) => void,
) {
  const dungeon = { ...newDungeon(heroes), seed };
  const actions: DungeonEvent[][] = [];
  while (!dungeon.ended && (dungeon.map.rooms.length < rooms || isFighting(dungeon))) {
    actions.push(
      run(playDungeon(dungeon, simpleAction(dungeon)), unattended(actionDie(actions.length + 1, seed))),
    );
    after?.(dungeon, actions);
  }
  return { dungeon, actions };
}

/** An expedition's entries in the Story style, each with its action. */
export function storyOf(seed: string, rooms: number, heroes: readonly HeroStats[] = []) {
  const entries: { text: string; events: DungeonEvent[] }[] = [];
  const { dungeon } = expedition(seed, rooms, heroes, (now, actions) => {
    const text = storyEntry(now);
    if (text) entries.push({ text, events: actions.at(-1) ?? [] });
  });
  return { dungeon, entries };
}

/** What a reader sees before unfolding anything. */
export const inTheOpen = (markdown: string) =>
  markdown.replace(/^> >.*\n?/gm, "").replace(/^> (?:\[!varto\] )?/gm, "");

/** Words in the open for each room, with its fight, its loot and any rest, over the first 200 rooms of seeded parties. */
export function wordsARoom(heroes: readonly HeroStats[]) {
  let [rooms, words] = [0, 0];
  for (let seed = 0; rooms < 200; seed++) {
    const { dungeon, entries } = storyOf(`words ${seed}`, Math.min(25, 200 - rooms), heroes);
    rooms += dungeon.map.rooms.length;
    for (const { text } of entries) words += inTheOpen(text).match(/\S+/g)?.length ?? 0;
  }
  return words / rooms;
}

export type Player = (dungeon: Dungeon) => Advice | null;

const CHOICES: readonly string[] = ["talk", "sneak", "pay", "retreat"];

/** Careful in all else, but it never talks, sneaks, pays or gives ground. */
export const fightsEverything: Player = (dungeon) => {
  const advice = carefulAction(dungeon);
  return advice && CHOICES.includes(advice.type) ? { type: "fight" } : advice;
};

/** Careful in all else, but it takes any way out of a fight that has not begun. */
export const neverFights: Player = (dungeon) => {
  const type = (["pay", "talk", "sneak"] as const).find((one) => legalActions(dungeon).includes(one));
  return type ? { type } : carefulAction(dungeon);
};

/** Plays a quest of three levels with the ready-made party. A door's question counts as a click. */
export function quest(
  seed: string,
  rules = "",
  player: Player = carefulAction,
  after?: (dungeon: Dungeon, actions: DungeonEvent[][]) => void,
) {
  const dungeon: Dungeon = {
    ...newDungeon(READY_PARTY),
    seed,
    rules,
    quest: { goal: "Ring the bell", levels: 3 },
  };
  return playOut(dungeon, player, after);
}

/** Plays until the quest is won or the party is out. `actions` are those that the log has already. */
export function playOut(
  dungeon: Dungeon,
  player: Player,
  after?: (dungeon: Dungeon, actions: DungeonEvent[][]) => void,
  actions: DungeonEvent[][] = [],
) {
  const { seed } = dungeon;
  let clicks = 0;
  while (!dungeon.won && !dungeon.ended) {
    const next = onlyWayOn(dungeon);
    const action = next ?? player(dungeon);
    if (!next) clicks++;
    if (!action || action.type === "end" || actions.length > 1000)
      throw new Error(`The quest ${seed} is stuck.`);
    const usual = unattended(actionDie(actions.length + 1, seed));
    actions.push(
      run(playDungeon(dungeon, action), {
        ...usual,
        decide: (question) => (clicks++, usual.decide(question)),
      }),
    );
    after?.(dungeon, actions);
  }
  return { dungeon, actions, clicks };
}

export function questOdds(games: number, rules: string, player?: Player) {
  const won = Array.from({ length: games }, (_, seed) => {
    const { dungeon, clicks } = quest(`${seed} quest`, rules, player);
    return dungeon.won ? [{ rooms: dungeon.map.allRooms.length, clicks }] : [];
  }).flat();
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
  return {
    won: won.length / games,
    rooms: median(won.map(({ rooms }) => rooms)),
    clicks: median(won.map(({ rooms, clicks }) => clicks / rooms)),
  };
}

/** How often the rulings on space were needed, as shares. */
export function rulingRates(events: DungeonEvent[]) {
  const count = (...keywords: string[]) => events.filter(({ is }) => keywords.includes(is)).length;
  return {
    rolledAgain: count("blocked") / count("blocked", "step", "door"),
    roomless: count("loop") / count("explore"),
    collapsed: count("collapse") / count("collapse", "exit"),
  };
}

/** The lines of a quest's block, up to the first moment at which `isReady` holds. */
export function questUntil(isReady: (dungeon: Dungeon) => boolean): string[] {
  for (let seed = 0; seed < 100; seed++) {
    let count = 0;
    const { actions } = quest(`q-${seed}`, "", carefulAction, (dungeon, { length }) => {
      if (!count && isReady(dungeon)) count = length;
    });
    if (!count) continue;
    return [
      "version: 2",
      `seed: q-${seed}`,
      "quest: Ring the bell",
      "levels: 3",
      ...READY_PARTY.map((hero) => `hero: ${writeHero(hero)}`),
      "",
      ...actions
        .slice(0, count)
        .map((events, index) => `${index + 1}. ${writeEvents(DUNGEON.grammar, events)}`),
    ];
  }
  throw new Error("No quest comes to that.");
}

/** The lines of a block in which so many rooms have been explored, with no party. */
export function exploredFence(seed: string, rooms: number): string[] {
  const log = expedition(seed, rooms).actions.map(
    (events, index) => `${index + 1}. ${writeEvents(DUNGEON.grammar, events)}`,
  );
  return [`seed: ${seed}`, "", ...log];
}
