import { BOX } from "../../box/state";
import { freshSeed } from "../../dice/seeded";
import { DUNGEON } from "../../dungeon/state";
import { makeFence } from "../../save/fence";
import { newGame } from "../../save/replay";
import { insertGenerated } from "../games/dungeon/generate";
import { rollNextRoom, rollOneStep } from "../games/dungeon/rooms";
import { LANGUAGES, currentGame, mayHoldGame } from "../games/find-game";
import { GAME_COMMANDS } from "../games/game-commands";
import { pick } from "../prompts/picker";
import { type NoteTarget, writeResult } from "../saving/results";
import type { Varto } from "../varto";
import { rollDiceCommand } from "./dice";
import { askTheOracle, inspireMe } from "./oracle";
import { lastRoll } from "./repeat";
import { createEditableTables, createStarterNotes } from "./starter";
import { rollTableCommand } from "./tables";

/** Hotkeys depend on the ids, so they never change. */
export interface NoteCommand {
  id: string;
  name: string;
  icon: string;
  /** Also in the ribbon's menu and the editor's. */
  common?: boolean;
  applies?: (varto: Varto, target: NoteTarget) => boolean;
  run(varto: Varto, target: NoteTarget, real?: boolean): Promise<void>;
}

const ROLLS: NoteCommand[] = [
  { id: "roll-next-room", name: "Roll next room", icon: "door-open", common: true, run: rollNextRoom },
  { id: "roll-one-step", name: "Roll one step", icon: "footprints", run: rollOneStep },
  { id: "roll-dice", name: "Roll dice", icon: "dices", common: true, run: rollDiceCommand },
  { id: "roll-table", name: "Roll on table", icon: "list-ordered", common: true, run: rollTableCommand },
  { id: "ask-oracle", name: "Ask the oracle", icon: "circle-help", common: true, run: askTheOracle },
  { id: "inspire-me", name: "Inspire me", icon: "sparkles", run: inspireMe },
];

function insertGame(language: string): NoteCommand["run"] {
  return (varto, target) => writeResult(varto, target, makeFence(language, newGame(freshSeed())));
}

function gameCommands(): NoteCommand[] {
  return GAME_COMMANDS.map(({ boxOnly, ...command }) => ({
    ...command,
    applies: (_, { editor }) => mayHoldGame(editor?.getValue() ?? "", boxOnly),
    async run(varto, target) {
      const saved = await currentGame(varto, target, boxOnly ? [BOX.language] : LANGUAGES);
      if (saved === undefined) throw new Error("This note holds no game.");
      if (saved) await command.run(saved, target);
    },
  }));
}

export function noteCommands(): NoteCommand[] {
  return [
    ...ROLLS,
    {
      id: "repeat-last-roll",
      name: "Repeat last roll",
      icon: "repeat",
      applies: (varto) => lastRoll(varto) !== undefined,
      run: async (varto, target) => lastRoll(varto)?.(target),
    },
    {
      id: "roll-real-dice",
      name: "Roll with real dice",
      icon: "hand",
      applies: ({ settings }) => !settings.now.realDice,
      async run(varto, target) {
        const command = await pick(
          varto.app,
          "Roll what with real dice?",
          ROLLS.map((value) => ({ title: value.name, value })),
        );
        await command?.run(varto, target, true);
      },
    },
    {
      id: "insert-board",
      name: "Insert board",
      icon: "grid-3x3",
      common: true,
      run: insertGame(BOX.language),
    },
    {
      id: "insert-dungeon",
      name: "Insert dungeon",
      icon: "map",
      common: true,
      run: insertGame(DUNGEON.language),
    },
    { id: "generate-dungeon", name: "Generate dungeon", icon: "pickaxe", run: insertGenerated },
    ...gameCommands(),
  ];
}

export const STARTER = {
  id: "create-starter-notes",
  name: "Create starter notes",
  icon: "book-open",
  run: createStarterNotes,
};
export const VAULT_COMMANDS = [
  {
    id: "create-editable-tables",
    name: "Create editable tables",
    icon: "table-properties",
    run: createEditableTables,
  },
  STARTER,
];
