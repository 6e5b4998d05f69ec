import { parseDice, withBonus } from "../dice/notation";
import { type Procedure, roll } from "../dice/procedure";
import { type Roll, rangeOf, showDice } from "../dice/roll";
import { LARGEST_NUMBER } from "../save/codecs";
import { type Fighter, type Foe, type Member, type Party, type Scene, living, named } from "./party";

export interface Orders {
  /** The foe to strike while it stands. */
  target?: string;
  /** The member who drinks a potion in place of striking. */
  drinker?: string;
}

/** An outcome from the player's own game system. */
export interface Settlement {
  /** With no winner, the party has retreated or has met a trap. */
  winner?: "heroes" | "foes";
  damage: [member: string, points: number][];
}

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
  return standing[(yield* roll(`1d${standing.length}`, `${purpose} (${names})`)).total - 1];
}

export function wound(scene: Scene, victim: Fighter, by: number, dice?: string): void {
  scene.record({ is: "wound", who: victim.name, by, hp: Math.max(0, victim.hp - by), dice: { by: dice } });
}

function* opposed(what: string): Procedure<{ heroes: Roll; foes: Roll; dice: string }> {
  const heroes = yield* roll("1d6", `${what}: your side`);
  const foes = yield* roll("1d6", `${what}: the foes`);
  return { heroes, foes, dice: `${showDice(heroes)} against ${showDice(foes)}` };
}

export function* rollSurprise(scene: Scene): Procedure<void> {
  const { heroes, foes, dice } = yield* opposed("Surprise");
  const [ours, theirs] = [heroes.total <= 2, foes.total <= 2];
  scene.record({
    is: "surprise",
    side: ours === theirs ? "neither" : ours ? "heroes" : "foes",
    dice: { side: dice },
  });
}

function* strike(scene: Scene, attacker: Fighter, target: Fighter): Procedure<void> {
  const { attack } = attacker;
  const swing = yield* roll(withBonus("1d20", attack), `${attacker.name} attacks ${target.name}`);
  const natural = swing.total - attack;
  const blow = { who: target.name, from: attacker.name, roll: swing.total };
  if (natural === 1 || (natural !== 20 && swing.total < target.ac)) {
    scene.record({ is: "miss", ...blow, dice: { roll: showDice(swing) } });
    return;
  }
  const damage = yield* roll(attacker.damage, `${attacker.name}'s damage`);
  const by = atLeastOne(damage.total);
  const dice = { roll: showDice(swing), by: showDice(damage) };
  scene.record({ is: "wound", ...blow, by, hp: Math.max(0, target.hp - by), dice });
}

function mostWounded(foes: readonly Foe[]): Foe | undefined {
  return [...foes].sort((a, b) => b.max - b.hp - (a.max - a.hp) || a.hp - b.hp)[0];
}

function* heroesAct(scene: Scene, orders: Orders): Procedure<void> {
  for (const member of living(scene.party.members)) {
    const foes = living(scene.foes());
    const target = foes.find(({ name }) => name === orders.target) ?? mostWounded(foes);
    if (member.name === orders.drinker) yield* drink(scene, member);
    else if (target) yield* strike(scene, member, target);
  }
}

function* foesAct(scene: Scene, foes: readonly Foe[]): Procedure<void> {
  for (const foe of foes) {
    const target = yield* drawVictim(scene.party.members, `Whom ${foe.name} attacks`);
    if (target) yield* strike(scene, foe, target);
  }
}

function award(scene: Scene, slain: readonly Foe[]): void {
  const xp = slain.reduce((sum, foe) => sum + foe.xp, 0);
  if (xp > 0) scene.record({ is: "gain", xp: Math.min(xp, LARGEST_NUMBER) });
}

export function* fightRound(scene: Scene, orders: Orders = {}): Procedure<void> {
  const foes = living(scene.foes());
  const { surprised } = scene.party;
  if (surprised) {
    scene.record({ is: "ambush", by: surprised === "heroes" ? "foes" : "heroes" });
    yield* surprised === "heroes" ? foesAct(scene, foes) : heroesAct(scene, orders);
  } else {
    const initiative = yield* opposed("Initiative");
    const lead = initiative.heroes.total - initiative.foes.total;
    const first = lead > 0 ? "heroes" : lead < 0 ? "foes" : "both";
    scene.record({ is: "round", first, dice: { first: initiative.dice } });
    if (first === "foes") yield* foesAct(scene, foes);
    yield* heroesAct(scene, orders);
    // On a tie, those just slain were striking at the same moment.
    if (first !== "foes") yield* foesAct(scene, first === "both" ? foes : living(foes));
  }
  award(
    scene,
    foes.filter(({ hp }) => hp === 0),
  );
}

/** Wounded, and within one blow of death. */
export function inDanger(member: Fighter, foes: readonly Fighter[]): boolean {
  if (member.hp === 0 || member.hp >= member.max) return false;
  return living(foes).some(({ damage }) => rangeOf(parseDice(damage)).max >= member.hp);
}

/** Fights until one side falls. If `wary`, it also stops when a blow slays a member or leaves one in danger. */
export function* fightOn(scene: Scene, orders: Orders, wary: boolean): Procedure<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = living(scene.party.members).map((member) => ({ member, hp: member.hp }));
    if (before.length === 0 || living(scene.foes()).length === 0) return;
    yield* fightRound(scene, orders);
    const hurt = before.filter(({ member, hp }) => member.hp < hp);
    if (wary && hurt.some(({ member }) => member.hp === 0 || inDanger(member, scene.foes()))) return;
  }
}

/** There is a fight, and every foe in it has numbers. */
export function canRollFight(foes: readonly Foe[]): boolean {
  const standing = living(foes);
  return standing.length > 0 && standing.every(({ unstated }) => !unstated);
}

export function canDrink(party: Party, member: Member): boolean {
  const needs = member.hp < member.max || member.venom > 0;
  return party.potions > 0 && member.hp > 0 && needs && party.surprised !== "heroes";
}

function* drink(scene: Scene, member: Member): Procedure<void> {
  const healing = yield* roll(POTION, `${member.name}'s healing potion`);
  const hp = Math.max(member.hp, Math.min(member.max, member.hp + healing.total));
  scene.record({ is: "drink", who: member.name, by: hp - member.hp, hp, dice: { by: showDice(healing) } });
}

/** In a fight, drinking takes the member's turn of a round. */
export function* drinkPotion(scene: Scene, member: Member, target?: string): Procedure<void> {
  yield* canRollFight(scene.foes())
    ? fightRound(scene, { drinker: member.name, target })
    : drink(scene, member);
}

/** The foes' free attack. The game itself moves the survivors. */
export function* retreat(scene: Scene): Procedure<void> {
  scene.record({ is: "retreat" });
  yield* foesAct(scene, living(scene.foes()));
}

export function settle(scene: Scene, { winner, damage }: Settlement): void {
  const foes = living(scene.foes());
  scene.record({ is: "settle", winner });
  for (const [name, points] of damage) {
    const member = named(scene.party.members, name);
    if (points > 0 && member.hp > 0) wound(scene, member, points);
  }
  if (winner === "heroes") award(scene, foes);
  // By name, so that the log does not slay a member who joins later.
  for (const member of winner === "foes" ? living(scene.party.members) : []) wound(scene, member, member.hp);
}
