import { MarkdownView } from "obsidian";
import { freshSeed } from "../../../dice/seeded";
import { type Order, checkOrder, generateDungeon } from "../../../dungeon/generate";
import { DUNGEON } from "../../../dungeon/rulebook";
import { answerAll } from "../../../dungeon/rules/review";
import { LEVEL_COUNT, ROOM_COUNT } from "../../../dungeon/state";
import { stockKey } from "../../../dungeon/text/key";
import { present } from "../../../english/words";
import { readValue } from "../../../save/events";
import { makeFence } from "../../../save/fence";
import { cleanSeed } from "../../../save/header";
import { playable } from "../../../save/replay";
import { vaultAnswerer } from "../../answerer";
import type { Form } from "../../prompts/form";
import { Prompt, askAndUse } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { Refused } from "../../report";
import { type Placement, atCursor, writeResult } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { yieldToUi } from "../../yield-to-ui";
import { knownRules, pickRules } from "./rules";

type Wanted = Order & { rules: string; forGm: boolean };

function readOrder(value: (name: string) => string): Wanted {
  const order = {
    rooms: readValue("rooms", ROOM_COUNT, value("rooms")),
    seed: cleanSeed(value("seed")) || freshSeed(),
    rules: value("rules"),
    levels: readValue("levels", LEVEL_COUNT, value("levels")),
    hasQuest: value("quest") !== "",
    forGm: value("show") !== "",
  };
  checkOrder(order);
  return order;
}

async function dig(varto: Varto, order: Order, home: string): Promise<string[]> {
  const prompt = new Prompt(varto);
  void prompt.ask({
    title: "Digging",
    buttons: [{ id: "cancel", label: "Cancel" }],
    read: () => prompt.close(),
  });
  const pause = yieldToUi();
  const showProgress = (done: number): Promise<void> | void => {
    if (prompt.closed) throw new Refused("Cancelled. Nothing was written.");
    prompt.say(`${done} of ${order.rooms} rooms`);
    return pause();
  };
  try {
    return (await generateDungeon(order, vaultAnswerer(varto, home), showProgress)).body;
  } finally {
    prompt.close();
  }
}

async function generate(varto: Varto, target: Target, order: Wanted): Promise<void> {
  const home = target.file?.path ?? "";
  const rules = order.rules || (await pickRules(varto, home));
  if (rules === null) return;
  const answers = await runWithPlayer(varto, () => answerAll(rules), { home });
  const body = await dig(
    varto,
    { ...order, rules, answers, isOwnSystem: varto.settings.now.system === "own" },
    home,
  );
  // The page stays at the map, and does not follow the cursor to the foot of the key.
  const place: Placement = (block) => (text, selection) => ({
    ...atCursor(block)(text, selection),
    reveal: false,
  });
  const { state, seed } = playable(varto.openGames.replays.read(DUNGEON, body));
  const pane = varto.app.workspace.getActiveViewOfType(MarkdownView)?.containerEl;
  if (pane) varto.views.stateFor(home, DUNGEON.language, seed).panes.choose(pane, order.forGm);
  const blocks = present(
    makeFence(DUNGEON.language, body),
    order.forGm && state.stock && stockKey(state, state.stock),
  );
  await writeResult(varto, target, blocks.join("\n\n"), place);
}

export function insertGenerated(varto: Varto, target: Target): Promise<void> {
  const home = target.file?.path ?? "";
  const form: Form<Wanted> = {
    title: "Generate a dungeon",
    text: "The same seed, rules and tables give the same dungeon. The GM's view shows you every room, and adds their key. To play it yourself, pick a player's view.",
    fields: [
      { name: "rooms", label: "Rooms", value: "12", numeric: true },
      { name: "seed", label: "Seed", value: freshSeed() },
      {
        name: "rules",
        label: "Rules",
        options: [...knownRules(varto, home), { title: "Another note…", value: "" }],
      },
      { name: "levels", label: "Levels", value: "1", numeric: true },
      {
        name: "quest",
        label: "Quest",
        options: [
          { title: "None", value: "" },
          { title: "A goal and its boss", value: "yes" },
        ],
      },
      {
        name: "show",
        label: "View",
        options: [
          { title: "The GM's", value: "gm" },
          { title: "A player's", value: "" },
        ],
      },
    ],
    buttons: [{ id: "generate", label: "Generate" }],
    read: readOrder,
  };
  return askAndUse(varto, form, (order) => generate(varto, target, order));
}
