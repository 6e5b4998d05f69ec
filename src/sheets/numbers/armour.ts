// Armour class, which Varto keeps ascending.
import { type Entry, labelled, sourceOf } from "../places/entry";
import { type Found, type Reading, agreed, capitalised, isGiven, readingOf, unreadIn } from "./reading";
import { bracketedPair, wholeNumber } from "./values";

/** Armour class 9 descending is 10 ascending, and THAC0 19 is a bonus of 0. */
export const DESCENDING_SUM = 19;
const UNARMOURED = 10;
/** Few creatures of a game with ascending armour class go this low. */
const LIKELY_DESCENDING = 4;
const LIKELY_SOAK = 6;

/** "+2" is what a shield adds. */
function numberIn(entry: Entry): number | undefined {
  const pair = bracketedPair(entry);
  if (entry.value.startsWith("+")) return undefined;
  return pair ? (pair[0] > UNARMOURED ? pair[0] : pair[1]) : wholeNumber(entry);
}

function descending({ value, source }: Found): Found {
  return { value: DESCENDING_SUM - value, source: `${source}, taken as descending` };
}

/** Which way a low armour class runs, if the rest of the note shows it. */
function directionOf(entries: readonly Entry[], number: number): "up" | "down" | undefined {
  if (number > UNARMOURED) return "up";
  if (labelled(entries, "thac0", "descendingAc").length > 0) return "down";
  if (number === UNARMOURED || (number >= 0 && labelled(entries, "challenge").length > 0)) return "up";
  const isOldSchool = labelled(entries, "hitDice", "morale").some(({ key }) => !/hit.?di/i.test(key));
  return number < 0 || isOldSchool ? "down" : undefined;
}

function classIn(entry: Entry, entries: readonly Entry[]): Reading {
  const value = numberIn(entry);
  if (value === undefined) return {};
  const up = { value, source: sourceOf(entry) };
  const down = descending(up);
  const direction =
    entry.label === "descendingAc" ? "down" : bracketedPair(entry) ? "up" : directionOf(entries, value);
  if (direction) return { found: direction === "up" ? up : down };
  const choices = value <= LIKELY_DESCENDING ? [down, up] : [up, down];
  const why = `${capitalised(up.source)}, could be ascending, descending (which is AC ${down.value}), or armour that lessens damage.`;
  return { found: choices[0], doubt: { why, choices } };
}

function classOf(places: readonly Entry[], entries: readonly Entry[]): Reading {
  const readings = places.map((entry) => classIn(entry, entries));
  const all = agreed(
    readings.flatMap(({ found }) => found ?? []),
    unreadIn(places, numberIn),
  );
  const isSettled = readings.some(({ found, doubt }) => found && !doubt);
  return all.doubt || isSettled ? all : { ...all, doubt: readings.find(({ doubt }) => doubt)?.doubt };
}

/** A base of 10, or one beside Dexterity or a bonus for armour, is only the first term of a sum. */
function fromBase(entries: readonly Entry[]): Reading {
  const reading = classOf(labelled(entries, "baseAc"), entries);
  const { found, unread } = reading;
  if (!found || (found.value !== UNARMOURED && labelled(entries, "armourPart", "armour").length === 0))
    return reading;
  const why = `${capitalised(found.source)}, is a base, to which Dexterity or armour may still be added.`;
  return { doubt: { why, choices: [found] }, unread };
}

/** In many games "armour" lessens damage, above all in those whose damage is not rolled. */
function fromArmour(entries: readonly Entry[]): Reading {
  const places = labelled(entries, "armour").filter((entry) => numberIn(entry) !== undefined);
  const { found } = readingOf(places, numberIn);
  if (!found) return {};
  const isFlat = labelled(entries, "damage").some((entry) => wholeNumber(entry) !== undefined);
  const isClass =
    (found.value >= UNARMOURED && !isFlat) ||
    places.some(bracketedPair) ||
    labelled(entries, "thac0").length > 0;
  if (isClass) return classOf(places, entries);
  const why = `${capitalised(found.source)}, may be armour that lessens damage, and no armour class.`;
  const choices = found.value < UNARMOURED ? [found, descending(found)] : [found];
  return { doubt: { why, choices, isUnlikely: found.value <= LIKELY_SOAK } };
}

export function readArmourClass(entries: readonly Entry[]): Reading {
  const tiers = [
    readingOf(labelled(entries, "ascendingAc"), numberIn),
    classOf(labelled(entries, "ac"), entries),
    classOf(labelled(entries, "descendingAc"), entries),
    fromBase(entries),
    fromArmour(entries),
  ];
  return tiers.find(isGiven) ?? {};
}
