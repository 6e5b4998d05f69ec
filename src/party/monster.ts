import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { bare } from "../markdown/write";
import { between, bonus, count, dice } from "../save/codecs";
import type { Entry } from "../tables/game-row";
import { atLeastOne } from "./combat";
import type { Scene } from "./party";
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
export function readMonster(entry: Entry, name: string): Monster {
  if (![HIT_POINTS, ARMOUR, DAMAGE].some((titles) => entry.text(titles)))
    return { name: bare(name), numbers: null };
  const numbers = {
    hp: entry.need(HIT_POINTS, dice),
    ac: entry.need(ARMOUR, between(-99, 99)),
    attack: entry.value(["attack", "attack bonus"], bonus) ?? 0,
    damage: entry.need(DAMAGE, dice),
    xp: entry.value(["xp"], count) ?? 0,
  };
  return { name: bare(name), numbers };
}

export function describeNumbers({ numbers }: Monster): string {
  return numbers ? `${numbers.hp} hp, ${describeFighter(numbers)}, ${numbers.xp} XP` : "";
}

/** Brings `many` of a monster into the fight, each under a name that no one else there has. */
export function* meet(scene: Scene, { name, numbers }: Monster, many = 1): Procedure<void> {
  const taken = new Set([...scene.party.members, ...scene.foes()].map((fighter) => fighter.name));
  let ordinal = 0;
  for (let met = 0; met < (numbers ? many : 1); met++) {
    let who = numbers && many > 1 ? `${name} ${++ordinal}` : name;
    while (taken.has(who)) who = `${name} ${(ordinal = Math.max(ordinal, 1) + 1)}`;
    taken.add(who);
    if (numbers) {
      const rolled = yield* roll(numbers.hp, `${who}'s hit points`);
      scene.record({
        is: "meet",
        who,
        ...numbers,
        hp: atLeastOne(rolled.total),
        dice: { hp: showDice(rolled) },
      });
    } else {
      scene.record({ is: "meet", who });
    }
  }
}
