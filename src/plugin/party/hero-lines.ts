// Reads the notes of a game's `hero: [[Note]]` lines.
import type { Procedure } from "../../dice/procedure";
import { type HeroField, fieldsInUse } from "../../party/hero";
import type { GameEvent, Grammar } from "../../save/events";
import { editBody } from "../../save/fence";
import { isOwnSystem } from "../../save/header";
import { type Replay, type Rulebook, readGame } from "../../save/replay";
import { type Linking, linkHeroes, unreadLines } from "../../sheets/linked-lines";
import { GameView } from "../display/game-view";
import { runAndReport } from "../report";
import { SavedGame } from "../saving/saved-game";
import { askingFrom, readingFrom } from "./linked";

/** A game as it is with the numbers of each `hero: [[Note]]` line, and the edits that would write them in. */
export type Linked<State, Event> = Linking & { game: Replay<State, Event> };

/** What linking needs to know of a game. */
interface Linkable<State, Event> {
  rules: Rulebook<State, Event>;
  heroFields: readonly HeroField[];
}

function needsLinking(grammar: Grammar, game: Replay<unknown, unknown>): boolean {
  return !game.fault && game.state !== null && unreadLines(grammar, game).length > 0;
}

async function linked<State, Event extends GameEvent>(
  { rules, heroFields }: Linkable<State, Event>,
  game: Replay<State, Event>,
  run: (start: () => Procedure<Linking>) => Promise<Linking>,
): Promise<Linked<State, Event>> {
  if (!needsLinking(rules.grammar, game)) return { game, edits: [], warnings: [] };
  const isBare = isOwnSystem(game.parsed);
  const linking = await run(() =>
    linkHeroes(unreadLines(rules.grammar, game), fieldsInUse(heroFields, isBare), isBare),
  );
  return { ...linking, game: readGame(rules, editBody(game.body, linking.edits), game) };
}

/** For a change to the game. It asks about any number that is in doubt, and throws if the player closes the question. */
export function withLinkedHeroes<State, Event extends GameEvent>(
  definition: Linkable<State, Event>,
  saved: SavedGame,
  game: Replay<State, Event>,
): Promise<Linked<State, Event>> {
  return linked(definition, game, (start) => askingFrom(saved, start));
}

/** For showing the game, or its heroes. It asks nothing. */
export function linkedQuietly<State, Event extends GameEvent>(
  definition: Linkable<State, Event>,
  saved: SavedGame,
  game: Replay<State, Event>,
): Promise<Linked<State, Event>> {
  return linked(definition, game, (start) => readingFrom(saved, start()));
}

const shown = new WeakMap<GameView, Linked<unknown, GameEvent> & { body: readonly string[] }>();

/** Notes take a moment to read, so this is null until they have been, and the view is then drawn again. */
export function linkedForView(
  definition: Linkable<unknown, GameEvent>,
  view: GameView,
  game: Replay<unknown, GameEvent>,
): Linked<unknown, GameEvent> | null {
  const { saved, varto, body } = view;
  if (!saved || !needsLinking(definition.rules.grammar, game)) return { game, edits: [], warnings: [] };
  const known = shown.get(view);
  if (known?.body === body) return known;
  runAndReport(varto, async () => {
    shown.set(view, { ...(await linkedQuietly(definition, saved, game)), body });
    view.redraw();
  });
  return null;
}
