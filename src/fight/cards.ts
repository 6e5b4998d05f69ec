// A fight or a trap that the player runs by their own rules. Varto only keeps count.
import { type Dice, withBonus } from "../dice/notation";
import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { type Party, living, named } from "../party/party";
import { LARGEST_NUMBER } from "../save/codecs";
import type { FightContext, FightEventNamed, Foe } from "./events";

/** One use of a fighter's card. */
export interface CardAction {
  type: "card";
  who: string;
  damage?: Dice;
  healing?: Dice;
  /** For a foe that came with none. */
  hitPoints?: Dice;
  /** For a foe whose hit points are not counted. */
  isDown?: boolean;
  /** Empty takes it away. */
  condition?: string;
  rolls?: "attack" | "damage";
}

export type Ending = FightEventNamed<"end">["how"];

export interface EndAction {
  type: "end";
  how: Ending;
  xp?: number;
  /** The player's own words, for the journal. */
  text?: string;
}

export function isOnCards({ isOwnSystem, isTakenOver }: Party): boolean {
  return isOwnSystem || isTakenOver;
}

/**
 * Of the endings that the place allows, those that can be true. A foe on no hit points is beaten once the fight
 * ends, and back under Varto's rules such a hero is dead.
 */
export function endingsOf(party: Party, foes: readonly Foe[], allowed: Ending[]): Ending[] {
  if (!living(party.heroes).some(({ hp }) => party.isOwnSystem || hp > 0)) return ["lost"];
  return foes.some(({ hp }) => hp > 0) ? allowed : ["won", "lost"];
}

function* amountOf(dice: Dice, purpose: string): Procedure<{ by: number; dice: { by?: string } }> {
  const rolled = yield* roll(dice, purpose);
  return {
    by: Math.min(LARGEST_NUMBER, Math.max(0, Math.floor(rolled.total))),
    dice: { by: dice.count > 0 ? showDice(rolled) : undefined },
  };
}

export function* useCard(context: FightContext, action: CardAction): Procedure<void> {
  const { who, damage, healing, hitPoints, isDown, condition, rolls } = action;
  if (!isOnCards(context.party)) throw new Error("Varto is running this by its own rules.");
  const fighter = named(living([...context.party.heroes, ...context.foes()]), who);
  if (hitPoints) {
    const { by, dice } = yield* amountOf(hitPoints, `${who}'s hit points`);
    const hp = Math.max(1, by);
    context.record({ is: "mend", who, by, hp, max: hp, dice });
  }
  if (damage) {
    const amount = yield* amountOf(damage, `Damage to ${who}`);
    context.record({ is: "hurt", who, ...amount, hp: Math.max(0, fighter.hp - amount.by) });
  }
  if (healing) {
    const { by, dice } = yield* amountOf(healing, `Healing for ${who}`);
    const hp = Math.min(fighter.max, fighter.hp + by);
    context.record({ is: "mend", who, by: hp - fighter.hp, hp, dice });
  }
  if (isDown !== undefined) context.record(isDown ? { is: "hurt", who, hp: 0 } : { is: "mend", who, hp: 1 });
  if (condition !== undefined) context.record({ is: "mark", who, as: condition || undefined });
  if (rolls) {
    const notation = rolls === "attack" ? withBonus("1d20", fighter.attack) : fighter.damage;
    const rolled = yield* roll(notation, `${who}'s ${rolls}`);
    context.record({
      is: "roll",
      who,
      for: rolls,
      total: Math.floor(rolled.total),
      dice: { total: showDice(rolled) },
    });
  }
}

/** Back under Varto's rules, a hero who is left on no hit points is dead. */
export function endOnCards(context: FightContext, { how, xp, text }: EndAction): void {
  const { party } = context;
  const fall = (): void => {
    for (const { name: who, hp } of living(party.heroes))
      if (how === "lost" || (hp === 0 && !party.isOwnSystem)) context.record({ is: "correct", who, hp: 0 });
  };
  // Whoever is left behind dies before the rest have gone.
  if (how === "fled") fall();
  context.record({ is: "end", how, text });
  if (xp) context.record({ is: "gain", xp });
  if (how !== "fled") fall();
}
