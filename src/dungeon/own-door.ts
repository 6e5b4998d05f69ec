// A lock or a trap under the player's own system: Varto says what is there, and they say what came of it.
import { type Option, type Procedure, decide } from "../dice/procedure";
import { present, sentence } from "../english/words";
import { plainText } from "../markdown/plain";
import type { EventNamed } from "./events";
import { disarmChance, rogueIn, rollModx } from "./modx";
import type { StepContext } from "./step-context";
import { rollTrap, threatOf } from "./trap";

type Answer = "through" | "sprung" | "disarm" | "leave";

export const LEAVE_SHUT: Option<"leave"> = { id: "leave", label: "Leave it shut" };

export function doorTitle(isLocked: boolean, isTrapped: boolean): string {
  return `The door is ${present(isLocked && "locked", isTrapped && "trapped").join(" and ")}`;
}

function describeTrap(trap: EventNamed<"trap">): string {
  const words = present(present(trap.name, threatOf(trap)).join(": "), trap.special);
  return words.map((one) => sentence(plainText(one))).join(" ");
}

export function* askAtDoor(context: StepContext): Procedure<Answer> {
  const door = context.door();
  const isLocked = door.lock === "locked";
  if (door.trap === "armed" && !door.known) context.record(yield* rollTrap(context));
  const trap = door.trap === "armed" && door.known;
  if (!isLocked && !trap) return "through";
  const rogue = trap && !door.triedDisarm && rogueIn(context.party);
  const { choice } = yield* decide<Answer>({
    title: doorTitle(isLocked, Boolean(trap)),
    text: present(
      trap && describeTrap(trap),
      door.triedDisarm &&
        `${door.disarmer ?? "Your rogue"} ${trap ? "could not disarm it" : "has disarmed its trap"}.`,
      "Play it by your own rules, and say what came of it.",
    ).join(" "),
    options: [
      { id: "through", label: trap ? "We get through safely" : "We get it open" },
      ...present<Option<Answer>>(
        trap && { id: "sprung", label: "It opens, and the trap goes off" },
        rogue && { id: "disarm", label: `Roll ${rogue.who ?? ""}'s MODX (${disarmChance(rogue.modx)})` },
        LEAVE_SHUT,
      ),
    ],
    isOpen: Boolean(trap),
  });
  if (choice === "disarm" && rogue) {
    yield* rollModx(context, "disarm", rogue);
    return yield* askAtDoor(context);
  }
  if (choice === "through" || (choice === "sprung" && isLocked))
    context.record({ is: "through", trap: trap && choice === "through" ? "avoided" : undefined });
  return choice;
}
