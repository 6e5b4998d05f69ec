import { isInTown } from "../../dungeon/campaign/campaign";
import { type Advice, carefulAction } from "../../dungeon/expedition/careful";
import { sneaker } from "../../dungeon/expedition/meeting";
import { isOnTrail } from "../../dungeon/expedition/trail";
import { type ActionType, isFighting, legalActions, legalDrinkers, legalEnds } from "../../dungeon/legal";
import { byWall } from "../../dungeon/map/grid";
import { placeOf } from "../../dungeon/map/map";
import { chanceOf } from "../../dungeon/modx";
import { roomsNextDoor } from "../../dungeon/release-1/walked";
import { type Dungeon, roomBeyond } from "../../dungeon/state";
import { roomName } from "../../dungeon/text/places";
import { present } from "../../english/words";
import { inDanger } from "../../fight/combat";
import { type Hero, MOST_HEROES, living } from "../../party/party";
import { READY_PARTY } from "../../party/ready-made";
import { addButton } from "../button";
import { ownHeroButtons, spoilsButton } from "../own-hero";
import { callChoices } from "./call-choices";
import { campaignChoices } from "./campaign-choices";
import { type Choice, asMenu } from "./choice";
import type { DungeonController } from "./controller";
import { labelFor, potionLabel, wayLabel } from "./labels";
import { exitKey } from "./targets";

/** Beside "More". */
const MOST_BUTTONS = 4;
/** Below this, sneaking takes no place in the row. */
const LEAST_CHANCE = 0.05;
/** The order of the row, after the highlighted choice. Whatever is not listed is always under "More". */
const ROW = [
  ...[
    "next",
    "spoils",
    "fight",
    "talk",
    "pay",
    "sneak",
    "drink",
    "retreat",
    "calls",
    "attack",
    "clear",
    "take",
  ],
  ...[
    "challenge",
    "descend",
    "town",
    "tavern",
    "explore",
    "try",
    "face",
    "walk",
    "search",
    "secret",
    "return",
  ],
  ...["quest", "rest", "leave", "settle", "system", "setup", "hero-note", "hero-form"],
];

function actionChoice(type: ActionType, dungeon: Dungeon, controller: DungeonController): Choice {
  const press = (): void => {
    if (type === "end") controller.endCards();
    else if (type === "add") controller.addToRoom();
    else controller.play({ type, target: controller.viewState.target });
  };
  return { action: type, label: labelFor(type, dungeon), repeats: type === "attack", press };
}

/** Exits are picked on the map. One has a button, or two where there is a trail to follow or leave. The rest of this room's are under "More". */
function exitChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  const advised = ends.find((end) => advice?.type === "explore" && exitKey(advice.end) === exitKey(end));
  const offered = [...new Set(present(advised ?? near[0] ?? ends.at(-1), ...near))];
  const [first] = offered;
  const other = first && offered.find((end) => isOnTrail(dungeon, end) !== isOnTrail(dungeon, first));
  const labels = offered.map((end) => {
    const room = end.kind === "exit" && controller.viewState.gm && roomBeyond(dungeon, end);
    return room ? `Go to room ${room}` : wayLabel(dungeon, end, near.includes(end));
  });
  return offered.map((end, at) => {
    const label = labels[at] ?? "";
    const nth = labels.slice(0, at + 1).filter((other) => other === label).length;
    return {
      action: "explore",
      which: at > 0 ? exitKey(end) : "",
      label: nth > 1 ? `${label}, by door ${nth}` : label,
      exit: exitKey(end),
      primary: end === advised,
      isSpare: at > 0 && end !== other,
      press: () => controller.play({ type: "explore", end: { at: end.at, facing: end.facing } }),
    };
  });
}

function walkChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const { onward, back } = roomsNextDoor(dungeon);
  const advised = advice?.type === "walk" ? [advice.room] : [];
  const rests = (room: number): boolean =>
    advice?.type === "walk" && advice.room === room && advice.rests === true;
  const verb = (room: number): string =>
    rests(room) ? "Rest in" : back.some(({ number }) => number === room) ? "Back to" : "Go to";
  return [...new Set([...[...onward, ...back].map(({ number }) => number), ...advised])].map((room) => ({
    action: "walk",
    which: String(room),
    label: `${verb(room)} ${roomName(dungeon.map.room(room))}`,
    primary: advised.includes(room),
    press: () => controller.play({ type: "walk", room, rests: rests(room) }),
  }));
}

/** One choice for each hero who could drink. The row has the one who needs it most, if any is in need. */
function drinkChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const advised = advice?.type === "drink" ? advice : null;
  const drink = (action: Extract<Advice, { type: "drink" }>, label: string): Choice => ({
    action: "drink",
    label,
    press: () => controller.play({ ...action, target: controller.viewState.target }),
  });
  const isInNeed = (hero: Hero): boolean =>
    hero.hp * 2 <= hero.max || hero.venom > 0 || inDanger(hero, dungeon.here.foes);
  const others = legalDrinkers(dungeon)
    .filter(({ name }) => name !== advised?.who || advised.fightsOn === true || dungeon.party.potions > 1)
    .sort((a, b) => a.hp / a.max - b.hp / b.max);
  return present<Choice>(
    advised && { ...drink(advised, potionLabel(dungeon, advised)), primary: true },
    ...others.map((hero, at) => ({
      ...drink({ type: "drink", who: hero.name }, `${hero.name} drinks a potion`),
      isSpare: advised !== null || at > 0 || !isInNeed(hero),
    })),
  );
}

/** Before the first room, and between expeditions. None of it has to be answered. */
function settingOutChoices(dungeon: Dungeon, controller: DungeonController): Choice[] {
  const { levels, ended, quest, stock, party, campaign } = dungeon;
  const [isStart, isAlive] = [levels[0]?.passages.length === 0, living(party.heroes).length > 0];
  const isFirst = isStart && !campaign;
  const hasRoom = party.heroes.length < MOST_HEROES;
  return present<Choice>(
    hasRoom &&
      !isAlive &&
      !party.isOwnSystem &&
      party.heroes.length > 0 && {
        action: "party",
        label: "A new ready-made party",
        primary: true,
        press: () => controller.addHeroes("ready-made"),
      },
    isFirst &&
      !stock &&
      !quest && { action: "quest", label: "Take a quest", press: () => controller.showSetup(true) },
    isFirst &&
      !stock && {
        action: "setup",
        label: "Setup",
        isSpare: quest !== null,
        press: () => controller.showSetup(),
      },
    isFirst && {
      action: "system",
      label: party.isOwnSystem ? "Play by Varto's rules" : "Play by my own rules",
      isSpare: quest !== null && isAlive,
      press: () => controller.setSystem(!party.isOwnSystem),
    },
    party.isOwnSystem && {
      action: "new-counter",
      label: "Add a counter",
      press: () => controller.editCounter(),
    },
    ...(hasRoom && isAlive && (isStart || ended)
      ? ownHeroButtons((source) => controller.addHeroes(source)).map((plan) => ({
          ...plan,
          isSpare: campaign !== null || living(party.heroes).length >= READY_PARTY.length,
        }))
      : []),
  );
}

function choicesOf(dungeon: Dungeon, controller: DungeonController): Choice[] {
  const careful = carefulAction(dungeon);
  const onward = campaignChoices(dungeon, controller, careful);
  const advice = onward.some(({ primary }) => primary) ? null : careful;
  const isOver = dungeon.ended === "left" || dungeon.won;
  const spoils = !isFighting(dungeon) && spoilsButton(dungeon.party, isOver || isInTown(dungeon), controller);
  const isFar = (type: ActionType): boolean =>
    (type === "leave" && isFighting(dungeon)) ||
    (type === "sneak" && chanceOf(sneaker(dungeon).modx) < LEAST_CHANCE);
  const rank = ({ primary, action, isSpare }: Choice): number =>
    primary ? -1 : isSpare || !ROW.includes(action) ? ROW.length : ROW.indexOf(action);
  return present<Choice>(
    spoils && { ...spoils, isSpare: !spoils.isOwed && (isInTown(dungeon) || dungeon.next !== "") },
    ...onward,
    ...callChoices(dungeon, controller, advice),
    ...exitChoices(dungeon, controller, advice),
    ...walkChoices(dungeon, controller, advice),
    ...drinkChoices(dungeon, controller, advice),
    ...legalActions(dungeon).map((type) => ({
      ...actionChoice(type, dungeon, controller),
      primary: advice?.type === type,
      isSpare: isFar(type),
    })),
    ...settingOutChoices(dungeon, controller),
  )
    .map((choice) => ({ ...choice, isSpare: rank(choice) === ROW.length }))
    .sort((a, b) => rank(a) - rank(b));
}

/** The highlighted choice is always first, and "More" is always last. */
export function addChoices(row: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const choices = choicesOf(dungeon, controller);
  const shown = choices.filter(({ isSpare }) => !isSpare).slice(0, MOST_BUTTONS);
  for (const choice of shown) {
    const button = addButton(row, choice);
    // The focus stays with the highlight, so that Enter never goes on fighting when a potion is advised.
    if (choice.primary) button.setAttribute("data-focus", "highlighted");
    if (choice.exit) pointAtExit(button, choice.exit);
  }
  const talk = choices.find(({ action }) => action === "talk");
  // The chance is in the rules, which may be a note that has to be read.
  if (talk)
    void controller.talkChance(dungeon).then((chance) => {
      talk.label = labelFor("talk", dungeon, chance);
      row.querySelector('[data-action="talk"]')?.setText(talk.label);
    });
  const rest = choices.filter((choice) => !shown.includes(choice));
  if (rest.length === 0) return;
  const press = (more: HTMLElement): void => controller.showChoices(more, asMenu(rest, more));
  addButton(row, { action: "more", label: "More", press }).setAttribute("aria-haspopup", "menu");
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
