import { lazy } from "../dice/lazy";
import { withLetterD } from "../dice/letters";
import { type Span, digitsOf, spanOf, within } from "../dice/pool";
import { plainText } from "../markdown/plain";
import { filled } from "./cells";

interface Key {
  spans: Span[];
  /** One number among words, such as "91 or more": its place among the other keys says what the words mean. */
  worded: boolean;
}

/** The lowest and highest numbers that are written in some keys, and whether the keys run on beyond them. */
export interface Extent extends Span {
  openBelow: boolean;
  openAbove: boolean;
}

const LONGEST = 200;
const MOST_TENS = 100;
const LIST = /[,;/&、]| (?:or|and|ou|et|oder|und|[eoy]) (?=-?\d)/;
const RANGE = lazy(() => /^([+-]?\d+) ?(?:-|--(?= )|~|\.{2,3}|\p{L}{1,7}) ?([+-]?\d+)(\+?)$/u);
const BOUND = /^(?:([<>])(=?) ?)?([+-]?\d+) ?([-+<>]?)$/;
const WORDED = lazy(() => /^[\p{L}\p{M}' ]{0,24}?(-?\d+)(?!d\d)[\p{L}\p{M}'&/.,!+() -]{0,30}$/u);

function tidyKey(text: string): string {
  return withLetterD(plainText(text))
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[≤⩽]|=</g, "<=")
    .replace(/[≥⩾]|=>/g, ">=")
    .replace(/,(?=000)|^[[(#]|[\]).:]$|[%$*]/g, "")
    .trim();
}

export function readKey(text: string): Key | null {
  if (/^[1-9]\d{0,8}$/.test(text)) return { spans: [spanOf(Number(text))], worded: false };
  if (text.length > LONGEST || !/[\d０-９]/.test(text)) return null;
  const tidy = tidyKey(text);
  const parts = tidy
    .replace(/ ?\(\D*$/, "")
    .replace(/(\d) (?=\d)/g, "$1,")
    .split(LIST);
  const spans = filled(parts).map((part) => readSpans(part.trim()));
  if (spans.length > 0 && spans.every((part) => part !== null)) return { spans: spans.flat(), worded: false };
  const number = WORDED().exec(tidy)?.[1];
  return number && !/(?:^| )d\d/.test(tidy) ? { spans: [spanOf(numberIn(number))], worded: true } : null;
}

/** The totals that these keys stand for. Text that is no key adds none. */
export function spansIn(keys: readonly string[]): Span[] {
  return spansOf(keys.map(readKey));
}

/** A key that has no words about it. */
export function isFirmKey(text: string): boolean {
  return readKey(text)?.worded === false;
}

/** On percentile dice, `00` is 100. */
function numberIn(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : Number(digits);
}

function readSpans(text: string): Span[] | null {
  if (/\d{10}|\d[dwtkкд]\d/.test(text)) return null;
  const [, first = "", last = "", more] = RANGE().exec(text) ?? [];
  if (first) {
    const [min, max] = [Number(first), Number(last)];
    if (more) return [spanOf(min, Infinity)];
    if (min > 0 && max === 0) return [spanOf(min, Math.max(numberIn(last), 10 ** String(min).length))];
    if (numberIn(first) > max && min === 0) return [spanOf(numberIn(first)), spanOf(1, max)];
    // In `1--3` the two hyphens are a dash.
    return [min > 0 && max < 0 ? spanOf(min, -max) : spanOf(Math.min(min, max), Math.max(min, max))];
  }
  const [, sign, equal, digits, after] = BOUND.exec(text) ?? [];
  if (!digits) return null;
  const value = numberIn(digits);
  const step = sign && !equal ? 1 : 0;
  if (sign === "<" || after === "-" || after === "<") return [spanOf(-Infinity, value - step)];
  return [(sign ?? after) ? spanOf(value + step, Infinity) : spanOf(value)];
}

export function covers(spans: Span[], total: number): boolean {
  return spans.some((span) => within(span, total));
}

export function extentOf(spans: Span[]): Extent {
  const extent = { min: Infinity, max: -Infinity, openBelow: false, openAbove: false };
  for (const { min, max } of spans) {
    extent.openBelow ||= min === -Infinity;
    extent.openAbove ||= max === Infinity;
    extent.min = Math.min(extent.min, min === -Infinity ? max : min);
    extent.max = Math.max(extent.max, max === Infinity ? min : max);
  }
  return extent;
}

function spansOf(keys: (Key | null)[]): Span[] {
  return keys.flatMap((key) => key?.spans ?? []);
}

/** Opens a worded key at either end of the table, so that no language has to be known. */
export function openWordedEnds(keys: (Key | null)[]): (Span[] | null)[] {
  const { min, max } = extentOf(spansOf(keys));
  const firm = spansOf(keys.filter((key) => !key?.worded));
  // "Over 90" follows a row that ends at 90; "91 or more" does not.
  const below = covers(firm, min) ? min - 1 : min;
  const above = covers(firm, max) ? max + 1 : max;
  return keys.map((key) => {
    const value = key?.worded && min < max ? key.spans[0]?.min : null;
    if (value === max) return [spanOf(above, Infinity)];
    return value === min ? [spanOf(-Infinity, below)] : (key?.spans ?? null);
  });
}

/** Whether cells that no die is named for are keys, and not prices, weights or "10 gold". */
export function looksLikeKeys(cells: string[]): boolean {
  const written = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  const keys = written.map(readKey).filter((key) => key !== null);
  const worded = keys.filter((key) => key.worded).length;
  if (keys.length === 0 || keys.length < written.length * 0.6 || worded > Math.max(2, keys.length / 4))
    return false;
  const spans = spansOf(keys);
  const { min, max } = extentOf(spans);
  if (worded === keys.length) return keys.length === 2 && min > 1 && max === min + 1;
  return untidiness(spans) < 0.5;
}

/** Gaps or overlaps, as a share of all the numbers that the keys run over. */
export function untidiness(spans: Span[]): number {
  if (digitSides(spans)) return 0;
  const { min, max } = extentOf(spans);
  const covered = spans.reduce((sum, span) => sum + Math.min(span.max, max) - Math.max(span.min, min) + 1, 0);
  return Math.abs(1 - covered / (max - min + 1));
}

/** The sides of each die, if the keys are read digit by digit as on a d66 or a d666. */
export function digitSides(spans: Span[]): number[] | null {
  const { min, max } = extentOf(spans);
  if ((min !== 11 && min !== 111) || String(max).length !== String(min).length) return null;
  const sides = digitsOf(max);
  const pattern = new RegExp(`^${sides.map((side) => `[1-${side || 1}]`).join("")}$`);
  const fits = spans.every((span) => pattern.test(String(span.min)) && pattern.test(String(span.max)));
  return fits && sides.every((side) => side > 1 && side < 9) ? sides : null;
}

/** A key with a part for each of two dice, such as `3-6;1-2`. The first die counts `base` times over. */
export function readPair(text: string, base: number): Key | null {
  const tidy = tidyKey(text);
  const parts = tidy.includes(";") ? tidy.split(";") : /^(\d)[-,./: ]{1,3}(\d)$/.exec(tidy)?.slice(1);
  if (parts?.length !== 2) return readKey(text);
  const [tens = [], units = []] = parts.map((part) => readKey(part)?.spans);
  const spans: Span[] = [];
  for (let face = 1; face <= Math.min(extentOf(tens).max, MOST_TENS); face++) {
    if (!covers(tens, face)) continue;
    const start = face * base;
    for (const { min, max } of units)
      spans.push(spanOf(start + Math.max(min, 1), start + Math.min(max, base - 1)));
  }
  return spans.length > 0 ? { spans, worded: false } : null;
}
