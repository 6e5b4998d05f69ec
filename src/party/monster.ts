import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { plainText } from "../markdown/plain";
import { bonus, count } from "../save/codecs";
import { AMOUNT, HIT_DICE, asPrinted } from "../tables/amounts";
import { BEAST_COLUMNS } from "../tables/columns";
import type { GameRow } from "../tables/game-row";
import { atLeastOne } from "./combat";
import { ARMOUR_CLASS } from "./hero";
import type { MonsterNumbers } from "./monster-fields";
import type { FightContext } from "./party";
import { describeFighter } from "./text";

export interface Monster {
  name: string;
  /** Null for a monster whose fight the player settles. */
  numbers: MonsterNumbers | null;
  /** "none", for a name that must be used as it is written. */
  plural?: string;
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

/** A row has all of its combat numbers or none. Hit dice give the attack bonus too, where no column does. */
export function readMonster(row: GameRow, name = row.name(BEAST_COLUMNS.name)): Monster {
  const { hp, hitDice, ac, attack, damage, xp } = BEAST_COLUMNS;
  if (![hp, ac, damage].some((titles) => row.text(titles))) return monsterOf({ name });
  const rolled = row.text(hp) ? undefined : row.value(hitDice, HIT_DICE);
  return monsterOf({
    name,
    hp: rolled ?? row.need(hp, AMOUNT),
    // The log takes any armour class, but in a table one past a hero's is a slip.
    ac: row.need(ac, asPrinted(ARMOUR_CLASS)),
    attack:
      row.value(attack, asPrinted(bonus)) ?? (rolled ? Math.min(1000, parseInt(rolled, 10) || 1) : undefined),
    damage: row.need(damage, AMOUNT),
    xp: row.value(xp, asPrinted(count)),
  });
}

export function describeNumbers({ numbers }: Monster): string {
  return numbers ? `${numbers.hp} hp, ${describeFighter(numbers)}, ${numbers.xp} XP` : "";
}

/** Brings `many` of a monster into the fight, each under a name that no one else there has. */
export function* meet(context: FightContext, { name, numbers, plural }: Monster, many = 1): Procedure<void> {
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
        dice: { hp: showDice(rolled) },
      });
    } else {
      context.record({ is: "meet", who, plural });
    }
  }
}
