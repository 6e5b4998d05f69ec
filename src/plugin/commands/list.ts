import { freshSeed } from "../../dice/seeded";
import { makeFence } from "../../save/fence";
import { newGame } from "../../save/replay";
import type { NoteCommand } from "../command";
import { currentGame, mayHoldGame, mayLinkToGame } from "../games/find-game";
import type { Game } from "../games/game";
import { gameCommands } from "../games/game-commands";
import { pick } from "../prompts/picker";
import { writeResult } from "../saving/results";
import { rollDiceCommand } from "./dice";
import { askTheOracle, inspireMe } from "./oracle";
import { lastRoll } from "./repeat";
import { createEditableTables, createStarterNotes } from "./starter";
import { rollTableCommand } from "./tables/roll";

const ROLLS: NoteCommand[] = [
  { id: "roll-dice", name: "Roll dice", icon: "dices", common: true, run: rollDiceCommand },
  { id: "roll-table", name: "Roll on table", icon: "list-ordered", common: true, run: rollTableCommand },
  { id: "ask-oracle", name: "Ask the oracle", icon: "circle-help", common: true, run: askTheOracle },
  { id: "inspire-me", name: "Inspire me", icon: "sparkles", run: inspireMe },
];

function insertCommand({ insert, rules }: Game): NoteCommand {
  return {
    ...insert,
    run: (varto, target) =>
      writeResult(
        varto,
        target,
        makeFence(rules.language, newGame(freshSeed(), 1, varto.settings.now.system === "own")),
      ),
  };
}

/** One command for each thing that any game offers. It runs on whichever such game the note means. */
function savedGameCommands(games: readonly Game[]): NoteCommand[] {
  const offers = games.flatMap((game) => gameCommands(game).map((command) => ({ game, command })));
  const distinct = new Map(offers.map(({ command }) => [command.id, command]));
  return [...distinct.values()].map((first) => {
    const alike = offers.filter(({ command }) => command.id === first.id);
    const offering = alike.map(({ game }) => game);
    return {
      ...first,
      applies: ({ app }, { file, editor }) =>
        file !== null &&
        offering.some(
          (game) => mayHoldGame(editor?.getValue() ?? "", game) || mayLinkToGame(app, file, game),
        ),
      async run(varto, target) {
        const saved = await currentGame(varto, target, offering);
        if (saved === undefined || !target.file) throw new Error("This note holds no game.");
        if (saved)
          await alike.find(({ game }) => game.rules.language === saved.language)?.command.run(saved, target);
      },
    };
  });
}

export function noteCommands(games: readonly Game[]): NoteCommand[] {
  const own = games.flatMap((game) => game.noteCommands?.() ?? []);
  const rolls = [...own.filter((command) => command.rolls), ...ROLLS];
  return [
    ...rolls,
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
        const choices = rolls.map((value) => ({ title: value.name, value }));
        const command = await pick(varto.app, "Roll what with real dice?", choices);
        await command?.run(varto, target, true);
      },
    },
    ...games.map(insertCommand),
    ...own.filter((command) => !command.rolls),
    ...savedGameCommands(games),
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
