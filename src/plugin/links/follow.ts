// Keeps the links in games pointing at the notes that they meant.
import { type Component, TFile } from "obsidian";
import { Stopped } from "../../dice/procedure";
import { findFences } from "../../markdown/outline";
import { type LineEdit, bodyOf, editBody, editFence } from "../../save/fence";
import { linksOf, relinkBody } from "../../save/links";
import { lostFenceAfter } from "../../save/lost-fence";
import { type Rulebook, readGame } from "../../save/replay";
import { linkedFile } from "../link-to";
import { askForm } from "../prompts/prompt";
import { soon } from "../soon";
import type { Varto } from "../varto";

/** The note that a game is in, from which its links are seen. */
export interface Playing {
  varto: Varto;
  file: TFile;
}

type Rules = Rulebook<unknown, unknown>;

const MOST_CHOICES = 6;

/** The shortest path that leads there. A note in the vault's root has only a slash to tell it from a nearer one. */
function pathTo({ varto, file }: Playing, note: TFile): string {
  const { app } = varto;
  const whole = note.path.replace(/\.md$/, "");
  const leadsThere = (path: string): boolean => linkedFile(app, path, file) === note;
  return [app.metadataCache.fileToLinktext(note, file.path), whole].find(leadsThere) ?? `/${whole}`;
}

/** The new path for a link that means `note`, if it leads elsewhere. */
function aim(home: Playing, link: string, note: TFile): [string, string][] {
  const { varto, file } = home;
  varto.links.remember(file, link, note);
  if (linkedFile(varto.app, link, file) === note) return [];
  const path = pathTo(home, note);
  varto.links.remember(file, path, note);
  return [[link, path]];
}

/** None at all, if the game could not be read with them. */
function safeEdits(rules: Rules, body: readonly string[], moved: readonly [string, string][]): LineEdit[] {
  const edits = moved.length > 0 ? relinkBody(body, new Map(moved)) : [];
  return edits.length > 0 && readGame(rules, editBody(body, edits)).fault ? [] : edits;
}

/** Null if it is none of them. Throws `Stopped` if the player will not say. */
export async function askWhichNote(
  { varto, file }: Playing,
  link: string,
  notes: readonly TFile[],
): Promise<TFile | null> {
  const [title, isAlone] = [`Which note is “${link}”?`, notes.length === 1];
  const offered = notes.slice(0, MOST_CHOICES).map(({ path }, at) => ({ id: `note-${at}`, label: path }));
  const picked = await askForm(varto, {
    title,
    text: isAlone
      ? "The note that this game linked to has gone, and another has its name."
      : "This game's link could mean more than one note. Varto reads and writes only the one that you pick.",
    buttons: [...offered, { id: "none", label: isAlone ? "Not that one" : "None of these" }],
    // A stray Enter must not hand a hero's spoils to a stranger's note.
    usual: isAlone ? "" : undefined,
    read: (_, button) => ({ note: notes[offered.findIndex(({ id }) => id === button)] }),
  });
  if (!picked) throw new Stopped(title);
  if (picked.note) varto.links.remember(file, link, picked.note);
  return picked.note ?? null;
}

/** Notes where a game's links lead, wherever that is beyond doubt. */
export function seeLinks({ varto, file }: Playing, body: readonly string[]): void {
  for (const { path, isPlayedBy } of linksOf(body)) {
    const { notes, isSure } = varto.links.meaning(file, path, isPlayedBy);
    if (isSure && notes[0]) varto.links.remember(file, path, notes[0]);
  }
}

/** Links that Varto has just written mean what they lead to. */
export function trustLinks(
  { varto, file }: Playing,
  body: readonly string[],
  edits: readonly LineEdit[],
): void {
  const written = linksOf(edits.flatMap((edit) => (edit.kind === "remove" ? [] : edit.text)));
  const old = written.length > 0 ? linksOf(body).map(({ path }) => path) : [];
  for (const { path } of written.filter((link) => !old.includes(link.path))) {
    const note = linkedFile(varto.app, path, file);
    if (note) varto.links.remember(file, path, note);
  }
}

/** Before a game is played: the edits that follow its links, after asking about any that it is played by. */
export async function mendLinks(home: Playing, rules: Rules, body: readonly string[]): Promise<LineEdit[]> {
  const moved: [string, string][] = [];
  for (const { path, isPlayedBy } of linksOf(body)) {
    const { notes, isSure } = home.varto.links.meaning(home.file, path, isPlayedBy);
    const note = isSure ? notes[0] : isPlayedBy && (await askWhichNote(home, path, notes));
    if (note) moved.push(...aim(home, path, note));
    // Left as it is, the link would lead to a note that it does not mean.
    else if (note === null) moved.push([path, `${path} (missing)`]);
  }
  return safeEdits(rules, body, moved);
}

async function follow(home: Playing, games: readonly Rules[], links: ReadonlySet<string>): Promise<void> {
  const { varto, file } = home;
  const moved = [...links].flatMap((link) => {
    const note = varto.links.lastMeant(file, link);
    return note ? aim(home, link, note) : [];
  });
  if (moved.length === 0) return;
  await varto.writer.edit({ file }, (text) => ({
    edits: findFences(text).flatMap((fence) => {
      const rules = games.find(({ language }) => language === fence.language.toLowerCase());
      return rules && fence.closing && lostFenceAfter(text, fence, rules) === null
        ? editFence(text, fence, safeEdits(rules, bodyOf(fence), moved))
        : [];
    }),
  }));
}

/** Only the notes whose games are known to link to a renamed note are read. */
export function followRenames(plugin: Component, varto: Varto, games: readonly Rules[]): void {
  const { vault } = varto.app;
  const waiting = new Map<TFile, Set<string>>();
  // A folder's notes move one by one.
  const followAll = soon(plugin, 20, () => {
    // A game that cannot be written now is mended when it is next played.
    for (const [file, links] of waiting) follow({ varto, file }, games, links).catch(() => undefined);
    waiting.clear();
  });
  plugin.registerEvent(
    vault.on("rename", (renamed, old) => {
      if (!(renamed instanceof TFile)) return;
      for (const [path, link] of varto.links.noteMoved(old, renamed.path)) {
        const file = vault.getFileByPath(path);
        if (file) waiting.set(file, (waiting.get(file) ?? new Set<string>()).add(link));
      }
      followAll();
    }),
  );
}
