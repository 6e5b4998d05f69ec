// The story of meeting beasts without a fight. Each clause is a sentence.
import { present } from "../../../english/words";
import { theCreatures } from "../../../fight/foe-words";
import { contained, literal } from "../../../markdown/write";
import type { EventNamed } from "../../events";
import type { Summary } from "../../summary";
import { placeInWords } from "../places";
import { inTurn } from "./telling";

function tellSneaking(event: EventNamed<"sneak">, { beasts, beastsGo, timesBefore }: Summary): string {
  const [rogue, foes] = [literal(event.who ?? ""), theCreatures(beasts)];
  if (event.result === "failed")
    return inTurn(
      timesBefore,
      `${rogue} tries to slip past ${foes}, and is seen`,
      `creeping past ${foes}, ${rogue} is spotted`,
      `${rogue} is caught sneaking past ${foes}`,
      `stealth fails, and ${rogue} is noticed by ${foes}`,
    );
  if (!beastsGo)
    return inTurn(
      timesBefore,
      `${rogue} leads the party past ${foes}, unseen`,
      `with ${rogue} in front, the party slips past ${foes}`,
      `${rogue} finds a way round ${foes}, and nobody is seen`,
      `unseen by ${foes}, the party creeps by behind ${rogue}`,
    );
  const hides = inTurn(
    timesBefore,
    `${rogue} keeps the party hidden`,
    `thanks to ${rogue}, the party stays hidden`,
    `${rogue} finds cover, and the party hides`,
    `at a sign from ${rogue}, the party hides`,
  );
  return `${hides} from ${foes} until the room is clear`;
}

/** `gone` follows a clause that has the party for its subject. */
function tellTalking({ result, toll }: EventNamed<"talk">, summary: Summary, gone: string): string {
  const [foes, { timesBefore }] = [theCreatures(summary.beasts), summary];
  if (result === "attack")
    return inTurn(
      timesBefore,
      `the party tries to talk to ${foes}, and gets nowhere`,
      `words are wasted on ${foes}`,
      `an attempt to reason with ${foes} fails`,
      `nothing that the party says will move ${foes}`,
    );
  if (result === "toll")
    return inTurn(
      timesBefore,
      `a word with ${foes} sets the price of passing at ${toll} gp`,
      `the party speaks to ${foes}, and the price of passing is ${toll} gp`,
      `haggling with ${foes} ends at a toll of ${toll} gp`,
      `after some talk with ${foes}, the toll stands at ${toll} gp`,
    );
  const succeeds =
    result === "pass"
      ? inTurn(
          timesBefore,
          "the party talks its way past",
          "with a few words, the party gets past",
          "after a parley, the party is let through by",
          "by talking, the party avoids a fight with",
        )
      : inTurn(
          timesBefore,
          "the party wins over",
          "talking it over, the party makes friends with",
          "with the right words, the party wins over",
          "speaking kindly, the party earns the goodwill of",
        );
  return `${succeeds} ${foes}${gone}`;
}

export function tellMeeting(summary: Summary): string[] {
  const { events, beasts, beastsGo, end, timesBefore } = summary;
  const foes = theCreatures(beasts);
  const back = placeInWords(end);
  const gone = beastsGo ? ", and then has the room to itself" : "";
  return events.flatMap((event) => {
    if (event.is === "back")
      return inTurn(
        timesBefore,
        `the party backs away from ${foes}, to ${back}`,
        `leaving ${foes} alone, the party goes back to ${back}`,
        `step by step, the party backs away from ${foes}, to ${back}`,
        `keeping clear of ${foes}, the party withdraws to ${back}`,
      );
    if (event.is === "rouse")
      return inTurn(
        timesBefore,
        `the party turns on ${foes} after all`,
        `on second thoughts, the party takes on ${foes}`,
        `in the end, the party turns on ${foes}`,
        `changing its mind, the party takes on ${foes}`,
      );
    if (event.is === "pay") {
      const pays = inTurn(
        timesBefore,
        "the party pays",
        "to keep the peace, the party hands",
        "opening its purse, the party counts out",
        "rather than fight, the party gives",
      );
      return `${pays} ${event.gold} gp to ${foes}${gone || ", and is let by"}`;
    }
    if (event.is === "sneak") return tellSneaking(event, summary);
    if (event.is !== "talk") return [];
    return present(tellTalking(event, summary, gone), event.words && contained(event.words));
  });
}
