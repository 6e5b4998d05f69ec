import type { DungeonEvent } from "../../../dungeon/events";
import { isFighting, legalActions, legalEnds } from "../../../dungeon/legal";
import { type Door, type Exit, placeOf, roomOf } from "../../../dungeon/map/map";
import { DUNGEON } from "../../../dungeon/state";
import { rollFiveSteps } from "../../../dungeon/steps";
import { roomCallout, stepCallout } from "../../../dungeon/text/journal";
import { byWall, endName } from "../../../dungeon/text/labels";
import { SINGLE_STEPS, type Step, rollUnmapped } from "../../../dungeon/unmapped";
import { pick, pickAmong } from "../../prompts/picker";
import { askForm } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { type NoteTarget, writeResult } from "../../saving/results";
import type { SavedGame } from "../../saving/saved-game";
import type { Varto } from "../../varto";
import { readPlayable } from "../controller";
import { currentGame } from "../find-game";
import { playOnMap } from "./actions";

async function writeUnmapped(
  varto: Varto,
  target: NoteTarget,
  step: Step,
  callout: (events: DungeonEvent[]) => string,
  real?: boolean,
): Promise<void> {
  const { events, failure } = await runWithPlayer(varto, rollUnmapped(step), { real });
  if (events.length > 0) await writeResult(varto, target, callout(events));
  if (failure) throw failure;
}

export async function rollNextRoom(varto: Varto, target: NoteTarget, real?: boolean): Promise<void> {
  const saved = await currentGame(varto, target, [DUNGEON.language]);
  if (saved) await advance(saved, target, real);
  else if (saved === undefined) await writeUnmapped(varto, target, rollFiveSteps, roomCallout, real);
}

async function advance(saved: SavedGame, target: NoteTarget, real?: boolean): Promise<void> {
  const { varto, body } = saved;
  const dungeon = readPlayable(DUNGEON, body).state;
  const journal = { ...target, atCursor: true };
  if (dungeon.ended) throw new Error("The party is out of the dungeon. Return to it on the map.");
  if (isFighting(dungeon)) throw new Error("The party is in a fight. Finish it on the map first.");
  const ends = legalEnds(dungeon);
  if (ends.length === 0) {
    if (!legalActions(dungeon).includes("secret"))
      throw new Error("Beasts bar the way to every exit. Face them on the map.");
    const buttons = [{ id: "secret", label: "Find a secret door" }];
    const wanted = await askForm(varto, {
      title: "The dungeon is finished",
      text: "No unexplored exit is left.",
      buttons,
      read: () => true,
    });
    if (wanted && (await playOnMap(saved, body, { type: "secret" }, journal)))
      await advance(saved, target, real);
    return;
  }
  const away = (end: Exit | Door): number => Number(placeOf(end) !== dungeon.here);
  const newness = (end: Exit | Door): number => roomOf(placeOf(end)).number;
  const choices = ends
    .sort((a, b) => away(a) - away(b) || newness(b) - newness(a) || byWall(a, b))
    .map((end) => ({
      title: endName(end),
      detail: away(end) ? "The party walks back there first" : undefined,
      value: end,
    }));
  const end = await pickAmong(varto.app, "Which way?", choices);
  if (end) await playOnMap(saved, body, { type: "explore", end }, journal, real);
}

export async function rollOneStep(varto: Varto, target: NoteTarget, real?: boolean): Promise<void> {
  const chosen = await pick(
    varto.app,
    "Which step?",
    SINGLE_STEPS.map((value) => ({ title: value.name, detail: value.dice, value })),
  );
  if (chosen)
    await writeUnmapped(varto, target, chosen.step, (events) => stepCallout(chosen.name, events), real);
}
