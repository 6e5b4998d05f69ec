// The story of an action that explores nothing and fights nothing. Each clause is a sentence.
import type { Choose } from "../../../dice/seeded";
import { called, isKnown, nounOf, some, takesPlural } from "../../../english/nouns";
import { groupBy, listedApart, present } from "../../../english/words";
import { theCreatures } from "../../../fight/foe-words";
import { tellCall } from "../../../fight/moments";
import type { Teller } from "../../../fight/teller";
import { bold, contained, literal } from "../../../markdown/write";
import { doing, tellAmounts } from "../../../party/clauses";
import { type DungeonEvent, eventsNamed, has } from "../../events";
import { MOST_WATCHES } from "../../expedition/rest";
import { roomOf } from "../../map/map";
import { nounFor, nounOfTreasure } from "../../nouns";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { withoutCopies } from "../campaign";
import { roomName } from "../places";
import { tellCardsEnd } from "./cards";
import { beastsIn, bringOn, haulOf } from "./contents";
import { tellHarm } from "./harm";
import { tellMeeting } from "./meeting";
import { inTurn } from "./telling";
import { tellTown } from "./town";

/** The beasts that an action brings. With no party, the player needs their numbers. */
function tellArrivals(
  { events, heroes }: Summary,
  known: (beasts: string) => string,
  unknown: string,
): string {
  return bringOn(beastsIn(events, heroes.length === 0), known, unknown);
}

/** What a feature, a talent or an item has done. */
function tellEffect(summary: Summary): string {
  const { events } = summary;
  const haul = haulOf(eventsNamed(events, "gain"), []);
  const effect = present(
    haul && `the party gains ${haul}`,
    tellAmounts(eventsNamed(events, "heal"), ["regains", "regain"], "hp"),
    ...tellHarm(eventsNamed(events, "wound")),
    ...eventsNamed(events, "venom").map(
      ({ who, rooms }) => `${literal(who)} is ${rooms > 0 ? "poisoned" : "cured"}`,
    ),
    ...eventsNamed(events, "pay").map(({ gold }) => `the party loses ${gold} gp`),
    tellArrivals(summary, (beasts) => `the party is faced with ${beasts}`, "the party has company"),
  );
  return listedApart(effect);
}

function tellTrying(summary: Summary): string[] {
  const { events, place } = summary;
  const feature = nounOf({ name: (place.kind === "room" && place.rolled?.feature) || "Feature" });
  const words = eventsNamed(events, "try")[0]?.words;
  return present(
    `the party tries ${feature.the ?? `its luck (${feature.written})`}`,
    present(words && contained(words).replace(/\.$/, ""), tellEffect(summary)).join(": "),
  );
}

function tellAdvances({ events, heroes: party }: Summary): string[] {
  const groups = groupBy(
    eventsNamed(withoutCopies(events), "advance"),
    ({ hp, attack }) => `${hp} hp and +${attack} attack`,
  );
  return groups.map(([gain, heroes]) => {
    const names = heroes.map(({ who }) => who);
    if (names.length > 2 && names.length === party.filter(({ isAlive }) => isAlive).length)
      return `every hero advances, and gains ${gain}`;
    return `${doing(names, "advances", "advance")}, and ${names.length > 1 ? "each gains" : "gains"} ${gain}`;
  });
}

/** A hero's name, if only one is alive. */
export function partyOrHero({ heroes }: Pick<Summary, "heroes">): string {
  const [alone, other] = heroes.filter(({ isAlive }) => isAlive);
  return alone && !other ? literal(alone.name) : "the party";
}

function tellRest(summary: Summary, choose: Choose): string[] {
  const { events, timesBefore } = summary;
  const healed = groupBy(eventsNamed(events, "heal"), ({ who }) => who).flatMap(([, own]) => own.slice(-1));
  const [weakest] = healed.sort((a, b) => a.hp - b.hp);
  const who = partyOrHero(summary);
  const rest = inTurn(
    timesBefore,
    `${who} rests`,
    `calling a halt, ${who} rests`,
    `${who} makes camp`,
    `finding a corner, ${who} beds down`,
    `${who} stops to rest`,
    `with packs set down, ${who} rests`,
    `${who} settles down to rest`,
  );
  const broken = inTurn(
    timesBefore,
    "the quiet is broken",
    "the camp is found",
    "the rest is interrupted",
    "then the camp is disturbed",
    "the peace is ended",
    "the halt is cut short",
    "the stillness is broken",
  );
  const sudden = eventsNamed(events, "surprise")[0]?.side === "heroes" ? ", with no warning," : "";
  const arrivals = tellArrivals(
    summary,
    (beasts) => `${broken}${sudden} by ${beasts}`,
    "something finds the camp",
  );
  if (!weakest) return present(rest, arrivals);
  if (!arrivals && eventsNamed(events, "watch").length < MOST_WATCHES)
    return [`${rest} until every wound has closed`];
  const whose = literal(weakest.who) === who ? "" : `${literal(weakest.who)} `;
  return present(`${rest}, and ${whose}${choose("recovers to", "is back up to")} ${weakest.hp} hp`, arrivals);
}

function tellGoingIn({ title }: Dungeon, { heroes, newParty, events }: Summary): string {
  const names = heroes.flatMap(({ name, isAlive }) => (isAlive ? name : []));
  const where = literal(title).replace(/^The /, "the ") || "the dungeon";
  if (newParty)
    return `${doing(names, "enters", "enter")} ${where}${newParty === "after a loss" ? ", where the last party was lost" : ""}`;
  return names.length > 0
    ? `${partyOrHero({ heroes })} returns to ${where}${eventsNamed(events, "return")[0]?.healed ? "" : ", rested and healed"}`
    : `the party returns to ${where}`;
}

function tellChallenge({ beasts, boss }: Summary): string[] {
  const foes = beasts.every(isKnown) && theCreatures(beasts);
  const leaving = foes
    ? `${foes} ${takesPlural(beasts) ? "clear" : "clears"}`
    : "whatever else is here clears";
  return present(
    beasts.length > 0 && `${leaving} out, wanting no part in what comes`,
    boss && `the party steps up to ${called(nounOf(boss), "one", "the goal's keeper", bold)}`,
    boss?.text && contained(boss.text),
  );
}

function tellThings(dungeon: Dungeon, event: DungeonEvent, opening = 0): string[] {
  const noun = "item" in event && event.item ? nounFor(dungeon, event.item) : null;
  const item = noun ? called(noun, "the", "an item") : "";
  if (event.is === "give") {
    if (!event.wears) return [`${literal(event.who)} takes charge of ${item}`];
    const takes = inTurn(opening, "is fitted out with", "claims", "is handed", "takes charge of");
    return [`${literal(event.who)} ${takes} ${item}, for ${literal(event.wears)}`];
  }
  if (event.is === "drop") return [`the party leaves ${item} behind`];
  if (event.is === "sell") return [`the party sells ${item} for ${event.gold} gp`];
  if (event.is === "depart") return [`${literal(event.who)} leaves the party`];
  if (event.is !== "use") return [];
  return [`${event.who ? literal(event.who) : "the party"} ${event.spent ? "uses up" : "uses"} ${item}`];
}

function tellAdded(summary: Summary): string[] {
  const found = eventsNamed(summary.events, "treasure").map((treasure) => nounOfTreasure(treasure));
  return present(
    tellArrivals(summary, (beasts) => `the party meets ${beasts}`, "the party has company"),
    ...found.map((noun) =>
      noun.one
        ? `the party finds ${some({ noun, count: 1 }, bold)}`
        : `there is treasure here: ${bold(noun.written)}`,
    ),
  );
}

function tellJoining({ events, heroes }: Summary): string {
  const names = eventsNamed(events, "join").map(({ who }) => who);
  if (names.length === 0) return "";
  return heroes.some(({ name, isAlive }) => isAlive && !names.includes(name))
    ? `${doing(names, "joins", "join")} the party`
    : `${doing(names, "takes", "take")} up the adventure`;
}

export function tellDeed(dungeon: Dungeon, summary: Summary, teller: Teller): string[] {
  const [{ events, end, corrected, timesBefore }, { choose }] = [summary, teller];
  const [call] = eventsNamed(events, "call");
  if (call) return [present(tellCall(call, teller), tellEffect(summary)).join(": ")];
  if (has(events, "arrive", "town", "tavern", "prize"))
    return [...tellTown(dungeon, summary), ...tellAdvances(summary)];
  if (has(events, "try")) return tellTrying(summary);
  if (has(events, "talk", "sneak", "pay", "back", "rouse")) return tellMeeting(summary);
  if (has(events, "rest")) return tellRest(summary, choose);
  if (has(events, "challenge")) return tellChallenge(summary);
  const stairs = has(events, "descend") ? choose("goes down", "takes the stairs down") : "climbs back";
  const dead = corrected.flatMap(({ who, hp }) => (hp > 0 ? [] : who));
  const fates = present(
    dead.length > 0 && doing(dead, "dies", "die"),
    ...corrected.map(({ who, hp }) => hp > 0 && `${literal(who)} lives after all, with ${hp} hp`),
  );
  // After a flight, a death would read as if it had happened in the room that was fled to.
  const hasFled = eventsNamed(events, "end")[0]?.how === "fled";
  return present(
    ...(hasFled ? fates : []),
    ...tellCardsEnd(summary),
    ...(has(events, "add") ? tellAdded(summary) : []),
    has(events, "return") && tellGoingIn(dungeon, summary),
    has(events, "descend", "ascend") && `the party ${stairs} to level ${roomOf(end).level}`,
    ...tellAdvances(summary),
    ...eventsNamed(events, "secret").map(({ room, facing }) => {
      const where = roomName({ number: room, level: roomOf(end).level });
      const finds = inTurn(
        timesBefore,
        `a search of ${where} turns up`,
        `tapping the walls of ${where} reveals`,
        `a draught in ${where} gives away`,
        `a closer look at ${where} finds`,
        `patient work in ${where} uncovers`,
      );
      return `${finds} a secret door, to the ${facing}`;
    }),
    has(events, "search") &&
      tellArrivals(
        summary,
        (beasts) => `the noise of the search draws ${beasts}`,
        "the noise of the search draws something",
      ),
    has(events, "wander") &&
      tellArrivals(
        summary,
        (beasts) => `on the way out, the party runs into ${beasts}`,
        "something is in the way out",
      ),
    tellJoining(summary),
    ...events.flatMap((event) => tellThings(dungeon, event, teller.opening)),
    ...(hasFled ? [] : fates),
  );
}
