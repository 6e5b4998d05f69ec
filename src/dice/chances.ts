import type { Dice } from "./notation";
import { rollDice } from "./roll";

const MOST_THROWS = 10_000;
/** Dice that explode or are re-rolled can go on for ever. */
const MOST_DICE = 12;

/** The chance of each total, from trying every way that the dice can fall. Null if there are too many. */
export function chancesOf(dice: Dice): Map<number, number> | null {
  const chances = new Map<number, number>();
  const thrown: { face: number; sides: number }[] = [];
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    let at = 0;
    const { total } = rollDice(dice, (sides) => {
      // A first face that is re-rolled must not come up for ever.
      const die = (thrown[at] ??= { face: at < MOST_DICE ? 1 : (at % sides) + 1, sides });
      at++;
      return die.face;
    });
    if (thrown.length > MOST_DICE) return null;
    const chance = thrown.reduce((share, { sides }) => share / sides, 1);
    chances.set(total, (chances.get(total) ?? 0) + chance);
    let last = thrown.pop();
    while (last && last.face === last.sides) last = thrown.pop();
    if (!last) return chances;
    thrown.push({ ...last, face: last.face + 1 });
  }
  return null;
}
