// The story of a fight or a trap that the player has run on the cards.
import { every } from "../../../english/nouns";
import { listed, listedApart, present, withDice } from "../../../english/words";
import { theCreatures, theFoes } from "../../../fight/foe-words";
import { literal } from "../../../markdown/write";
import { type DungeonEvent, eventsNamed } from "../../events";
import type { Summary } from "../../summary";
import { placeInWords } from "../places";

/** "Brakka is left on 3 hp, and Ilse on 6 hp (dazed)". Empty if no hero's card has changed. */
function tellLeftOn({ leftOn }: Summary): string {
  const parts = leftOn.map(
    ({ name, hp, condition }, at) =>
      `${literal(name)} ${at === 0 ? "is left " : ""}on ${hp} hp${withDice(condition && literal(condition))}`,
  );
  return parts.length > 2 ? listedApart(parts) : listed(parts);
}

export function tellCardsEnd(summary: Summary): string[] {
  const { events, beasts, end } = summary;
  const [ended] = eventsNamed(events, "end");
  if (!ended) return [];
  const foes = theCreatures(beasts);
  const outcomes = {
    won: `the party beats ${theFoes(beasts) ? listed(beasts.map(every)) : foes}`,
    fled: `the party flees from ${foes}, to ${placeInWords(end)}`,
    parted: `the party parts from ${foes} in peace`,
    lost: `the party loses to ${foes}`,
    sprung: "",
    avoided: "",
  };
  return present(outcomes[ended.how], tellLeftOn(summary));
}

/** "Torch: none left." A counter's name may be one thing or many, so it takes no verb. */
export function tellRunOut(events: readonly DungeonEvent[]): string[] {
  return eventsNamed(events, "tick").flatMap(({ name, now }) =>
    now === 0 ? `**${literal(name)}:** none left.` : [],
  );
}
