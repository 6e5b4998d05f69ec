// The story of taking a room's treasure, which comes last in its action.
import { type Choose, chooser } from "../../../dice/seeded";
import { every, finds, some } from "../../../english/nouns";
import { asSentence } from "../../../party/clauses";
import { aroundTaking, eventsNamed, has } from "../../events";
import { nounFor, nounOfTreasure } from "../../nouns";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";
import { haulOf } from "./contents";
import { partyOrHero } from "./deeds";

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
  const [takes, leaves] = [`${who} takes ${haul}`, `${who} comes away with ${haul}`];
  return gains.some(({ gold }) => gold)
    ? choose(takes, leaves, `the haul is ${haul}`, `${who} gathers up ${haul}`)
    : choose(takes, leaves);
}

/** The sentence for a room that is gathered on entering. Its choices are its own, and so leave the room's as they are. */
export function tellRoomHaul(dungeon: Dungeon, summary: Summary): string[] {
  const haul = tellHaul(dungeon, summary, chooser(`haul ${summary.turn} ${dungeon.seed}`));
  return haul ? [asSentence(haul, summary.heroes)] : [];
}
