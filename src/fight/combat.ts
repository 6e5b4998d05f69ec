import { parseDice, withBonus } from "../dice/notation";
import { plainDie } from "../dice/pool";
import { type Procedure, roll } from "../dice/procedure";
import { rangeOf, showDice } from "../dice/roll";
import { totalOf } from "../english/lists";
import { effectIn } from "../party/effects";
import type { PartyEventNamed } from "../party/events";
import { armed } from "../party/gear";
import { type Fighter, type Hero, type Party, living } from "../party/party";
import { LARGEST_NUMBER } from "../save/codecs";
import type { FightContext, Foe } from "./events";

export interface Orders {
  /** The foe to strike while it stands. */
  target?: string;
  /** The hero who drinks a potion in place of striking. */
  drinker?: string;
  /** The talents and items that heroes use in place of striking. */
  calls?: readonly Call[];
}

export type Call = Omit<PartyEventNamed<"call">, "is" | "dice">;

const POTION = "1d6+1";
/** Keeps one action's line short when neither side can hurt the other much. */
const MOST_ROUNDS = 50;

/** Rolled hit points and damage are at least 1. */
export function atLeastOne(total: number): number {
  return Math.min(LARGEST_NUMBER, Math.max(1, Math.floor(total)));
}

export function* drawVictim<F extends Fighter>(
  fighters: readonly F[],
  purpose: string,
): Procedure<F | undefined> {
  const standing = living(fighters);
  if (standing.length < 2) return standing[0];
  const names = standing.map(({ name }, index) => `${index + 1} ${name}`).join(", ");
  return standing[(yield* roll(`1${plainDie(standing.length)}`, `${purpose} (${names})`)).total - 1];
}

export function wound(
  context: FightContext,
  { name: who, hp }: Fighter,
  by: number,
  dice?: string,
  from?: string,
): void {
  context.record({ is: "wound", who, from, by, hp: Math.max(0, hp - by), dice: { by: dice } });
}

function* opposed(what: string): Procedure<{ ours: number; theirs: number; dice: string }> {
  const heroes = yield* roll("1d6", `${what}: your side`);
  const foes = yield* roll("1d6", `${what}: the foes`);
  return { ours: heroes.total, theirs: foes.total, dice: `${showDice(heroes)} against ${showDice(foes)}` };
}

export function* rollSurprise(context: FightContext): Procedure<void> {
  const { ours, theirs, dice } = yield* opposed("Surprise");
  const [areWe, areThey] = [ours <= 2, theirs <= 2];
  const side = areWe ? "heroes" : "foes";
  context.record({ is: "surprise", side: areWe === areThey ? "neither" : side, dice: { side: dice } });
}

function* strike(context: FightContext, attacker: Fighter, target: Fighter): Procedure<void> {
  const { attack, damage: dealt } = armed(attacker);
  const swing = yield* roll(withBonus("1d20", attack), `${attacker.name} attacks ${target.name}`);
  const natural = swing.total - attack;
  const blow = { who: target.name, from: attacker.name, roll: swing.total };
  if (natural === 1 || (natural !== 20 && swing.total < armed(target).ac)) {
    context.record({ is: "miss", ...blow, dice: { roll: showDice(swing) } });
    return;
  }
  const damage = yield* roll(dealt, `${attacker.name}'s damage`);
  const by = atLeastOne(damage.total);
  const dice = { roll: showDice(swing), by: showDice(damage) };
  context.record({ is: "wound", ...blow, by, hp: Math.max(0, target.hp - by), dice });
}

function mostWounded(foes: readonly Foe[]): Foe | undefined {
  return [...foes].sort((a, b) => b.max - b.hp - (a.max - a.hp) || a.hp - b.hp)[0];
}

/** A heavy blow is not wasted on a foe that is nearly down. */
function* callOn(context: FightContext, call: Call, target?: string): Procedure<void> {
  const { does, amount = "1" } = effectIn(call.does) ?? {};
  context.record({ is: "call", ...call });
  if (does === "free round") return context.record({ is: "surprise", side: "foes" });
  const rolled = yield* roll(amount, call.talent ?? call.item ?? "How much");
  const [by, dice] = [atLeastOne(rolled.total), amount.includes("d") ? showDice(rolled) : undefined];
  if (does === "heal") return healParty(context, by, dice);
  const foes = living(context.foes());
  const [strongest] = [...foes].sort(
    (a, b) => Number(b.name === target) - Number(a.name === target) || b.hp - a.hp,
  );
  for (const foe of foes) if (does === "blast" || foe === strongest) wound(context, foe, by, dice, call.who);
}

/** Those who do not strike go first, or a potion could come after the last foe has fallen. */
function* heroesAct(context: FightContext, orders: Orders): Procedure<void> {
  const callOf = ({ name }: Hero): Call | undefined => orders.calls?.find(({ who }) => who === name);
  const turnOf = (hero: Hero): number => (hero.name === orders.drinker ? 0 : callOf(hero) ? 1 : 2);
  for (const hero of living(context.party.heroes).sort((a, b) => turnOf(a) - turnOf(b))) {
    const [foes, call] = [living(context.foes()), callOf(hero)];
    const target = foes.find(({ name }) => name === orders.target) ?? mostWounded(foes);
    if (hero.name === orders.drinker) yield* drink(context, hero);
    else if (target) yield* call ? callOn(context, call, orders.target) : strike(context, hero, target);
  }
}

function* foesAct(context: FightContext, foes: readonly Foe[]): Procedure<void> {
  for (const foe of foes) {
    const target = yield* drawVictim(context.party.heroes, `Whom ${foe.name} attacks`);
    if (target) yield* strike(context, foe, target);
  }
}

export function xpFor(slain: readonly Foe[]): number {
  return Math.min(totalOf(slain, "xp"), LARGEST_NUMBER);
}

export function* fightRound(context: FightContext, orders: Orders = {}): Procedure<void> {
  const foes = living(context.foes());
  const { surprised } = context.party;
  if (surprised) {
    context.record({ is: "ambush", by: surprised === "heroes" ? "foes" : "heroes" });
    yield* surprised === "heroes" ? foesAct(context, foes) : heroesAct(context, orders);
  } else {
    const { ours, theirs, dice } = yield* opposed("Initiative");
    const leader = ours > theirs ? "heroes" : "foes";
    const first = ours === theirs ? "both" : leader;
    context.record({ is: "round", first, dice: { first: dice } });
    if (first === "foes") yield* foesAct(context, foes);
    yield* heroesAct(context, orders);
    // On a tie, those just slain were striking at the same moment.
    if (first !== "foes") yield* foesAct(context, first === "both" ? foes : living(foes));
  }
  const xp = xpFor(foes.filter(({ hp }) => hp === 0));
  if (xp > 0) context.record({ is: "gain", xp });
  if (context.afterRound) yield* context.afterRound();
}

/** Wounded, and within one blow of death. */
export function inDanger(hero: Fighter, foes: readonly Fighter[]): boolean {
  if (hero.hp === 0 || hero.hp >= hero.max) return false;
  return living(foes).some(({ damage }) => rangeOf(parseDice(damage)).max >= hero.hp);
}

/** Fights until one side falls. If `wary`, it also stops when a blow slays a hero or leaves one in danger. */
export function* fightOn(context: FightContext, orders: Orders, wary: boolean): Procedure<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = living(context.party.heroes).map((hero) => ({ hero, hp: hero.hp }));
    if (before.length === 0 || living(context.foes()).length === 0) return;
    yield* fightRound(context, orders);
    const hurt = before.filter(({ hero, hp }) => hero.hp < hp);
    if (wary && hurt.some(({ hero }) => hero.hp === 0 || inDanger(hero, context.foes()))) return;
  }
}

/** There is a fight, and every foe in it has numbers. */
export function canRollFight(foes: readonly Foe[]): boolean {
  const standing = living(foes);
  return standing.length > 0 && standing.every(({ unstated }) => !unstated);
}

export function canDrink(party: Party, hero: Hero): boolean {
  const needs = hero.hp < hero.max || hero.venom > 0;
  return party.potions > 0 && hero.hp > 0 && needs && party.surprised !== "heroes";
}

function* drink(context: FightContext, hero: Hero): Procedure<void> {
  const healing = yield* roll(POTION, `${hero.name}'s healing potion`);
  const hp = Math.max(hero.hp, Math.min(hero.max, hero.hp + healing.total));
  context.record({ is: "drink", who: hero.name, by: hp - hero.hp, hp, dice: { by: showDice(healing) } });
}

/** In a fight, drinking takes the hero's turn of a round. */
export function* drinkPotion(context: FightContext, hero: Hero, target?: string): Procedure<void> {
  yield* canRollFight(context.foes())
    ? fightRound(context, { drinker: hero.name, target })
    : drink(context, hero);
}

/** The foes' free attack. The game itself moves the survivors. */
export function* retreat(context: FightContext): Procedure<void> {
  context.record({ is: "retreat" });
  yield* foesAct(context, living(context.foes()));
}

export function heal(context: FightContext, hero: Hero, most: number, dice?: string): void {
  const hp = Math.min(hero.max, hero.hp + most);
  context.record({ is: "heal", who: hero.name, by: hp - hero.hp, hp, dice: { by: dice } });
}

export function healParty(context: FightContext, most: number, dice?: string): void {
  for (const hero of living(context.party.heroes)) if (hero.hp < hero.max) heal(context, hero, most, dice);
}
