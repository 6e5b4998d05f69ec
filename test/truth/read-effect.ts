// What a feature, a talent or an item does when there is no fight, and the beasts that an action brings.
import { HAUL, HERO, SEEN, amounts, haulIn, thingsIn } from "./english";
import { checkAmounts, checkNumbers, readDamage, readKilled } from "./read-harm";
import { gainsOf } from "./read-haul";
import { type Reader, insistHaul } from "./reader";
import { eventOf, eventsOf, stepsOf } from "./replay";
import { type Words, insist, insistEqual, insistSame } from "./words";

const HEALING = amounts("regain", "hp");

export function arrive(reader: Reader, cause: string, beasts?: string) {
  insist(eventOf(reader.turn, cause), `no ${cause} brought these beasts`);
  const things = thingsIn(beasts);
  checkNumbers(
    reader,
    things,
    reader.tellArrivals(things).map(({ row }) => row),
  );
}

export function readEffect(reader: Reader, words: Words, cause: "try" | "call") {
  const { turn } = reader;
  insistHaul(haulIn(words.take`the party gains (${HAUL})`?.[0]), gainsOf(turn, "won"));
  checkAmounts(reader, "healing", words.take`(${HEALING})`?.[0], stepsOf(turn, "heal"));
  readDamage(reader, words);
  readKilled(reader, words);
  const states: string[] = [];
  for (let found; (found = words.take`(?:, and |, )?(${HERO}) is (poisoned|cured)`);)
    states.push(`${reader.actors(found[0]).join()} ${found[1]}`);
  insistSame(
    "the poisoned and the cured",
    states,
    eventsOf(turn, "venom").map(({ who, rooms }) => `${who} ${rooms > 0 ? "poisoned" : "cured"}`),
  );
  const [lost] = words.take`the party loses (\d+) gp` ?? [];
  insistEqual("the gold lost", lost, eventOf(turn, "pay") && reader.tell("pay").gold);
  const [beasts] = words.take`the party is faced with (${SEEN})` ?? [];
  if (!beasts) return;
  reader.meets("beasts from a feature");
  arrive(reader, cause, beasts);
}
