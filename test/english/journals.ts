// Plays both games with one name in every table, and gives all that the player would read.
import { playBox } from "../../src/box/play";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { boxStory } from "../../src/box/text/story";
import { type Answerer, unattended } from "../../src/dice/procedure";
import { actionDie } from "../../src/dice/seeded";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { legalActions } from "../../src/dungeon/legal";
import { playDungeon } from "../../src/dungeon/play";
import { type Dungeon, newDungeon } from "../../src/dungeon/state";
import { announceDungeon } from "../../src/dungeon/text/panel";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { READY_PARTY } from "../../src/party/ready-made";
import { playable, readGame } from "../../src/save/replay";
import { inTheOpen } from "../play";
import { run } from "../run";
import { boxHeader } from "../truth/games";

function answerer(name: string, number: number, turn: number, seed: string): Answerer {
  const table = (titles: string, cells: string) =>
    `| d8 | ${titles} |\n|${"-|".repeat(titles.split("|").length + 1)}\n| 1-8 | ${name} | ${cells} |`;
  const foe = table("Beast | Hit points | AC | Damage", "9 | 12 | 1d6");
  const trap = table("Trap | Damage", "1d4");
  const tables = {
    Beasts: table("Beast | Number | Hit points | AC | Damage", `${number} | 6 | 12 | 1d6`),
    Treasure: table("Treasure | Item", name),
    Features: table("Feature | Boon | Bane", "It opens (5 gp) | It rings (a beast)"),
    "Door traps": trap,
    "Box traps": trap,
    "Box monsters": foe,
    Bosses: foe,
  };
  return {
    ...unattended(actionDie(turn, seed)),
    houseNote: (path) => (tables[path] ? { path, text: tables[path] } : null),
  };
}

export function dungeonWith(name: string, number: number, seed: string): string[] {
  const dungeon: Dungeon = { ...newDungeon(READY_PARTY), seed, quest: { goal: "Ring the bell", levels: 1 } };
  const told: string[] = [];
  for (let turn = 1; turn < 60 && !dungeon.won && !dungeon.ended; turn++) {
    const aside = (["try", "talk"] as const).find((type) => legalActions(dungeon).includes(type));
    const action = aside && turn % 2 === 0 ? { type: aside } : carefulAction(dungeon);
    if (!action || action.type === "settle" || action.type === "end") break;
    run(playDungeon(dungeon, action), answerer(name, number, turn, seed));
    told.push(inTheOpen(storyEntry(dungeon)), announceDungeon(dungeon));
  }
  return told;
}

export function boxWith(name: string, board: number): string {
  const { state } = playable(readGame(BOX, boxHeader(board)));
  for (let turn = 1; !state.outcome; turn++)
    run(playBox(state, chooseAction(state)), answerer(name, 1, turn, `${board}`));
  return boxStory(state);
}
