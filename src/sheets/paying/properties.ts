// Obsidian's own writer of properties lays them all out afresh, and drops comments. So the likely small edits
// are tried in turn, and one is used only if the parser finds that it changed that value and no other.
import { frontmatterOf } from "../../markdown/outline";
import { type Line, type TextEdit, applyEdits, endingNear } from "../../markdown/text";
import { quote } from "../../save/syntax";
import { isRecord } from "../entries";

export type Properties = Record<string, unknown>;

/** A key with its colon, its value on that line, and any comment. */
const KEY_LINE = /^(\s*["']?([^"':#]+?)["']?\s*:)((?:"(?:[^"\\]|\\.)*"|[^"])*?)(?:\s+#.*)?\s*$/;
const MOST_LINES = 2000;
const LONGEST_LINE = 10_000;

export function valueAt(properties: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), properties);
}

function withValue(properties: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  return key === undefined
    ? value
    : {
        ...(isRecord(properties) ? properties : {}),
        [key]: withValue(valueAt(properties, [key]), rest, value),
      };
}

/** Bare if that reads the same, and else in quotation marks. */
function spellings(value: unknown): string[] {
  const words = String(value);
  return typeof value === "number"
    ? [words]
    : [...(/^\p{L}[\p{L}\d '’-]*$/u.test(words) ? [words] : []), quote(words, true)];
}

function hasComment({ text }: Line): boolean {
  return /\s#/.test(text.replace(/^\s*- "(?:[^"\\]|\\.)*"/, ""));
}

function removal({ start, next }: Line): TextEdit {
  return { from: start, to: next, insert: "" };
}

/** Ways to make the property on `lines[at]` hold `value`. Undefined takes the property out, and null empties it. */
function* editsAt(lines: readonly Line[], at: number, value: unknown, ending: string): Generator<TextEdit[]> {
  const line = lines[at];
  const [, head = "", , written = ""] = KEY_LINE.exec(line?.text ?? "") ?? [];
  if (!line) return;
  const setTo = (insert: string): TextEdit => ({
    from: line.start + head.length,
    to: line.start + head.length + written.length,
    insert,
  });
  const depth = line.text.search(/\S/);
  const after = lines.slice(at + 1);
  const below = after.slice(
    0,
    after.findIndex(
      ({ text }) => /^\s*[^\s#]/.test(text) && text.search(/\S/) <= depth && !/^\s*- /.test(text),
    ),
  );
  const items = below.filter(({ text }) => /^\s*- /.test(text));
  if (value === undefined || value === null) {
    const isCommented = [line, ...items].some(hasComment);
    if (!isCommented || (value === null && items.length === 0))
      yield [value === null ? setTo("") : removal(line), ...items.map(removal)];
  } else if (typeof value === "number" || typeof value === "string") {
    yield [setTo(/\d/.test(written) ? written.replace(/-?[\d.]+/, String(value)) : ` ${String(value)}`)];
  } else if (Array.isArray(value)) {
    const last = below.filter(({ text }) => /^\s*[^\s#]/.test(text)).at(-1) ?? line;
    const lead = /^\s*- /.exec(items[0]?.text ?? "")?.[0] ?? `${" ".repeat(depth + 2)}- `;
    for (const item of spellings(value.at(-1) ?? "")) {
      if (written.endsWith("]"))
        yield [
          setTo(
            written.replace(
              /,?(\s*)\]$/,
              (_, space: string) => `${value.length > 1 ? ", " : ""}${item}${space}]`,
            ),
          ),
        ];
      else if (!written.includes("["))
        yield [setTo(""), { from: last.next, to: last.next, insert: lead + item + ending }];
    }
    for (const item of items.filter((one) => !hasComment(one)).reverse())
      yield items.length > 1 ? [removal(item)] : [setTo(" []"), removal(item)];
    for (const { index, 0: item } of [
      ...written.matchAll(/(?:, *)?(?:"(?:[^"\\]|\\.)*"|[^\s,[\]"][^,[\]]*?(?= *[,\]]))/g),
    ].reverse())
      yield [setTo(written.slice(0, index) + written.slice(index + item.length))];
  }
}

function* edits(
  text: string,
  path: readonly string[],
  value: unknown,
  isNew: boolean,
): Generator<TextEdit[]> {
  const lines = frontmatterOf(text);
  const [first, last] = [lines[0], lines.at(-1)];
  const [key, ending] = [path.at(-1) ?? "", endingNear(text, first?.next ?? 0)];
  if (isNew) {
    const from = last?.start ?? Number(text.startsWith("\uFEFF"));
    const rule = last ? "" : `---${ending}`;
    for (const written of spellings(Array.isArray(value) ? value[0] : value))
      yield [
        {
          from,
          to: from,
          insert: `${rule}${key}:${Array.isArray(value) ? `${ending}  - ` : " "}${written}${ending}${rule}`,
        },
      ];
    return;
  }
  for (const [at, line] of lines.slice(0, MOST_LINES).entries()) {
    if (line.text.length > LONGEST_LINE || KEY_LINE.exec(line.text)?.[2] !== key) continue;
    for (const tried of editsAt(lines, at, value, ending)) {
      // Rules with nothing left between them go too.
      const isLast = value === undefined && first && last && tried.length === lines.length - 2;
      yield isLast ? [{ from: first.start, to: last.next, insert: "" }] : tried;
    }
  }
}

/** The note with that value at `path`, or null if no small edit does just that. `read` parses a note's properties. */
export function changeProperty(
  text: string,
  path: readonly string[],
  value: unknown,
  read: (text: string) => Properties | null,
): string | null {
  const properties = read(text);
  const wanted = JSON.stringify(withValue(properties, path, value));
  for (const tried of edits(text, path, value, valueAt(properties, path) === undefined)) {
    const next = applyEdits(text, tried);
    if (JSON.stringify(read(next)) === wanted) return next;
  }
  return null;
}
