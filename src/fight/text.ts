import { listed, sentence, withDice } from "../english/words";
import type { Voice } from "../markdown/voice";
import type { Fighter } from "../party/party";
import { bonus } from "../save/codecs";
import type { FightEvent } from "./events";

type Blow = Extract<FightEvent, { is: "wound" | "miss" }>;

/** One sentence for an event. `heroes` names the player's side, in the singular: "Wren" or "The party". */
export function tellFightEvent(
  event: FightEvent,
  heroes: string,
  { name: escape, own, prose }: Voice,
): string {
  switch (event.is) {
    case "meet": {
      const who = event.link ? prose(event.link) : escape(event.who);
      if (event.hp === undefined) return `${who} bars the way.`;
      return `${who} bars the way, with ${event.hp} hp${withDice(event.dice?.hp)} and AC ${event.ac ?? "unknown"}.`;
    }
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
    case "retreat":
      return `${escape(heroes)} retreats.`;
    case "settle": {
      const outcome = { heroes: `: ${escape(heroes)} wins`, foes: ": the enemy wins", none: "" }[
        event.winner ?? "none"
      ];
      const words = event.text ? ` ${sentence(own(event.text))}` : "";
      return `Settled by the player${event.trap ? ": the trap is disarmed" : outcome}.${words}`;
    }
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
  return [
    slain.length > 0 && `${listed(slain)} ${slain.length > 1 ? "are" : "is"} slain.`,
    hurt.length > 0 && `${listed(hurt)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
