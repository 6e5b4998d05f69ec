// What kind of thing each foe and item is, since a fight or a pack knows only its plain words.
import { type Counted, type Named, type Noun, gathered, nounOf } from "../english/nouns";
import type { Foe } from "../fight/events";
import { plainText } from "../markdown/plain";
import { literal } from "../markdown/write";
import { living } from "../party/party";
import { type EventNamed, itemOf } from "./events";
import type { Place } from "./map/map";
import type { Dungeon } from "./state";

export function countOf(beast: EventNamed<"beast">): Counted {
  return { noun: nounOf(beast), count: beast.number ?? 1 };
}

/** "Goblin 2" is a Goblin. */
export function kindOf({ name }: Pick<Foe, "name">): string {
  return name.replace(/ \d+$/, "");
}

/** A foe or an item, which is known by its plain words, as its table wrote it. */
export function thingCalled({ things }: Dungeon, name: string): Named | undefined {
  const find = (words: string): Named | undefined =>
    things.get(words) ?? [...things.values()].find((thing) => plainText(thing.name) === words);
  return find(name) ?? find(kindOf({ name }));
}

export function nounFor(dungeon: Dungeon, name: string): Noun {
  return nounOf(thingCalled(dungeon, name) ?? { name: literal(kindOf({ name })) });
}

/** A foe with no numbers stands for its whole group. */
export function countFoes(dungeon: Dungeon, place: Place, foes: readonly Foe[]): Counted[] {
  const groups =
    place.kind === "room" && foes.some(({ unstated }) => unstated) ? place.metBeasts.map(countOf) : [];
  return gathered(
    foes.map((foe) => {
      const noun = nounFor(dungeon, foe.name);
      const isGroup =
        foe.unstated && !place.foes.some((other) => other !== foe && kindOf(other) === kindOf(foe));
      const at = isGroup ? groups.findIndex((met) => met.noun.written === noun.written) : -1;
      return { noun, count: at < 0 ? 1 : (groups.splice(at, 1)[0]?.count ?? 1) };
    }),
  );
}

export function foesIn(dungeon: Dungeon, place: Place): Counted[] {
  const unmet = place.kind === "room" ? place.unmetBeasts.map(countOf) : [];
  return gathered([...countFoes(dungeon, place, living(place.foes)), ...unmet]);
}

/** A treasure that is nothing but its item goes by that item's name, and any other by what it is called this time. */
export function nounOfTreasure(treasure: EventNamed<"treasure">): Noun {
  const { item, gold, potions } = treasure;
  const name = item && gold === undefined && potions === undefined ? item : treasure.as;
  return nounOf(name ? itemOf(name, treasure) : treasure);
}
