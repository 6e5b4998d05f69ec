// Gathers everything that a note states as "label: value", wherever its writer keeps such things.
import { present } from "../english/words";
import { findFences, frontmatterOf } from "../markdown/outline";
import { plainText } from "../markdown/plain";
import { splitLines } from "../markdown/text";
import { plainDashes } from "../save/syntax";
import { readHeadings } from "../tables/blocks";
import { loose } from "../tables/cells";

export type ParseYaml = (yaml: string) => unknown;

export interface Entry {
  /** The labels that lead to it, outermost first, as written. */
  path: string[];
  value: string;
  place: "properties" | "statblock" | "text";
}

export interface Stated {
  /** Properties come first, then the stat block, then the text; and within each, the least nested. */
  entries: Entry[];
  /** Why a part of the note could not be read. */
  flaws: string[];
}

const LONGEST_NOTE = 1_000_000;
const LONGEST_VALUE = 1000;
const DEEPEST = 4;
const MOST_ENTRIES = 5000;
const SHORT_LABELS = "AC|AAC|HP|hp|HD|THAC0|XP|CR|ML|Att|Atk|Dmg";
/** `HP:: 14`, `**Armor Class** 15`, `Hit points: 9`, or the `AC 7 [12]` of a one-line stat block. */
const LABEL = new RegExp(
  [
    String.raw`(?:^|[[(|,;])[-+>* ]{0,9}(\p{L}[\p{L}\d _-]{0,30})[*_]{0,3} ?::?[*_]{0,3}`,
    String.raw`(?:\*\*|__)[*_]?(\p{L}[\p{L}\d .'-]{0,30}?)[:.]{0,2}[*_]?(?:\*\*|__) ?:{0,2}`,
    String.raw`(?:^|[,;|]) ?(${SHORT_LABELS}) (?=[-+\d½])`,
    String.raw`[,;|] ?(Att|Atk) `,
  ].join("|"),
  "gu",
);

/** "Base_AC" and "base ac" are one label. */
export function squashed(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** A companion or a spell has numbers of its own, which are not the note's. */
export function isAnothers(label: string): boolean {
  return /^(?:companion|familiar|pet|mount|hireling|retainer|summon|spell|reaction)s?$/.test(squashed(label));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

/** Fantasy Statblocks' own numbers for an action, as a line. Beside words, a bonus of 0 stands for none. */
function fieldsOfAction({ desc, attack_bonus, damage_dice, damage_bonus }: Record<string, unknown>): string {
  if (!isScalar(damage_dice) || !damage_dice) return "";
  const signed = (number: unknown): string =>
    isScalar(number) ? `+${number}`.replace(/^\+(?=[-+])/, "") : "";
  const [dice] = String(damage_dice).split(/ ?\+ ?(?=\d*d)/);
  const bonus = desc && !Number(attack_bonus) ? "" : signed(attack_bonus);
  return `${bonus} (${dice}${Number(damage_bonus) ? signed(damage_bonus) : ""})`.trim();
}

function gather(found: Entry[], value: unknown, path: string[], place: Entry["place"]): void {
  if (path.length > DEEPEST || found.length > MOST_ENTRIES || isAnothers(path.at(-1) ?? "")) return;
  const [label, words] = isRecord(value)
    ? [value.name, value.desc]
    : Array.isArray(value)
      ? (value as unknown[])
      : [];
  const fields = path.at(-1) === "" && isRecord(value) ? fieldsOfAction(value) : "";
  if (isScalar(value))
    found.push({ path, value: plainDashes(plainText(String(value).slice(0, LONGEST_VALUE))), place });
  // Fantasy Statblocks writes an action as a name and a description, and once wrote it as a pair.
  else if (path.at(-1) === "" && typeof label === "string" && (isScalar(words) || fields))
    for (const line of present<unknown>(words, fields))
      gather(found, line, [...path.slice(0, -1), label], place);
  else if (Array.isArray(value)) for (const item of value) gather(found, item, [...path, ""], place);
  else if (isRecord(value))
    for (const [key, inner] of Object.entries(value)) gather(found, inner, [...path, key], place);
}

/** The YAML between a note's first two rules. Null if it has none. */
export function propertiesYaml(text: string): string | null {
  const lines = frontmatterOf(text);
  return lines.length > 0
    ? lines
        .slice(1, -1)
        .map((line) => line.text)
        .join("\n")
    : null;
}

function inText(line: string): Entry[] {
  const entry = (label: string, value: string): Entry => ({
    path: [plainText(label)],
    value: plainDashes(plainText(value)).replace(/[,;| ]+$/, ""),
    place: "text",
  });
  const cells = line.split("|").filter((cell) => cell.trim());
  if (line.startsWith("|") && cells.length === 2 && !line.includes("::"))
    return [entry(cells[0] ?? "", cells[1] ?? "")];
  const labels = [...line.matchAll(LABEL)];
  const entries = labels.map((match, at) =>
    entry(match.slice(1).join(""), line.slice(match.index + match[0].length, labels[at + 1]?.index)),
  );
  // Some games lead with the number: "4 HP, 1 Armor". Like a present value, it gives way to any other.
  const [, hitPoints] = /^[-*_> ]*(\d{1,4}) HP[*_]*,/.exec(line) ?? [];
  if (hitPoints) entries.push(entry("HP now", hitPoints));
  // A book labels an attack by its weapon.
  return /to hit\b|attack roll/i.test(line) && !/^\W*to.hit/i.test(line)
    ? [...entries, entry("actions", line)]
    : entries;
}

/** A table with its labels along the top, and one row of values under them. */
function inRow(header: string, row: string): Entry[] {
  const values = row.split("|");
  return header
    .split("|")
    .flatMap((label, at) => (label.trim() ? inText(`| ${label} | ${values[at]?.trim() || "-"} |`) : []));
}

/** An Admonition block, such as `ad-statblock`, holds Markdown. Its headings are not the note's. */
function withoutAdmonitions(text: string): string {
  const marks = findFences(text)
    .filter(({ language }) => language.startsWith("ad-"))
    .flatMap(({ first, body, closing, last }) => [
      first,
      ...body.flatMap((line, at) => (line.text.startsWith("#") ? [first + 1 + at] : [])),
      ...(closing ? [last] : []),
    ]);
  const dropped = new Set(marks);
  return splitLines(text)
    .map((line, at) => (dropped.has(at) ? "" : line.text))
    .join("\n");
}

/** With a `heading`, only what stands under it is read, for a note that holds several beasts. */
export function statedIn(note: string, parseYaml: ParseYaml, heading?: string | null): Stated {
  if (note.length > LONGEST_NOTE) return { entries: [], flaws: ["it is longer than a million characters"] };
  const text = withoutAdmonitions(note);
  const headings = readHeadings(text);
  const start = heading ? headings.find(({ title }) => loose(title) === loose(heading)) : undefined;
  if (heading && !start) return { entries: [], flaws: [`it has no heading “${heading}”`] };
  const end = start && headings.find(({ line, level }) => line > start.line && level <= start.level);
  const isWanted = (line: number): boolean => line >= (start?.line ?? 0) && line < (end?.line ?? Infinity);
  const flaws: string[] = [];
  const inYaml = (yaml: string | null | undefined, place: Entry["place"]): Entry[] => {
    const found: Entry[] = [];
    try {
      if (yaml) gather(found, parseYaml(yaml), [], place);
    } catch {
      flaws.push(`its ${place === "properties" ? "properties are" : "stat block is"} not valid YAML`);
    }
    return found.sort((a, b) => a.path.length - b.path.length);
  };
  const fence = findFences(text).find(
    ({ language, first }) => language.toLowerCase() === "statblock" && isWanted(first),
  );
  // A fence's lines come without their indentation, which YAML needs.
  const yaml = fence?.body
    .map(({ start, end }) => text.slice(start, end).replace(/^(?: *> ?)*/, ""))
    .join("\n");
  const all = splitLines(text);
  const prose = headings
    .flatMap(({ lines }) => lines)
    .filter(({ line, text: words }) => isWanted(line) && words.length <= LONGEST_VALUE)
    .slice(0, MOST_ENTRIES)
    .flatMap(({ line, text: words }) => {
      const isHeader =
        /^[\s>]*\|[-:| ]+$/.test(all[line + 1]?.text ?? "") && !all[line + 3]?.text.includes("|");
      return isHeader ? inRow(words, (all[line + 2]?.text ?? "").replace(/^[\s>]*/, "")) : inText(words);
    });
  const entries = [
    ...inYaml(start ? null : propertiesYaml(text), "properties"),
    ...inYaml(yaml, "statblock"),
    ...prose,
  ];
  return { entries, flaws };
}
