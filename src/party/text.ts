import { groupBy, listed, plural, present, sentence, withDice } from "../english/words";
import type { Escape, Voice } from "../markdown/voice";
import { type GameEvent, belongsTo } from "../save/events";
import { counterValue } from "./counters";
import { NO_TALENT, type PartyEvent, type PartyEventNamed, SHEET_EVENTS } from "./events";
import { type HeroStats, numbersInWords } from "./hero";

type Things = Omit<PartyEventNamed<"gain">, "is">;

/** "300 XP, 40 gp and Silver ring". `word` words an item for a sentence. */
function describeThings(all: readonly Things[], word: Escape): string {
  return listed(
    all.flatMap(({ xp, gold, potions, item }) =>
      present<string>(
        xp && `${xp} XP`,
        gold && `${gold} gp`,
        potions && plural(potions, "healing potion"),
        item && word(item),
      ),
    ),
  );
}

export function describeGain(things: Things, escape: Escape): string {
  return describeThings([things], escape);
}

export function describeHero(hero: Partial<HeroStats>): string {
  return numbersInWords(hero).join(", ");
}

function tellHealing({ by, dice, hp }: PartyEventNamed<"drink" | "heal">): string {
  return `heals ${by}${withDice(dice?.by)}, to ${hp} hp`;
}

function tellUpdate(event: PartyEventNamed<"update">, { name }: Voice): string {
  const talent = event.talent && (event.talent === NO_TALENT ? "no talent" : `the talent ${event.talent}`);
  const numbers = listed(present(...numbersInWords(event), talent));
  return numbers && `${name(event.who)} now has ${name(numbers)}.`;
}

/** An event of the full record. `side` names the player's side, in the singular: "Wren" or "The party". */
export function tellPartyEvent(event: PartyEvent, side: string, voice: Voice): string {
  const { name, own } = voice;
  const who = "who" in event ? name(event.who ?? "") : "";
  switch (event.is) {
    case "join":
      return `${who} joins the party${withDice(name(describeHero(event)))}.`;
    case "depart":
      return `${who} leaves the party.`;
    case "advance":
      return `${who} advances to rank ${event.rank}, and gains ${event.hp} hp and +${event.attack} attack.`;
    case "correct":
      return `${who} is ${event.hp > 0 ? `set to ${event.hp} hp` : "marked as slain"}.`;
    case "drink":
      // In a settlement, the healing is an event of its own.
      return `${who} drinks a potion${event.by === 0 && !event.dice?.by ? "" : ` and ${tellHealing(event)}`}.`;
    case "heal":
      return `${who} ${tellHealing(event)}.`;
    case "acid":
      return `Acid leaves ${who} at AC ${event.ac}.`;
    case "drain":
      return `${who} is drained of ${event.by}${withDice(event.dice?.by)}: ${event.hp > 0 ? `${event.hp} of ${event.max} hp left` : "slain"}.`;
    case "venom":
      return event.rooms > 0
        ? `Venom will hurt ${who} for ${plural(event.rooms, "more room")}.`
        : `${who}'s venom wears off.`;
    case "gain":
      return `${name(side)} gains ${describeGain(event, name) || "nothing"}.`;
    case "give":
      return `${who} is given: ${sentence(name(event.item + withDice(event.wears)))}`;
    case "call":
      return `${who} ${event.item ? "uses up" : "calls on"}: ${name(event.item ?? event.talent ?? "")} (${name(event.does)}).`;
    case "use":
      return `${event.spent ? "Used up" : "Used"}: ${sentence(name(event.item))}${event.text ? ` ${sentence(own(event.text))}` : ""}`;
    case "drop":
      return `Dropped: ${sentence(name(event.item))}`;
    case "sell":
      return `Sold for ${event.gold} gp: ${sentence(name(event.item))}`;
    case "tally":
      return `The party is set to ${event.gold} gp, ${plural(event.potions, "potion")} and ${event.xp} XP.`;
    case "counter": {
      const { now, max } = event;
      return `${name(event.name)}${now === undefined ? " is no longer counted" : `: ${counterValue({ now, max })}`}.`;
    }
    case "tick":
      return `${name(event.name)}: ${event.now || "none"} left.`;
    case "update":
      return tellUpdate(event, voice) || `The link to ${who}'s note is changed.`;
    case "share":
      return `${who}'s share: ${describeGain(event, name)}.`;
    case "receipt":
      return `${who}'s receipt is no. ${name(event.number)}.`;
    case "paid":
      return `${who} is paid ${describeGain(event, name)}${event.by ? ", by hand" : ""}.`;
  }
}

/** An action's changes to heroes, and its division of the spoils, as sentences. Payments are bookkeeping. */
export function tellSheetChanges(events: readonly GameEvent[], voice: Voice, item = voice.name): string[] {
  const own = events.filter((event): event is PartyEvent => belongsTo(SHEET_EVENTS, event));
  const shares = groupBy(
    own.filter((event) => event.is === "share"),
    ({ who }) => who,
  ).map(([who, theirs]) => `${voice.name(who)} takes ${describeThings(theirs, item)}.`);
  return present(
    ...own.map((event) => event.is === "update" && tellUpdate(event, voice)),
    shares.length > 1 && "The spoils are divided.",
    ...shares,
  );
}
