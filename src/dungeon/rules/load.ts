// Gathers a dungeon's rules: each part from its own note, or else the tables folder, or else Classic.
import { parseDice } from "../../dice/notation";
import { type Note, type Procedure, ask, warn } from "../../dice/procedure";
import { present } from "../../english/words";
import { linksIn } from "../../markdown/links";
import { rememberingEach } from "../../markdown/remember";
import { excerpt } from "../../save/syntax";
import { readHeadings } from "../../tables/blocks";
import { readTables } from "../../tables/read";
import { type Table, TableError, atLine } from "../../tables/table";
import { type Answers, NO_ANSWERS, answerKey, meaningIn, meaningOf } from "./ask";
import { CLASSIC, builtInRules } from "./built-in";
import { type RulesNote, type Written, likeliest, readRulesNote } from "./note";
import { type OwnTable, isGameTable, ownTable, problemsWithLinks } from "./own-tables";
import type { Part, StepPart } from "./parts";
import { UNUSED, headingWords } from "./phrases/heading";
import type { Occupant } from "./phrases/occupancy";
import type { PassageRow } from "./phrases/steps";
import type { Wandering } from "./phrases/wandering";
import {
  type StepTable,
  exitsTable,
  occupancyTable,
  passageTable,
  sizeTable,
  trapCheckTable,
  wanderingTable,
} from "./step-tables";

export interface Rules {
  passage: StepTable<PassageRow>;
  trapCheck: StepTable<boolean>;
  size: StepTable<string>;
  exits: StepTable<string>;
  occupancy: StepTable<Occupant[]>;
  wandering?: StepTable<Wandering>;
  /** All of those, in the order that they are asked about. */
  steps: StepTable<unknown>[];
  /** A door keeps this much space behind it, so that the map does not bend the odds of a room's size. */
  largestRoom: number;
  /** The note's own beasts, treasure and so on. Null is "None". */
  tables: Map<Part, Table | null>;
  everyRoom: Table[];
  /** Null for Classic. */
  own: RulesNote | null;
  /** All that stops it from being played, each with its note and line. */
  problems: string[];
}

/** A game goes on without its rules note, until something has to be rolled by it. */
export class MissingRules extends Error {}

/** Kept for a size that the player is still to be asked for. */
const UNKNOWN_ROOM = 20;
const MOST_PROBLEMS_SHOWN = 5;

/** A built-in note is the same on every action, and so is read once. */
const stepTables = rememberingEach<Written, unknown>();
const gameTables = rememberingEach<Written, OwnTable>();

export function inFolder(note: Note): Written {
  const lines = readHeadings(note.text).flatMap((heading) => heading.lines);
  return { note, title: "", line: 0, table: likeliest(readTables(note)), lines };
}

/** A note in the tables folder may have had a step's name before steps could be replaced, so it can only warn. */
function* loadStep<Meaning>(
  own: RulesNote | null,
  part: StepPart,
  read: (written: Written) => StepTable<Meaning>,
): Procedure<StepTable<Meaning>> {
  const known = (written: Written): StepTable<Meaning> =>
    stepTables(written, part, () => read(written)) as StepTable<Meaning>;
  const written = own?.parts.get(part);
  if (written) return known(written);
  const note = yield* ask((answerer) => answerer.houseNote(part));
  if (note) {
    const step = read(inFolder(note));
    const isStep = [...step.rows].some(
      ([row, { reading }]) => reading.is !== "open" || step.words.likely(row) !== null,
    );
    if (isStep && step.problems.length === 0) return step;
    const cause = step.problems[0] ?? atLine(note.path, 0, `no row is a result of “${part}”.`);
    yield* warn([`${cause} The Classic step is used in its place.`], true);
  }
  const classic = readRulesNote(CLASSIC).parts.get(part);
  if (!classic) throw new Error(`Classic lacks ${part}.`);
  return known(classic);
}

/** The note as it is once the player has said what its other headings are for. */
function* withHeadingsAnswered(note: RulesNote, answers: Answers): Procedure<RulesNote> {
  const parts = new Map(note.parts);
  const everyRoom = [...note.everyRoom];
  const words = headingWords((part) => parts.has(part));
  for (const section of note.open) {
    const { meaning } = yield* meaningOf(answers, words, section.title, { is: "open" });
    if (meaning === "Every room") everyRoom.push(...present(section.table));
    else if (meaning !== UNUSED && !parts.has(meaning)) parts.set(meaning, section);
  }
  return { ...note, parts, everyRoom };
}

function largestRoom({ rows, words }: Rules["size"], answers: Answers): number {
  const sizes = [...rows].map(([row, { reading }]) => {
    const dice =
      reading.is === "open"
        ? (meaningIn(words, answers.answerTo(words.step, row)) ?? words.likely(row))
        : reading.meaning;
    return dice === null ? UNKNOWN_ROOM : Math.floor(parseDice(dice).term.max);
  });
  return sizes.reduce((most, size) => Math.max(most, size), 1);
}

/** `source` is a built-in name or a link. Only a note that cannot be found throws. */
export function* readRules(source: string, answers = NO_ANSWERS): Procedure<Rules> {
  const name = linksIn(source)[0]?.path ?? source.trim();
  const builtIn = builtInRules(source);
  const note = builtIn ?? (name ? yield* ask((answerer) => answerer.note(name, "")) : null);
  if (!note)
    throw new MissingRules(
      `The rules note ${excerpt(name || source)} cannot be found. It may have been renamed, or not have synced yet.`,
    );
  // Classic yields to the tables folder, and other rules do not.
  const own = note === CLASSIC ? null : yield* withHeadingsAnswered(readRulesNote(note), answers);
  const tables = new Map<Part, Table | null>();
  const tableProblems: string[][] = [];
  for (const [part, written] of own?.parts ?? []) {
    if (!isGameTable(part, written)) continue;
    const { table, problems } = gameTables(written, part, () => ownTable(part, written));
    tables.set(part, table);
    tableProblems.push(problems);
  }
  const others = own?.others.map(({ title }) => title) ?? [];
  const wandering = own?.parts.get("Wandering monsters");
  const byName = {
    passage: yield* loadStep(own, "Passage", passageTable),
    trapCheck: yield* loadStep(own, "Trap check", trapCheckTable),
    size: yield* loadStep(own, "Room size", sizeTable),
    exits: yield* loadStep(own, "Exit doors", exitsTable),
    occupancy: yield* loadStep(own, "Occupancy", (written) => occupancyTable(written, others)),
    wandering: wandering && wanderingTable(wandering),
  };
  const steps = present<StepTable<unknown>>(...Object.values(byName));
  const everyRoom = own?.everyRoom ?? [];
  const problems = [
    ...(own?.problems ?? []),
    ...steps.flatMap((step) => step.problems),
    ...tableProblems.flat(),
    ...everyRoom.flatMap(({ refusal }) => refusal ?? []),
    ...(builtIn && builtIn !== CLASSIC ? [] : yield* problemsWithLinks(byName.occupancy, tables)),
  ];
  return {
    ...byName,
    steps,
    largestRoom: largestRoom(byName.size, answers),
    tables,
    everyRoom,
    own,
    problems,
  };
}

/** Throws, naming each line, for rules that could not be played. */
export function* loadRules(source: string, answers = NO_ANSWERS): Procedure<Rules> {
  const rules = yield* readRules(source, answers);
  const { problems } = rules;
  if (problems.length === 0) return rules;
  const more =
    problems.length > MOST_PROBLEMS_SHOWN && `“Check rules note” lists all ${problems.length} problems.`;
  throw new TableError(present(...problems.slice(0, MOST_PROBLEMS_SHOWN), more).join("\n"));
}

/** For what is no action, so that an answer could not be logged. Questions about headings wait for the first room. */
export function rulesUnasked(game: {
  rules: string;
  answers: ReadonlyMap<string, string>;
}): Procedure<Rules> {
  const answerTo = (step: string, row: string): string => game.answers.get(answerKey(step, row)) ?? UNUSED;
  return loadRules(game.rules, { ...NO_ANSWERS, answerTo });
}
