// The one place where a party's heroes and things change, but for a wound.
import { unhandled } from "../save/events";
import { Unreadable, excerpt } from "../save/syntax";
import { bonusOf, effectIn } from "./effects";
import { NO_TALENT, type PartyEvent, type PartyEventNamed } from "./events";
import { addUpGear } from "./gear";
import { type HeroStats, PLAIN_HERO, numbersOf } from "./hero";
import {
  type Hero,
  MOST_HEROES,
  type Party,
  type Share,
  fullHp,
  isHero,
  livesIn,
  living,
  named,
  newHero,
} from "./party";

function removeItem(party: Party, item: string, taker?: string): void {
  const { items, held } = party;
  const at = items.indexOf(item);
  if (at < 0) throw new Unreadable(`the party is not carrying ${excerpt(item)}`);
  items.splice(at, 1);
  // Of two alike, one that nobody holds goes first, and one that another is wearing last.
  const isWorn = ({ who, wears }: Party["held"][number]): number =>
    Number(wears !== undefined && who !== taker && livesIn(party, who));
  const holders = held.filter((one) => one.item === item).sort((a, b) => isWorn(a) - isWorn(b));
  if (holders[0] && holders.length > items.filter((other) => other === item).length)
    held.splice(held.indexOf(holders[0]), 1);
  addUpGear(party);
}

/** A hero wears one item for each bonus, so any other goes back in the packs. */
function give(party: Party, { item, who, wears }: PartyEventNamed<"give">): void {
  removeItem(party, item);
  party.items.push(item);
  const bonus = bonusOf(effectIn(wears));
  if (bonus) party.held = party.held.filter((one) => one.who !== who || effectIn(one.wears)?.does !== bonus);
  party.held.push({ item, who: named(party.heroes, who).name, ...(wears && { wears }) });
  if (wears) party.effects.set(item, wears);
  addUpGear(party);
}

function statsIn(event: PartyEventNamed<"join" | "update">): Partial<HeroStats> {
  const { note, keep, talent } = event;
  const talents = talent && { talent: talent === NO_TALENT ? undefined : talent };
  return { ...numbersOf(event), ...(note && { note }), ...(keep && { keep }), ...talents };
}

/** New hit points and attack take the place of whatever ranks have added. */
function update(hero: Hero, stats: Partial<HeroStats>): void {
  const [old, full] = [hero.stats, fullHp(hero)];
  hero.stats = { ...old, ...stats };
  if (stats.hp !== undefined) hero.gained = 0;
  const growth = fullHp(hero) - full;
  hero.max = Math.max(1, hero.max + growth);
  if (hero.hp > 0) hero.hp = Math.min(hero.max, hero.hp + Math.max(0, growth));
  hero.ac += hero.stats.ac - old.ac;
  hero.attack = stats.attack ?? hero.attack;
  hero.damage = hero.stats.damage;
}

function join(party: Party, event: PartyEventNamed<"join">): void {
  const { who: name } = event;
  if (isHero(party, name)) throw new Unreadable(`two heroes are called ${excerpt(name)}`);
  if (party.heroes.length >= MOST_HEROES) throw new Unreadable(`a party has at most ${MOST_HEROES} heroes`);
  const known = party.departed.find((hero) => hero.name === name);
  if (known) update(known, statsIn(event));
  party.departed = party.departed.filter((hero) => hero !== known);
  party.heroes.push(
    known ?? newHero({ ...PLAIN_HERO, ...statsIn(event), name, ...(party.isOwnSystem && { isBare: true }) }),
  );
}

function depart(party: Party, hero: Hero): void {
  party.heroes.splice(party.heroes.indexOf(hero), 1);
  party.departed.push(hero);
  party.held = party.held.filter(({ who }) => who !== hero.name);
  addUpGear(party);
}

function setCounter({ counters }: Party, { name, now, max, each }: PartyEventNamed<"counter">): void {
  const at = counters.findIndex((counter) => counter.name === name);
  counters.splice(at < 0 ? counters.length : at, 1, ...(now === undefined ? [] : [{ name, now, max, each }]));
}

function isSameShare(one: Share, other: Share): boolean {
  return (["who", "xp", "gold", "item"] as const).every((field) => one[field] === other[field]);
}

export function applyToParty(party: Party, event: PartyEvent): void {
  const change = ({ who }: { who: string }, numbers: Partial<Hero>): Hero =>
    Object.assign(named(party.heroes, who), numbers);
  switch (event.is) {
    case "join":
      return join(party, event);
    case "depart":
      return depart(party, named(party.heroes, event.who));
    case "update":
      return update(named(party.heroes, event.who), statsIn(event));
    case "advance": {
      const hero = named(party.heroes, event.who);
      hero.rank = event.rank;
      hero.hp += event.hp;
      hero.max += event.hp;
      hero.gained += event.hp;
      hero.attack += event.attack;
      return;
    }
    case "correct":
    case "heal": {
      const hero = change(event, { hp: event.hp });
      hero.max = Math.max(hero.max, event.hp);
      delete hero.isDown;
      return;
    }
    case "drink":
      party.potions = Math.max(0, party.potions - 1);
      change(event, { hp: event.hp, venom: 0 });
      return;
    case "acid":
      change(event, { ac: event.ac });
      return;
    case "drain":
      change(event, { hp: event.hp, max: event.max });
      return;
    case "venom":
      change(event, { venom: event.rooms });
      return;
    case "gain":
      party.xp += event.xp ?? 0;
      party.gold += event.gold ?? 0;
      party.potions += event.potions ?? 0;
      if (event.item) party.items.push(event.item);
      if (event.item && event.does) party.effects.set(event.item, event.does);
      return;
    case "give":
      return give(party, event);
    case "call":
      if (event.item) return removeItem(party, event.item);
      change(event, { isSpent: true });
      return;
    case "use":
      return event.spent && removeItem(party, event.item);
    case "drop":
      return removeItem(party, event.item);
    case "sell":
      party.gold += event.gold;
      return removeItem(party, event.item);
    case "tally":
      Object.assign(party, { gold: event.gold, potions: event.potions, xp: event.xp });
      return;
    case "counter":
      return setCounter(party, event);
    case "tick":
      for (const counter of party.counters) if (counter.name === event.name) counter.now = event.now;
      return;
    case "share": {
      const { who, xp, gold, item } = event;
      if (item !== undefined) removeItem(party, item, who);
      party.sharedXp += xp ?? 0;
      spend(party, gold ?? 0);
      party.owed.push({ who, xp, gold, item });
      return;
    }
    case "receipt":
      party.receipts.push({ who: event.who, number: event.number });
      return;
    case "paid": {
      const at = party.owed.findIndex((share) => isSameShare(share, event));
      if (at < 0) throw new Unreadable(`${excerpt(event.who)} is not owed that`);
      party.owed.splice(at, 1);
      // All of a hero's shares are marked at once, those that had receipts too.
      party.receipts = party.receipts.filter(({ who }) => who !== event.who);
      return;
    }
    default:
      unhandled(event);
  }
}

// What a game's own events may do to its party.

export function spend(party: Party, gold: number): void {
  party.gold = Math.max(0, party.gold - gold);
}

/** Acid, draining and venom pass, and talents come back. Wounds close too, if it is `inFull`. */
export function recover({ heroes }: Party, inFull: boolean): void {
  for (const hero of living(heroes)) {
    const max = fullHp(hero);
    Object.assign(hero, { max, ac: hero.stats.ac, venom: 0, hp: inFull ? max : Math.min(hero.hp, max) });
    delete hero.isSpent;
  }
}

/** Returns what the party had, and leaves it with nothing. */
export function loseEverything(party: Party): Pick<Party, "gold" | "potions" | "items"> {
  const { gold, potions, items } = party;
  Object.assign(party, { gold: 0, potions: 0, xp: 0, sharedXp: 0, items: [], held: [] });
  addUpGear(party);
  return { gold, potions, items };
}

/** The log has the hit points of its day, and the player may have lowered the hero's since. */
export function keepWithinMaximum({ heroes }: Party, who: string): void {
  const hero = heroes.find(({ name }) => name === who);
  if (!hero) return;
  hero.max = Math.min(hero.max, fullHp(hero));
  hero.hp = Math.min(hero.hp, hero.max);
}
