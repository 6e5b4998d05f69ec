// The Story style's passage, door and trap, as far as the shape of the room.
import type { Passage, Room } from "../../src/dungeon/map/map";
import { AND, COUNT, FACING, HERO, ROOM, SEEN, THING, countOf, itemsIn, kindOf, thingsIn } from "./english";
import { checkNumbers, readDamage, readKilled } from "./read-harm";
import { type Reader, insistPlace } from "./reader";
import { type Turn, eventOf, eventsOf, isBite, stepsOf } from "./replay";
import { type Words, insist, insistEqual, insistSame, pattern } from "./words";

const ASIDE = "(?: \\(([^()]+)\\))?";
const PASSAGE = `a (?:stretch of |(short|stub of|long),? )?(?:(straight|crooked|winding|twisting) )?(?:passage|corridor|tunnel)(?: (${FACING}) of (${ROOM}))?${ASIDE}`;
const OPENINGS = [
  pattern`${PASSAGE} leads to `,
  pattern`at the end of ${PASSAGE} is `,
  pattern`the party follows ${PASSAGE} to `,
  pattern`taking ${PASSAGE}, the party arrives at `,
  pattern`pressing on, the party takes ${PASSAGE} to `,
  pattern`down ${PASSAGE}, the party finds `,
  pattern`after ${PASSAGE} comes `,
  pattern`further in, ${PASSAGE} runs to `,
  pattern`by way of ${PASSAGE}, the party reaches `,
  pattern`next is ${PASSAGE}, and then `,
  pattern`along ${PASSAGE} the party comes to `,
];

/** The least and most of what a reader would allow each word: squares, or else bends. */
const LENGTHS = { short: [1, 3], "stub of": [1, 3], long: [6, Infinity] };
const BENDS = { straight: [0, 0], crooked: [1, Infinity], winding: [3, Infinity], twisting: [3, Infinity] };
const SIZES = {
  "": [5, 12],
  cramped: [1, 4],
  tiny: [1, 4],
  "poky little": [1, 4],
  small: [1, 6],
  large: [10, Infinity],
  great: [10, Infinity],
  spacious: [10, Infinity],
  vast: [20, Infinity],
  enormous: [20, Infinity],
};

function insistWithin(ranges, word: string | undefined, value: number, unit: string) {
  const [least, most] = word === undefined ? [0, Infinity] : ranges[word];
  insist(value >= least && value <= most, `“${word}”, for ${value} ${unit}`);
}

function checkAside(turn: Turn, told: string | undefined, ...keywords: string[]) {
  const rows = new Set(eventsOf(turn, ...keywords).flatMap(({ words }) => words?.toLowerCase() ?? []));
  insistSame("the aside", told?.toLowerCase().split("; ") ?? [], [...rows]);
}

/** Counted on the map, and not from the dice. */
function bendsOf({ from, squares }: Passage): number {
  const path = [from.at, ...squares];
  return path.filter(([x, y], at) => {
    const [before, after] = [path[at - 1], path[at + 1]];
    return before && after && (x * 2 !== before[0] + after[0] || y * 2 !== before[1] + after[1]);
  }).length;
}

function readPassage(reader: Reader, words: Words, passage: Passage) {
  const isFromStair = words.take`from the foot of the stair, `;
  const opening = OPENINGS.find((one) => words.peek(one)) ?? words.giveUp();
  const [length, shape, facing, origin, aside] = words.match(opening) ?? [];
  const { room } = passage.from;
  reader.meets(isFromStair ? "a passage from the stair" : origin ? "a passage from elsewhere" : "a passage");
  reader.tellAnywhere("explore");
  if (isFromStair) insistEqual("the passage's start", 0, room.number);
  if (origin) {
    insistPlace(origin, room, "the passage's start");
    insistEqual("the passage's side", facing, passage.from.facing);
  } else if (!isFromStair)
    insist(reader.at === room, "the passage does not start where the party seems to be");
  insistWithin(LENGTHS, length, passage.squares.length, "squares");
  insistWithin(BENDS, shape, bendsOf(passage), "bends");
  checkAside(reader.turn, aside, "step");
}

function readApproach(reader: Reader, words: Words, { from }: Passage) {
  const [facing = "", origin, back] =
    words.need`(${FACING}) of (${ROOM}), the party (?:comes to|(again) faces) `;
  reader.meets(back ? "coming back to a door" : "coming to an earlier party's door");
  insistPlace(origin, from.room, "the door's room");
  insistEqual("the door's side", facing.toLowerCase(), from.facing);
  if (back) insist(reader.turn.knowsDoor, "this party has never been at the door that it faces again");
}

/** "disarms but cannot pick", as "disarm done" and "pick failed". */
function triesIn(deeds = ""): string[] {
  const [done = "", failed = ""] = deeds.split(/(?: but )?cannot /);
  const verbs = (text: string) => text.match(/disarm|pick/g) ?? [];
  return [...verbs(done).map((verb) => `${verb} done`), ...verbs(failed).map((verb) => `${verb} failed`)];
}

/** Returns whether the door is spoken of. A plain one need not be. */
function readDoor(reader: Reader, words: Words): boolean {
  const { turn } = reader;
  const own = eventOf(turn, "door")?.words;
  const isOwn = Boolean(own) && words.takeText(own);
  const found = isOwn
    ? []
    : words.take`(?:a|the) (locked )?(?:and )?(trapped )?door${ASIDE}(?:, which (${HERO}|the rogue) ((?:disarms|picks|cannot|disarm|pick|and|but|or| )+))?(?:,(?: and)? which the party gets (through safely|open))?`;
  const [locked, trapped, aside, rogue, deeds, through] = found ?? [];
  const passed = eventOf(turn, "through");
  insistEqual("how the party got through", through, passed && (passed.trap ? "through safely" : "open"));
  if (found) reader.meets(locked || trapped ? "a locked or trapped door" : "a plain door");
  checkAside(turn, isOwn ? own : aside, "door", "check");
  const states = turn.steps.filter(({ after }) => after.at === reader.at).map(({ after }) => after.door);
  insistEqual(
    "whether it is locked",
    Boolean(locked),
    states.some((door) => door?.lock === "locked"),
  );
  insistEqual(
    "whether it is trapped",
    Boolean(trapped),
    states.some((door) => door?.trap === "armed"),
  );
  if (rogue && rogue !== "the rogue") reader.actors(rogue);
  insistSame(
    "the tries at the door",
    triesIn(deeds).map((deed) => `${rogue} ${deed}`),
    eventsOf(turn, "disarm", "pick").map(({ who = "the rogue", is, result }) => `${who} ${is} ${result}`),
  );
  return Boolean(found);
}

const AFTER = {
  acid: "their armour is pitted",
  drain: "only a rest will mend it",
  venom: "the venom takes hold",
};
const AFTER_ON_PAPER = {
  acid: "the acid costs 1 AC until a rest",
  drain: "maximum hit points fall by as much until a rest",
  venom: "venom does 1 more in each of the next three rooms",
};
const AMOUNTS = `(\\d+(?:${AND}\\d+)*) damage`;
const SHARINGS: [RegExp, RegExp][] = [
  [pattern`everyone takes ${AMOUNTS}`, /^everyone$/],
  [pattern`one hero takes (\d+) damage`, /^one member$/],
  [pattern`the hits do ${AMOUNTS}, each to one hero`, /^one member$/],
  [pattern`the heroes take ${AMOUNTS}, a roll each`, /^member \d+$/],
];

function readEffect(words: Words, wordings, effect?: string) {
  const told = Object.keys(wordings).find(
    (one) => words.takeText(`, and ${wordings[one]}`) || words.takeText(`, ${wordings[one]}`),
  );
  insistEqual("what the trap leaves", told, effect);
}

function readHarmOnPaper(reader: Reader, words: Words) {
  const harms = eventsOf(reader.turn, "harm");
  const [form, whom] = SHARINGS.find(([one]) => words.peek(one)) ?? words.giveUp();
  reader.meets("damage for paper");
  insistSame(
    "damage",
    itemsIn(words.match(form)?.[0]),
    harms.map(({ by }) => by),
  );
  for (const harm of harms) insist(whom.test(harm.whom), `the damage was to ${harm.whom}`);
  readEffect(words, AFTER_ON_PAPER, harms[0]?.effect);
}

const SETS_OFF = `(?:springs|lets loose|sets off) (?<trap>${THING})`;
const SPRINGINGS = [
  pattern`(?<how>(?:opening|forcing) it|(?:pushing|getting|breaking|battering) it open) ${SETS_OFF}: `,
  pattern`(?:as|when|the moment) it (?<how>opens|is forced), it ${SETS_OFF}: `,
  pattern`the door ${SETS_OFF} as it (?<how>opens|is forced): `,
];

function readTrap(reader: Reader, words: Words) {
  const { turn } = reader;
  const spring = eventOf(turn, "spring");
  const form = SPRINGINGS.find((one) => words.peek(one));
  const found = form && words.peek(form);
  insistEqual("whether a trap springs", Boolean(found), Boolean(spring));
  if (!form || !found || !spring) return;
  words.match(form);
  reader.meets("a trap");
  const [how, trap] = [found.named("how"), found.named("trap")];
  insistEqual("whether it is forced", /forc|breaking|battering/i.test(how), Boolean(eventOf(turn, "force")));
  insistEqual("the trap", thingsIn(trap)[0]?.kind, kindOf(spring.name));
  insistEqual("its hits", thingsIn(trap)[0]?.count, spring.hits ?? 1);

  const [caged] = words.take`a magic cage shuts the party in with (${SEEN})` ?? [];
  if (caged) {
    reader.meets("a cage");
    const { kinds, row } = reader.tell("arrival");
    insistSame("the caged beast", [thingsIn(caged)[0]?.kind], kinds);
    checkNumbers(reader, thingsIn(caged), [row]);
    if (eventOf(turn, "meet")) reader.arrive(kinds);
  } else if (spring.threat) {
    reader.meets("a trap that the player runs");
    insist(words.takeText(`it threatens ${spring.threat}`), "not the trap's dice");
    insist(
      !eventOf(turn, "harm", "drain", "acid") && !eventsOf(turn, "wound").some((one) => !isBite(one)),
      "the trap did harm",
    );
  } else if (eventOf(turn, "harm")) readHarmOnPaper(reader, words);
  else {
    // Venom that was there before also has events, as it wears off.
    const effect = stepsOf(turn, "acid", "drain", "venom").find(({ before }) => before.at === reader.at);
    const hasSurvivors = readDamage(reader, words);
    readEffect(words, AFTER, hasSurvivors ? effect?.event.is : undefined);
    readKilled(reader, words);
  }
  words.endSentence();
}

function readExits(reader: Reader, words: Words) {
  const { turn } = reader;
  const walls = eventsOf(turn, "exit").map(({ facing }) => facing);
  let found: string[] | null;
  if ((found = words.take`no other (way out|door)|every (way on|other door) (caved in)`)) {
    reader.meets("no exits");
    insistSame("the exits", [], walls);
    if (found[2]) insist(eventOf(turn, "collapse"), "nothing has caved in");
    if (/way/.test(found[0] ?? found[1] ?? ""))
      insist(eventOf(turn, "depth")?.result !== "stairs", "there is no way on, but stairs lead down");
  } else if ((found = words.take`one (?:exit|way on), to the (${FACING})`)) {
    reader.meets("one exit");
    insistSame("the exits", found, walls);
  } else if ((found = words.take`(?:exits|ways on) to the (${FACING}) and (${FACING})`)) {
    reader.meets("two exits");
    insistSame("the exits", found, walls);
  } else {
    reader.meets("a count of exits");
    insistEqual("the exits", countOf(words.need`(${COUNT}) (?:exits|ways on)`[0] ?? ""), walls.length);
  }
  checkAside(turn, words.need`${ASIDE}`[0], "exits");
}

function readShape(reader: Reader, words: Words) {
  const [size = "", aside] =
    words.need`an? (?:(${Object.keys(SIZES).slice(1).join("|")}) )?(?:room|chamber)${ASIDE} with `;
  reader.meets("a room");
  reader.tell("room");
  const room = stepsOf(reader.turn, "room")[0]?.after.at as Room;
  reader.at = room;
  insistWithin(SIZES, size, room.squares.length, "squares");
  checkAside(reader.turn, aside, "room");
  readExits(reader, words);
  words.endClause();
}

const FORCED = [
  "(?:once forced, it|it has to be forced, and|with the lock broken, it swings) opens? on",
  "the lock is forced, and beyond lies",
  "breaking in, the party finds",
  "forced open, it reveals",
  "it yields to force, and behind it is",
].join("|");
const BEHIND = [
  "(?:behind|beyond|past|through) (?:it|the door|the doorway) (?:is|lies)",
  "it (?:opens on|leads into)",
  "(?:on the other side|inside|over the threshold) is",
].join("|");

export function readWay(reader: Reader, words: Words) {
  const { turn } = reader;
  const [start] = stepsOf(turn, "explore", "approach");
  insist(start, "nothing was explored");
  const passage = start.after.at as Passage;
  if (words.take`past the door is `) {
    insist(reader.at === passage || turn.before.at === passage, "the party is not at that door");
    reader.at = passage;
    return readShape(reader, words);
  }
  (start.event.is === "explore" ? readPassage : readApproach)(reader, words, passage);
  reader.at = passage;

  const loop = eventOf(turn, "loop");
  if (loop) {
    const [gap] = words.need`(?:(a gap in the wall, which opens on ground already mapped)|a dead end)\. ?`;
    reader.meets("a passage with no door");
    insistEqual("whether it opens on anything", Boolean(gap), Boolean(loop.facing));
    reader.at = null;
    return;
  }
  if (!readDoor(reader, words)) return readShape(reader, words);
  words.endSentence();
  readTrap(reader, words);
  const isShut = Boolean(words.take`it stays shut\. ?`);
  if (isShut) reader.meets("a door left shut");
  insistEqual("whether it stays shut", isShut, Boolean(eventOf(turn, "shut")));
  const behind = words.take`(?:(once that fight is won, the door opens on)|(past the trap is)|(${FORCED})|${BEHIND}) `;
  if (!behind) return;
  for (const [at, is] of ["cage", "spring", "force"].entries())
    if (behind[at]) insist(eventOf(turn, is), `“${behind[at]}”, but there was no ${is}`);
  readShape(reader, words);
}
