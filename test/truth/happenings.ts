// What a journal must tell of an action, once and in order.
import { kindOf } from "./english";
import { type Loose, type Step, type Turn, eventOf, hpIn, isBite, kindsOf, newsOf } from "./replay";

/** Each has what it `is`, its `turn`, the spot that it is `at`, and a `rank`. Those of one rank are told in any order. */
export type Happening = Loose;

const DEEDS = new Set(
  "talk sneak pay rouse try rest take descend ascend return advance secret join depart give use drop sell arrive buy tavern prize".split(
    " ",
  ),
);

function causeOf(turn: Turn, event: Loose): string {
  if (event.from) return "a foe";
  if (isBite(event)) return "venom";
  if (eventOf(turn, "settle")) return "a settled fight";
  return event.is === "correct" ? "the player" : "harm";
}

/** What a call in a fight did. A wound with a roll to hit is an ordinary blow. */
function resultsOf({ steps }: Turn, call: Loose): Loose[] {
  const events = steps.map(({ event }) => event);
  const later = events.slice(events.indexOf(call) + 1);
  const end = later.findIndex(
    ({ is, from, roll }) =>
      is !== "heal" && is !== "surprise" && !(is === "wound" && from === call.who && roll === undefined),
  );
  return end < 0 ? later : later.slice(0, end);
}

function happeningOf(turn: Turn, { event, before, after, searched }: Step, round?: Loose): Loose {
  const { is, who, from } = event;
  const [was, now] = [hpIn(before, who), hpIn(after, who)];
  if (was && now === 0) {
    const isKillerDead = Boolean(from) && !before.foes.includes(from);
    return { is: "death", who, from, cause: causeOf(turn, event), round, isKillerDead };
  }
  if (was === 0 && now) return { is: "revival", who, hp: now };
  if (is === "wound" && was === undefined && event.hp === 0)
    return { is: "kill", who: from, kind: kindOf(who), round, blow: event };
  if (is === "drink") return Boolean(round) && { is, who, had: was, round };
  if (is === "call") return { ...event, round, results: resultsOf(turn, event) };
  if (is === "town") return Boolean(event.quest) && event;
  if (is === "morale") return event.result === "flee" && { is: "flight", kinds: before.beasts };
  if (is === "settle") return event.winner === "heroes" && { is: "victory", kinds: before.beasts };
  if (is === "beast" || is === "cage") return { is: "arrival", kinds: kindsOf([event]), row: event };
  if (is === "end") return event.how !== "sprung" && { ...event, kinds: before.beasts };
  if (is === "treasure") return Boolean(eventOf(turn, "add")) && event;
  if (is === "challenge") return { is, kinds: after.beasts };
  if (is === "room" || is === "explore") return { is };
  if (is === "walk" && eventOf(turn, "back")) return { is: "backing", kinds: before.beasts, to: after.at };
  if ((is === "walk" || is === "leave") && eventOf(turn, "retreat"))
    return { is: "retreat", kinds: before.beasts, to: after.at };
  return DEEDS.has(is) && { ...event, kinds: before.beasts, to: after.at, searched };
}

export function happeningsOf(turn: Turn): Happening[] {
  let round: Loose;
  let rank = turn.number * 1e6;
  return newsOf(turn).flatMap((step) => {
    const { event, before } = step;
    if (event.is === "round" || event.is === "ambush") round = { ...event };
    const happening = happeningOf(turn, step, round);
    if (!happening) return [];
    // A band arrives as one, heroes advance as one, and a settled fight does not say who fell first.
    // A visit to town is one basket, too.
    const isOfMany =
      ["arrival", "advance"].includes(happening.is) ||
      happening.cause === "a settled fight" ||
      Boolean(eventOf(turn, "town"));
    if (!isOfMany || event.is === "cage") rank += 2;
    return { ...happening, at: before.at, turn: turn.number, rank: rank + Number(isOfMany) };
  });
}
