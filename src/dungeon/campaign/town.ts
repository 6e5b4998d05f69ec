// One visit's selling, hiring and buying. It is worked out on a copy of the party, so that it can be shown first.
import type { Procedure } from "../../dice/procedure";
import { sortedBy } from "../../english/lists";
import { applyToParty, spend } from "../../party/apply";
import { sumOf } from "../../party/effects";
import type { PartyEvent } from "../../party/events";
import { doesOf, wantedGift } from "../../party/gear";
import { type HeroStats, numbersOf } from "../../party/hero";
import type { Party } from "../../party/party";
import { readyParty } from "../../party/ready-made";
import type { ActionContext } from "../action-context";
import type { EventNamed } from "../events";
import { advance } from "../expedition/ranks";
import { type Ware, gearOf, wareCalled } from "../rules/gear";
import { rulesUnasked } from "../rules/load";
import { type Dungeon, NO_QUEST } from "../state";
import { survivors } from "../step-context";
import { isInTown, namesTaken } from "./campaign";

/** By name, once for each. */
export interface Basket {
  sell: string[];
  hire: string[];
  buy: string[];
}

export interface TownAction extends Basket {
  type: "town";
  /** The goal that the party takes up. */
  quest?: string;
  /** Given if that is not the quest that the header has. With no `quest`, the party then has none. */
  rules?: string;
}

export interface Town {
  party: Party;
  wares: Ware[];
  /** What is for sale, with the stock that is left. */
  shop: (Ware & { price: number })[];
  recruits: HeroStats[];
}

export class CannotBuy extends Error {}

type Deal = PartyEvent | EventNamed<"buy">;

/** One for each of the fallen. Those of a calling that the party lacks come first. */
function recruitsFor(dungeon: Dungeon): HeroStats[] {
  const { party, campaign } = dungeon;
  const heroes = survivors(dungeon);
  const isThere = ({ hp, ac }: HeroStats): number =>
    Number(heroes.some(({ stats }) => stats.hp === hp && stats.ac === ac));
  const wanted = party.isOwnSystem ? 0 : Math.max(0, (campaign?.size ?? 0) - heroes.length);
  const kinds = sortedBy(readyParty([]), isThere);
  return readyParty(namesTaken(dungeon), kinds.slice(0, wanted));
}

/** Under the player's own system, only their own table has anything to sell. */
export function* townOf(dungeon: Dungeon): Procedure<Town> {
  const { party, campaign } = dungeon;
  const wares = yield* gearOf(yield* rulesUnasked(dungeon));
  const shop = wares.flatMap(({ price, stock, ...ware }) => {
    const left = stock - (campaign?.bought.filter((name) => name === ware.name).length ?? 0);
    return price !== undefined && left > 0 && (ware.isOwn ?? !party.isOwnSystem)
      ? { ...ware, price, stock: left }
      : [];
  });
  return { party, wares, shop, recruits: recruitsFor(dungeon) };
}

export function potionsIn({ does }: Ware): number | undefined {
  return sumOf(does, "potions");
}

/** Undefined for a thing that no table puts a value on. */
export function worthOf({ party, wares }: Pick<Town, "party" | "wares">, item: string): number | undefined {
  return sumOf(doesOf(party, item), "gold") ?? wareCalled(wares, item)?.worth;
}

/** The events of a basket, and the party as they leave it. Throws if it cannot be had. */
export function dealsFor(town: Town, { sell, hire, buy }: Basket): { deals: Deal[]; party: Party } {
  const [party, deals] = [structuredClone(town.party), [] as Deal[]];
  const make = (deal: Deal): void => {
    deals.push(deal);
    if (deal.is === "buy") spend(party, deal.gold);
    else applyToParty(party, deal);
  };
  for (const item of sell) make({ is: "sell", item, gold: worthOf(town, item) ?? 0 });
  for (const { name: who, ...stats } of town.recruits.filter(({ name }) => hire.includes(name)))
    make({ is: "join", who, ...numbersOf(stats), talent: stats.talent });
  for (const item of buy) {
    const ware = town.shop.find(({ name }) => name === item);
    if (!ware || buy.filter((one) => one === item).length > ware.stock)
      throw new CannotBuy(`The town has no more of “${item}”.`);
    if (ware.price > party.gold) throw new CannotBuy(`The party cannot pay for “${item}”.`);
    make({ is: "buy", item, gold: ware.price });
    const potions = potionsIn(ware);
    make(potions ? { is: "gain", potions } : { is: "gain", item, does: ware.does });
  }
  for (let gift = wantedGift(party); gift; gift = wantedGift(party)) make(gift);
  return { deals, party };
}

export function* visitTown(context: ActionContext, action: TownAction): Procedure<void> {
  if (!isInTown(context.dungeon)) throw new Error("The party has left town.");
  const { deals } = dealsFor(yield* townOf(context.dungeon), action);
  const { quest, rules } = context.dungeon;
  const change = action.rules && {
    rules: action.rules,
    was: quest?.goal ?? NO_QUEST,
    under: rules || "Classic",
  };
  context.record({ is: "town", quest: action.quest, ...change });
  for (const deal of deals) context.record(deal);
  advance(context);
}
