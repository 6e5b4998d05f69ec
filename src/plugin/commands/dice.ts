import {
  type Check,
  type Stat,
  describeCheck,
  isCheck,
  namesIn,
  notationOf,
  parseCheck,
} from "../../dice/check";
import { withLetterD } from "../../dice/letters";
import { type Procedure, roll } from "../../dice/procedure";
import type { Roll } from "../../dice/roll";
import { takesProse } from "../../markdown/inline";
import { literal } from "../../markdown/write";
import { type Holder, statCalled, statsHeld } from "../../sheets/stat-names";
import { squashed } from "../../sheets/entries";
import { askAndUse } from "../prompts/prompt";
import { runWithPlayer } from "../prompts/run-with-player";
import { type Placement, inSentence, typed, writeResult } from "../saving/results";
import type { Target } from "../saving/writer";
import { withRecent } from "../stored";
import type { Varto } from "../varto";
import { holdersFor } from "./holders";
import { rememberLast } from "./repeat";
import { unfinishedName } from "./stat-suggestions";

interface RollOrder {
  real?: boolean;
  /** It is given what follows the notation. */
  place?: (outcome: string) => Placement;
  /** Whose numbers were picked, when this roll was last made. */
  picked?: readonly string[];
}

const MOST_HINTED = 12;

export async function rollAndWrite(
  varto: Varto,
  target: Target,
  written: string,
  { real, place, picked: earlier = [] }: RollOrder,
): Promise<void> {
  const names = namesIn(written);
  const hasNames = names.length > 0;
  const holders = hasNames ? await holdersFor(varto, target) : [];
  function* rollCheck(): Procedure<{ check: Check; rolled: Roll; picked: string[] }> {
    const picked = [...earlier];
    const from = target.file?.path ?? "";
    const stats = new Map<string, Stat>();
    for (const name of names) stats.set(name, yield* statCalled(name, holders, from, picked));
    const check = parseCheck(written, (name) => stats.get(name) ?? { name, value: NaN });
    const who = check.stats[0]?.who;
    return { check, rolled: yield* roll(check.dice, who ? `${who}'s roll` : "Your roll"), picked };
  }
  const { check, rolled, picked } = await runWithPlayer(varto, rollCheck, { real });
  const recent = hasNames ? written.trim() : notationOf(check);
  varto.settings.remember({ recentDice: withRecent(varto.settings.now.recentDice, recent) });
  rememberLast(varto, (again) => rollAndWrite(varto, again, written, { real, picked }));
  const [notation, outcome] = describeCheck(check, rolled, literal);
  await writeResult(varto, target, notation + outcome, place?.(outcome) ?? inSentence);
}

/** The selected notation stays as the player wrote it, and the outcome follows it. */
function afterSelection(selected: string, insert: string): Placement {
  return (result) => (text, selection) => {
    const from = (selection?.from ?? 0) + selected.trimEnd().length;
    if (!selection || text.slice(selection.from, selection.to) !== selected || !takesProse(text, from))
      return inSentence(result)(text, selection);
    return typed({ from, to: from, insert, cursor: from + insert.length });
  };
}

function namesHint(holders: readonly Holder[], begun: string): string {
  const names = new Set(holders.flatMap(statsHeld).map(({ name }) => name));
  return [...names]
    .filter((name) => squashed(name).includes(squashed(begun)))
    .slice(0, MOST_HINTED)
    .join(" · ");
}

export async function rollDiceCommand(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const selected = varto.writer.editorFor(target)?.getSelection() ?? "";
  // A selection with a die in it is meant as notation, so a slip in it is refused and not passed over.
  if (/(?:^|[^a-z])d(?:[\d%]|f\b)/i.test(withLetterD(selected)))
    return rollAndWrite(varto, target, selected.trim(), {
      real,
      place: (outcome) => afterSelection(selected, outcome),
    });
  const recent = varto.settings.now.recentDice.filter(isCheck);
  let holders: Promise<Holder[]> | undefined;
  // The notes are read only once a name could follow. A fault in them is told if the roll needs them.
  const hint = async (written: string): Promise<string> => {
    const begun = unfinishedName(written);
    if (begun === null) return "";
    holders ??= holdersFor(varto, target).catch(() => []);
    return namesHint(await holders, begun);
  };
  await askAndUse(
    varto,
    {
      title: "Roll dice",
      fields: [
        { name: "dice", label: "Dice", value: recent[0], placeholder: "2d6+1, 4d6kh3, d20+dex vs 12", hint },
      ],
      buttons: [
        { id: "roll", label: "Roll" },
        ...recent.map((notation) => ({ id: notation, label: notation })),
      ],
      read(value, button) {
        const written = button === "roll" ? value("dice") : button;
        namesIn(written);
        return written;
      },
    },
    (written) => rollAndWrite(varto, target, written, { real }),
  );
}
