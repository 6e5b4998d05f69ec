// Stairs, the goal and its boss, and how heroes advance.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { type Hero, living } from "../../party/party";
import { rollMonster } from "../../sheets/beast-row";
import { rereadHeroes } from "../../sheets/reread";
import { BEAST_COLUMNS, QUEST_COLUMNS } from "../../tables/columns";
import { type ActionContext, beginAction } from "../action-context";
import { hasBeasts } from "../legal";
import type { Room } from "../map/map";
import { freshFlavour } from "../occupancy";
import { NO_ANSWERS } from "../rules/ask";
import { UNUSED } from "../rules/phrases/heading";
import { type Dungeon, USUAL_LEVELS } from "../state";
import { isWipedOut, rollPart, rulesOnce } from "../step-context";
import { faceBeasts, walkTo } from "../travel";

/** The party's XP at which its heroes reach each rank. */
export const RANKS = [200, 700, 1200, 3500, 6000, 10_000, 15_000];
const HP_A_RANK = 6;
/** In a hundred, for each room of a level in turn. From the tenth on it is certain. */
const STAIRS_CHANCES = [1, 1, 2, 5, 10, 20, 30, 50, 75];

/** It is no action, so an answer could not be logged. Questions about headings wait for the first room. */
export function* rollQuest(dungeon: Dungeon): Procedure<string> {
  const action = beginAction(dungeon);
  const answers = {
    ...NO_ANSWERS,
    answerTo: (step: string, row: string) => action.answerTo(step, row) ?? UNUSED,
  };
  const context = { ...action, rules: rulesOnce(dungeon.rules, () => answers) };
  if ((yield* context.rules()).tables.get("Quests") === null) return "";
  const row = yield* rollPart(context, "Quests", QUEST_COLUMNS);
  return yield* row.rolled(row.name(QUEST_COLUMNS.name));
}

export function* rollBoss(context: ActionContext, levels: number): Procedure<void> {
  if ((yield* context.rules()).tables.get("Bosses") === null) return;
  const row = yield* rollPart(context, "Bosses", BEAST_COLUMNS);
  const { written: name, logged: numbers, dice } = yield* rollMonster(row, context.party.isOwnSystem);
  // A party on a short quest has had no time to advance.
  const scaled =
    numbers?.hp && levels < USUAL_LEVELS && !context.party.isOwnSystem
      ? { hp: `(${numbers.hp})x${levels}/${USUAL_LEVELS}` }
      : {};
  context.record({
    is: "boss",
    name,
    ...numbers,
    ...scaled,
    text: yield* freshFlavour(context, row),
    ...row.grammar(),
    dice: { name: dice },
  });
}

/** For a new room: whether it holds the stairs or, on the last level, the goal. */
export function* rollDepth(context: ActionContext): Procedure<void> {
  const { quest, map, won } = context.dungeon;
  if (!quest || won || map.stairs || map.goal) return;
  const isLast = map.level >= quest.levels;
  const chance = STAIRS_CHANCES[map.rooms.length - 1] ?? 100;
  const rolled = yield* roll("1d100", `${isLast ? "The goal" : "Stairs"}, on ${chance} or less`);
  const found = isLast ? "goal" : "stairs";
  context.record({
    is: "depth",
    result: rolled.total <= chance ? found : "nothing",
    dice: { result: showDice(rolled) },
  });
  if (isLast && rolled.total <= chance) yield* rollBoss(context, quest.levels);
}

function rankFor({ party }: Dungeon): number {
  return RANKS.filter((xp) => party.xp >= xp).length;
}

/** A hero with a note of their own advances there, by the rules of their own game. */
export function advance(context: ActionContext): void {
  if (context.party.isOwnSystem) return;
  const rank = rankFor(context.dungeon);
  const gains = ({ rank: had }: Hero): number => rank - had;
  for (const hero of living(context.party.heroes).filter((one) => gains(one) > 0 && !one.stats.note))
    context.record({ is: "advance", who: hero.name, rank, hp: HP_A_RANK * gains(hero), attack: gains(hero) });
}

/** Returns false if venom or beasts stop the party on the way. */
function* goTo(context: ActionContext, room: Room | null | undefined): Procedure<boolean> {
  if (room && context.dungeon.here !== room) yield* walkTo(context, room);
  return !isWipedOut(context);
}

export function* takeStairs(context: ActionContext, is: "descend" | "ascend"): Procedure<void> {
  const { map } = context.dungeon;
  if (!(yield* goTo(context, is === "descend" ? map.stairs : map.entrance))) return;
  context.record({ is, level: map.level + (is === "descend" ? 1 : -1) });
  yield* rereadHeroes(context);
  advance(context);
  yield* faceBeasts(context, false);
}

export function* challenge(context: ActionContext): Procedure<void> {
  if (!(yield* goTo(context, context.dungeon.map.goal?.room))) return;
  // Beasts that the party has got past have no quarrel with it, and want none of this one.
  if (hasBeasts(context.dungeon.here))
    context.record({ is: "morale", result: "flee", dice: { result: "the boss is faced" } });
  context.record({ is: "challenge" });
  yield* faceBeasts(context, false);
}

export function isQuestDone(dungeon: Dungeon): boolean {
  const { map, here, won, ended } = dungeon;
  return (
    !won && !ended && map.goal?.room === here && !map.goal.boss && !hasBeasts(here) && !isWipedOut(dungeon)
  );
}
