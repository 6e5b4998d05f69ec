import { type EventOf, unhandled } from "../save/events";
import type { DOOR_EVENTS, EventNamed } from "./events";

/** What is known of a door, so that a party can come back and carry on where it left off. */
export interface DoorState {
  lock: "unlocked" | "locked" | "picked" | "forced";
  trap: "unchecked" | "none" | "armed" | "disarmed" | "sprung";
  triedDisarm: boolean;
  triedPick: boolean;
  /** The heroes who made those tries, who may since have died or left. */
  disarmer?: string;
  picker?: string;
  /** Its trap, if the player has been told what that is. */
  known?: EventNamed<"trap">;
  leftShut: boolean;
  open: boolean;
}

export function freshDoor(lock: DoorState["lock"]): DoorState {
  return { lock, trap: "unchecked", triedDisarm: false, triedPick: false, leftShut: false, open: false };
}

export function applyToDoor(door: DoorState, event: EventOf<typeof DOOR_EVENTS>): void {
  switch (event.is) {
    case "check":
      door.trap = event.result === "trap" ? "armed" : "none";
      break;
    case "disarm":
      [door.triedDisarm, door.disarmer] = [true, event.who];
      if (event.result === "done") door.trap = "disarmed";
      break;
    case "pick":
      [door.triedPick, door.picker] = [true, event.who];
      if (event.result === "done") door.lock = "picked";
      break;
    case "through":
      if (door.lock === "locked") door.lock = "picked";
      if (event.trap) door.trap = "disarmed";
      break;
    case "force":
      door.lock = "forced";
      break;
    case "shut":
      door.leftShut = true;
      break;
    case "open":
      Object.assign(door, { open: true, leftShut: false });
      break;
    case "spring":
      door.trap = "sprung";
      break;
    default:
      unhandled(event);
  }
}
