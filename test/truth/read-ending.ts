// The callout that ends an expedition or a quest. It may speak only of the party that is in it.
import { AND, COUNT, HAUL, HERO, HEROES, PLACE, THING, all, countOf, haulIn, itemsIn } from "./english";
import { thingsIn } from "./english";
import { readFate } from "./read-quest";
import { type Reader, insistHaul, insistPlace } from "./reader";
import { type Turn, aliveIn, eventOf } from "./replay";
import { Words, insist, insistEqual, insistSame } from "./words";

const SOME = `(a|${COUNT})`;
const RECORD = `mapped (a|no|${COUNT}) rooms?(?: and won (\\d+) XP)?`;
const LEFT = "(?:beasts in (\\d+) rooms?)?(?: and )?(?:treasure in (\\d+) rooms?)?";
const DEATH = `${HEROES} (?:(?:in|at) ${PLACE}|outside)`;
const DEATHS = `${DEATH}(?:${AND}${DEATH})*`;
const eachDeath = all(`\\b(${HEROES}) (?:(?:in|at) (${PLACE})|(outside))`);

type Ending = NonNullable<Turn["ending"]>;

const numberIn = (word?: string) => (word && word !== "no" ? countOf(word) : 0);

function checkDead({ dead }: Ending, names: string[]) {
  insistSame(
    "this party's dead",
    names,
    dead.map(({ who }) => who),
  );
}

function checkRecord(ending: Ending, [rooms, xp]: (string | undefined)[]) {
  insistEqual("the rooms that this party mapped", numberIn(rooms), ending.rooms.length);
  insistEqual("the XP that this party won", numberIn(xp), ending.xp);
}

function checkLeft(ending: Ending, [beasts, treasure]: string[]) {
  insistEqual("rooms with beasts", numberIn(beasts), ending.withBeasts);
  insistEqual("rooms with treasure", numberIn(treasure), ending.withTreasure);
}

function checkLiving({ turn }: Reader, subject = "") {
  insistSame("the living", /^the party$/i.test(subject) ? [] : itemsIn(subject), aliveIn(turn.after));
}

function readLoss(reader: Reader, words: Words, ending: Ending) {
  reader.meets("the ending of a lost party");
  checkDead(ending, itemsIn(words.need`(?:(${HEROES}) (?:is|are) dead|nobody is left to go on)\. `[0]));
  checkRecord(ending, words.need`the party ${RECORD}\. ?`);
  insistHaul(haulIn(words.take`the dark keeps (${HAUL})\.`?.[0]), ending.haul);
}

function readLeaving(reader: Reader, words: Words, ending: Ending) {
  if (words.take`the party climbs back into daylight, with its quest done\.`) {
    reader.meets("leaving with the quest done");
    return insist(ending.won, "the quest is not done");
  }
  reader.meets("the ending of an expedition");
  const [subject, haul] = words.need`(the party|${HEROES}) climbs? out(?: with (${HAUL}))?\. `;
  checkLiving(reader, subject);
  insistHaul(haulIn(haul), ending.haul);
  checkRecord(ending, words.need`the party has ${RECORD}\. ?`);
  checkLeft(ending, words.take`that leaves ${LEFT}\. ?` ?? []);
  checkDead(ending, itemsIn(words.take`(${HEROES}) will not come home\.`?.[0]));
}

function readQuest(reader: Reader, words: Words, ending: Ending) {
  reader.meets("the ending of a quest");
  const { title, quest } = reader.game;
  if (!words.takeText(`the party came to ${title} with one task: ${quest}. `)) words.giveUp();
  const [rooms, levels, foes, fights] =
    words.take`it (?:mapped ${SOME} rooms?(?: on (${COUNT}) levels)?)?${AND}?(?:beat (${COUNT}) foes)?${AND}?(?:avoided ${SOME} fights?)?\. ` ??
    [];
  insistEqual("the rooms that this party mapped", numberIn(rooms), ending.rooms.length);
  if (rooms)
    insistEqual("levels", levels ? countOf(levels) : 1, new Set(ending.rooms.map(({ level }) => level)).size);
  // One foe is the boss, which has a sentence of its own.
  insistEqual("the foes beaten", numberIn(foes), ending.beaten > 1 ? ending.beaten : 0);
  insistEqual("the fights avoided", numberIn(fights), ending.avoided.length);

  const [killer, boss] =
    words.take`(?:(${HERO}) struck the blow that finished|at the last, the party overcame) (${THING})\. ` ??
    [];
  if (boss) reader.notes(killer ? "the blow that finished the boss" : "a boss overcome");
  insistEqual("the boss that this party beat", thingsIn(boss)[0]?.kind, ending.boss?.kind);
  insistEqual("the boss's killer", killer, ending.boss?.killer);
  readFate(reader, words, "", " ");

  const [price, list] = words.take`the price was ${SOME} (?:life|lives): (${DEATHS})\. ` ?? [];
  const deaths = eachDeath(list).flatMap(([, names, place, outside]) =>
    itemsIn(names).map((who) => [who, place ?? outside]),
  );
  checkDead(
    ending,
    deaths.map(([who = ""]) => who),
  );
  insistEqual("the lives lost", numberIn(price), deaths.length);
  for (const [who, place] of deaths) {
    reader.notes("where a hero died");
    insistPlace(place, ending.dead.find((one) => one.who === who)!.at, `where ${who} died`);
  }
  const [subject, xp, haul] =
    words.need`(the party|${HEROES}) (?:is|are) left standing, with (\d+) XP won(?:, and (${HAUL}) to carry home)?\.`;
  checkLiving(reader, subject);
  insistEqual("the XP that this party won", xp, ending.xp);
  insistHaul(haulIn(haul), ending.haul);
}

const ENDINGS = {
  perish: ["The party is lost", readLoss],
  leave: ["The expedition ends", readLeaving],
  win: ["The quest is done", readQuest],
} as const;

export const isEndingTitle = (title: string) => Object.values(ENDINGS).some(([one]) => title.startsWith(one));

function endingOf({ turn }: Reader) {
  const event = eventOf(turn, "perish", "leave", "win");
  insist(event && turn.ending, "nothing has ended");
  const [title, read] = ENDINGS[event.is as keyof typeof ENDINGS];
  return { title, read, ending: turn.ending };
}

export function readEnding(reader: Reader, told: string, lines: string[]) {
  const { title, read, ending } = endingOf(reader);
  insistEqual("the title", told, title);
  const words = new Words(lines.join("\n"));
  read(reader, words, ending);
  words.end();
  if (reader.turn.after.at === "outside") reader.at = "outside";
}

export function readFullEnding(reader: Reader, told: string, lines: string[]) {
  const { title, ending } = endingOf(reader);
  reader.meets("Full: an ending");
  insistEqual("the title", told, `${title}, turn ${reader.turn.number}`);
  const words = new Words(lines.join(""));
  const [rooms, xp, gold] = words.need`- (\d+) rooms? mapped, with (\d+) XP(?: won,)? and (\d+) gp in hand\.`;
  checkRecord(ending, [rooms, xp]);
  insistEqual("gold", gold, ending.haul.gold);
  insistSame("items", itemsIn(words.take`- Carrying: ([^.]+)\.`?.[0]), ending.haul.items);
  checkLeft(ending, words.take`- Left behind: ${LEFT}\.` ?? []);
  checkLiving(reader, words.take`- Alive: (${HEROES})\.`?.[0]);
  checkDead(ending, itemsIn(words.take`- Slain: (${HEROES})\.`?.[0]));
  readFate(reader, words, "- ", "");
  words.end();
}
