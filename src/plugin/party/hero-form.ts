import type { TFile, TFolder } from "obsidian";
import { Stopped } from "../../dice/procedure";
import { listed, present } from "../../english/words";
import {
  FIELD_NAMES,
  HERO_FIELDS,
  type HeroField,
  type HeroStats,
  MODX_MEANS,
  PLAIN_HERO,
  makeHero,
} from "../../party/hero";
import { settleDoubts } from "../../sheets/doubts";
import type { HeroNote } from "../../sheets/hero-note";
import type { Field, Form } from "../prompts/form";
import { buttonsOf, wideField } from "../prompts/form-parts";
import { type Choice, matching, noteChoices, pick } from "../prompts/picker";
import { askAndUse } from "../prompts/prompt";
import { runWithPlayer } from "../prompts/run-with-player";
import type { Varto } from "../varto";

const MOST_IN_FOLDER = 12;

export interface HeroForm {
  fields: readonly HeroField[];
  /** Blank if absent. */
  hero?: HeroStats;
  /** What the hero's note says now. */
  note?: HeroNote;
  /** To pick from. Absent if the game has none. */
  talents?: readonly string[];
  /** The label of a second button, which asks for one more hero. */
  more?: string;
}

function written(hero: Partial<HeroStats>, field: HeroField): string | undefined {
  const value = hero[field];
  return value === undefined ? undefined : HERO_FIELDS[field].write(value);
}

/** Says where each number came from, so that a default is never taken for the note's. */
function hintFor({ numbers, sources, doubts }: HeroNote, field: HeroField): Field["hint"] {
  return (typed) => {
    const [source, doubt] = [sources[field], doubts[field]];
    const given = HERO_FIELDS[field].read(typed);
    const chosen = doubt?.choices.find(({ value }) => value === given);
    if (doubt) return chosen ? `Your choice: ${chosen.source}.` : `Kept as you type it. ${doubt.why}`;
    if (!source)
      return typed && typed === written(PLAIN_HERO, field)
        ? "A default: not in the note."
        : "Not in the note.";
    return given === numbers[field] ? `Read from ${source}.` : `Kept as you type it. The note has ${source}.`;
  };
}

function isTypedOver({ numbers, doubts }: HeroNote, field: HeroField, stats: HeroStats): boolean {
  const choices = doubts[field]?.choices;
  if (choices) return stats[field] !== undefined && !choices.some(({ value }) => value === stats[field]);
  return field in numbers && numbers[field] !== stats[field];
}

function talentField(talents: readonly string[], value?: string): Field {
  const options = [...new Set(present(...talents, value))].map((one) => ({ title: one, value: one }));
  return wideField("talent", "Talent, once between rests", {
    value,
    options: [{ title: "None", value: "" }, ...options],
  });
}

/** Closing a question is like closing the form. */
function unlessStopped(error: unknown): null {
  if (error instanceof Stopped) return null;
  throw error;
}

export async function askHero(
  varto: Varto,
  { fields, hero, note, talents, more }: HeroForm,
  use: (hero: HeroStats, wantsMore: boolean) => Promise<unknown>,
): Promise<void> {
  const isBare = !fields.includes("ac");
  const given = hero ?? { ...PLAIN_HERO, name: "" };
  // Any number but the default is an answer that the player has given already.
  const open = fields.filter((field) => given[field] === PLAIN_HERO[field] && !given.keep?.includes(field));
  const answers = note && (await runWithPlayer(varto, () => settleDoubts(note, open)).catch(unlessStopped));
  if (answers === null) return;
  const start = { ...given, ...answers };
  const form: Form<[HeroStats, boolean]> = {
    title: "Your hero",
    text: present(
      note?.failure,
      ...(isBare ? ["A name and hit points are all that is needed."] : (note?.warnings ?? [])),
      !isBare && fields.includes("modx") && `${MODX_MEANS} Leave it empty for any other hero.`,
    ).join(" "),
    fields: [
      { name: "name", label: "Name", value: start.name },
      ...fields.map((name) => ({
        name,
        label: HERO_FIELDS[name].asked ?? HERO_FIELDS[name].label,
        value: written(start, name),
        isAmount: true,
        ...(isBare && name === "modx"
          ? { fold: "A rogue who disarms by Varto's roll", hint: () => MODX_MEANS }
          : { hint: note && hintFor(note, name) }),
      })),
      ...(talents ? [talentField(talents, start.talent)] : []),
    ],
    buttons: buttonsOf({ use: "Use this hero", more }),
    read(value, button) {
      const blank = fields.find((field) => field in PLAIN_HERO && !value(field));
      if (blank) throw new Error(`${HERO_FIELDS[blank].label} must be ${HERO_FIELDS[blank].expects}.`);
      const typed = FIELD_NAMES.map(
        (field) =>
          [field, fields.includes(field) ? value(field) || undefined : written(start, field)] as const,
      );
      const stats = makeHero(value("name"), Object.fromEntries(typed), true);
      const keep = note?.failure
        ? start.keep
        : FIELD_NAMES.filter((field) => note && fields.includes(field) && isTypedOver(note, field, stats));
      const talent = talents ? value("talent") : start.talent;
      return [
        { ...stats, note: start.note, keep, ...(talent && { talent }), ...(isBare && { isBare }) },
        button === "more",
      ];
    },
  };
  await askAndUse(varto, form, (answer) => use(...answer));
}

/** One note or, if `several` are wanted, all those of a small folder. Empty if the player picks none. */
export async function pickHeroNotes({ app }: Varto, several: boolean): Promise<TFile[]> {
  const folders = new Map<TFolder, TFile[]>();
  for (const file of several ? app.vault.getMarkdownFiles() : [])
    if (file.parent && !file.parent.isRoot())
      folders.set(file.parent, (folders.get(file.parent) ?? []).concat(file).slice(0, MOST_IN_FOLDER + 1));
  const parties = [...folders]
    .filter(([, { length }]) => length > 1 && length <= MOST_IN_FOLDER)
    .map(([{ path }, value]): Choice<TFile[]> => ({
      title: `Everyone in ${path}/`,
      detail: listed(value.map(({ basename }) => basename)),
      value,
    }));
  const choices = (query: string): Choice<TFile[]>[] => [
    ...noteChoices(app, query).map((choice) => ({ ...choice, value: [choice.value] })),
    ...matching(parties, query, ({ title }) => title),
  ];
  return (await pick(app, `Pick a hero's note${several ? ", or the party's folder" : ""}`, choices)) ?? [];
}
