// YAML as Fantasy Statblocks accepts it, with the line of every key. Obsidian's parser does the parsing.
import { lazy } from "../../dice/lazy";
import { replaceLinks } from "../../markdown/links";
import { LONGEST_VALUE } from "./entry";

export type ParseYaml = (yaml: string) => unknown;

/** A value with its key, which is empty for an item of a list. */
export interface YamlNode {
  key: string;
  line: number;
  /** Set if it is text or a number. */
  text?: string;
  inner(): YamlNode[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const MOST_INNER = 500;
// The marks are characters for private use, which mean nothing to YAML.
const LINE_MARK = /\uE000(\d+)\uE001/g;
const LINK_MARK = /\uE002(\d+)\uE001/g;
const KEY_START = lazy(() => /^( {0,99}(?:- {1,9}){0,9}["']?)(?=[\p{L}\d_][^:{}[\],#]{0,80}:(?:\s|$))/u);

const COLON_MARK = "\uE003";
const PLAIN_VALUE = lazy(() => /^([^:]*: +)([\p{L}\d+].*)/u);

/**
 * A number stays as it is written, or `+3` would lose its sign and `2.000` be 2. `source: Volume 3: The Pit` can
 * mean only one thing, though YAML refuses it.
 */
function withValueMarked(line: string): string {
  const [, start = "", rest = ""] = (line.includes("\uE000") ? PLAIN_VALUE().exec(line) : null) ?? [];
  const lead = /^[\d+]/.test(rest) ? "\uE0000\uE001" : "";
  return start ? start + lead + rest.replaceAll(": ", `${COLON_MARK} `) : line;
}

/**
 * Each key is marked with its line, which also lets a key be repeated, and each link is set aside, since its
 * brackets would be a list. `first` is the number of the first line. Throws if the YAML is still not valid.
 */
export function readYaml(lines: readonly string[], first: number, parseYaml: ParseYaml): YamlNode[] {
  const links: string[] = [];
  const marked = lines.map((line, at) =>
    replaceLinks(line, ({ source }) => `\uE002${links.push(source) - 1}\uE001`).replace(
      KEY_START(),
      `$1\uE000${first + at}\uE001`,
    ),
  );
  const unmarked = (text: string): string =>
    text
      .slice(0, LONGEST_VALUE)
      .replace(LINE_MARK, "")
      .replaceAll(COLON_MARK, ":")
      .replace(LINK_MARK, (_, index: string) => links[Number(index)] ?? "");

  /** The lines of a list's dashes. There are none for a list in brackets. */
  function dashesBelow(line: number): number[] {
    const found: number[] = [];
    let depth: number | undefined;
    for (let at = line - first + 1; at < lines.length && found.length < MOST_INNER; at++) {
      const indent = lines[at]?.search(/\S/) ?? -1;
      const mark = lines[at]?.[indent];
      if (!mark || mark === "#" || indent > (depth ??= indent)) continue;
      if (mark !== "-" || indent < depth) break;
      found.push(first + at);
    }
    return found;
  }

  function nodesIn(value: unknown, line: number): YamlNode[] {
    if (Array.isArray(value)) {
      const dashes = lines[line - first]?.includes("[") ? [] : dashesBelow(line);
      return value.slice(0, MOST_INNER).map((item, at) => nodeOf("", item, dashes[at] ?? line));
    }
    return Object.entries(isRecord(value) ? value : {})
      .slice(0, MOST_INNER)
      .map(([key, inner]) => nodeOf(unmarked(key), inner, Number(/^\uE000(\d+)/.exec(key)?.[1] ?? line)));
  }

  function nodeOf(key: string, value: unknown, line: number): YamlNode {
    const isText = typeof value === "string" || typeof value === "number";
    return {
      key,
      line,
      text: isText ? unmarked(String(value)) : undefined,
      inner: () => nodesIn(value, line),
    };
  }

  return nodesIn(parseYaml(marked.map(withValueMarked).join("\n")), first);
}
