// Ways to play a campaign without a page, for the tests and for `npm run odds`.
import { unattended } from "../src/dice/procedure";
import { seededDie } from "../src/dice/seeded";
import { isInTown } from "../src/dungeon/campaign/campaign";
import { canGoOn, nextExpedition } from "../src/dungeon/campaign/next";
import { carefulBasket } from "../src/dungeon/campaign/shopping";
import { townOf } from "../src/dungeon/campaign/town";
import type { DungeonEvent } from "../src/dungeon/events";
import { carefulAction } from "../src/dungeon/expedition/careful";
import { rollQuest } from "../src/dungeon/expedition/quest";
import { isOnTrail } from "../src/dungeon/expedition/trail";
import { legalEnds } from "../src/dungeon/legal";
import { placeOf } from "../src/dungeon/map/map";
import { DUNGEON } from "../src/dungeon/rulebook";
import type { Dungeon } from "../src/dungeon/state";
import { writeHero } from "../src/party/hero-line";
import { READY_PARTY } from "../src/party/ready-made";
import { writeEvents } from "../src/save/events";
import { playable, readGame } from "../src/save/replay";
import { expedition, type Player, playOut } from "./play";
import { run } from "./run";

export const quietly = <Result>(procedure: Parameters<typeof run<Result>>[0], seed = "quiet") =>
  run(procedure, unattended(seededDie(seed)));

export const opened = (body: readonly string[]) => playable(readGame(DUNGEON, body));

/** The highlighted button, which in town fills the basket as advised. */
export const highlighted: Player = (dungeon) =>
  isInTown(dungeon) && !dungeon.campaign?.hasShopped
    ? { type: "town", ...carefulBasket(quietly(townOf(dungeon))), quest: dungeon.quest?.goal }
    : carefulAction(dungeon);

/** It hires, but buys nothing, and plays as if it had no talent and no item. */
export const goesWithout: Player = (dungeon) => {
  const { party } = dungeon;
  if (isInTown(dungeon) && !dungeon.campaign?.hasShopped) {
    // The town would hand out the spare gear.
    party.effects.clear();
    return {
      type: "town",
      sell: [],
      buy: [],
      hire: quietly(townOf(dungeon)).recruits.map(({ name }) => name),
    };
  }
  const heroes = party.heroes.map((hero) => ({ ...hero, isSpent: true }));
  return carefulAction({ ...dungeon, party: { ...party, heroes, items: [], held: [] } });
};

/** Careful in all but its choice of exit, where it has one. */
export const byTrail =
  (follows: boolean): Player =>
  (dungeon) => {
    const advice = highlighted(dungeon);
    if (advice?.type !== "explore") return advice;
    const ends = legalEnds(dungeon).filter(
      (end) => end.kind === "exit" && isOnTrail(dungeon, end) === follows,
    );
    const isAdvised = ends.some(({ at, facing }) => at === advice.end.at && facing === advice.end.facing);
    const end = !isAdvised && (ends.find((one) => placeOf(one) === dungeon.here) ?? ends.at(-1));
    return end ? { type: "explore", end } : advice;
  };

export function firstBody(seed: string): string[] {
  const header = ["version: 2", `seed: ${seed}`, ...READY_PARTY.map((hero) => `hero: ${writeHero(hero)}`)];
  return [...header, `quest: ${quietly(rollQuest(opened(header).state), `quest ${seed}`)}`, "levels: 3"];
}

/** Plays expeditions until there have been `most`, or a party is lost. Each is read from its own fence. */
export function campaign(
  seed: string,
  most: number,
  player = highlighted,
  after?: (dungeon: Dungeon, actions: DungeonEvent[][]) => void,
) {
  const played: (ReturnType<typeof playOut> & { body: string[] })[] = [];
  for (let body = firstBody(seed); ;) {
    const { state, actions } = opened(body);
    if (actions.length > 0) after?.(state, actions);
    played.push({ ...playOut(state, player, after, actions), body });
    if (played.length === most || !canGoOn(state)) return played;
    body = quietly(nextExpedition(state, `[[${state.title}]]`));
  }
}

/** The lines of a played expedition's fence. */
export function bodyOfPlayed({ body, actions }: ReturnType<typeof campaign>[number]): string[] {
  const header = body
    .filter((line) => line && !/^1\. /.test(line))
    .map((line) => line.replace("version: 2", "version: 3"));
  return [
    ...header,
    "",
    ...actions.map((events, at) => `${at + 1}. ${writeEvents(DUNGEON.grammar, events)}`),
  ];
}

/** The first campaigns of the highlighted button that last for so many expeditions. */
export function longCampaigns(count: number, expeditions: number) {
  const found: ReturnType<typeof campaign>[] = [];
  for (let seed = 0; found.length < count; seed++) {
    const played = campaign(`${seed} long`, expeditions);
    if (played.length === expeditions) found.push(played);
  }
  return found;
}

/** Of the rooms in two unrelated Classic dungeons of twenty, the share that have a name in common. */
export function sharedRooms(pairs: number): number[] {
  const names = (seed: string) => expedition(seed, 20).dungeon.map.allRooms.map(({ rolled }) => rolled?.name);
  return Array.from({ length: pairs }, (_, pair) => {
    const [one, other] = [names(`${pair} one`), names(`${pair} other`)];
    return one.filter((name) => other.includes(name)).length / one.length;
  });
}

/** For each of the first five expeditions: how many parties begin it, and what share of them win. */
export function campaignOdds(games: number, player?: Player) {
  const all = Array.from({ length: games }, (_, seed) =>
    campaign(`${seed} campaign`, 5, player).map(({ dungeon }) => dungeon.won),
  );
  const each = [0, 1, 2, 3, 4].map((at) => {
    const begun = all.filter(({ length }) => length > at);
    return { begun: begun.length, won: begun.filter((wins) => wins[at]).length / begun.length };
  });
  const wins = all.flat().filter(Boolean).length;
  return { each, won: wins / all.flat().length, winsEach: wins / games };
}
