// The note of the next expedition. An expedition has one, unless the player asks for another.
import type { TFile } from "obsidian";
import { freshSeed } from "../../../dice/seeded";
import { goesOnFrom, nextExpedition, nextSeed } from "../../../dungeon/campaign/next";
import { type DungeonEvent, has } from "../../../dungeon/events";
import { setText, titleFor } from "../../../dungeon/names";
import { DUNGEON } from "../../../dungeon/rulebook";
import { fullEntry } from "../../../dungeon/text/journal";
import { storyEntry } from "../../../dungeon/text/story/entry";
import { present } from "../../../english/words";
import { formatted } from "../../../markdown/formatted";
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
import { linkedAccounts, withLost } from "../../party/accounts";
import { askingFrom, linkFrom } from "../../party/linked";
import { divideSpoils } from "../../party/spoils";
import { describeLost } from "../../party/spoils-form";
import { askButton } from "../../prompts/prompt";
import { SavedGame } from "../../saving/saved-game";
import type { LockedDungeon } from "./locked";
import { createNumbered, numberedPath } from "./notes";

interface Successor {
  file: TFile;
  actions: readonly DungeonEvent[][];
}

/** Beside this expedition's note. */
function nameFor({ file }: LockedDungeon, seed: string): string {
  return file.path.slice(0, -file.name.length) + titleFor(seed);
}

/** The editor's own undo can take the header's link away, so it is also looked for where it would have been put. */
async function successorOf(locked: LockedDungeon): Promise<Successor | undefined> {
  const { varto, game } = locked;
  const [linked, seed] = [noteAt(locked, game.state.next), nextSeed(game.state)];
  const named: TFile[] = [];
  for (
    let file;
    (file = varto.app.vault.getFileByPath(numberedPath(nameFor(locked, seed), named.length + 1)));
  )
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
  const { varto, file } = locked;
  const accounts = await linkedAccounts(locked);
  const text = await varto.writer.read(file);
  const paid = accounts.flatMap((account) => {
    const { lost } = withLost(locked, account, text);
    return lost ? `${account.who}'s note has been paid ${describeLost(lost)}.` : [];
  });
  if (paid.length === 0) return true;
  const wanted = await askButton(
    varto,
    "Some spoils have been paid already",
    `${paid.join(" ")} This expedition does not know of that, so the party would carry it as well. Divide the spoils first, to count it as paid.`,
    { divide: "Divide the spoils", anyway: "Go on with it all" },
  );
  if (wanted === "divide") await divideSpoils(locked, true);
  return wanted === "anyway";
}

async function createNote(locked: LockedDungeon, seed: string): Promise<TFile | null> {
  const { varto, file, game } = locked;

  const link = linkTo(varto.app, file, numberedPath(nameFor(locked, seed), 1));
  if (!(await isPaidUp(locked))) return null;
  const { campaign, receipts } = campaignOf(game.seed, game.actions);
  const paid = { campaign, receipts: receipts.join(" ") || undefined };
  const body = await askingFrom(locked, () => nextExpedition(game.state, link, seed, paid), false);
  const { state } = playable(readGame(DUNGEON, body));
  const entry = formatted((varto.settings.now.journalStyle === "story" ? storyEntry : fullEntry)(state));
  const text = `Expedition ${state.campaign?.number}, after ${link}.\n\n${makeFence(DUNGEON.language, body)}\n\n${entry}\n\n`;
  if (!(await locked.isUnchanged())) return null;
  const made = await createNumbered(varto, nameFor(locked, seed), text);
  seeLinks({ varto, file: made }, body);
  return made;
}

async function noteToOpen(locked: LockedDungeon): Promise<TFile | null> {
  const { state } = locked.game;
  const known = await successorOf(locked);
  if (!known) return createNote(locked, nextSeed(state));
  if (goesOnFrom(state, known.actions)) return known.file;
  const wanted = await askButton(
    locked.varto,
    "The party has gone on already",
    `“${known.file.basename}” was begun from this expedition, which has changed since. That note stays as it is, whichever you pick.`,
    { open: "Open it", another: "Begin another from here" },
  );
  if (wanted === "another") return createNote(locked, freshSeed());
  return wanted === "open" ? known.file : null;
}

/** A sidebar turns to it too. */
export async function goOn(locked: LockedDungeon, host: ViewHost): Promise<void> {
  const { varto, game } = locked;
  const note = await noteToOpen(locked);
  if (!note) return;
  if (noteAt(locked, game.state.next) !== note)
    await locked.edit({ edits: setText(game.parsed, "next", linkFrom(locked, note)) });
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
  const name = known && known.file.basename;
  const refusal =
    known &&
    (goesOnFrom(locked.game.state, known.actions)
      ? `The party has taken its spoils on to “${name}”. Divide them there.`
      : `This expedition has changed since the party went on to “${name}”. Divide there what it took, or begin another expedition from here to carry all of this.`);
  await divideSpoils(locked, isOver, refusal || undefined);
}

/** The next expedition does not carry what was divided here, so once that was undone, neither could pay it. */
export async function keepDivision(locked: LockedDungeon): Promise<void> {
  const known = has(locked.game.actions.at(-1) ?? [], "share") && (await successorOf(locked));
  if (known)
    throw new Error(
      `The party has gone on to “${known.file.basename}” with these spoils divided. The division stands for as long as that note is there.`,
    );
}
