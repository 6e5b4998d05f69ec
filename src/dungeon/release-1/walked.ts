// Release 1 generated a dungeon by playing it, so all its doors are open, and it can only be walked.
import { type DungeonEvent, eventsNamed, has } from "../events";
import { isAtLimit, isFighting } from "../legal";
import type { Room } from "../map/map";
import type { Dungeon } from "../state";

export function isWalkedOnly({ forGm, stock }: Dungeon): boolean {
  return forGm && !stock;
}

/** Its rooms are actions, which end in a walk to the stair. Undo must not take them away. */
export function isAsGenerated(dungeon: Dungeon, actions: readonly DungeonEvent[][]): boolean {
  if (!isWalkedOnly(dungeon) || !isAtLimit(dungeon)) return false;
  const walk = actions.findIndex((events) => !has(events, "explore", "secret"));
  return walk === actions.length - 1 && eventsNamed(actions[walk] ?? [], "walk")[0]?.room === 0;
}

/** The mapped rooms that this one's exits lead to, and the one that leads here, if the party is free to go. Any other dungeon has none. */
export function roomsNextDoor(dungeon: Dungeon): { onward: Room[]; back: Room[] } {
  const { here, ended } = dungeon;
  const passages =
    !isWalkedOnly(dungeon) || ended || isFighting(dungeon)
      ? []
      : here.links.filter((place) => place.kind === "passage");
  return {
    onward: passages.flatMap(({ from, door }) => (from.place === here && door?.room) || []),
    back: passages.flatMap(({ from, door }) =>
      door?.room === here && from.place === from.room ? [from.room] : [],
    ),
  };
}
