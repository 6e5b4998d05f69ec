import { MarkdownView } from "obsidian";
import { freshSeed } from "../../../dice/seeded";
import { type Order, checkOrder, generateDungeon } from "../../../dungeon/generate";
import { DUNGEON } from "../../../dungeon/rulebook";
import { answerAll } from "../../../dungeon/rules/review";
import { LEVEL_COUNT, ROOM_COUNT } from "../../../dungeon/state";
import { readingStock } from "../../../dungeon/stock";
import { stockKey, stockedRooms } from "../../../dungeon/text/key";
import { readValue } from "../../../save/events";
import { makeFence } from "../../../save/fence";
import { cleanSeed } from "../../../save/header";
import { parseFence } from "../../../save/parse";
import { playable } from "../../../save/replay";
import { vaultAnswerer } from "../../answerer";
import { copiesIn } from "../../display/copies";
import type { Form, Typed } from "../../prompts/form";
import { buttonsOf, numberField, optionsOf } from "../../prompts/form-parts";
import { Prompt, askAndUse } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { Refused } from "../../report";
import { type Placement, atCursor, writeResult } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { yieldToUi } from "../../yield-to-ui";
import { knownRules, pickRules } from "./rules";

type Wanted = Order & { rules: string; forGm: boolean };

function readOrder(value: Typed): Wanted {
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

/** The game's block, and the GM's key. All the slow work is done here, a little at a time. */
async function dig(varto: Varto, order: Wanted, home: string): Promise<string> {
  const prompt = new Prompt(varto);
  void prompt.ask({
    title: "Digging",
    buttons: buttonsOf({ cancel: "Cancel" }),
    read: () => prompt.close(),
  });
  const pause = yieldToUi();
  const step = (progress?: string): Promise<void> | void => {
    if (prompt.closed) throw new Refused("Cancelled. Nothing was written.");
    if (progress) prompt.say(progress);
    return pause();
  };
  try {
    const { body } = await generateDungeon(order, vaultAnswerer(varto, home), (done) =>
      step(`${done} of ${order.rooms} rooms`),
    );
    await step("Drawing the map…");
    for (const reading = readingStock(parseFence(body)); !reading.next().done;) await step();
    const fence = makeFence(DUNGEON.language, body);
    const { state } = playable(varto.openGames.replays.read(DUNGEON, body));
    if (!order.forGm || !state.stock) return fence;
    const rooms: string[] = [];
    for (const room of stockedRooms(state, state.stock))
      await step(`Writing the key: ${rooms.push(room)} of ${order.rooms} rooms`);
    return `${fence}\n\n${stockKey(state, state.stock, rooms)}`;
  } finally {
    prompt.close();
  }
}

async function generate(varto: Varto, target: Target, order: Wanted, home: string): Promise<void> {
  const rules = order.rules || (await pickRules(varto, home));
  if (rules === null) return;
  const answers = await runWithPlayer(varto, () => answerAll(rules), { home });
  const blocks = await dig(
    varto,
    { ...order, rules, answers, isOwnSystem: varto.settings.now.system === "own" },
    home,
  );
  const pane = varto.app.workspace.getActiveViewOfType(MarkdownView)?.containerEl;
  const { panes } = varto.views.stateFor(home, DUNGEON.language, order.seed);
  const place: Placement = (block) => (text, selection) => {
    const alike = copiesIn(text, DUNGEON.language, order.seed);
    const nth = alike.filter(({ body }) => (body[0]?.start ?? 0) <= (selection?.to ?? Infinity)).length;
    if (pane) panes.choose(pane, { nth, of: alike.length + 1 }, false, order.forGm);
    // The page stays at the map, and does not follow the cursor to the foot of the key.
    return { ...atCursor(block)(text, selection), reveal: false };
  };
  await writeResult(varto, target, blocks, place);
}

export function insertGenerated(varto: Varto, target: Target): Promise<void> {
  const home = target.file?.path ?? "";
  const form: Form<Wanted> = {
    title: "Generate a dungeon",
    text: "The same seed, rules and tables give the same dungeon. The GM's view shows you every room, and adds their key. To play it yourself, pick a player's view.",
    fields: [
      numberField("rooms", "Rooms", { value: "12" }),
      { name: "seed", label: "Seed", value: freshSeed() },
      {
        name: "rules",
        label: "Rules",
        options: [...knownRules(varto, home), { title: "Another note…", value: "" }],
      },
      numberField("levels", "Levels", { value: "1" }),
      {
        name: "quest",
        label: "Quest",
        options: optionsOf({ "": "None", yes: "A goal and its boss" }),
      },
      {
        name: "show",
        label: "View",
        options: optionsOf({ gm: "The GM's", "": "A player's" }),
      },
    ],
    buttons: buttonsOf({ generate: "Generate" }),
    read: readOrder,
  };
  return askAndUse(varto, form, (order) => generate(varto, target, order, home));
}
