// What passes between a game and its heroes' notes. Version 1 has none of these.
import { count, oneOf, text } from "../save/codecs";
import { type EventOf, optional, subject, unhandled } from "../save/events";
import { Unreadable, excerpt } from "../save/syntax";
import { FIELD_NAMES, HERO_CODECS, type HeroNumbers } from "./hero";
import { type Hero, type Party, type Share, fullHp, named, removeItem } from "./party";

const { hp, ac, attack, damage, save, traps, modx } = HERO_CODECS;
/** Each share is of one thing. */
const SHARE = { who: subject(text), xp: optional(count), gold: optional(count), item: optional(text) };

export const CAMPAIGN_EVENTS = {
  update: {
    who: subject(text),
    hp: optional(hp),
    ac: optional(ac),
    attack: optional(attack),
    damage: optional(damage),
    save: optional(save),
    traps: optional(traps),
    modx: optional(modx),
  },
  share: SHARE,
  /** `was` is the number that the property held. It is `new` if it had to be added. */
  paid: { ...SHARE, was: optional(text), property: optional(oneOf("new")), by: optional(oneOf("hand")) },
};

export type CampaignEvent = EventOf<typeof CAMPAIGN_EVENTS>;
export type Paid = Extract<CampaignEvent, { is: "paid" }>;

/** Either game plays this in the same way. It uses no dice: its events come from a form or a note. */
export interface CampaignAction {
  type: "campaign";
  events: CampaignEvent[];
}

/** A note's hit points and attack take the place of whatever ranks have added. */
function update(hero: Hero, numbers: Partial<HeroNumbers>): void {
  const [old, full] = [hero.stats, fullHp(hero)];
  hero.stats = { ...old, ...numbers };
  if (numbers.hp !== undefined) hero.gained = 0;
  const growth = fullHp(hero) - full;
  hero.max = Math.max(1, hero.max + growth);
  if (hero.hp > 0) hero.hp = Math.min(hero.max, hero.hp + Math.max(0, growth));
  hero.ac += hero.stats.ac - old.ac;
  hero.attack = numbers.attack ?? hero.attack;
  hero.damage = hero.stats.damage;
}

function isSameShare(one: Share, other: Share): boolean {
  return (["who", "xp", "gold", "item"] as const).every((field) => one[field] === other[field]);
}

export function applyCampaign(party: Party, event: CampaignEvent): void {
  switch (event.is) {
    case "update": {
      const given = FIELD_NAMES.filter((field) => event[field] !== undefined);
      return update(
        named(party.heroes, event.who),
        Object.fromEntries(given.map((field) => [field, event[field]])),
      );
    }
    case "share": {
      const { who, xp, gold, item } = event;
      if (item !== undefined) removeItem(party, item);
      party.sharedXp += xp ?? 0;
      party.gold = Math.max(0, party.gold - (gold ?? 0));
      party.owed.push({ who, xp, gold, item });
      return;
    }
    case "paid": {
      const at = party.owed.findIndex((share) => isSameShare(share, event));
      if (at < 0) throw new Unreadable(`${excerpt(event.who)} is not owed that`);
      party.owed.splice(at, 1);
      return;
    }
    default:
      unhandled(event);
  }
}
