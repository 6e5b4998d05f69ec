import { type Noun, nounOf } from "../../english/nouns";
import { plural, withDice } from "../../english/words";
import { FIGHT_EVENTS } from "../../fight/events";
import { tellFightEvent } from "../../fight/text";
import type { Voice } from "../../markdown/voice";
import { contained, literal } from "../../markdown/write";
import { PARTY_EVENTS } from "../../party/events";
import { tellPartyEvent } from "../../party/text";
import { belongsTo } from "../../save/events";
import type { Box, BoxEvent } from "../state";
import type { Met } from "../summary";

export function tellBox(event: BoxEvent, heroName: string, voice: Voice): string {
  const escape = voice.name;
  if (belongsTo(FIGHT_EVENTS, event)) return tellFightEvent(event, heroName, voice);
  if (belongsTo(PARTY_EVENTS, event)) return tellPartyEvent(event, heroName, voice);
  const hero = escape(heroName);
  switch (event.is) {
    case "enter":
      return `${hero} enters ${event.room}.`;
    case "find":
      return `${hero} pockets a healing potion.`;
    case "spot":
      return `${hero} ${event.roll === undefined ? "comes to a trap" : "spots a trap in time"}${withDice(event.dice?.roll)}: ${escape(event.name)}.`;
    case "spring":
      return `A trap springs${event.roll === undefined ? "" : `, unseen${withDice(event.dice?.roll)}`}: ${escape(event.name)}.`;
    case "disarm":
      return `${hero} ${event.result === "done" ? "disarms it" : "slips, and it springs"}${withDice(event.dice?.roll)}.`;
    case "save":
      if (event.result === "none") return "This trap allows no save.";
      return `${hero} ${event.result === "made" ? "saves, for half damage" : "fails to save"}${withDice(event.dice?.roll)}.`;
    case "back":
      return `${hero} backs away.`;
    case "win":
      return `${hero} reaches Finish and wins a gem worth ${event.gem} gp${withDice(event.dice?.gem)}.`;
    case "lose":
      return `${hero} falls, and wakes beside the box unharmed.`;
  }
}

export function nounOfMet({ name, link = "", plural }: Met): Noun {
  return nounOf({ name: contained(link) || literal(name), plural });
}

export function sumUpBox({ outcome, gem, party, visited, at }: Box): string {
  const result = { won: `Won a gem worth ${gem} gp`, lost: `Lost in ${at}`, playing: `Now in ${at}` }[
    outcome ?? "playing"
  ];
  return `${result}, with ${party.xp} XP and ${plural(visited.size, "room")} seen.`;
}
