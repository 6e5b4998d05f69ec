// The bonus and the damage that a note's subject fights with.
import { type Entry, labelled, sourceOf } from "../places/entry";
import { outsideBrackets, wordsIn } from "../places/pieces";
import { isAboutAttacks } from "../places/titles";
import { DESCENDING_SUM } from "./armour";
import { type Attack, attacksIn, likeliestAttack } from "./attack-line";
import { type Found, type Reading, agreed, doubtAbout, firstGiven, foundIn, unreadIn } from "./reading";
import { bracketedPair, wholeDamage, wholeNumber } from "./values";

interface Stated extends Attack {
  entry: Entry;
}

/** In a list of attacks, a line with more words than these is a sentence about them. */
const LONGEST_BARE_LINE = 9;
const MOST_ATTACKS = 100;

/** Of "+11/+6", the first. */
function bonusIn(entry: Entry): number | undefined {
  const isWhole = entry.label === "attack" && attacksIn(entry.value).some(({ damage }) => damage);
  const value = entry.value.replace(/^([-+]\d+)(?:\/[-+]\d+)+/, "$1");
  // "2 claws" is no bonus.
  return isWhole || /^\d+ ?\p{L}/u.test(value.replace(/ to hit$/, ""))
    ? undefined
    : wholeNumber({ ...entry, value });
}

function fromThac0(entry: Entry): number | undefined {
  const number = wholeNumber(entry);
  return bracketedPair(entry)?.[1] ?? (number === undefined ? undefined : DESCENDING_SUM - number);
}

/** It has a full stop, and neither opens as an attack does nor ends soon after a bonus and its damage. */
function isSentence(value: string): boolean {
  if (
    !/\p{L}[.!?]$/u.test(value) ||
    /^(?:[-+]|\d|d\d|damage )|attack(?: roll)?:|\d vs\b|\d to hit[,.;]/i.test(value)
  )
    return false;
  return !/ [-+]\d.*[\d)](?: \p{L}+){1,2}\.$/u.test(value);
}

/** What an action does in words, such as a breath, is no attack unless it has a bonus or starts with its damage. */
function attacksAt(entry: Entry): Stated[] {
  const { value, isBare, key } = entry;
  const words = wordsIn(outsideBrackets(value)).length;
  const all = attacksIn(value);
  const isList = /\(\d{0,3}\p{L}?\d/u.test(value) && !/\. \p{Lu}|\b(?:DC|must)\b/u.test(value);
  const isShort = words <= LONGEST_BARE_LINE;
  const isOpening =
    /^(?:[^.;]{0,60}?[-+] ?\d+(?: to hit| vs\b|\/|,| ?\()|(?:damage )?\d*d\d)|attack(?: roll)?:/i.test(value);
  const isAttack =
    isShort ||
    (isOpening && !(isBare && key)) ||
    (isList && key !== "" && !isBare && words <= 4 * all.length);
  return isAttack && !isSentence(value) ? all.map((attack) => ({ ...attack, entry })) : [];
}

/** Under a weapon's own heading, its bonus and its damage make one attack. */
function weaponOf({ under }: Entry): object | undefined {
  const [outer, inner] = under.slice(-2);
  return outer && inner && isAboutAttacks(outer.title) ? inner : undefined;
}

function weaponsIn(entries: readonly Entry[]): Stated[] {
  const weapons = new Map<object, Stated>();
  for (const entry of labelled(entries, "attack", "damage")) {
    const weapon = weaponOf(entry);
    if (!weapon) continue;
    const known = weapons.get(weapon) ?? { entry };
    if (entry.label === "damage") known.damage ??= wholeDamage(entry);
    else known.attack ??= bonusIn(entry);
    weapons.set(weapon, known);
  }
  return [...weapons.values()];
}

/** Several attacks are no disagreement. Another part of the note disagrees if none of its attacks has this number. */
function withAttacks<Value>(
  plain: readonly Found<Value>[],
  attacks: readonly Stated[],
  numberOf: (attack: Attack) => Value | undefined,
): Found<Value>[] {
  const found = [...plain];
  for (const place of new Set(attacks.map(({ entry }) => entry.place))) {
    const here = attacks.filter(({ entry }) => entry.place === place);
    const chosen = likeliestAttack(here);
    const value = chosen && numberOf(chosen);
    const [first] = found;
    const agrees = first && here.some((attack) => numberOf(attack) === first.value);
    if (chosen && value !== undefined && !agrees) found.push({ value, source: sourceOf(chosen.entry) });
  }
  return found;
}

/** Strength and magic are still to be added to it. */
function fromBase(entries: readonly Entry[]): Reading {
  const [found] = foundIn(labelled(entries, "baseAttack"), bonusIn);
  return found
    ? { doubt: doubtAbout(found.source, "is a base, to which more may still be added", [found]) }
    : {};
}

/** In "+1 sword (1d8+1)", the only bonus may be the sword's magic. */
function fromWeaponName(lines: readonly Entry[]): Reading {
  const [found] = foundIn(
    lines,
    ({ value }) => Number(/^\+(\d) \p{L}[\p{L} ,]{0,40}\(?\d*d\d/u.exec(value)?.[1]) || undefined,
  );
  return found
    ? { found, doubt: doubtAbout(found.source, "may give only the weapon's own bonus", [found]) }
    : {};
}

export function readAttack(all: readonly Entry[]): { attack: Reading; damage: Reading<string> } {
  const entries = labelled(all, "attack", "attacks", "damage", "thac0", "baseAttack").slice(0, MOST_ATTACKS);
  const loose = entries.filter((entry) => !weaponOf(entry));
  const plain = labelled(loose, "attack");
  const bonuses = foundIn(plain, bonusIn);
  const damages = labelled(loose, "damage");
  const lines = labelled(entries, "attack", "attacks").filter(
    (entry) => entry.label === "attacks" || bonusIn(entry) === undefined,
  );
  const attacks = [...lines.flatMap(attacksAt), ...weaponsIn(entries)];
  const chosen = likeliestAttack(attacks);
  const hits = withAttacks(bonuses, attacks, ({ attack }) => attack);
  const harms = withAttacks(foundIn(damages, wholeDamage), attacks, ({ damage }) => damage);
  // The words that seem to hold a number, where none was read.
  const missed = (seems: RegExp): string[] =>
    (chosen ? [chosen.entry] : lines.filter(({ key, isBare }) => key || !isBare))
      .filter(({ value }) => seems.test(value))
      .slice(0, 1)
      .map(sourceOf);
  const thac0 = labelled(entries, "thac0");
  const byThac0 = foundIn(thac0, fromThac0);
  // Beside THAC0, "Attack: 1" is more likely a number of attacks, and "weapon +1" its damage.
  const isCount = plain.some(({ value, place }) => (place === "text" ? /^\d/ : /^\d+ \(/).test(value));
  const attack = firstGiven(
    agreed(
      isCount || (bonuses.length === 0 && !chosen?.damage) ? [...byThac0, ...hits] : [...hits, ...byThac0],
      hits.length > 0 ? [] : unreadIn(thac0, fromThac0),
    ),
    fromWeaponName(lines),
    agreed<number>([], missed(/(?:^|[ :\p{L}])[-+]\d|^\d+ ?(?:[-+]|per)|attack:.* to hit/iu)),
    fromBase(entries),
  );
  return {
    attack,
    damage: agreed(harms, [
      ...unreadIn(damages, wholeDamage),
      ...(harms.length > 0 ? [] : missed(/\dd\d|\bd\d/)),
    ]),
  };
}
