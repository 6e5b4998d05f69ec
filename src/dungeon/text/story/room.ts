// A room as a title and two to four sentences, with its dice folded away beneath them.
import type { Choose } from "../../../dice/seeded";
import {
  capital,
  inWords,
  listed,
  listedApart,
  lowerArticle,
  present,
  quoted,
  sentence,
  spaced,
  withDice,
} from "../../../english/words";
import { tellFightEvent } from "../../../fight/text";
import { MARKDOWN } from "../../../markdown/voice";
import { atLineStart, bold, callout, contained, literal } from "../../../markdown/write";
import { asSentence } from "../../../party/clauses";
import { type DungeonEvent, type EventNamed, NO_FEATURE, eventsNamed, has } from "../../events";
import { bullets, titleWithoutRoom } from "../journal";
import { atPlace } from "../places";
import { eventsBut } from "../record";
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

function looksOf(size: number, choose: Choose): string {
  if (size <= 4) return choose("a cramped room", "a tiny room", "a poky little room");
  if (size <= 6) return choose("a small room", "a small chamber");
  if (size <= 9) return choose("a room", "a chamber");
  if (size <= 20) return choose("a large room", "a great chamber", "a spacious room");
  return choose("a vast chamber", "an enormous chamber");
}

function shapeOf(telling: Telling, { size }: EventNamed<"room">): string {
  const { events, summary, choose } = telling;
  const looks = looksOf(size, choose);
  const exits = exitsOf(telling);
  return (
    (summary ? looks : `a room of ${inWords(size)} square${size > 1 ? "s" : ""}`) +
    asides(eventsNamed(events, "room")) +
    (exits && ` with ${exits}${asides(eventsNamed(events, "exits"))}`)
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
    : spaced(first, second);
}

/** What does not fit is left out, the least needed first. It is still in the folded dice. */
export function tellRoom(telling: Telling): string {
  const { events, summary } = telling;
  const say = (clause: string): string => clause && asSentence(clause, summary?.heroes ?? []);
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
    room?.feature === NO_FEATURE
      ? ""
      : quoted(room?.sight ?? (room?.feature && `Also here: ${room.feature}`));
  const [beasts, treasures] = [eventsNamed(events, "beast"), eventsNamed(events, "treasure")];
  // A line of flavour is written for one row, under its own name and with nobody surprised.
  // Otherwise it may be false, and stays in the fold.
  const things = beasts.length > 0 ? beasts : treasures;
  const isSudden = eventsNamed(events, "surprise").some(({ side }) => side !== "neither");
  const isRenamed = things.some((thing) => thing.is === "treasure" && thing.as);
  const flavour = things.length === 1 && !isSudden && !isRenamed ? quoted(things[0]?.text) : "";
  const leads = beasts.length > 0 && /^(?:An?|The|Something|There|One) /.test(flavour);
  const found = tellContents(telling, flavour !== "" && !leads);
  // "Rattling in a cracked skull." is no sentence, and hangs on the thing that it describes.
  const hangs = /\*\*$/.test(found) && FRAGMENT.test(flavour);
  const held = (flavoured: boolean): string[] => {
    if (flavoured && hangs)
      return [say(`${found}, ${flavour.charAt(0).toLowerCase()}${flavour.slice(1)}`), say(venom)];
    const both = say(present(found, venom).join("; "));
    if (!flavoured || !flavour) return [both];
    return leads ? [flavour, both] : [say(found), flavour, say(venom)];
  };
  const compose = (detail: string, flavoured: boolean, joined: boolean): string => {
    const place = joined ? [runOn(detail || way, feature)] : [detail, feature];
    return spaced(joined && !detail ? "" : way, ...place, ...held(flavoured), depth);
  };
  const detail = quoted(room?.text);
  const drafts = [
    compose(detail, true, false),
    compose(detail, true, true),
    compose(detail, false, true),
    compose("", false, false),
    compose("", false, true),
  ];
  const story = drafts.find((draft) => countSentences(draft) <= MOST_SENTENCES) ?? drafts.at(-1) ?? way;
  if (has(events, "stop")) return spaced(story, "The rest is still to be rolled.");
  const isEmpty = room && has(events, "occupancy") && !found && tellOwnSteps(events).length === 0;
  return spaced(story, isEmpty && countSentences(story) < LEAST_SENTENCES && "It is empty.");
}

/** What a beast's, a treasure's or a trap's row says that the game does not play, such as a save. */
export function tellSpecials(events: readonly DungeonEvent[]): string[] {
  const lines = eventsNamed(events, "spring", "trigger", "beast", "treasure").flatMap((event) => {
    const name = (event.is === "treasure" && event.as) || event.name;
    return event.special ? `${bold(contained(name))}: ${quoted(event.special)}` : [];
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
    text ? `**${literal(name)}:** ${quoted(text)}` : [],
  );
  return present(
    atLineStart(
      [
        ...seen,
        ...tellHazards(events, has(events, "harm")),
        ...tellSpecials(events),
        ...steps,
        ...tellRunOut(events),
      ].join(" "),
    ),
  );
}

/** Every die of the action, for whoever wants to check it. */
function foldedDice(events: readonly DungeonEvent[]): string[] {
  const foes = eventsNamed(events, "meet").flatMap(({ who, hp, dice }) =>
    hp === undefined ? [] : [`${literal(who)} has ${hp}${withDice(dice?.hp)}`],
  );
  const lines = present(
    ...bullets(eventsBut(events, "meet", "surprise", "stop", "take", "gain", "takeover"), MARKDOWN),
    foes.length > 0 && `- **Hit points:** ${listed(foes)}.`,
    ...eventsNamed(events, "surprise").map(
      (event) => `- **Surprise:** ${tellFightEvent(event, "The party", MARKDOWN)}`,
    ),
  );
  return lines.length > 0 ? callout("varto-dice", "Dice", lines, "folded").split("\n") : [];
}

export function roomTitle(events: readonly DungeonEvent[]): string {
  const [room] = eventsNamed(events, "room");
  if (!room)
    return eventsNamed(events, "loop")[0]?.facing ? "A passage that loops back" : titleWithoutRoom(events);
  const { name, number } = room;
  if (name) return (number ? `${number}. ` : "") + contained(name);
  if (number) return `Room ${number}`;
  return has(events, "stop") ? "An unfinished room" : "A room";
}

/** The `haul` follows any trap in the room, as it did in play. */
export function storyCallout(telling: Telling, haul: readonly string[] = []): string {
  const { events } = telling;
  return callout("varto", roomTitle(events), [
    atLineStart(tellRoom(telling)),
    ...tellOwnSteps(events),
    ...tellQuestSeen(events),
    ...haul.map(atLineStart),
    ...numbersListed(telling),
    ...foldedDice(events),
  ]);
}
