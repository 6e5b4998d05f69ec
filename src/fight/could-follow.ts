import type { PartyEvent } from "../party/events";
import { type Party, living } from "../party/party";
import type { FightEvent, Foe } from "./events";

/** Whether a round has foes to fight, and a change of hit points starts from those that its fighter has. */
export function fitsFight(party: Party, foes: readonly Foe[], event: FightEvent | PartyEvent): boolean {
  const fighter = "who" in event && [...foes, ...party.heroes].find(({ name }) => name === event.who);
  if (!fighter) return (event.is !== "round" && event.is !== "ambush") || living(foes).length > 0;
  // What the player typed in need not add up.
  if (event.is === "wound" || event.is === "hurt")
    return !event.dice?.by || event.hp === Math.max(0, fighter.hp - (event.by ?? 0));
  return (
    (event.is !== "heal" && event.is !== "drink") || !event.dice?.by || event.hp === fighter.hp + event.by
  );
}
