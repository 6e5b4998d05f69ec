import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { plainText } from "../markdown/plain";
import { atLeastOne } from "./combat";
import type { FightContext } from "./events";
import type { MonsterNumbers } from "./monster-fields";
import { describeFighter } from "./text";

export interface Monster {
  name: string;
  /** Null for a monster whose fight the player settles. */
  numbers: MonsterNumbers | null;
  /** Its table's plural, or "none" for a name that must be used as it is written. */
  plural?: string;
  /** Its name as a link to its note, for a log that would keep only the plain words. */
  link?: string;
}

/** A monster as a row or the log gives it. Attack and XP may be left at 0. */
export function monsterOf({
  name,
  hp,
  ac,
  attack = 0,
  damage,
  xp = 0,
}: { name: string } & Partial<MonsterNumbers>): Monster {
  return {
    name: plainText(name),
    numbers: hp && damage && ac !== undefined ? { hp, ac, attack, damage, xp } : null,
  };
}

export function describeNumbers({ numbers }: Monster): string {
  return numbers ? `${numbers.hp} hp, ${describeFighter(numbers)}, ${numbers.xp} XP` : "";
}

/** Brings `many` of a monster into the fight, each under a name that no one else there has. */
export function* meet(
  context: FightContext,
  { name, numbers, plural, link }: Monster,
  many = 1,
): Procedure<void> {
  const taken = new Set([...context.party.heroes, ...context.foes()].map((fighter) => fighter.name));
  let ordinal = 0;
  for (let met = 0; met < (numbers ? many : 1); met++) {
    let who = numbers && many > 1 ? `${name} ${++ordinal}` : name;
    while (taken.has(who)) who = `${name} ${(ordinal = Math.max(ordinal, 1) + 1)}`;
    taken.add(who);
    if (numbers) {
      const rolled = yield* roll(numbers.hp, `${who}'s hit points`);
      context.record({
        is: "meet",
        who,
        ...numbers,
        hp: atLeastOne(rolled.total),
        plural,
        link,
        dice: { hp: showDice(rolled) },
      });
    } else {
      context.record({ is: "meet", who, plural, link });
    }
  }
}
