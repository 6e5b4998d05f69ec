// Treasure is gathered by the action that makes its room safe, or that brings the party to it.
import { plainText } from "../markdown/plain";
import type { ActionContext } from "./action-context";
import { has } from "./events";
import { hasBeasts } from "./legal";
import { type Room, type Treasure, wantedIn } from "./map/map";
import { isWalkedOnly } from "./release-1/walked";
import { type Dungeon, roomHere } from "./state";
import { hasParty, isWipedOut } from "./step-context";

/** The room that the party is in, if it has it to itself. Beasts that were only got past still keep their treasure. */
export function safeRoom(dungeon: Dungeon): Room | null {
  const { here, ended, party } = dungeon;
  return here.kind === "room" && !ended && !party.isTakenOver && !hasBeasts(here) && !isWipedOut(dungeon)
    ? here
    : null;
}

function take(context: ActionContext, treasures: readonly Treasure[]): void {
  const isAll = treasures.length === roomHere(context.dungeon).treasures.length;
  context.record({ is: "take", except: isAll ? undefined : "dropped" });
  for (const { name, gold, potions, item, does } of treasures) {
    // A row with no amounts is a thing in itself.
    const thing = item ?? (gold === undefined && potions === undefined ? name : "");
    context.record({ is: "gain", gold, potions, item: plainText(thing) || undefined, does });
  }
}

/** At the player's word, which also takes back what was dropped. */
export function takeEverything(context: ActionContext): void {
  take(context, roomHere(context.dungeon).treasures);
}

/** With no party, only the player knows who comes through a trap, and a walk through a finished map is no visit. */
function isPlayersToSay(context: ActionContext): boolean {
  return !hasParty(context) && (isWalkedOnly(context.dungeon) || has(context.events(), "harm", "cage"));
}

/** For the end of an action. `before` is the safe room that it began in, if any. */
export function gather(context: ActionContext, before: Room | null): void {
  const room = safeRoom(context.dungeon);
  const wanted = room && room !== before ? wantedIn(room) : [];
  // A passage that leads nowhere puts the party back in a room that the story does not follow it to.
  if (wanted.length > 0 && !has(context.events(), "loop") && !isPlayersToSay(context)) take(context, wanted);
}
