import type { TFile } from "obsidian";
import { freshSeed } from "../../dice/seeded";
import { editFence, insertLine } from "../../save/fence";
import { type FenceText, twinsOf } from "../../save/locate";
import { TOO_LARGE, isTooLarge } from "../../save/replay";
import { askForm } from "../prompts/prompt";
import type { Varto } from "../varto";

export async function offerToTellApart(
  varto: Varto,
  files: readonly TFile[],
  game: FenceText,
): Promise<void> {
  const agreed = await askForm(varto, {
    title: "Which game is this?",
    text: "There has been more than one block exactly like this one, and Varto cannot tell which you picked, so nothing was written. A comment line in each copy will tell them apart; then pick again.",
    buttons: [
      { id: "tell-apart", label: "Tell them apart" },
      { id: "cancel", label: "Leave them" },
    ],
    read: (_, button) => button === "tell-apart",
  });
  for (const file of agreed ? files : []) {
    await varto.writer.edit({ file }, (text) => {
      const twins = twinsOf(text, game);
      // A lone one is marked too: its twin has changed, and a stale view of that could pass for it.
      const copies = twins.slice(file === files[0] && twins.length > 1 ? 1 : 0);
      const mark = (): string => `# copy ${freshSeed()}`;
      if (isTooLarge([...game.body, mark().repeat(2)]))
        throw new Error(`A comment does not fit: ${TOO_LARGE}.`);
      const marked = copies
        .filter(({ closing }) => closing)
        .map((fence) => editFence(text, fence, [insertLine(0, mark())]));
      return { edits: marked.flat() };
    });
  }
}
