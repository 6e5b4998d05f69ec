// The treasure that an action takes, which is told last.
import { HAUL, HERO, THING, haulIn } from "./english";
import { type Form, type Reader, insistHaul } from "./reader";
import { type Spot, type Turn, eventOf } from "./replay";
import { insist, pattern } from "./words";

const PARTY = `(?:the party|${HERO})`;

/** What comes before the `take` is won in some other way. */
export function gainsOf({ steps }: Turn, part: "taken" | "won") {
  const events = steps.map(({ event }) => event);
  const at = events.findIndex(({ is }) => is === "take");
  const [won, taken] = at < 0 ? [events, []] : [events.slice(0, at), events.slice(at)];
  const gains = (part === "won" ? won : taken).filter(({ is }) => is === "gain");
  const sum = (field: string) => gains.reduce((total, gain) => total + (gain[field] ?? 0), 0);
  return { gold: sum("gold"), potions: sum("potions"), items: gains.flatMap(({ item }) => item ?? []) };
}

function readTaking(reader: Reader, [subject, haul]: string[]) {
  reader.wholeParty(subject ?? "the party");
  reader.tell("take");
  insistHaul(haulIn(haul), gainsOf(reader.turn, "taken"));
}

export const HAULS: Form[] = [
  [
    "taking treasure",
    pattern`(?:(${PARTY}) (?:takes|comes away with|gathers up)|the haul is) (${HAUL})(?=\.)`,
    readTaking,
  ],
  [
    "treasure beside a settled fight's gold",
    pattern`(${PARTY}) also takes (${HAUL})(?=\.)`,
    (reader, found) => {
      insist(eventOf(reader.turn, "settle") && gainsOf(reader.turn, "won").gold > 0, "nothing else was won");
      readTaking(reader, found);
    },
  ],
  [
    "a lost party's packs",
    pattern`(${PARTY}) recovers (${HAUL}) from (${THING})`,
    (reader, found) => {
      const { at } = reader.turn.after;
      const isLostHere = reader.game.turns.some(({ steps }) =>
        steps.some(({ event, before }) => event.is === "perish" && roomAt(before.at) === at),
      );
      insist(isLostHere && found[2] === "the lost party's packs", "no party was lost here");
      readTaking(reader, found);
    },
  ],
];

const roomAt = (spot: Spot) => (spot !== "outside" && spot.kind === "passage" ? spot.from.room : spot);
