// A journal is nearly all prose and Varto's callouts, and the table reader need not go through those.
import { lazy } from "../dice/lazy";
import { indexOrEnd } from "../markdown/text";
import { MOST_PROSE } from "./blocks";

/** A line that does not begin as words do, or a sign that could open or close a fence, a comment or a block. */
const NOT_PROSE = lazy(() => /[\r<>^%$]|^(?![\p{L}"“'‘(]|\[\[|$)/mu);
const WIKILINK = /\[\[[^[\]`\\]*\]\]/g;

function isProse(paragraph: string): boolean {
  const hasCells = paragraph.includes("|") && paragraph.replace(WIKILINK, "").includes("|");
  return paragraph !== "" && !hasCells && !NOT_PROSE().test(paragraph);
}

function isRecord(paragraph: string): boolean {
  return paragraph.startsWith("> [!varto") && !/\n[^>]|\r/.test(paragraph);
}

/**
 * The note without the middle of each long stretch of prose and records. It has the same tables under the same
 * names, so it serves for listing them; but they are on other lines, and prose between numbered items is lost.
 */
export function shortened(text: string): string {
  const kept: string[] = [];
  // The end of the stretch so far, which may hold the next table's caption.
  let prose: string[] = [];
  let record: string[] = [];
  let isInStretch = false;
  for (const paragraph of text.split(/\n\n+/)) {
    const isOurs = isRecord(paragraph);
    const isIdle = isOurs || isProse(paragraph);
    if (!isInStretch || !isIdle) {
      kept.push(...prose, ...record, paragraph);
      [prose, record] = [[], []];
    } else if (isOurs) record = [paragraph];
    else [prose, record] = [[...prose.slice(1 - MOST_PROSE), paragraph], []];
    isInStretch = isIdle;
  }
  return [...kept, ...prose, ...record].join("\n\n");
}

/** Play goes on at a journal's end, so what was above the cursor last time is most often still there. */
let above = { whole: "", short: "" };

/** The same, with the paragraph at `offset` kept, and the place that `offset` has moved to. */
export function shortenedAround(text: string, offset: number): { text: string; offset: number } {
  const from = Math.max(0, text.lastIndexOf("\n\n", offset - 2));
  const to = indexOrEnd(text, "\n\n", offset);
  const whole = text.slice(0, from);
  const { length } = above.whole;
  const isKnown = whole.slice(0, length) === above.whole && text.startsWith("\n\n", length);
  above = { whole, short: shortened(isKnown ? above.short + whole.slice(length) : whole) };
  return {
    text: above.short + text.slice(from, to) + shortened(text.slice(to)),
    offset: above.short.length + offset - from,
  };
}
