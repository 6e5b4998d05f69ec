// A room as a title and two to four sentences, with its dice folded away beneath them.
import {
  capital,
  inWords,
  listed,
  listedApart,
  lowerArticle,
  present,
  sentence,
  withDice,
} from "../../../english/words";
import { tellFightEvent } from "../../../fight/text";
import { MARKDOWN } from "../../../markdown/voice";
import { atLineStart, bold, callout, contained, literal } from "../../../markdown/write";
import { asSentence } from "../../../party/clauses";
import { type DungeonEvent, type EventNamed, NO_FEATURE, eventsNamed, has } from "../../events";
import { bullets, titleWithoutRoom } from "../journal";
import { atPlace } from "../places";
import { tellRunOut } from "./cards";
import { numbersListed, tellContents, tellDepth } from "./contents";
import { tellBites, tellVenomDeaths } from "./harm";
import type { Telling } from "./telling";
import { tellQuestSeen } from "./trail";
import { asides, tellHazards, tellWayIn } from "./way-in";

const [LEAST_SENTENCES, MOST_SENTENCES] = [2, 4];

const FRAGMENT =
  /^(?:Still|Here|Far|Behind|Under|[A-Z][a-z]{2,}(?:ing|ed))(?:,| (?:first|too|the|in|on|with|behind|[a-z]+ing)\b)/;
const AS_SPOKEN = ["north", "south", "east", "west"];

function exitsOf({ events, summary, choose }: Telling): string {
  const [rolled] = eventsNamed(events, "exits");
  if (!rolled) return "";
  if (!summary)
    return rolled.count === 0
      ? "no other exit"
      : `${inWords(rolled.count)} exit${rolled.count > 1 ? "s" : ""}`;
  const walls = eventsNamed(events, "exit")
    .map(({ facing }) => facing)
    .sort((a, b) => AS_SPOKEN.indexOf(a) - AS_SPOKEN.indexOf(b));
  const fallen = eventsNamed(events, "collapse").length;
  // Stairs are a way on, too.
  const hasStairs = eventsNamed(events, "depth")[0]?.result === "stairs";
  const every = hasStairs ? "every other door" : "every way on";
  if (walls.length === 0)
    return fallen > 0 ? `${every} caved in` : `no other ${hasStairs ? "door" : "way out"}`;
  if (has(events, "seal")) return `${every} sealed`;
  const noun = choose("ways on", "exits");
  if (walls.length === 1) return `one ${noun.replace("s", "")}, to the ${walls.join("")}`;
  return new Set(walls).size === 2 && walls.length === 2
    ? `${noun} to the ${listed(walls)}`
    : `${inWords(walls.length)} ${noun}`;
}

function shapeOf(telling: Telling, { size }: EventNamed<"room">): string {
  const { summary, choose } = telling;
  const looks =
    size <= 4
      ? choose("a cramped room", "a tiny room", "a poky little room")
      : size <= 6
        ? choose("a small room", "a small chamber")
        : size <= 9
          ? choose("a room", "a chamber")
          : size <= 20
            ? choose("a large room", "a great chamber", "a spacious room")
            : choose("a vast chamber", "an enormous chamber");
  const exits = exitsOf(telling);
  return (
    (summary ? looks : `a room of ${inWords(size)} square${size > 1 ? "s" : ""}`) +
    asides(eventsNamed(telling.events, "room")) +
    (exits && ` with ${exits}${asides(eventsNamed(telling.events, "exits"))}`)
  );
}

function countSentences(text: string): number {
  return text.match(/[.!?。！？][*_"”)]*(?: |$)/g)?.length ?? 0;
}

/** One sentence of two, if the second starts with a word that is known to lose its capital. */
function runOn(first: string, second: string): string {
  const lowered = lowerArticle(second);
  return first.endsWith(".") && lowered !== second
    ? `${first.slice(0, -1)}; ${lowered}`
    : present(first, second).join(" ");
}

/** What does not fit is left out, the least needed first. It is still in the folded dice. */
export function tellRoom(telling: Telling): string {
  const { events, summary } = telling;
  const say = (clause: string): string => clause && asSentence(clause, summary?.heroes ?? []);
  const quote = (text?: string): string => (text ? sentence(contained(text)) : "");
  const [room] = eventsNamed(events, "room");
  const { bitesBefore = [], bitesAfter = [] } = summary ?? {};
  const early = tellVenomDeaths(bitesBefore);
  const lead = summary && early && `${atPlace(summary.place)}, ${early}`;
  const way = present(lead, ...tellWayIn(telling, room ? shapeOf(telling, room) : ""))
    .map(say)
    .join(" ");
  const depth = tellDepth(events, telling.onPaper);
  const survivors = [...bitesBefore, ...bitesAfter].filter(({ who }) =>
    summary?.heroes.some(({ name, isAlive }) => name === who && isAlive),
  );
  const venom = listedApart(present(tellBites(survivors), tellVenomDeaths(bitesAfter)));
  const feature =
    room?.feature === NO_FEATURE ? "" : quote(room?.sight ?? (room?.feature && `Also here: ${room.feature}`));
  const [beasts, treasures] = [eventsNamed(events, "beast"), eventsNamed(events, "treasure")];
  // A line of flavour is written for one row, under its own name and with nobody surprised.
  // Otherwise it may be false, and stays in the fold.
  const things = beasts.length > 0 ? beasts : treasures;
  const isSudden = eventsNamed(events, "surprise").some(({ side }) => side !== "neither");
  const isRenamed = things.some((thing) => thing.is === "treasure" && thing.as);
  const flavour = things.length === 1 && !isSudden && !isRenamed ? quote(things[0]?.text) : "";
  const leads = beasts.length > 0 && /^(?:An?|The|Something|There|One) /.test(flavour);
  const found = tellContents(telling, flavour !== "" && !leads);
  const empty =
    room && has(events, "occupancy") && !has(events, "stop") && !found && tellOwnSteps(events).length === 0
      ? "It is empty."
      : "";
  // "Rattling in a cracked skull." is no sentence, and hangs on the thing that it describes.
  const hangs = /\*\*$/.test(found) && FRAGMENT.test(flavour);
  const held = (flavoured: boolean): string[] => {
    if (flavoured && hangs)
      return [say(`${found}, ${flavour.charAt(0).toLowerCase()}${flavour.slice(1)}`), say(venom)];
    if (!flavoured || !flavour) return [say(present(found, venom).join("; "))];
    return leads ? [flavour, say(present(found, venom).join("; "))] : [say(found), flavour, say(venom)];
  };
  const compose = (detail: string, flavoured: boolean, joined: boolean): string => {
    const place = joined ? [runOn(detail || way, feature)] : [detail, feature];
    return present(joined && !detail ? "" : way, ...place, ...held(flavoured), depth).join(" ");
  };
  const detail = quote(room?.text);
  const drafts = [
    compose(detail, true, false),
    compose(detail, true, true),
    compose(detail, false, true),
    compose("", false, false),
    compose("", false, true),
  ];
  const story = drafts.find((draft) => countSentences(draft) <= MOST_SENTENCES) ?? drafts.at(-1) ?? way;
  const stopped = has(events, "stop") && "The rest is still to be rolled.";
  return present(story, stopped || (countSentences(story) < LEAST_SENTENCES && empty)).join(" ");
}

/** What a beast's, a treasure's or a trap's row says that the game does not play, such as a save. */
export function tellSpecials(events: readonly DungeonEvent[]): string[] {
  const lines = eventsNamed(events, "spring", "trigger", "beast", "treasure").flatMap((event) => {
    const name = (event.is === "treasure" && event.as) || event.name;
    return event.special ? `${bold(contained(name))}: ${sentence(contained(event.special))}` : [];
  });
  return [...new Set(lines)];
}

/** What the rules' own steps and rows add. The player wrote them to be read, so they are never left out. */
export function tellOwnSteps(events: readonly DungeonEvent[]): string[] {
  const seen = new Set(
    eventsNamed(events, "occupancy").flatMap(({ words }) =>
      words ? sentence(capital(contained(words))) : [],
    ),
  );
  const steps = eventsNamed(events, "extra").flatMap(({ name, text }) =>
    text ? `**${literal(name)}:** ${sentence(contained(text))}` : [],
  );
  return present(
    atLineStart(
      [
        ...seen,
        ...tellHazards(events, has(events, "harm")),
        ...tellSpecials(events),
        ...steps,
        ...tellRunOut({ events }),
      ].join(" "),
    ),
  );
}

/** Every die of the action, for whoever wants to check it. */
function foldedDice(events: readonly DungeonEvent[]): string[] {
  const foes = eventsNamed(events, "meet").flatMap(({ who, hp, dice }) =>
    hp === undefined ? [] : [`${literal(who)} has ${hp}${withDice(dice?.hp)}`],
  );
  const lines = [
    ...bullets(
      events.filter((event) => !has([event], "meet", "surprise", "stop", "take", "gain", "takeover")),
      MARKDOWN,
    ),
    ...present(foes.length > 0 && `- **Hit points:** ${listed(foes)}.`),
    ...eventsNamed(events, "surprise").map(
      (event) => `- **Surprise:** ${tellFightEvent(event, "The party", MARKDOWN)}`,
    ),
  ];
  return lines.length > 0 ? callout("varto-dice", "Dice", lines, "folded").split("\n") : [];
}

export function roomTitle(events: readonly DungeonEvent[]): string {
  const [room] = eventsNamed(events, "room");
  if (!room)
    return eventsNamed(events, "loop")[0]?.facing ? "A passage that loops back" : titleWithoutRoom(events);
  if (!room.name)
    return room.number ? `Room ${room.number}` : has(events, "stop") ? "An unfinished room" : "A room";
  return room.number ? `${room.number}. ${contained(room.name)}` : contained(room.name);
}

/** The `haul` follows any trap in the room, as it did in play. */
export function storyCallout(telling: Telling, haul: readonly string[] = []): string {
  return callout("varto", roomTitle(telling.events), [
    atLineStart(tellRoom(telling)),
    ...tellOwnSteps(telling.events),
    ...tellQuestSeen(telling.events),
    ...haul.map(atLineStart),
    ...numbersListed(telling),
    ...foldedDice(telling.events),
  ]);
}
