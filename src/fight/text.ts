import { present, sentence, withDice } from "../english/words";
import type { Voice } from "../markdown/voice";
import type { Fighter } from "../party/party";
import { bonus } from "../save/codecs";
import type { FightEvent } from "./events";

const ENDINGS = {
  won: "The fight is won.",
  fled: "The fight ends in flight.",
  parted: "The two sides part in peace.",
  lost: "The fight is lost.",
  sprung: "The trap is spent.",
  avoided: "The trap is got past.",
};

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
      return `${who} bars the way, with ${event.hp} hp${withDice(event.dice?.hp)}${event.ac === undefined ? "" : ` and AC ${event.ac}`}.`;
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
    case "takeover":
      return "This one is played on the cards.";
    case "hurt":
      if (event.by === undefined) return `${escape(event.who)} is down.`;
      return `${escape(event.who)} takes ${event.by} damage${withDice(event.dice?.by)}, and is on ${event.hp} hp.`;
    case "mend":
      if (event.max) return `${escape(event.who)} has ${event.hp} hp${withDice(event.dice?.by)}.`;
      if (event.by === undefined) return `${escape(event.who)} is up again.`;
      if (event.by === 0) return `${escape(event.who)} stays on ${event.hp} hp${withDice(event.dice?.by)}.`;
      return `${escape(event.who)} heals ${event.by}${withDice(event.dice?.by)}, to ${event.hp} hp.`;
    case "mark":
      return event.as
        ? `${escape(event.who)} is marked: ${sentence(escape(event.as))}`
        : `${escape(event.who)}'s mark is taken away.`;
    case "roll":
      return `${escape(event.who)} rolls ${event.total} for ${event.for}${withDice(event.dice?.total)}.`;
    case "end":
      return `${ENDINGS[event.how]}${event.text ? ` ${sentence(own(event.text))}` : ""}`;
    case "settle": {
      const outcome = { heroes: `: ${escape(heroes)} wins`, foes: ": the enemy wins", none: "" }[
        event.winner ?? "none"
      ];
      const words = event.text ? ` ${sentence(own(event.text))}` : "";
      return `Settled by the player${event.trap ? ": the trap is disarmed" : outcome}.${words}`;
    }
  }
}

/** Only the numbers that it has. */
export function describeFighter({
  ac,
  attack,
  damage,
}: Partial<Pick<Fighter, "ac" | "attack" | "damage">>): string {
  return present(
    ac !== undefined && `AC ${ac}`,
    attack !== undefined && `attack ${bonus.write(attack)}`,
    damage && `damage ${damage}`,
  ).join(", ");
}
