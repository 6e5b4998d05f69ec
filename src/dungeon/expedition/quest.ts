// Stairs, the goal and its boss.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { rollMonster } from "../../sheets/beast-row";
import { rereadHeroes } from "../../sheets/reread";
import { BEAST_COLUMNS, QUEST_COLUMNS } from "../../tables/columns";
import type { GameRow } from "../../tables/game-row";
import { type ActionContext, beginAction } from "../action-context";
import { toughened } from "../campaign/danger";
import type { EventNamed } from "../events";
import { hasBeasts } from "../legal";
import type { Room } from "../map/map";
import type { Naming } from "../naming";
import { freshFlavour } from "../occupancy";
import { rulesUnasked } from "../rules/load";
import { type Dungeon, USUAL_LEVELS, roomHere } from "../state";
import { isLeftOut, isWipedOut, rollPart } from "../step-context";
import { faceBeasts, walkTo } from "../travel";
import { questRow } from "./quest-row";
import { advance } from "./ranks";
import { TRAIL_BONUS, isOnTrail, rollTrail } from "./trail";

/** In a hundred, for each room of a level in turn. From the tenth on it is certain. */
const STAIRS_CHANCES = [1, 1, 2, 5, 10, 20, 30, 50, 75];

export function* rollQuest(dungeon: Dungeon): Procedure<string> {
  const context = { ...beginAction(dungeon), rules: () => rulesUnasked(dungeon) };
  if (yield* isLeftOut(context, "Quests")) return "";
  const row = yield* rollPart(context, "Quests", QUEST_COLUMNS);
  return yield* row.rolled(row.name(QUEST_COLUMNS.name));
}

/** A quest's own boss has the numbers of its row among the bosses, or else those of the one that is rolled. */
function* rollBoss(context: ActionContext, levels: number, quest?: GameRow): Procedure<void> {
  if (yield* isLeftOut(context, "Bosses")) return;
  const own = quest?.text(QUEST_COLUMNS.boss);
  const nameOf = (row: GameRow): string => row.label(BEAST_COLUMNS.name);
  const row = (yield* rollPart(context, "Bosses", BEAST_COLUMNS)).cheapest((other) =>
    Number(own ? nameOf(other) !== own : context.wasSeen?.(nameOf(other)) === true),
  );
  const { written, logged: numbers, dice } = yield* rollMonster(row, context.party.isOwnSystem);
  // A party on a short quest has had no time to advance.
  const scaled =
    numbers?.hp && levels < USUAL_LEVELS && !context.party.isOwnSystem
      ? { ...numbers, hp: `(${numbers.hp})x${levels}/${USUAL_LEVELS}` }
      : numbers;
  const isRolled = !own || own === nameOf(row);
  context.record({
    is: "boss",
    name: isRolled ? written : own,
    ...toughened(scaled, context.danger),
    text: quest?.text(QUEST_COLUMNS.flavour) || (isRolled ? yield* freshFlavour(context, row) : undefined),
    ...(isRolled && row.grammar()),
    dice: { name: dice },
  });
}

/** Puts the goal and its boss in the party's room. Returns that room's name, if the quest has a place of its own. */
export function* placeGoal(context: ActionContext, levels: number, dice?: string): Procedure<Naming | null> {
  const row = yield* questRow(context);
  const [place, thing, ending] = [QUEST_COLUMNS.place, QUEST_COLUMNS.thing, QUEST_COLUMNS.ending].map(
    (titles) => row?.text(titles) || undefined,
  );
  const quest = ending && context.dungeon.quest?.goal;
  context.record({ is: "depth", result: "goal", quest, thing, ending, dice: { result: dice } });
  yield* rollBoss(context, levels, row);
  return place ? { is: "naming", name: place, text: undefined, dice: { name: undefined } } : null;
}

/** For a new room: whether it holds the stairs or, on the last level, the goal. It returns as `placeGoal` does. */
export function* rollDepth(context: ActionContext): Procedure<Naming | null> {
  const { dungeon } = context;
  const { quest, map, won } = dungeon;
  if (!quest || won || map.stairs || map.goal) return null;
  const [isLast, { door }] = [map.level >= quest.levels, roomHere(dungeon)];
  const bonus = door && isOnTrail(dungeon, door) ? TRAIL_BONUS : 0;
  const chance = Math.min(100, bonus + (STAIRS_CHANCES[map.rooms.length - 1] ?? 100));
  const rolled = yield* roll("1d100", `${isLast ? "The goal" : "Stairs"}, on ${chance} or less`);
  const [isFound, dice] = [rolled.total <= chance, showDice(rolled)];
  if (isFound && isLast) return yield* placeGoal(context, quest.levels, dice);
  const trail: Partial<EventNamed<"depth">> = isFound ? {} : yield* rollTrail(context);
  context.record({
    ...trail,
    is: "depth",
    result: isFound ? "stairs" : "nothing",
    dice: { ...trail.dice, result: dice },
  });
  return null;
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
  yield* faceBeasts(context);
}

export function* challenge(context: ActionContext): Procedure<void> {
  if (!(yield* goTo(context, context.dungeon.map.goal?.room))) return;
  // Beasts that the party has got past have no quarrel with it, and want none of this one.
  if (hasBeasts(context.dungeon.here))
    context.record({ is: "morale", result: "flee", dice: { result: "the boss is faced" } });
  context.record({ is: "challenge" });
  yield* faceBeasts(context);
}

export function isQuestDone(dungeon: Dungeon): boolean {
  const { map, here, won, ended } = dungeon;
  return (
    !won && !ended && map.goal?.room === here && !map.goal.boss && !hasBeasts(here) && !isWipedOut(dungeon)
  );
}
