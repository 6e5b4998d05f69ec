// Armour class, which Varto keeps ascending.
import { type Entry, hasLabel, labelled } from "../places/entry";
import {
  type Found,
  type Reading,
  agreed,
  doubtAbout,
  firstGiven,
  foundIn,
  readingOf,
  unreadIn,
} from "./reading";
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
  if (!pair) return wholeNumber(entry);
  return pair[0] > UNARMOURED ? pair[0] : pair[1];
}

function descending({ value, source }: Found): Found {
  return { value: DESCENDING_SUM - value, source: `${source}, taken as descending` };
}

/** Undefined if nothing in the note shows which way it runs. */
function isAscending(entry: Entry, entries: readonly Entry[], number: number): boolean | undefined {
  if (entry.label === "descendingAc") return false;
  if (bracketedPair(entry) || number > UNARMOURED) return true;
  if (number < 0 || hasLabel(entries, "thac0", "descendingAc")) return false;
  if (number === UNARMOURED || hasLabel(entries, "challenge")) return true;
  const isOldSchool = labelled(entries, "hitDice", "morale").some(({ key }) => !/hit.?di/i.test(key));
  return isOldSchool ? false : undefined;
}

function classIn(entry: Entry, entries: readonly Entry[]): Reading {
  const [up] = foundIn([entry], numberIn);
  if (!up) return {};
  const down = descending(up);
  const isUp = isAscending(entry, entries, up.value);
  if (isUp !== undefined) return { found: isUp ? up : down };
  const choices = up.value <= LIKELY_DESCENDING ? [down, up] : [up, down];
  const remark = `could be ascending, descending (which is AC ${down.value}), or armour that lessens damage`;
  return { found: choices[0], doubt: doubtAbout(up.source, remark, choices) };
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
  if (!found || (found.value !== UNARMOURED && !hasLabel(entries, "armourPart", "armour"))) return reading;
  const remark = "is a base, to which Dexterity or armour may still be added";
  return { doubt: doubtAbout(found.source, remark, [found]), unread };
}

/** In many games "armour" lessens damage, above all in those whose damage is not rolled. */
function fromArmour(entries: readonly Entry[]): Reading {
  const places = labelled(entries, "armour").filter((entry) => numberIn(entry) !== undefined);
  const [found] = foundIn(places, numberIn);
  if (!found) return {};
  const isFlat = labelled(entries, "damage").some((entry) => wholeNumber(entry) !== undefined);
  const isClass =
    (found.value >= UNARMOURED && !isFlat) || places.some(bracketedPair) || hasLabel(entries, "thac0");
  if (isClass) return classOf(places, entries);
  const choices = found.value < UNARMOURED ? [found, descending(found)] : [found];
  const doubt = doubtAbout(found.source, "may be armour that lessens damage, and no armour class", choices);
  return { doubt: { ...doubt, isUnlikely: found.value <= LIKELY_SOAK } };
}

export function readArmourClass(entries: readonly Entry[]): Reading {
  return firstGiven(
    readingOf(labelled(entries, "ascendingAc"), numberIn),
    classOf(labelled(entries, "ac"), entries),
    classOf(labelled(entries, "descendingAc"), entries),
    fromBase(entries),
    fromArmour(entries),
  );
}
