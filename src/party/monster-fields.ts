import { bonus, count, dice, oneOf, text, whole } from "../save/codecs";
import { type Values, optional } from "../save/events";

/** A monster's numbers, in a table's row and in the log. `hp` and `damage` are dice. */
export const MONSTER_FIELDS = {
  hp: { ...optional(dice), columns: ["hit points", "hp"] },
  ac: { ...optional(whole), columns: ["ac", "armour class", "armor class"] },
  attack: { ...optional(bonus), columns: ["attack", "attack bonus"] },
  damage: { ...optional(dice), columns: ["damage", "dmg"] },
  xp: { ...optional(count), columns: ["xp"] },
};

export type MonsterNumbers = Required<Values<typeof MONSTER_FIELDS>>;

/** What a table says of a name's grammar. */
export const GRAMMAR_FIELDS = { plural: optional(text), language: optional(oneOf("other")) };
