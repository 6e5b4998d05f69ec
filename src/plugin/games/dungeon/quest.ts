import { rollQuest } from "../../../dungeon/expedition/quest";
import { LONGEST_REMARK, setText } from "../../../dungeon/names";
import { LEVEL_COUNT, USUAL_LEVELS } from "../../../dungeon/state";
import { readValue } from "../../../save/events";
import { stampVersion } from "../../../save/replay";
import { Prompt } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import type { LockedDungeon } from "./locked";

/** A quest is a line of the header, so it is no action, and its die is not the game's. */
export async function setQuest(locked: LockedDungeon): Promise<void> {
  const { varto, file, game } = locked;
  const { state, parsed } = game;
  const roll = (): Promise<string> =>
    runWithPlayer(varto, () => rollQuest(state), { home: file.path, real: false });
  const prompt = new Prompt(varto);
  let answer = {
    button: "roll",
    goal: state.quest?.goal ?? (await roll()),
    levels: state.quest?.levels ?? USUAL_LEVELS,
  };
  try {
    for (let again = false; answer.button === "roll"; again = true) {
      const next: typeof answer | null = await prompt.ask({
        title: "The quest",
        text: "Keep this one, or type your own. Its goal is on the last level.",
        fields: [
          { name: "goal", label: "Quest", value: again ? await roll() : answer.goal, alone: true },
          ...(state.stock
            ? []
            : [{ name: "levels", label: "Levels", value: String(answer.levels), numeric: true }]),
        ],
        buttons: [
          { id: "take", label: "Take it" },
          { id: "roll", label: "Roll another" },
          ...(state.stock ? [] : [{ id: "none", label: "No quest" }]),
        ],
        read(value, button) {
          if (value("goal").length > LONGEST_REMARK)
            throw new Error(`A quest can have at most ${LONGEST_REMARK} characters.`);
          return {
            button,
            goal: button === "none" ? "" : value("goal"),
            levels: state.stock?.whole.levels.length ?? readValue("levels", LEVEL_COUNT, value("levels")),
          };
        },
      });
      if (!next) return;
      answer = next;
    }
  } finally {
    prompt.close();
  }
  const { goal, levels } = answer;
  const edits = [
    ...(goal ? stampVersion(parsed, 2) : []),
    ...setText(parsed, "quest", goal),
    ...setText(parsed, "levels", goal && String(levels)),
  ];
  await locked.edit({ edits });
}
