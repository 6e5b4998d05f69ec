import { withLetterD } from "../../dice/letters";
import { type Dice, parseDice, tryDice } from "../../dice/notation";
import { roll } from "../../dice/procedure";
import { type Roll, describeRoll } from "../../dice/roll";
import { takesProse } from "../../markdown/inline";
import { askForm } from "../prompts/prompt";
import { runWithPlayer } from "../prompts/run-with-player";
import { type Placement, inSentence, typed, writeResult } from "../saving/results";
import type { Target } from "../saving/writer";
import { withRecent } from "../stored";
import type { Varto } from "../varto";
import { rememberLast } from "./repeat";

export async function rollAndWrite(
  varto: Varto,
  target: Target,
  dice: Dice,
  real?: boolean,
  place: (rolled: Roll) => Placement = () => inSentence,
): Promise<void> {
  const rolled = await runWithPlayer(varto, () => roll(dice, "Your roll"), { real });
  varto.settings.remember({ recentDice: withRecent(varto.settings.now.recentDice, dice.notation) });
  rememberLast(varto, (again) => rollAndWrite(varto, again, dice, real));
  await writeResult(varto, target, describeRoll(rolled), place(rolled));
}

/** The selected notation stays as the player wrote it, and the result follows it. */
function afterSelection(selected: string, rolled: Roll): Placement {
  return (result) => (text, selection) => {
    const from = (selection?.from ?? 0) + selected.trimEnd().length;
    if (!selection || text.slice(selection.from, selection.to) !== selected || !takesProse(text, from))
      return inSentence(result)(text, selection);
    const insert = result.slice(rolled.notation.length);
    return typed({ from, to: from, insert, cursor: from + insert.length });
  };
}

export async function rollDiceCommand(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const selected = varto.writer.editorFor(target)?.getSelection() ?? "";
  // A selection with a die in it is meant as notation, so a slip in it is refused and not passed over.
  if (/(?:^|[^a-z])d(?:[\d%]|f\b)/i.test(withLetterD(selected)))
    return rollAndWrite(varto, target, parseDice(selected.trim()), real, (rolled) =>
      afterSelection(selected, rolled),
    );
  const recent = varto.settings.now.recentDice.filter((notation) => tryDice(notation));
  const dice = await askForm(varto, {
    title: "Roll dice",
    fields: [{ name: "dice", label: "Dice", value: recent[0], placeholder: "2d6+1, d20, 4d6kh3, d66" }],
    buttons: [
      { id: "roll", label: "Roll" },
      ...recent.map((notation) => ({ id: notation, label: notation })),
    ],
    read: (value, button) => parseDice(button === "roll" ? value("dice") : button),
  });
  if (dice) await rollAndWrite(varto, target, dice, real);
}
