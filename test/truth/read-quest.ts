// What the journal says of the quest's own row: its signs, its place, its thing and its ending.
import { FACING } from "./english";
import type { Reader } from "./reader";
import { eventOf, eventsOf } from "./replay";
import { isSignOf, questCalled } from "./tables";
import { Words, insist, insistEqual, pattern } from "./words";

const LEADS = [
  pattern`(?:the trail leads|here is the trail, heading|there is a trail to follow) (${FACING})`,
  pattern`to the (${FACING}), the party picks up the trail`,
  pattern`one exit, to the (${FACING}), shows the trail`,
  pattern`something points (${FACING}), along the trail`,
  pattern`beside the (${FACING}) exit is a sign of the trail`,
];

export function readTrail(reader: Reader, line = "") {
  const { turn, game } = reader;
  const { trail, sign } = eventOf(turn, "depth");
  const words = new Words(line);
  const [facing] = words.match(LEADS.find((one) => words.peek(one)) ?? words.giveUp()) ?? [];
  reader.meets("the trail");
  const exits = eventsOf(turn, "exit").filter(({ at }) => String(at) === String(trail));
  insist(
    exits.some((exit) => exit.facing === facing),
    `the trail is at no exit to the ${facing}`,
  );
  const [told] = words.need`(?:: (.+))?\.$`;
  insistEqual("the sign", told, sign);
  insist(!told || isSignOf(game.quest, told), `“${told}” is no sign of this quest`);
}

/** The goal's room must have its quest's own place, thing and boss. */
export function readThing(reader: Reader, words: Words) {
  const { turn, game } = reader;
  const row = eventOf(turn, "depth")?.result === "goal" && questCalled(game.quest);
  if (!row) return;
  reader.meets("the quest's thing");
  insist(words.takeText(`${row.Thing} `), `the quest's thing is “${row.Thing}”`);
  insistEqual("the quest's place", eventOf(turn, "room").name, row.Place);
  insistEqual("the quest's boss", eventOf(turn, "boss")?.name, row.Boss);
}

export function readFate(reader: Reader, words: Words, before: string, after: string) {
  const row = eventOf(reader.turn, "win") && questCalled(reader.game.quest);
  if (!row) return;
  reader.notes("what becomes of the thing");
  insist(words.takeText(before + row.Ending + after), `the quest ends with “${row.Ending}”`);
}
