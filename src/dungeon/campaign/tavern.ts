// Varto's box, once in a visit to town. The board is a game of its own, and its prize is copied into this log.
import { armed } from "../../party/gear";
import type { HeroStats } from "../../party/hero";
import { type Hero, named } from "../../party/party";
import type { ActionContext } from "../action-context";
import type { EventNamed } from "../events";
import type { Dungeon } from "../state";
import { survivors } from "../step-context";
import { isInTown } from "./campaign";

export type TavernAction =
  | { type: "tavern"; who: string }
  | { type: "prize"; result: EventNamed<"prize">["result"]; gem: number; xp: number };

export function canMeetVarto(dungeon: Dungeon): boolean {
  return isInTown(dungeon) && !dungeon.campaign?.hasMetVarto && survivors(dungeon).length > 0;
}

/** By this the board is found again, so that a visit has only one. */
export function boardSeed({ seed }: Dungeon): string {
  return `${seed}-tavern`;
}

/** With ranks and gear counted in. It has no link to their note, or the board could pay them a second time. */
export function asTaker(hero: Hero): HeroStats {
  const { name, max: hp, ac, attack, damage, stats } = armed(hero);
  return { name, hp, ac, attack, damage, save: stats.save, traps: stats.traps, isBare: stats.isBare };
}

export function playTavern(context: ActionContext, action: TavernAction): void {
  const { dungeon } = context;
  if (action.type === "tavern") {
    if (!canMeetVarto(dungeon)) throw new Error("Varto opens his box once in a visit to town.");
    return context.record({ is: "tavern", who: named(survivors(dungeon), action.who).name });
  }
  const { result, gem, xp } = action;
  const who = dungeon.campaign?.inBox;
  if (!who) throw new Error("Nobody is in the box.");
  context.record({ is: "prize", result, who });
  const item = gem > 0 ? `Varto's gem (${gem} gp)` : undefined;
  if (xp > 0 || item) context.record({ is: "gain", xp: xp || undefined, item });
}
