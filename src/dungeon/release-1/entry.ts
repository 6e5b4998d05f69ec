// The journal exactly as release 1 wrote it, mistakes included. Its logs have no fingerprints, so Undo finds an
// entry by writing it again. What it gives may never change: the tests of version 1 hold it to that.
import { namesOf, sum } from "../../english/lists";
import { capital, listed, plural, present } from "../../english/words";
import { tellFightEvent } from "../../fight/text";
import { callout, literal } from "../../markdown/write";
import { endingOf } from "../ending";
import { type DungeonEvent, eventsNamed, has, isVenomBite } from "../events";
import { hasBeasts } from "../legal";
import type { Dungeon } from "../state";
import { FULL, type RecordVoice, beastName } from "../text/events";
import { multiplied, roomCallout, tellTaken } from "../text/journal";
import { leftBehind } from "../text/labels";
import { tell } from "../text/record";

const VOICE: RecordVoice = {
  ...FULL,
  retell: (event) => (isVenomBite(event) ? [null, tellFightEvent(event, "The party", FULL)] : undefined),
};

function roomCalled(number: number): string {
  return number === 0 ? "the entrance" : `room ${number}`;
}

function line({ here, party }: Dungeon, events: readonly DungeonEvent[]): string {
  const killed = eventsNamed(events, "wound").flatMap(({ who, hp }) => (hp === 0 ? [who] : []));
  const slain = party.heroes.filter(({ name }) => killed.includes(name)).map(({ name }) => literal(name));
  const fled = has(events, "retreat", "settle") && has(events, "walk");
  const won = has(events, "round", "ambush", "settle") && !fled && !hasBeasts(here);
  const xp = sum(here.foes, (foe) => foe.xp);
  const beaten = multiplied(namesOf(here.foes)) || "the beasts";
  const arrivals = eventsNamed(events, "beast").map((beast) => beastName(beast, FULL));
  return present(
    won && `Beaten: ${beaten}${xp > 0 ? `, for ${xp} XP` : ""}.`,
    fled && "The party falls back here from a fight.",
    has(events, "take") && tellTaken(events),
    arrivals.length > 0 &&
      `${has(events, "rest") ? "The party's rest is broken" : "Met"}: ${listed(arrivals)}.`,
    ...eventsNamed(events, "secret").map(
      ({ facing, room }) => `A secret door leads ${facing} from ${roomCalled(room)}.`,
    ),
    slain.length > 0 && `Slain: ${listed(slain)}.`,
  ).join(" ");
}

function ending(dungeon: Dungeon, turn: number): string {
  const { map, party } = dungeon;
  const names = (alive: boolean): string =>
    listed(party.heroes.filter(({ hp }) => hp > 0 === alive).map(({ name }) => literal(name)));
  const left = leftBehind(endingOf(dungeon));
  const lines = present(
    `${plural(map.allRooms.length, "room")} mapped, with ${party.xp} XP and ${party.gold} gp won.`,
    party.items.length > 0 && `Carrying: ${listed(party.items.map(literal))}.`,
    left && `Left behind: ${left}.`,
    names(true) && `Alive: ${names(true)}.`,
    names(false) && `Slain: ${names(false)}.`,
  );
  const title = dungeon.ended === "perished" ? "The party is lost" : "The expedition ends";
  return callout(
    "varto",
    `${title}, turn ${turn}`,
    lines.map((text) => `- ${text}`),
  );
}

/** For the last action of `dungeon`. */
export function release1Entry(dungeon: Dungeon): string {
  const { here, story } = dungeon;
  const { events = [], turn = 0 } = story.recent.at(-1) ?? {};
  const isRoom = has(events, "explore", "approach") && tell(events, VOICE).length > 0;
  const place = here.kind === "room" ? capital(roomCalled(here.number)) : "At a door";
  const text = isRoom ? "" : line(dungeon, events);
  return present(
    isRoom && roomCallout(events, `, turn ${turn}`, VOICE),
    text && `**${place}, turn ${turn}.** ${text}`,
    has(events, "leave", "perish") && ending(dungeon, turn),
  ).join("\n\n");
}
