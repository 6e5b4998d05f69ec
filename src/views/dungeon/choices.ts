import {
  type Deed,
  isAtLimit,
  legalDeeds,
  legalEnds,
  roomsNextDoor,
  urgentDrinkers,
} from "../../dungeon/legal";
import { type Room, placeOf } from "../../dungeon/map/map";
import type { Dungeon } from "../../dungeon/state";
import { roomName } from "../../dungeon/text/events";
import { byWall, endName, exitName } from "../../dungeon/text/labels";
import { plural } from "../../markdown/words";
import { inDanger } from "../../party/combat";
import { type ButtonPlan, addButton } from "../button";
import type { DungeonDesk } from "../controller";
import { exitKey } from "./targets";

const LABELS: Record<Deed, string> = {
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

/** Deeds that are offered before the exits, as the natural next thing. */
const PRESSING: readonly Deed[] = ["attack", "fight", "settle", "face", "clear", "take", "return"];
const MOST_FAR_EXITS = 2;

/** `exit` names the question mark on the map that the button stands for. */
type Choice = ButtonPlan & { exit?: string };

export function drinkChoice(who: string, desk: DungeonDesk): ButtonPlan {
  const press = (): void => desk.play({ deed: "drink", who, target: desk.memory.target });
  return { action: "drink", which: who, label: `${who} drinks`, press };
}

function deedChoice(deed: Deed, { party, here }: Dungeon, desk: DungeonDesk): Choice {
  // A fight stops for danger, and the button says that pressing it again goes on in spite of that.
  const dares = deed === "fight" && party.members.some((member) => inDanger(member, here.foes));
  const press = (): void =>
    deed === "settle" ? desk.settle() : desk.play({ deed, target: desk.memory.target });
  return { action: deed, label: dares ? "Fight on anyway" : LABELS[deed], press };
}

function exitChoices(dungeon: Dungeon, desk: DungeonDesk): Choice[] {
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
      press: () => desk.play({ deed: "explore", end: { at: end.at, facing: end.facing } }),
    };
  });
}

/** A generated dungeon has no exit left to explore, so its way on is by rooms. */
function walkChoice({ number: room }: Room, way: string, desk: DungeonDesk): Choice {
  return {
    action: "walk",
    which: String(room),
    label: `${way} to ${roomName(room)}`,
    press: () => desk.play({ deed: "walk", room }),
  };
}

export function addChoices(parent: HTMLElement, dungeon: Dungeon, desk: DungeonDesk): void {
  const { chart, limit } = dungeon;
  const deeds = legalDeeds(dungeon);
  const pressing = deeds.filter((deed) => PRESSING.includes(deed));
  const others = deeds.filter((deed) => !PRESSING.includes(deed));
  const { onward, back } = dungeon.forGm ? roomsNextDoor(dungeon) : { onward: [], back: [] };
  const first = [
    ...pressing.map((deed) => deedChoice(deed, dungeon, desk)),
    ...exitChoices(dungeon, desk),
    ...onward.map((room) => walkChoice(room, "Go", desk)),
  ];
  const drinks = urgentDrinkers(dungeon).map(({ name }) => drinkChoice(name, desk));
  const choices: Choice[] = [
    ...first,
    ...back.map((room) => walkChoice(room, "Back", desk)),
    ...others.map((deed) => deedChoice(deed, dungeon, desk)),
    ...drinks,
  ];
  // A dungeon that has reached its limit is over. One that closed early wants a way on.
  const closing = !dungeon.forGm && deeds.includes("secret") && (isAtLimit(dungeon) ? "leave" : "secret");
  const likeliest = drinks[0] ?? first[0] ?? choices.find(({ action }) => action === closing);
  if (chart.passages.length === 0) {
    const label = limit ? `Change the limit of ${plural(limit, "room")}` : "Set a number of rooms";
    choices.push({ action: "limit", label, press: () => desk.setLimit() });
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
