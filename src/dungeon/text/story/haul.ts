// The story of taking a room's treasure, which comes last in its action.
import { type Choose, chooser } from "../../../dice/seeded";
import { totalOf } from "../../../english/lists";
import { every, finds, some, takesPlural } from "../../../english/nouns";
import { asSentence } from "../../../party/clauses";
import { aroundTaking, eventsNamed, has } from "../../events";
import { nounFor, nounOfTreasure } from "../../nouns";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { haulOf } from "./contents";
import { partyOrHero } from "./deeds";
import { byRoom, openingOf } from "./telling";

/** Empty if nothing was taken. */
export function tellHaul(dungeon: Dungeon, summary: Summary, choose: Choose): string {
  const { events, taken } = summary;
  if (!has(events, "take")) return "";
  const { before, gains } = aroundTaking(events);
  const items = finds(gains.flatMap(({ item }) => (item ? nounFor(dungeon, item) : [])));
  // A thing that was in sight is "the sword". One that comes out of a chest is "a sword".
  const seen = taken.map((treasure) => nounOfTreasure(treasure).written);
  const names = items.map((item) =>
    item.count === 1 && seen.includes(item.noun.written) ? every(item) : some(item),
  );
  const [haul, who] = [haulOf(gains, names), partyOrHero(summary)];
  if (!haul) return "there is nothing worth taking";
  // The gold of a settled fight has just been told, and this is not that.
  const isMore = eventsNamed(before, "gain").some(({ gold }) => gold);
  if (!items.every(({ noun }) => noun.one)) return `${isMore ? "also taken" : "the haul"}: ${haul}`;
  if (isMore) return `${who} also takes ${haul}`;
  if (taken.length > 0 && taken.every(({ origin }) => origin === "lost"))
    return `${who} recovers ${haul} from the lost party's packs`;
  // What was only put down is no find.
  if (taken.length > 0 && taken.every(({ origin }) => origin)) return `${who} takes ${haul}`;
  // By the count of rooms, and not by the action, so that a haul after a fight keeps its place in the round.
  const opening = openingOf(dungeon.seed, summary.rooms);
  const [takes, take] = choose(["takes", "take"], ["comes away with", "come away with"]);
  const plainly = who === "the party" ? `the heroes ${take} ${haul}` : `${who} ${takes} ${haul}`;
  if (gains.some(({ gold }) => gold))
    return byRoom(
      opening,
      `the haul is ${haul}`,
      plainly,
      `the treasure comes to ${haul}`,
      `the packs are heavier by ${haul}`,
      `all told, ${who} gathers up ${haul}`,
      `the spoils are ${haul}`,
      `counted out, the find comes to ${haul}`,
    );
  const isPlural = totalOf(gains, "potions") + items.length > 1 || takesPlural(items);
  return byRoom(
    opening,
    `the haul is ${haul}`,
    plainly,
    `into the packs ${isPlural ? "go" : "goes"} ${haul}`,
    `the prize is ${haul}`,
    `wasting no time, ${who} picks up ${haul}`,
    `a place is found for ${haul}`,
    `with care, ${who} packs ${haul}`,
  );
}

/** The sentence for a room that is gathered on entering. Its choices are its own, and so leave the room's as they are. */
export function tellRoomHaul(dungeon: Dungeon, summary: Summary): string[] {
  const haul = tellHaul(dungeon, summary, chooser(`haul ${summary.turn} ${dungeon.seed}`));
  return haul ? [asSentence(haul, summary.heroes)] : [];
}
