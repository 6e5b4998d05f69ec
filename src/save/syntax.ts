import { lazy } from "../dice/lazy";

/** Something in a fence that cannot be read. The reader adds the line. */
export class Unreadable extends Error {}

/** The text between two commas, and what it held in round brackets. */
export interface Phrase {
  text: string;
  dice: string;
  /** As written, brackets and all. */
  raw: string;
}

export const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|[“„][^“”]*[”“]`;
const TOKEN = new RegExp(`${QUOTED}|[^"“„,;()]+|[^]`, "gy");
const NEEDS_QUOTES = lazy(
  () => /<%|::|[,;()"`“”„\p{Cc}\p{Cs}\u200b\u200e\u200f\u2060]|[^\S ]|^[\s'‘«:=]|\s$|\s\s|^$/u,
);
const QUOTE_PAIRS = ['""', "“”", "„“", "„”", "''", "‘’", "«»"];

/** Splits a line at `;` into events, and each of those at `,`. */
export function splitPhrases(line: string): Phrase[][] {
  let phrase: Phrase = { text: "", dice: "", raw: "" };
  let event = [phrase];
  const events = [event];
  let depth = 0;
  for (const [token] of line.matchAll(TOKEN)) {
    if (token.length === 1 && '"“„'.includes(token)) throw new Unreadable("a quotation mark is never closed");
    if (depth > 0 || (token !== "," && token !== ";")) phrase.raw += token;
    if (token === ")" && --depth < 0) throw new Unreadable("a round bracket closes that was never opened");
    if (depth > 0) phrase.dice += token;
    if (token === "(") depth++;
    if (depth > 0 || token === ")") continue;
    if (token === "," || token === ";") {
      phrase = { text: "", dice: "", raw: "" };
      if (token === ";") events.push((event = []));
      event.push(phrase);
    } else {
      phrase.text += token;
    }
  }
  if (depth > 0) throw new Unreadable("a round bracket is never closed");
  return events
    .map((phrases) => phrases.filter(({ text }) => text.trim() !== ""))
    .filter(({ length }) => length > 0);
}

/** Parts `hp 14` into its name, in lower case, and its value. `HP: 14` and `hp=14` read the same. */
export function splitField(text: string): [name: string, value: string] {
  const trimmed = text.trim();
  const [head = "", name = ""] = /^([\p{L}_]+(?:-\p{L}+)*)\s*[:=]?/u.exec(trimmed) ?? [];
  return [name.toLowerCase(), trimmed.slice(head.length).trim()];
}

export function isQuoted(value: string): boolean {
  return value.length > 1 && QUOTE_PAIRS.includes(value.charAt(0) + value.slice(-1));
}

export function unquote(written: string): string {
  const value = written.trim();
  if (!isQuoted(value)) return value.replace(/\s+/g, " ").normalize();
  if (value.startsWith('"')) {
    try {
      return String(JSON.parse(value)).normalize();
    } catch {
      // Typed by hand, with a bare backslash or tab: it means what it says.
    }
  }
  return value.slice(1, -1).normalize();
}

export function quote(text: string, always = false): string {
  if (!always && !NEEDS_QUOTES().test(text)) return text;
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(
    /<(?=%)|:(?=:)|[`\u0085\u2028\u2029\u200b\u200e\u200f\u2060\uFEFF]/g,
    escape,
  );
}

/** Turns typographic dashes and minus signs into the keyboard's. */
export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, "-");
}

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A short quotation of bad input, for a message. */
export function excerpt(text: string): string {
  return `“${shorten(text, 40)}”`;
}
