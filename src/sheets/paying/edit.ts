// Obsidian's own writer of properties lays them all out afresh, and drops comments. So the likely small edits
// are tried in turn, and one is used only if the parser finds that it changed that value and no other.
import { present } from "../../english/words";
import { type TextEdit, applyEdits, endingNear } from "../../markdown/text";
import { quote } from "../../save/syntax";
import { type ParseYaml, isRecord } from "../places/yaml";
import { bareLinkIn, listIn, numberIn, readProperties, sum, valueAt } from "./properties";
import { type Span, additionOf, itemsIn, leadIn, removalOf, spansOf } from "./spans";

/** One property of one note. */
export interface Target {
  text: string;
  path: readonly string[];
  /** As the note has it now. */
  value: unknown;
  parseYaml: ParseYaml;
}

export interface Edited {
  text: string;
  /** How the old value was written, where the opposite edit could not tell: one of `WAS`, or its very characters. */
  was?: string;
}

export const WAS = { absent: "new", empty: "empty", link: "a link" };

type Try = TextEdit & Pick<Edited, "was">;

const MOST_TRIES = 300;
/** The space after a colon, and a value of one word. */
const WORD = /^(\s*?)([^\s,}#]+)|^/;
const NOTHING = /^(?:~|null|""|'')$/i;
const ELEMENT = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s,[\]"'](?:[^,[\]]*[^\s,[\]])?/g;

function without(properties: unknown, [key = "", ...rest]: readonly string[]): unknown {
  if (!isRecord(properties)) return properties;
  const { [key]: inner, ...others } = properties;
  return rest.length > 0 ? { ...properties, [key]: without(inner, rest) } : others;
}

function firstThat(
  { text, path, parseYaml }: Target,
  tries: readonly (Try | null)[],
  isRight: (value: unknown) => boolean,
): Edited | null {
  const others = JSON.stringify(without(readProperties(text, parseYaml), path));
  for (const tried of present(...tries.slice(0, MOST_TRIES))) {
    const next = applyEdits(text, [tried]);
    const properties = readProperties(next, parseYaml);
    if (isRight(valueAt(properties, path)) && JSON.stringify(without(properties, path)) === others)
      return { text: next, was: tried.was };
  }
  return null;
}

function inSpans({ text, path }: Target, tries: (span: Span) => (Try | null)[]): (Try | null)[] {
  return [...spansOf(text, path.at(-1) ?? "")].flatMap(tries);
}

function replacing({ from }: Span, at: number, old: string, insert: string, was?: string): Try {
  return { from: from + at, to: from + at + old.length, insert, was };
}

function wordIn({ value }: Span): { at: number; word: string } {
  const [, space = "", word = ""] = WORD.exec(value) ?? [];
  return { at: space.length, word };
}

function respelling(span: Span, wanted: number): Try {
  const { at, word } = wordIn(span);
  if (!word) return replacing(span, 0, "", ` ${wanted}`, WAS.empty);
  if (NOTHING.test(word)) return replacing(span, at, word, String(wanted), word);
  const [, mark = "", digits = ""] = /^(["']?)(.*)\1$/.exec(word) ?? [];
  // 2.50 stays at two places.
  const places = /\.(\d+)$/.exec(digits)?.[1]?.length ?? 0;
  const spelt = (number: number): string =>
    Number(number.toFixed(places)) === number ? number.toFixed(places) : String(number);
  // A debt is noted too, since nothing else is ever taken below 0.
  const isPlain = spelt(Math.abs(Number(digits))) === digits;
  return replacing(span, at, word, mark + spelt(wanted) + mark, isPlain ? undefined : word);
}

/** With `was`, the old spelling comes back if the number does. Null if no small edit does just that. */
export function addNumber(target: Target, amount: number, was?: string): Edited | null {
  const { text, path, value: old } = target;
  const wanted = sum(numberIn(old) ?? NaN, amount);
  const restoring = (span: Span): Try | null => {
    const { at, word } = wordIn(span);
    if (was === WAS.absent) return removalOf([span.line]);
    if (was === WAS.empty) return replacing(span, 0, span.value.slice(0, at) + word, "");
    return was ? replacing(span, at, word, was) : null;
  };
  const tries =
    old === undefined
      ? [{ ...additionOf(text, [`${path.join()}: ${wanted}`]), was: WAS.absent }]
      : inSpans(target, (span) => [restoring(span), respelling(span, wanted)]);
  return firstThat(target, tries, (value) => numberIn(value) === wanted);
}

/** Bare if that may read the same, and else in quotation marks. */
function spellings(item: string): string[] {
  return present(/^\p{L}[\p{L}\d '’-]*$/u.test(item) && item, quote(item, true));
}

function appending(text: string, span: Span, old: unknown, item: string): Try[] {
  const { at, word } = wordIn(span);
  const link = bareLinkIn(old);
  if (link) return [replacing(span, at, link, `[${JSON.stringify(link)}, ${item}]`, WAS.link)];
  if (NOTHING.test(word)) return [replacing(span, at, word, `[${item}]`, word)];
  if (!word.startsWith("[")) {
    const { next } = span.below.at(-1) ?? span.line;
    return [{ from: next, to: next, insert: leadIn(span) + item + endingNear(text, next) }];
  }
  const comma = listIn(old)?.length ? ", " : "";
  return [...span.value.matchAll(/\]/g)]
    .reverse()
    .map(({ index }) =>
      replacing(span, span.value.slice(0, index).trimEnd().replace(/,$/, "").length, "", comma + item),
    );
}

function isList(wanted: readonly unknown[]): (value: unknown) => boolean {
  return (value) => JSON.stringify(listIn(value)) === JSON.stringify(wanted);
}

export function addItem(target: Target, item: string): Edited | null {
  const { text, path, value: old } = target;
  const list = listIn(old);
  const tries = spellings(item).flatMap((spelt) =>
    old === undefined
      ? { ...additionOf(text, [`${path.join()}:`, `  - ${spelt}`]), was: WAS.absent }
      : inSpans(target, (span) => appending(text, span, old, spelt)),
  );
  return list ? firstThat(target, tries, isList([...list, item])) : null;
}

/** Each item of a list in brackets, the last first: with the comma before it, or else the one after. */
function removingElements(span: Span): Try[] {
  return [...span.value.matchAll(ELEMENT)].reverse().map(({ index, 0: element }) => {
    const before = span.value.slice(0, index).trimEnd();
    const from = before.endsWith(",") ? before.length - 1 : index;
    const after = from < index ? "" : (/^\s*,\s*/.exec(span.value.slice(index + element.length))?.[0] ?? "");
    return replacing(span, from, span.value.slice(from, index) + element + after, "");
  });
}

/** Takes out the last item that `isIt`. With `was`, the old spelling comes back if the list does. */
export function removeItem(target: Target, isIt: (item: unknown) => boolean, was?: string): Edited | null {
  const list = listIn(target.value) ?? [];
  const place = list.map(isIt).lastIndexOf(true);
  if (place < 0) return null;
  const rest = list.filter((_, at) => at !== place);
  const restoring = (span: Span): Try | null => {
    if (was === WAS.absent) return removalOf([span.line, ...span.below]);
    const written = /\[.*\]/.exec(span.value);
    const insert = was === WAS.link ? String(rest[0]) : was && NOTHING.test(was) && was;
    return written && insert ? replacing(span, written.index, written[0], insert) : null;
  };
  const tries = inSpans(target, (span) => [
    restoring(span),
    removalOf(itemsIn(span)[place] ?? []),
    ...(wordIn(span).word.startsWith("[") ? removingElements(span) : []),
  ]);
  return firstThat(target, tries, isList(rest));
}
