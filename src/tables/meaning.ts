// The one place that decides what the dice in a result mean.

/** An `amount` counts something, and is rolled. A `description` stays as it is. A `doubt` gets its dice and its total. */
export type Meaning = "amount" | "description" | "doubt";

/** Some dice, and the words of their cell on either side. */
export interface DiceInText {
  before: string;
  dice: string;
  after: string;
  /** The title of the cell's column. */
  column: string;
}

const HARM = "damage|dmg|slashing|piercing|bludgeoning";
const WEAPON =
  /(?:sword|knife|dagger|axe|bow|mace|spear|club|staff|hammer|blade|flail|sling|whip|lance|rapier|scimitar|halberd|pike|javelin|cudgel|pistol|rifle|claw|bite|fang|talon|sting|attack|weapon)s?(?: ?[+-]\d)?[ ,:([]*$/i;
const DESCRIBING_COLUMN = new RegExp(`^(?:${HARM}|die|dice|hd|hit dic?e|attacks?|weapon|usage|roll)\\b`, "i");
const NAMES_A_DIE = /\b(?:an?|the|your|their|its|his|her|each|every|next|any|that|this|one|two|another) $/i;
const ORDERS_A_ROLL =
  /\b(?:(?:re-?)?roll(?:s|ed|ing)?|throw(?:s|ing)?)(?: an?| another| an (?:extra|additional))?:? $/i;
const IS_THE_DIE =
  /^[ -](?:rolls?|die|dice|checks?|saves?|saving|tests?|tables?|hit dic?e|hd|weapons?|bonus|penalty|modifier|usage|instead)\b/i;
const IS_A_RULE = new RegExp(
  `\\b(?:deals?|dealing|does|inflicts?|add|adds|adding|subtracts?|plus|minus|${HARM}|hd|hit dic?e):?(?: an (?:extra|additional)| extra)? $|[+±]$`,
  "i",
);
const IS_REPEATED =
  /^(?: [a-z]+){0,3} (?:per|each|every|a) (?:round|turn|level|hour|day|hit|attack|minute)\b|^ (?:hp|hit points|damage) each\b/i;
const MAY_BE_A_RULE = /\b(?:heals?|restores?|regains?|recovers?|causes?|grants?|on|up to) $/i;
const NOT_A_THING =
  /^ (?:to|on|or|and|if|when|for|with|in|at|as|by|is|are|vs|against|per|each|then|but|from|plus|minus|under|over)\b/i;
const A_PLACE = /\b(?:room|area|level|hex|square|map|door|cell|zone|sector|block|module)s? $/i;

/** "7 (2d6)" or "2d6 (7)": the book has given the amount already. */
export function isBesideAverage({ before, after }: DiceInText): boolean {
  return (
    (/\d ?(?:\p{L}{1,9} ?)?\($/u.test(before) && after.startsWith(")")) ||
    /^ ?\((?:av\w*\.?:? ?|~)?\d[\d,.]*\)/i.test(after)
  );
}

export function meaningOf(text: DiceInText): Meaning {
  const { before, dice, after, column } = text;
  const counts = /^(?: ?[\p{L}[$£€%'’″]|-\p{L})/u.test(after) && !NOT_A_THING.test(after);
  const harms = new RegExp(`^(?: \\p{L}+)? (?:${HARM})\\b`, "iu").test(after);
  const isBare = /^d/i.test(dice);
  if (isBesideAverage(text) || IS_THE_DIE.test(after) || IS_REPEATED.test(after)) return "description";
  // "D4" is as likely to be a room.
  if (
    dice.startsWith("D") &&
    (!counts || A_PLACE.test(before) || !/^D(?:[23468]|1[02]|20|66|100)(?!\d)/.test(dice))
  )
    return "description";
  if (ORDERS_A_ROLL.test(before))
    return counts && !harms && !/^ times\b/.test(after) ? "doubt" : "description";
  if (NAMES_A_DIE.test(before) && (isBare || !counts || harms)) return "description";
  if (DESCRIBING_COLUMN.test(column) && (!counts || harms)) return "description";
  if (!/[\p{L}\d]/u.test(before + after)) return "amount";
  if (IS_A_RULE.test(before) && (!counts || harms || /^ (?:points?|hp)\b/.test(after))) return "description";
  if (WEAPON.test(before) && (!counts || harms)) return "description";
  if (/[([]$/.test(before) && (harms || (isBare && !counts))) return "description";
  if (harms) return /\b(?:takes?|taking|suffers?|loses?) $/i.test(before) ? "amount" : "doubt";
  if (MAY_BE_A_RULE.test(before)) return counts || !before.endsWith("on ") ? "doubt" : "description";
  return counts ? "amount" : "doubt";
}
