// The open part of a room's callout, in the Story style.
import { HEROES, NUMBERS, PLACE, SEEN, THING, THINGS, kindOf, kindsIn, thingsIn } from "./english";
import { checkNumbers, readVenom } from "./read-harm";
import { readWay } from "./read-way";
import { readRunOut } from "./read-cards";
import { HAULS, lootOf } from "./read-haul";
import { readThing, readTrail } from "./read-quest";
import type { Reader } from "./reader";
import { type Turn, eventOf, eventsOf } from "./replay";
import { isLineOf } from "./tables";
import { Words, insist, insistEqual, insistSame, pattern } from "./words";

const [WHO, LOOT] = [`(?<who>${SEEN})`, `(?<loot>${THINGS})`];
const AMBUSHED = "the party is (?:ambushed|caught off guard|set upon) by";
const ON_ENTERING =
  "(?:without warning|stepping in|all at once|just inside|a few steps in|out of nowhere|on entering|suddenly)";
const NEARING =
  "(?:(?:making|heading) for|(?:halfway|on its way) to|in sight of|a few steps from|before it can reach|with its eyes on)";
const UNSEEN = `(?:${[
  "unnoticed, the party steals up on",
  "(?:coming in quietly|treading softly), the party surprises",
  "still unseen, the party comes upon",
  "a quiet entrance surprises",
  "with surprise on its side, the party finds",
  "making no sound, the party creeps up on",
].join("|")})`;
const FOUND =
  "(?:a look round turns up|the room holds|looking about, the party spots|here the party finds|(?:there for the taking|off to one side) (?:is|are))";
const MET =
  "(?:the place is home to|walking in, the party meets|this room belongs to|(?:facing the party|already here) (?:is|are))";
const GUARDING = "(?:between the party and|guarding|in charge of|keeping watch over|close by|waiting beside)";

/** With the side that each says is surprised. */
const CONTENTS: [kind: string, side: string, RegExp][] = [
  ["treasure alone", "neither", pattern`${LOOT} lies? unguarded`],
  ["treasure alone", "neither", pattern`${FOUND} ${LOOT}`],
  ["an ambush", "heroes", pattern`(?:${NEARING} ${LOOT}|${ON_ENTERING}), ${AMBUSHED} ${WHO}`],
  ["stealing up", "foes", pattern`beside ${LOOT}, the party surprises ${WHO}`],
  ["stealing up", "foes", pattern`${UNSEEN} ${WHO}(?: beside ${LOOT})?`],
  ["stealing up", "foes", pattern`${WHO} (?:is|are) caught off guard(?: beside ${LOOT})?`],
  ["beasts alone", "neither", pattern`${WHO} (?:(?:is|are) waiting|bars? the way)`],
  ["beasts alone", "neither", pattern`${MET} ${WHO}`],
  ["beasts and treasure", "neither", pattern`${GUARDING} ${LOOT} (?:is|are) ${WHO}`],
  ["beasts and treasure", "neither", pattern`the way to ${LOOT} is barred by ${WHO}`],
  ["beasts and treasure", "neither", pattern`whoever wants ${LOOT} must reckon with ${WHO}`],
  ["beasts and treasure", "neither", pattern`${WHO} (?:guards?|waits? beside) ${LOOT}`],
  ["beasts and treasure", "neither", pattern`${WHO} (?:has|have) got to ${LOOT} first`],
];

/** A line of a table, as a sentence or run on with the next. */
function takeLine(words: Words, name: string, line?: string): boolean {
  if (!line || !words.takeText(line.slice(0, -1))) return false;
  insist(isLineOf(name, line), `“${line}” is not the line of ${name}`);
  words.endClause();
  return true;
}

/** Returns the beasts as they were told. */
function readContents(reader: Reader, words: Words) {
  const { turn } = reader;
  const [beasts, treasures] = [eventsOf(turn, "beast"), eventsOf(turn, "treasure")];
  const takeFlavour = () => [...beasts, ...treasures].find(({ name, text }) => takeLine(words, name, text));
  const surprised = eventOf(turn, "surprise")?.side ?? "neither";

  const leading = takeFlavour();
  const [kind, side, form] = CONTENTS.find(([, , one]) => words.peek(one)) ?? [];
  const match = form && words.peek(form);
  const [who, loot] = [match?.named("who"), match?.named("loot")];
  if (kind && form) {
    words.match(form);
    reader.meets(kind);
    insistEqual("the side that is surprised", side, surprised);
  }
  const trailing = form && words.take`\.(?: |$)|; |(, )`;
  const following = trailing ? takeFlavour() : undefined;
  if (form && (!trailing || (trailing[0] && !following))) words.giveUp();

  const flavoured = leading ?? following;
  if (flavoured) {
    reader.notes("a line of flavour");
    insist(!(leading && following), "two lines of flavour");
    insist(surprised === "neither", "a line of flavour stands in the open, though a side was surprised");
    insist(!flavoured.as, `“${flavoured.text}” is not written for ${flavoured.as}`);
    // A line is taken to be about the thing next to it.
    const rows = flavoured.is === "beast" ? beasts : treasures;
    const last = thingsIn(match?.text).at(-1)?.kind;
    const own = flavoured.is === "beast" ? kindOf(flavoured.name) : lootOf(flavoured);
    const isBeside = leading ? flavoured.is === "beast" : last === own;
    insist(rows.length === 1 && isBeside, `“${flavoured.text}” stands beside something else`);
  }
  if (!form && beasts.length + treasures.length > 0) words.giveUp();
  insistSame("the treasure", kindsIn(thingsIn(loot)), treasures.map(lootOf));
  reader.tellArrivals(thingsIn(who));
  return thingsIn(who);
}

function readDepth(reader: Reader, words: Words) {
  const { turn, at } = reader;
  readThing(reader, words);
  const [stairs, goal, boss] =
    words.take`(?:(stairs lead down from here)|(the quest's goal is here)(?:, in the keeping of (${SEEN}))?)\. ?` ??
    [];
  if (stairs ?? goal) reader.meets(stairs ? "stairs" : "the goal");
  const told = stairs ? "stairs" : goal ? "goal" : "nothing";
  insistEqual("stairs or goal", told, eventOf(turn, "depth")?.result ?? "nothing");
  if (stairs && at && at !== "outside" && at.kind === "room") reader.stairs.set(at.level, at);
  const bosses = eventsOf(turn, "boss");
  insistSame(
    "the boss",
    kindsIn(thingsIn(boss)),
    bosses.map(({ name }) => kindOf(name)),
  );
  checkNumbers(reader, thingsIn(boss), bosses);
}

/** What a callout with no room may be called, in either style. */
export function titlesWithoutRoom(turn: Turn): string[] {
  if (eventOf(turn, "loop")?.facing) return ["A passage that loops back", "A passage with no way on"];
  if (eventOf(turn, "loop")) return ["A passage with no way on"];
  if (eventOf(turn, "shut")) return ["A door left shut"];
  return [eventOf(turn, "cage") ? "A death trap" : "At the door"];
}

export function readRoom(reader: Reader, title: string, [story = "", ...more]: string[]) {
  const { turn } = reader;
  const room = eventOf(turn, "room");
  const titles = room ? [`${room.number}. ${room.name}`] : titlesWithoutRoom(turn);
  insist(titles.includes(title), `the title: told ${title}, but it was ${titles[0]}`);

  const words = new Words(story);
  const [place, names] = words.take`(?:in|at) (${PLACE}), (${HEROES}) dies? of venom\. ` ?? [];
  if (place) {
    reader.meets("deaths by venom, on the way");
    reader.goTo(place);
    reader.die(names, "venom");
  }
  readWay(reader, words);
  if (room && takeLine(words, room.name, room.text)) reader.notes("a room's detail");
  if (room?.sight) {
    if (!takeLine(words, room.feature, room.sight)) words.giveUp();
    reader.notes("a feature");
  }
  const beasts = readContents(reader, words);
  readVenom(reader, words);
  readDepth(reader, words);
  if (words.take`it is empty\.`) {
    reader.meets("“It is empty”");
    insist(room && !room.sight && !eventOf(turn, "beast", "treasure", "boss"), "it is not empty");
  }
  words.end();

  const own = readRunOut(reader, eventsOf(turn, "tick").some(({ now }) => now === 0) ? more.shift() : "");
  if (own) more.unshift(own);
  const extras = eventsOf(turn, "extra").map(({ name, text }) => `${name}: ${text}.`);
  if (extras.length > 0) {
    reader.meets("the rules' own step");
    insistEqual("the rules' own steps", more.shift(), extras.join(" "));
  }
  if (eventOf(turn, "depth")?.trail) readTrail(reader, more.shift());
  if (eventOf(turn, "take")) {
    const haul = new Words(more.shift() ?? "");
    if (!reader.read(HAULS, haul)) haul.giveUp();
    haul.endSentence();
    haul.end();
  }
  const listed = more.flatMap((line) => {
    const [thing, numbers] = new Words(line).need`- (${THING}): (${NUMBERS})\.$`;
    reader.meets("a list of numbers");
    return thingsIn(`${thing} (${numbers})`);
  });
  checkNumbers(reader, [...beasts, ...listed], eventsOf(turn, "beast"));
}
