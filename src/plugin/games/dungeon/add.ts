// Asks what the player wants to put in the party's room.
import type { AddAction } from "../../../dungeon/add";
import { LONGEST_NAME } from "../../../dungeon/names";
import { withLinks } from "../../../markdown/write";
import { ARMOUR_CLASS } from "../../../party/hero";
import { type Codec, between, bonus, count, dice } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { readTables } from "../../../tables/read";
import type { Table } from "../../../tables/table";
import { linkFrom } from "../../party/linked";
import type { Field, Form, Typed } from "../../prompts/form";
import { buttonsOf, numberField, refuseBadName, wideField } from "../../prompts/form-parts";
import { type Choice, pick, pickAmong, pickNote } from "../../prompts/picker";
import { askAndUse } from "../../prompts/prompt";
import type { LockedDungeon } from "./locked";

type Kind = "beast" | "treasure";

const FIELDS: Record<Kind, Field[]> = {
  beast: [
    numberField("number", "How many", { placeholder: "1" }),
    { name: "hp", label: "Hit points", placeholder: "If you count them", isAmount: true },
    numberField("ac", "Armour class"),
    { name: "attack", label: "Attack bonus", isAmount: true },
    { name: "damage", label: "Damage", isAmount: true },
    wideField("special", "Anything special"),
  ],
  treasure: [numberField("gold", "Gold", { placeholder: "If it is coin" })],
};

function readTyped(kind: Kind, value: Typed): AddAction["what"] {
  refuseBadName("It", value("name"), LONGEST_NAME);
  const read = <Value>(field: string, codec: Codec<Value>): Value | undefined =>
    value(field)
      ? readValue(FIELDS[kind].find(({ name }) => name === field)?.label ?? field, codec, value(field))
      : undefined;
  // A table's names are Markdown, and the player's text stays text.
  const name = withLinks(value("name"));
  if (kind === "treasure") return { is: kind, name, gold: read("gold", count) };
  return {
    is: kind,
    name,
    number: read("number", between(1, 50)),
    hp: read("hp", dice),
    ac: read("ac", ARMOUR_CLASS),
    attack: read("attack", bonus),
    damage: read("damage", dice),
    special: withLinks(value("special")) || undefined,
  };
}

function typeIn(locked: LockedDungeon, kind: Kind): Promise<void> {
  const form: Form<AddAction["what"]> = {
    title: `Add a ${kind}`,
    text: "Only its name is needed.",
    fields: [wideField("name", kind === "beast" ? "Name, of one" : "Name"), ...FIELDS[kind]],
    buttons: buttonsOf({ add: "Put it in the room" }),
    read: (value) => readTyped(kind, value),
  };
  return askAndUse(locked.varto, form, (what) => locked.play({ type: "add", what }));
}

/** The note may be the thing itself, or hold tables of such things. */
async function fromNote(locked: LockedDungeon, what: Kind): Promise<void> {
  const { varto, file: home } = locked;
  const file = await pickNote(varto.app, "Pick a note");
  if (!file) return;
  const itself = readTables({
    path: home.path,
    text: `| d1 | Name |\n|-|-|\n| 1 | ${linkFrom(locked, file).replaceAll("|", "\\|")} |`,
  });
  const tables = readTables({ path: file.path, text: await varto.writer.read(file) }).filter(
    ({ kind }) => kind === "dice",
  );
  const choices: Choice<Table>[] = [
    ...itself.map((value) => ({ title: file.basename, detail: `The note is the ${what}`, value })),
    ...tables.map((value) => ({ title: value.name, detail: `Roll on it · ${value.dice.notation}`, value })),
  ];
  const table = await pickAmong(varto.app, "The note, or one of its tables?", choices);
  if (table) await locked.play({ type: "add", what, table });
}

export async function askAddition(locked: LockedDungeon): Promise<void> {
  const choices = (["beast", "treasure"] as const).flatMap((what): Choice<() => Promise<unknown>>[] => [
    {
      title: `Roll a ${what}`,
      detail: "By this dungeon's rules",
      value: () => locked.play({ type: "add", what }),
    },
    {
      title: `A ${what} from a note`,
      detail: "The note itself, or a table in it",
      value: () => fromNote(locked, what),
    },
    { title: `Type a ${what}`, value: () => typeIn(locked, what) },
  ]);
  const add = await pick(locked.varto.app, "What is in the room?", choices);
  await add?.();
}
