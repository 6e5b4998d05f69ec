// The story of what a room holds.
import type { Choose } from "../../../dice/seeded";
import { type Counted, finds, gathered, isKnown, nounOf, some, takesPlural } from "../../../english/nouns";
import { groupBy, inWords, listed, pluralInWords, present, sentence } from "../../../english/words";
import { describeNumbers, monsterOf } from "../../../fight/monster";
import { bold, contained } from "../../../markdown/write";
import { asSentence } from "../../../party/clauses";
import { type DungeonEvent, type EventNamed, eventsNamed, itemOf } from "../../events";
import { countOf, nounOfTreasure } from "../../nouns";
import type { Telling } from "./telling";

/** Something in a room, with the numbers that the player needs for their paper. */
interface Part {
  thing: Counted;
  numbers: string;
}

/** Some things in a sentence. */
interface Phrase {
  things: Counted[];
  words: string;
  /** For several of one name that has no plural: "three creatures", and that name with no count. */
  crowd?: { who: string; name: string };
}

/** More brackets than this, or a second beast's, would bury the sentence. */
const MOST_BRACKETS = 2;

function phraseOf(parts: readonly Part[], withNumbers: boolean): Phrase {
  const things = gathered(parts.map(({ thing }) => thing));
  const words = withNumbers
    ? parts.map(({ thing, numbers }) => some(thing, bold) + (numbers && ` (${numbers})`))
    : things.map((thing) => some(thing, bold));
  return { things, words: listed(words).replaceAll(" of them) (", " of them; ") };
}

function beastPhrase(parts: readonly Part[], withNumbers: boolean): Phrase {
  const [phrase, [only]] = [phraseOf(parts, withNumbers), parts];
  if (!only || parts.length > 1 || only.thing.count < 2 || isKnown(only.thing)) return phrase;
  const name = phraseOf([{ ...only, thing: { ...only.thing, count: 1 } }], withNumbers).words;
  return { ...phrase, crowd: { who: `${inWords(only.thing.count)} creatures`, name } };
}

/** Anything at all can follow a colon, so names of unknown grammar do. `unknown` must suit one beast or many. */
export function bringOn(
  { things, words, crowd }: Phrase,
  known: (who: string) => string,
  unknown: string,
): string {
  if (things.every(isKnown)) return words && known(words);
  return crowd ? `${known(crowd.who)}: ${crowd.name}` : `${unknown}: ${words}`;
}

function beastParts(events: readonly DungeonEvent[], onPaper: boolean): Part[] {
  const numbersOf = (beast: EventNamed<"beast">): string =>
    onPaper ? describeNumbers(monsterOf(beast)) : "";
  return groupBy(eventsNamed(events, "beast"), numbersOf).flatMap(([numbers, alike]) =>
    gathered(alike.map(countOf)).map((thing) => ({
      thing,
      numbers: numbers && thing.count > 1 ? `each ${numbers}` : numbers,
    })),
  );
}

export function beastsIn(events: readonly DungeonEvent[], onPaper: boolean): Phrase {
  return beastPhrase(beastParts(events, onPaper), true);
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
function treasureParts({ events, summary }: Telling): Part[] {
  const kinds = groupBy(eventsNamed(events, "treasure"), (treasure) => nounOfTreasure(treasure).written);
  return kinds.flatMap(([written, alike]) => {
    const items = alike.flatMap((treasure) => (treasure.item ? nounOf(itemOf(treasure.item, treasure)) : []));
    const inside = finds(items.filter((item) => item.written !== written)).map((item) => some(item));
    return finds(alike.map(nounOfTreasure)).map((thing) => ({
      thing,
      numbers: summary ? "" : haulOf(alike, inside),
    }));
  });
}

/** If they are `listed`, the numbers stand beneath the story, a line for each thing. */
function partsOf(telling: Telling): { beasts: Part[]; treasures: Part[]; listed: Part[] } {
  const [beasts, treasures] = [beastParts(telling.events, telling.onPaper), treasureParts(telling)];
  const numbered = [...beasts, ...treasures].filter(({ numbers }) => numbers);
  const isCrowded = numbered.length > MOST_BRACKETS || beasts.filter(({ numbers }) => numbers).length > 1;
  return { beasts, treasures, listed: isCrowded ? numbered : [] };
}

export function numbersListed(telling: Telling): string[] {
  return partsOf(telling).listed.map(
    ({ thing, numbers }) => `- ${asSentence(`${some(thing, bold)}: ${numbers}`, [])}`,
  );
}

/** Characters that a reader can hold in mind until a last word. */
const SHORT = 30;

function tellUnguarded({ things, words }: Phrase, choose: Choose): string {
  if (!things.every(isKnown))
    return `${choose("left unguarded", "a look round turns up some treasure", "there for the taking")}: ${words}`;
  const [lies, is] = takesPlural(things) ? ["lie", "are"] : ["lies", "is"];
  return (
    words &&
    choose(
      `${words} ${lies} unguarded`,
      `a look round turns up ${words}`,
      `there for the taking ${is} ${words}`,
    )
  );
}

/** Treasure in the middle of a sentence. Brackets hold the names that cannot stand there. */
function lootOf(parts: readonly Part[], withNumbers: boolean): string {
  const { things, words } = phraseOf(parts, withNumbers);
  if (things.every(isKnown)) return words;
  const names = parts.map(
    ({ thing, numbers }) => some(thing, bold) + (withNumbers && numbers ? `, with ${numbers}` : ""),
  );
  return `some treasure (${names.join("; ").replace(/ \((\w+ of them)\)/g, ", $1")})`;
}

/** How the party comes on some beasts. */
interface Scene {
  loot: string;
  surprised: EventNamed<"surprise">["side"];
  isPlural: boolean;
  beastsLast: boolean;
}

function tellBeasts(who: string, { loot, surprised, isPlural, beastsLast }: Scene, choose: Choose): string {
  const verb = (one: string, several: string): string => (isPlural ? several : one);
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

/** The same with no word for the beasts, who may be one or many. */
function tellCompany({ loot, surprised }: Scene, choose: Choose): string {
  if (surprised === "heroes")
    return `${loot && `on the way to ${loot}, `}the party ${choose("walks into an ambush", "is caught off guard")}`;
  if (surprised === "foes")
    return `unnoticed, the party sees what waits ${loot ? `beside ${loot}` : "inside"}`;
  return loot
    ? choose(`the way to ${loot} is barred`, `standing guard over ${loot}`)
    : choose("the party has company", "waiting inside", "barring the way");
}

/** Empty for an empty room. If a line about the beasts is to follow, they come last. */
export function tellContents(telling: Telling, beastsLast: boolean): string {
  const { events, choose } = telling;
  const parts = partsOf(telling);
  const inSentence = parts.listed.length === 0;
  const beasts = beastPhrase(parts.beasts, inSentence);
  if (!beasts.words) return tellUnguarded(phraseOf(parts.treasures, inSentence), choose);
  const areKnown = beasts.things.every(isKnown);
  const scene: Scene = {
    loot: lootOf(parts.treasures, inSentence),
    surprised: eventsNamed(events, "surprise")[0]?.side ?? "neither",
    isPlural: takesPlural(beasts.things),
    beastsLast: beastsLast || !areKnown,
  };
  // Each choice moves the next one on, so none is made that is not used.
  const company = areKnown || beasts.crowd ? "" : tellCompany(scene, choose);
  return bringOn(beasts, (who) => tellBeasts(who, scene, choose), company);
}

/** What a new room means for the quest. */
export function tellDepth(events: readonly DungeonEvent[], onPaper: boolean): string {
  const [[depth], [boss]] = [eventsNamed(events, "depth"), eventsNamed(events, "boss")];
  if (depth?.result === "stairs") return "**Stairs** lead down from here.";
  const numbers = boss && onPaper && describeNumbers(monsterOf(boss));
  const noun = boss && nounOf(boss);
  const lead = (noun?.the ?? noun?.standsAlone) ? "in the keeping of" : "and so is its keeper:";
  const keeper = noun && `, ${lead} ${some({ noun, count: 1 }, bold)}${numbers ? ` (${numbers})` : ""}`;
  if (depth?.result !== "goal") return "";
  return present(
    depth.thing && sentence(contained(depth.thing)),
    `The quest's goal is here${keeper ?? ""}.`,
  ).join(" ");
}
