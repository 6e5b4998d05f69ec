// A game and the notes that its heroes link to.
import type { TFile } from "obsidian";
import type { Procedure } from "../../dice/procedure";
import { listed } from "../../english/words";
import { linksIn } from "../../markdown/links";
import type { PartyEvent } from "../../party/events";
import { HERO_FIELDS, type HeroStats, PLAIN_HERO } from "../../party/hero";
import { changeHero, heroLine } from "../../party/hero-line";
import { type HeroNote, readHeroNote } from "../../sheets/hero-note";
import { rereadHeroes } from "../../sheets/reread";
import { readVault } from "../answerer";
import { linkTo } from "../link-to";
import type { Playing } from "../links/follow";
import { openLink } from "../links/open";
import { pickAmong } from "../prompts/picker";
import { runWithPlayer } from "../prompts/run-with-player";
import { showWarning } from "../report";
import { pickHeroNotes } from "./hero-form";
import { type LockedParty, recordEvents } from "./locked-game";

export function readingFrom<Result>({ varto, file }: Playing, procedure: Procedure<Result>): Promise<Result> {
  return readVault(varto, procedure, file.path);
}

/** As `readingFrom`, with the player at hand to answer its questions. */
export function askingFrom<Result>(
  { varto, file }: Playing,
  start: () => Procedure<Result>,
  real?: boolean,
): Promise<Result> {
  return runWithPlayer(varto, start, { home: file.path, real });
}

export function linkFrom({ varto, file }: Playing, note: TFile): string {
  return linkTo(varto.app, note, file.path);
}

/** Never makes a note, as following a link to a missing one would. */
export async function openHeroNote(home: Playing, link: string): Promise<void> {
  const [target] = linksIn(link);
  if (!target || !(await openLink(home, target, false)))
    throw new Error(
      `The note “${target?.path ?? link}” cannot be found. If it was renamed, pick “Party” in the game's menu, and then “Link to a note”.`,
    );
}

export async function rereadNotes(locked: LockedParty): Promise<void> {
  const { party } = locked;
  const events: PartyEvent[] = [];
  await askingFrom(locked, () => rereadHeroes({ party, record: (event) => events.push(event) }));
  if (events.length > 0) return void (await recordEvents(locked, ...events));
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
  const link = linkFrom(home, file);
  const note = await readingFrom(home, readHeroNote(link));
  return { hero: { ...PLAIN_HERO, ...note.numbers, name: note.name, note: link }, note };
}

/** Asks for the note of a hero who has none, or whose note cannot be found. Their numbers stay until it is read. */
export async function relink(locked: LockedParty): Promise<void> {
  const { varto, party, game } = locked;
  const choices = party.heroes.map(({ name, stats }) => ({
    title: name,
    detail: stats.note,
    value: name,
  }));
  const who = await pickAmong(varto.app, "Which hero?", choices);
  if (who === null) return;
  const [file] = await pickHeroNotes(varto, false);
  if (!file) return;
  const [line, note] = [heroLine(game.parsed, who), linkFrom(locked, file)];
  if (line) await locked.edit({ edits: changeHero(line, { note, isBare: party.isOwnSystem }) });
  else await recordEvents(locked, { is: "update", who, note });
}
