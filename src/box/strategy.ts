import type { Procedure } from "../dice/procedure";
import { inDanger } from "../fight/combat";
import type { HeroStats } from "../party/hero";
import { newParty } from "../party/party";
import { type Room, fileOf, rankOf } from "./board";
import { type BoxAction, legalActions, legalRoutes, playBox } from "./play";
import { type Box, foesIn, isSafe, openBox } from "./state";
import { stockBoard } from "./stock";

export const PLAY_STYLE =
  "always tries the unseen room nearest Finish, never retreats, tries to disarm each trap found, and drinks when in danger or 5 hp down between fights";

/** A sensible, simple player, who knows only what the hero has seen. */
export function chooseAction(box: Box): BoxAction {
  const types = legalActions(box);
  const { hero } = box;
  const thirsty = types.includes("fight") ? inDanger(hero, foesIn(box, box.at)) : hero.max - hero.hp >= 5;
  if (thirsty && types.includes("drink")) return { type: "drink" };
  const type = (["fight", "disarm", "save"] as const).find((choice) => types.includes(choice));
  if (type) return { type };
  if (!isSafe(box, box.at))
    throw new Error("A monster in “Box monsters” has no combat numbers, so games cannot be simulated.");

  const progress = (room: Room): number => rankOf(room) + fileOf(room);
  const unseen = [...legalRoutes(box).keys()].filter((room) => !isSafe(box, room));
  return { type: "move", to: unseen.sort((one, other) => progress(other) - progress(one))[0] ?? box.at };
}

/** Ends a game between a hero and a monster who cannot hurt each other. */
const MOST_ACTIONS = 2000;

/** Plays a fresh board of its own, so that the result says nothing of any board in a note. */
export function* simulateGame(hero: HeroStats, game: number): Procedure<boolean> {
  const box = openBox(stockBoard(`${game} simulated`), newParty([hero]));
  for (let action = 0; action < MOST_ACTIONS && !box.outcome; action++)
    yield* playBox(box, chooseAction(box));
  return box.outcome === "won";
}
