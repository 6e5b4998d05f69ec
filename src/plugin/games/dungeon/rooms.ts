import type { Procedure } from "../../../dice/procedure";
import type { DungeonEvent } from "../../../dungeon/events";
import { isFighting, isOver, legalActions, legalEnds } from "../../../dungeon/legal";
import { byWall } from "../../../dungeon/map/grid";
import { type Door, type Exit, placeOf, roomOf } from "../../../dungeon/map/map";
import type { DungeonAction } from "../../../dungeon/play";
import { readRules } from "../../../dungeon/rulebook";
import { MissingRules, type Rules, loadRules } from "../../../dungeon/rules/load";
import type { Dungeon } from "../../../dungeon/state";
import { FULL, answersIn } from "../../../dungeon/text/events";
import { stepCallout } from "../../../dungeon/text/journal";
import { endName } from "../../../dungeon/text/labels";
import { whyOutOfReach } from "../../../dungeon/text/panel";
import {
  type Rolled,
  rollUnmapped,
  rollUnmappedRoom,
  singleSteps,
  unmappedCallout,
} from "../../../dungeon/unmapped";
import { MARKDOWN } from "../../../markdown/voice";
import { literal } from "../../../markdown/write";
import { parseFence } from "../../../save/parse";
import { labelFor } from "../../../views/dungeon/labels";
import { readVault } from "../../answerer";
import { type Choice, pick, pickAmong } from "../../prompts/picker";
import { askButton } from "../../prompts/prompt";
import { type Rolling, runWithPlayer } from "../../prompts/run-with-player";
import { textOfProperty } from "../../properties";
import { writeResult } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { currentGame } from "../find-game";
import type { Game } from "../game";
import { withLock } from "../play";
import { RULES_PROPERTY, askForOtherRules } from "./rules";

interface FoundRules {
  source: string;
  rules: Rules;
}

async function writeUnmapped(
  varto: Varto,
  target: Target,
  start: () => Procedure<Rolled>,
  callout: (events: DungeonEvent[]) => string,
  rolling: Rolling,
): Promise<void> {
  const { events, failure } = await runWithPlayer(varto, start, rolling);
  if (events.length > 0) await writeResult(varto, target, callout(events));
  if (failure) throw failure;
}

/** Resolves to null if the rules are missing, and the player picks no others for this roll. */
async function findRules(
  varto: Varto,
  source: string,
  home: string,
  advice: string,
): Promise<FoundRules | null> {
  try {
    return { source, rules: await readVault(varto, loadRules(source), home) };
  } catch (error) {
    if (!(error instanceof MissingRules)) throw error;
    const other = await askForOtherRules(varto, error, home, advice);
    return other === null ? null : findRules(varto, other, home, advice);
  }
}

async function rulesOfNote(varto: Varto, { file }: Target): Promise<FoundRules | null> {
  const source = file ? textOfProperty(await varto.writer.read(file), RULES_PROPERTY) : "";
  const advice = `Mend this note's “${RULES_PROPERTY}” property, or pick other rules for this one roll.`;
  return findRules(varto, source, file?.path ?? "", advice);
}

/** With no map, the note's own callouts are the dungeon so far. */
async function storyAt({ writer }: Varto, target: Target): Promise<string> {
  return (await writer.textAt(target)).match(/^>.*/gm)?.join("\n") ?? "";
}

async function rollRoomWithoutMap(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const found = await rulesOfNote(varto, target);
  if (!found) return;
  const style = varto.settings.now.journalStyle;
  const story = await storyAt(varto, target);
  const rooms = story.split("[!varto]").length - 1;
  const start = (): Procedure<Rolled> => rollUnmappedRoom(style, { rules: found.source, story });
  await writeUnmapped(varto, target, start, (events) => unmappedCallout(style, events, rooms), {
    real,
    home: target.file?.path,
  });
}

export async function rollNextRoom(
  game: Game<Dungeon, DungeonEvent, DungeonAction>,
  varto: Varto,
  target: Target,
  real?: boolean,
): Promise<void> {
  const saved = await currentGame(varto, target, [game]);
  const { file, editor } = target;
  if (saved === undefined || !file) return rollRoomWithoutMap(varto, target, real);
  if (!saved) return;
  const origin = { journal: () => ({ file, editor, atCursor: true }), real };
  await withLock(game, saved, origin, async (locked) => {
    const action = await chooseWay(varto, locked.game.state);
    return action !== null && locked.play(action);
  });
}

/** For when no way on is open. */
async function offerSecretDoor(varto: Varto, dungeon: Dungeon): Promise<DungeonAction | null> {
  const { stock, map } = dungeon;
  if (legalActions(dungeon).includes("secret")) {
    const title = isOver(dungeon) ? "The dungeon is finished" : "No way on";
    const wanted = await askButton(varto, title, "No unexplored exit is left.", {
      secret: "Find a secret door",
    });
    return wanted ? { type: "secret" } : null;
  }
  if (!stock || map.openEnds().length > 0 || map.stairs || map.goal?.boss)
    throw new Error("Beasts bar the way to every exit. Face them on the map.");
  throw new Error(
    isOver(dungeon)
      ? "The dungeon is finished: the party has been in every room."
      : "The party has been in every room of this level.",
  );
}

async function chooseWay(varto: Varto, dungeon: Dungeon): Promise<DungeonAction | null> {
  if (dungeon.ended) throw new Error("The party is out of the dungeon. Return to it on the map.");
  if (isFighting(dungeon)) throw new Error("The party is in a fight. Finish it on the map first.");
  if (dungeon.campaign?.inBox) throw new Error(whyOutOfReach(dungeon));
  const ends = legalEnds(dungeon);
  const types = legalActions(dungeon);
  const stairs = (["challenge", "descend"] as const)
    .filter((type) => types.includes(type))
    .map((type): Choice<DungeonAction> => ({ title: labelFor(type, dungeon), value: { type } }));
  if (ends.length + stairs.length === 0) return offerSecretDoor(varto, dungeon);
  const away = (end: Exit | Door): number => Number(placeOf(end) !== dungeon.here);
  const newness = (end: Exit | Door): number => roomOf(placeOf(end)).number;
  const choices = ends
    .sort((a, b) => away(a) - away(b) || newness(b) - newness(a) || byWall(a, b))
    .map((end): Choice<DungeonAction> => ({
      title: endName(dungeon, end),
      detail: away(end) ? "The party walks back there first" : undefined,
      value: { type: "explore", end },
    }));
  // The boss is never faced without asking.
  const ask = choices.length === 0 ? pick : pickAmong;
  return ask(varto.app, "Which way?", [...choices, ...stairs]);
}

/** It goes by the rules of the note's map, if it has one, and never changes that map. */
export async function rollOneStep(
  game: Game<Dungeon, DungeonEvent, DungeonAction>,
  varto: Varto,
  target: Target,
  real?: boolean,
): Promise<void> {
  const saved = await currentGame(varto, target, [game]);
  if (saved === null) return;
  const home = (saved ?? target).file?.path ?? "";
  const found = await (saved
    ? findRules(varto, readRules(parseFence(saved.body)), home, "You can pick other rules for this one roll.")
    : rulesOfNote(varto, target));
  if (!found) return;
  const steps = singleSteps(found.rules).map((value) => ({ title: value.name, detail: value.dice, value }));
  const chosen = await pick(varto.app, "Which step?", steps);
  if (!chosen) return;
  // One step is asked for by itself, so its answer is given even if that is "none".
  const voice = varto.settings.now.journalStyle === "story" ? MARKDOWN : FULL;
  const story = answersIn(await storyAt(varto, target));
  const start = (): Procedure<Rolled> => rollUnmapped(chosen.step, { rules: found.source, story });
  await writeUnmapped(varto, target, start, (events) => stepCallout(literal(chosen.name), events, voice), {
    real,
    home,
  });
}
