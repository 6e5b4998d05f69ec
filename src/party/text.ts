import { listed, plural, withDice } from "../markdown/words";
import { bonus } from "../save/codecs";
import type { HeroStats } from "./hero";
import type { CombatEvent, Fighter } from "./party";

/** Makes a name safe for where it is going: Markdown escapes it, and a view takes it as it is. */
export type Escape = (text: string) => string;

type Blow = Extract<CombatEvent, { is: "wound" | "miss" }>;

export function describeHero(hero: HeroStats): string {
  const { hp, save, traps, modx } = hero;
  const skills = (traps ? `, traps ${traps}%` : "") + (modx === undefined ? "" : `, MODX ${modx}`);
  return `${hp} hp, ${describeFighter(hero)}, save ${save}${skills}`;
}

export function describeGain(
  { xp, gold, potions, item }: Omit<Extract<CombatEvent, { is: "gain" }>, "is">,
  escape: Escape,
): string {
  const parts = [
    xp && `${xp} XP`,
    gold && `${gold} gp`,
    potions && plural(potions, "healing potion"),
    item && escape(item),
  ];
  return listed(parts.flatMap((part) => (part ? [String(part)] : [])));
}

/** One sentence for an event. `heroes` names the player's side, in the singular: "Wren" or "The party". */
export function tellCombat(event: CombatEvent, heroes: string, escape: Escape): string {
  switch (event.is) {
    case "meet":
      if (event.hp === undefined) return `${escape(event.who)} bars the way.`;
      return `${escape(event.who)} bars the way, with ${event.hp} hp${withDice(event.dice?.hp)} and AC ${event.ac ?? "unknown"}.`;
    case "surprise": {
      const who = { heroes: escape(heroes), foes: "The enemy", neither: "Neither side" }[event.side];
      return `${who} is surprised${withDice(event.dice?.side)}.`;
    }
    case "round": {
      const who = {
        heroes: `${escape(heroes)} acts first`,
        foes: "The enemy acts first",
        both: "Both sides act at once",
      };
      return `${who[event.first]}${withDice(event.dice?.first)}.`;
    }
    case "ambush":
      return `${event.by === "heroes" ? escape(heroes) : "The enemy"} has a free round.`;
    case "miss":
      return `${escape(event.from)} rolls ${event.roll} and misses ${escape(event.who)}${withDice(event.dice?.roll)}.`;
    case "wound": {
      const dice = withDice(event.dice?.roll, event.dice?.by);
      const blow = event.from
        ? `${escape(event.from)}${event.roll === undefined ? "" : ` rolls ${event.roll} and`} hits ${escape(event.who)} for ${event.by}${dice}`
        : `${escape(event.who)} takes ${event.by} damage${dice}`;
      return `${blow}: ${event.hp > 0 ? `${event.hp} hp left` : "slain"}.`;
    }
    case "drink":
      return `${escape(event.who)} drinks a potion and heals ${event.by}${withDice(event.dice?.by)}, to ${event.hp} hp.`;
    case "retreat":
      return `${escape(heroes)} retreats.`;
    case "settle": {
      const outcome = { heroes: `: ${escape(heroes)} wins`, foes: ": the enemy wins", none: "" }[
        event.winner ?? "none"
      ];
      return `Settled by the player${outcome}.`;
    }
    case "gain":
      return `${escape(heroes)} gains ${describeGain(event, escape) || "nothing"}.`;
  }
}

export function describeFighter({ ac, attack, damage }: Pick<Fighter, "ac" | "attack" | "damage">): string {
  return `AC ${ac}, attack ${bonus.write(attack)}, damage ${damage}`;
}

/** What an action's blows came to, at a glance. Empty if none was struck. */
export function sumUpBlows(events: readonly { is: string }[]): string {
  const blows = events.filter((event): event is Blow => event.is === "wound" || event.is === "miss");
  const harm = new Map<string, { by: number; hp: number }>();
  for (const blow of blows) {
    if (blow.is === "wound") harm.set(blow.who, { by: blow.by + (harm.get(blow.who)?.by ?? 0), hp: blow.hp });
  }
  if (harm.size === 0) return blows.length > 0 ? "Every blow misses." : "";
  const slain = [...harm].flatMap(([who, { hp }]) => (hp > 0 ? [] : [who]));
  const hurt = [...harm].flatMap(([who, { by, hp }]) => (hp > 0 ? [`${who} takes ${by}`] : []));
  return [slain.length > 0 && `Slain: ${listed(slain)}.`, hurt.length > 0 && `${listed(hurt)}.`]
    .filter(Boolean)
    .join(" ");
}
