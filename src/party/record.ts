import { type EventOf, type Grammar, writeEvents } from "../note/events";
import { type LineEdit, editBody } from "../note/fence";
import { type Game, TOO_LARGE, isTooLarge, stampVersion } from "../note/game";
import { appendAction, setLines, settingsFor } from "../note/sheet";
import { type Hero, completeHeroes, writeHero } from "./hero";

/** What a game was played with, where its fence was silent. */
export interface Defaults {
  seed: string;
  hero?: Hero;
}

/** Logs one action. The first also writes in the defaults that it used, so that they can never shift. */
export function recordAction<G extends Grammar>(
  grammar: G,
  { body, sheet, seed }: Game<unknown, EventOf<G>>,
  events: readonly EventOf<G>[],
  defaults: Defaults,
): LineEdit[] {
  const edits: LineEdit[] = [];
  if (sheet.actions.length === 0) edits.push(...stampVersion(sheet), ...completeHeroes(body, sheet));
  if (!seed) edits.push(...setLines(sheet, "seed", [defaults.seed]));
  if (defaults.hero && settingsFor(sheet, "hero").length === 0)
    edits.push(...setLines(sheet, "hero", [writeHero(defaults.hero)]));
  edits.push(...appendAction(body, sheet, writeEvents(grammar, events)));
  if (isTooLarge(editBody(body, edits))) throw new Error(`This action does not fit: ${TOO_LARGE}.`);
  return edits;
}
