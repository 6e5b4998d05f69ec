// The story of a visit to town. Each clause is a sentence.
import { lastOfEach, namesOf, totalOf, whoIn } from "../../../english/lists";
import { called, finds, some } from "../../../english/nouns";
import { groupBy, listed, listedNames, present } from "../../../english/words";
import { literal, withLinks } from "../../../markdown/write";
import { doing, joined } from "../../../party/clauses";
import { effectIn } from "../../../party/effects";
import { type DungeonEvent, type EventNamed, eventsNamed } from "../../events";
import { nounFor } from "../../nouns";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { haulOf } from "./contents";

function tellArrival({ heroes }: Summary, arrival: EventNamed<"arrive">): string {
  const names = namesOf(heroes);
  const haul = haulOf([arrival]);
  return `${names.length > 0 ? doing(names, "comes", "come") : "the party comes"} back to town${haul && ` with ${haul}`}`;
}

/** "sells a crown for 400 gp". Empty if there is none. */
function tellTrade(dungeon: Dungeon, verb: string, deals: readonly EventNamed<"buy" | "sell">[]): string {
  const things = finds(deals.map(({ item }) => nounFor(dungeon, item))).map((thing) => some(thing));
  return things.length > 0
    ? `${verb} ${listed(things)}${things.length > 1 ? "," : ""} for ${totalOf(deals, "gold")} gp`
    : "";
}

/** "Hild gets the whetstone, and Pim the shield and the sword". */
function tellGifts(dungeon: Dungeon, events: readonly DungeonEvent[]): string {
  const bonusOf = ({ who, wears }: EventNamed<"give">): string => `${effectIn(wears)?.does} ${who}`;
  // What a hero puts down again for something better is not theirs.
  const gifts = lastOfEach(eventsNamed(events, "give"), bonusOf);
  const shares = groupBy(
    groupBy(gifts, ({ who }) => who),
    ([, own]) => listed(own.map(({ item }) => called(nounFor(dungeon, item), "one", "an item"))),
  );
  const parts = shares.map(([items, heroes], at) => {
    const names = heroes.map(([who]) => who);
    return `${at === 0 ? doing(names, "gets", "get") : listedNames(names)} ${items}${names.length > 1 ? " each" : ""}`;
  });
  return joined(parts);
}

function tellVisit(dungeon: Dungeon, { events }: Summary, { quest, was }: EventNamed<"town">): string[] {
  const sold = tellTrade(dungeon, "sells", eventsNamed(events, "sell"));
  const bought = tellTrade(dungeon, "buys", eventsNamed(events, "buy"));
  const hired = whoIn(eventsNamed(events, "join"));
  return present(
    (sold || bought) && `in the market, the party ${sold || bought}`,
    sold && bought && `it ${bought}`,
    hired.length > 0 && `${doing(hired, "signs", "sign")} on, to fill the party's ranks`,
    tellGifts(dungeon, events),
    quest ? `the party takes up a quest: ${withLinks(quest)}` : was && "the party will set out with no quest",
  );
}

function tellPrize({ events }: Summary, { result, who: name }: EventNamed<"prize">): string[] {
  const [who, [gain]] = [literal(name), eventsNamed(events, "gain")];
  if (result === "won")
    return [
      `${who} finds the way through the box, and comes out${gain?.item ? ` with ${literal(gain.item)}` : ""}`,
    ];
  const end = result === "lost" ? `the box is too much for ${who}, who` : `${who} gives up on the box, and`;
  return [`${end} comes out unharmed`, "Varto says his thanks, and moves on"];
}

export function tellTown(
  dungeon: Dungeon,
  summary: Summary,
  event: EventNamed<"arrive" | "town" | "tavern" | "prize">,
): string[] {
  if (event.is === "arrive") return [tellArrival(summary, event)];
  if (event.is === "town") return tellVisit(dungeon, summary, event);
  if (event.is === "prize") return tellPrize(summary, event);
  return [`in the tavern, Varto sets his box on the table, and ${literal(event.who)} lifts the lid`];
}
