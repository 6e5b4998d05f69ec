// An attack in a cell of a beast table. Its column says what it is, and the player is shown all of its words, so
// it is read more freely than a line of a note.
import { AMOUNT } from "../tables/amounts";

const DICE = /\b\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3}(?!\d|d\d))?/i;
const SIGNED = /(?:^|[^\w)])([-+] ?\d{1,3})(?![\dd])/g;

/** The first amount in a line such as "1d6 or 2d4" or "2-8/1-4". */
export function firstDamage(line: string): string | undefined {
  const [amount = ""] = DICE.exec(line) ?? /^\d+(?: ?- ?\d+)?/.exec(line) ?? [];
  return AMOUNT.read(amount);
}

/** The bonus and the damage of the first attack in a line. Either may be missing. */
export function attackInCell(written: string): { attack?: number; damage?: string } {
  // A Dice Roller formula spells out the d20.
  const line = written.replace(/\b1?d20(?!\d)/g, " ");
  const harm = DICE.exec(line) ?? /\bhit:? (\d+)|(\d+) (?:\w+ )?damage|\((\d+(?:-\d+)?)\)/i.exec(line);
  const before = line.slice(0, harm?.index);
  const bonuses = [...before.matchAll(SIGNED)].map((match) => match[1] ?? "");
  // The +1 of "+1 sword +5" belongs to the weapon's name.
  const [first] = bonuses.length > 1 && /^\+\d \p{L}/u.test(before) ? bonuses.slice(1) : bonuses;
  const bonus = /([-+] ?\d+) to hit/i.exec(line.slice(0, before.length + 40))?.[1] ?? first;
  return {
    attack: bonus === undefined ? undefined : Number(bonus.replace(" ", "")),
    damage: harm ? firstDamage(harm.slice(1).join("") || harm[0]) : undefined,
  };
}
