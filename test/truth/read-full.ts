// Reads a dungeon's journal in the Full style. A line sums up its action, and makes no claim about order.
import { HERO, HEROES, ROOM, itemsIn, kindOf, times } from "./english";
import { partsOf, readEntries } from "./entries";
import { readFullCards } from "./read-cards";
import { readFullEnding } from "./read-ending";
import { gainsOf } from "./read-haul";
import { readEvents, readList } from "./read-record";
import { titlesWithoutRoom } from "./read-room";
import { type Reader, type Tally, insistHaul, insistPlace } from "./reader";
import { type Game, type Step, type Turn, eventOf, eventsOf, kindsOf, newsOf } from "./replay";
import { Words, insist, insistEqual, insistSame } from "./words";

/** These have a phrase of their own in a line. */
const PHRASED = new Set(
  (
    "talk sneak pay pass back rouse search challenge descend ascend wander abandon " +
    "secret join depart advance give use drop sell arrive town buy tavern prize"
  ).split(" "),
);
/** The rest have a phrase, or are left to the header and the ending. */
const OWED = ["kill", "victory", "flight", "death", "revival", "arrival", "retreat", "take"];

const TAKEN = "- **Taken:** ";

/** "3 × Goblin and Ogre". */
function kindsListed(list?: string): string[] {
  return itemsIn(list).flatMap((item) => {
    const [, count = "1", name = ""] = /^(?:(\d+) × )?(.*)$/.exec(item) ?? [];
    return times(Number(count), kindOf(name));
  });
}

function tellAll(reader: Reader, ...kinds: string[]) {
  return reader.due.filter(({ is }) => kinds.includes(is)).map(({ is }) => reader.tellAnywhere(is));
}

/** Each event of these has its phrase. */
const isItemised = (turn: Turn) =>
  Boolean(
    eventOf(turn, "try", "prize") ?? (eventOf(turn, "round", "ambush") ? false : eventOf(turn, "call")),
  );

function isPhrased({ turn }: Reader, { event: { is } }: Step): boolean {
  if (isItemised(turn)) return !["beast", "perish", "win"].includes(is);
  return PHRASED.has(is) || (is === "morale" && Boolean(eventOf(turn, "challenge")));
}

function readFight(reader: Reader, words: Words) {
  const { turn } = reader;
  const [beaten, xp] = words.take`Beaten: ([^.]+?)(?:, for (\d+) XP)?\. ?` ?? [];
  if (beaten) reader.meets("Full: beaten");
  const fallen = tellAll(reader, "kill", "victory").flatMap(({ kind, kinds }) => kinds ?? kind);
  insistSame("the beaten", kindsListed(beaten), fallen);
  const [fled] = words.take`Fled: ([^.]+)\. ?` ?? [];
  if (fled) {
    reader.meets("Full: fled");
    insistSame("those that fled", kindsListed(fled), reader.tellAnywhere("flight").kinds);
  }
  const won = xp ?? words.take`Won: (\d+) XP\. ?`?.[0];
  if (won) reader.tellXp(won);
  const gold = eventOf(turn, "settle") && (gainsOf(turn, "won").gold || undefined);
  insistEqual("gold", words.take`Won: (\d+) gp\. ?`?.[0], gold);
}

function readPassing(reader: Reader, words: Words) {
  const { turn } = reader;
  const isGone = Boolean(words.take`The beasts move on\. ?`) || eventOf(turn, "talk")?.result === "help";
  insistEqual("whether the beasts go", isGone, turn.after.beasts.length === 0);
  const [xp] = words.take`Won: (\d+) XP\. ?` ?? [];
  reader.meets("Full: passing");
  if (xp) reader.tellXp(xp);
}

function readTaken(reader: Reader, words: Words) {
  const [gold = 0, potions = 0, items] =
    words.need`(?:(\d+) gp)?(?:, | and )?(?:(\d+) healing potions?)?(?: and )?([^.]*)\. ?`;
  reader.meets("Full: taken");
  reader.tellAnywhere("take");
  insistHaul({ gold, potions, items: itemsIn(items).map(kindOf) }, gainsOf(reader.turn, "taken"));
}

function readLine(reader: Reader, line: string) {
  const { turn } = reader;
  const words = new Words(line);
  const [place = "", number] = words.need`\*\*(${ROOM}|At a door|Outside|In town), turn (\d+)\.\*\* `;
  reader.meets("Full: a line");
  insistEqual("the turn", number, turn.number);
  // It names where the action left the party, or where the party was last, if this is its end.
  const at = turn.ending ? turn.steps.at(-1)!.before.at : turn.after.at;
  const { isInTown } = turn.ending ? turn.steps.at(-1)!.before : turn.after;
  insistEqual("whether the party is in town", place === "In town", isInTown);
  if (place === "At a door") insist(at !== "outside" && at.kind === "passage", "the party is not at a door");
  else if (!isInTown) insistPlace(place, at, "the place");

  if (!eventOf(turn, "end")) readFight(reader, words);
  readFullCards(reader, words, kindsListed);
  readEvents(
    reader,
    words,
    newsOf(turn).filter((step) => isPhrased(reader, step)),
  );
  if (eventOf(turn, "challenge")) tellAll(reader, "flight");
  if (isItemised(turn)) reader.dueXp = 0;
  if (eventOf(turn, "pass")) readPassing(reader, words);
  if (words.take`The party falls back here from a fight\. ?`) {
    reader.meets("Full: falling back");
    reader.tellAnywhere("retreat", { to: at });
  }
  let found: string[] | null;
  if ((found = words.take`(Met|The party's rest is broken): ([^.]+)\. ?`)) {
    reader.meets("Full: met");
    insistEqual("whether it rested", found[0] !== "Met", Boolean(eventOf(turn, "rest")));
    const kinds = tellAll(reader, "arrival").flatMap((one) => one.kinds);
    insistSame("the beasts met", kindsListed(found[1]), kinds);
  }
  for (const who of itemsIn(words.take`Slain: (${HEROES})\. ?`?.[0])) {
    reader.meets("Full: slain");
    reader.tellAnywhere("death", { who });
  }
  if (words.take`Taken: `) readTaken(reader, words);
  if ((found = words.take`(${HERO}) lives after all, with (\d+) hp\.`))
    reader.tellAnywhere("revival", { who: found[0], hp: Number(found[1]) });
  words.end();
}

function checkTitle({ turn }: Reader, title: string) {
  const room = eventOf(turn, "room");
  if (!room) {
    const titles = titlesWithoutRoom(turn).map((one) => `${one}, turn ${turn.number}`);
    return insist(titles.includes(title), `the title: told ${title}, but it was ${titles[0]}`);
  }
  const [number, list] = new Words(title).need`Room (\d+): (.+)$`;
  insistEqual("the room", number, room.number);
  const beasts = kindsOf(eventsOf(turn, "beast"));
  const things = [...(/^beasts/.test(list ?? "") && beasts.length > 1 ? ["beasts"] : beasts)];
  if (eventOf(turn, "treasure")) things.push("treasure");
  insistSame("what the room holds", kindsListed(list), things.length > 0 ? things : ["empty"]);
}

function readEntry(reader: Reader, entry: string) {
  const { room, line, ending } = partsOf(entry);
  const { turn } = reader;
  if (room) {
    checkTitle(reader, room.title);
    const isTaken = (one: string) => Boolean(eventOf(turn, "take")) && one.startsWith(TAKEN);
    readList(
      reader,
      room.lines.filter((one) => !isTaken(one)),
      false,
    );
    const taken = room.lines.filter(isTaken).map((one) => new Words(one.slice(TAKEN.length)));
    insistEqual("the lines for treasure taken", taken.length, eventsOf(turn, "take").length);
    for (const words of taken) {
      readTaken(reader, words);
      words.end();
    }
  } else if (line) readLine(reader, line);
  else {
    // A visit in which nothing is done has no phrase.
    const steps = turn.steps.filter(({ event }) => event.is !== "town" || event.quest);
    insist(!steps.some((step) => isPhrased(reader, step)), "the action is not told");
  }
  insist(ending || !turn.ending, "the ending is not told");
  if (ending) readFullEnding(reader, ending.title, ending.lines);
  // A list has had every event of its turn, and an ending says that the party has got away.
  reader.due = reader.due.filter(
    (one) =>
      OWED.includes(one.is) && !(room && one.turn === turn.number) && !(ending && one.to === "outside"),
  );
  reader.finish(entry === "");
}

export function readFull(game: Game, entries: string[], tally: Tally = new Map()) {
  readEntries(game, entries, tally, readEntry);
}
