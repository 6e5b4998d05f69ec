// The note of the next expedition. An expedition has one, unless the player asks for another.
import type { TFile } from "obsidian";
import { freshSeed } from "../../../dice/seeded";
import { goesOnFrom, nextExpedition, nextSeed } from "../../../dungeon/campaign/next";
import type { DungeonEvent } from "../../../dungeon/events";
import { setText, titleFor } from "../../../dungeon/names";
import { DUNGEON } from "../../../dungeon/rulebook";
import { fullEntry } from "../../../dungeon/text/journal";
import { storyEntry } from "../../../dungeon/text/story/entry";
import { present } from "../../../english/words";
import { formatted } from "../../../markdown/formatted";
import { linkedHeroes } from "../../../party/spoils";
import { bodyOf, makeFence, sameBody } from "../../../save/fence";
import { fencesOf, seedOf } from "../../../save/locate";
import { playable, readGame } from "../../../save/replay";
import { campaignOf } from "../../../sheets/paying/account";
import { openBeside } from "../../display/open-beside";
import { showNote } from "../../display/show-note";
import { type ViewHost, isSidebar } from "../../display/view-host";
import { linkTo } from "../../link-to";
import { seeLinks } from "../../links/follow";
import { noteAt } from "../../links/open";
import { readAccount, withLost } from "../../party/accounts";
import { divideSpoils } from "../../party/spoils";
import { describeLost } from "../../party/spoils-form";
import { askForm } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { SavedGame } from "../../saving/saved-game";
import type { LockedDungeon } from "./locked";

interface Successor {
  file: TFile;
  actions: readonly DungeonEvent[][];
}

function pathFor({ file }: LockedDungeon, seed: string, copy: number): string {
  const folder = file.path.slice(0, -file.name.length);
  return `${folder}${titleFor(seed)}${copy > 1 ? ` ${copy}` : ""}.md`;
}

/** The editor's own undo can take the header's link away, so it is also looked for where it would have been put. */
async function successorOf(locked: LockedDungeon): Promise<Successor | undefined> {
  const { varto, game } = locked;
  const [linked, seed] = [noteAt(locked, game.state.next), nextSeed(game.state)];
  const named: TFile[] = [];
  for (let file; (file = varto.app.vault.getFileByPath(pathFor(locked, seed, named.length + 1)));)
    named.push(file);
  for (const file of present(linked, ...named))
    for (const fence of fencesOf(await varto.writer.read(file), DUNGEON.language)) {
      const { state, actions } = readGame(DUNGEON, bodyOf(fence));
      const isLater = state?.campaign?.number === (game.state.campaign?.number ?? 1) + 1;
      if (seedOf(fence) === seed || (file === linked && isLater)) return { file, actions };
    }
  return undefined;
}

/** A hero's note may have had some of what the party still carries, if a division has been lost from the log. */
async function isPaidUp(locked: LockedDungeon): Promise<boolean> {
  const { varto, file, party } = locked;
  const accounts = await Promise.all(linkedHeroes(party).map(({ name }) => readAccount(locked, party, name)));
  const text = await varto.writer.read(file);
  const paid = accounts.flatMap((account) => {
    const { lost } = withLost(locked, account, text);
    return lost ? `${account.who}'s note has been paid ${describeLost(lost)}.` : [];
  });
  if (paid.length === 0) return true;
  const wanted = await askForm(varto, {
    title: "Some spoils have been paid already",
    text: `${paid.join(" ")} This expedition does not know of that, so the party would carry it as well. Divide the spoils first, to count it as paid.`,
    buttons: [
      { id: "divide", label: "Divide the spoils" },
      { id: "anyway", label: "Go on with it all" },
    ],
    read: (_, button) => button,
  });
  if (wanted === "divide") await divideSpoils(locked, true);
  return wanted === "anyway";
}

async function createNote(locked: LockedDungeon, seed: string): Promise<TFile | null> {
  const { varto, file, game } = locked;
  const link = linkTo(varto.app, file, pathFor(locked, seed, 1));
  if (!(await isPaidUp(locked))) return null;
  const { campaign, receipts } = campaignOf(game.seed, game.actions);
  const paid = { campaign, receipts: receipts.join(" ") || undefined };
  const start = (): ReturnType<typeof nextExpedition> => nextExpedition(game.state, link, seed, paid);
  const body = await runWithPlayer(varto, start, { home: file.path, real: false });
  const { state } = playable(readGame(DUNGEON, body));
  const entry = formatted((varto.settings.now.journalStyle === "story" ? storyEntry : fullEntry)(state));
  const text = `Expedition ${state.campaign?.number}, after ${link}.\n\n${makeFence(DUNGEON.language, body)}\n\n${entry}\n\n`;
  if (!(await locked.isUnchanged())) return null;
  for (let copy = 1; ; copy++) {
    const made = await varto.writer.create(pathFor(locked, seed, copy), text);
    if (!made) continue;
    seeLinks({ varto, file: made }, body);
    return made;
  }
}

async function noteToOpen(locked: LockedDungeon): Promise<TFile | null> {
  const { state } = locked.game;
  const known = await successorOf(locked);
  if (!known) return createNote(locked, nextSeed(state));
  if (goesOnFrom(state, known.actions)) return known.file;
  const wanted = await askForm(locked.varto, {
    title: "The party has gone on already",
    text: `“${known.file.basename}” was begun from this expedition, which has changed since. That note stays as it is, whichever you pick.`,
    buttons: [
      { id: "open", label: "Open it" },
      { id: "another", label: "Begin another from here" },
    ],
    read: (_, button) => button,
  });
  return wanted === "another" ? createNote(locked, freshSeed()) : wanted === "open" ? known.file : null;
}

/** A sidebar turns to it too. */
export async function goOn(locked: LockedDungeon, host: ViewHost): Promise<void> {
  const { varto, file, game } = locked;
  const note = await noteToOpen(locked);
  if (!note) return;
  if (noteAt(locked, game.state.next) !== note)
    await locked.edit({ edits: setText(game.parsed, "next", linkTo(varto.app, note, file.path)) });
  await showNote(varto.app, note);
  const text = await varto.writer.read(note);
  const [fence] = fencesOf(text, DUNGEON.language);
  if (fence && isSidebar(host) && !host.isTab?.())
    await openBeside(SavedGame.at(varto, note, text, fence), "sidebar");
  else {
    // Left in the editor, a second Enter would be typed into the note.
    const view = fence && [...varto.views.live].find(({ body }) => sameBody(body, bodyOf(fence)));
    view?.focus.restore("highlighted");
    view?.root.scrollIntoView({ block: "nearest" });
  }
  varto.announcer.say(`The next expedition is in “${note.basename}”.`);
}

/** What the party has taken on cannot be paid from here as well. What was divided before can still be. */
export async function divideUnlessGoneOn(locked: LockedDungeon, isOver: boolean): Promise<void> {
  const known = isOver && (await successorOf(locked));
  const refusal =
    known && `The party has taken its spoils on to “${known.file.basename}”. Divide them there.`;
  await divideSpoils(locked, isOver, refusal || undefined);
}
