// What a careful player would do in town.
import { namesOf } from "../../english/lists";
import { bonusOf, effectIn, isAtFoes } from "../../party/effects";
import { bestWearer, doesOf, spareItems } from "../../party/gear";
import type { Party } from "../../party/party";
import { type Basket, type Town, dealsFor, potionsIn, worthOf } from "./town";

const POTIONS_WANTED = 3;
/** Past this, the gold is better kept for gear. */
const MOST_FOR_FIGHTS = 3;

function isForFights(does?: string): boolean {
  const effect = effectIn(does);
  return effect !== undefined && (isAtFoes(effect) || effect.does === "heal");
}

/** Potions come first, then whatever adds most to a hero for its price, and then things to throw. */
function nextPurchase({ shop }: Town, party: Party, bought: readonly string[]): string | undefined {
  const left = shop.filter(
    ({ name, price, stock }) => price <= party.gold && bought.filter((one) => one === name).length < stock,
  );
  const potion = party.potions < POTIONS_WANTED && left.find(potionsIn);
  const valueOf = ({ does, price }: Town["shop"][number]): number =>
    (bestWearer(party, does)?.gain ?? 0) / (price + 1);
  const [gear] = left.filter((ware) => valueOf(ware) > 0).sort((a, b) => valueOf(b) - valueOf(a));
  const hasEnough = party.items.filter((item) => isForFights(doesOf(party, item))).length >= MOST_FOR_FIGHTS;
  return (potion || (gear ?? left.find(({ does }) => !hasEnough && isForFights(does))))?.name;
}

export function carefulBasket(town: Town): Basket {
  const basket: Basket = { sell: [], hire: namesOf(town.recruits), buy: [] };
  const dressed = dealsFor(town, basket).party;
  const isUseless = (does?: string): boolean => {
    const effect = effectIn(does);
    return !effect || effect.does === "gold" || bonusOf(effect) !== undefined;
  };
  // Under the player's own system, only they know what a thing is good for.
  if (town.party.isOwnSystem) return basket;
  basket.sell = spareItems(dressed).filter((item) => worthOf(town, item) && isUseless(doesOf(dressed, item)));
  for (;;) {
    const next = nextPurchase(town, dealsFor(town, basket).party, basket.buy);
    if (!next) return basket;
    basket.buy.push(next);
  }
}
