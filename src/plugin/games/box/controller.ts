import type { BoxAction } from "../../../box/play";
import { BOX, type Box, type BoxEvent, foesIn, liveTrap } from "../../../box/state";
import { boxStory } from "../../../box/text/story";
import { freshSeed } from "../../../dice/seeded";
import { findByFingerprint, fingerprintOf } from "../../../markdown/fingerprint";
import type { HeroStats } from "../../../party/hero";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { living } from "../../../party/party";
import { addFenceAfter } from "../../../save/fence";
import { linesWithKey, setHeader } from "../../../save/header";
import { newGame, playable, readGame } from "../../../save/replay";
import type { BoxController } from "../../../views/box/controller";
import type { GameView } from "../../display/game-view";
import { BOX_FIELDS, askHero } from "../../prompts/heroes";
import { TRAP_OUTCOMES, askSettlement, fightOutcomes } from "../../prompts/settlement";
import { runAndReport } from "../../report";
import { writeResult } from "../../saving/results";
import { belowGame } from "../../saving/saved-game";
import type { GameController } from "../game";
import { type LockedBox, nameRanks, rearrange, showGmView } from "./gm";

async function settle(locked: LockedBox): Promise<void> {
  const box = locked.game.state;
  const foes = living(foesIn(box, box.at));
  const calm = liveTrap(box, box.at) ? TRAP_OUTCOMES : [{ id: "done", label: "Record it" }];
  const outcomes = foes.length > 0 ? fightOutcomes(true) : calm;
  await askSettlement(locked.varto, box.party, foes, outcomes, (settlement) =>
    locked.play({ type: "settle", settlement }),
  );
}

async function writeStory({ varto, saved, host }: GameView): Promise<void> {
  if (!saved) return;
  const { state, actions } = playable(readGame(BOX, saved.body));
  const story = boxStory(state, actions);
  const [written] = findByFingerprint(await varto.writer.read(saved.file), fingerprintOf(story));
  if (written)
    throw new Error(
      `This game's story is in “${saved.file.basename}” already, at line ${written.first + 1}.`,
    );
  await writeResult(varto, { file: saved.file, editor: host.editor() }, story, belowGame(saved));
}

async function chooseHero(locked: LockedBox, from: HeroStats | "form" | "note"): Promise<void> {
  const { parsed } = locked.game;
  const [line] = linesWithKey(parsed, "hero");
  const use = (hero: HeroStats): Promise<boolean> =>
    locked.edit({ edits: setHeader(parsed, "hero", [line ? rewriteHero(line, hero) : writeHero(hero)]) });
  await (typeof from === "string" ? askHero(locked.varto, BOX_FIELDS, from, use) : use(from));
}

async function playAgain(locked: LockedBox, view: GameView): Promise<void> {
  const seed = freshSeed();
  const next = [...newGame(seed), `hero: ${writeHero(locked.game.state.hero.stats)}`];
  const written = await locked.edit({
    edits: [],
    successor: next,
    also: (fence) => (text) => ({ edits: [addFenceAfter(text, fence, next)] }),
  });
  if (!written) return;
  view.host.follow?.(seed);
  view.say("A new board is ready below this one.");
}

export function boxController(controller: GameController<Box, BoxEvent, BoxAction>): BoxController {
  const { view } = controller;
  return {
    ...controller,
    settle: () => controller.withLock(settle),
    chooseHero: (from) => controller.withLock((locked) => chooseHero(locked, from)),
    writeStory: () => runAndReport(view.varto, () => writeStory(view)),
    playAgain: () => controller.withLock((locked) => playAgain(locked, view)),
    arrange: (change) => controller.withLock((locked) => rearrange(locked, view.viewState, change)),
    showGmView: (shown) => runAndReport(view.varto, () => showGmView(view, shown)),
    keepGmView(kept) {
      view.viewState.gmPanes.set(view.host.pane(), true);
      controller.withLock((locked) =>
        locked.edit({ edits: setHeader(locked.game.parsed, "view", kept ? ["gm"] : []) }),
      );
    },
    nameRanks: () => runAndReport(view.varto, () => nameRanks(view)),
  };
}
