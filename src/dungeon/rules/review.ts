// How Varto reads a whole rules note, for the player to see before any of it is played.
import { type Procedure, ask } from "../../dice/procedure";
import { present } from "../../english/words";
import { describeNumbers, monsterOf } from "../../fight/monster";
import { linksIn } from "../../markdown/links";
import { counterValue } from "../../party/counters";
import { featureOutcome, readTalent } from "../../party/effects";
import { asRoll, ownNumbers } from "../../sheets/beast-row";
import { BEAST_COLUMNS, FEATURE_COLUMNS, REACTION_COLUMNS } from "../../tables/columns";
import type { GameRow } from "../../tables/game-row";
import { houseTable } from "../../tables/house";
import { type Table, atLine } from "../../tables/table";
import { type Answers, ONLY_WORDS, answerKey, likelyAnswer, meaningOf } from "./ask";
import { COUNTER_FORMS, countersIn } from "./counters";
import { wareOf } from "./gear";
import { type Rules, loadRules } from "./load";
import { BEAST_PARTS, beastRows, problemsIn } from "./own-tables";
import type { Part } from "./parts";
import { REACTION } from "./phrases/reaction";
import { TRAP, readTrap } from "./phrases/trap";
import { type Reading, type Vocabulary, readRow } from "./reading";
import type { StepTable } from "./step-tables";

export interface ReviewedRow {
  line: number;
  text: string;
  /** What it does, in a few words. */
  does: string;
  /** Set if it will be asked about. */
  question?: { words: Vocabulary<unknown>; row: string };
}

export interface Review {
  /** Each heading that is used, by what it is used as. */
  parts: { name: string; line: number; rows: ReviewedRow[] }[];
  unused: { title: string; line: number; isAsked: boolean }[];
  problems: string[];
  /** These do not stop the game. */
  warnings: string[];
}

function reviewRow<Meaning>(
  words: Vocabulary<Meaning>,
  text: string,
  line: number,
  reading: Reading<Meaning>,
): ReviewedRow {
  if (reading.is !== "open") return { line, text, does: words.say(reading.meaning) || ONLY_WORDS };
  const likely = likelyAnswer(words, text);
  const does = `You will be asked${likely ? `, with “${likely}” highlighted` : ""}`;
  return { line, text, does, question: { words, row: text } };
}

function reviewStep<Meaning>({ rows, words }: StepTable<Meaning>): ReviewedRow[] {
  return [...rows].map(([text, { line, reading }]) => reviewRow(words, text, line, reading));
}

function describeEffect(written: string): string {
  const { effect } = featureOutcome(written);
  if (!effect) return written ? ONLY_WORDS : "the usual";
  const { does, amount } = effect;
  const words: Partial<Record<typeof does, string>> = {
    heal: `heal ${amount}`,
    gold: `gain ${amount} gp`,
    "lose gold": `lose ${amount} gp`,
    xp: `gain ${amount} XP`,
    potions: `gain ${amount} in potions`,
    harm: `${amount} damage to one hero`,
    "harm all": `${amount} damage to everyone`,
    venom: "venom",
    cure: "cure venom",
    beast: "a beast",
  };
  return words[does] ?? ONLY_WORDS;
}

/** For a table whose rows are never asked about. */
function describeRow(part: Part, row: GameRow): Pick<ReviewedRow, "text" | "does"> {
  if (part === "Features") {
    const { name, boon, bane } = FEATURE_COLUMNS;
    const does = `Boon: ${describeEffect(row.text(boon))}. Bane: ${describeEffect(row.text(bane))}`;
    return { text: row.label(name), does };
  }
  if (part === "Gear" || part === "Talents") {
    const { name, does, price, worth, fault } = wareOf(row);
    const facts =
      part === "Gear"
        ? [
            does ?? "no effect",
            price !== undefined && `costs ${price} gp`,
            worth && `sells for ${worth} gp`,
            fault,
          ]
        : [readTalent(`${name} (${does})`)?.does ?? "no effect to call on, so it is not offered"];
    return { text: name, does: present(...facts).join(", ") };
  }
  if (!BEAST_PARTS.includes(part)) return { text: row.label([]), does: "as it is written" };
  const text = row.label(BEAST_COLUMNS.name);
  const does = /\[\[|dice:/.test(asRoll(text))
    ? "takes its numbers from a note"
    : describeNumbers(monsterOf({ name: text, ...ownNumbers(row) })) || "yours to settle";
  return { text, does };
}

function reviewGameRow(part: Part, row: GameRow): ReviewedRow {
  const { line } = row;
  if (part === "Door traps") {
    const { text, reading } = readTrap(row);
    return reviewRow(TRAP, text, line, reading);
  }
  if (part === "Reactions") {
    const text = row.name(REACTION_COLUMNS.name);
    return reviewRow(REACTION, text, line, readRow(REACTION, text));
  }
  return { line, ...describeRow(part, row) };
}

/** A row with a mistake is among the problems instead. */
function reviewTable(part: Part, table?: Table | null): ReviewedRow[] {
  const rows: ReviewedRow[] = [];
  if (table) problemsIn(table, (row) => rows.push(reviewGameRow(part, row)));
  return rows;
}

function reviewCounters({ own }: Rules): ReviewedRow[] {
  return countersIn(own).map(({ line, text, counter }) => ({
    line,
    text,
    does: counter
      ? `starts at ${counterValue(counter)}${counter.each ? ", and runs down with each room" : ""}`
      : `not used: write it as ${COUNTER_FORMS}`,
  }));
}

function* missingNotes({ tables }: Rules): Procedure<string[]> {
  const warnings: string[] = [];
  for (const row of beastRows(tables)) {
    const path = linksIn(row.label(BEAST_COLUMNS.name))[0]?.path;
    if (path && !(yield* ask((answerer) => answerer.note(path, row.path))))
      warnings.push(
        atLine(row.path, row.line, `there is no note “${path}”, so the row has only its own numbers.`),
      );
  }
  return warnings;
}

export function* reviewRules(rules: Rules): Procedure<Review> {
  const { own, steps, tables, everyRoom, problems } = rules;
  const parts = [...(own?.parts ?? [])].map(([part, { line }]) => {
    const rows = [
      ...steps.filter(({ words }) => words.step === part).flatMap(reviewStep),
      ...reviewTable(part, tables.get(part)),
      ...(part === "Counters" ? reviewCounters(rules) : []),
    ];
    return { name: rows.length > 0 || tables.get(part) !== null ? part : `${part}: none`, line, rows };
  });
  const { open = [], unused = [], others = [] } = own ?? {};
  const used = [...(own?.parts.values() ?? [])];
  const named = others.filter((section) => ![...open, ...unused, ...used].includes(section));
  return {
    parts: [
      ...parts,
      ...everyRoom.map(({ name, firstLine }) => ({
        name: `${name}, in every room`,
        line: firstLine,
        rows: [],
      })),
      ...named.map(({ title, line }) => ({ name: `${title}, when a row calls for it`, line, rows: [] })),
    ].sort((a, b) => a.line - b.line),
    unused: [...open, ...unused.filter(({ table }) => table)].map((section) => ({
      ...section,
      isAsked: open.includes(section),
    })),
    problems,
    warnings: yield* missingNotes(rules),
  };
}

export function questionsIn({ parts }: Review): NonNullable<ReviewedRow["question"]>[] {
  return parts.flatMap(({ rows }) => rows.flatMap(({ question }) => question ?? []));
}

/** Asks all that stocking a dungeon could need to know. Reactions wait until someone talks. */
export function* answerAll(source: string): Procedure<Map<string, string>> {
  const given = new Map<string, string>();
  const answers: Answers = {
    answerTo: (step, row) => given.get(answerKey(step, row)),
    record: ({ step, row, as }) => void given.set(answerKey(step, row), as),
  };
  const rules = yield* loadRules(source, answers);
  const traps = rules.tables.get("Door traps") ?? (yield* houseTable("Door traps"));
  const rows = [...rules.steps.flatMap(reviewStep), ...reviewTable("Door traps", traps)];
  for (const { words, row } of rows.flatMap(({ question }) => question ?? []))
    yield* meaningOf(answers, words, row, { is: "open" });
  return given;
}
