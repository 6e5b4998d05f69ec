import { type Procedure, decide, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { living } from "../party/party";
import { eventsNamed, has } from "./events";
import { type Rogue, disarmChance, rogueIn } from "./modx";
import { rollStep } from "./rules/step-tables";
import { type StepContext, hasParty, isWipedOut } from "./step-context";
import { springTrap } from "./trap";

const LEAVE = { id: "leave", label: "Leave it shut" } as const;

function* tryModx(context: StepContext, is: "disarm" | "pick", rogue: Rogue): Procedure<void> {
  const rolled = yield* roll(
    "4d6",
    `${is === "pick" ? "Picking the lock" : "Disarming"}, against MODX ${rogue.modx}`,
  );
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

/** With no party, the player says what their rogue's MODX is. */
export function* offerDisarm(context: StepContext): Procedure<void> {
  const rogue = rogueIn(context.party);
  if (hasParty(context) && !rogue) return;
  const hint = (modx: number): string => `${disarmChance(modx)} chance of ${modx} or less on 4d6.`;
  const { choice, value } = yield* decide({
    title: "The door is trapped",
    text: rogue
      ? `${rogue.who} has one try at disarming it: a ${hint(rogue.modx)}`
      : "Your rogue has one try at disarming it. MODX is their skill with traps and locks.",
    options: [
      { id: "disarm", label: "Try to disarm it" },
      { id: "skip", label: "Do not try" },
    ],
    usual: rogue ? "disarm" : "skip",
    number: rogue ? undefined : { label: "MODX", min: 0, max: 99, usual: 14, remember: "modx", hint },
  });
  if (choice === "disarm") yield* tryModx(context, "disarm", rogue ?? { modx: value });
}

/** Picking costs nothing, so a rogue always tries it. Returns false if the lock stays shut. */
function* undoLock(context: StepContext): Procedure<boolean> {
  const rogue = rogueIn(context.party);
  if (rogue && !context.door().triedPick) yield* tryModx(context, "pick", rogue);
  if (context.door().lock !== "locked") return true;
  const { choice } = yield* decide({
    title: "The door is locked",
    text: `${rogue ? `${rogue.who} could not pick it` : "Nobody can pick it"}. Forcing it always works, but any beasts inside will surprise the party.`,
    options: [{ id: "force", label: "Force it" }, LEAVE],
  });
  if (choice === "force") context.record({ is: "force" });
  return choice === "force";
}

function* dareTrap(context: StepContext): Procedure<boolean> {
  const { choice } = yield* decide({
    title: context.door().triedDisarm ? "Disarming failed" : "The trap is still armed",
    text: "Opening the door will spring the trap. If you leave it shut, no room is rolled.",
    options: [{ id: "open", label: "Open it" }, LEAVE],
  });
  return choice === "open";
}

/** Step 2: trap roll, disarming, lock, opening. It skips what was done before. Returns false if the party gets no further. */
export function* passDoor(context: StepContext): Procedure<boolean> {
  const door = context.door();
  if (door.open) return true;
  if (door.trap === "unchecked") yield* checkForTrap(context);
  if (door.trap === "armed" && !door.triedDisarm) yield* offerDisarm(context);
  const unlocked = door.lock !== "locked" || !hasParty(context) || (yield* undoLock(context));
  if (!unlocked || (door.trap === "armed" && !(yield* dareTrap(context)))) {
    context.record({ is: "shut" });
    return false;
  }
  context.record({ is: "open" });
  if (door.trap === "armed") yield* springTrap(context);
  const isCaged = hasParty(context) && living(context.foes()).length > 0;
  return !isCaged && !isWipedOut(context);
}
