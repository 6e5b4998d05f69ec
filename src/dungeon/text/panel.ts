import { someOfEach } from "../../markdown/nouns";
import { plainText } from "../../markdown/plain";
import { listed, present, sentence } from "../../markdown/words";
import { inDanger } from "../../party/combat";
import { isBadlyHurt, living } from "../../party/party";
import { PLAIN, sumUpBlows } from "../../party/text";
import { type DungeonEvent, eventsNamed, has } from "../events";
import { isCaged, isFighting } from "../legal";
import type { Dungeon } from "../state";
import { HEADINGS } from "./events";
import { isExploring } from "./journal";
import { describeRoom, foesIn, fullName, roomContents } from "./labels";
import { tell } from "./record";
import { type Past, mappedTelling, storyLine, tellEnding } from "./story/entry";
import { tellRoom } from "./story/room";

export function situation(dungeon: Dungeon): string {
  const { here, party } = dungeon;
  const fighting = isFighting(dungeon);
  const where = isCaged(dungeon) ? "Caged" : fullName(dungeon, here);
  const there = fighting
    ? plainText(someOfEach(foesIn(dungeon, here)))
    : here.kind === "room" && roomContents(dungeon, here);
  const failing = living(party.heroes).filter((hero) =>
    fighting ? inDanger(hero, here.foes) : isBadlyHurt(hero),
  );
  return [
    sentence(there ? `${where}: ${there}` : where),
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
    failing.length > 0 &&
      `${fighting ? "In danger" : "Badly hurt"}: ${listed(failing.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** In the Full style. It is for the panel, which shows each foe's numbers already. */
export function tellPlainly(events: readonly DungeonEvent[]): string[] {
  const shown = events.filter(({ is }) => is !== "meet");
  return tell(shown, PLAIN).map(({ topic, text }) =>
    HEADINGS[topic] ? `${HEADINGS[topic]}: ${text}` : text,
  );
}

/** A fight as it goes, with only the blows that land. */
function tellBlows(events: readonly DungeonEvent[]): string[] {
  const blows = eventsNamed(events, "wound", "drink").flatMap((event) => {
    const { who, by, hp } = event;
    if (event.is === "drink") return [`${who} drinks a potion, and is on ${hp} hp.`];
    if (!event.from) return [];
    return [
      hp > 0 ? `${event.from} hits ${who} for ${by}, leaving ${hp} hp.` : `${event.from} slays ${who}.`,
    ];
  });
  return has(events, "miss") && !has(events, "wound") ? [...blows, "Every blow misses."] : blows;
}

/** An action in the journal's own words, or as near as it has any. Nothing is said of what did not happen. */
export function tellLately(dungeon: Dungeon, events: readonly DungeonEvent[], past: Past): string[] {
  if (isExploring(events)) return [plainText(tellRoom(mappedTelling(dungeon, events, past)))];
  // What a fight came to is told from the state that it left, which only the journal has.
  const isFight = has(events, "round", "ambush", "retreat", "settle");
  const line = !isFight && !has(events, "walk", "correct") && plainText(storyLine(dungeon, events, past));
  if (line) return [line];
  const rest = events.filter(
    (event) =>
      !["round", "ambush", "miss", "meet", "surprise", "drink"].includes(event.is) &&
      !(event.is === "wound" && event.from),
  );
  const cut = rest.findIndex(({ is }) => is !== "settle" && is !== "retreat");
  const told = (part: readonly DungeonEvent[]): string[] =>
    tell(part, PLAIN).map(({ text, topic }) => (topic === "venom" ? `Venom: ${text}` : text));
  return [
    ...told(cut < 0 ? rest : rest.slice(0, cut)),
    ...tellBlows(events),
    ...told(cut < 0 ? [] : rest.slice(cut)),
  ];
}

/** What a screen reader hears of an action: what happened, and how things stand. */
export function announceDungeon(dungeon: Dungeon, events: readonly DungeonEvent[], past: Past): string {
  const { here, ended } = dungeon;
  const story = isExploring(events) ? "" : plainText(storyLine(dungeon, events, past));
  const isRound = has(events, "round", "ambush") && isFighting(dungeon);
  const happened = isRound
    ? present(sumUpBlows(events), story)
    : story
      ? [story]
      : tellLately(dungeon, events, past);
  if (ended) return [...happened, plainText(tellEnding(dungeon))].join(" ");
  if (has(events, "room")) return [`${fullName(dungeon, here)}.`, ...happened].join(" ");
  return [
    ...happened,
    here.kind === "room" && has(events, "walk") ? describeRoom(dungeon, here) : situation(dungeon),
  ].join(" ");
}

/** Why the party cannot walk to a room that it is not in. */
export function whyOutOfReach(dungeon: Dungeon): string {
  if (dungeon.ended) return "The party is out of the dungeon.";
  if (isCaged(dungeon)) return "Nothing gets out of the cage until this fight is won.";
  return isFighting(dungeon)
    ? "The party is in a fight. Finish it, or retreat."
    : "Beasts bar the way there.";
}
