import { type Option, type Procedure, decide } from "../dice/procedure";
import { present } from "../english/words";
import { living } from "../party/party";
import type { DoorState } from "./door-state";
import { eventsNamed, has } from "./events";
import { disarmChance, rogueIn, rollModx } from "./modx";
import { LEAVE_SHUT, askAtDoor, doorTitle } from "./own-door";
import { rollStep } from "./rules/step-tables";
import { type StepContext, hasParty, isPlayersToRun, isWipedOut } from "./step-context";
import { springTrap } from "./trap";

/** With "settle", the door is opened, and the player runs its trap. */
type DoorChoice = "force" | "open" | "settle" | "leave";

export function* checkForTrap(context: StepContext): Procedure<void> {
  if (context.stocked)
    return context.record(
      eventsNamed(context.stocked, "check")[0] ?? {
        is: "check",
        result: has(context.stocked, "trap") ? "trap" : "clear",
      },
    );
  const { meaning, words, dice } = yield* rollStep(context, (yield* context.rules()).trapCheck, "Trap check");
  context.record({
    is: "check",
    result: meaning ? "trap" : "clear",
    words,
    dice: { result: dice },
  });
}

/** With no party, the player says whether they have a rogue, and what the rogue's MODX is. */
export function* offerDisarm(context: StepContext): Procedure<void> {
  const hint = (modx: number): string => `${disarmChance(modx)} chance of ${modx} or less on 4d6.`;
  const { choice, value } = yield* decide({
    title: "The door is trapped",
    text: "If you have a rogue, they get one try at disarming it, and failing does no harm. MODX is their skill with traps and locks: four six-sided dice must come to that number or less.",
    options: [
      { id: "disarm", label: "Try to disarm it" },
      { id: "skip", label: "Do not try" },
    ],
    usual: "skip",
    number: { label: "MODX", min: 0, max: 99, usual: 14, remember: "modx", hint },
  });
  if (choice === "disarm") yield* rollModx(context, "disarm", { modx: value });
}

/** What has been done about the trap. The player has seen none of it yet. */
function trapSoFar({ trap, triedDisarm, disarmer = "Your rogue" }: DoorState, isParty: boolean): string {
  if (trap === "disarmed") return `${disarmer} has disarmed a trap on it.`;
  if (trap !== "armed") return "";
  if (triedDisarm) return `${disarmer} tried to disarm the trap, and failed.`;
  return isParty ? "Nobody in the party can disarm the trap." : "The trap is still armed.";
}

function lockSoFar({ triedPick, picker = "Your rogue" }: DoorState): string {
  return triedPick
    ? `${picker} tried to pick the lock, and failed.`
    : "Nobody in the party can pick the lock.";
}

/** One question, for a lock, a trap or both. With no party, a lock is the player's to settle. */
function* dareDoor(context: StepContext): Procedure<DoorChoice> {
  const [door, rogue, isParty] = [context.door(), rogueIn(context.party), hasParty(context)];
  // Disarming and picking cost nothing, so a party's rogue always tries them.
  if (door.trap === "armed" && !door.triedDisarm) {
    if (rogue) yield* rollModx(context, "disarm", rogue);
    else if (!isParty) yield* offerDisarm(context);
  }
  if (rogue && door.lock === "locked" && !door.triedPick) yield* rollModx(context, "pick", rogue);
  const [isLocked, isArmed] = [door.lock === "locked" && isParty, door.trap === "armed"];
  if (!isLocked && !isArmed) return "open";
  const risk = isLocked
    ? `Forcing the door always works, but ${isArmed ? "it will spring the trap, and " : ""}any beasts inside will surprise the party.`
    : "Opening the door will spring it.";
  const { choice } = yield* decide<DoorChoice>({
    title: doorTitle(isLocked, isArmed),
    text: present(
      trapSoFar(door, isParty),
      isLocked && lockSoFar(door),
      risk,
      isParty ? "You can leave it shut, and come back later." : "If you leave it shut, no room is rolled.",
    ).join(" "),
    options: [
      isLocked ? { id: "force", label: "Force it" } : { id: "open", label: "Open it" },
      LEAVE_SHUT,
      ...present<Option<DoorChoice>>(
        isArmed && isParty && { id: "settle", label: "Open it, by my own rules" },
      ),
    ],
  });
  if (isLocked && choice !== "leave") context.record({ is: "force" });
  return choice;
}

/** Step 2: trap roll, disarming, lock, opening. It skips what was done before. Returns false if the party gets no further. */
export function* passDoor(context: StepContext): Procedure<boolean> {
  const door = context.door();
  if (door.open) return true;
  if (door.trap === "unchecked") yield* checkForTrap(context);
  const choice = yield* isPlayersToRun(context) ? askAtDoor(context) : dareDoor(context);
  context.record({ is: choice === "leave" ? "shut" : "open" });
  if (choice === "leave") return false;
  if (door.trap === "armed") yield* springTrap(context, choice === "settle");
  const isCaged = hasParty(context) && living(context.foes()).length > 0;
  return !isCaged && !context.party.isTakenOver && !isWipedOut(context);
}
