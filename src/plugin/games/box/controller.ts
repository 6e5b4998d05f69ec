import { type BoxAction, legalEndings } from "../../../box/play";
import { BOX } from "../../../box/rulebook";
import { type Box, type BoxEvent, foesIn } from "../../../box/state";
import { boxStory } from "../../../box/text/story";
import { freshSeed } from "../../../dice/seeded";
import type { Foe } from "../../../fight/events";
import { findByFingerprint, fingerprintOf } from "../../../markdown/fingerprint";
import { formatted } from "../../../markdown/formatted";
import { insertBlock } from "../../../markdown/insert";
import { outline } from "../../../markdown/outline";
import type { Fence } from "../../../markdown/scanner";
import type { TextEdit } from "../../../markdown/text";
import type { HeroStats } from "../../../party/hero";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { type Hero, living, named } from "../../../party/party";
import { isReadyMade } from "../../../party/ready-made";
import { addFenceAfter, makeFence } from "../../../save/fence";
import { linesWithKey, setHeader } from "../../../save/header";
import { readHeroNote } from "../../../sheets/hero-note";
import { rereadHero } from "../../../sheets/reread";
import type { BoxController, BoxViewState } from "../../../views/box/controller";
import { GameView } from "../../display/game-view";
import { askCard } from "../../party/card";
import { askCounter } from "../../party/counter";
import { askEnding } from "../../party/ending";
import { askHero, pickHeroNotes } from "../../party/hero-form";
import { askingFrom, heroFrom, readingFrom, relink } from "../../party/linked";
import { runAndReport } from "../../report";
import type { SavedGame } from "../../saving/saved-game";
import type { GameController } from "../game";
import { writing } from "../game-commands";
import { runFromView } from "../menu";
import { showPartyScreen } from "../party-screen";
import { type LockedBox, nameRanks, rearrange } from "./gm";
import { newBoard } from "./tavern";

function useCard(locked: LockedBox, who: string): Promise<void> {
  const box = locked.game.state;
  return askCard(locked, named<Hero | Foe>([box.hero, ...foesIn(box, box.at)], who));
}

function endCards(locked: LockedBox): Promise<void> {
  const box = locked.game.state;
  return askEnding(locked, living(foesIn(box, box.at)), legalEndings(box), { lost: "Lost" });
}

async function storyOnce({ state }: { state: Box }, { varto, file }: SavedGame): Promise<string> {
  const story = formatted(boxStory(state));
  const [written] = findByFingerprint(await varto.writer.read(file), fingerprintOf(story));
  if (written)
    throw new Error(`This game's story is in “${file.basename}” already, at line ${written.first + 1}.`);
  return story;
}

async function chooseHero(
  locked: LockedBox,
  from: HeroStats | "form" | "note",
  viewState: BoxViewState,
): Promise<void> {
  const { varto, game } = locked;
  const { stats } = game.state.hero;
  const [line] = linesWithKey(game.parsed, "hero");
  // A ready-made hero takes the line, and the player's own stays on offer.
  if (!isReadyMade(stats)) viewState.ownHero = stats;
  const use = (hero: HeroStats): Promise<boolean> =>
    locked.edit({
      edits: setHeader(game.parsed, "hero", [line ? rewriteHero(line, hero) : writeHero(hero)]),
    });
  if (typeof from !== "string") return void (await use(from));
  const hero = viewState.ownHero;
  if (from === "form") {
    const note = hero?.note ? await readingFrom(locked, readHeroNote(hero.note)) : undefined;
    return askHero(varto, { fields: locked.heroFields, hero, note }, use);
  }
  const [file] = await pickHeroNotes(varto, false);
  if (file) await askHero(varto, { fields: locked.heroFields, ...(await heroFrom(locked, file)) }, use);
}

/** After the board's story, if that has been written, however it has been edited since. */
function addBoardAfter(text: string, board: Fence, body: readonly string[]): TextEdit {
  const { lines, fences } = outline(text);
  const later = fences.find(({ first, language }) => first > board.last && language === board.language);
  const story = lines
    .slice(board.last + 1, later?.first)
    .filter((line) => /^> *\[!varto-box\]/i.test(line.text))
    .at(-1);
  return story
    ? insertBlock(text, story.end, makeFence(board.language, body))
    : addFenceAfter(text, board, body);
}

async function playAgain(locked: LockedBox, view: GameView): Promise<void> {
  const seed = freshSeed();
  const { stats } = locked.game.state.hero;
  const changes = await askingFrom(locked, () => rereadHero(stats));
  const next = newBoard(seed, { ...stats, ...changes }, locked.party.isOwnSystem);
  const written = await locked.edit({
    edits: [],
    successor: next,
    also: (fence) => (text) => ({ edits: [addBoardAfter(text, fence, next)] }),
  });
  if (!written) return;
  view.host.follow?.(seed);
  view.say("A new board is ready below this one.");
}

/** The hero is chosen before the first move, and a ready-made one has no line to link until then. */
export function showBoxParty(controller: GameController<Box, BoxEvent, BoxAction>): void {
  const { view } = controller;
  showPartyScreen(controller, ({ party, outcome, isInTavern }, { changing }) => {
    const { parsed } = view.read();
    const hasMoved = parsed.actions.length > 0;
    return {
      party,
      editCounter: outcome ? undefined : changing(askCounter),
      addOwnHero:
        hasMoved || isInTavern
          ? undefined
          : changing((locked, from) => chooseHero(locked, from, view.viewState)),
      // The tavern's winnings are paid by the party.
      linkNote:
        !isInTavern && (hasMoved || linesWithKey(parsed, "hero").length > 0) ? changing(relink) : undefined,
    };
  });
}

export function boxController(controller: GameController<Box, BoxEvent, BoxAction>): BoxController {
  const { view, locking } = controller;
  return {
    ...controller,
    useCard: locking(useCard),
    endCards: locking(endCards),
    chooseHero: locking((locked, from) => chooseHero(locked, from, view.viewState)),
    writeStory: () => runFromView(view, writing(BOX, storyOnce)),
    playAgain: locking((locked) => playAgain(locked, view)),
    arrange: locking((locked, change) => rearrange(locked, view.viewState, change)),
    nameRanks: () => runAndReport(view.varto, () => nameRanks(view)),
  };
}
