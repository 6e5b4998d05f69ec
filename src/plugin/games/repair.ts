import { plural } from "../../english/words";
import { editBody } from "../../save/fence";
import { readFork } from "../../save/fork";
import { twinsOf } from "../../save/locate";
import { closeFence, lostFenceAfter } from "../../save/lost-fence";
import { planRepair } from "../../save/repair";
import { TOO_LARGE, isTooLarge } from "../../save/replay";
import { askButton, askForm } from "../prompts/prompt";
import { Refused } from "../report";
import { REFUSALS, type SavedGame } from "../saving/saved-game";
import type { Game } from "./game";
import { sideForm } from "./side-form";

/** Asks first if any action would be lost to the game. */
export function repair(game: Game, saved: SavedGame): Promise<boolean> {
  const { rules } = game;
  return saved.open(rules, async (body, commit) => {
    const fork = readFork(rules, body);
    const side = fork && (await askForm(saved.varto, sideForm(game, fork)));
    if (fork && !side) return false;
    const { edits, setAside, actions } = side
      ? { ...side, setAside: 0, actions: 0 }
      : planRepair(rules, body);
    if (isTooLarge(editBody(body, edits)))
      throw new Error(`The repair does not fit, since ${TOO_LARGE}. Mend or delete that line by hand.`);
    const agreed =
      setAside === 0 ||
      (await askButton(
        saved.varto,
        `Set aside ${setAside} of ${plural(actions, "action")}?`,
        "The damage has more than one reading, and each later action depends on it. They would stay in the block as comments, and the game would go on from before them. To keep them, mend that line by hand.",
        { cancel: "Leave it as it is", "set-aside": `Set ${setAside === 1 ? "it" : "them"} aside` },
      )) === "set-aside";
    return agreed && commit({ edits });
  });
}

export async function putFenceBack({ rules }: Game, saved: SavedGame): Promise<void> {
  await saved.varto.writer.edit({ file: saved.file, editor: saved.host.editor?.() }, (text) => {
    const [fence, twin] = twinsOf(text, saved);
    const length = fence && !twin ? lostFenceAfter(text, fence, rules) : null;
    if (!fence || length === null) throw new Refused(REFUSALS.changed);
    return { edits: closeFence(text, fence, length) };
  });
  saved.varto.announcer.say("The closing fence is back.");
}
