import { text as words } from "../save/codecs";
import type { Grammar } from "../save/events";
import { type LineEdit, editBody } from "../save/fence";
import { type ParsedFence, parseFence } from "../save/parse";
import { excerpt, quote, splitField, splitPhrases, unquote } from "../save/syntax";

/** A place in the log where a fighter is named: `written` starts at `column` of the body's `line`. */
interface Mention {
  keyword: string;
  line: number;
  column: number;
  written: string;
}

export function mentionsOf(
  name: string,
  grammar: Grammar,
  body: readonly string[],
  parsed: ParsedFence,
): Mention[] {
  return parsed.actions.flatMap(({ text, line }) => {
    const whole = body[line] ?? "";
    let passed = 0;
    return splitPhrases(text).flatMap((phrases) => {
      const [keyword] = splitField(phrases[0]?.text ?? "");
      const fields = grammar[keyword] ?? {};
      return phrases.flatMap(({ text: phrase, raw }, index) => {
        const [field, written] = splitField(phrase);
        const start = whole.indexOf(raw.trim(), passed);
        passed = Math.max(passed, start + raw.trim().length);
        const names =
          index === 0
            ? fields.who?.subject
            : (field === "who" || field === "from") && fields[field]?.read === words.read;
        const column = whole.indexOf(written, start + field.length);
        return names && unquote(written) === name ? [{ keyword, line, column, written }] : [];
      });
    });
  });
}

/** The log knows a hero by name. Only the name changes: the rest of each line stays as it was written. */
export function renameInLog(
  old: string,
  name: string,
  grammar: Grammar,
  body: readonly string[],
  parsed: ParsedFence,
): LineEdit[] {
  if (old === name) return [];
  const mentionsOfHero = (who: string): Mention[] => {
    const found = mentionsOf(who, grammar, body, parsed);
    if (found.some(({ keyword }) => keyword === "meet"))
      throw new Error(
        `A foe in this game is called ${excerpt(who)} too, so the log could not tell them apart.`,
      );
    return found;
  };
  const mentions = mentionsOfHero(old);
  if (mentionsOfHero(name).length > 0) throw new Error(`Another hero is called ${excerpt(name)}.`);
  const lines = new Map<number, string>();
  for (const { line, column, written } of [...mentions].reverse()) {
    const text = lines.get(line) ?? body[line] ?? "";
    lines.set(line, text.slice(0, column) + quote(name) + text.slice(column + written.length));
  }
  const edits = [...lines].map(([line, text]): LineEdit => ({ kind: "replace", line, text }));

  // In a line typed by hand, what looks like the name may be a remark about it.
  const next = editBody(body, edits);
  const renamed = mentionsOf(name, grammar, next, parseFence(next));
  const missed = mentions.find(({ line }, index) => renamed[index]?.line !== line);
  if (missed) throw new Error(`The name on line ${missed.line + 1} of this block has to be changed by hand.`);
  return edits;
}
