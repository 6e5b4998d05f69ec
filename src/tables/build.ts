import { type Dice, parseDice } from "../dice/notation";
import type { Note } from "../dice/procedure";
import { plural } from "../english/words";
import { plainText } from "../markdown/plain";
import type { TableLines } from "./blocks";
import { firstCell } from "./cells";
import { chooseDie, findDice, findDie, inferDie } from "./die";
import { isGeneric, nameTable } from "./names";
import { canReach, countZeroAsHighest, evenRows, facesOf, hasRanges, keyedRows } from "./rows";
import { type Draft, type Row, type Table, atLine, noteName } from "./table";

export interface Built {
  table: Table;
  block: TableLines;
  /** A list that nothing marks as made for rolling. */
  ordinary: boolean;
}

const ABILITY =
  /^(?:str|dex|con|int|wis|cha|wil|strength|dexterity|constitution|intelligence|wisdom|charisma|willpower)\b/i;
const LEAST_ABILITIES = 3;

/** A checklist, a single item or a creature's ability scores. */
function isClutter({ keyTitle, columns, rows }: Draft): boolean {
  if (rows.length < 2 || rows.every((row) => /^\[.\](?: |$)/.test(firstCell(row)))) return true;
  const scores =
    rows.length > 10 ? [] : rows.map(({ cells }) => cells.join(" ")).filter((words) => /\d/.test(words));
  return [[keyTitle, ...columns], scores].some(
    (texts) => texts.filter((text) => ABILITY.test(plainText(text))).length >= LEAST_ABILITIES,
  );
}

/** Ranges under a title such as "Years served" are looked up, unless they fit dice that nothing else is counted like. */
function isLookUp(keyTitle: string, dice: Dice | null): boolean {
  return (
    !isGeneric(keyTitle) && !/\broll\b/i.test(keyTitle) && !/^(?:d100|d66|\dd\d+)$/.test(dice?.notation ?? "")
  );
}

function unreached(rows: readonly Row[], dice: readonly Dice[], path: string): string[] {
  const [first, ...others] = rows.filter((row) => !dice.some((die) => canReach(die, row)));
  if (!first) return [];
  const names = dice.map(({ notation }) => notation).join(" or ");
  const totals = first.keys.map(({ min, max }) => (Number.isFinite(min) ? min : max)).join(", ");
  const more = others.length > 0 ? `, or ${plural(others.length, "other")}` : "";
  return [atLine(path, first.line, `${names} can never roll ${totals}, so it never gives this row${more}.`)];
}

/** Understands a draft's keys and die. `index` counts the drafts of one block. */
export function build(note: Note, block: TableLines, draft: Draft, index: number): Built {
  const { path } = note;
  const { captions, title, ...layout } = draft;
  const { keyTitle, columns, keyed, firstLine } = layout;
  const { prose, headings } = block;
  const inner = title ?? (index > 0 ? (columns.find(Boolean) ?? "") : "");
  const { name, aliases } = nameTable(inner, block, path);
  const own = findDie(keyTitle);
  const warnings: string[] = [];
  const rows = keyed ? keyedRows(draft.rows, own, path, warnings) : evenRows(draft.rows);
  const spans = facesOf(rows);

  const titles = [
    ...captions,
    name,
    ...prose.filter((line) => line.length < 80 && !/[.!?]$/.test(line)).slice(0, 1),
    ...headings.slice(-1),
  ];
  const named = keyed ? chooseDie(own, titles, [...prose, ...headings, noteName(path)], spans) : null;
  const choiceOfDice = findDice(keyTitle);
  const reached = (die: Dice): number => rows.filter((row) => canReach(die, row)).length;
  const [widest] = [...choiceOfDice].sort((a, b) => reached(b) - reached(a) || a.term.max - b.term.max);
  const dice = widest ?? named?.dice ?? inferDie(spans);
  if (dice && !named?.modifier) {
    countZeroAsHighest(rows, dice);
    warnings.push(...unreached(rows, widest ? choiceOfDice : [dice], path));
  }

  let refusal: string | null = null;
  if (rows.length === 0) refusal = "this table has no rows that can be read.";
  else if (!dice) refusal = "these keys would need a die of more than 1,000,000 sides.";

  const isRanged = hasRanges(rows);
  const isRolled =
    named !== null ||
    /^(?:roll|dic?e)/i.test(keyTitle) ||
    (isRanged && !isLookUp(keyTitle, dice)) ||
    findDie(columns[0] ?? "") !== null;
  const table: Table = {
    ...layout,
    note,
    path,
    name,
    aliases,
    headings,
    kind: !own && isClutter(draft) ? "clutter" : isRolled ? "dice" : "plain",
    link: null,
    dice: dice ?? parseDice("d1"),
    choiceOfDice,
    modifier: named?.modifier ?? null,
    rows,
    family: [],
    warnings,
    refusal: refusal && atLine(path, firstLine, refusal),
  };
  return { table, block, ordinary: block.kind === "list" && !named && !isRanged };
}
