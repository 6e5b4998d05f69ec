import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { bare } from "../markdown/write";
import { between, bonus, count, dice } from "../save/codecs";
import type { GameRow } from "../tables/game-row";
import { atLeastOne } from "./combat";
import type { FightContext } from "./party";
import { describeFighter } from "./text";

export interface Monster {
  name: string;
  /** Null for a monster whose fight the player settles. `hp` and `damage` are dice. */
  numbers: { hp: string; ac: number; attack: number; damage: string; xp: number } | null;
}

const HIT_POINTS = ["hit points", "hp"];
const ARMOUR = ["ac", "armour class", "armor class"];
const DAMAGE = ["damage", "dmg"];

/** A row has all of its combat numbers or none. Attack and XP may be left at 0. */
export function readMonster(row: GameRow, name: string): Monster {
  if (![HIT_POINTS, ARMOUR, DAMAGE].some((titles) => row.text(titles)))
    return { name: bare(name), numbers: null };
  const numbers = {
    hp: row.need(HIT_POINTS, dice),
    ac: row.need(ARMOUR, between(-99, 99)),
    attack: row.value(["attack", "attack bonus"], bonus) ?? 0,
    damage: row.need(DAMAGE, dice),
    xp: row.value(["xp"], count) ?? 0,
  };
  return { name: bare(name), numbers };
}

export function describeNumbers({ numbers }: Monster): string {
  return numbers ? `${numbers.hp} hp, ${describeFighter(numbers)}, ${numbers.xp} XP` : "";
}

/** Brings `many` of a monster into the fight, each under a name that no one else there has. */
export function* meet(context: FightContext, { name, numbers }: Monster, many = 1): Procedure<void> {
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
        dice: { hp: showDice(rolled) },
      });
    } else {
      context.record({ is: "meet", who });
    }
  }
}
