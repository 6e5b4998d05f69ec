import { isInTown } from "../../dungeon/campaign/campaign";
import { type Advice, carefulAction } from "../../dungeon/expedition/careful";
import { sneaker } from "../../dungeon/expedition/meeting";
import { isOnTrail } from "../../dungeon/expedition/trail";
import { isFighting, legalActions, legalDrinkers, legalEnds } from "../../dungeon/legal";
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
import { HAS_MENU } from "../access";
import { addButton } from "../button";
import { newCounterButton } from "../counters";
import { ownHeroButtons, spoilsButton, systemButton } from "../own-hero";
import { callChoices } from "./call-choices";
import { campaignChoices } from "./campaign-choices";
import { type Choice, choice, showingMenu } from "./choice";
import type { DungeonController } from "./controller";
import { labelFor, potionLabel, wayLabel } from "./labels";
import { exitKey, exploring } from "./targets";

/** Beside "More". */
const MOST_BUTTONS = 4;
/** Below this, sneaking takes no place in the row. */
const LEAST_CHANCE = 0.05;
/** The order of the row, after the highlighted choice. Whatever is not listed is always under "More". */
const ROW = `next spoils fight talk pay sneak drink retreat calls attack clear take
  challenge descend town tavern explore try face walk search secret return
  quest rest leave settle system setup hero-note hero-form`.split(/\s+/);

function actionChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  return legalActions(dungeon).map((type) => {
    const press = (): void => {
      if (type === "end") controller.endCards();
      else if (type === "add") controller.addToRoom();
      else controller.play({ type, target: controller.viewState.target });
    };
    return choice(type, labelFor(type, dungeon), press, {
      repeats: type === "attack",
      primary: advice?.type === type,
      isSpare:
        (type === "leave" && isFighting(dungeon)) ||
        (type === "sneak" && chanceOf(sneaker(dungeon).modx) < LEAST_CHANCE),
    });
  });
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
    return choice(
      "explore",
      nth > 1 ? `${label}, by door ${nth}` : label,
      () => controller.play(exploring(end)),
      {
        which: at > 0 ? exitKey(end) : "",
        exit: exitKey(end),
        primary: end === advised,
        isSpare: at > 0 && end !== other,
      },
    );
  });
}

function walkChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const { onward, back } = roomsNextDoor(dungeon);
  const advised = advice?.type === "walk" ? advice : null;
  const rooms = [...onward, ...back].map(({ number }) => number);
  return [...new Set(advised ? [...rooms, advised.room] : rooms)].map((room) => {
    const primary = room === advised?.room;
    const rests = primary && advised.rests === true;
    const way = back.some(({ number }) => number === room) ? "Back to" : "Go to";
    const label = `${rests ? "Rest in" : way} ${roomName(dungeon.map.room(room))}`;
    return choice("walk", label, () => controller.play({ type: "walk", room, rests }), {
      which: String(room),
      primary,
    });
  });
}

/** One choice for each hero who could drink. The row has the one who needs it most, if any is in need. */
function drinkChoices(dungeon: Dungeon, controller: DungeonController, advice: Advice | null): Choice[] {
  const advised = advice?.type === "drink" ? advice : null;
  const drinking = (action: Extract<Advice, { type: "drink" }>) => (): void =>
    controller.play({ ...action, target: controller.viewState.target });
  const isInNeed = (hero: Hero): boolean =>
    hero.hp * 2 <= hero.max || hero.venom > 0 || inDanger(hero, dungeon.here.foes);
  const others = legalDrinkers(dungeon)
    .filter(({ name }) => name !== advised?.who || advised.fightsOn === true || dungeon.party.potions > 1)
    .sort((a, b) => a.hp / a.max - b.hp / b.max);
  return present<Choice>(
    advised && choice("drink", potionLabel(dungeon, advised), drinking(advised), { primary: true }),
    ...others.map((hero, at) =>
      choice("drink", `${hero.name} drinks a potion`, drinking({ type: "drink", who: hero.name }), {
        isSpare: advised !== null || at > 0 || !isInNeed(hero),
      }),
    ),
  );
}

/** Before the first room, and between expeditions. None of it has to be answered. */
function settingOutChoices(dungeon: Dungeon, controller: DungeonController): Choice[] {
  const { levels, ended, quest, stock, party, campaign } = dungeon;
  const [isStart, alive] = [levels[0]?.passages.length === 0, living(party.heroes).length];
  const isFirst = isStart && !campaign;
  const hasRoom = party.heroes.length < MOST_HEROES;
  const isLost = alive === 0 && party.heroes.length > 0;
  const ownHeroes =
    hasRoom && alive > 0 && (isStart || ended)
      ? ownHeroButtons((source) => controller.addHeroes(source))
      : [];
  return present<Choice>(
    hasRoom &&
      isLost &&
      !party.isOwnSystem &&
      choice("party", "A new ready-made party", () => controller.addHeroes("ready-made"), { primary: true }),
    isFirst && !stock && !quest && choice("quest", "Take a quest", () => controller.showSetup(true)),
    isFirst && !stock && choice("setup", "Setup", () => controller.showSetup(), { isSpare: quest !== null }),
    isFirst && { ...systemButton(party, controller), isSpare: quest !== null && alive > 0 },
    party.isOwnSystem && newCounterButton(() => controller.editCounter()),
    ...ownHeroes.map((plan) => ({ ...plan, isSpare: campaign !== null || alive >= READY_PARTY.length })),
  );
}

function rank({ primary, action, isSpare }: Choice): number {
  if (primary) return -1;
  return isSpare || !ROW.includes(action) ? ROW.length : ROW.indexOf(action);
}

function choicesOf(dungeon: Dungeon, controller: DungeonController): Choice[] {
  const careful = carefulAction(dungeon);
  const onward = campaignChoices(dungeon, controller, careful);
  const advice = onward.some(({ primary }) => primary) ? null : careful;
  const isOver = dungeon.ended === "left" || dungeon.won;
  const spoils = !isFighting(dungeon) && spoilsButton(dungeon.party, isOver || isInTown(dungeon), controller);

  return present<Choice>(
    spoils && { ...spoils, isSpare: !spoils.isOwed && (isInTown(dungeon) || dungeon.next !== "") },
    ...onward,
    ...callChoices(dungeon, controller, advice),
    ...exitChoices(dungeon, controller, advice),
    ...walkChoices(dungeon, controller, advice),
    ...drinkChoices(dungeon, controller, advice),
    ...actionChoices(dungeon, controller, advice),
    ...settingOutChoices(dungeon, controller),
  ).sort((a, b) => rank(a) - rank(b));
}

/** The highlighted choice is always first, and "More" is always last. */
export function addChoices(row: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const choices = choicesOf(dungeon, controller);
  const shown = choices.filter((one) => rank(one) < ROW.length).slice(0, MOST_BUTTONS);
  for (const one of shown) {
    const button = addButton(row, one);
    // The focus stays with the highlight, so that Enter never goes on fighting when a potion is advised.
    if (one.primary) button.setAttr("data-focus", "highlighted");
    if (one.exit) pointAtExit(button, one.exit);
  }
  const talk = choices.find(({ action }) => action === "talk");
  // The chance is in the rules, which may be a note that has to be read.
  if (talk)
    void controller.talkChance(dungeon).then((chance) => {
      talk.label = labelFor("talk", dungeon, chance);
      row.querySelector('[data-action="talk"]')?.setText(talk.label);
    });
  const rest = choices.filter((one) => !shown.includes(one));
  if (rest.length > 0)
    addButton(row, choice("more", "More", showingMenu(controller, rest), { attr: HAS_MENU }));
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
