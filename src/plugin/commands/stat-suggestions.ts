// The names that could finish a roll, as it is being typed.
import { isCheck, namesIn } from "../../dice/check";
import { narrowed } from "../../dice/narrow";
import { groupBy } from "../../english/words";
import { squashed } from "../../sheets/entries";
import { type Holder, statsHeld, whose } from "../../sheets/stat-names";
import { readVault } from "../answerer";
import type { Varto } from "../varto";

const MOST_OFFERED = 20;
/** Stands for the rest of a name, which may not have been begun. */
const REST = "zz";

/** The name, or as much of one as there is, that a roll ends in. Null if no name can go there. */
export function unfinishedName(typed: string): string | null {
  const last = isCheck(typed + REST) ? namesIn(typed + REST).at(-1) : undefined;
  if (!last?.endsWith(REST)) return null;
  const begun = last.slice(0, -REST.length);
  return narrowed(typed).endsWith(narrowed(begun)) ? begun : null;
}

/** Whole rolls, each with the numbers that its last name could stand for. The closest come first. */
export async function finishings(
  varto: Varto,
  typed: string,
  holders: readonly Holder[],
  from: string,
): Promise<{ notation: string; numbers: string }[]> {
  const begun = unfinishedName(typed);
  if (begun === null) return [];
  const { name: part, among } = await readVault(varto, whose(begun, holders, from));
  const wanted = squashed(part);
  const rank = (name: string): number => {
    const own = squashed(name);
    return [own === wanted, own.startsWith(wanted), own.includes(wanted)].indexOf(true);
  };
  const stats = among.flatMap(statsHeld).filter(({ name }) => rank(name) >= 0);
  return [...groupBy(stats, ({ name }) => name)]
    .sort(([one], [other]) => rank(one) - rank(other))
    .slice(0, MOST_OFFERED)
    .map(([name, held]) => ({
      notation: typed.slice(0, typed.length - part.length) + name,
      numbers: held
        .filter(({ who }) => who ?? held.every((one) => !one.who))
        .map(({ who = "This note", value }) => `${who} ${value}`)
        .join(" · "),
    }));
}
