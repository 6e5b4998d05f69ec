import { type Holder, holdersAt } from "../../sheets/stat-names";
import { readVault } from "../answerer";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";

/** Whose numbers a roll can use, where it is made. */
export async function holdersFor(varto: Varto, target: Target): Promise<Holder[]> {
  const note = { path: target.file?.path ?? "", text: await varto.writer.textAt(target) };
  return readVault(varto, holdersAt({ ...(await varto.heroesAt(target)), note }));
}
