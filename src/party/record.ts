import { type EventOf, type Grammar, readEvents, writeEvents } from "../save/events";
import { type LineEdit, editBody } from "../save/fence";
import { linesWithKey, setHeader } from "../save/header";
import { appendAction } from "../save/log";
import { type Replay, TOO_LARGE, isTooLarge, stampVersion } from "../save/replay";
import type { HeroStats } from "./hero";
import { completeHeroes, writeHero } from "./hero-line";

/** What a game was played with, where its fence was silent. */
export interface Defaults {
  seed: string;
  hero?: HeroStats;
}

/** Logs one action. The first also writes in the defaults that it used, so that they can never shift. */
export function recordAction<G extends Grammar>(
  grammar: G,
  { body, parsed, seed }: Replay<unknown, EventOf<G>>,
  events: readonly EventOf<G>[],
  defaults: Defaults,
): LineEdit[] {
  const edits: LineEdit[] = [];
  if (parsed.actions.length === 0) edits.push(...stampVersion(parsed), ...completeHeroes(parsed));
  if (!seed) edits.push(...setHeader(parsed, "seed", [defaults.seed]));
  if (defaults.hero && linesWithKey(parsed, "hero").length === 0)
    edits.push(...setHeader(parsed, "hero", [writeHero(defaults.hero)]));
  const line = writeEvents(grammar, events);
  // Throws, before anything is written, if a table gave a value that could not be read back.
  readEvents(grammar, line);
  edits.push(...appendAction(body, parsed, line));
  if (isTooLarge(editBody(body, edits))) throw new Error(`This action does not fit: ${TOO_LARGE}.`);
  return edits;
}
