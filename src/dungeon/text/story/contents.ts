// The story of what a room holds.
import { totalOf } from "../../../english/lists";
import { type Counted, finds, gathered, isKnown, nounOf, some, takesPlural } from "../../../english/nouns";
import {
  groupBy,
  inWords,
  listed,
  pluralInWords,
  present,
  quoted,
  spaced,
  withDice,
} from "../../../english/words";
import { describeNumbers, monsterOf } from "../../../fight/monster";
import { bold } from "../../../markdown/write";
import { asSentence } from "../../../party/clauses";
import { type DungeonEvent, type EventNamed, eventsNamed, itemOf } from "../../events";
import { countOf, nounOfTreasure } from "../../nouns";
import { type Telling, byRoom } from "./telling";

/** Something in a room, with the numbers that the player needs for their paper. */
interface Part extends Counted {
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
  const things = gathered(parts);
  const words = withNumbers
    ? parts.map((part) => some(part, bold) + withDice(part.numbers))
    : things.map((thing) => some(thing, bold));
  return { things, words: listed(words).replaceAll(" of them) (", " of them; ") };
}

function beastPhrase(parts: readonly Part[], withNumbers: boolean): Phrase {
  const [phrase, [only]] = [phraseOf(parts, withNumbers), parts];
  if (!only || parts.length > 1 || only.count < 2 || isKnown(only)) return phrase;
  const name = phraseOf([{ ...only, count: 1 }], withNumbers).words;
  return { ...phrase, crowd: { who: `${inWords(only.count)} creatures`, name } };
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

/** Only a player who fights on paper needs a beast's numbers. */
export function numbersOf(beast: EventNamed<"beast" | "boss" | "cage">, onPaper: boolean): string {
  return onPaper ? describeNumbers(monsterOf(beast)) : "";
}

function beastParts(events: readonly DungeonEvent[], onPaper: boolean): Part[] {
  return groupBy(eventsNamed(events, "beast"), (beast) => numbersOf(beast, onPaper)).flatMap(
    ([numbers, alike]) =>
      gathered(alike.map(countOf)).map((thing) => ({
        ...thing,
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
  items: readonly string[] = [],
): string {
  const [gold, potions] = [totalOf(gains, "gold"), totalOf(gains, "potions")];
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
      ...thing,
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
  return partsOf(telling).listed.map((part) => `- ${asSentence(`${some(part, bold)}: ${part.numbers}`, [])}`);
}

/** Characters that a reader can hold in mind until a last word. */
const SHORT = 30;

function tellUnguarded({ things, words }: Phrase, { opening }: Telling): string {
  const areKnown = things.every(isKnown);
  const loot = areKnown ? words : "some treasure";
  const [lies, is] = areKnown && takesPlural(things) ? ["lie", "are"] : ["lies", "is"];
  const found = byRoom(
    opening,
    `${loot} ${lies} unguarded`,
    `a look round turns up ${loot}`,
    `the room holds ${loot}`,
    `there for the taking ${is} ${loot}`,
    `looking about, the party spots ${loot}`,
    `off to one side ${is} ${loot}`,
    `here the party finds ${loot}`,
  );
  return areKnown ? words && found : `${found}: ${words}`;
}

/** Treasure in the middle of a sentence. Brackets hold the names that cannot stand there. */
function lootOf(parts: readonly Part[], withNumbers: boolean): string {
  const { things, words } = phraseOf(parts, withNumbers);
  if (things.every(isKnown)) return words;
  const names = parts.map(
    (part) => some(part, bold) + (withNumbers && part.numbers ? `, with ${part.numbers}` : ""),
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

/** Where the party is when it is surprised. */
function whenAmbushed(loot: string, opening: number): string {
  const [alone, withLoot] = byRoom(
    opening,
    ["without warning", "making for"],
    ["stepping in", "halfway to"],
    ["all at once", "in sight of"],
    ["just inside", "on its way to"],
    ["a few steps in", "a few steps from"],
    ["out of nowhere", "before it can reach"],
    ["on entering", "with its eyes on"],
    ["suddenly", "heading for"],
  );
  return loot ? `${withLoot} ${loot}` : alone;
}

function tellStealth(who: string, { loot, isPlural, beastsLast }: Scene, opening: number): string {
  const caught = `${who} ${isPlural ? "are" : "is"} caught off guard`;
  const stealth = byRoom(
    opening,
    `unnoticed, the party steals up on ${who}`,
    beastsLast ? `coming in quietly, the party surprises ${who}` : caught,
    `treading softly, the party surprises ${who}`,
    `still unseen, the party comes upon ${who}`,
    `a quiet entrance surprises ${who}`,
    `with surprise on its side, the party finds ${who}`,
    `making no sound, the party creeps up on ${who}`,
  );
  if (!loot) return stealth;
  return beastsLast ? `beside ${loot}, the party surprises ${who}` : `${stealth} beside ${loot}`;
}

function tellBeasts(who: string, scene: Scene, { opening, choose }: Telling): string {
  const { loot, surprised, isPlural, beastsLast } = scene;
  const verb = (one: string, several: string): string => (isPlural ? several : one);
  const is = verb("is", "are");
  if (surprised === "heroes")
    return `${whenAmbushed(loot, opening)}, the party is ${choose("ambushed", "caught off guard", "set upon")} by ${who}`;
  if (surprised === "foes") return tellStealth(who, scene, opening);
  if (!loot)
    return byRoom(
      opening,
      `${who} ${is} waiting`,
      `the place is home to ${who}`,
      `walking in, the party meets ${who}`,
      `facing the party ${is} ${who}`,
      `${who} ${verb("bars", "bar")} the way`,
      `this room belongs to ${who}`,
      `already here ${is} ${who}`,
    );
  return byRoom(
    opening,
    `between the party and ${loot} ${is} ${who}`,
    beastsLast ? `in charge of ${loot} ${is} ${who}` : `${who} ${verb("guards", "guard")} ${loot}`,
    `the way to ${loot} is barred by ${who}`,
    `keeping watch over ${loot} ${is} ${who}`,
    beastsLast || loot.length >= SHORT
      ? `close by ${loot} ${is} ${who}`
      : `${who} ${verb("has", "have")} got to ${loot} first`,
    `whoever wants ${loot} must reckon with ${who}`,
    `guarding ${loot} ${is} ${who}`,
    beastsLast ? `waiting beside ${loot} ${is} ${who}` : `${who} ${verb("waits", "wait")} beside ${loot}`,
  );
}

/** The same with no word for the beasts, who may be one or many. */
function tellCompany({ loot, surprised }: Scene, { opening, choose }: Telling): string {
  if (surprised === "heroes")
    return `${whenAmbushed(loot, opening)}, the party ${choose("walks into an ambush", "is caught off guard")}`;
  if (surprised === "foes")
    return `unnoticed, the party sees what waits ${loot ? `beside ${loot}` : "inside"}`;
  const [alone, withLoot] = byRoom(
    opening,
    ["waiting inside", `waiting beside ${loot}`],
    ["the place is taken", `standing guard over ${loot}`],
    ["barring the way", `the way to ${loot} is barred`],
    ["facing the party", `keeping watch over ${loot}`],
    ["there is company", `between the party and ${loot}`],
    ["this room is not empty", `in charge of ${loot}`],
    ["already here", `guarding ${loot}`],
  );
  return loot ? withLoot : alone;
}

/** Empty for an empty room. If a line about the beasts is to follow, they come last. */
export function tellContents(telling: Telling, beastsLast: boolean): string {
  const { events } = telling;
  const parts = partsOf(telling);
  const inSentence = parts.listed.length === 0;
  const beasts = beastPhrase(parts.beasts, inSentence);
  if (!beasts.words) return tellUnguarded(phraseOf(parts.treasures, inSentence), telling);
  const areKnown = beasts.things.every(isKnown);
  const scene: Scene = {
    loot: lootOf(parts.treasures, inSentence),
    surprised: eventsNamed(events, "surprise")[0]?.side ?? "neither",
    isPlural: takesPlural(beasts.things),
    beastsLast: beastsLast || !areKnown,
  };
  // Each choice moves the next one on, so none is made that is not used.
  const company = areKnown || beasts.crowd ? "" : tellCompany(scene, telling);
  return bringOn(beasts, (who) => tellBeasts(who, scene, telling), company);
}

function tellKeeper(boss: EventNamed<"boss">, onPaper: boolean): string {
  const noun = nounOf(boss);
  const lead = noun.the || noun.standsAlone ? "in the keeping of" : "and so is its keeper:";
  return `, ${lead} ${bold(noun.one ?? noun.written)}${withDice(numbersOf(boss, onPaper))}`;
}

/** What a new room means for the quest. */
export function tellDepth(events: readonly DungeonEvent[], onPaper: boolean): string {
  const [depth] = eventsNamed(events, "depth");
  const [boss] = eventsNamed(events, "boss");
  if (depth?.result === "stairs") return "**Stairs** lead down from here.";
  if (depth?.result !== "goal") return "";
  return spaced(quoted(depth.thing), `The quest's goal is here${boss ? tellKeeper(boss, onPaper) : ""}.`);
}
