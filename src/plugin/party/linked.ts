// A game and the notes that its heroes link to.
import type { TFile } from "obsidian";
import type { Procedure } from "../../dice/procedure";
import { listed } from "../../english/words";
import { linkTarget, linksIn } from "../../markdown/links";
import type { PartyEvent } from "../../party/events";
import { HERO_FIELDS, type HeroField, type HeroStats, PLAIN_HERO } from "../../party/hero";
import { heroLine, readHero, rewriteHero } from "../../party/hero-line";
import type { GameEvent, Grammar } from "../../save/events";
import { editBody } from "../../save/fence";
import { changeHeaderLine } from "../../save/header";
import { type Replay, type Rulebook, readGame } from "../../save/replay";
import { type HeroNote, readHeroNote, rereadHeroes } from "../../sheets/hero-note";
import { type Linking, linkHeroes, unreadLines } from "../../sheets/linked-lines";
import { readVault } from "../answerer";
import { GameView } from "../display/game-view";
import { linkTo } from "../link-to";
import { pickAmong } from "../prompts/picker";
import { runWithPlayer } from "../prompts/run-with-player";
import { runAndReport, showWarning } from "../report";
import { SavedGame } from "../saving/saved-game";
import type { Varto } from "../varto";
import { pickHeroNotes } from "./hero-form";
import type { LockedParty } from "./locked-game";

/** A game as it is with the numbers of each `hero: [[Note]]` line, and the edits that would write them in. */
export type Linked<State, Event> = Linking & { game: Replay<State, Event> };

/** What linking needs to know of a game. */
interface Linkable<State, Event> {
  rules: Rulebook<State, Event>;
  heroFields: readonly HeroField[];
}

/** The note that a game is in, from which its links are seen. */
interface Playing {
  varto: Varto;
  file: TFile;
}

export function readingFrom<Result>({ varto, file }: Playing, procedure: Procedure<Result>): Promise<Result> {
  return readVault(varto, procedure, file.path);
}

function needsLinking(grammar: Grammar, game: Replay<unknown, unknown>): boolean {
  return !game.fault && game.state !== null && unreadLines(grammar, game).length > 0;
}

export async function withLinkedHeroes<State, Event extends GameEvent>(
  { rules, heroFields }: Linkable<State, Event>,
  saved: SavedGame,
  game: Replay<State, Event>,
): Promise<Linked<State, Event>> {
  if (!needsLinking(rules.grammar, game)) return { game, edits: [], warnings: [] };
  const linking = await readingFrom(saved, linkHeroes(unreadLines(rules.grammar, game), heroFields));
  return { ...linking, game: readGame(rules, editBody(game.body, linking.edits), game) };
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
    shown.set(view, { ...(await withLinkedHeroes(definition, saved, game)), body });
    view.redraw();
  });
  return null;
}

export function noteAt({ varto, file }: Playing, link = ""): TFile | null {
  const path = linksIn(link)[0]?.path;
  return path ? varto.app.metadataCache.getFirstLinkpathDest(path, file.path) : null;
}

/** Never makes a note, as following a link to a missing one would. */
export async function openHeroNote(home: Playing, link: string): Promise<void> {
  const [target] = linksIn(link);
  if (!target || !noteAt(home, link))
    throw new Error(
      `The note “${target?.path ?? link}” cannot be found. If it was renamed, pick “Link a hero to a note” in the game's menu.`,
    );
  await home.varto.app.workspace.openLinkText(linkTarget(target), home.file.path, "tab");
}

export async function rereadNotes(locked: LockedParty): Promise<void> {
  const { varto, file, party } = locked;
  const events: PartyEvent[] = [];
  await runWithPlayer(varto, () => rereadHeroes({ party, record: (event) => events.push(event) }), {
    home: file.path,
  });
  if (events.length > 0) return void (await locked.play({ type: "party", events }));
  const kept = party.heroes.flatMap(({ name, stats }) =>
    (stats.keep ?? []).map((field) => `${name}'s ${HERO_FIELDS[field].label.toLowerCase()}`),
  );
  showWarning(
    `No number has changed.${kept.length > 0 ? ` Kept as you typed: ${listed(kept)}.` : ""}`,
    "reread",
  );
}

/** The start of a form for the hero in a note. */
export async function heroFrom(home: Playing, file: TFile): Promise<{ hero: HeroStats; note: HeroNote }> {
  const link = linkTo(home.varto.app, file, home.file.path);
  const note = await readingFrom(home, readHeroNote(link));
  return { hero: { ...PLAIN_HERO, ...note.numbers, name: note.name, note: link }, note };
}

/** Asks for the note of a hero who has none, or whose note has been renamed. Their numbers stay until it is read. */
export async function relink(locked: LockedParty): Promise<void> {
  const choices = locked.party.heroes.map(({ name, stats }) => ({
    title: name,
    detail: stats.note,
    value: name,
  }));
  const who = await pickAmong(locked.varto.app, "Which hero?", choices);
  const [file] = who === null ? [] : await pickHeroNotes(locked.varto, false);
  if (who === null || !file) return;
  const [line, note] = [heroLine(locked.game.parsed, who), linkTo(locked.varto.app, file, locked.file.path)];
  if (line)
    await locked.edit({
      edits: changeHeaderLine(line, rewriteHero(line, { ...readHero(line.value), note })),
    });
  else await locked.play({ type: "party", events: [{ is: "update", who, note }] });
}
