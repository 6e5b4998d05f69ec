import { getFrontMatterInfo, parseYaml } from "obsidian";
import { readValue } from "../../note/events";
import { between } from "../../note/values";
import { readCharacter } from "../../party/character";
import type { Settlement } from "../../party/combat";
import { HERO_FIELDS, type Hero, type HeroField, PLAIN_HERO, makeHero } from "../../party/hero";
import type { Fighter } from "../../party/party";
import type { Varto } from "../varto";
import { noteChoices, pick } from "./picker";
import { type Form, askForm } from "./prompt";

/** The box uses a save and a knack for traps; the dungeon, a rogue's MODX. */
export const BOX_FIELDS: HeroField[] = ["hp", "ac", "attack", "damage", "save", "traps"];
export const DUNGEON_FIELDS: HeroField[] = ["hp", "ac", "attack", "damage", "modx"];

const LABELS: Record<HeroField, string> = {
  hp: "Hit points",
  ac: "Armour class",
  attack: "Attack bonus",
  damage: "Damage",
  save: "Save on d20",
  traps: "Find traps, %",
  modx: "MODX: a rogue's skill, 4 to 24",
};

/** A note's properties, from the text at hand: the metadata cache may trail it. */
export function propertiesOf(text: string): Record<string, unknown> {
  const { exists, frontmatter } = getFrontMatterInfo(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
  try {
    const properties: unknown = exists ? parseYaml(frontmatter) : null;
    return typeof properties === "object" ? { ...properties } : {};
  } catch {
    throw new Error("The note's properties are not valid YAML.");
  }
}

/** `from` is a hero to start the form with, or "note" to copy one from a character note. */
export async function askHero(
  varto: Varto,
  fields: readonly HeroField[],
  from: Hero | "note" | "form",
): Promise<Hero | null> {
  const base = typeof from === "string" ? { ...PLAIN_HERO, name: "" } : from;
  const given = Object.entries(HERO_FIELDS).flatMap(([field, kind]) => {
    const value = base[field as HeroField];
    return value === undefined ? [] : [[field, kind.write(value)] as const];
  });
  let start = { name: base.name, typed: Object.fromEntries(given) as Partial<Record<HeroField, string>> };
  let text = "";
  if (from === "note") {
    const file = await pick(varto.app, "Pick a character note", (query) => noteChoices(varto.app, query));
    if (!file) return null;
    const { name, typed } = readCharacter(file.basename, propertiesOf(await varto.writer.read(file)));
    start = { name, typed: { ...start.typed, ...typed } };
    text = `Copied from ${file.basename}: ${Object.keys(typed).join(", ")}.`;
  }
  return askForm(varto, {
    title: "Your hero",
    text,
    fields: [
      { name: "name", label: "Name", value: start.name },
      ...fields.map((name) => ({ name, label: LABELS[name], value: start.typed[name] })),
    ],
    buttons: [{ id: "use", label: "Use this hero" }],
    read: (value) =>
      makeHero(value("name"), {
        ...start.typed,
        ...Object.fromEntries(fields.map((field) => [field, value(field) || undefined])),
      }),
  });
}

/** `outcomes` are the ways that it can have ended. A trap has only one. */
export function askSettlement(
  varto: Varto,
  members: readonly Fighter[],
  outcomes: Form<unknown>["buttons"],
): Promise<Settlement | null> {
  return askForm(varto, {
    title: "Settle it yourself",
    text: "Play it out in your own game system, and enter the damage taken.",
    fields: members.map(({ name, hp }) => ({
      name,
      label: `Damage to ${name} (${hp} hp)`,
      value: "0",
      numeric: true,
    })),
    buttons: outcomes,
    read(value, button): Settlement {
      const damage = members.map(({ name }): [string, number] => [
        name,
        readValue("damage", between(0, 9999), value(name) || "0"),
      ]);
      if (button === "heroes" && members.every(({ hp }, index) => (damage[index]?.[1] ?? 0) >= hp)) {
        throw new Error("That much damage leaves nobody standing to win.");
      }
      return { winner: button === "heroes" || button === "foes" ? button : undefined, damage };
    },
  });
}

export function fightOutcomes(canRetreat: boolean): Form<unknown>["buttons"] {
  return [
    { id: "heroes", label: "I won" },
    { id: "foes", label: "I lost" },
    ...(canRetreat ? [{ id: "fled", label: "I retreated" }] : []),
  ];
}
