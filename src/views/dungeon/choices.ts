import { type Advice, carefulAction } from "../../dungeon/expedition/careful";
import { sneaker } from "../../dungeon/expedition/meeting";
import { riskOfLeaving } from "../../dungeon/expedition/rest";
import {
  type ActionType,
  isFighting,
  isMeeting,
  legalActions,
  legalDrinkers,
  legalEnds,
  meetingIn,
} from "../../dungeon/legal";
import { byWall } from "../../dungeon/map/grid";
import { type Door, type Exit, placeOf } from "../../dungeon/map/map";
import { disarmChance } from "../../dungeon/modx";
import { roomsNextDoor } from "../../dungeon/release-1/walked";
import { type Dungeon, roomBeyond } from "../../dungeon/state";
import { endName, exitName } from "../../dungeon/text/labels";
import { roomName } from "../../dungeon/text/places";
import { nounOf } from "../../english/nouns";
import { plural, present } from "../../english/words";
import { inDanger } from "../../fight/combat";
import { plainText } from "../../markdown/plain";
import { type ButtonPlan, addButton } from "../button";
import { addSpoilsButton } from "../own-hero";
import type { DungeonController } from "./controller";
import { exitKey } from "./targets";

/** Actions that are offered after the exits. */
const LESSER: readonly ActionType[] = ["search", "secret", "rest", "ascend", "leave"];
const MOST_FAR_EXITS = 2;

/** `exit` names the question mark on the map that the button stands for. */
type Choice = ButtonPlan & { exit?: string };

export function labelFor(type: ActionType, dungeon: Dungeon): string {
  const { here, party, map, ended } = dungeon;
  const feature = (): string =>
    (here.kind === "room" && nounOf({ name: here.rolled?.feature ?? "" }).the) || "the feature";
  const risk = (inTwenty = riskOfLeaving(dungeon)): string =>
    inTwenty > 0 ? ` (${5 * inTwenty}% risk)` : "";
  const labels: Record<ActionType, () => string> = {
    attack: () => "Fight a round",
    // A fight stops for danger, and the button says that pressing it again goes on in spite of that.
    fight: () =>
      meetingIn(here).begun && party.heroes.some((hero) => inDanger(hero, here.foes))
        ? "Fight on anyway"
        : "Fight to the end",
    talk: () => "Talk",
    sneak: () => `Sneak past (${disarmChance(sneaker(dungeon).modx)})`,
    pay: () => `Pay ${meetingIn(here).toll} gp`,
    retreat: () => (isMeeting(dungeon) ? "Back away" : "Retreat"),
    settle: () => "Settle it myself",
    face: () => (meetingIn(here).passed ? "Attack them" : "Face the beasts"),
    clear: () => "Mark beasts as beaten",
    take: () => "Take the treasure",
    try: () => `Try ${feature()} (50%)`,
    challenge: () => "Face the boss",
    descend: () => `Go down to level ${map.level + 1}`,
    ascend: () => `Go up to level ${map.level - 1}`,
    rest: () => "Rest",
    search: () => "Search the room",
    secret: () => "Find a secret door",
    leave: () => `Leave the dungeon${risk()}`,
    return: () => (ended === "perished" ? "Enter the dungeon" : "Return to the dungeon"),
  };
  return labels[type]();
}

function actionChoice(type: ActionType, dungeon: Dungeon, controller: DungeonController): Choice {
  const press = (): void =>
    type === "settle" ? controller.settle() : controller.play({ type, target: controller.viewState.target });
  return { action: type, label: labelFor(type, dungeon), repeats: type === "attack", press };
}

function exitChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  const isAdvised = (end: Exit | Door): boolean =>
    advice?.type === "explore" && exitKey(advice.end) === exitKey(end);
  const others = ends.filter((end) => !near.includes(end));
  const far = near.some(({ kind }) => kind === "exit") ? [] : others.slice(-MOST_FAR_EXITS).reverse();
  return [...new Set([...near, ...others.filter(isAdvised), ...far])].map((end) => {
    const nearName = end.kind === "exit" ? exitName(end) : end.open ? "Enter the room" : "Try the door";
    const room = end.kind === "exit" && controller.viewState.gm && roomBeyond(dungeon, end);
    return {
      action: "explore",
      which: endName(end),
      label: room ? `Go to room ${room}` : near.includes(end) ? nearName : endName(end),
      exit: exitKey(end),
      primary: isAdvised(end),
      press: () => controller.play({ type: "explore", end: { at: end.at, facing: end.facing } }),
    };
  });
}

function walkChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const { onward, back } = roomsNextDoor(dungeon);
  const advised = advice?.type === "walk" ? [advice.room] : [];
  return [...new Set([...[...onward, ...back].map(({ number }) => number), ...advised])].map((room) => ({
    action: "walk",
    which: String(room),
    label: `${back.some(({ number }) => number === room) ? "Back" : "Go"} to ${roomName(dungeon.map.room(room))}`,
    primary: advised.includes(room),
    press: () => controller.play({ type: "walk", room }),
  }));
}

/** The one control for potions. It asks who drinks, unless that is plain. */
function drinkChoice(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice | null {
  const drinkers = legalDrinkers(dungeon).sort((a, b) => a.hp / a.max - b.hp / b.max);
  const who = advice?.type === "drink" ? advice.who : drinkers.length === 1 && drinkers[0]?.name;
  const drink = (name: string): void =>
    controller.play({ type: "drink", who: name, target: controller.viewState.target });
  if (who)
    return {
      action: "drink",
      label: `${who} drinks a potion`,
      primary: advice?.type === "drink",
      press: () => drink(who),
    };
  const choices = drinkers.map(({ name, hp, max }) => ({
    title: `${name}, ${hp} / ${max} hp`,
    icon: "flask-round",
    run: () => drink(name),
  }));
  return choices.length > 0
    ? { action: "drink", label: "Drink a potion", press: (button) => controller.showChoices(button, choices) }
    : null;
}

/** Before the first room. None of it has to be answered. */
function setUpChoices({ quest, rules, limit }: Dungeon, controller: DungeonController): Choice[] {
  return present<Choice>(
    {
      action: "quest",
      label: quest ? "Change the quest" : "Take a quest",
      press: () => controller.setQuest(),
    },
    {
      action: "rules",
      label: `Rules: ${plainText(rules) || "Classic"}`,
      press: () => controller.chooseRules(),
    },
    !quest && {
      action: "limit",
      label: limit ? `Change the limit of ${plural(limit, "room")}` : "Set a number of rooms",
      press: () => controller.setLimit(),
    },
  );
}

export function addChoices(parent: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const advice = carefulAction(dungeon);
  // These are in the menu, where they are seldom wanted.
  const isTucked = (type: ActionType): boolean =>
    (type === "leave" && isFighting(dungeon)) || (type === "ascend" && dungeon.here !== dungeon.map.entrance);
  const actions = legalActions(dungeon)
    .filter((type) => !isTucked(type))
    .map((type) => ({ ...actionChoice(type, dungeon, controller), primary: advice?.type === type }));
  const isLesser = ({ action }: Choice): boolean => LESSER.some((type) => type === action);
  const choices = present<Choice>(
    ...actions.filter((choice) => !isLesser(choice)),
    ...exitChoices(dungeon, controller, advice),
    ...walkChoices(dungeon, controller, advice),
    drinkChoice(dungeon, controller, advice),
    ...actions.filter(isLesser),
    ...(dungeon.levels[0]?.passages.length === 0 && !dungeon.stock ? setUpChoices(dungeon, controller) : []),
  );
  if (!isFighting(dungeon))
    addSpoilsButton(parent, dungeon.party, dungeon.ended === "left" || dungeon.won, controller);
  for (const choice of choices) {
    const button = addButton(parent, choice);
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
