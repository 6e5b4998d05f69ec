import { type Answerer, type Procedure, runAsync } from "../../dice/procedure";
import type { Die } from "../../dice/roll";
import { freshDie } from "../../dice/seeded";
import { vaultAnswerer } from "../answerer";
import { showWarning } from "../report";
import type { Varto } from "../varto";
import { Player } from "./player";

export interface Rolling {
  die?: Die;
  /** Asks for real dice even though the setting is off. */
  real?: boolean;
  /** The path of the note that is being played in. */
  home?: string;
  modifier?: Answerer["modifier"];
}

const MOST_WARNINGS = 3;
const toldAlready = new WeakMap<Varto, Set<string>>();

/**
 * Runs a procedure with the player at hand to make its decisions and, if they wish, its rolls. To go back a
 * die, it is started `again` and given the same answers as far as that die.
 */
export async function runWithPlayer<Result>(
  varto: Varto,
  start: (again: boolean) => Procedure<Result>,
  { die = freshDie, real, home, modifier }: Rolling = {},
): Promise<Result> {
  const player = new Player(varto, die, real ?? varto.settings.now.realDice);
  const warnings = new Set<string>();
  const told = toldAlready.get(varto) ?? new Set<string>();
  const answerer: Answerer = {
    ...vaultAnswerer(varto, home)(die),
    canAsk: true,
    modifier,
    roll: (dice, purpose) => player.roll(dice, purpose),
    decide: (question) => player.decide(question),
    warn: (warning, once) => (once && told.has(warning)) || warnings.add(warning),
  };
  try {
    for (let again = false; ; again = true) {
      warnings.clear();
      player.begin();
      const run = runAsync(start(again), answerer);
      await run.catch(() => undefined);
      if (!player.wentBack) return await run;
    }
  } finally {
    player.leave();
    const shown = [...warnings].slice(0, MOST_WARNINGS);
    if (shown.length > 0) showWarning(shown.join("\n"));
    toldAlready.set(varto, new Set([...told, ...shown]));
  }
}
