// An expedition's events, for the full record.
import { quoted, sentence, spaced, withDice } from "../../english/words";
import { describeNumbers, monsterOf } from "../../fight/monster";
import type { Voice } from "../../markdown/voice";
import type { EventOf } from "../../save/events";
import type { EXPEDITION_EVENTS, EventNamed } from "../events";

const REACTED = {
  attack: "they attack",
  toll: "they ask a toll",
  pass: "they let it pass",
  help: "they help, and go",
};

function tellDepth({ result, facing, sign, thing, dice }: EventNamed<"depth">, { prose }: Voice): string {
  const found = {
    nothing: "No stairs and no goal",
    stairs: "Stairs lead down",
    goal: "The quest's goal is here",
  };
  return spaced(
    `${found[result]}${withDice(dice?.result)}.`,
    facing && sentence(`The trail leads ${facing}${withDice(dice?.trail)}${sign ? `: ${prose(sign)}` : ""}`),
    quoted(thing, prose),
  );
}

export function tellExpedition(event: EventOf<typeof EXPEDITION_EVENTS>, voice: Voice): string {
  const { name, prose } = voice;
  const dice = withDice(...Object.values<string | undefined>(event.dice ?? {}));
  switch (event.is) {
    case "talk":
      return spaced(
        `The party talks to the beasts${dice}, and ${REACTED[event.result]}${event.toll ? ` of ${event.toll} gp` : ""}.`,
        quoted(event.words, prose),
      );
    case "sneak":
      return `${name(event.who ?? "The rogue")} ${event.result === "done" ? "sneaks" : "fails to sneak"} the party past, with ${event.roll}${dice} against ${event.modx}.`;
    case "pay":
      return `The party pays ${event.gold} gp.`;
    case "pass":
      return "The way is open.";
    case "back":
      return "The party backs away.";
    case "rouse":
      return "The party turns on the beasts that it had passed.";
    case "morale":
      return `The beasts that are left ${event.result === "flee" ? "flee" : "stand their ground"}${dice}.`;
    case "try":
      return spaced(
        `The party tries the feature, for ${event.result === "boon" ? "good" : "ill"}${dice}.`,
        quoted(event.words, prose),
      );
    case "search":
      return `The party searches the room${event.result === "quiet" ? "" : ", and something comes"}${dice}.`;
    case "depth":
      return tellDepth(event, voice);
    case "boss":
      return `Its boss: ${sentence(prose(event.name) + dice)}${event.text ? ` ${prose(event.text)}` : ""} ${event.hp ? `It has ${describeNumbers(monsterOf(event))}.` : ""}`.trim();
    case "challenge":
      return "The party faces the boss.";
    case "win":
      return "The quest is done.";
    case "descend":
    case "ascend":
      return `The party goes ${event.is === "descend" ? "down" : "up"} to level ${event.level}.`;
    case "wander":
      return `${event.result === "met" ? "Something is" : "Nothing is"} in the way out${dice}.`;
    case "abandon":
      return "What the lost party carried lies where it fell.";
  }
}
