// The story of an action that explores nothing and fights nothing. Each clause is a sentence.
import type { Choose } from "../../../dice/seeded";
import { lastOfEach, namesOf, whoIn } from "../../../english/lists";
import { called, isKnown, nounOf, takesPlural } from "../../../english/nouns";
import { groupBy, listedApart, listedNames, present } from "../../../english/words";
import { theCreatures } from "../../../fight/foe-words";
import { tellCall } from "../../../fight/moments";
import { slainBy } from "../../../fight/summary";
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
import { tellRevived } from "../journal";
import { roomName } from "../places";
import { tellCardsEnd } from "./cards";
import { beastsIn, bringOn, haulOf } from "./contents";
import { tellHarm } from "./harm";
import { tellMeeting } from "./meeting";
import { inTurn } from "./telling";
import { tellTown } from "./town";

/** The beasts that an action brings, after the words that `lead` to them. With no party, the player needs their numbers. */
function tellArrivals({ events, heroes }: Summary, lead: string, unknown: string): string {
  return bringOn(beastsIn(events, heroes.length === 0), (beasts) => `${lead} ${beasts}`, unknown);
}

/** What a feature, a talent or an item has done. */
function tellEffect(summary: Summary): string {
  const { events } = summary;
  const haul = haulOf(eventsNamed(events, "gain"));
  const effect = present(
    haul && `the party gains ${haul}`,
    tellAmounts(eventsNamed(events, "heal"), ["regains", "regain"], "hp"),
    ...tellHarm(eventsNamed(events, "wound")),
    ...eventsNamed(events, "venom").map(
      ({ who, rooms }) => `${literal(who)} is ${rooms > 0 ? "poisoned" : "cured"}`,
    ),
    ...eventsNamed(events, "pay").map(({ gold }) => `the party loses ${gold} gp`),
    tellArrivals(summary, "the party is faced with", "the party has company"),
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

function livingIn({ heroes }: Summary): string[] {
  return namesOf(heroes.filter(({ isAlive }) => isAlive));
}

function tellAdvances(summary: Summary): string[] {
  const groups = groupBy(
    eventsNamed(withoutCopies(summary.events), "advance"),
    ({ hp, attack }) => `${hp} hp and +${attack} attack`,
  );
  return groups.map(([gain, heroes]) => {
    const names = whoIn(heroes);
    if (names.length > 2 && names.length === livingIn(summary).length)
      return `every hero advances, and gains ${gain}`;
    return `${doing(names, "advances", "advance")}, and ${names.length > 1 ? "each gains" : "gains"} ${gain}`;
  });
}

/** A hero's name, if only one is alive. */
export function partyOrHero(summary: Summary): string {
  const names = livingIn(summary);
  return names.length === 1 ? listedNames(names) : "the party";
}

function tellRest(summary: Summary, choose: Choose): string[] {
  const { events, timesBefore } = summary;
  const healed = lastOfEach(eventsNamed(events, "heal"), ({ who }) => who);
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
  const arrivals = tellArrivals(summary, `${broken}${sudden} by`, "something finds the camp");
  if (!weakest) return present(rest, arrivals);
  if (!arrivals && eventsNamed(events, "watch").length < MOST_WATCHES)
    return [`${rest} until every wound has closed`];
  const whose = literal(weakest.who) === who ? "" : `${literal(weakest.who)} `;
  return present(`${rest}, and ${whose}${choose("recovers to", "is back up to")} ${weakest.hp} hp`, arrivals);
}

function tellGoingIn({ title }: Dungeon, summary: Summary): string {
  const { newParty, events } = summary;
  const names = livingIn(summary);
  const where = literal(title).replace(/^The /, "the ") || "the dungeon";
  if (newParty)
    return `${doing(names, "enters", "enter")} ${where}${newParty === "after a loss" ? ", where the last party was lost" : ""}`;
  const isRested = names.length > 0 && !eventsNamed(events, "return")[0]?.healed;
  return `${partyOrHero(summary)} returns to ${where}${isRested ? ", rested and healed" : ""}`;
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

/** Empty for an event that is not about the party's things, or a hero's leaving. */
function tellThings(dungeon: Dungeon, event: DungeonEvent, opening = 0): string {
  const who = "who" in event && event.who ? literal(event.who) : "the party";
  const item = "item" in event && event.item ? called(nounFor(dungeon, event.item), "the", "an item") : "";
  if (event.is === "give") {
    if (!event.wears) return `${who} takes charge of ${item}`;
    const takes = inTurn(opening, "is fitted out with", "claims", "is handed", "takes charge of");
    return `${who} ${takes} ${item}, for ${literal(event.wears)}`;
  }
  if (event.is === "drop") return `${who} leaves ${item} behind`;
  if (event.is === "sell") return `${who} sells ${item} for ${event.gold} gp`;
  if (event.is === "depart") return `${who} leaves the party`;
  return event.is === "use" ? `${who} ${event.spent ? "uses up" : "uses"} ${item}` : "";
}

function tellAdded(summary: Summary): string[] {
  const found = eventsNamed(summary.events, "treasure").map(nounOfTreasure);
  return present(
    tellArrivals(summary, "the party meets", "the party has company"),
    ...found.map((noun) =>
      noun.one ? `the party finds ${bold(noun.one)}` : `there is treasure here: ${bold(noun.written)}`,
    ),
  );
}

function tellJoining(summary: Summary): string {
  const names = whoIn(eventsNamed(summary.events, "join"));
  if (names.length === 0) return "";
  return livingIn(summary).some((name) => !names.includes(name))
    ? `${doing(names, "joins", "join")} the party`
    : `${doing(names, "takes", "take")} up the adventure`;
}

export function tellDeed(dungeon: Dungeon, summary: Summary, teller: Teller): string[] {
  const { events, end, corrected, timesBefore } = summary;
  const { choose } = teller;
  const { level } = roomOf(end);
  const [call] = eventsNamed(events, "call");
  if (call) return [present(tellCall(call, teller), tellEffect(summary)).join(": ")];
  const [errand] = eventsNamed(events, "arrive", "town", "tavern", "prize");
  if (errand) return [...tellTown(dungeon, summary, errand), ...tellAdvances(summary)];
  if (has(events, "try")) return tellTrying(summary);
  if (has(events, "talk", "sneak", "pay", "back", "rouse")) return tellMeeting(summary);
  if (has(events, "rest")) return tellRest(summary, choose);
  if (has(events, "challenge")) return tellChallenge(summary);
  const stairs = has(events, "descend") ? choose("goes down", "takes the stairs down") : "climbs back";
  const dead = slainBy(corrected);
  const fates = present(dead.length > 0 && doing(dead, "dies", "die"), ...tellRevived(summary));
  // After a flight, a death would read as if it had happened in the room that was fled to.
  const hasFled = eventsNamed(events, "end")[0]?.how === "fled";
  return present(
    ...(hasFled ? fates : []),
    ...tellCardsEnd(summary),
    ...(has(events, "add") ? tellAdded(summary) : []),
    has(events, "return") && tellGoingIn(dungeon, summary),
    has(events, "descend", "ascend") && `the party ${stairs} to level ${level}`,
    ...tellAdvances(summary),
    ...eventsNamed(events, "secret").map(({ room, facing }) => {
      const where = roomName({ number: room, level });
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
      tellArrivals(summary, "the noise of the search draws", "the noise of the search draws something"),
    has(events, "wander") &&
      tellArrivals(summary, "on the way out, the party runs into", "something is in the way out"),
    tellJoining(summary),
    ...events.map((event) => tellThings(dungeon, event, teller.opening)),
    ...(hasFled ? [] : fates),
  );
}
