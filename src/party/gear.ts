// What the party's items do, and what its heroes wear.
import { withBonus } from "../dice/notation";
import { type Bonus, bonusOf, effectIn, readOutcome } from "./effects";
import { type Fighter, type Hero, type Party, livesIn, living } from "./party";

/** Its effect in words: what its table said when the party got it, or else what ends its own name. */
export function doesOf({ effects }: Party, item: string): string | undefined {
  return effects.get(item) ?? readOutcome(item).does;
}

/** The numbers that a fighter fights with. */
export function armed<F extends Fighter>(fighter: F): F {
  const { gear, ac, attack, damage } = fighter;
  if (!gear) return fighter;
  const numbers = { ac: ac + (gear.ac ?? 0), attack: attack + (gear.attack ?? 0) };
  return { ...fighter, ...numbers, damage: withBonus(damage, gear.damage ?? 0), gear: undefined };
}

/** After any change in who holds what. */
export function addUpGear({ heroes, departed, held }: Party): void {
  for (const hero of [...heroes, ...departed]) delete hero.gear;
  for (const { who, wears } of held) {
    const [hero, effect] = [heroes.find(({ name }) => name === who), effectIn(wears)];
    const bonus = bonusOf(effect);
    if (hero && bonus) hero.gear = { ...hero.gear, [bonus]: Number(effect?.amount) };
  }
}

/** The items that no living hero wears. */
export function spareItems(party: Party): string[] {
  const spare = [...party.items];
  for (const { item, who, wears } of party.held)
    if (wears && livesIn(party, who)) spare.splice(spare.indexOf(item), 1);
  return spare;
}

/** Armour goes to whoever is easiest to kill, and a weapon to whoever hits least. */
function needOf(hero: Hero, bonus: Bonus): number {
  return { ac: -hero.ac * hero.max, attack: -hero.attack, damage: hero.attack }[bonus];
}

/** Whom an effect would add most to, and how much. Null if it is not worn, or everyone has as good. */
export function bestWearer(party: Party, does?: string): { who: string; gain: number } | null {
  const effect = effectIn(does);
  const bonus = bonusOf(effect);
  if (!bonus) return null;
  const gainOf = ({ gear }: Hero): number => Number(effect?.amount) - (gear?.[bonus] ?? 0);
  const [hero] = living(party.heroes).sort(
    (a, b) => gainOf(b) - gainOf(a) || needOf(b, bonus) - needOf(a, bonus),
  );
  return hero && gainOf(hero) > 0 ? { who: hero.name, gain: gainOf(hero) } : null;
}

/** A spare item that somebody would be the better for. */
export function wantedGift(party: Party): { is: "give"; item: string; who: string; wears?: string } | null {
  for (const item of party.isOwnSystem ? [] : spareItems(party)) {
    const wears = doesOf(party, item);
    const wearer = bestWearer(party, wears);
    if (wearer) return { is: "give", item, who: wearer.who, wears };
  }
  return null;
}
