import { present, quoted, spaced, withDice } from "../english/words";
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
export function tellFightEvent(event: FightEvent, heroes: string, { name, own, prose }: Voice): string {
  const who = "who" in event ? name(event.who) : "";
  const side = name(heroes);
  const sides = { heroes: side, foes: "The enemy", neither: "Neither side" };
  switch (event.is) {
    case "meet": {
      const ac = event.ac === undefined ? "" : ` and AC ${event.ac}`;
      const numbers = event.hp === undefined ? "" : `, with ${event.hp} hp${withDice(event.dice?.hp)}${ac}`;
      return `${event.link ? prose(event.link) : who} bars the way${numbers}.`;
    }
    case "surprise":
      return `${sides[event.side]} is surprised${withDice(event.dice?.side)}.`;
    case "round":
      return `${event.first === "both" ? "Both sides act at once" : `${sides[event.first]} acts first`}${withDice(event.dice?.first)}.`;
    case "ambush":
      return `${sides[event.by]} has a free round.`;
    case "miss":
      return `${name(event.from)} rolls ${event.roll} and misses ${who}${withDice(event.dice?.roll)}.`;
    case "wound": {
      const { from, roll, by, hp, dice } = event;
      const blow = from
        ? `${name(from)}${roll === undefined ? "" : ` rolls ${roll} and`} hits ${who} for ${by}`
        : `${who} takes ${by} damage`;
      return `${blow}${withDice(dice?.roll, dice?.by)}: ${hp > 0 ? `${hp} hp left` : "slain"}.`;
    }
    case "retreat":
      return `${side} retreats.`;
    case "takeover":
      return "This one is played on the cards.";
    case "hurt":
      if (event.by === undefined) return `${who} is down.`;
      return `${who} takes ${event.by} damage${withDice(event.dice?.by)}, and is on ${event.hp} hp.`;
    case "mend": {
      const { by, hp, max } = event;
      const dice = withDice(event.dice?.by);
      if (max) return `${who} has ${hp} hp${dice}.`;
      if (by === undefined) return `${who} is up again.`;
      return by === 0 ? `${who} stays on ${hp} hp${dice}.` : `${who} heals ${by}${dice}, to ${hp} hp.`;
    }
    case "mark":
      return event.as ? `${who} is marked: ${quoted(event.as, name)}` : `${who}'s mark is taken away.`;
    case "roll":
      return `${who} rolls ${event.total} for ${event.for}${withDice(event.dice?.total)}.`;
    case "end":
      return spaced(ENDINGS[event.how], quoted(event.text, own));
    case "settle": {
      const outcome = event.winner ? `: ${event.winner === "heroes" ? side : "the enemy"} wins` : "";
      return spaced(
        `Settled by the player${event.trap ? ": the trap is disarmed" : outcome}.`,
        quoted(event.text, own),
      );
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
