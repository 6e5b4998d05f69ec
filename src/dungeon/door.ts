import { type Procedure, decide, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { present } from "../english/words";
import { living } from "../party/party";
import type { DoorState } from "./door-state";
import { eventsNamed, has } from "./events";
import { type Rogue, disarmChance, rogueIn } from "./modx";
import { askAtDoor } from "./own-door";
import { rollStep } from "./rules/step-tables";
import { type StepContext, hasParty, isWipedOut } from "./step-context";
import { springTrap } from "./trap";

/** If it is "theirs", the door is opened, and the player runs its trap. */
type DoorChoice = "open" | "theirs" | "leave";

function* tryModx(context: StepContext, is: "disarm" | "pick", rogue: Rogue): Procedure<void> {
  const task = is === "pick" ? "Picking the lock" : "Disarming the trap";
  const rolled = yield* roll("4d6", `${task}, on ${rogue.modx} or less`);
  const result = rolled.total <= rogue.modx ? "done" : "failed";
  context.record({ is, result, ...rogue, roll: rolled.total, dice: { roll: showDice(rolled) } });
}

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
  if (choice === "disarm") yield* tryModx(context, "disarm", { modx: value });
}

/** Disarming and picking cost nothing, so a party's rogue always tries them. */
function* tryDoor(context: StepContext): Procedure<void> {
  const [door, rogue] = [context.door(), rogueIn(context.party)];
  if (door.trap === "armed" && !door.triedDisarm) {
    if (rogue) yield* tryModx(context, "disarm", rogue);
    else if (!hasParty(context)) yield* offerDisarm(context);
  }
  if (rogue && door.lock === "locked" && !door.triedPick) yield* tryModx(context, "pick", rogue);
}

/** What has been done about the trap. The player has seen none of it yet. */
function trapSoFar({ trap, triedDisarm, disarmer = "Your rogue" }: DoorState, context: StepContext): string {
  if (trap === "disarmed") return `${disarmer} has disarmed a trap on it.`;
  if (trap !== "armed") return "";
  if (triedDisarm) return `${disarmer} tried to disarm the trap, and failed.`;
  return hasParty(context) ? "Nobody in the party can disarm the trap." : "The trap is still armed.";
}

function lockSoFar({ triedPick, picker = "Your rogue" }: DoorState): string {
  return triedPick
    ? `${picker} tried to pick the lock, and failed.`
    : "Nobody in the party can pick the lock.";
}

/** One question, for a lock, a trap or both. With no party, a lock is the player's to settle. */
function* dareDoor(context: StepContext): Procedure<DoorChoice> {
  const door = context.door();
  const [isLocked, isArmed] = [door.lock === "locked" && hasParty(context), door.trap === "armed"];
  if (!isLocked && !isArmed) return "open";
  const risk = isLocked
    ? `Forcing the door always works, but ${isArmed ? "it will spring the trap, and " : ""}any beasts inside will surprise the party.`
    : "Opening the door will spring it.";
  const { choice } = yield* decide({
    title: `The door is ${present(isLocked && "locked", isArmed && "trapped").join(" and ")}`,
    text: present(
      trapSoFar(door, context),
      isLocked && lockSoFar(door),
      risk,
      hasParty(context)
        ? "You can leave it shut, and come back later."
        : "If you leave it shut, no room is rolled.",
    ).join(" "),
    options: [
      isLocked ? { id: "force", label: "Force it" } : { id: "open", label: "Open it" },
      { id: "leave", label: "Leave it shut" },
      ...(isArmed && hasParty(context) ? [{ id: "settle", label: "Open it, by my own rules" }] : []),
    ],
  });
  if (isLocked && choice !== "leave") context.record({ is: "force" });
  return choice === "leave" ? choice : choice === "settle" ? "theirs" : "open";
}

function* vartosChoice(context: StepContext): Procedure<DoorChoice> {
  yield* tryDoor(context);
  return yield* dareDoor(context);
}

function* ownChoice(context: StepContext): Procedure<DoorChoice> {
  return (yield* askAtDoor(context, (rogue) => tryModx(context, "disarm", rogue))) ? "theirs" : "leave";
}

/** Step 2: trap roll, disarming, lock, opening. It skips what was done before. Returns false if the party gets no further. */
export function* passDoor(context: StepContext): Procedure<boolean> {
  const door = context.door();
  if (door.open) return true;
  if (door.trap === "unchecked") yield* checkForTrap(context);
  const choice = yield* context.party.isOwnSystem && !context.isStocking
    ? ownChoice(context)
    : vartosChoice(context);
  context.record({ is: choice === "leave" ? "shut" : "open" });
  if (choice === "leave") return false;
  if (door.trap === "armed") yield* springTrap(context, choice === "theirs");
  const isCaged = hasParty(context) && living(context.foes()).length > 0;
  return !isCaged && !context.party.isTakenOver && !isWipedOut(context);
}
