import { freshSeed } from "../../../dice/seeded";
import { generateDungeon } from "../../../dungeon/generate";
import { DUNGEON } from "../../../dungeon/rulebook";
import { ROOM_COUNT } from "../../../dungeon/state";
import { roomKey } from "../../../dungeon/text/key";
import { readValue } from "../../../save/events";
import { makeFence } from "../../../save/fence";
import { cleanSeed } from "../../../save/header";
import { vaultAnswerer } from "../../answerer";
import { Prompt } from "../../prompts/prompt";
import { type Placement, atCursor, writeResult } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { yieldToUi } from "../../yield-to-ui";
import { knownRules } from "./rules";

export async function insertGenerated(varto: Varto, target: Target): Promise<void> {
  const prompt = new Prompt(varto);
  const home = target.file?.path ?? "";
  try {
    const order = await prompt.ask({
      title: "Generate a dungeon",
      text: "The same seed, rules and tables give the same dungeon.",
      fields: [
        { name: "rooms", label: "Rooms", value: "12", numeric: true },
        { name: "seed", label: "Seed", value: freshSeed() },
        { name: "rules", label: "Rules", options: knownRules(varto, home) },
      ],
      buttons: [{ id: "generate", label: "Generate" }],
      read: (value) => ({
        rooms: readValue("rooms", ROOM_COUNT, value("rooms")),
        seed: cleanSeed(value("seed")) || freshSeed(),
        rules: value("rules"),
      }),
    });
    if (!order) return;
    void prompt.ask({
      title: "Digging",
      buttons: [{ id: "cancel", label: "Cancel" }],
      read: () => prompt.close(),
    });
    const pause = yieldToUi();
    const generated = await generateDungeon(
      order.seed,
      order.rooms,
      vaultAnswerer(varto, home),
      (done) => {
        if (prompt.closed) throw new Error("Cancelled. Nothing was written.");
        prompt.say(`${done} of ${order.rooms} rooms`);
        return pause();
      },
      order.rules,
    );
    prompt.close();
    // The page stays at the map, and does not follow the cursor to the foot of the key.
    const place: Placement = (block) => (text, selection) => ({
      ...atCursor(block)(text, selection),
      reveal: false,
    });
    await writeResult(
      varto,
      target,
      `${makeFence(DUNGEON.language, generated.body)}\n\n${roomKey(generated.dungeon, generated.actions)}`,
      place,
    );
  } finally {
    prompt.close();
  }
}
