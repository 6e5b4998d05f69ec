import {
  type ActionType,
  isAtLimit,
  legalActions,
  legalEnds,
  roomsNextDoor,
  urgentDrinkers,
} from "../../dungeon/legal";
import { type Room, placeOf } from "../../dungeon/map/map";
import type { Dungeon } from "../../dungeon/state";
import { roomName } from "../../dungeon/text/events";
import { byWall, endName, exitName } from "../../dungeon/text/labels";
import { plainText } from "../../markdown/plain";
import { plural } from "../../markdown/words";
import { inDanger } from "../../party/combat";
import { type ButtonPlan, addButton } from "../button";
import type { DungeonController } from "./controller";
import { exitKey } from "./targets";

const LABELS: Record<ActionType, string> = {
  attack: "Fight a round",
  fight: "Fight to the end",
  retreat: "Retreat",
  settle: "Settle it myself",
  face: "Face the beasts",
  clear: "Mark beasts as beaten",
  take: "Take the treasure",
  rest: "Rest",
  secret: "Find a secret door",
  leave: "Leave the dungeon",
  return: "Return to the dungeon",
};

/** Actions that are offered before the exits, as the natural next thing. */
const PRESSING: readonly ActionType[] = ["attack", "fight", "settle", "face", "clear", "take", "return"];
const MOST_FAR_EXITS = 2;

/** `exit` names the question mark on the map that the button stands for. */
type Choice = ButtonPlan & { exit?: string };

export function drinkChoice(who: string, controller: DungeonController): ButtonPlan {
  const press = (): void => controller.play({ type: "drink", who, target: controller.viewState.target });
  return { action: "drink", which: who, label: `${who} drinks`, press };
}

function actionChoice(type: ActionType, { party, here }: Dungeon, controller: DungeonController): Choice {
  // A fight stops for danger, and the button says that pressing it again goes on in spite of that.
  const dares = type === "fight" && party.heroes.some((hero) => inDanger(hero, here.foes));
  const press = (): void =>
    type === "settle" ? controller.settle() : controller.play({ type, target: controller.viewState.target });
  return { action: type, label: dares ? "Fight on anyway" : LABELS[type], repeats: type === "attack", press };
}

function exitChoices(dungeon: Dungeon, controller: DungeonController): Choice[] {
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  const far = near.some(({ kind }) => kind === "exit")
    ? []
    : ends
        .filter((end) => !near.includes(end))
        .slice(-MOST_FAR_EXITS)
        .reverse();
  return [...near, ...far].map((end) => {
    const nearName = end.kind === "exit" ? exitName(end) : end.open ? "Enter the room" : "Try the door";
    return {
      action: "explore",
      which: endName(end),
      label: near.includes(end) ? nearName : endName(end),
      exit: exitKey(end),
      press: () => controller.play({ type: "explore", end: { at: end.at, facing: end.facing } }),
    };
  });
}

/** A generated dungeon has no exit left to explore, so its way on is by rooms. */
function walkChoice({ number: room }: Room, way: string, controller: DungeonController): Choice {
  return {
    action: "walk",
    which: String(room),
    label: `${way} to ${roomName(room)}`,
    press: () => controller.play({ type: "walk", room }),
  };
}

export function addChoices(parent: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const { map, limit } = dungeon;
  const types = legalActions(dungeon);
  const pressing = types.filter((type) => PRESSING.includes(type));
  const others = types.filter((type) => !PRESSING.includes(type));
  const { onward, back } = dungeon.forGm ? roomsNextDoor(dungeon) : { onward: [], back: [] };
  const first = [
    ...pressing.map((type) => actionChoice(type, dungeon, controller)),
    ...exitChoices(dungeon, controller),
    ...onward.map((room) => walkChoice(room, "Go", controller)),
  ];
  const drinks = urgentDrinkers(dungeon).map(({ name }) => drinkChoice(name, controller));
  const choices: Choice[] = [
    ...first,
    ...back.map((room) => walkChoice(room, "Back", controller)),
    ...others.map((type) => actionChoice(type, dungeon, controller)),
    ...drinks,
  ];
  // A dungeon that has reached its limit is over. One that closed early wants a way on.
  const closing = !dungeon.forGm && types.includes("secret") && (isAtLimit(dungeon) ? "leave" : "secret");
  const likeliest = drinks[0] ?? first[0] ?? choices.find(({ action }) => action === closing);
  if (map.passages.length === 0) {
    const label = limit ? `Change the limit of ${plural(limit, "room")}` : "Set a number of rooms";
    choices.push({ action: "limit", label, press: () => controller.setLimit() });
    choices.push({
      action: "rules",
      label: `Rules: ${plainText(dungeon.rules) || "Classic"}`,
      press: () => controller.chooseRules(),
    });
  }
  for (const choice of choices) {
    const button = addButton(parent, { ...choice, primary: choice === likeliest });
    if (choice.exit) pointAtExit(button, choice.exit);
  }
}

function pointAtExit(button: HTMLElement, exit: string): void {
  for (const type of ["pointerenter", "pointerleave", "focus", "blur"]) {
    button.addEventListener(type, () =>
      button
        .closest(".varto")
        ?.querySelector(`[data-exit="${exit}"]`)
        ?.toggleClass("varto-meant", button.matches(":hover, :focus-visible")),
    );
  }
}
