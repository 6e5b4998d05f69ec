import { lazy } from "../dice/lazy";
import { DIE_LETTER } from "../dice/letters";
import { looksPlural } from "../english/plurals";
import { BULLET, NUMBERED, type TableLines, type TextLine, isListItem } from "./blocks";
import { firstCell } from "./cells";
import { findDie } from "./die";
import { looksLikeKeys, spansIn, untidiness } from "./keys";
import type { Draft, DraftRow } from "./table";

interface Item extends TextLine {
  /** The lines that are indented under it. */
  inner: TextLine[];
}

const NUMBER = String.raw`[-−]?\d{1,7}(?!\d|${DIE_LETTER}[\d%])`;
const KEY = String.raw`(?:[<>≤≥]=? ?)?${NUMBER}(?: ?(?:[\p{Pd}−,]|to) ?${NUMBER}){0,20}[+%]?`;
const WORDS = String.raw`(?:(?: \p{L}{1,10}){1,3}|-)(?=[*_\x60]{0,2} ?[=:])`;
const SEPARATOR = String.raw`[*_\x60]{0,2} ?(?:[=:|)\]→\t]|\.(?!\d)|\p{Pd}(?=[\s\p{L}]))|[*_]{2}|\x60`;
const WITH_SEPARATOR = lazy(
  () => new RegExp(String.raw`^([*_\x60]{0,2})[[(]?(${KEY}(?:${WORDS})?)(?:${SEPARATOR})`, "iu"),
);
const WITH_SPACE = lazy(() => new RegExp(String.raw`^([*_\x60]{0,2})(${KEY})(?:${SEPARATOR}|\s)`, "iu"));
const ENDS_WITH_DIE = new RegExp(String.raw`${DIE_LETTER}\d+\W{0,3}$`, "i");
/** Not empty, since an empty key would join the row to the one above. */
const NO_KEY = "none";

export function readList({ lines, lastLine }: TableLines): Draft[] {
  const items = itemsOf(lines);
  const isTitle = ({ text, inner }: Item): boolean =>
    inner.length > 1 && BULLET.test(text) && (items.length === 1 || findDie(text) !== null);
  if (!items.every(isTitle)) return draftOf(items, [], lastLine);
  return items.flatMap(({ text, inner }, index) =>
    draftOf(itemsOf(inner), [text.replace(BULLET, "")], (items[index + 1]?.line ?? lastLine + 1) - 1),
  );
}

function itemsOf(lines: TextLine[]): Item[] {
  const items: Item[] = [];
  for (const line of lines) {
    const last = items.at(-1);
    // Right-aligned numbers differ by one space, and are not nested.
    if (last && line.indent > last.indent + 1) last.inner.push(line);
    else items.push({ ...line, inner: [] });
  }
  return items;
}

function rowOf({ text, line }: TextLine, details: string[] = []): DraftRow {
  return { key: "", cells: [[text.replace(BULLET, ""), ...details].join(" ")], line };
}

function draftOf(items: Item[], captions: string[], lastLine: number): Draft[] {
  const [first] = items;
  if (!first) return [];
  const isNumbered = items.every(({ text }) => NUMBERED.test(text));
  const written = items.map((item): DraftRow => {
    const { text, inner } = item;
    // An item that names a die is a row with rows of its own.
    if (
      isNumbered &&
      inner.length > 1 &&
      ENDS_WITH_DIE.test(text.slice(-12)) &&
      inner.every((under) => /^(?:[-*+] )?\W{0,2}\d/.test(under.text))
    )
      return { ...rowOf(item), inner: inner.map((under) => rowOf(under)) };
    return rowOf(
      item,
      inner.map((detail) => detail.text.replace(BULLET, "· ")),
    );
  });
  const keyed = isNumbered ? numbered(written) : splitKeys(written);
  if (!isListItem(first.text) && (!keyed || items.length < 2)) return [];
  return [
    {
      keyTitle: "",
      columns: [""],
      rows: keyed ?? written,
      keyed: keyed !== null,
      captions,
      title: captions[0],
      firstLine: first.line,
      lastLine,
    },
  ];
}

/** The numbers count as written. If they repeat, as in `1. 1. 1.`, they count as Markdown shows them. */
function numbered(rows: DraftRow[]): DraftRow[] {
  const numbers = rows.map((row) => parseInt(firstCell(row), 10));
  const repeats = new Set(numbers).size < numbers.length;
  return rows.map((row, index) => {
    const text = firstCell(row);
    const key = repeats ? String((numbers[0] ?? 1) + index) : text.slice(0, text.search(/[.)]/));
    return { ...row, key, cells: [text.replace(NUMBERED, "").trim()] };
  });
}

/** Parts each row's one cell into key and result, as in `2-6 = Wolves`. Null if the rows have no keys. */
export function splitKeys(rows: DraftRow[]): DraftRow[] | null {
  let best: DraftRow[] | null = null;
  let least = Infinity;
  // `1 - 3 Rats` may be key 1 or keys 1 to 3. The reading that leaves fewer gaps wins.
  for (const pattern of [WITH_SEPARATOR(), WITH_SPACE()]) {
    const split = rows.map((row) => splitKey(row, pattern));
    const keys = split.map(({ key }) => key);
    // Without a separator or a range to go by, "1 sword" and "2 shields" are just results.
    const isClear =
      pattern === WITH_SEPARATOR() ||
      ((keys.length > 3 || keys.some((key) => /\d\D+\d/.test(key))) && !areCounts(split));
    if (!isClear || !looksLikeKeys(keys)) continue;
    const flaws = untidiness(spansIn(keys)) + keys.filter((key) => key === NO_KEY).length;
    if (flaws < least) [best, least] = [split, flaws];
  }
  return best;
}

/** Keys come in order and never twice, and do not agree with the words after them as "1 ogre, 2 goblins" does. */
function areCounts(rows: readonly DraftRow[]): boolean {
  const spans = spansIn(rows.map(({ key }) => key)).sort((a, b) => a.min - b.min);
  const overlaps = spans.filter(({ min }, at) => min <= (spans[at - 1]?.max ?? -Infinity)).length;
  const agrees = ({ key, cells: [words = ""] }: DraftRow): boolean => {
    const isPlural = words.split(" ", 2).some((word) => looksPlural(word.replace(/\W+$/, "")));
    return key === NO_KEY || (/^[a-z]/.test(words) && isPlural === (key !== "1"));
  };
  return (
    overlaps * 5 > spans.length - 1 || (spans.every(({ min, max }) => min === max) && rows.every(agrees))
  );
}

function splitKey({ cells: [text = ""], line }: DraftRow, pattern: RegExp): DraftRow {
  const [head = "", emphasis = "", key = NO_KEY] = pattern.exec(text) ?? [];
  let rest = text.slice(head.length);
  // Emphasis that is still open either closes here or runs on into the result.
  if (emphasis && !head.slice(emphasis.length).includes(emphasis)) {
    rest = rest.startsWith(emphasis) ? rest.slice(emphasis.length) : emphasis + rest.trim();
  }
  return { key, cells: [rest.trim()], line };
}
