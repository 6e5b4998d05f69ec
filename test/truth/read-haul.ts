// The treasure that an action takes, which is told last.
import { HAUL, HERO, THING, haulIn, kindOf } from "./english";
import { type Form, type Reader, insistHaul } from "./reader";
import { type Loose, type Spot, type Turn, eventOf } from "./replay";
import { isAlsoCalled } from "./tables";
import { insist, pattern } from "./words";

const PARTY = `(?:the party|${HERO})`;
const TAKES = "(?:takes|comes away with|gathers up|picks up|packs)";
const IS_TAKEN =
  "the haul:|the (?:haul|prize) is|the spoils are|(?:the treasure|counted out, the find) comes to|the packs are heavier by|into the packs go(?:es)?|a place is found for";

/** A treasure that is only its item may go by that, and any other by a name that its own row gives it. */
export function lootOf({ name, as, item, gold, potions }: Loose): string {
  if (as) insist(isAlsoCalled(name, as), `${name} is not also called ${as}`);
  return kindOf(item && gold === undefined && potions === undefined ? item : (as ?? name));
}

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
    pattern`(?:(?:all told, |wasting no time, |with care, )?(${PARTY}) ${TAKES}|${IS_TAKEN}) (${HAUL})(?=\.)`,
    readTaking,
  ],
  [
    "taking treasure",
    pattern`the heroes (?:take|come away with) (${HAUL})(?=\.)`,
    (reader, [haul = ""]) => {
      insist(reader.alive.size !== 1, "one hero is told as several");
      readTaking(reader, ["the party", haul]);
    },
  ],
  [
    "treasure beside a settled fight's gold",
    pattern`(?:(${PARTY}) also takes|also taken:) (${HAUL})(?=\.)`,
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
