import type { App, TFile } from "obsidian";
import { findFences, markedSpans, outline } from "../../markdown/outline";
import type { Fence } from "../../markdown/scanner";
import { bodyOf } from "../../save/fence";
import { seedOf } from "../../save/locate";
import { parseFence } from "../../save/parse";
import { pickAmong } from "../prompts/picker";
import { linkIn, linkedNote } from "../properties";
import { SavedGame } from "../saving/saved-game";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import type { Game } from "./game";

/** Quick enough to decide which commands to offer, and wrong only by offering too many. */
export function mayHoldGame(text: string, { rules, journal }: Game): boolean {
  const link = journal ? `|^["']?${journal.property}["']? *:` : "";
  return new RegExp(String.raw`(?:\x60{3}|~~~) *${rules.language}(?![\w-])${link}`, "im").test(text);
}

/** The path that a note's `property` links to, as far as Obsidian's cache knows. */
export function cachedLink({ metadataCache }: App, file: TFile, property: string): string | undefined {
  return linkIn(metadataCache.getFileCache(file)?.frontmatter ?? {}, property);
}

/** For an editor that holds only a section of its note, and so not its properties. */
export function mayLinkToGame(app: App, file: TFile, { journal }: Game): boolean {
  return Boolean(journal && cachedLink(app, file, journal.property));
}

export function gameIn(fence: Fence, games: readonly Game[]): Game | undefined {
  return games.find(({ rules }) => rules.language === fence.language.toLowerCase());
}

/** A game that the player has commented out is not one that a command should play. */
function shownGames(text: string, games: readonly Game[]): Fence[] {
  const comments = text.includes("%%") ? markedSpans(outline(text), "%%") : [];
  const hidden = (fence: Fence): boolean =>
    comments.some(({ first, last }) => first < fence.first && fence.first < last);
  return findFences(text).filter((fence) => gameIn(fence, games) && !hidden(fence));
}

/** The games that a command could mean: the note's own that the cursor is in or after, or else those that it links to. */
export async function gamesMeant(
  varto: Varto,
  { file, editor }: Target,
  games: readonly Game[],
): Promise<{ file: TFile; text: string; fences: Fence[]; linked?: Game } | undefined> {
  if (!file) return undefined;
  const text = await varto.writer.read(file);
  const own = shownGames(text, games);
  // An embed's editor counts its lines from the section that it holds.
  const editing = varto.writer.editorFor({ file, editor });
  const cursor = editing?.getValue() === text ? editing.getCursor().line : Infinity;
  const fence = own.filter(({ first }) => first <= cursor).at(-1) ?? own[0];
  if (fence) return { file, text, fences: [fence] };
  for (const game of games) {
    const note = game.journal && linkedNote(varto, file, text, game.journal.property);
    if (!note) continue;
    const its = await varto.writer.read(note);
    return { file: note, text: its, fences: shownGames(its, [game]), linked: game };
  }
  return undefined;
}

/** Returns undefined if there is none, and null if the player declines to pick one. */
export async function currentGame(
  varto: Varto,
  target: Target,
  games: readonly Game[],
): Promise<SavedGame | null | undefined> {
  const meant = await gamesMeant(varto, target, games);
  if (!meant) return undefined;
  const { file, text, fences, linked } = meant;
  const kind = linked?.journal?.property;
  if (linked && fences.length === 0)
    throw new Error(`“${file.basename}” holds no ${kind}. Run “${linked.insert.name}” there first.`);
  const fence = await pickAmong(
    varto.app,
    `Which ${kind}?`,
    fences.map((value) => ({
      title: linked?.titleOf?.(parseFence(bodyOf(value))) ?? seedOf(value),
      detail: `Line ${value.first + 1}, seed ${seedOf(value)}`,
      value,
    })),
  );
  return fence && SavedGame.at(varto, file, text, fence);
}
