// A beast or a treasure that the player puts in the party's room, as when an oracle says that there is one.
import type { Procedure } from "../dice/procedure";
import type { Table } from "../tables/table";
import type { ActionContext } from "./action-context";
import type { EventNamed } from "./events";
import { rollBeast, rollTreasure } from "./occupancy";
import { faceBeasts } from "./travel";

export interface AddAction {
  type: "add";
  /** One that is typed, or else one to roll: on `table`, or by the rules. */
  what: EventNamed<"beast" | "treasure"> | "beast" | "treasure";
  table?: Table;
}

export function* addToRoom(context: ActionContext, { what, table }: AddAction): Procedure<void> {
  context.record({ is: "add" });
  if (typeof what !== "string") context.record(what);
  else yield* what === "beast" ? rollBeast(context, table) : rollTreasure(context, table);
  yield* faceBeasts(context);
}
