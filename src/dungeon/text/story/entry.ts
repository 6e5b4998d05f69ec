// What an action adds to the journal in the Story style. It says what happened, and leaves out what did not.
import { chooser, seededDie } from "../../../dice/seeded";
import { groupBy, listed, pluralInWords, present, sentence } from "../../../english/words";
import { type Teller, asSentence, doing, withXp } from "../../../fight/story";
import { MARKDOWN } from "../../../markdown/voice";
import { atLineStart, callout, literal, withLinks } from "../../../markdown/write";
import { living } from "../../../party/party";
import { tellSheetChanges } from "../../../party/text";
import type { PastOf } from "../../../save/journal";
import { type DungeonEvent, eventsNamed, has } from "../../events";
import { MOST_WATCHES } from "../../expedition/rest";
import { type Dungeon, isWalkedOnly } from "../../state";
import { hasParty } from "../../step-context";
import { roomName } from "../events";
import { endingTitle, isExploring } from "../journal";
import { itemNames, leftBehind, nounFor } from "../labels";
import { haulOf } from "./contents";
import { tellAdvances, tellArrivals, tellChoice, tellQuest } from "./expedition";
import { tellFight } from "./fight";
import { storyCallout, tellVenom } from "./room";
import type { Telling } from "./telling";

export type Past = PastOf<DungeonEvent>;

/** `turn` counts the rooms, so that each opens in the next way. */
export function tellingOf(
  dungeon: Dungeon | null,
  events: readonly DungeonEvent[],
  seed: string,
  turn: number,
): Telling {
  const opening = seededDie(`openings ${seed}`)(1000) + turn;
  return {
    events,
    dungeon,
    onPaper: !dungeon || !hasParty(dungeon),
    opening,
    choose: chooser(`${turn} ${seed}`),
  };
}

export function mappedTelling(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  { seed, earlier }: Past,
): Telling {
  // A passage that ends with no room must not open as the rooms on either side of it do.
  const turn = earlier.filter((past) => has(past, "room")).length + (has(events, "room") ? 1 : 6);
  return tellingOf(dungeon, events, seed, turn);
}

function tellRest(events: readonly DungeonEvent[], { choose, heroes }: Teller): string[] {
  const healed = groupBy(eventsNamed(events, "heal"), ({ who }) => who).flatMap(([, own]) => own.slice(-1));
  const [weakest] = healed.sort((a, b) => a.hp - b.hp);
  const [alone] = heroes.length === 1 ? heroes : [];
  const rest = alone
    ? `${literal(alone.name)} rests`
    : `the party ${choose("rests", "stops to rest", "makes camp")}`;
  const sudden = eventsNamed(events, "surprise")[0]?.side === "heroes" ? ", with no warning," : "";
  const arrivals = tellArrivals(
    events,
    (beasts) => `the quiet is broken${sudden} by ${beasts}`,
    "something finds the camp",
  );
  if (!weakest) return present(rest, arrivals);
  const recovery = `${choose("recovers to", "is back up to")} ${weakest.hp} hp`;
  if (arrivals || eventsNamed(events, "watch").length === MOST_WATCHES)
    return present(`${rest}, and ${alone ? "" : `${literal(weakest.who)} `}${recovery}`, arrivals);
  return [`${rest} until every wound has closed`];
}

function tellCorrection({ who, hp }: { who: string; hp: number }, earlier: Past["earlier"]): string {
  if (hp === 0) return `${literal(who)} dies`;
  const before = eventsNamed(earlier.flat(), "wound", "drain", "correct").filter(
    (event) => event.who === who,
  );
  return before.at(-1)?.hp === 0 ? `${literal(who)} lives after all, with ${hp} hp` : "";
}

function tellDeed(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  earlier: Past["earlier"],
  teller: Teller,
): string[] {
  const choice = tellChoice(dungeon, events, earlier, teller);
  if (choice.length > 0) return choice;
  if (has(events, "rest")) return tellRest(events, teller);
  if (has(events, "take")) {
    const gains = eventsNamed(events, "gain");
    const haul = haulOf(
      gains,
      itemNames(
        dungeon,
        gains.flatMap(({ item }) => item ?? []),
      ),
    );
    const isKnownHaul = gains.every(({ item }) => !item || nounFor(dungeon, item).one);
    if (!isKnownHaul) return [`the haul: ${haul}`];
    const [alone, ...others] = living(teller.heroes);
    const who = alone && others.length === 0 ? literal(alone.name) : "the party";
    return [
      haul
        ? teller.choose(
            `${who} takes ${haul}`,
            `${who} comes away with ${haul}`,
            `the haul is ${haul}`,
            `${who} gathers up ${haul}`,
          )
        : "there is nothing worth taking",
    ];
  }
  if (has(events, "return")) {
    const names = living(teller.heroes).map(({ name }) => name);
    const back = `to ${literal(dungeon.title).replace(/^The /, "the ") || "the dungeon"}`;
    if (has(events, "abandon"))
      return [`${doing(names, "comes", "come")} ${back}, in search of the party that was lost`];
    return [
      names.length > 0
        ? `${doing(names, "returns", "return")} ${back}, rested and healed`
        : `the party returns ${back}`,
      ...tellAdvances(events),
    ];
  }
  return present(
    ...eventsNamed(events, "secret").map(
      ({ room, facing }) => `a search of ${roomName(room)} turns up a secret door, to the ${facing}`,
    ),
    has(events, "search") &&
      tellArrivals(
        events,
        (beasts) => `the noise of the search draws ${beasts}`,
        "the noise of the search draws something",
      ),
    ...eventsNamed(events, "correct").map((event) => tellCorrection(event, earlier)),
  );
}

/** "Back in room 3, ", if the party has walked there since the journal last said where it was. */
function whereabouts(dungeon: Dungeon, events: readonly DungeonEvent[], earlier: Past["earlier"]): string {
  if (has(events, "walk", "secret", "return", "descend", "ascend", "depart", "wander")) return "";
  for (
    let at = earlier.length - 1;
    at >= 0 && !has(earlier[at] ?? [], "journal", "explore", "approach", "descend", "ascend", "return");
    at--
  ) {
    const [walk] = eventsNamed(earlier[at] ?? [], "walk");
    if (walk)
      return walk.room === 0
        ? "at the entrance, "
        : `${isWalkedOnly(dungeon) ? "in" : "back in"} ${roomName(walk.room)}, `;
  }
  return "";
}

export function tellerOf(dungeon: Dungeon, { seed, earlier }: Past): Teller {
  return {
    heroes: dungeon.party.heroes,
    nounOf: (foe) => nounFor(dungeon, foe),
    choose: chooser(`line ${earlier.length} ${seed}`),
  };
}

/** A fight, a find, a rest, a return or a death. Empty if the action is none of those. */
export function storyLine(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  { seed, earlier }: Past,
): string {
  const { heroes } = dungeon.party;
  const teller = tellerOf(dungeon, { seed, earlier });
  const fight = tellFight(dungeon, events, earlier, teller);
  const clauses = present(
    ...(fight?.clauses ?? tellDeed(dungeon, events, earlier, teller)),
    tellVenom(events).deaths,
  );
  const where = whereabouts(dungeon, events, earlier);
  const own = eventsNamed(events, "settle", "use").flatMap(({ text }) =>
    text ? [sentence(withLinks(text))] : [],
  );
  const sentences = [
    ...clauses.map((clause, index) =>
      asSentence(index === 0 && where ? where + clause.replace(/^all told, /, "") : clause, heroes),
    ),
    ...own,
    ...tellSheetChanges(events, MARKDOWN, (item) => listed(itemNames(dungeon, [item]))),
  ];
  return (
    sentences.join(" ") +
    (sentences.length > 0 ? withXp(fight?.xp ?? eventsNamed(events, "gain")[0]?.xp ?? 0) : "")
  );
}

/** How an expedition stands, for its end and for a dungeon that is finished. */
export function tellEnding(dungeon: Dungeon): string {
  const { map, party, ended } = dungeon;
  const { heroes, xp, items } = party;
  const names = (alive: boolean): string[] =>
    heroes.flatMap(({ name, hp }) => (hp > 0 === alive ? [name] : []));
  const [alive, slain] = [names(true), names(false)];
  const haul = haulOf([party], itemNames(dungeon, items));
  const record = listed(
    present(`mapped ${pluralInWords(map.allRooms.length, "room")}`, xp > 0 && `won ${xp} XP`),
  );
  const [left, leaving] = [
    leftBehind(map),
    alive.length > 0 ? doing(alive, "climbs", "climb") : "the party climbs",
  ];
  const clauses =
    ended === "perished"
      ? [`${doing(slain, "is dead", "are dead")}, having ${record}`, haul && `the dark keeps ${haul}`]
      : [
          ended
            ? `${leaving} out${haul && ` with ${haul}`}, having ${record}`
            : `the party has ${record}${haul && `, and carries ${haul}`}`,
          left && `that leaves ${left}`,
          slain.length > 0 && `${listed(slain.map(literal))} will not come home`,
        ];
  return present(...clauses)
    .map((clause) => asSentence(clause, heroes))
    .join(" ");
}

/** `dungeon` is as the action left it. */
export function storyEntry(dungeon: Dungeon, events: readonly DungeonEvent[], past: Past): string {
  const ending = (): string => {
    if (has(events, "win")) return tellQuest(dungeon, [...past.earlier, [...events]]);
    // The quest's own ending has only just summed it all up.
    const isSummedUp =
      dungeon.ended === "left" && past.earlier.slice(-3).some((action) => has(action, "win"));
    return isSummedUp ? "The party climbs back into daylight, with its quest done." : tellEnding(dungeon);
  };
  return present(
    isExploring(events)
      ? storyCallout(mappedTelling(dungeon, events, past))
      : atLineStart(storyLine(dungeon, events, past)),
    has(events, "leave", "perish", "win") && callout("varto", endingTitle(dungeon), [atLineStart(ending())]),
  ).join("\n\n");
}
