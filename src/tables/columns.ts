// The titles by which the games know their tables' columns. The first of each is the one that a message uses.
const NAME = ["name", "result", "entry"];
const FLAVOUR = ["flavour", "flavor", "description", "notes", "note", "detail", "details"];
const PLURAL = ["plural"];
const DAMAGE = ["damage", "dmg", "dam"];

export const BEAST_COLUMNS = {
  name: ["beast", "monster", "creature", "foe", "enemy", "encounter", ...NAME],
  number: [
    "number",
    "number appearing",
    "no. appearing",
    "no. app",
    "appearing",
    "no.",
    "num",
    "na",
    "#",
    "qty",
    "quantity",
    "count",
    "amount",
    "how many",
  ],
  hp: ["hit points", "hp", "health"],
  hitDice: ["hit dice", "hd"],
  ac: ["ac", "armour class", "armor class"],
  attack: ["attack", "attack bonus", "to hit", "hit bonus", "atk", "ab"],
  damage: DAMAGE,
  xp: ["xp", "exp", "experience", "xp value"],
  flavour: FLAVOUR,
  plural: PLURAL,
  stats: ["stats", "stat block", "statblock", "link"],
  rank: ["rank"],
};

/** A table with `others` has the words of its other columns shown to the player, and so no warning about them. */
export const ROOM_BEAST_COLUMNS = { ...BEAST_COLUMNS, others: [] };

export const TREASURE_COLUMNS = {
  others: [],
  name: ["treasure", "loot", "find", ...NAME],
  gold: ["gold", "gp", "value", "worth", "coins", "gp value", "value gp", "gold pieces"],
  potions: ["potions", "potion", "healing potions"],
  item: ["item", "items"],
  otherItems: ["other items"],
  otherNames: ["also called"],
  flavour: FLAVOUR,
  plural: PLURAL,
};

export const DOOR_TRAP_COLUMNS = {
  others: [],
  name: ["trap", ...NAME],
  hits: ["hits"],
  damage: DAMAGE,
  who: ["who"],
  effect: ["effect"],
  plural: PLURAL,
};
export const BOX_TRAP_COLUMNS = {
  name: ["trap", ...NAME],
  damage: DAMAGE,
  save: ["save"],
  rank: ["rank"],
  plural: PLURAL,
};
export const ROOM_COLUMNS = { name: ["room", ...NAME], size: ["size"], flavour: FLAVOUR };
export const FEATURE_COLUMNS = {
  name: ["feature", ...NAME],
  flavour: FLAVOUR,
  boon: ["boon"],
  bane: ["bane"],
};

export const REACTION_COLUMNS = { name: ["reaction", ...NAME], flavour: FLAVOUR };
export const QUEST_COLUMNS = {
  name: ["quest", ...NAME],
  place: ["place"],
  thing: ["thing"],
  boss: ["boss"],
  flavour: ["flavour", "flavor"],
  signs: ["signs"],
  ending: ["ending"],
};
export const SIGN_COLUMNS = { name: ["sign", ...NAME] };
export const GEAR_COLUMNS = {
  name: ["item", "talent", ...NAME],
  price: ["price", "cost"],
  worth: ["worth"],
  stock: ["stock"],
};

export type Columns = { name: string[] } & Record<string, string[]>;
