import { BOX } from "../../box/state";
import { DUNGEON } from "../../dungeon/state";
import { findFences, markedSpans, outline } from "../../markdown/outline";
import type { Fence } from "../../markdown/scanner";
import { bodyOf } from "../../save/fence";
import { linesWithKey } from "../../save/header";
import { parseFence } from "../../save/parse";
import { pickAmong } from "../prompts/picker";
import { linkedMap } from "../properties";
import type { NoteTarget } from "../saving/results";
import { SavedGame } from "../saving/saved-game";
import type { Varto } from "../varto";

export const LANGUAGES = [BOX.language, DUNGEON.language];

/** Quick enough to decide which commands to offer, and wrong only by offering too many. */
export function mayHoldGame(text: string, boxOnly = false): boolean {
  return boxOnly ? /(?:```|~~~) *varto(?![\w-])/i.test(text) : /(?:```|~~~) *varto|^dungeon *:/im.test(text);
}

/** A game that the player has commented out is not one that a command should play. */
function shownGames(text: string, languages: readonly string[]): Fence[] {
  const comments = text.includes("%%") ? markedSpans(outline(text), "%%") : [];
  const hidden = (fence: Fence): boolean =>
    comments.some(({ first, last }) => first < fence.first && fence.first < last);
  return findFences(text).filter(
    (fence) => languages.includes(fence.language.toLowerCase()) && !hidden(fence),
  );
}

export function seedOf(fence: Fence): string {
  return linesWithKey(parseFence(bodyOf(fence)), "seed")[0]?.value ?? "";
}

/**
 * The game that a command means: the note's own that the cursor is in or after, or else the map that it
 * links to. Returns undefined if there is none, and null if the player declines to pick one.
 */
export async function currentGame(
  varto: Varto,
  { file, editor }: NoteTarget,
  languages: readonly string[],
): Promise<SavedGame | null | undefined> {
  const text = await varto.writer.read(file);
  const own = shownGames(text, languages);
  const cursor = editor && varto.writer.editorOf(file, editor) ? editor.getCursor().line : Infinity;
  const fence = own.filter(({ first }) => first <= cursor).at(-1) ?? own[0];
  if (fence) return SavedGame.at(varto, file, text, fence);

  const linked = languages.includes(DUNGEON.language) ? linkedMap(varto, file, text) : null;
  if (!linked) return undefined;
  const mapText = await varto.writer.read(linked);
  const maps = shownGames(mapText, [DUNGEON.language]);
  if (maps.length === 0)
    throw new Error(`“${linked.basename}” holds no dungeon. Run “Insert dungeon” there first.`);
  const map = await pickAmong(
    varto.app,
    "Which dungeon?",
    maps.map((value) => ({ title: seedOf(value), detail: `Line ${value.first + 1}`, value })),
  );
  return map && SavedGame.at(varto, linked, mapText, map);
}
