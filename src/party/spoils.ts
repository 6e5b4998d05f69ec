import { type Hero, type Party, livesIn, living } from "./party";

/** Those who can be paid. */
export function linkedHeroes({ heroes }: Party): Hero[] {
  return living(heroes).filter(({ stats }) => stats.note);
}

export function xpToShare({ xp, sharedXp }: Party): number {
  return Math.max(0, xp - sharedXp);
}

export function hasSpoils(party: Party): boolean {
  return linkedHeroes(party).length > 0 && xpToShare(party) + party.gold + party.items.length > 0;
}

/** What will not divide goes to the first, one each. */
export function evenShare(total: number, heroes: number, place: number): number {
  return Math.floor(total / heroes) + Number(place < total % heroes);
}

/** For each of the party's items. The slain wear nothing. */
export function holdersOfItems(party: Party): (Party["held"][number] | undefined)[] {
  const left = [...party.held];
  return party.items.map((item) => {
    const at = left.findIndex((one) => one.item === item);
    const [holder] = at < 0 ? [] : left.splice(at, 1);
    return holder?.wears && !livesIn(party, holder.who) ? undefined : holder;
  });
}

/** For each of the party's items: whoever holds it, or else the heroes in turn. */
export function takersOfItems(party: Party): string[] {
  const names = linkedHeroes(party).map(({ name }) => name);
  let turn = 0;
  return holdersOfItems(party).map((holder) => {
    if (!holder) return names[turn++ % names.length] ?? "";
    // What a hero with no note holds stays with them. So does what is worn, since in a note it would stop working.
    return names.includes(holder.who) && !holder.wears ? holder.who : "";
  });
}

export function namesIn(shares: readonly { who: string }[]): string[] {
  return [...new Set(shares.map(({ who }) => who))];
}

/** Everyone who has been given a share. */
export function sharersOf({ owed, receipts }: Party): string[] {
  return namesIn([...owed, ...receipts]);
}
