// The labels that Varto knows a number by. A label counts only as a whole.
import { narrowed } from "../../dice/narrow";

const HP = "(?:hp|hitpoints?|health|hitprotection)";
const AC = "(?:ac|armou?rclass)";
const MAX = "(?:max|maximum|total|full)";

const LABELS = {
  maxHp: `${MAX}${HP}|${HP}${MAX}`,
  hp: `(?:base)?${HP}(?:value|base|average)?`,
  currentHp: `(?:current|cur)${HP}|${HP}(?:current|cur|now)`,
  hitDice: "hd|hitdice|hitdie",
  ac: `(?:total)?${AC}(?:value|total)?`,
  ascendingAc: `aac|ascending${AC}|${AC}ascending`,
  descendingAc: `dac|descending${AC}|${AC}descending`,
  baseAc: `base${AC}|${AC}base`,
  armour: "armou?r",
  /** A bonus, or a whole attack. */
  attack: "attack|attack(?:bonus|mod|modifier)|tohit|hitbonus|atk|ab",
  /** Whole attacks. A plain number here says how many. */
  attacks: "actions?|attacks|atks|att|(?:melee|ranged)(?:attacks?)?|strikes?|weapons?|noofattacks",
  baseAttack: "bab|base(?:attack|atk)(?:bonus|mod|modifier)?",
  thac0: "thac[0o]",
  damage: "(?:weapon)?(?:damage|dmg)|damage(?:dice|attack|inflicted)",
  save: "save|savingthrow",
  traps: "traps|findtraps",
  modx: "modx",
  xp: "(?:xp|exp|experience)(?:value|points|reward|award)?",
  challenge: "cr|challenge|challengerating",
  name: "name",
  // The rest give no number of their own. They show what kind of note it is, or how to take another number.
  alias: "alias|aliases",
  type: "type|tags?|category",
  morale: "ml|morale",
  level: "level|lvl?|class",
  someXp: String.raw`\p{L}{2,12}xp`,
  ability: "str|strength|wil|wis|wisdom",
  armourPart: `dex|dexterity|shield|(?:${AC}|armou?r|shield|dex)(?:bonus|mod|modifier)`,
};

export type Label = keyof typeof LABELS;

/** As Spanish, French and German books print them. */
const TRANSLATED: Partial<Record<Label, string>> = {
  hp: "pg|pv|tp|puntosde(?:golpe|vida)|pointsdevie|trefferpunkte",
  hitDice: "dg|dv|tw|dadosdegolpe|désdevie|trefferwürfel",
  ac: "ca|rk|clasedearmadura|classedarmure|rüstungsklasse",
  attacks: "atq|ataques?|attaques?|angriffe?",
  thac0: "gac0|tac0|etw0",
  damage: "daño|dégâts|schaden",
  xp: "px|ep",
};

/** `Monster_XP` and `character name` are the subject's. Any other prefix may be someone else. */
const OWN_PREFIX = "(?:monster|creature|beast|enemy|foe|character|char|npc|pc|hero|stats?|combat)?";

function patterns(labels: Partial<Record<Label, string>>, prefix: string): [Label, RegExp][] {
  return Object.entries(labels).map(([label, words]) => [
    label as Label,
    new RegExp(`^${prefix}(?:${words})$`, "u"),
  ]);
}

const IN_OTHER_LANGUAGES = patterns(TRANSLATED, "");
const KNOWN = [...patterns(LABELS, OWN_PREFIX), ...IN_OTHER_LANGUAGES];

/** "Base_AC" and "base ac" are one label. */
export function squashed(label: string): string {
  return narrowed(label)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

/** "Armor Class (AC)" says one thing twice, but "AC (raging)" is some other number. */
export function labelOf(written: string): Label | undefined {
  const [, outer, inner] = /^([^()]+)\(([^()]+)\)$/.exec(narrowed(written).trim()) ?? [];
  if (outer && inner && labelOf(outer) === labelOf(inner)) return labelOf(outer);
  const words = squashed(written);
  return KNOWN.find(([, pattern]) => pattern.test(words))?.[0];
}

export function isTranslated(written: string): boolean {
  return IN_OTHER_LANGUAGES.some(([, pattern]) => pattern.test(squashed(written)));
}

export const HIT_POINT_LABELS: readonly Label[] = ["maxHp", "hp", "currentHp", "hitDice"];

export function isHitPointLabel(label?: Label): boolean {
  return HIT_POINT_LABELS.some((one) => one === label);
}

export function isAttackLabel(label?: Label): boolean {
  return label === "attack" || label === "attacks";
}
