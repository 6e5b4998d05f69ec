import { HERO_FIELDS, type HeroField, type HeroStats, PLAIN_HERO, makeHero } from "../../party/hero";
import { readHeroNote } from "../../party/hero-note";
import { propertiesOf } from "../properties";
import type { Varto } from "../varto";
import type { Form } from "./form";
import { noteChoices, pick } from "./picker";
import { askAndUse } from "./prompt";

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
  modx: "MODX, for a rogue",
};

/** `from` is a hero to start the form with, or "note" to copy one from a note. */
export async function askHero(
  varto: Varto,
  fields: readonly HeroField[],
  from: HeroStats | "note" | "form",
  use: (hero: HeroStats) => Promise<unknown>,
): Promise<void> {
  const base = typeof from === "string" ? { ...PLAIN_HERO, name: "" } : from;
  const given = Object.entries(HERO_FIELDS).flatMap(([field, codec]) => {
    const value = base[field as HeroField];
    return value === undefined ? [] : [[field, codec.write(value)] as const];
  });
  let start = { name: base.name, typed: Object.fromEntries(given) as Partial<Record<HeroField, string>> };
  let text = fields.includes("modx")
    ? "A rogue disarms a trap or picks a lock on 4d6 of at most their MODX."
    : "";
  if (from === "note") {
    const file = await pick(varto.app, "Pick a hero's note", (query) => noteChoices(varto.app, query));
    if (!file) return;
    const { name, typed } = readHeroNote(file.basename, propertiesOf(await varto.writer.read(file)));
    start = { name, typed: { ...start.typed, ...typed } };
    text = `Copied from ${file.basename}: ${Object.keys(typed).join(", ")}.`;
  }
  const form: Form<HeroStats> = {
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
  };
  await askAndUse(varto, form, use);
}
