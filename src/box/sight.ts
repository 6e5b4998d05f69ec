import { living } from "../party/party";
import { CONTENTS, type Contents, RANKS, ROOMS, type Room, contentsOf, doorsOf, rankOf } from "./board";
import { type Box, foesIn, liveTrap } from "./state";

export interface RoomSight {
  room: Room;
  visited: boolean;
  /** Whether the room's walls and contents may be shown. */
  known: boolean;
  /** For a room not yet known, only the doors that have been seen from the other side. */
  doors: readonly Room[];
  holds: Holding | null;
}

export interface Holding {
  kind: Contents;
  /** Known once the hero has met it. */
  name?: string;
  /** Slain, sprung, disarmed or taken. */
  gone: boolean;
  isSpared?: boolean;
}

function found(box: Box, room: Room): Holding | null {
  const foes = foesIn(box, room);
  if (foes[0])
    return {
      kind: "monster",
      name: foes[0].name,
      gone: living(foes).length === 0,
      isSpared: box.spared.has(room),
    };
  const trap = box.traps.get(room);
  if (trap) return { kind: "trap", name: trap.name, gone: !liveTrap(box, room) };
  return box.potions.has(room) ? { kind: "potion", gone: true } : null;
}

/** The board with its secrets removed, unless `everything`. Views draw from this and never from the board. */
export function sight(box: Box, everything: boolean): RoomSight[] {
  return ROOMS.map((room) => {
    const visited = box.visited.has(room);
    const known = visited || everything;
    const stocked = everything ? contentsOf(box.board, room) : null;
    const doors = doorsOf(box.board, room).filter((other) => known || box.visited.has(other));
    return {
      room,
      visited,
      known,
      doors,
      holds: found(box, room) ?? (stocked && { kind: stocked, gone: false }),
    };
  });
}

/** For each rank, from A, which of its monster, trap and potion the hero has found. */
export function foundByRank(box: Box): Contents[][] {
  const finds = [...box.visited].map((room) => ({ rank: rankOf(room), kind: found(box, room)?.kind }));
  return RANKS.map((_, rank) =>
    CONTENTS.filter((kind) => finds.some((find) => find.rank === rank && find.kind === kind)),
  );
}
