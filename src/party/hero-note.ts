import { Unreadable } from "../save/syntax";
import { FIELD_NAMES, type HeroField } from "./hero";

/** Property names as heroes' notes spell them, without spaces or punctuation; the likelier come first. */
const PROPERTIES: Record<HeroField, string[]> = {
  hp: ["maxhp", "hpmax", "maxhitpoints", "hp", "hitpoints", "health"],
  ac: ["ac", "armourclass", "armorclass", "armour", "armor"],
  attack: ["attack", "attackbonus", "tohit", "atk", "ab"],
  damage: ["damage", "dmg"],
  save: ["save", "savingthrow"],
  traps: ["traps", "findtraps"],
  modx: ["modx"],
};

export interface TypedHero {
  name: string;
  typed: Partial<Record<HeroField, string>>;
}

/** What a note's properties say of a hero, still as text, for the player to confirm. */
export function readHeroNote(title: string, properties: Record<string, unknown>): TypedHero {
  const values = new Map<string, string>();
  for (const [key, value] of Object.entries(properties)) {
    const simple = typeof value === "string" || typeof value === "number";
    if (simple && value !== "") values.set(key.toLowerCase().replace(/[^a-z]/g, ""), String(value));
  }
  const typed: TypedHero["typed"] = {};
  for (const field of FIELD_NAMES) {
    const value = PROPERTIES[field].map((key) => values.get(key)).find(Boolean);
    // "9/14" is current and maximum hit points.
    if (value) typed[field] = field === "hp" ? value.replace(/^\d+\s*\/\s*/, "") : value;
  }
  if (Object.keys(typed).length === 0) {
    throw new Unreadable(`“${title}” has none of the properties ${FIELD_NAMES.join(", ")}`);
  }
  return { name: values.get("name") ?? title, typed };
}
