import { bonus, count, dice, oneOf, text, whole } from "../save/codecs";
import { type Values, optional } from "../save/events";

/** A monster's numbers in the log. `hp` and `damage` are dice. */
export const MONSTER_FIELDS = {
  hp: optional(dice),
  ac: optional(whole),
  attack: optional(bonus),
  damage: optional(dice),
  xp: optional(count),
};

export type MonsterNumbers = Required<Values<typeof MONSTER_FIELDS>>;

/** What a table says of a name's grammar. */
export const GRAMMAR_FIELDS = { plural: optional(text), language: optional(oneOf("other")) };
