import type { DungeonEvent } from "../../../dungeon/events";
import { SQUARE } from "../../../dungeon/map/layout";
import { printMap } from "../../../dungeon/map/print";
import { readTitle } from "../../../dungeon/names";
import { hasFollowed, onlyWayOn } from "../../../dungeon/only-way";
import { type DungeonAction, playDungeon } from "../../../dungeon/play";
import { release1Entry } from "../../../dungeon/release-1/entry";
import { isWalkedOnly } from "../../../dungeon/release-1/walked";
import { DUNGEON } from "../../../dungeon/rulebook";
import type { Dungeon } from "../../../dungeon/state";
import { fullEntry } from "../../../dungeon/text/journal";
import { dungeonLog } from "../../../dungeon/text/log";
import { announceDungeon, tellPlainly } from "../../../dungeon/text/panel";
import { storyEntry } from "../../../dungeon/text/story/entry";
import { linksIn } from "../../../markdown/links";
import { plainText } from "../../../markdown/plain";
import { FIELD_NAMES } from "../../../party/hero";
import { drawDungeon } from "../../../views/dungeon/dungeon";
import type { Game } from "../game";
import { checkRulesNote } from "./check-rules";
import { dungeonController } from "./controller";
import { insertGenerated } from "./generate";
import { DUNGEON_PROPERTY } from "./go-to-entry";
import { dungeonMenu } from "./menu";
import { keepDivision } from "./next";
import { rollNextRoom, rollOneStep } from "./rooms";
import { createRulesNote, offerOtherRules } from "./rules";

export const DUNGEON_GAME: Game<Dungeon, DungeonEvent, DungeonAction> = {
  rules: DUNGEON,
  play: playDungeon,
  follows: onlyWayOn,
  hasFollowed,
  heroFields: FIELD_NAMES.filter((field) => field !== "save" && field !== "traps"),
  partyOf: ({ party }) => party,
  asWritten: ({ things }, item) =>
    [...things.keys()].find((name) => linksIn(name).length > 0 && plainText(name) === item) ?? item,
  tell: (_, events) => tellPlainly(events).join(" "),
  announce: announceDungeon,
  offerToMend: offerOtherRules,
  checkUndo: keepDivision,
  titleOf: readTitle,
  journal: {
    property: DUNGEON_PROPERTY,
    entry: (state, style) => (style === "story" ? storyEntry(state) : fullEntry(state)),
    unmarkedEntry: release1Entry,
  },
  draw(root, game, controller) {
    drawDungeon(root, game, dungeonController(controller));
  },
  menu: dungeonMenu,
  log: dungeonLog,
  hasSecrets: ({ stock, map }) => stock !== null && map.allRooms.length < stock.whole.map.allRooms.length,
  // A generated dungeon has rooms whose names no player has heard.
  exportMap: (_, { state }, audience) => {
    if (audience === "party" && isWalkedOnly(state))
      throw new Error(
        "This dungeon was generated with every room already open, so it has no record of what is explored.",
      );
    return printMap(state, state.title, audience, audience !== "player" || !(state.stock ?? state.forGm));
  },
  square: SQUARE,
  insert: { id: "insert-dungeon", name: "Insert dungeon", icon: "map", common: true },
  vaultCommands: [
    { id: "create-rules-note", name: "Create rules note", icon: "book-plus", run: createRulesNote },
  ],
  noteCommands: () => [
    {
      id: "roll-next-room",
      name: "Roll next room",
      icon: "door-open",
      common: true,
      rolls: true,
      run: (varto, target, real) => rollNextRoom(DUNGEON_GAME, varto, target, real),
    },
    {
      id: "roll-one-step",
      name: "Roll one step",
      icon: "footprints",
      rolls: true,
      run: (varto, target, real) => rollOneStep(DUNGEON_GAME, varto, target, real),
    },
    {
      id: "check-rules-note",
      name: "Check rules note",
      icon: "list-checks",
      applies: (_, { file }) => file !== null,
      run: async (varto, { file }) => void (file && (await checkRulesNote(varto, file, true))),
    },
    { id: "generate-dungeon", name: "Generate dungeon", icon: "pickaxe", run: insertGenerated },
  ],
};
