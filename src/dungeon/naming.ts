// A room's name is rolled after its beasts, but the log has it in the room's own event, which every version reads.
import type { DungeonEvent, EventNamed } from "./events";

type RoomEvent = EventNamed<"room">;

/** Recorded and applied as any event is. It has no keyword in the log. */
export interface Naming extends Pick<RoomEvent, "name" | "text" | "feature" | "sight" | "dice"> {
  is: "naming";
}

export type Recorded = DungeonEvent | Naming;

export function withNaming(room: RoomEvent, naming: Naming): RoomEvent {
  return { ...room, ...naming, is: "room", dice: { ...room.dice, ...naming.dice } };
}

/** One action's events, as its line of the log has them. */
export function asLogged(recorded: readonly Recorded[]): DungeonEvent[] {
  const namings = recorded.filter((event) => event.is === "naming");
  return recorded.flatMap((event) => {
    if (event.is === "naming") return [];
    return event.is === "room" ? namings.reduce(withNaming, event) : event;
  });
}
