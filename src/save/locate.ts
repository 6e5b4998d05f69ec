import { findFences } from "../markdown/outline";
import { rememberingEach } from "../markdown/remember";
import type { Fence } from "../markdown/scanner";
import { bodyOf, sameBody } from "./fence";
import { linesWithKey } from "./header";
import { parseFence } from "./parse";

/** Lines of the note, from 0, among which a fence starts. It is the `nth` of the `alike` ones drawn from them. */
export interface LineHint {
  first: number;
  last: number;
  nth: number;
  alike: number;
}

export interface FenceText {
  language: string;
  body: readonly string[];
}

/** What a player was looking at when they acted. */
export interface Seen extends FenceText {
  /** The surest first. Asked only when the text alone cannot tell which fence is meant. */
  where: () => LineHint[];
  /** The note has held two such fences, so a lone match may be the other. */
  hadTwin: boolean;
}

export type Located =
  { found: Fence; twins: number } | { found: null; because: "changed" | "unclosed" | "twins" };

export function fencesOf(note: string, language: string): Fence[] {
  return findFences(note).filter((fence) => fence.language.toLowerCase() === language);
}

export function isSameFence(one: FenceText, other: FenceText): boolean {
  return one.language === other.language && sameBody(one.body, other.body);
}

/** A fence is compared with one body when it is drawn, when it is locked and when it is written to. */
const matches = rememberingEach<Fence, boolean>();

export function twinsOf(note: string, { language, body }: FenceText): Fence[] {
  return fencesOf(note, language).filter((fence) =>
    matches(fence, body, () => sameBody(bodyOf(fence), body)),
  );
}

/** The twin that a clue points at, if the clue accounts for every twin in its lines. */
export function singleOut(twins: readonly Fence[], clues: readonly LineHint[]): Fence | undefined {
  for (const { first, last, nth, alike } of clues) {
    const within = twins.filter((fence) => first <= fence.first && fence.first <= last);
    if (within.length === alike) return within[nth];
  }
  return undefined;
}

/** Finds the fence by its text, since line numbers go stale. It never guesses between twins. */
export function locate(note: string, seen: Seen): Located {
  const twins = twinsOf(note, seen);
  const found = twins.length > 1 || seen.hadTwin ? singleOut(twins, seen.where()) : twins[0];
  if (!found) return { found: null, because: twins.length > 0 ? "twins" : "changed" };
  return found.closing ? { found, twins: twins.length } : { found: null, because: "unclosed" };
}

export function seedOf(fence: Fence): string {
  return linesWithKey(parseFence(bodyOf(fence)), "seed")[0]?.value ?? "";
}
