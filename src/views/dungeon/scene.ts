import {
  byWall,
  endName,
  exitName,
  foeNames,
  placeName,
  roomContents,
  sumUpDungeon,
} from "../../dungeon/describe";
import { type Deed, isCaged, isFighting, isFinished, legalDeeds, legalEnds } from "../../dungeon/legal";
import { placeOf } from "../../dungeon/map/chart";
import type { Dungeon } from "../../dungeon/state";
import { listed, plural } from "../../journal/words";
import { inDanger } from "../../party/combat";
import { living } from "../../party/party";
import { describeFighter } from "../../party/tell";
import { nameQuietly } from "../access";
import { addButton } from "../button";
import type { DungeonDesk } from "../desk";
import { addFighter } from "../status";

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
const PRESSING: readonly Deed[] = ["attack", "fight", "settle", "face", "clear", "take", "secret", "return"];
const MOST_FAR_EXITS = 2;

/** Where the party is, and what it can do there. */
export function addScene(panel: HTMLElement, dungeon: Dungeon, desk: DungeonDesk, playable: boolean): void {
  if (dungeon.ended || (isFinished(dungeon) && !isFighting(dungeon) && !dungeon.forGm)) {
    const ending = panel.createDiv({ cls: "varto-ending" });
    const title = {
      left: "The party has left",
      perished: "The party is lost",
      finished: "The dungeon is finished",
    };
    ending.createEl("strong", { text: title[dungeon.ended ?? "finished"] });
    ending.createDiv({ text: sumUpDungeon(dungeon, String).join(" ") });
  }
  if (!dungeon.ended) panel.createDiv({ cls: "varto-prompt", text: situation(dungeon) });
  if (!playable) return;

  const buttons = panel.createDiv({ cls: "varto-actions" });
  const addDeed = (deed: Deed): void => {
    const press = (): void =>
      deed === "settle" ? desk.settle() : desk.play({ deed, target: desk.memory.target });
    addButton(buttons, {
      action: deed,
      label: LABELS[deed],
      primary: !buttons.hasChildNodes() && PRESSING.includes(deed),
      press,
    });
  };
  const deeds = legalDeeds(dungeon);
  deeds.filter((deed) => PRESSING.includes(deed)).forEach(addDeed);
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  const far = near.some(({ kind }) => kind === "exit")
    ? []
    : ends
        .filter((end) => !near.includes(end))
        .slice(-MOST_FAR_EXITS)
        .reverse();
  for (const end of [...near, ...far]) {
    const nearName = end.kind === "exit" ? exitName(end) : end.open ? "Enter the room" : "Try the door";
    const press = (): void => desk.play({ deed: "explore", end: { at: end.at, facing: end.facing } });
    addButton(buttons, {
      action: "explore",
      which: endName(end),
      label: near.includes(end) ? nearName : endName(end),
      primary: !buttons.hasChildNodes(),
      press,
    });
  }
  deeds.filter((deed) => !PRESSING.includes(deed)).forEach(addDeed);
  if (dungeon.chart.passages.length === 0) {
    addButton(buttons, {
      action: "limit",
      label: dungeon.limit ? `Change the limit of ${plural(dungeon.limit, "room")}` : "Set a number of rooms",
      press: () => desk.setLimit(),
    });
  }
  if (isFighting(dungeon)) addFoes(panel, dungeon, desk);
}

function situation(dungeon: Dungeon): string {
  const { here, party } = dungeon;
  const fighting = isFighting(dungeon);
  const where = isCaged(dungeon) ? "Caged" : placeName(here);
  const there = fighting ? foeNames(living(here.foes), String) : here.kind === "room" && roomContents(here);
  const failing = living(party.members).filter((member) =>
    fighting ? inDanger(member, here.foes) : member.hp * 3 <= member.max,
  );
  return [
    there ? `${where}: ${there}.` : `${where}.`,
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
    failing.length > 0 &&
      `${fighting ? "In danger" : "Badly hurt"}: ${listed(failing.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function addFoes(panel: HTMLElement, { here }: Dungeon, desk: DungeonDesk): void {
  const { memory } = desk;
  const foes = living(here.foes);
  if (!foes.some(({ name }) => name === memory.target)) memory.target = undefined;
  const list = panel.createDiv({ cls: "varto-roster", attr: { role: "group" } });
  nameQuietly(list, panel, "Foes. Pick one for the party to strike first.");
  for (const foe of foes) {
    const picked = foe.name === memory.target;
    const press = (): void => {
      memory.target = picked ? undefined : foe.name;
      desk.redraw();
    };
    const button = addButton(list, { action: "target", which: foe.name, label: "", press });
    button.addClass("varto-foe");
    button.setAttribute("aria-pressed", String(picked));
    addFighter(button, foe, foe.unstated ? "Yours to settle" : describeFighter(foe), !foe.unstated);
  }
}
