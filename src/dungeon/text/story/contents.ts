// The story of what a room holds.
import { type Counted, finds, gathered, isKnown, nounOf, some, takesPlural } from "../../../english/nouns";
import { groupBy, listed, pluralInWords, present } from "../../../english/words";
import { describeNumbers, monsterOf } from "../../../fight/monster";
import { bold } from "../../../markdown/write";
import { type EventNamed, eventsNamed, itemOf } from "../../events";
import { countOf } from "../events";
import type { Telling } from "./telling";

/** Some things in a sentence, with their numbers if those are wanted. */
interface Phrase {
  things: Counted[];
  words: string;
}

function phraseOf(parts: readonly { thing: Counted; numbers: string }[]): Phrase {
  const words = listed(parts.map(({ thing, numbers }) => some(thing, bold) + (numbers && ` (${numbers})`)));
  return { things: parts.map(({ thing }) => thing), words: words.replaceAll(" of them) (", " of them; ") };
}

export function beastsIn({ events, onPaper }: Pick<Telling, "events" | "onPaper">): Phrase {
  const numbersOf = (beast: EventNamed<"beast">): string =>
    onPaper ? describeNumbers(monsterOf(beast)) : "";
  return phraseOf(
    groupBy(eventsNamed(events, "beast"), numbersOf).flatMap(([numbers, alike]) =>
      gathered(alike.map(countOf)).map((thing) => ({
        thing,
        numbers: numbers && thing.count > 1 ? `each ${numbers}` : numbers,
      })),
    ),
  );
}

/** "350 gp", "two healing potions", and then the `items`. */
export function haulOf(
  gains: readonly { gold?: number; potions?: number }[],
  items: readonly string[],
): string {
  const [gold, potions] = (["gold", "potions"] as const).map((field) =>
    gains.reduce((sum, gain) => sum + (gain[field] ?? 0), 0),
  );
  return listed([
    ...present<string>(gold && `${gold} gp`, potions && pluralInWords(potions, "healing potion")),
    ...items,
  ]);
}

/** On a map, the amounts are told when the treasure is taken. */
function treasuresIn({ events, dungeon }: Telling): Phrase {
  return phraseOf(
    groupBy(eventsNamed(events, "treasure"), ({ name }) => name).flatMap(([, alike]) => {
      const items = alike.flatMap((treasure) =>
        treasure.item ? [nounOf(itemOf(treasure.item, treasure))] : [],
      );
      const numbers = dungeon
        ? ""
        : haulOf(
            alike,
            finds(items).map((item) => some(item)),
          );
      return finds(alike.map(nounOf)).map((thing) => ({ thing, numbers }));
    }),
  );
}

/** Characters that a reader can hold in mind until a last word. */
const SHORT = 30;

const AFTER_A_COLON = {
  heroes: "the party is caught off guard by what is inside",
  foes: "unnoticed, the party sees what is inside",
  neither: "in the room",
};

/** Empty for an empty room. If a line about the beasts is to follow, they come last. */
export function tellContents(telling: Telling, beastsLast: boolean): string {
  const { events, choose } = telling;
  const [beasts, treasures] = [beastsIn(telling), treasuresIn(telling)];
  const [who, loot] = [beasts.words, treasures.words];
  const surprised = eventsNamed(events, "surprise")[0]?.side ?? "neither";
  // Anything at all can follow a colon.
  if (![...beasts.things, ...treasures.things].every(isKnown))
    return `${AFTER_A_COLON[surprised]}: ${present(who, loot).join(", with ")}`;
  const verb = (one: string, several: string): string =>
    takesPlural((who ? beasts : treasures).things) ? several : one;
  if (!who)
    return (
      loot &&
      choose(
        `${loot} ${verb("lies", "lie")} unguarded`,
        `a look round turns up ${loot}`,
        `there for the taking ${verb("is", "are")} ${loot}`,
      )
    );
  if (surprised === "heroes")
    return `${loot && `on the way to ${loot}, `}the party is ${choose("ambushed", "caught off guard")} by ${who}`;
  if (surprised === "foes") {
    const stealth = `the party ${choose("surprises", "steals up on")} ${who}`;
    return !loot ? stealth : beastsLast ? `beside ${loot}, ${stealth}` : `${stealth} beside ${loot}`;
  }
  if (!loot)
    return choose(
      `${who} ${verb("is", "are")} waiting`,
      `${who} ${verb("bars", "bar")} the way`,
      `the party walks in on ${who}`,
      `the place is home to ${who}`,
    );
  const lootFirst = choose(
    `between the party and ${loot} ${verb("is", "are")} ${who}`,
    `the way to ${loot} is barred by ${who}`,
    `guarding ${loot} ${verb("is", "are")} ${who}`,
  );
  return beastsLast
    ? lootFirst
    : choose(
        lootFirst,
        `${who} ${verb("guards", "guard")} ${loot}`,
        loot.length < SHORT ? `${who} ${verb("has", "have")} got to ${loot} first` : lootFirst,
        `${who} ${verb("waits", "wait")} beside ${loot}`,
      );
}
