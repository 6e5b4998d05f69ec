import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { namesOf } from "../english/lists";
import { present } from "../english/words";
import { plainText } from "../markdown/plain";
import { atLeastOne } from "./combat";
import type { FightContext } from "./events";
import type { MonsterNumbers } from "./monster-fields";
import { describeFighter } from "./text";

export interface Monster {
  name: string;
  /** Null for a monster whose fight the player settles. */
  numbers: MonsterNumbers | null;
  /** Whichever numbers it has, for a game in which none is needed. */
  stated?: Partial<MonsterNumbers>;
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
  attack,
  damage,
  xp,
}: { name: string } & Partial<MonsterNumbers>): Monster {
  return {
    name: plainText(name),
    numbers: hp && damage && ac !== undefined ? { hp, ac, attack: attack ?? 0, damage, xp: xp ?? 0 } : null,
    stated: { hp, ac, attack, damage, xp },
  };
}

export function describeNumbers({ numbers, stated = {} }: Monster): string {
  const { hp, xp, ...rest } = numbers ?? stated;
  return present(hp && `${hp} hp`, describeFighter(rest), xp !== undefined && `${xp} XP`).join(", ");
}

/** Brings `many` of a monster into the fight, each under a name that no one else there has. */
export function* meet(context: FightContext, monster: Monster, many = 1): Procedure<void> {
  const { name, plural, link } = monster;
  const isOwn = context.party.isOwnSystem;
  const numbers: Partial<MonsterNumbers> = (isOwn ? monster.stated : monster.numbers) ?? {};
  // Under Varto's rules, a group with no numbers is one foe.
  const count = isOwn || numbers.hp ? many : 1;
  const taken = new Set(namesOf([...context.party.heroes, ...context.foes()]));
  let ordinal = 0;
  for (let met = 0; met < count; met++) {
    let who = count > 1 ? `${name} ${++ordinal}` : name;
    while (taken.has(who)) who = `${name} ${(ordinal = Math.max(ordinal, 1) + 1)}`;
    taken.add(who);
    const rolled = numbers.hp ? yield* roll(numbers.hp, `${who}'s hit points`) : undefined;
    const hp = rolled && { hp: atLeastOne(rolled.total), dice: { hp: showDice(rolled) } };
    context.record({ is: "meet", who, ...numbers, hp: undefined, plural, link, ...hp });
  }
}
