// The one place that decides what a table is called: its caption, or its heading, or else its note.
import { lazy } from "../dice/lazy";
import { withLetterD } from "../dice/letters";
import { plainText } from "../markdown/plain";
import type { TableLines } from "./blocks";
import { noteName } from "./table";

const LONGEST = 80;
/** With room for its marks. */
const LONGEST_LINE = 320;
const MOST_PLAIN_WORDS = 5;
const CALLOUT = /^\[![^\]]*\][-+]? ?/;
const BOLD = /^(\*\*|__)(?:(?!\1).)+\1:?(?: *\([^()]*\))?:?$|^<(b|strong|caption)>.*<\/\2>$/i;
/** A value after its label, as in `**Range** 30 feet`. */
const LABELLED = lazy(() => /^(\*\*|__)((?:(?!\1).)+)\1 *[\p{L}\d]/u);
/** Says what kind of thing it is, where it came from or how to roll it. */
const LABEL =
  /^(?:categor\w+|types?|tags?|sources?|credits?|authors?|system|genre|book|pages?|dic?e\S*|roll|notes?|version|date|status|licen[cs]e|link|url|see(?: also)?|related|up|parent|aliases|quelle|fuente) ?:/i;
const CREDIT =
  /^(?:(?:adapted|taken|borrowed|inspired|based|written|made|found|courtesy|copyright|sources?|credits?)\b|(?:from|by|via) |[©—–~]|\(c\))|\b(?:pp?g?\.|page) ?\d|https?:|www\./i;
const INSTRUCTION =
  /^(?:(?:re-?)?roll|throw|use|choose|pick|select|see|add|check|consult|determine|read|würfle|wirf|lancez?|jetez?|tira|lanza|role)\b/i;
const LEAD_IN =
  /^(?:when|whenever|if|each|every|once|to|for|then|also|or|and)\b|\b(?:is|are|has|have|you|your|we|they|it|here|there|can|will|may|following|below)\b/i;
/** Words that any table could be called. */
const GENERIC =
  /^(?:the|a|random|rollable|dic?e|rolls?|tables?|lists?|results?|entry|entries|outcomes?|descriptions?|notes?|tips?|info|\d*d\d*|\d+)$/i;

export function isGeneric(name: string): boolean {
  return (withLetterD(name).match(/[\p{L}\p{N}]+/gu) ?? []).every((word) => GENERIC.test(word));
}

function isName(words: string): boolean {
  return words.length <= LONGEST && !isGeneric(words) && !LABEL.test(words);
}

function wordsOf(line: string): string {
  return plainText(line.slice(0, LONGEST_LINE)).replace(CALLOUT, "").replace(/ ?:$/, "");
}

/** A link, a tag, a picture, a comment or a field, which stand by a table and say nothing of what it is. */
function isAside(line: string): boolean {
  return (
    /dice\S*:|::|^(?:!\[|#|%%|<!--|\^)|^\W*\[.*[\])]\W*$/.test(
      line.slice(0, LONGEST_LINE).replace(CALLOUT, ""),
    ) || CREDIT.test(wordsOf(line))
  );
}

/** A bold line or a callout's title can stand a few lines up. Plain words must be few, and next to the table or led by a die. */
function captionIn(prose: readonly string[]): string | undefined {
  const lines = prose.filter((line) => !isAside(line));
  const caption = lines.find((line, index) => {
    const words = wordsOf(line);
    if (!isName(words) || INSTRUCTION.test(words)) return false;
    if (CALLOUT.test(line) || /^table\b[^:]{0,9}:/i.test(words)) return true;
    if (line.length <= LONGEST_LINE && BOLD.test(line)) return !words.endsWith(".");
    if (!isGeneric(LABELLED().exec(line.slice(0, LONGEST_LINE))?.[2] ?? "")) return false;
    return (
      (index === 0 || /^\d*d\d/i.test(withLetterD(words))) &&
      words.split(" ").length <= MOST_PLAIN_WORDS &&
      !/[.!?,;]$|:/.test(words) &&
      !LEAD_IN.test(words)
    );
  });
  return caption && wordsOf(caption);
}

/** The innermost heading that is a name. `headings` are outermost first. */
export function nameByHeadings(headings: readonly string[], path: string): string {
  return [...headings].reverse().find(isName) ?? noteName(path);
}

/** `inner` is a title in the table itself. */
export function nameTable(
  inner: string,
  { prose, headings }: TableLines,
  path: string,
): { name: string; aliases: string[] } {
  const own = wordsOf(inner);
  const name = (isName(own) ? own : captionIn(prose)) ?? nameByHeadings(headings, path);
  const others = [own, ...prose.map(wordsOf), ...headings.slice(-1)];
  return { name, aliases: others.filter((words) => words && words !== name && words.length <= LONGEST) };
}
